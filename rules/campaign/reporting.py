"""What a battle meant for each side (11.3), from the battle itself or from a short form."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.battle import SIDES, BattleState, Ending, Fighter
from rules.campaign import refusals
from rules.campaign.warband import LineUp
from rules.events import Event, Wounded, WoundsSet
from rules.properties.ranged import RELIABILITY
from rules.refusals import NO_SUCH_FIGHTER, NO_SUCH_ITEM, Objections, forbid, unless
from rules.sheet import Sheet
from rules.tables import Item, Tables


class Casualty(NamedTuple):
    side: int
    fighter: int  # his id in his warband
    by: int | None = None  # an id in the other warband; None for a mishap or his own side


class Loss(NamedTuple):
    """One piece of kit that does not come back."""

    side: int
    fighter: int
    item: str


@dataclass(frozen=True)
class Scorecard:
    """All that a campaign needs to know of a battle: the short form."""

    winner: int | None  # a side; None is a draw
    casualties: tuple[Casualty, ...] = ()
    losses: tuple[Loss, ...] = ()
    conceded_early: bool = False  # the loser did, before the ruleset's `earning_turn`
    victory_points: tuple[int, int] = (0, 0)

    @property
    def score(self) -> tuple[int, ...]:
        """The victory points, if anybody scored."""
        return self.victory_points if any(self.victory_points) else ()


class Deeds(NamedTuple):
    """One fighter's part in a battle."""

    fighter: int
    is_out: bool = False
    kills: int = 0
    lost: tuple[str, ...] = ()


@dataclass(frozen=True)
class Report:
    """A battle as one side's warband takes it."""

    deeds: tuple[Deeds, ...]
    has_won: bool = False
    rating: int = 0
    enemy_rating: int = 0
    taken_out: int = 0  # the price of the enemies who ended out of action
    earns_nothing: bool = False
    serves_absence: bool = True  # of the laid-up


def scorecard_of(
    battle: BattleState, events: Iterable[Event], line_ups: Sequence[LineUp], tables: Tables
) -> Scorecard:
    """Of a finished battle that began with these line-ups. Leave out the events of undone steps."""
    assert battle.result is not None
    ids = [fighter.id for line_up in line_ups for fighter in line_up.fighters]
    felled_by = {
        event.fighter: event.by
        for event in events
        if isinstance(event, Wounded | WoundsSet) and not event.left and _took_wounds(event)
    }

    def casualty(fallen: Fighter) -> Casualty:
        by = felled_by.get(fallen.id)
        if by is None or battle.fighters[by].side == fallen.side:
            return Casualty(fallen.side, ids[fallen.id])
        return Casualty(fallen.side, ids[fallen.id], ids[by])

    losses = (
        Loss(fighter.side, ids[fighter.id], item.slug)
        for fighter in battle.fighters
        for item in fighter.losses
    )
    gave_up = battle.result.ending in (Ending.CONCESSION, Ending.OUT_OF_TIME)
    return Scorecard(
        battle.result.winner,
        tuple(casualty(fighter) for fighter in battle.fighters if fighter.has_fallen),
        tuple(losses),
        gave_up and battle.turn < tables.campaign.earning_turn,
        battle.points,
    )


def _took_wounds(event: Wounded | WoundsSet) -> bool:
    return bool(event.lost if isinstance(event, Wounded) else event.before)


def losable(sheet: Sheet) -> list[Item]:
    """What the short form should offer as lost for good, with repeats."""
    return [item for item in sheet.items if item.properties.has(RELIABILITY) or not item.comes_back]


def reports(
    scorecard: Scorecard, line_ups: Sequence[LineUp], *, is_challenge: bool = False
) -> tuple[Report, Report]:
    """One for each side. Raises Forbidden if the scorecard does not fit the line-ups."""
    for objection in _objections(scorecard, line_ups):
        forbid(objection)
    one, other = (_report(scorecard, line_ups, side, is_challenge) for side in SIDES)
    return one, other


def _objections(scorecard: Scorecard, line_ups: Sequence[LineUp]) -> Objections:
    sheets = {(side, one.id): one.sheet for side in SIDES for one in line_ups[side].fighters}
    yield unless(
        scorecard.winner is not None or not scorecard.conceded_early, refusals.WINNER_CONCEDED
    )
    for side, fighter, by in scorecard.casualties:
        yield unless((side, fighter) in sheets, NO_SUCH_FIGHTER)
        yield unless(by is None or (1 - side, by) in sheets, NO_SUCH_FIGHTER)
    fallen = {(side, fighter) for side, fighter, _ in scorecard.casualties}
    yield unless(len(fallen) == len(scorecard.casualties), refusals.FELL_TWICE)
    for (side, fighter, slug), count in Counter(scorecard.losses).items():
        yield unless((side, fighter) in sheets, NO_SUCH_FIGHTER)
        owned = sum(item.slug == slug for item in sheets[side, fighter].items)
        yield unless(count <= owned, NO_SUCH_ITEM)


def _report(
    scorecard: Scorecard, line_ups: Sequence[LineUp], side: int, is_challenge: bool
) -> Report:
    own, enemy = line_ups[side], line_ups[1 - side]
    fallen = {one.fighter for one in scorecard.casualties if one.side == side}
    felled = {one.fighter: one.by for one in scorecard.casualties if one.side != side}
    kills = Counter(felled.values())

    def deeds(id_: int) -> Deeds:
        lost = (one.item for one in scorecard.losses if (one.side, one.fighter) == (side, id_))
        return Deeds(id_, id_ in fallen, kills[id_], tuple(lost))

    has_won = scorecard.winner == side
    gave_up = scorecard.conceded_early and not has_won and not fallen
    return Report(
        tuple(deeds(fighter.id) for fighter in own.fighters),
        has_won,
        own.rating,
        enemy.rating,
        sum(one.sheet.price for one in enemy.fighters if one.id in felled),
        earns_nothing=gave_up,
        serves_absence=not (gave_up and is_challenge),
    )
