"""What `/rams-admin check` found, and the report of it. The report identifies nobody."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.i18n.localizer import Localizer
from cogs.screens.components import Accent, Part, Screen, divider, fits, panel, text
from cogs.screens.markup import dotted, small


class Subject(NamedTuple):
    """Something that is checked. Both fields are keys of messages."""

    label: str
    fallback: str
    """What the bot does when it does not work."""


class CheckFault(NamedTuple):
    """Why a subject failed."""

    advice: str
    """The key of the message that says what to change."""
    error: str = ""
    """Discord's status and code, or the like."""


@dataclass
class Findings:
    """The outcome of a check so far."""

    passed: list[Subject] = field(default_factory=list)
    failed: dict[Subject, CheckFault] = field(default_factory=dict)
    missing_permissions: list[Subject] = field(default_factory=list)
    ruled_out: list[Subject] = field(default_factory=list)
    """What a fault kept from being tried, or the server does not use. The report omits it."""
    stopped: bool = False
    notes: list[str] = field(default_factory=list)
    """Sentences about what is neither a pass nor a fault."""

    def is_settled(self, subject: Subject) -> bool:
        return subject in self.passed or subject in self.failed or subject in self.ruled_out


def report(
    tr: Localizer, findings: Findings, subjects: Sequence[Subject], versions: Sequence[str]
) -> Screen:
    """Build the report. `subjects` lists all that a full check tries, except permissions."""
    faults = len(findings.missing_permissions) + len(findings.failed)
    headline = tr("check-faults", count=faults) if faults else tr("check-no-faults")
    notes = list(findings.notes)
    if findings.stopped and faults:
        notes.append(tr("check-stopped"))
    elif findings.stopped:
        headline = tr("check-stopped")
    untried = [tr(each.label) for each in subjects if not findings.is_settled(each)]
    footer = text(
        *notes,
        small(tr("check-untried", subjects=", ".join(untried))) if untried else "",
        small(tr("check-passed", count=len(findings.passed))),
        small(dotted(*versions)),
    )
    accent = Accent.TURN if faults or findings.stopped else Accent.FELT

    def screen(*, in_full: bool) -> Screen:
        parts = [text(f"### {headline}")]
        for block in (
            _missing_permissions(tr, findings.missing_permissions),
            *_failures(tr, findings.failed, in_full=in_full),
        ):
            if block:
                parts += [block, divider()]
        return [panel(*parts, footer, accent=accent)]

    # If nearly everything has failed, there is no room to say what the bot does about each.
    return full if fits(full := screen(in_full=True)) else screen(in_full=False)


def _missing_permissions(tr: Localizer, permissions: Sequence[Subject]) -> Part | None:
    if not permissions:
        return None
    return text(
        *(f"❌ {tr('check-missing', permission=tr(each.label))}" for each in permissions),
        *dict.fromkeys(tr(each.fallback) for each in permissions),
        f"🔧 {tr('check-grant', count=len(permissions))}",
    )


def _failures(
    tr: Localizer, failed: Mapping[Subject, CheckFault], *, in_full: bool
) -> Iterator[Part | None]:
    """A block for each remedy, with the failures that call for it."""
    for advice in dict.fromkeys(fault.advice for fault in failed.values()):
        alike = (
            _failure(tr, subject, fault, in_full=in_full)
            for subject, fault in failed.items()
            if fault.advice == advice
        )
        yield text(*alike, f"🔧 {tr(advice)}")


def _failure(tr: Localizer, subject: Subject, fault: CheckFault, *, in_full: bool) -> str:
    label = tr(subject.label)
    fallback = tr(subject.fallback) if in_full else ""
    lines = f"❌ **{label[:1].upper()}{label[1:]}**", small(fault.error), fallback
    return "\n".join(filter(None, lines))
