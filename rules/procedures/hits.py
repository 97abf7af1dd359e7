"""Section 6: what one hit does to its target."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rules.bonuses import IN_MELEE, IN_SHOOTING, NO_OCCASION, Occasion
from rules.damage import Damage
from rules.dice import D3, Dice
from rules.effects import Boost
from rules.events import (
    ConditionChanged,
    DamageRolled,
    DeadlyShotEndured,
    GearChanged,
    Hit,
    Soaked,
    Unprotected,
    Wounded,
)
from rules.fighter import Body, Gear, Posture, Who
from rules.hands import protection_of
from rules.modifiers import Modifier, Modifiers, Source, modifiers, negated, total
from rules.naming import characteristic_name
from rules.options import ArmourRule
from rules.outcomes import Cause, Condition
from rules.procedures.play import Play, passes_test
from rules.procedures.ratings import current_toughness_test, toughness_test
from rules.properties import IGNORES_ARMOUR_VALUE, Properties, Property
from rules.properties.defence import HARDY, STURDY_HELMET, WALKING_FORTRESS
from rules.properties.hits import (
    ARMOUR_PIERCING,
    BURNING,
    CLEAVE,
    DEADLY_SHOT,
    DISARM,
    IGNORES_ARMOUR,
    KNOCK_BACK,
    KNOCK_DOWN,
    KNOCK_OUT,
    SMASH,
    STUN,
    WEAK_AGAINST_ARMOUR,
)
from rules.purposes import Purpose
from rules.sheet import Sheet
from rules.tables import Item


class Blow(NamedTuple):
    """A hit on its way."""

    by: Who
    weapon: Item
    critical: bool = False
    shooting: bool = False
    damage: Modifiers = ()  # what the striker's effects add (1.7)
    piercing: Modifiers = ()
    finds_him: Occasion = NO_OCCASION  # the target: charging, or in a first round
    adds: tuple[int, ...] = ()  # the striker's characteristics in its damage: normal, critical

    @property
    def occasion(self) -> Occasion:
        """For the target's own effects."""
        usual = IN_SHOOTING if self.shooting else IN_MELEE
        return usual | self.finds_him if self.finds_him else usual

    @property
    def effects(self) -> Properties:
        """6.1"""
        return self.weapon.critical_effects if self.critical else self.weapon.properties


class Threat(NamedTuple):
    """All that a hit's save and damage depend on."""

    target: Who
    by: Who
    parts: Modifiers | None  # of his Protection; None when the hit ignores it
    protection: int
    dice: Dice
    added: Modifiers  # to the dice


def blow_of(striker: Body, weapon: Item, occasion: Occasion, critical: bool = False) -> Blow:
    sheet, shooting = striker.sheet, occasion == IN_SHOOTING
    adds = added_by(sheet, weapon)
    if not sheet.bonuses:
        return Blow(striker.who, weapon, critical, shooting, (), (), NO_OCCASION, adds)
    damage = sheet.boost(Boost.DAMAGE, occasion, (weapon,))
    piercing = sheet.boost(Boost.ARMOUR_PIERCING, occasion, (weapon,))
    return Blow(striker.who, weapon, critical, shooting, damage, piercing, NO_OCCASION, adds)


def added_by(striker: Sheet, weapon: Item) -> tuple[int, ...]:
    if not weapon.adds_a_characteristic:
        return ()
    return striker.added_to(weapon.damage), striker.added_to(weapon.critical_damage)


def take_hit(play: Play, target: Body, blow: Blow) -> Body:
    if target.is_out:
        return target
    who, effects, shield = target.who, blow.effects, target.shield
    play.report(Hit, who.id, blow.by.id, blow.weapon.slug, blow.critical)

    if shield and effects.has(CLEAVE):  # 6.2
        play.report(GearChanged, who.id, shield.slug, Gear.BROKEN, "6.2")
        target = target._replace(off=None)

    damage = play.resolve(_strike, who, target.sheet, shield, blow)
    if damage is not None:
        target = wound(play, target, damage, Cause.HIT, blow.by)

    for must_pierce, effect in _effects_among(effects):
        if target.wounds and (damage is not None or not must_pierce):
            target = effect(play, target, blow)
    if target.is_out and effects.has(KNOCK_BACK):  # a body is thrown with no test
        target = target._replace(thrown=True)
    return target


