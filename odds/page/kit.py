"""A fighter's kit on the odds page: what he has unnamed, and which of it the odds count."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import replace

from odds.reference import own_gun, with_item
from rules.bonuses import IN_MELEE, IN_SHOOTING, NO_OCCASION, Bonus, Occasion
from rules.damage import Damage
from rules.effects import Boost, Named, When
from rules.fighter import Who, deploy
from rules.kit import newly_hired
from rules.odds import Contender, Kind, OddsScenario
from rules.procedures.readiness import why_not_fire
from rules.properties.ranged import BLAST_TEMPLATE
from rules.sheet import Sheet, without
from rules.tables import Item, Profile

EMPTY_HAND = "unarmed"  # No item may have this slug.

_OF_A_HIT = {Boost.DAMAGE, Boost.ARMOUR_PIERCING}
_OF_A_SHOT = {Boost.TO_HIT, Boost.SHOOTING, Boost.RELIABILITY, *_OF_A_HIT}
_OF_A_ROUND = {Boost.COMBAT_RESULT, Boost.MELEE, Boost.ATTACKS, *_OF_A_HIT}
_OF_BEING_HIT = {
    *(Boost.SAVE, Boost.MOBILITY, Boost.TOUGHNESS, Boost.WOUNDS),
    *(Boost.MOBILITY_TEST, Boost.TOUGHNESS_TEST, Boost.ANY_TEST),
}
_IN_A_CHARGE: Occasion = IN_MELEE | {When.CHARGING, When.FIRST_ROUND}


def unnamed_kit(
    profile: Profile, named: Mapping[str, Item], *, is_shot: bool, fills_hands: bool
) -> dict[str, Item]:
    """2.9: for each slot that is left empty, what he has there from his starting kit.

    He takes it in hand only if he would otherwise have no melee weapon.
    """
    hands = named.get("main"), named.get("off")
    sheet = Sheet(profile, items=tuple(filter(None, hands)), main=hands[0], off=hands[1])
    gun = named.get("ranged") or own_gun([*sheet.items, *profile.starting_kit])
    if fills_hands and not sheet.hands.melee_weapons:
        for item in without(newly_hired(profile).hands.held, sheet.items):
            armed = with_item(sheet, item)
            if armed and not (is_shot and gun and _cannot_fire(armed, gun)):
                sheet = armed
    armour = next((item for item in profile.starting_kit if item.is_armour), None)
    kit = {"main": sheet.main, "off": sheet.off, "ranged": is_shot and gun, "armour": armour}
    return {slot: item for slot, item in kit.items() if item and slot not in named}


def _cannot_fire(sheet: Sheet, gun: Item) -> bool:
    shooter = deploy(Who(0, 0), replace(sheet, items=(gun, *sheet.items)))
    return why_not_fire(shooter, 0, moved=False) is not None


def with_gear_used(contender: Contender) -> Contender:
    """3.6: after he has used each piece whose effects last to the end of the battle."""
    used = tuple(item for item in contender.sheet.items if item.use_effects)
    gone = tuple(item for item in used if item.is_used_up)
    return replace(contender, sheet=replace(contender.sheet, applied=used, exhausted=gone))


def idle_kit(scenario: OddsScenario) -> list[Item]:
    """What the attacker has that the odds do not count, such as a rifle in a duel or a medkit."""
    return [item for item in scenario.a.sheet.items if not _counts(item, scenario)]


def _counts(item: Item, scenario: OddsScenario) -> bool:
    sheet, is_shot = scenario.a.sheet, scenario.kind is Kind.SHOT
    if item.is_gear:
        carried = () if item in sheet.exhausted else item.effects
        bonuses = [Bonus(item.name, effect, item.ammunition_for) for effect in carried]
        bonuses += [Bonus(item.name, one) for one in item.use_effects if item in sheet.applied]
        return any(
            bonus.effect.what in boosts and bonus.holds(occasion, weapons)
            for boosts, occasion, weapons in _moments(scenario)
            for bonus in bonuses
        )
    if item.is_armour or item.is_shield:
        return scenario.preempt or not is_shot
    return item == scenario.a.ranged if is_shot else item.is_melee or item in sheet.hands


def _moments(scenario: OddsScenario) -> Iterator[tuple[Set[Boost | Named], Occasion, list[Item]]]:
    """Where the attacker's effects come in: what they add to, when, and with which weapons."""
    a, b = scenario.a, scenario.b
    if scenario.kind is Kind.SHOT:
        guns, is_fired_at = [a.ranged] if a.ranged else [], scenario.preempt
    else:
        guns = [item for item in a.sheet.hands.held if item.is_pistol]
        is_fired_at = any(item.is_pistol for item in b.sheet.hands.held)
        weapons = [item for item in a.sheet.items if item.is_melee]
        yield _OF_A_ROUND | _OF_BEING_HIT, _IN_A_CHARGE, weapons
    for gun in guns:
        yield _OF_A_SHOT, IN_SHOOTING, [gun]
        if gun.properties.has(BLAST_TEMPLATE):
            yield {Boost.ANY_TEST}, IN_SHOOTING, [gun]
        if gun.range == "thrown":
            yield {a.sheet.options.thrown_by}, IN_SHOOTING, [gun]
    for weapon in filter(lambda item: not item.is_gear and _counts(item, scenario), a.sheet.items):
        damages = weapon.damage, weapon.critical_damage
        yield {one.adds for one in damages if isinstance(one, Damage)}, NO_OCCASION, []
    if is_fired_at:
        yield {Boost.DODGE, *_OF_BEING_HIT}, IN_SHOOTING, []
