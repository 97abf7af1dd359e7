"""What a run of actions has changed, in a few lines."""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.lineup import Lineup
from combat.log.headlines import consequences
from combat.log.lines import Names, Phrase
from combat.log.outcomes import Gravity, outcomes_of
from rules import events
from rules.battle import BattleState
from rules.events import Event
from rules.scenario_tables import EarlyEnd
from rules.scenarios.shares import broken_by
from rules.text import signed

MOST_FALLS_TOLD = 2  # More are only listed.
_SUMMED_UP = (events.Scored, events.ActivationBegan, events.BattleEnded, events.WoundsSet)


def recap(lineup: Lineup, state: BattleState, actions: Sequence[Sequence[Event]]) -> list[Phrase]:
    """The gravest first. `state` is the battle after the last of them."""
    names = Names(lineup)
    happened = [event for action in actions for event in action]
    outcomes = [outcome for action in actions for outcome in outcomes_of(action, names)]
    lost = _wounds_lost(happened)
    fallen = [one for one in lost if state.fighters[one].has_fallen]
    falls = {one.victim: one.phrase for one in outcomes if one.gravity is Gravity.FALL}
    lines = [falls[one] for one in fallen if one in falls]
    if not len(fallen) == len(lines) <= MOST_FALLS_TOLD:
        lines = [Phrase(_("Out of action: {names}"), names=[*map(names.fighter, fallen)])]
    lines += breaks(lineup, state, happened)
    wounded = [
        Phrase("{who}\u00a0−{lost}", who=names.fighter(one), lost=wounds)
        for one, wounds in lost.items()
        if one not in fallen
    ]
    if wounded:
        lines.append(Phrase(_("Wounded: {names}"), names=wounded))
    if not lost:
        lines.append(_without_harm(happened))
    rest = [one.phrase for one in outcomes if one.gravity is Gravity.MISFIRE]
    rest += consequences([one for one in happened if _still_matters(one, state)], names)
    rest += _points(happened, names)
    return [*lines, Phrase("{all}", all=rest)] if rest else lines


def breaks(lineup: Lineup, state: BattleState, happened: Sequence[Event]) -> Iterator[Phrase]:
    """For each side that these events have broken."""
    for side in broken_by(state, happened):
        is_last = state.scenario.early_end is EarlyEnd.BREAK and not state.result
        pattern = _("Broken: {side}. This turn is the last") if is_last else _("Broken: {side}")
        yield Phrase(pattern, side=Names(lineup).side(side))


def _without_harm(happened: Sequence[Event]) -> Phrase:
    moved = len({event.fighter for event in happened if isinstance(event, events.Moved)})
    if not moved:
        return Phrase(_("Nobody is hurt"))
    pattern = ngettext(
        "{moved} fighter moves, and nobody is hurt",
        "{moved} fighters move, and nobody is hurt",
        moved,
    )
    return Phrase(pattern, moved=moved)


def _wounds_lost(happened: Sequence[Event]) -> Counter[int]:
    lost: Counter[int] = Counter()
    for event in happened:
        if isinstance(event, events.Wounded):
            lost[event.fighter] += event.lost
        elif isinstance(event, events.WoundsSet):
            lost[event.fighter] += event.before - event.left
    return +lost


def _still_matters(event: Event, state: BattleState) -> bool:
    if isinstance(event, events.ConditionChanged):
        return not state.fighters[event.fighter].is_out
    return not isinstance(event, _SUMMED_UP)


def _points(happened: Sequence[Event], names: Names) -> Iterator[Phrase]:
    scored: Counter[int] = Counter()
    for event in happened:
        if isinstance(event, events.Scored):
            scored[event.side] += event.points
    for side, points in scored.items():
        if points:
            pattern = ngettext("{side}: {points} point", "{side}: {points} points", abs(points))
            yield Phrase(pattern, side=names.side(side), points=signed(points))
