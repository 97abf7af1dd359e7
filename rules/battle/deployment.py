"""9.13: each side in turn stands in its zone, as it likes or as suggested."""

from dataclasses import replace
from functools import lru_cache

from rules.battlefield import Battlefield, Hex
from rules.events import Placed
from rules.procedures.play import Play
from rules.state import BattleState, Phase


def begin_deploying(battle: BattleState, side: int) -> BattleState:
    """The side's fighters appear where `suggested_hexes` has them, for their player to adjust."""
    battle = replace(battle, phase=Phase.DEPLOYMENT, active=side)
    return arrange(battle, suggested_hexes(battle, side))


def suggested_hexes(battle: BattleState, side: int) -> tuple[Hex, ...]:
    """A line in the middle of the zone's front, with gaps, so that one blast covers one man."""
    return _line_up(battle.ground, side, len(battle.side(side)))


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
def _line_up(battlefield: Battlefield, side: int, count: int) -> tuple[Hex, ...]:
    def as_side_0(hex_: Hex) -> Hex:
        return battlefield.half_turned(hex_) if side else hex_

    def preference(hex_: Hex) -> tuple[bool, int, int, int]:
        column, row = as_side_0(hex_)
        is_a_gap = bool(column % 2 or (front - row) % 2)
        return is_a_gap, front - row, abs(2 * column - battlefield.width + 1), column

    zone = battlefield.zone(side)
    front = max(as_side_0(hex_).row for hex_ in zone)
    return tuple(sorted(zone, key=preference)[:count])
