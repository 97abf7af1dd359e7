"""What came of an action, in one line."""

from collections.abc import Iterator, Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.lineup import Lineup
from combat.log.lines import Names, Phrase
from combat.log.markup import render_phrase
from combat.log.outcomes import Outcome, outcomes_of
from combat.log.wording import describe_event
from rules import events
from rules.events import Event
from rules.outcomes import Condition
from rules.purposes import Purpose
from web.markup import joined

_ALWAYS_TOLD = (
    *(events.DeedDone, events.MarkerDropped, events.Scored, events.ActivationBegan),
    *(events.BattleEnded, events.GearUsed, events.Healed, events.Benefited),
)


def headline(happened: Sequence[Event], lineup: Lineup) -> SafeString:
    """It leads with who did what to whom. The numbers are in the action's lines."""
    if not happened:
        return SafeString()
    names = Names(lineup)
    outcomes = sorted(outcomes_of(happened, names), key=lambda outcome: -outcome.gravity)
    parts = [_render(one, "span" if place else "strong") for place, one in enumerate(outcomes)]
    rest = [*consequences(happened, names)]
    if not parts:
        return joined(map(render_phrase, rest or [_without_harm(happened, names)]), " · ")
    also = format_html_join("", "<small> · {}</small>", zip(map(render_phrase, rest)))
    return joined(parts, " · ") + also


def _render(outcome: Outcome, tag: str) -> SafeString:
    note = format_html("<small> ({})</small>", outcome.note) if outcome.note else ""
    return format_html('<{0} class="gist">{1}</{0}>{2}', tag, render_phrase(outcome.phrase), note)


def consequences(happened: Sequence[Event], names: Names) -> Iterator[Phrase]:
    """What else is worth a mention, beside the wounds."""
    fallen = {one.fighter for one in happened if isinstance(one, events.Wounded) and not one.left}
    for event in happened:
        match event:
            case events.Tested(purpose=Purpose.ROUT):
                outcome = describe_event(event, names).outcome
                yield Phrase(_("Rout test: {outcome}"), outcome=outcome)
            case events.ConditionChanged(condition=Condition.BURNING, rolls=()):
                pass  # A fire burning down is no news.
            case events.ConditionChanged(fighter, value=value) if value and fighter not in fallen:
                yield describe_event(event, names).phrase
            case events.WoundsSet() if not _has_note(happened):
                yield describe_event(event, names).phrase
            case _ if isinstance(event, _ALWAYS_TOLD):
                yield describe_event(event, names).phrase


def _has_note(happened: Sequence[Event]) -> bool:
    """A correction's note says more than the wounds that it sets."""
    return any(isinstance(event, events.Corrected) and event.note for event in happened)


def _without_harm(happened: Sequence[Event], names: Names) -> Phrase:
    for event in happened:
        if isinstance(event, events.OutcomeRecorded | events.WentFirst):
            return describe_event(event, names).phrase
    if (count := sum(isinstance(event, events.Moved) for event in happened)) > 1:
        pattern = ngettext("{count} fighter advances", "{count} fighters advance", count)
        return Phrase(pattern, count=count)
    if isinstance(happened[0], events.TestCalled):
        called, *rolled = (describe_event(event, names) for event in happened)
        pattern = called.pattern + (" → {outcome}" if rolled else "")
        return Phrase(pattern, outcome=rolled and rolled[0].outcome, **called.values)
    return describe_event(happened[0], names).phrase
