"""9.13: each side in turn stands in its zone, as it likes or as suggested."""

from functools import lru_cache
from statistics import fmean

from rules.battlefield import Battlefield, Hex, distance
from rules.events import Placed
from rules.procedures.play import Play
from rules.state import SIDES, BattleState, Phase


def begin_deploying(battle: BattleState, side: int) -> BattleState:
    """The side's fighters appear where `suggested_hexes` has them, for their player to adjust."""
    battle = battle.changed(phase=Phase.DEPLOYMENT, active=side)
    return arrange(battle, suggested_hexes(battle, side))


def take_fixed_places(battle: BattleState) -> BattleState:
    """10.1"""
    for side in SIDES:
        for fighter, hex_ in zip(battle.side(side), battle.scenario.places(side), strict=False):
            battle = battle.put(fighter._replace(hex=hex_))
    return battle


def suggested_hexes(battle: BattleState, side: int) -> tuple[Hex, ...]:
    """A line in the middle of the zone's front, with gaps, so that one blast covers one man."""
    return zone_in_line_order(battle.ground, side)[: len(battle.side(side))]


def arrange(battle: BattleState, hexes: tuple[Hex, ...]) -> BattleState:
    """Stand the active side's fighters on these hexes, in order."""
    for fighter, hex_ in zip(battle.side(battle.active), hexes, strict=True):
        battle = battle.put(fighter._replace(hex=hex_))
    return battle


def place(play: Play, battle: BattleState, fighter: int, hex_: Hex) -> BattleState:
    """A friend who stands there changes places with him."""
    one, other = battle.fighters[fighter], battle.fighters.by_hex(fighter).get(hex_)
    play.report(Placed, fighter, hex_)
    if other is not None:
        play.report(Placed, other, one.place)
        battle = battle.put(battle.fighters[other]._replace(hex=one.place))
    return battle.put(one._replace(hex=hex_))


@lru_cache(maxsize=64)
def zone_in_line_order(battlefield: Battlefield, side: int) -> tuple[Hex, ...]:
    zone, theirs = battlefield.zone(side), battlefield.zone(1 - side)
    down = fmean(hex_.row for hex_ in zone) - fmean(hex_.row for hex_ in theirs)
    right = fmean(hex_.column for hex_ in zone) - fmean(hex_.column for hex_ in theirs)
    is_sideways = abs(right) > abs(down)
    # Seen from the side's own edge, so that both sides break ties alike.
    is_turned = (right if is_sideways else down) > 0
    seen = {hex_: battlefield.half_turned(hex_) if is_turned else hex_ for hex_ in zone}
    along = {hex_: one.row if is_sideways else one.column for hex_, one in seen.items()}
    away = {hex_: min(distance(hex_, other) for other in theirs) for hex_ in zone}
    front, middle = min(away.values()), fmean(along.values())

    def preference(hex_: Hex) -> tuple[bool, int, float, int]:
        place, depth = along[hex_], away[hex_] - front
        is_a_gap = bool(place % 2 or depth % 2)
        return is_a_gap, depth, abs(place - middle), place

    return tuple(sorted(zone, key=preference))
