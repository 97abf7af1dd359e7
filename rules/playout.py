"""Random players, who finish whole battles to show that the engine has no crash or dead end."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from rules import battle as engine
from rules.battle import Answer, BattleState, Form, Phase, Question, RandomSource, actions
from rules.battle.actions import Action, FighterAction
from rules.battle.characteristics import testable
from rules.battle.searching import legal_orders
from rules.battle.whereabouts import move_reach
from rules.battlefield import distance, neighbours
from rules.dice import pick
from rules.kit import (
    ProblemKind,
    Sheet,
    holding,
    kit_problems,
    legal_hands,
    newly_hired,
    warband_problems,
)
from rules.kit.hiring import factions_on_offer, needed_profiles, open_profiles
from rules.tables import Faction, Profile, Tables


def random_sheet(tables: Tables, source: RandomSource, profile: Profile | None = None) -> Sheet:
    """A fighter with legal kit, drawn from every item and skill."""
    profile = profile or pick(tables.profiles, source)
    sheet, items = (
        Sheet(profile, items=profile.starting_kit),
        [*filter(profile.may_buy, tables.items)],
    )
    for _ in range(source.randrange(8) if items else 0):
        more = replace(sheet, items=(*sheet.items, pick(items, source)))
        sheet = sheet if kit_problems(more, tables.limits) else more
    for skill in filter(profile.may_learn, tables.skills):
        if skill not in sheet.all_skills and _chance(1, 4, source):
            sheet = replace(sheet, skills=(*sheet.skills, skill))
    return holding(sheet, pick(legal_hands(sheet), source))


def random_faction(tables: Tables, source: RandomSource) -> Faction | None:
    factions = factions_on_offer(tables)
    return pick(factions, source) if factions else None


def random_warband(
    tables: Tables, source: RandomSource, size: int | None = None, faction: Faction | None = None
) -> list[Sheet]:
    """A legal warband, as far as the ruleset allows one; small unless a size is given."""
    limits, faction = tables.limits, faction or random_faction(tables, source)
    size = size or min(limits.max_fighters, limits.min_fighters + source.randrange(3))
    hired: list[Profile] = []
    while needed := needed_profiles(hired, tables, faction):
        hired.append(pick(needed, source) if len(needed) > 1 else needed[0])
    while len(hired) < size:
        hired.append(pick(open_profiles(hired, tables, faction) or tables.profiles, source))
    sheets = [random_sheet(tables, source, profile) for profile in hired]
    for index, profile in enumerate(hired):
        if any(
            problem.kind is ProblemKind.OVER_BUDGET or index in problem.culprits
            for problem in warband_problems(sheets, tables, faction=faction)
            if problem.kind in (ProblemKind.OVER_BUDGET, ProblemKind.TOO_MANY_IN_WARBAND)
        ):
            sheets[index] = newly_hired(profile)
    return sheets


def random_action(battle: BattleState, source: RandomSource) -> Action:
    """A legal action, from a player who is erratic but does get on with the battle."""
    if battle.phase is Phase.SETUP:
        return actions.Begin()
    if battle.phase is Phase.DEPLOYMENT:
        moved, zone = pick(battle.side(battle.active), source), battle.ground.zone(battle.active)
        place = actions.Place(moved.id, pick(zone, source))
        return actions.Deploy() if _chance(1, 3, source) else place
    if _chance(1, 50, source):
        correction = _random_correction(battle, source)
        if not engine.why_not(battle, correction):
            return correction
    ready = [one.id for one in battle.side(battle.active) if not one.acted or one.may_fire]
    ready = [one for one in ready if not battle.opponents(one) or _chance(1, 10, source)]
    while ready and battle.phase is Phase.ACTIONS:
        fighter = ready.pop(source.randrange(len(ready)))
        body = battle.fighters[fighter].body
        if body.sheet.characteristics and not body.is_out and _chance(1, 20, source):
            characteristic = pick(list(testable(body)), source)
            return actions.TakeTest(fighter, characteristic, source.randrange(5) - 2)
        deeds = [deed for deed, refusal in engine.deed_offers(battle, fighter) if not refusal]
        if deeds and _chance(1, 2 if battle.battlefield else 8, source):
            return pick(deeds, source)
        kinds = [kind for kind, refusal in engine.action_offers(battle, fighter) if not refusal]
        if kinds:
            shoots = actions.Shoot in kinds and _chance(2, 3, source)
            kind = actions.Shoot if shoots else pick(kinds, source)
            if (
                battle.battlefield
                and actions.Move in kinds
                and not shoots
                and _chance(2, 3, source)
            ):
                kind = actions.Charge if actions.Charge in kinds else actions.Move
            return _random_details(battle, fighter, kind, source)
    if not battle.unfought:
        return actions.EndActivation()
    one, other = pick(battle.unfought, source).fighters
    if _chance(1, 30, source):
        return actions.RecordRound(one, other, (_random_change(battle, other, source),))
    return actions.Fight(one, other)


def random_answer(question: Question, source: RandomSource) -> Answer:
    if rolled := engine.roll_dice(question, source):
        return rolled
    if question.form is Form.FIGHTERS:
        return question.answer([one for one in question.options if _chance(1, 4, source)])
    return question.answer(pick(question.options, source))


def play_out(battle: BattleState, source: RandomSource) -> Iterator[tuple[Action, engine.Progress]]:
    """Each action of a random battle, to its end. Give it a turn limit if it could stall."""
    while battle.phase is not Phase.OVER:
        action = random_action(battle, source)
        progress = engine.perform(battle, action, answerer=lambda q: random_answer(q, source))
        battle = progress.battle
        yield action, progress


def _random_details(
    battle: BattleState, fighter: int, kind: type[FighterAction], source: RandomSource
) -> Action:
    if battle.battlefield and kind in (actions.Move, actions.Leave):
        return _random_move(battle, fighter, kind, source)
    orders = legal_orders(battle, fighter, kind)
    if kind is actions.Shoot:  # Those from where he stands come first. `_random_move` has the rest.
        orders = takewhile(lambda shot: not getattr(shot, "to", None), orders)
    order = pick(list(orders), source)
    if isinstance(order, actions.Shoot) and _chance(1, 20, source):
        changes = (_random_change(battle, order.target, source),)
        return actions.RecordShot(fighter, order.weapon, order.target, changes=changes)
    return order


def _random_move(
    battle: BattleState, fighter: int, kind: type[FighterAction], source: RandomSource
) -> Action:
    """Mostly toward the enemy, and often with a shot from there."""
    ends, enemies = list(move_reach(battle, fighter).moves()), battle.places[1 - battle.active]
    tried = [pick(ends, source) for _ in range(pick((1, 12, 12), source))]
    to = min(tried, key=lambda end: min(distance(end, enemy) for enemy in enemies))
    if kind is actions.Leave:
        return actions.Leave(fighter, to)
    weapons = [one for one, refusal in engine.weapon_offers(battle, fighter, to=to) if not refusal]
    if not weapons or _chance(1, 3, source):
        return actions.Move(fighter, to)
    weapon = pick(weapons, source)
    target = pick(engine.legal_targets(battle, fighter, weapon, to), source)
    return actions.Shoot(fighter, weapon, target, to=to)


def _random_correction(battle: BattleState, source: RandomSource) -> Action:
    one, other = (
        pick([fighter.id for fighter in battle.side(side) if not fighter.is_out], source)
        for side in engine.SIDES
    )
    if battle.battlefield and _chance(1, 2, source):
        beside = pick(neighbours(battle.fighters[other].place), source)
        return actions.Correct(changes=(actions.Change(one, hex=beside),))
    if _chance(1, 2, source):
        return actions.Correct(
            changes=(_random_change(battle, pick((one, other), source), source),)
        )
    if battle.pair(one, other):
        return actions.Correct(disengage=((one, other),))
    return actions.Correct(engage=((one, other),))


def _random_change(battle: BattleState, fighter: int, source: RandomSource) -> actions.Change:
    sheet = battle.fighters[fighter].sheet
    gear = [
        (index, pick(engine.gear_states(item), source))
        for index, item in enumerate(sheet.items)
        if _chance(1, 5, source)
    ]
    return actions.Change(
        fighter,
        wounds=source.randrange(sheet.stats.wounds + 1),
        down=pick((None, True, False), source),
        stunned=pick((None, True, False), source),
        burning=pick((None, None, 0, 2), source),
        gear=tuple(gear),
    )


def _chance(times: int, out_of: int, source: RandomSource) -> bool:
    return source.randrange(out_of) < times
