"""The log on the battle page: a page of steps, the latest first."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.db import connection
from django.db.models import TextField
from django.db.models.functions import Cast
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from combat.lineup import Lineup
from combat.log import describe, headline, render_events
from combat.models import Battle, StepKind
from combat.play.steps import standing_steps
from combat.screens.board import side_class
from rules.battle import read_events
from rules.events import Event, RoundBegan
from web.markup import icon, joined

STEPS_A_PAGE = 10
# As text, the events are a cache key, and only a step that nobody has seen yet is parsed.
_COLUMNS = ("kind", "side", "undone", "note", Cast("events", TextField()))
# In SQL for the reason that web.rows gives.
_A_PAGE = """
    SELECT number, kind, side, undone, note, CAST(events AS text) FROM combat_step
    WHERE battle_id = %s AND number < %s ORDER BY number DESC LIMIT %s
"""
_ICONS: dict[str, str] = {
    StepKind.UNDO: "undo-2",
    StepKind.REDO: "refresh-cw",
    StepKind.RESTART: "undo-2",
    StepKind.REFUSAL: "ban",
    StepKind.LATE: "hourglass",
}


class JournalEntry(NamedTuple):
    headline: SafeString
    lines: SafeString = SafeString()  # Only an action has them.
    item: SafeString = SafeString()  # All of it, for the list.
    events: tuple[Event, ...] = ()
    is_round: bool = False  # of melee, and not undone
    side: int | None = None  # whose action it is, if it stands
    has_dice: bool = False
    stands: bool = False  # It is an action, and not undone.


class Journal(NamedTuple):
    entries: list[JournalEntry]
    older_than: int | None  # The number to ask for, if there is another page.

    @property
    def latest(self) -> JournalEntry | None:
        return self.entries[0] if self.entries else None

    @property
    def items(self) -> SafeString:
        return joined(entry.item for entry in self.entries)


def journal_of(battle: Battle, lineup: Lineup, before: int | None = None) -> Journal:
    with connection.cursor() as cursor:
        cursor.execute(_A_PAGE, [battle.pk, before or battle.step + 1, STEPS_A_PAGE + 1])
        rows = cursor.fetchall()
    entries = [
        _entry(lineup, kind, side, undone, note, events)
        for _, kind, side, undone, note, events in rows[:STEPS_A_PAGE]
        if kind != StepKind.START
    ]
    has_more = len(rows) > STEPS_A_PAGE and rows[-1][1] != StepKind.START
    return Journal(entries, rows[-2][0] if has_more else None)


def latest_actions(
    battle: Battle, lineup: Lineup, *, after: int = 0, most: int | None = None
) -> Iterator[JournalEntry]:
    """Those that stand, the latest first."""
    steps = standing_steps(battle).filter(kind=StepKind.ACTION, number__gt=after).reverse()
    rows = steps.filter(number__lte=battle.step).values_list(*_COLUMNS)[:most]
    return (_entry(lineup, *row) for row in rows)


def notes_after(battle: Battle, lineup: Lineup, step: int, side: int) -> list[SafeString]:
    notes = battle.steps.filter(kind=StepKind.NOTE, side=side, number__gt=step).order_by("number")
    return [_entry(lineup, *row).headline for row in notes.values_list(*_COLUMNS)]


@lru_cache(maxsize=1536)  # A page of the log for each of 150 battles in play, in about 10 MB.
def _entry(
    lineup: Lineup, kind: str, side: int, undone: bool, note: str, stored_events: str
) -> JournalEntry:
    if kind == StepKind.NOTE:
        speaker = (side_class(side), lineup.side_names[side])
        words = format_html('<b class="side-name {}">{}</b>: <q>{}</q>', *speaker, note)
        return JournalEntry(words, item=format_html('<li class="step note">{}</li>', words))
    stored = json.loads(stored_events)
    events = read_events(stored) if stored else ()
    if kind != StepKind.ACTION:
        picture = icon(_ICONS.get(kind, "smartphone"))
        words = format_html("{} {}", picture, remark(StepKind(kind), lineup, side, events=events))
        return JournalEntry(words, item=format_html('<li class="step remark">{}</li>', words))
    words, lines = headline(events, lineup), render_events(events, lineup)
    if undone:
        struck = '<li class="step undone"><span class="badge">{}</span><del>{}</del></li>'
        return JournalEntry(words, lines, format_html(struck, gettext("Undone"), lines), events)
    is_round = any(isinstance(event, RoundBegan) for event in events)
    has_dice = any(event.rolls for event in events)
    summary = format_html('<p class="summary">{}</p>', words) if has_dice else ""
    item = format_html('<li class="step {}">{}{}</li>', side_class(side), summary, lines)
    return JournalEntry(words, lines, item, events, is_round, side, has_dice, stands=True)


def remark(
    kind: StepKind, lineup: Lineup, side: int, note: str = "", events: Sequence[Event] = ()
) -> str:
    """The words for a step that is neither the start nor an action."""
    if kind is StepKind.UNDO and events:
        return gettext("Undone: {action}").format(action=describe(events, lineup)[0].text)
    pattern = {
        StepKind.UNDO: gettext("The last action was undone."),
        StepKind.REDO: gettext("The action was redone, with the same dice."),
        StepKind.NOTE: "{side}: {note}",
        StepKind.RESTART: gettext(
            "The rules were updated in the middle of an action, so it started again."
        ),
        StepKind.ONE_DEVICE: gettext("{side}: both sides now play on one device."),
        StepKind.TWO_DEVICES: gettext("{side}: back to two devices."),
        StepKind.REFUSAL: gettext("{side}: the request is turned down."),
        StepKind.LATE: gettext("{side}: time has run out, so the computer stands in."),
    }[kind]
    return pattern.format(side=lineup.side_names[side], note=note)
