"""A fake Discord on the wire: a gateway and a REST API on loopback.

It has what simcord lacks: sockets, latency, rate limits and simultaneous taps. It runs in the
caller's event loop, in real time; all times are `time.monotonic()`.

    async with FakeDiscord(shards=1, limits=True, log=True) as fake:
        channel = fake.guild().channel()
        ann, bo = fake.user("Ann", admin=True), fake.user("Bo", locale="sv-SE")
        baseline = (sys.executable, "-m", "benchmarks.baseline")
        async with fake.run(*baseline, RAMS_DATABASE=path) as process:
            hand = (await fake.slash(ann, channel, "rams new", deals=3)).message
            [table] = await fake.until(lambda: channel.public)
            await fake.click(bo, table, "Sit down")

`run` waits for the login, not for `on_ready`; kill the process and `run` again to restart. To
start a bot yourself, give it `fake.environment`.

Two bots. The first has `fake.token` and `fake.application_id`, and is in every server. The second
has `fake.other_token` and `fake.other_application_id`, its own commands and emojis
(`fake.world.other_application`), and no server. Start it with `run(..., DISCORD_TOKEN=...)`.
`fake.owner` owns both, and `fake.direct_messages(user)` lists what they have sent to somebody.
Discord refuses a closed inbox at the send, not at `create_dm`: `faults.refuse("send", 50007)`.

Taps. `slash` and `click(user, message, label | custom_id=)` send at once and return an
`Interaction`. Await it for the answer (`Unanswered` after 3 s), or `await tap.answered()` for a
bool; send several first for simultaneous taps. `tap.deliver()` repeats its event. An old
`custom_id` makes a stale tap. It has `sent_at`, `answered_at`, `delay`, `how` ("message",
"update", "thinking", "deferred"), `message` (the answer, or the tapped one), `follow_ups` and
`expire()`; `fake.expire_tokens(user)` ends many.

Looking. `channel.public`, `.private(user)` and `.visible_to(user)` list live `Message`s, with
`text`, `buttons`, `button(label)`, `files`, `pinged`, `edits`, `changed_at` and `deleted`.
To wait, use `until(predicate, timeout)`, which polls; under load, use `fake.watch(callback)`, or
take the future `message.changed()` or `channel.changed()` before the tap and await it after.
`fake.traffic` has `count(route, status)` and, with `log`, `requests` and `failures`.
`fake.world` has `commands` and `emojis`.

What people do.
    message   delete(), dismiss()
    channel   say(user), thread(), delete(), forbid_sending(), deny("view_channel", ...),
              allow("manage_threads"); shows_thread_notices = True
    thread    archive(), lock(), reopen()
    guild     remove_bot(), add_bot(), begin_outage(), end_outage(); guild(available=False)

Faults. Each but `slow` and `hold` takes `times=1` (None: until `clear()`), `after=False` (True:
the request takes effect first) and `channel=`, and returns a `Fault` that counts its `hits`.
    faults    slow(route, seconds), fail(route, 503), refuse(route, 50035), drop(route),
              throttle(route, retry_after, is_global=True), hold(route), clear(),
              ban(route, seconds)
    gateway   drop(), drop(resumable=False), refuse(seconds), repeat_events = True;
              connected, identifies, resumes, session_start_limit
              refuses_tokens = True
    quirks    emoji_refusals, galleries_refused_on_edits, webhooks_in_a_server; all_on();
              mentions_add_nobody
    limits    enabled = False; bot, channel or token = Rate(requests, seconds)

Routes are "*" or one of: send, edit, delete, pin, get_message, get_channel, get_guild;
create_thread, active_threads, archive_thread, delete_thread, thread_member;
callback, follow_up, get_original, edit_original, delete_original,
edit_follow_up, delete_follow_up; me, my_guilds, create_dm; application, gateway, get_commands,
put_commands, get_emojis, create_emoji, delete_emoji; give_role, take_role.
Any other request gets a 404 and is recorded as "unknown".

Beware: discord.py takes only its first gateway from /gateway/bot. After a refused connection or
a lost session, or if given a `shard_count`, it dials `DiscordWebSocket.DEFAULT_GATEWAY`, the real
Discord. A bot must point that here too, as `benchmarks.baseline` does. It also waits 5 s before
each login but the first, so a second shard or a lost session costs that long.
"""

from tests.support.fake_discord.channels import Channel, Thread
from tests.support.fake_discord.components import Button
from tests.support.fake_discord.faults import DROPPED
from tests.support.fake_discord.guilds import Guild
from tests.support.fake_discord.interactions import Interaction, Unanswered
from tests.support.fake_discord.limits import Rate
from tests.support.fake_discord.messages import Message
from tests.support.fake_discord.server import FakeDiscord
from tests.support.fake_discord.users import User

__all__ = [
    "DROPPED",
    "Button",
    "Channel",
    "FakeDiscord",
    "Guild",
    "Interaction",
    "Message",
    "Rate",
    "Thread",
    "Unanswered",
    "User",
]
