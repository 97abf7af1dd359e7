"""The whole log as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext

from combat.lineup import Lineup, lineup_of
from combat.log import describe
from combat.models import Battle, StepKind
from combat.screens.journal import remark
from rules.battle import read_events
from rules.formats import Json


def transcript_of(battle: Battle) -> str:
    lineup, undone = lineup_of(battle), gettext("Undone")
    lines = [" — ".join(lineup.side_names), ""]
    steps = battle.steps.exclude(kind=StepKind.START).order_by("number")
    rows = steps.values_list("undone", "kind", "side", "note", "events")
    for position, (is_undone, kind, side, note, events) in enumerate(rows, start=1):
        first, *rest = _lines(lineup, kind, side, note, events)
        mark = f"[{undone}] " if is_undone else ""
        lines += [f"{position}. {mark}{first}", *(f"    {line}" for line in rest)]
    return "\n".join(lines) + "\n"


def _lines(lineup: Lineup, kind: str, side: int | None, note: str, stored: Json) -> Iterator[str]:
    events = read_events(stored) if stored else ()
    if kind != StepKind.ACTION:
        yield remark(StepKind(kind), lineup, side or 0, note, events)
        return
    lines = describe(events, lineup)
    for line in lines:
        yield f"{line.text} (§{line.rule})" if line.rule else line.text
    if not lines:  # Undone before anything had happened.
        yield "…"
