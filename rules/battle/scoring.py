"""Chapter 10: victory points as each objective counts them, and who has won."""

from collections.abc import Iterable, Iterator, Sequence

from rules.events import FieldHeld, PointsSet, Scored
from rules.fighter import Who
from rules.modifiers import Modifiers, modifiers, total
from rules.outcomes import Ending
from rules.procedures.play import Play
from rules.procedures.ratings import current_toughness_test
from rules.scenario_tables import EarlyEnd, TieBreak
from rules.scenarios import Moment, Scorer, scorers
from rules.scenarios.shares import is_broken, share_lost
from rules.state import SIDES, UNLIMITED, BattleState, Result
from rules.text import Text

_ON_POINTS = (Ending.TURN_LIMIT, Ending.BROKEN, Ending.WIPE_OUT, Ending.ALL_GONE)

Taken = dict[tuple[str, int], int]  # counts just taken, by kind of objective and side


def recount(play: Play, before: BattleState, battle: BattleState) -> BattleState:
    """Add or take back what an action has changed in the counts that follow how things stand."""
    for number, scorer in _counted(battle, Moment.ALWAYS):
        for side in scorer.sides(battle):
            if change := scorer.count(battle, side) - scorer.count(before, side):
                battle = _award(play, battle, number, side, change)
    return battle


def count_at(
    play: Play, battle: BattleState, moment: Moment, taken: Taken, sides: Iterable[int] = SIDES
) -> BattleState:
    """Score the objectives whose moment this is, and note a sudden one that is met."""
    for number, scorer in _counted(battle, moment):
        if battle.turn < scorer.first_turn:
            continue
        scoring = [side for side in scorer.sides(battle) if side in sides]
        counts = _take_count(play, battle, scorer, scoring, taken)
        for side, count in zip(scoring, counts, strict=True):
            battle = _award(play, battle, number, side, count)
            battle = _note_if_met(battle, number, side, count)
    return battle


def last_count(play: Play, battle: BattleState) -> BattleState:
    """If the players are now asked for the whole score, it replaces the tally that they kept."""
    by_word = [one for one in scorers(battle.scenario) if one.rests_on_players(battle)]
    scoring = [one for one in scorers(battle.scenario) if one.keeps_score]
    is_asked = by_word == scoring and all(one.moment(battle) is Moment.BATTLE for one in scoring)
    if is_asked and any(battle.points):
        for side in SIDES:
            play.report(PointsSet, side, 0)
        battle = battle.changed(points=(0, 0))
    return count_at(play, battle, Moment.BATTLE, {})


def hold_the_field(play: Play, battle: BattleState, turn_is_over: bool) -> BattleState:
    """10.3: a side that is left alone scores for each chance that it still had."""
    holders = [side for side in SIDES if not _is_finished(battle, side)]
    if len(holders) != 1:
        return battle
    side = holders[0]
    play.report(FieldHeld, side)
    later = range(battle.turn + 1, (battle.turn_limit or 0) + 1)
    has_this_turn = not turn_is_over and (battle.active == side or side != battle.first)
    chances = {
        Moment.OWN_ACTIVATION: [battle.turn] * has_this_turn + [*later],
        Moment.TURN: [battle.turn] * (not turn_is_over) + [*later],
    }
    activations = len(chances[Moment.OWN_ACTIVATION]) if battle.turn_limit else UNLIMITED
    taken: Taken = {}
    for number, scorer in enumerate(scorers(battle.scenario)):
        if side not in scorer.sides(battle):
            continue
        times = sum(turn >= scorer.first_turn for turn in chances.get(scorer.moment(battle), ()))
        each = times and _take_count(play, battle, scorer, [side], taken)[0]
        more = scorer.unopposed(play, battle, side, activations)
        battle = _award(play, battle, number, side, times * each + more)
        reached = scorer.count(battle, side) + more if more else each
        battle = _note_if_met(battle, number, side, reached)
    return battle


