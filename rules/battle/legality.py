"""Whether an action is allowed, and if not, why. Nothing here rolls a die."""

import unicodedata

from rules import refusals
from rules.battle import actions, scoring
from rules.battle import battlefield_legality as on_battlefield
from rules.battle.actions import Action, Change, FighterAction
from rules.battle.characteristics import testable
from rules.battle.corrections import apply_changes
from rules.battle.deeds import deed_objections
from rules.battle.gear import use_objections
from rules.battle.opening import fewest_turns
from rules.battlefield import Hex
from rules.fighter import Fighter, Gear
from rules.kit import hand_problems
from rules.naming import STAT_NAMES
from rules.procedures.play import Bookkeeping
from rules.procedures.readiness import spare_dagger, why_not_fire
from rules.properties.ranged import SNIPER
from rules.refusals import Objections, Refusal, unless
from rules.state import SIDES, BattleState, Phase
from rules.tables import Item, MisfireTable
from rules.text import Text

MAX_POINTS = 9999
MAX_TURNS = 999
MAX_BURNING = 9
MAX_DISTANCE = 1000
MAX_TEST_MODIFIER = 10
NOTE_LENGTH = 500


def why_not(battle: BattleState, action: Action) -> Refusal | None:
    if action in battle.allowed:
        return None
    if not (refusal := first(_objections(battle, action))):
        battle.allowed.add(action)
    return refusal


def first(objections: Objections) -> Refusal | None:
    return next(filter(None, objections), None)


def acting_side(battle: BattleState, action: Action) -> int | None:
    """The side whose player takes this action, or None if either may."""
    if isinstance(action, actions.Concede):
        return action.side
    if isinstance(action, actions.TakeTest) and not _missing(battle, action.fighter):
        return battle.fighters[action.fighter].side
    of_a_side = actions.March | actions.EndActivation | actions.Place | actions.Deploy
    in_turn = isinstance(action, FighterAction | of_a_side)
    return battle.active if in_turn and battle.phase is not Phase.FREE else None


def gear_states(item: Item) -> list[Gear]:
    """The states that a referee can give an item."""
    if item.is_ranged:
        may_reach = {
            Gear.BROKEN: False,
            Gear.OPENED: False,
            Gear.EMPTY: item.misfire_table is MisfireTable.FLAMER,
            Gear.SPENT: item.is_single_use,
        }
        return [state for state in Gear if may_reach.get(state, True)]
    if item.is_gear:
        may_reach = {
            Gear.OPENED: bool(item.ammunition_for) and item.is_used_up,
            Gear.SPENT: item.is_used_up,
        }
        return [Gear.READY, *filter(may_reach.get, may_reach), Gear.LOST]
    if item.is_shield:
        return [Gear.READY, Gear.BROKEN, Gear.LOST]
    return [Gear.READY, Gear.LOST] if item.is_melee else [Gear.READY]


def _objections(battle: BattleState, action: Action) -> Objections:
    # Victory points are often counted only when the last turn is over.
    if battle.phase is Phase.OVER:
        is_a_count = isinstance(action, actions.SetPoints) and scoring.ended_on_points(battle)
        yield unless(is_a_count, refusals.OVER)
    match action:
        case FighterAction():
            yield _missing(battle, action.fighter)
            yield from fighter_objections(battle, battle.fighters[action.fighter], type(action))
            yield from _details(battle, battle.fighters[action.fighter], action)
        case actions.March(moves):
            yield unless(battle.battlefield is not None, refusals.NO_BATTLEFIELD)
            yield unless(bool(moves), refusals.NO_HEX)
            for move in moves:
                yield from _objections(battle, move)
                battle = battle.put(battle.fighters[move.fighter]._replace(acted=True, hex=move.to))
        case actions.Begin():
            yield unless(battle.phase is Phase.SETUP, refusals.ALREADY_BEGUN)
        case actions.Place() | actions.Deploy():
            yield from on_battlefield.deployment(battle, action)
        case actions.EndActivation():
            yield from _under_way(battle)
            yield unless(battle.phase is Phase.FREE or not battle.unfought, refusals.PAIRS_LEFT)
        case actions.Concede(side) | actions.Agree(int(side)):
            yield unless(side in SIDES, refusals.NO_SUCH_SIDE)
        case actions.SetPoints(side, points, other):
            yield unless(side in SIDES, refusals.NO_SUCH_SIDE)
            yield unless(scoring.is_open_to_correction(battle), refusals.SCENARIO_SCORES)
            for number in (points, other or 0):
                yield _outside(Text("Victory points", "Победные очки"), number, 0, MAX_POINTS)
        case actions.SetTurnLimit(int(turns)):
            fewest = max(fewest_turns(battle.scenario), battle.turn)
            yield _outside(Text("Turns", "Ходы"), turns, fewest, MAX_TURNS)
        case actions.TakeTest(fighter, characteristic, modifier):
            yield _missing(battle, fighter)
            yield from _under_way(battle)
            body, most = battle.fighters[fighter].body, MAX_TEST_MODIFIER
            yield unless(not body.is_out, refusals.OUT)
            yield unless(characteristic in testable(body), refusals.NO_SUCH_CHARACTERISTIC)
            yield _outside(Text("Modifier", "Модификатор"), modifier, -most, most)
        case actions.Correct():
            yield from _correction(battle, action)


