"""Chapter 10: victory points, who has lost, and how near a side is to rout."""

from dataclasses import replace

from rules.battlefield import Hex, distance
from rules.events import BrokeThrough, MarkersHeld
from rules.fighter import NOBODY, Fighter, Who
from rules.missions import FIRST_SCORING_TURN, MARKERS_AT_A_TABLE, Mission
from rules.modifiers import Modifiers, modifiers, total
from rules.outcomes import Ending
from rules.procedures.play import Play
from rules.procedures.ratings import current_toughness_test
from rules.purposes import Purpose
from rules.state import SIDES, BattleState


def recount(battle: BattleState) -> BattleState:
    """The points that follow from how things stand, so that a correction mends them too."""
    if battle.mission in (Mission.SKIRMISH, Mission.HEADHUNT):
        scoring = [[one for one in battle.side(1 - side) if one.is_out] for side in SIDES]
    elif battle.mission is Mission.BREAKTHROUGH and battle.battlefield:
        scoring = [_in_enemy_zone(battle, side) for side in SIDES]
    else:
        return battle
    points = _price(scoring[0]), _price(scoring[1])
    return battle if points == battle.points else replace(battle, points=points)


def is_open_to_correction(battle: BattleState) -> bool:
    """Whether the points rest on the players' word, so that they may set them."""
    by_word = (Mission.HOLD, Mission.BREAKTHROUGH) if battle.battlefield is None else ()
    return battle.mission in (Mission.OWN, *by_word)


def score_turn(play: Play, battle: BattleState, is_last: bool) -> BattleState:
    """10.1: what is counted when a turn ends."""
    if battle.mission is Mission.HOLD and battle.turn >= FIRST_SCORING_TURN:
        held = _count_markers(play, battle)
        return replace(battle, points=(battle.points[0] + held[0], battle.points[1] + held[1]))
    if battle.mission is Mission.BREAKTHROUGH and is_last:
        one, other = (_count_breakthrough(play, battle, side) for side in SIDES)
        return replace(battle, points=(one, other))
    return battle


def marker_holders(battle: BattleState) -> dict[Hex, int | None]:
    """The side that holds each marker now: one with a standing fighter by it, and no enemy."""
    standing = [one for one in battle.fighters if one.hex and one.body.is_standing]
    holders = {}
    for marker in battle.ground.markers:
        sides = {one.side for one in standing if distance(one.place, marker) <= 1}
        holders[marker] = sides.pop() if len(sides) == 1 else None
    return holders


def dearest(battle: BattleState, side: int) -> Fighter:
    """The first listed, on a tie."""
    return max(battle.side(side), key=lambda one: one.sheet.price)


def hunted(battle: BattleState) -> list[int]:
    """The id of each side's dearest fighter in a headhunt, and otherwise none."""
    is_a_hunt = battle.mission is Mission.HEADHUNT
    return [dearest(battle, side).id for side in SIDES] if is_a_hunt else []


def defeats(battle: BattleState) -> dict[int, Ending]:
    """The sides that have lost, whatever the points, and how."""
    left = {one.body.who.side for one in battle.fighters if one.body.wounds}
    lost = {side: Ending.WIPE_OUT for side in SIDES if side not in left}
    if battle.mission is Mission.HEADHUNT:
        lost |= {side: Ending.HEADHUNT for side in left if dearest(battle, side).is_out}
    return lost


def losses_before_rout(battle: BattleState, side: int) -> int | None:
    """10.2: how many more must fall before it tests. At 0 it does; None if rout is off."""
    fighters = battle.side(side)
    if not battle.rout:
        return None
    return max(0, (len(fighters) + 1) // 2 - sum(one.is_out for one in fighters))


def rout_test(battle: BattleState, side: int) -> tuple[Who, Modifiers]:
    """10.2: who takes it, and at what."""
    left = [one.body for one in battle.side(side) if not one.is_out]
    best = max(left, key=lambda body: total(current_toughness_test(body)))
    return best.who, current_toughness_test(best) + modifiers(losses=-1)


def _count_markers(play: Play, battle: BattleState) -> list[int]:
    holders = list(marker_holders(battle).values()) if battle.battlefield else None
    held: list[int] = []
    for side in SIDES:
        if holders is not None:
            held.append(holders.count(side))
        else:
            options = range(MARKERS_AT_A_TABLE - sum(held) + 1)
            who = Who(side, NOBODY)
            held.append(play.choose(Purpose.MARKERS, who, options, 0) if options[1:] else 0)
        play.report(MarkersHeld, side, held[side])
    return held


def _count_breakthrough(play: Play, battle: BattleState, side: int) -> int:
    if battle.battlefield:
        through = tuple(one.id for one in _in_enemy_zone(battle, side))
    else:
        left = tuple(one.id for one in battle.side(side) if not one.is_out)
        through = play.choose_fighters(Purpose.BROKE_THROUGH, Who(side, NOBODY), left, ())
    points = _price([battle.fighters[fighter] for fighter in through])
    play.report(BrokeThrough, side, through, points)
    return points


def _in_enemy_zone(battle: BattleState, side: int) -> list[Fighter]:
    zone = battle.ground.zone(1 - side)
    return [one for one in battle.side(side) if not one.is_out and one.hex in zone]


def _price(fighters: list[Fighter]) -> int:
    return sum(one.sheet.price for one in fighters)
