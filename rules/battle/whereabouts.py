"""9.6–9.8 for the fighters of a battle on a battlefield: where each can go, and whom he sees.

None of it asks whose turn it is, or whether he has acted. That is for `legality`.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.battlefield import Battlefield, Hex, Reach, cover, distance, in_sight, sees
from rules.fighter import Fighter
from rules.procedures.hits import Blow
from rules.procedures.readiness import why_not_fire
from rules.procedures.surroundings import Template, template_at
from rules.properties.ranged import BLAST_TEMPLATE, SNIPER, TEARDROP_TEMPLATE
from rules.state import BattleState
from rules.tables import Item


class Sighting(NamedTuple):
    distance: int
    cover: int


class Threats(NamedTuple):
    """The enemies who could attack a fighter in their next activation, if nobody else moves."""

    shooters: list[int]
    chargers: list[int]


def move_reach(battle: BattleState, fighter: int) -> Reach:
    """9.6: its `moves()` are where he can go, and `path(hex)` is how."""
    one = battle.fighters[fighter]
    return reach_among(battle, one, one.move, battle.occupied[1 - one.side])


def charge_reach(battle: BattleState, fighter: int) -> Reach:
    one = battle.fighters[fighter]
    return reach_among(battle, one, one.charge, battle.occupied[1 - one.side])


def charge_ends(battle: BattleState, fighter: int, target: int) -> list[Hex]:
    """9.7: where his charge at the target can end, the shortest first."""
    start = battle.fighters[fighter].place
    ends = charge_reach(battle, fighter).charges(battle.fighters[target].place)
    # The last key keeps a tie the same for both sides: each takes the hex on its own right.
    way = 1 if battle.fighters[fighter].side else -1
    return sorted(ends, key=lambda end: (ends[end], distance(start, end), way * -end.column))


def sighting(battle: BattleState, origin: Hex, target: int) -> Sighting | None:
    """9.4, 9.5: the target as he is seen from this hex, or None if he is not."""
    place = battle.fighters[target].place
    level = cover(battle.ground, origin, place)
    return None if level is None else Sighting(distance(origin, place), level)


def nearest_in_sight(battle: BattleState, fighter: int, origin: Hex | None = None) -> list[int]:
    """9.8: the nearest enemies in sight who are not in melee, from his hex or from another.

    Where a shot need not go at the nearest, all of them count as such.
    """
    shooter = battle.fighters[fighter]
    targets = _free_fighters(battle, 1 - shooter.side)
    origin = origin or shooter.place
    if not battle.options.nearest_target:
        return [one for place, one in targets.items() if sees(battle.ground, origin, place)]
    nearest = _nearest_in_sight(battle.ground, origin, tuple(targets))
    return [targets[place] for place in nearest]


def has_a_template(weapon: Item) -> bool:
    return weapon.properties.has(BLAST_TEMPLATE) or weapon.properties.has(TEARDROP_TEMPLATE)


def template_on(
    battle: BattleState, fighter: int, weapon: int, target: int, origin: Hex | None = None
) -> Template | None:
    """What the weapon's template would cover if it landed as aimed; None if it has none."""
    shooter = battle.fighters[fighter]
    item = shooter.item(weapon)
    if not has_a_template(item):
        return None
    fighters = battle.fighters.put(shooter._replace(hex=origin or shooter.place))
    blow = Blow(shooter.body.who, item)
    return template_at(battle.ground, fighters, blow, fighters[target].place)


def threats(
    battle: BattleState, fighter: int, hex_: Hex | None = None, by: int | None = None
) -> Threats:
    """Who could shoot him, with a move first if need be, or charge him, were he on this hex.

    With `by`, only that enemy is considered.
    """
    one = battle.fighters[fighter]
    place = hex_ or one.place
    if place != one.place:
        battle = battle.put(one._replace(hex=place)).without_pairs_of(fighter)
    rivals = tuple(_free_fighters(battle, one.side))
    found = Threats([], [])
    for enemy in (battle.fighters[i] for i in _free_fighters(battle, 1 - one.side).values()):
        if enemy.is_down or by not in (None, enemy.id):
            continue
        if _could_shoot(battle, enemy, place, rivals):
            found.shooters.append(enemy.id)
        near = distance(enemy.place, place) <= enemy.charge + 1
        if near and charge_reach(battle, enemy.id).charges(place):
            found.chargers.append(enemy.id)
    return found


