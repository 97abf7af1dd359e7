"""The whole log as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext

from combat.lineup import Lineup, lineup_of
from combat.log import describe
from combat.models import Battle, Step, StepKind
from combat.screens.journal import remark
from rules.battle import read_events


def transcript_of(battle: Battle) -> str:
    lineup, undone = lineup_of(battle), gettext("Undone")
    lines = [" — ".join(lineup.side_names), ""]
    steps = battle.steps.exclude(kind=StepKind.START).defer("state").order_by("number")
    for position, step in enumerate(steps, start=1):
        first, *rest = _lines(step, lineup)
        mark = f"[{undone}] " if step.undone else ""
        lines += [f"{position}. {mark}{first}", *(f"    {line}" for line in rest)]
    return "\n".join(lines) + "\n"


def _lines(step: Step, lineup: Lineup) -> Iterator[str]:
    events = read_events(step.events) if step.events else ()
    if step.kind != StepKind.ACTION:
        yield remark(StepKind(step.kind), lineup, step.side or 0, step.note, events)
        return
    lines = describe(events, lineup)
    for line in lines:
        yield f"{line.text} (§{line.rule})" if line.rule else line.text
    if not lines:  # Undone before anything had happened.
        yield "…"
