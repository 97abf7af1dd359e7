"""Whether a fighter can fire a weapon (2.2, 4.1, 4.3) or make a lunge (5.2)."""

from rules import refusals
from rules.fighter import Fighter, Gear
from rules.properties.ranged import MOVE_OR_FIRE, THROWN
from rules.refusals import Refusal
from rules.tables import Table


def why_not_fire(
    shooter: Fighter, index: int, *, moved: bool, distance: float = 0
) -> Refusal | None:
    weapon, state = shooter.item(index), shooter.gear[index]
    one_handed = weapon.is_pistol or weapon.properties.has(THROWN) or weapon.table is Table.THROWN
    if not weapon.is_ranged:
        return refusals.NOT_RANGED.format(weapon.name)
    if state is not Gear.READY:
        return refusals.NOT_READY.format(weapon.name, state.label)
    if index in shooter.used:
        return refusals.USED_THIS_TURN.format(weapon.name)
    if shooter.body.shield and not one_handed:
        return refusals.BEHIND_A_SHIELD.format(weapon.name)
    if moved and weapon.properties.has(MOVE_OR_FIRE):
        return refusals.MOVED.format(weapon.name)
    if distance > (reach := shooter.sheet.range_of(weapon)):
        return refusals.OUT_OF_RANGE.format(weapon.name, reach)
    return None


def answering_weapons(target: Fighter, distance: float) -> list[int]:
    """4.11: the weapons with which a target who is not in melee could fire first."""
    if not target.body.is_standing:
        return []
    able = [
        index
        for index, item in enumerate(target.sheet.items)
        if item.is_ranged and not why_not_fire(target, index, moved=target.moved, distance=distance)
    ]
    return distinct(target, able)


def distinct(fighter: Fighter, indexes: list[int]) -> list[int]:
    """Leave out the items that are the same as an earlier one in every way that matters."""
    firsts: dict[object, int] = {}
    for index in indexes:
        held = index in fighter.body.held
        key = fighter.item(index), fighter.gear[index], index in fighter.used, held
        firsts.setdefault(key, index)
    return list(firsts.values())


def spare_dagger(fighter: Fighter) -> int | Refusal:
    """5.2: the dagger that he could draw in a lunge, or why there is none."""
    if fighter.is_down:
        return refusals.DOWN
    for index in fighter.body.held:
        if fighter.item(index).is_dagger:
            return refusals.DAGGER_IN_HAND
    for index, item in enumerate(fighter.sheet.items):
        if item.is_dagger and not fighter.gear[index].is_gone:
            return index
    return refusals.NO_DAGGER