def only_wounds(target: Body, blow: Blow) -> bool:
    """Whether `take_hit` comes to `pierce` and `wound` alone. The odds then add up the damage."""
    effects = blow.effects
    return not (effects and (_effects_among(effects) or (target.shield and effects.has(CLEAVE))))


def wound(play: Play, target: Body, damage: int, cause: Cause, by: Who | None) -> Body:
    """1.1"""
    left = max(0, target.wounds - damage)
    friendly = by is not None and by.side == target.who.side
    lost = target.wounds - left
    play.report(Wounded, target.who.id, by and by.id, cause, damage, lost, left, friendly)
    return target.with_wounds(left)


def burn(play: Play, target: Body) -> Body:
    """6.9: a turn of burning, with no save."""
    damage = play.roll(Purpose.BURN, target.who, D3)
    target = wound(play, target, damage, Cause.FIRE, target.lit_by)
    if target.is_out:
        return target
    turns = target.burning - 1
    play.report(ConditionChanged, target.who.id, Condition.BURNING, turns, "6.9")
    return target._replace(burning=turns, lit_by=target.lit_by if turns else None)


def _strike(play: Play, who: Who, sheet: Sheet, shield: Item | None, blow: Blow) -> int | None:
    return pierce(play, threat_of(play, who, sheet, shield, blow))


def threat_of(play: Play, who: Who, sheet: Sheet, shield: Item | None, blow: Blow) -> Threat:
    """6.1–6.3"""
    parts, added = _protection(sheet, shield, blow), blow.damage
    dice = _damage_dice(play, who, sheet, blow)
    if isinstance(dice, Damage):
        own = Modifier(Source(characteristic_name(dice.adds)), blow.adds[blow.critical])
        added = (own, *modifiers(weapon=dice.bonus), *added)
        dice = Dice(dice.count, dice.faces)
    return Threat(who, blow.by, parts, max(0, total(parts or ())), dice, added)


def pierce(play: Play, threat: Threat) -> int | None:
    """6.4: the damage that gets through, or None if the hit does not pierce."""
    who, parts = threat.target, threat.parts
    if parts is None or not threat.protection:
        play.report(Unprotected, who.id, parts or (), parts is None)
    elif play.options.armour is ArmourRule.SOAK:
        damage = _roll_damage(play, threat)
        left = max(0, damage - threat.protection)
        play.report(Soaked, who.id, damage, parts, left)
        return left or None
    elif passes_test(play, Purpose.SAVE, who, parts):
        return None
    return _roll_damage(play, threat)


def _roll_damage(play: Play, threat: Threat) -> int:
    rolled = play.roll(Purpose.DAMAGE, threat.by, threat.dice)
    if not threat.added:
        return rolled
    damage = max(0, rolled + total(threat.added))
    play.report(DamageRolled, threat.by.id, rolled, threat.added, damage)
    return damage


def _protection(target: Sheet, shield: Item | None, blow: Blow) -> Modifiers | None:
    """6.2 and 6.3: the parts of his Protection, or None when the hit ignores it."""
    effects = blow.effects
    piercing = effects.number(ARMOUR_PIERCING)
    if effects.has(CLEAVE):
        if shield:
            shield = None
        elif effects.value(CLEAVE) == IGNORES_ARMOUR_VALUE:
            return None
        else:
            piercing = max(piercing, effects.number(CLEAVE))
    if effects.has(IGNORES_ARMOUR):
        return None
    parts = modifiers(
        armour=protection_of(target.armour, shooting=blow.shooting),
        shield=protection_of(shield, shooting=blow.shooting),
        weak_weapon=int(effects.has(WEAK_AGAINST_ARMOUR)),
        piercing=-piercing,
    )
    if not (target.bonuses or blow.piercing):
        return parts
    return parts + target.boost(Boost.SAVE, blow.occasion) + negated(blow.piercing)


def _damage_dice(play: Play, who: Who, target: Sheet, blow: Blow) -> Dice:
    """6.1, and 6.5: against a hardy target a deadly shot does the damage that it names."""
    named = blow.effects.value(DEADLY_SHOT)
    if isinstance(named, Dice) and target.has_skill(HARDY):
        play.report(DeadlyShotEndured, who.id)
        return named
    return (blow.weapon.critical_damage if blow.critical else blow.weapon.damage) or Dice.fixed(0)


