"""10.4: what the objectives put on a battlefield, for whoever draws or describes it."""

from collections import Counter
from typing import NamedTuple

from rules.battle.opening import needs_markers
from rules.battlefield import Hex
from rules.fighter import Fighter
from rules.scenarios import scorers, scorers_for
from rules.state import BattleState


class Marker(NamedTuple):
    hex: Hex
    heap: int  # A dropped one may fall on another.
    holder: int | None
    is_portable: bool


def markers_on(battle: BattleState) -> list[Marker]:
    """Those that lie on the ground, in a scenario that uses them."""
    if not (battle.battlefield and needs_markers(battle.scenario)):
        return []
    all_scorers = scorers(battle.scenario)
    holders = {hex_: side for one in all_scorers for hex_, side in one.holders(battle).items()}
    is_portable = any(one.moves_markers for one in all_scorers)
    return [
        Marker(hex_, heap, holders.get(hex_), is_portable)
        for hex_, heap in Counter(filter(None, battle.lying)).items()
    ]


def destinations(battle: BattleState, fighter: Fighter) -> list[tuple[Hex, ...]]:
    """The zones that he has to reach."""
    own = [] if fighter.is_out else scorers_for(battle.scenario, fighter.side)
    return list(dict.fromkeys(filter(None, (one.destination(battle, fighter) for one in own))))
