"""Gear in a battle: using it (3.6), and the ammunition that an attack opens (2.6)."""

from dataclasses import replace

from rules import refusals
from rules.events import Benefited, ConditionChanged, GearChanged, GearUsed, Healed
from rules.fighter import Body, Fighter, Gear, Posture
from rules.outcomes import Condition
from rules.procedures.play import Play
from rules.procedures.surroundings import are_side_by_side
from rules.purposes import Purpose
from rules.refusals import Objections, unless
from rules.state import BattleState
from rules.tables import Ailment, Item


def use_objections(battle: BattleState, user: Fighter, index: int, on: Fighter) -> Objections:
    gear, state = user.item(index), user.gear[index]
    if not gear.has_a_use:
        yield refusals.HAS_NO_USE.format(gear.name)
    if state is not Gear.READY:
        yield refusals.NOT_READY.format(gear.name, state.label)
    yield unless(on.side == user.side, refusals.NOT_A_FRIEND)
    yield unless(not on.is_out, refusals.OUT)
    if on.id != user.id:
        yield unless(are_side_by_side(battle.fighters, user.id, on.id), refusals.NOT_BESIDE_HIM)
    if gear.can_be_used and not gear.special_rules and not _would_help(gear, on.body):
        yield refusals.NO_NEED.format(gear.name)


def use(play: Play, battle: BattleState, user: Fighter, index: int, on: int) -> BattleState:
    gear = user.item(index)
    play.report(GearUsed, user.id, gear.slug, on)
    user = user.with_gear(index, Gear.SPENT) if gear.is_used_up else user
    fighters = battle.fighters.put(user._replace(acted=True))
    body = _cured(play, _healed(play, fighters[on].body, gear, user), gear)
    if gear.use_effects and gear not in body.sheet.applied:
        play.report(Benefited, on, gear.slug)
        body = body._replace(sheet=replace(body.sheet, applied=(*body.sheet.applied, gear)))
    return battle.changed(fighters=fighters.put_body(body))


def open_ammunition(play: Play, battle: BattleState) -> BattleState:
    """2.6: his first attack with a weapon opens one piece, which lasts him the battle."""
    for fighter in battle.fighters:
        if fighter.body.sheet.ammunition:
            attacked_with = {fighter.item(index).slug for index in fighter.used}
            if battle.fought_by(fighter.id):
                attacked_with |= {weapon.slug for weapon in fighter.hands.melee_weapons}
            battle = battle.put(_with_ammunition_opened(play, fighter, attacked_with))
    return battle


def _with_ammunition_opened(play: Play, fighter: Fighter, weapons: set[str]) -> Fighter:
    for kind in fighter.sheet.ammunition:
        pieces = [index for index, item in enumerate(fighter.sheet.items) if item == kind]
        unopened = [index for index in pieces if fighter.gear[index] is Gear.READY]
        is_open = any(fighter.gear[index] is Gear.OPENED for index in pieces)
        is_needed = kind.is_used_up and any(one.slug in weapons for one in kind.ammunition_for)
        if is_needed and unopened and not is_open:
            play.report(GearChanged, fighter.id, kind.slug, Gear.OPENED, "2.6")
            fighter = fighter.with_gear(unopened[0], Gear.OPENED)
    return fighter


def _would_help(gear: Item, body: Body) -> bool:
    return bool(
        (gear.heals and body.wounds < body.sheet.stats.wounds)
        or set(gear.cures) & set(_ailments(body))
        or (gear.use_effects and gear not in body.sheet.applied)
    )


def _ailments(body: Body) -> list[Ailment]:
    has = {
        Ailment.STUNNED: body.stunned,
        Ailment.KNOCKED_DOWN: body.is_down,
        Ailment.BURNING: body.burning,
    }
    return [ailment for ailment in has if has[ailment]]


def _healed(play: Play, body: Body, gear: Item, user: Fighter) -> Body:
    lost = body.sheet.stats.wounds - body.wounds
    if not gear.heals or not lost:
        return body
    gained = min(lost, play.roll(Purpose.HEAL, user.body.who, gear.heals))
    play.report(Healed, body.who.id, gained, body.wounds + gained)
    return body.with_wounds(body.wounds + gained)


def _cured(play: Play, body: Body, gear: Item) -> Body:
    for ailment in (one for one in _ailments(body) if one in gear.cures):
        match ailment:
            case Ailment.STUNNED:
                condition, body = Condition.STUNNED, body._replace(stunned=False)
            case Ailment.KNOCKED_DOWN:
                condition, body = Condition.DOWN, body._replace(posture=Posture.STANDING)
            case Ailment.BURNING:
                condition, body = Condition.BURNING, body._replace(burning=0, lit_by=None)
        play.report(ConditionChanged, body.who.id, condition, 0, "3.6")
    return body
