## /rams-admin check, while it runs

check-working = Checking this channel…
check-tap-below = Tap **Continue** on my test message below.
check-test-message = This is a test by `/rams-admin check`.
check-test-ping = <@{ $user }>, this is a test ping.
check-test-thread = <@{ $user }>, this thread is only a test. You need not do anything here.
check-thread-name = Rams test
check-question = Question { $number } of { $count }
check-ask-bottom = Did this message appear at the bottom of the channel?
check-ask-countdown =
    Does this time count down by itself?
    ⏱️ { $time }
check-ask-cards = Are these pictures of cards, and is the second row larger?
check-ask-form = Tap **Open form**, and send the form without changing anything.
check-field-channel = Channel
check-field-role = Role
check-field-choice = Choice
check-field-text = Text
check-lock-phone =
    Lock your phone now, and read the notification when I ping you in { $seconds } seconds.
    -# Not on a phone? Tap **Skip**.
check-ask-notification =
    Did the notification say “this is a test ping”?
    -# If none came, tap **Skip**.
button-check-continue = Continue
button-check-yes = Yes
button-check-no = No
button-check-form = Open form
button-check-skip = Skip
button-check-stop = Stop

check-running = A check is already running in this server. It ends by itself { $minutes } minutes after its last tap.
check-too-often = This server has had many checks just now. You can run another <t:{ $time }:R>.
check-not-yours = Another admin is running this check.
check-over = That check has ended, or I have restarted since. `/rams-admin check` starts a new one.

## The report

check-no-faults = ✅ The check found no faults
check-faults = The check found { $count ->
        [one] one fault
       *[other] { $count } faults
    }
check-missing = I lack **{ $permission }**
check-passed = Passed: { $count }
check-untried = Not tried: { $subjects }.
check-stopped = The check was stopped before its end.
check-emojis-off = Cards are text, because `RAMS_CARD_PICTURES` is off.
check-emojis-coming = Card pictures are still being uploaded: { $done } of { $wanted }. The other cards are text until then.
check-left-messages = 🧹 I could not delete all my test messages. Please delete them.
check-left-open-thread = 🧹 I could not close the thread “{ check-thread-name }”. You can delete it.
check-left-archived-thread = 🧹 I could only archive the thread “{ check-thread-name }”. You can delete it.
permission-attach_files = Attach Files

## What is tried. These stand in a list, so they begin with a small letter.

check-server = looking up the server
check-thread = making a thread
check-thread-post = posting in a thread
check-thread-member = adding you to a thread
check-thread-list = listing threads
check-thread-archive = archiving a thread
check-private-edit = editing a private answer
check-private-read = reading a private answer
check-private-delete = deleting a private answer
check-private-picture = a private picture
check-long = a long message
check-emoji-upload = uploading card pictures
check-emoji-buttons = card pictures on buttons
check-follow-up = sending a follow-up
check-follow-up-edit = editing a follow-up
check-follow-up-delete = deleting a follow-up
check-late-follow-up = a later follow-up
check-post = posting
check-edit = editing a post
check-delete = deleting a post
check-picture-edit = adding a picture to a post
check-picture-post = posting a picture
check-ping = pinging
check-table-token = editing a tapped post
check-hand-token = editing a tapped private message
check-answer = answering a tap
check-bottom = a follow-up's place
check-countdown = the countdown
check-large-cards = large cards
check-form = a form
check-notification = the notification's text

## What the bot does when one of them fails

check-no-tables = No table can open here.
check-no-threads = No table can open in a thread, and there are no card nights.
check-no-nights = A card night cannot open its tables.
check-no-pictures = I show results as text.
check-no-pings = Nobody is called to their turn.
check-removal-unnoticed = If I am removed, my tables may close late.
check-hand-by-ping = I ping the player, who opens a new hand.
check-tap-again = A tap may have to be repeated.
check-long-lost = A full table's result may not be shown.
check-cards-as-text = Cards without a picture are text.
check-resent-as-text = I send such a message again with text on its buttons.
check-old-hands-stay = Old hands stay until they are dismissed.
check-old-messages-stay = Old tables and pings stay in the channel.
check-table-stops = A table pauses until I can edit it.
check-thread-by-link = Players reach their thread by my link.
check-threads-stay = Discord archives my threads later.
check-slower-edit = I edit the table the ordinary way, which can be slower.
check-hand-out-of-sight = Players may have to scroll to their hand.
check-stale-clock = The time shown is stale, but the ping still comes.
check-small-cards = A hand is harder to read, but it works.
check-options-instead = The options of `/rams-admin settings` set the same things.
check-blank-notification = The ping itself says whose turn it is.

## What to change

check-grant = Give me { $count ->
        [one] that permission
       *[other] those permissions
    } in this channel's settings, or through my role. Then run the check again.
check-look-at-access = Discord refused although I seem to have the permissions. Look at this channel's settings, and see that I am not timed out.
check-unlock = Unlock this thread, or play in another channel.
check-too-many-threads = This server has as many open threads as Discord allows. Close some.
check-try-later = Discord was busy or out of reach. Run the check again later.
check-upload-retried = I try again within an hour. If it keeps failing, send this report to whoever runs the bot.
check-see-log = I could not draw the picture. Ask whoever runs the bot to look at its log.
check-report-it = No server setting changes this. If it happens again, paste this report into a bug report.
check-report-app = Update your Discord app. If that does not help, paste this report into a bug report and name your device.
