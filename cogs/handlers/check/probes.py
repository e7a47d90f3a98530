"""The permissions and the requests that a check tries.

To try another request, write a function that makes it and declare it with `@probe`. Probes run
one at a time in the order of this file, so discord.py keeps them within Discord's rate limits.
A probe passes unless it raises: Discord's error, `Failed` or `Skipped`.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from cogs.delivery.api import Outgoing
from cogs.delivery.uploads import Uploads
from cogs.handlers.check.trial import CheckTrial, is_test_thread
from cogs.screens.check.report import CheckFault, Subject

_THREAD_MINUTES = 60  # The shortest silence after which Discord archives a thread by itself.

PERMISSIONS = {
    "view_channel": Subject("permission-view_channel", "check-no-tables"),
    "send_messages": Subject("permission-send_messages", "check-no-tables"),
    "send_messages_in_threads": Subject("permission-send_messages_in_threads", "check-no-threads"),
    "attach_files": Subject("permission-attach_files", "check-no-pictures"),
    "create_public_threads": Subject("permission-create_public_threads", "check-no-threads"),
    "create_events": Subject("permission-create_events", "check-no-events"),
}


class When(Enum):
    """When a probe runs. The later stages need a tap's token."""

    COMMAND = auto()
    PUBLIC_TAP = auto()
    PRIVATE_TAP = auto()


class Failed(Exception):
    """A probe's requests went through, but their outcome is wrong."""

    def __init__(self, advice: str = "check-report-it", error: str = "") -> None:
        super().__init__(advice)
        self.fault = CheckFault(advice, error)


class Skipped(Exception):
    """A probe cannot be tried here. The report shows `note`, if there is one."""

    def __init__(self, note: str = "") -> None:
        super().__init__(note)
        self.note = note


class NotInUse(Skipped):
    """The server has not set up the feature, so the report says nothing of it."""


Attempt = Callable[[CheckTrial], Awaitable[None]]


@dataclass(frozen=True)
class Probe:
    """One kind of request, and the conditions under which it is tried."""

    subject: Subject
    attempt: Attempt
    needs: Sequence[str]
    """The permissions without which it is not tried, since Discord counts refusals against us."""
    after: "Probe | None"
    """A probe that must have passed."""
    stage: When


PROBES: list[Probe] = []


def probe(
    label: str,
    fallback: str,
    *,
    needs: Sequence[str] = (),
    after: Probe | None = None,
    stage: When = When.COMMAND,
) -> Callable[[Attempt], Probe]:
    """A decorator that adds a function to `PROBES`. `label` and `fallback` are as in `Subject`."""

    def declare(attempt: Attempt) -> Probe:
        PROBES.append(Probe(Subject(label, fallback), attempt, needs, after, stage))
        return PROBES[-1]

    return declare


_POSTING = ("view_channel", "send_messages")
_THREADS = ("view_channel", "create_public_threads", "send_messages_in_threads")


@probe("check-server", "check-removal-unnoticed")
async def look_up_server(trial: CheckTrial) -> None:
    await trial.api.check_guild(trial.guild_id)


@probe("check-thread", "check-no-threads", needs=_THREADS)
async def make_thread(trial: CheckTrial) -> None:
    if (parent_id := trial.thread_parent_id) is None:
        raise Skipped(trial.tr("no-threads-here"))
    name = trial.tr("check-thread-name")
    trial.thread_id = await trial.api.create_thread(parent_id, name, _THREAD_MINUTES)
    trial.leftovers.threads.add(trial.thread_id)


@probe("check-thread-post", "check-no-threads", after=make_thread)
async def post_in_thread(trial: CheckTrial) -> None:
    ping = partial(Outgoing, trial.screens.thread_ping(trial.admin_id), pinged=[trial.admin_id])
    await trial.api.send(trial.thread_id, ping, trial.next_nonce())


@probe("check-private-edit", "check-hand-by-ping")
async def edit_private_answer(trial: CheckTrial) -> None:
    await trial.api.edit_by(trial.command_token, partial(Outgoing, trial.screens.working()))


@probe("check-private-read", "check-tap-again")
async def read_private_answer(trial: CheckTrial) -> None:
    if not await trial.api.is_private(trial.command_token):
        raise Failed


@probe("check-long", "check-long-lost", after=edit_private_answer)
async def show_longest_text(trial: CheckTrial) -> None:
    await trial.api.edit_by(trial.command_token, partial(Outgoing, trial.screens.longest()))


@probe("check-emoji-upload", "check-cards-as-text")
async def upload_emojis(trial: CheckTrial) -> None:
    """The bot uploads them when it starts, so this only looks at how that went."""
    upload = trial.renderers.upload_progress
    if upload is None:
        raise Skipped(trial.tr("check-emojis-off"))
    if upload.error:
        raise Failed("check-upload-retried", upload.error)
    if upload.done < upload.wanted:
        raise Skipped(trial.tr("check-emojis-coming", done=upload.done, wanted=upload.wanted))


@probe("check-emoji-buttons", "check-resent-as-text", after=edit_private_answer)
async def show_emoji_buttons(trial: CheckTrial) -> None:
    if not trial.cards:
        raise Skipped
    screen = trial.screens.card_buttons(trial.renderer, trial.cards)
    await trial.api.edit_by(trial.command_token, partial(Outgoing, screen))


