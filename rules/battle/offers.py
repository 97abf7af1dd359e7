"""What a page can offer a fighter, with the reason beside each choice that is forbidden."""

from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from rules import refusals
from rules.battle import actions, whereabouts
from rules.battle.acting import declare_shot
from rules.battle.actions import FighterAction
from rules.battle.deeds import deeds_of
from rules.battle.legality import fighter_objections, first, why_not
from rules.battlefield import Hex
from rules.fighter import Body, Fighter, Gear, Who
from rules.kit import hand_problems
from rules.procedures.readiness import answering_weapons, distinct, why_not_fire
from rules.procedures.shooting import range_modifier
from rules.procedures.surroundings import are_side_by_side
from rules.properties.ranged import SNIPER
from rules.refusals import Refusal, unless
from rules.state import BattleState, Phase

T = TypeVar("T")

_KINDS: tuple[type[FighterAction], ...] = (
    actions.Move,
    actions.Shoot,
    actions.Charge,
    actions.Reload,
    actions.Stand,
    actions.PutOut,
    actions.Leave,
    actions.ChangeHands,
)


class Offer(NamedTuple, Generic[T]):
    value: T
    refusal: Refusal | None = None


class Band(NamedTuple):
    """Distances, more than `over` and at most `up_to`, that are all the same to the rules."""

    over: float
    up_to: float
    modifier: int
    can_preempt: bool


def action_offers(battle: BattleState, fighter: int) -> list[Offer[type[FighterAction]]]:
    """Each kind of action; one is allowed if it has at least one legal weapon and target.

    `Use` is listed only for one who has gear to use.
    """
    one = battle.fighters[fighter]
    return [
        Offer(kind, first(fighter_objections(battle, one, kind)) or _no_means(battle, one, kind))
        for kind in (*_KINDS, *([actions.Use] if _left_to_use(one) else []))
    ]


def _no_means(battle: BattleState, fighter: Fighter, kind: type[FighterAction]) -> Refusal | None:
    if kind is actions.Shoot:
        weapons = weapon_offers(battle, fighter.id)
        if all(offer.refusal for offer in weapons):
            return weapons[0].refusal if weapons else refusals.NO_RANGED_WEAPON
    if battle.battlefield and kind in (actions.Move, actions.Leave):
        return unless(
            bool(whereabouts.move_reach(battle, fighter.id).moves()), refusals.NOWHERE_TO_GO
        )
    if battle.battlefield and kind is actions.Charge:
        charges = charge_offers(battle, fighter.id)
        return unless(not all(offer.refusal for offer in charges), refusals.NOBODY_TO_CHARGE)
    if kind is actions.Use:
        uses = use_offers(battle, fighter.id)
        return uses[0].refusal if all(offer.refusal for offer in uses) else None
    if kind is actions.Reload and not reload_offers(battle, fighter.id):
        return refusals.NOTHING_TO_RELOAD
    if kind is actions.ChangeHands and len(hand_offers(battle, fighter.id)) < 2:
        return refusals.NO_OTHER_HANDS
    return None


def weapon_offers(
    battle: BattleState, fighter: int, moved: bool = False, to: Hex | None = None
) -> list[Offer[int]]:
    """His ranged weapons. Of several alike, such as three javelins, only one is listed."""
    shooter = battle.fighters[fighter]
    ranged = [index for index, item in enumerate(shooter.sheet.items) if item.is_ranged]
    offers = []
    for weapon in distinct(shooter, ranged):
        refusal = first(fighter_objections(battle, shooter, actions.Shoot))
        refusal = refusal or why_not_fire(
            shooter, weapon, moved=moved or bool(to) or shooter.may_fire
        )
        if not refusal and not legal_targets(battle, fighter, weapon, to):
            refusal = refusals.NOBODY_TO_SHOOT if battle.battlefield else refusals.NO_TARGET
        offers.append(Offer(weapon, refusal))
    return offers


def target_offers(
    battle: BattleState, fighter: int, weapon: int, to: Hex | None = None
) -> list[Offer[int]]:
    """On a battlefield, `to` is a hex that he moves to first."""
    return [
        Offer(enemy, why_not(battle, actions.Shoot(fighter, weapon, enemy, to=to)))
        for enemy in _enemies(battle, fighter)
    ]


def legal_targets(
    battle: BattleState, fighter: int, weapon: int, to: Hex | None = None
) -> list[int]:
    """The allowed ones among `target_offers`, without working out why each other one is not."""
    if battle.battlefield and not battle.fighters[fighter].item(weapon).properties.has(SNIPER):
        enemies = whereabouts.nearest_in_sight(battle, fighter, to)
    else:
        enemies = _enemies(battle, fighter)
    return [
        one for one in enemies if not why_not(battle, actions.Shoot(fighter, weapon, one, to=to))
    ]


def charge_offers(battle: BattleState, fighter: int) -> list[Offer[int]]:
    return [
        Offer(enemy, why_not(battle, actions.Charge(fighter, enemy)))
        for enemy in _enemies(battle, fighter)
    ]