def fighter_objections(
    battle: BattleState, fighter: Fighter, kind: type[FighterAction]
) -> Objections:
    """3.2, 3.3: what forbids him this kind of action, whatever its weapon or target."""
    yield unless(battle.phase is not Phase.OVER, refusals.OVER)
    yield from _under_way(battle)
    yield unless(not fighter.is_out, refusals.HAS_LEFT if fighter.has_left else refusals.OUT)
    engaged, free = bool(battle.opponents(fighter.id)), battle.phase is Phase.FREE
    if kind in (actions.Fight, actions.RecordRound):
        yield unless(engaged or free, refusals.NOT_ENGAGED)
        return
    yield unless(free or fighter.side == battle.active, refusals.NOT_HIS_ACTIVATION)
    yield unless(battle.phase is not Phase.MELEE, refusals.MELEE_HAS_BEGUN)
    after_move = fighter.may_fire and kind in (actions.Shoot, actions.RecordShot, actions.Do)
    yield unless(not fighter.acted or after_move, refusals.ACTED)
    if kind is actions.Leave:
        yield unless(engaged, refusals.NOT_ENGAGED)
    else:
        yield unless(not engaged, refusals.ENGAGED)
    if kind is actions.Stand:
        yield unless(fighter.is_down, refusals.NOT_DOWN)
    elif kind is not actions.ChangeHands:
        yield unless(not fighter.is_down, refusals.DOWN)
    if kind is actions.PutOut:
        yield unless(fighter.burning > 0, refusals.NOT_BURNING)


def _details(battle: BattleState, fighter: Fighter, action: FighterAction) -> Objections:
    match action:
        case actions.ChangeHands(_, main, off):
            yield from _hands(fighter, main, off)
        case actions.Move(_, to) | actions.Leave(_, to):
            yield from on_battlefield.move(battle, fighter, to)
        case actions.Shoot(_, weapon, target, _, _, _, to) if to or battle.battlefield:
            yield from _move_first(battle, fighter, to)
            yield from _shot(battle, fighter, weapon, target, bool(to), to=to)
        case actions.Shoot(_, weapon, target, distance, cover, moved):
            yield _outside(Text("Distance", "Дистанция"), distance, 0, MAX_DISTANCE)
            yield _outside(Text("Cover", "Укрытие"), cover, 0, 2)
            yield from _shot(battle, fighter, weapon, target, moved, distance)
        case actions.RecordShot(_, weapon, target, moved, changes):
            yield from _shot(battle, fighter, weapon, target, moved)
            yield from _changes(battle, changes)
        case actions.Charge(_, target):
            yield from _enemy(battle, fighter, target)
            yield from on_battlefield.charge(battle, fighter, action)
        case actions.Reload(_, weapon):
            yield _no_item(fighter, weapon)
            unloaded = fighter.gear[weapon] in (Gear.UNLOADED, Gear.FOULED)
            yield unless(unloaded, refusals.NOTHING_TO_RELOAD)
        case actions.Use(_, item, on):
            yield _no_item(fighter, item)
            yield _missing(battle, on)
            yield from use_objections(battle, fighter, item, battle.fighters[on])
        case actions.Do(_, deed, to, moved):
            yield from _move_first(battle, fighter, to, moved)
            yield from deed_objections(battle, fighter._replace(hex=to or fighter.hex), deed)
        case actions.Fight(_, opponent, lunging):
            yield from _round(battle, fighter, opponent)
            for lunger in lunging:
                yield unless(lunger in (fighter.id, opponent), refusals.NOT_A_PAIR)
                dagger = spare_dagger(battle.fighters[lunger])
                yield None if isinstance(dagger, int) else dagger
        case actions.RecordRound(_, opponent, changes):
            yield from _round(battle, fighter, opponent)
            yield from _changes(battle, changes)