@probe(
    "check-private-picture", "check-no-pictures", needs=["attach_files"], after=edit_private_answer
)
async def edit_private_picture(trial: CheckTrial) -> None:
    edit, (parts, files) = partial(trial.api.edit_by, trial.command_token), await _picture(trial)
    await edit(partial(Outgoing, trial.screens.working(*parts), files))
    await edit(partial(Outgoing, trial.screens.working(), ()))


@probe("check-follow-up", "check-hand-by-ping")
async def follow_up(trial: CheckTrial) -> None:
    token = trial.command_token
    sent = await trial.api.follow_up(token, partial(Outgoing, trial.screens.working()))
    trial.follow_up_token = token._replace(message=str(sent))


@probe("check-follow-up-edit", "check-hand-by-ping", after=follow_up)
async def edit_follow_up(trial: CheckTrial) -> None:
    await trial.api.edit_by(trial.follow_up_token, partial(Outgoing, trial.screens.working()))


@probe("check-follow-up-delete", "check-old-hands-stay", after=follow_up)
async def delete_follow_up(trial: CheckTrial) -> None:
    await trial.api.delete_by(trial.follow_up_token)


@probe("check-post", "check-no-tables", needs=_POSTING)
async def post(trial: CheckTrial) -> None:
    trial.message_id = await trial.post(Outgoing(trial.screens.test_message()))


@probe("check-edit", "check-table-stops", after=post)
async def edit(trial: CheckTrial) -> None:
    same = partial(Outgoing, trial.screens.test_message())
    await trial.api.edit(trial.channel_id, trial.message_id, same)


@probe("check-picture-edit", "check-no-pictures", needs=["attach_files"], after=edit)
async def edit_picture(trial: CheckTrial) -> None:
    parts, files = await _picture(trial)
    change = partial(trial.api.edit, trial.channel_id, trial.message_id)
    await change(partial(Outgoing, trial.screens.test_message(*parts), files))
    await change(partial(Outgoing, trial.screens.test_message(), ()))


# This comes well after the mention, in case Discord takes a moment to act on it.
@probe("check-thread-member", "check-thread-by-link", after=post_in_thread)
async def find_admin_in_thread(trial: CheckTrial) -> None:
    await trial.api.check_thread_member(trial.thread_id, trial.admin_id)


@probe("check-thread-list", "check-no-nights", needs=_THREADS)
async def list_threads(trial: CheckTrial) -> None:
    """This also finds a test thread that a crash or a lost answer has left open."""
    if (parent_id := trial.thread_parent_id) is None:
        raise Skipped
    found = await trial.api.own_threads(trial.guild_id, parent_id)
    trial.leftovers.threads.update(each for each, name in found.items() if is_test_thread(name))
    if trial.thread_id and trial.thread_id not in found:
        raise Failed


@probe("check-thread-archive", "check-threads-stay", after=make_thread)
async def archive_thread(trial: CheckTrial) -> None:
    await trial.leftovers.archive(trial.thread_id)


@probe("check-table-token", "check-slower-edit", after=post, stage=When.PUBLIC_TAP)
async def edit_by_public_tap(trial: CheckTrial) -> None:
    if trial.table_token is None:
        raise Skipped
    same = partial(Outgoing, trial.screens.test_message())
    if await trial.api.edit_by(trial.table_token, same) != trial.message_id:
        raise Failed


@probe(
    "check-picture-post",
    "check-no-pictures",
    needs=["attach_files"],
    after=post,
    stage=When.PUBLIC_TAP,
)
async def post_picture(trial: CheckTrial) -> None:
    parts, files = await _picture(trial)
    await trial.post(Outgoing(trial.screens.test_message(*parts), files))


@probe("check-ping", "check-no-pings", after=post, stage=When.PUBLIC_TAP)
async def ping(trial: CheckTrial) -> None:
    trial.ping_id = await trial.ping()


@probe("check-delete", "check-old-messages-stay", after=ping, stage=When.PUBLIC_TAP)
async def delete(trial: CheckTrial) -> None:
    await trial.api.delete(trial.channel_id, trial.ping_id)
    trial.leftovers.messages.pop(trial.ping_id, None)


@probe("check-late-follow-up", "check-hand-by-ping", after=follow_up, stage=When.PUBLIC_TAP)
async def move_panel_down(trial: CheckTrial) -> None:
    trial.old_panel_token = trial.panel.token
    await trial.panel.send_anew(trial.screens.working())


@probe("check-private-delete", "check-old-hands-stay", after=move_panel_down, stage=When.PUBLIC_TAP)
async def delete_private_answer(trial: CheckTrial) -> None:
    await trial.api.delete_by(trial.old_panel_token)


@probe("check-hand-token", "check-hand-by-ping", stage=When.PRIVATE_TAP)
async def edit_by_private_tap(trial: CheckTrial) -> None:
    await trial.api.edit_by(trial.panel.token, partial(Outgoing, trial.screens.working()))


async def _picture(trial: CheckTrial) -> Uploads:
    uploads = await trial.picture()
    if not uploads.files:
        raise Failed("check-see-log")
    return uploads