def sudden_result(battle: BattleState) -> Result | None:
    """10.2: a side that has met a sudden objective wins, and if both have it is a draw."""
    all_scorers = scorers(battle.scenario)
    met = {side: all_scorers[number] for side, number in battle.met} | {
        side: scorer
        for _, scorer in _counted(battle, Moment.ALWAYS)
        if scorer.objective.sudden
        for side in scorer.sides(battle)
        if scorer.count(battle, side) >= scorer.enough(battle)
    }
    if not met:
        return None
    side, scorer = next(iter(met.items()))
    beaten = [1 - winner for winner in met]
    ending = Ending.WIPE_OUT if is_wiped_out(battle, beaten) else scorer.sudden_ending
    return Result(side if len(met) == 1 else None, ending)


def leader_on_points(battle: BattleState) -> int | None:
    """10.2"""
    lead: float = battle.points[0] - battle.points[1]
    if not lead and battle.scenario.tie_break is TieBreak.FIRST_MOVER:
        return battle.first
    if not lead and battle.scenario.tie_break is TieBreak.LOSSES:
        lead = float(share_lost(battle, 1) - share_lost(battle, 0))
    return int(lead < 0) if lead else None


def has_nobody_left(battle: BattleState, side: int) -> bool:
    return not any(one.body.wounds for one in battle.side(side))


def is_wiped_out(battle: BattleState, sides: Iterable[int] = SIDES) -> bool:
    return any(all(one.has_fallen for one in battle.side(side)) for side in sides)


def ends_with_this_turn(battle: BattleState) -> bool:
    """10.3: because a side is broken."""
    may_break = battle.scenario.early_end is EarlyEnd.BREAK
    return may_break and any(is_broken(battle, side) for side in SIDES)


def is_open_to_correction(battle: BattleState) -> bool:
    """Whether the points rest on the players' word, so that they may set them."""
    return any(scorer.rests_on_players(battle) for scorer in scorers(battle.scenario))


def ended_on_points(battle: BattleState) -> bool:
    ending = battle.result.ending if battle.result else None
    return ending in _ON_POINTS and not sudden_result(battle)


def marked(battle: BattleState) -> dict[int, Text]:
    """The fighters whom the objectives single out, by id, each with a word for why."""
    return {i: why for one in scorers(battle.scenario) for i, why in one.marked(battle).items()}


def rout_test(battle: BattleState, side: int) -> tuple[Who, Modifiers]:
    """10.3: who takes it, and at what."""
    left = [one.body for one in battle.side(side) if not one.is_out]
    best = max(left, key=lambda body: total(current_toughness_test(body)))
    return best.who, current_toughness_test(best) + modifiers(losses=-1)


def _counted(battle: BattleState, moment: Moment) -> Iterator[tuple[int, Scorer]]:
    for number, scorer in enumerate(scorers(battle.scenario)):
        if scorer.moment(battle) is moment:
            yield number, scorer


def _take_count(
    play: Play, battle: BattleState, scorer: Scorer, sides: Sequence[int], taken: Taken
) -> list[int]:
    """The players are not asked again what they have just answered."""
    keys = [(scorer.key, side) for side in sides]
    if not (scorer.shares_its_count and all(key in taken for key in keys)):
        taken.update(zip(keys, scorer.take_count(play, battle, sides), strict=True))
    return [taken[key] for key in keys]


def _is_finished(battle: BattleState, side: int) -> bool:
    may_break = battle.scenario.early_end is EarlyEnd.BREAK
    return has_nobody_left(battle, side) or (may_break and is_broken(battle, side))


def _note_if_met(battle: BattleState, number: int, side: int, count: int) -> BattleState:
    scorer = scorers(battle.scenario)[number]
    is_met = scorer.objective.sudden and count >= scorer.enough(battle)
    return battle.changed(met=(*battle.met, (side, number))) if is_met else battle


def _award(play: Play, battle: BattleState, number: int, side: int, count: int) -> BattleState:
    objective = battle.scenario.objectives[number]
    # The players may have set the score below what is now taken back.
    if not (points := max(count * objective.points, -battle.points[side])):
        return battle
    play.report(Scored, side, number, objective.kind, points)
    own, other = battle.points[side] + points, battle.points[1 - side]
    return battle.changed(points=(other, own) if side else (own, other))