def reload_offers(battle: BattleState, fighter: int) -> list[Offer[int]]:
    """His weapons that need reloading."""
    one = battle.fighters[fighter]
    unloaded = [i for i, state in enumerate(one.gear) if state in (Gear.UNLOADED, Gear.FOULED)]
    return [Offer(i, why_not(battle, actions.Reload(fighter, i))) for i in distinct(one, unloaded)]


def use_offers(battle: BattleState, fighter: int) -> list[Offer[actions.Use]]:
    """Each kind of gear that he has left to use, on himself and on each friend beside him."""
    user = battle.fighters[fighter]
    if not (left := _left_to_use(user)):
        return []
    friends = [
        one.id
        for one in battle.side(user.side)
        if one is not user and not one.is_out and are_side_by_side(battle.fighters, fighter, one.id)
    ]
    uses = [
        actions.Use(fighter, index, on)
        for index in distinct(user, left)
        for on in (fighter, *(friends if user.item(index).can_be_used else ()))
    ]
    return [Offer(use, why_not(battle, use)) for use in uses]


def deed_offers(
    battle: BattleState, fighter: int, to: Hex | None = None
) -> list[Offer[actions.Do]]:
    """All that his side's objectives let a fighter do, from his hex or after a move `to`."""
    deeds = deeds_of(battle, battle.fighters[fighter].side)
    orders = [actions.Do(fighter, deed.key, to) for deed in deeds]
    return [Offer(order, why_not(battle, order)) for order in orders]


def _left_to_use(fighter: Fighter) -> list[int]:
    return [
        index
        for index, item in enumerate(fighter.body.sheet.items)
        if item.has_a_use and fighter.gear[index] is Gear.READY
    ]


def hand_offers(battle: BattleState, fighter: int) -> list[tuple[int | None, int | None]]:
    """The different (main, off) that he could hold, beginning with what he holds now."""
    one = battle.fighters[fighter]
    return list(
        _grips(Fighter(Body(Who(0, 0), one.sheet, 1, one.main, one.off), one.gear, one.used))
    )


@lru_cache(maxsize=1024)
def _grips(one: Fighter) -> list[tuple[int | None, int | None]]:
    items = one.sheet.items
    holdable = [i for i, item in enumerate(items) if item.can_be_held and not one.gear[i].is_gone]
    choices = [*holdable, None]
    found: dict[object, tuple[int | None, int | None]] = {}
    for main, off in [(one.main, one.off), *((a, b) for a in choices for b in choices)]:
        hands = one.body._replace(main=main, off=off).hands
        lone_off_weapon = hands.off and not hands.main and not hands.shield
        twice = main is not None and main == off
        if found and (lone_off_weapon or twice or hand_problems(hands, items)):
            continue
        states = tuple(None if i is None else (one.gear[i], i in one.used) for i in (main, off))
        found.setdefault((hands, states), (main, off))
    return list(found.values())


def yet_to_act(battle: BattleState) -> list[int]:
    """The active side's fighters who are free to act and have not. Those in melee will fight."""
    if battle.phase is not Phase.ACTIONS:
        return []
    return [
        fighter.id
        for fighter in battle.side(battle.active)
        if not (fighter.is_out or fighter.acted or battle.opponents(fighter.id))
    ]


def answers_to(battle: BattleState, shot: actions.Shoot) -> list[int]:
    """4.11: the weapons with which the target of a legal shot could fire first."""
    if battle.opponents(shot.target):
        return []
    return answering_weapons(battle.fighters[shot.target], declare_shot(battle, shot)[1].distance)


def distance_bands(battle: BattleState, fighter: int, weapon: int, target: int) -> list[Band]:
    """The weapon's range, cut wherever a modifier changes for the shot or for an answer to it."""
    shooter, enemy = battle.fighters[fighter], battle.fighters[target]
    item = shooter.item(weapon)

    def answers(distance: float) -> dict[int, int]:
        able = [] if battle.opponents(target) else answering_weapons(enemy, distance)
        return {index: range_modifier(enemy.sheet, enemy.item(index), distance) for index in able}

    reach = shooter.sheet.range_of(item)
    ranges = [reach, *(enemy.sheet.range_of(enemy.item(index)) for index in answers(0))]
    halves = [steps / 2 if steps % 2 else steps // 2 for steps in ranges]
    bands: list[Band] = []
    for cut in sorted({cut for cut in (*ranges, *halves) if cut <= reach}):
        modifier = range_modifier(shooter.sheet, item, cut)
        if bands and (bands[-1].modifier, answers(bands[-1].up_to)) == (modifier, answers(cut)):
            bands[-1] = bands[-1]._replace(up_to=cut)
        else:
            bands.append(Band(bands[-1].up_to if bands else 0, cut, modifier, bool(answers(cut))))
    return bands


def _enemies(battle: BattleState, fighter: int) -> list[int]:
    return [one.id for one in battle.side(1 - battle.fighters[fighter].side) if not one.is_out]
