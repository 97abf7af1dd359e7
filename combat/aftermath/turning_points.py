"""The few actions that tell how a battle went."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from combat.aftermath.moments import Moment
from combat.lineup import Lineup
from combat.log import headline
from combat.log.lines import Names, Phrase
from combat.log.markup import render_phrase
from rules.battle import SIDES, BattleState, Standing
from rules.events import ActivationBegan, BattleEnded, GearChanged, Misfired, Wounded, WoundsSet
from rules.fighter import Gear
from rules.outcomes import Ending, Misfire
from rules.scenarios.shares import dearest

MOST_SHOWN = 6
_BURSTS = (Misfire.EXPLODES, Misfire.ENGULFS)


class TurningPoint(NamedTuple):
    position: int
    turn: int
    title: str
    figure: str
    words: SafeString
    score: tuple[int, int]


class _Fall(NamedTuple):
    position: int
    fighter: int
    by: int | None


def turning_points(
    lineup: Lineup, state: BattleState, moments: Sequence[Moment]
) -> list[TurningPoint]:
    """In the order in which they happened."""
    falls = _falls(state, moments)
    titles: dict[int, tuple[str, str]] = {}
    for position, title, figure in _candidates(state, moments, falls):
        if len(titles) < MOST_SHOWN:
            titles.setdefault(position, (title, figure))
    return [
        TurningPoint(
            moment.position,
            moment.turn,
            *titles[moment.position],
            _in_words(lineup, moment, [one for one in falls if one.position == moment.position]),
            _score(moment.after, moments),
        )
        for moment in moments
        if moment.position in titles
    ]


def _candidates(
    state: BattleState, moments: Sequence[Moment], falls: Sequence[_Fall]
) -> Iterator[tuple[int, str, str]]:
    """Each with a title and a figure, the weightiest first."""
    leads = _changes_of_lead(moments)
    if falls:
        yield falls[0].position, gettext("First blood"), "bowie-knife"
    if leads and state.result and leads[-1][1] == state.result.winner:
        yield leads.pop()[0], gettext("Ahead for good"), "tattered-banner"
    if state.result and state.result.ending is Ending.ROUT:
        yield moments[-1].position, gettext("Their nerve breaks"), "boots"
    leaders = [dearest(state, side).id for side in SIDES]
    for fall in falls:
        if fall.fighter in leaders:
            yield fall.position, gettext("The dearest fighter falls"), "crowned-skull"
    if falls and state.result and falls[-1].position == moments[-1].position:
        yield falls[-1].position, gettext("The last blow"), "death-skull"
    for side in SIDES:
        own = [fall for fall in falls if state.fighters[fall.fighter].side == side]
        if len(own) >= (half := (len(state.side(side)) + 1) // 2) > 1:
            yield own[half - 1].position, gettext("Half the warband is lost"), "bandage-roll"
    for fall in falls:
        if sum(other.position == fall.position for other in falls) > 1:
            yield fall.position, gettext("More than one at a stroke"), "scythe"
    for moment in moments:
        if _has_an_explosion(moment):
            yield moment.position, gettext("A weapon blows up"), "unlit-bomb"
    for position, _ in reversed(leads):
        yield position, gettext("Into the lead"), "tattered-banner"
    heaviest = max(moments, key=lambda moment: moment.wounds, default=None)
    if heaviest and heaviest.wounds:
        yield heaviest.position, gettext("The heaviest blow"), "warhammer"


def _has_an_explosion(moment: Moment) -> bool:
    rolled = (one.result in _BURSTS for one in moment.events if isinstance(one, Misfired))
    entered = (one.state for one in moment.recorded if isinstance(one, GearChanged))
    return any(rolled) or Gear.EXPLODED in entered


def _falls(state: BattleState, moments: Sequence[Moment]) -> list[_Fall]:
    """In order. A fighter whom a correction brought back did not fall that time."""
    falls = {}
    for moment in moments:
        for event in moment.events:
            match event:
                case Wounded(fighter, by, left=0) | WoundsSet(fighter, _, 0, by):
                    if fighter not in moment.before.fallen and state.fighters[fighter].has_fallen:
                        falls[fighter] = _Fall(moment.position, fighter, by)
    return sorted(falls.values())


def _score(standing: Standing, moments: Sequence[Moment]) -> tuple[int, int]:
    """Counted all along in the way that it is counted at the end."""
    return standing.points if moments[-1].after.is_on_points else standing.taken_out


def _changes_of_lead(moments: Sequence[Moment]) -> list[tuple[int, int]]:
    """Where a side went ahead, and which."""

    def leader(standing: Standing) -> int | None:
        first, second = _score(standing, moments)
        return None if first == second else int(second > first)

    return [
        (moment.position, side)
        for moment in moments
        if (side := leader(moment.after)) is not None
        and side != leader(moment.before)
        and moment.after.fallen <= moments[-1].after.fallen  # or it was a mistake, since corrected
    ]


def _in_words(lineup: Lineup, moment: Moment, falls: Sequence[_Fall]) -> SafeString:
    match moment.events[-1:]:
        case [BattleEnded(int() as winner, Ending.ROUT)]:
            beaten = Names(lineup).side(1 - winner)
            return render_phrase(Phrase(gettext("{side}: the rest flee the field"), side=beaten))
    if not falls:
        news = [one for one in moment.events if not isinstance(one, ActivationBegan | BattleEnded)]
        return headline(news or moment.events, lineup)
    return mark_safe(" · ".join(render_phrase(_fall_in_words(Names(lineup), one)) for one in falls))


def _fall_in_words(names: Names, fall: _Fall) -> Phrase:
    target = names.fighter(fall.fighter)
    if fall.by is None or fall.by == fall.fighter:
        return Phrase(gettext("{who} is out of action"), who=target)
    who = names.fighter(fall.by)
    if who.side == target.side:
        return Phrase(gettext("{who} takes out a friend, {target}"), who=who, target=target)
    return Phrase(gettext("{who} takes out {target}"), who=who, target=target)