def _smash(play: Play, target: Body, blow: Blow) -> Body:
    """6.5: a Current Toughness test, or he is out whatever his wounds."""
    parts = current_toughness_test(target, blow.occasion)
    if passes_test(play, Purpose.SURVIVE, target.who, parts):
        return target
    return wound(play, target, target.wounds, Cause.DEADLY, blow.by)


def _deadly_shot(play: Play, target: Body, blow: Blow) -> Body:
    return target if target.sheet.has_skill(HARDY) else _smash(play, target, blow)


def _stun(play: Play, target: Body, blow: Blow) -> Body:
    """6.6: stuns do not add up, so a stunned fighter takes no test."""
    parts = toughness_test(target.sheet, blow.occasion)
    parts += modifiers(helmet=_worn(target, STURDY_HELMET))
    if target.stunned or passes_test(play, Purpose.STUN, target.who, parts):
        return target
    play.report(ConditionChanged, target.who.id, Condition.STUNNED, 1, "6.6")
    return target._replace(stunned=True)


def _knock_out(play: Play, target: Body, blow: Blow) -> Body:
    """6.7"""
    parts = toughness_test(target.sheet, blow.occasion) + modifiers(
        knock_out=-blow.effects.number(KNOCK_OUT), helmet=_worn(target, STURDY_HELMET)
    )
    if target.posture is Posture.DOWN or passes_test(play, Purpose.KNOCK_OUT, target.who, parts):
        return target
    return _fall(play, target, "6.7")


def _knock_down(play: Play, target: Body, blow: Blow) -> Body:
    """6.8: a hit that also knocks back makes only that test."""
    if blow.effects.has(KNOCK_BACK) or target.posture is Posture.DOWN:
        return target
    return target if _keeps_feet(play, target, blow) else _fall(play, target, "6.8")


def _knock_back(play: Play, target: Body, blow: Blow) -> Body:
    """6.8: his flight involves other fighters, so it is left to the shot."""
    if _keeps_feet(play, target, blow):
        return target
    return _fall(play, target, "6.8")._replace(thrown=True)


def _set_alight(play: Play, target: Body, blow: Blow) -> Body:
    """6.9: set alight again, he keeps the longer of the two times."""
    turns = max(target.burning, play.roll(Purpose.BURN_TURNS, blow.by, D3))
    play.report(ConditionChanged, target.who.id, Condition.BURNING, turns, "6.9")
    return target._replace(burning=turns, lit_by=blow.by)


def _disarm(play: Play, target: Body, blow: Blow) -> Body:
    """6.10: with two weapons, 1–3 is the main hand and 4–6 the off hand."""
    items = target.sheet.items
    weapons = [index for index in target.held if not items[index].is_shield]
    if not weapons:
        return target
    off_hand = len(weapons) == 2 and play.roll(Purpose.DISARM, blow.by) >= 4
    lost = weapons[off_hand]
    play.report(GearChanged, target.who.id, items[lost].slug, Gear.LOST, "6.10")
    return target.without(lost)


def _keeps_feet(play: Play, target: Body, blow: Blow) -> bool:
    parts = current_toughness_test(target, blow.occasion)
    parts += modifiers(fortress=_worn(target, WALKING_FORTRESS))
    return passes_test(play, Purpose.KNOCK_DOWN, target.who, parts)


def _fall(play: Play, target: Body, rule: str) -> Body:
    play.report(ConditionChanged, target.who.id, Condition.DOWN, 1, rule)
    return target._replace(posture=Posture.DOWN)


def _worn(target: Body, prop: Property) -> int:
    armour = target.sheet.armour
    return armour.properties.number(prop) if armour else 0


_Effect = Callable[[Play, Body, Blow], Body]


@lru_cache(maxsize=256)
def _effects_among(properties: Properties) -> list[tuple[bool, _Effect]]:
    return [(pierces, effect) for prop, pierces, effect in _EFFECTS if properties.has(prop)]


# What follows the damage, in order: the property, whether the hit must pierce, and the effect.
_EFFECTS: tuple[tuple[Property, bool, _Effect], ...] = (
    (SMASH, True, _smash),
    (DEADLY_SHOT, True, _deadly_shot),
    (STUN, False, _stun),
    (KNOCK_OUT, True, _knock_out),
    (KNOCK_DOWN, False, _knock_down),
    (KNOCK_BACK, False, _knock_back),
    (BURNING, False, _set_alight),
    (DISARM, False, _disarm),
)
