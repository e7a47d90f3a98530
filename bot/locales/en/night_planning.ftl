## A night that has a time

button-here = I'm here
night-title-weekly = Weekly night
night-planned = Your card night is planned for <t:{ $time }:F>, and you are signed up. Its **Menu** can move it.
night-weekly-set = The weekly night is set. The next is on <t:{ $time }:F>, and I plan each one after it. Tap **Sign up** to play yourself. Its **Menu** can move, cancel or stop it.
night-zone = That is { $clock } in this server's time zone, { $zone }.
night-not-listed = If I had **{ permission-create_events }**, it would also be among the server's events.
night-not-listed-hidden = It is not among the server's events, since not everybody can see this channel.
night-also-planned = Another is planned for <t:{ $time }:F>: { $link }
night-roll-call-later = Fifteen minutes before, I ask those signed up to tap **I'm here**.
night-roll-call = Tap **I'm here** before then, or it starts without you.
night-here-count = Here: { $count }
night-needs-here = { $people ->
        [one] It needs one more who is here.
       *[other] It needs { $people } more who are here.
    }
night-joined-planned = You are signed up for <t:{ $time }:F>. Fifteen minutes before, I ping you in <#{ $channel }> to tap **I'm here**.
night-you-are-here = ✅ You are in. It starts <t:{ $time }:R>, and I ping you to your table then.
night-reminder = Your card night starts <t:{ $time }:R>, at <t:{ $time }:t>.
night-moved = Your card night has moved to <t:{ $time }:F>.
night-next-week = The next weekly night is on <t:{ $time }:F>.
night-weekly-lost = The weekly night has stopped, because its channel is gone. A manager can set it again with `/rams night`.
night-event-about = To play, tap Sign up in <#{ $channel }>. Marking this event does not sign you up.
permission-create_events = Create Events

## The Menu

button-night_move = Reschedule
button-end_early = End early
button-stop_weekly = Stop weekly night
night-run-by = The Menu is for the night's organiser, **{ $name }**, and the club's managers.
night-run-weekly = The Menu is for the club's managers, who run the weekly night.
night-step-day = 1 day
night-step-half-hour = 30 minutes
night-move-to = Move it to **<t:{ $time }:F>**? I ping those signed up.
night-moves-left = Moves left: { $moves }
night-move-weekly = This moves one night. **Weekly night** in `/rams-admin settings` changes every week's.
night-skip-confirm = Cancel this week's night for everybody? It has no champion, and I plan next week's. **This can't be undone.**
night-stop-confirm = Stop the weekly night? One that is being played goes on, but one that is planned is cancelled, and no more follow.
night-stopped = The weekly night is stopped. `/rams night` can set it again.
night-end-confirm = End the night now? Stand-ins finish this round, and the leader is then champion. **This can't be undone.**
night-end-confirm-dropped = End the night now? This round does not count, and the leader before it is champion. **This can't be undone.**
night-ending-now = The night is ending. The result comes in <#{ $channel }>.
night-remove-whom = Whom do you want to remove from this night?
night-remove-confirm = Remove **{ $name }** from this night? They lose any stars, and can't sign up for it again.
night-has-removed = **{ $name }** is out of this night.

## Refusals

night-bad-time = I can't read that time. Write it as `19:00`, `19.30` or `7pm`.
night-needs-time = Give it a `time` too, such as `19:00`.
night-two-times = Give either `starts_in`, or `day` and `time`.
night-time-past = That time has passed today in this server's time zone.
night-weekly-managers = Only a manager or an admin can set or stop the weekly night.
night-weekly-in-thread = A weekly night needs a channel, not a thread. Set it where it is to be played.
night-not-weekly = This server has no weekly night.
night-own-plans-full = You have planned { $nights } nights already. Move or cancel one from its **Menu**.
night-plans-full = This server has { $nights } nights planned, and that is the most. One for now can still be called.
night-moved-enough = This night has been moved { $moves } times, and that is the most.
night-move-range = A night can move only to a time within the next { $days } days.
night-starts-itself = This night starts by itself <t:{ $time }:R>.
night-not-started = This night has not started yet.
night-removed = You have been removed from this card night.
night-entrant-gone = They are no longer signed up.

## The options of the command

option-day = day
option-time = time
option-weekly = weekly
command-night-day-help = The day that it is played (it needs a time too)
command-night-time-help = When it starts, in the server's time zone: 19:00, 19.30 or 7pm
command-night-weekly-help = For managers: hold it every week. False alone stops the weekly night.
day-today = Today
day-tomorrow = Tomorrow
day-monday = Monday
day-tuesday = Tuesday
day-wednesday = Wednesday
day-thursday = Thursday
day-friday = Friday
day-saturday = Saturday
day-sunday = Sunday

## The check

check-event = Listing an event
check-event-name = Rams test event
check-no-events = Planned card nights are not listed among the server's events.