def danger_zones(battle: BattleState, fighter: int) -> tuple[int, int]:
    """Where he could shoot and where he could charge in his next activation, as sets of the grid.

    Whether a fighter there would be his nearest target depends on the others: `threats` knows.
    """
    one, ground, shots = battle.fighters[fighter], battle.ground, 0
    if one.is_down or fighter not in _free_fighters(battle, one.side).values():
        return 0, 0
    for item, may_move in _ready_weapons(battle, one):
        origins = ground.grid.pack(_firing_places(battle, one, may_move))
        shots |= in_sight(ground, origins, one.sheet.range_of(item))
    seen = in_sight(ground, ground.grid.bit[one.place], one.charge + 1)
    vacant = ground.cover_sets.see_through & ~ground.grid.bit[one.place]
    return shots & vacant, charge_reach(battle, fighter).threatened & seen & vacant


def _ready_weapons(battle: BattleState, one: Fighter) -> Iterator[tuple[Item, bool]]:
    """Those that he could fire in his next activation, each with whether he may move first."""
    # He may sling his shield first (2.2), and a new turn gives back the shots that he has used.
    body = one.body._replace(off=None) if one.body.shield else one.body
    one = one._replace(body=body, used=frozenset() if one.side == battle.first else one.used)
    for weapon, item in enumerate(one.sheet.items):
        if item.is_ranged and not why_not_fire(one, weapon, moved=False):
            yield item, not why_not_fire(one, weapon, moved=True)


def _firing_places(battle: BattleState, one: Fighter, may_move: bool) -> list[Hex]:
    return [one.place, *(move_reach(battle, one.id).moves() if may_move else ())]


def _could_shoot(battle: BattleState, enemy: Fighter, place: Hex, rivals: tuple[Hex, ...]) -> bool:
    for item, may_move in _ready_weapons(battle, enemy):
        range_ = enemy.sheet.range_of(item)
        if distance(enemy.place, place) > range_ + enemy.move:
            continue
        for origin in _firing_places(battle, enemy, may_move):
            away = distance(origin, place)
            if away > range_ or cover(battle.ground, origin, place) is None:
                continue
            if item.properties.has(SNIPER) or (
                place in rivals and not battle.options.nearest_target
            ):
                return True
            nearer = (rival for rival in rivals if distance(origin, rival) < away)
            if place in rivals and all(cover(battle.ground, origin, r) is None for r in nearer):
                return True
    return False


def _free_fighters(battle: BattleState, side: int) -> dict[Hex, int]:
    engaged = {fighter for pair in battle.pairs for fighter in pair.fighters}
    return {
        one.place: id_
        for id_, one in enumerate(battle.fighters)
        if one.body.wounds and one.body.who.side == side and id_ not in engaged
    }


@lru_cache(maxsize=256)
def _nearest_in_sight(battlefield: Battlefield, origin: Hex, places: tuple[Hex, ...]) -> list[Hex]:
    nearest: list[Hex] = []
    least = 0
    for away, place in sorted((distance(origin, place), place) for place in places):
        if nearest and away > least:
            break
        if cover(battlefield, origin, place) is not None:
            nearest.append(place)
            least = away
    return nearest


def reach_among(battle: BattleState, fighter: Fighter, steps: int, enemies: int) -> Reach:
    """If his enemies stood on this set of the grid."""
    friends = battle.occupied[fighter.side]
    return _reach(battle.ground, fighter.place, steps, friends, enemies, fighter.is_heavy)


_reach = lru_cache(maxsize=256)(Reach)