def _move_first(
    battle: BattleState, fighter: Fighter, to: Hex | None, moved: bool = False
) -> Objections:
    if to or moved:
        yield from fighter_objections(battle, fighter, actions.Move)
        yield from on_battlefield.move(battle, fighter, to)


def _hands(fighter: Fighter, main: int | None, off: int | None) -> Objections:
    held = {index for index in (main, off) if index is not None}
    for index in held:
        yield _no_item(fighter, index)
        state = fighter.gear[index]
        if state.is_gone:
            yield refusals.NOT_READY.format(fighter.item(index).name, state.label)
    hands = fighter.body._replace(main=main, off=off).hands
    for problem in hand_problems(hands, [fighter.item(index) for index in held]):
        yield Refusal(problem.rule, problem.text)


def _shot(
    battle: BattleState,
    shooter: Fighter,
    weapon: int,
    target: int,
    moved: bool,
    distance: float = 0,
    to: Hex | None = None,
) -> Objections:
    """4.1"""
    yield _no_item(shooter, weapon)
    yield why_not_fire(shooter, weapon, moved=moved or shooter.may_fire, distance=distance)
    yield from _enemy(battle, shooter, target)
    if battle.opponents(target) and not shooter.item(weapon).properties.has(SNIPER):
        yield refusals.TARGET_ENGAGED
    if battle.battlefield:
        yield from on_battlefield.shot(battle, shooter, weapon, target, to)


def _round(battle: BattleState, fighter: Fighter, opponent: int) -> Objections:
    yield from _enemy(battle, fighter, opponent)
    if battle.pair(fighter.id, opponent):
        yield unless(opponent not in battle.fought_by(fighter.id), refusals.ALREADY_FOUGHT)
    else:  # in a quick fight he charges first
        yield unless(battle.phase is Phase.FREE, refusals.NOT_A_PAIR)
        yield unless(not fighter.is_down, refusals.DOWN)


def _enemy(battle: BattleState, fighter: Fighter, target: int) -> Objections:
    yield _missing(battle, target)
    yield unless(battle.fighters[target].side != fighter.side, refusals.NOT_AN_ENEMY)
    yield unless(not battle.fighters[target].is_out, refusals.TARGET_OUT)


def _correction(battle: BattleState, action: actions.Correct) -> Objections:
    note = action.note
    yield unless(action != actions.Correct(), refusals.NOTHING_CHANGED)
    if len(note) > NOTE_LENGTH or any(
        unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\r\n\t" for letter in note
    ):
        yield refusals.BAD_NOTE.format(NOTE_LENGTH)
    if battle.battlefield:
        yield from _under_way(battle)
    yield from _changes(battle, action.changes, action.engage)
    for one, other in action.disengage:
        yield unless(battle.pair(one, other) is not None, refusals.NOT_A_PAIR)


def _changes(
    battle: BattleState, changes: tuple[Change, ...], engage: tuple[tuple[int, int], ...] = ()
) -> Objections:
    for change in changes:
        yield _missing(battle, change.fighter)
        fighter = battle.fighters[change.fighter]
        yield _outside(STAT_NAMES["wounds"], change.wounds or 0, 0, fighter.sheet.stats.wounds)
        yield _outside(Text("Burning", "Горение"), change.burning or 0, 0, MAX_BURNING)
        for index, state in change.gear:
            yield _no_item(fighter, index)
            if state not in gear_states(fighter.item(index)):
                yield refusals.WRONG_GEAR_STATE.format(fighter.item(index).name, state.label)
    after = apply_changes(Bookkeeping(battle.options, battle.unarmed), battle, changes)
    for one, other in engage:  # He may be brought back and engaged at once.
        yield _missing(after, one)
        yield unless(not after.fighters[one].is_out, refusals.OUT)
        yield from _enemy(after, after.fighters[one], other)
    yield from on_battlefield.changes(battle, after, engage)


def _under_way(battle: BattleState) -> Objections:
    yield unless(battle.phase is not Phase.SETUP, refusals.NOT_BEGUN)
    yield unless(battle.phase is not Phase.DEPLOYMENT, refusals.DEPLOYING)


def _missing(battle: BattleState, fighter: int) -> Refusal | None:
    return unless(0 <= fighter < len(battle.fighters), refusals.NO_SUCH_FIGHTER)


def _no_item(fighter: Fighter, index: int) -> Refusal | None:
    return unless(0 <= index < len(fighter.gear), refusals.NO_SUCH_ITEM)


def _outside(name: Text, value: float, lowest: int, highest: int) -> Refusal | None:
    return (
        None if lowest <= value <= highest else refusals.OUT_OF_BOUNDS.format(name, lowest, highest)
    )
