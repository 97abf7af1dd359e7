"""9.13: cheap, quick fighters start opposite the objectives' goals, and the rest stand in line."""

from statistics import fmean

from computer.stakes import Stakes
from computer.survey import FAR, survey_of
from computer.weights import Weights
from rules.battle import BattleState, Fighter, actions
from rules.battle.deployment import zone_in_line_order
from rules.battlefield import Hex
from rules.scenarios import Goal


def deploy(battle: BattleState, weights: Weights) -> actions.Deploy:
    own = battle.side(battle.active)
    average = fmean(one.sheet.price for one in own)
    runners = sorted(own, key=lambda one: (one.sheet.price > average, -one.move, one.sheet.price))
    runners = runners[: round(weights.sent_ahead * len(own))]
    free = list(zone_in_line_order(battle.ground, battle.active))
    posts: dict[int, Hex] = {}
    goals = _goals_by_nearness(battle, runners[0], weights) if runners else []
    for fighter, goal in zip(runners, goals, strict=False):
        posts[fighter.id] = min(free, key=lambda hex_: _steps(battle, fighter, hex_, goal))
        free.remove(posts[fighter.id])
    # The middle of the line comes first, and goes to the dearest.
    rest = sorted((one for one in own if one.id not in posts), key=lambda one: -one.sheet.price)
    posts |= {fighter.id: hex_ for fighter, hex_ in zip(rest, free, strict=False)}
    return actions.Deploy(tuple(posts[one.id] for one in own))


def _goals_by_nearness(battle: BattleState, fighter: Fighter, weights: Weights) -> list[Goal]:
    """Those that take one man each."""
    zone = battle.ground.zone(fighter.side)
    found = [goal for goals in Stakes(battle, weights).goals(fighter) for goal, _ in goals]
    steps = {
        goal: min(_steps(battle, fighter, hex_, goal) for hex_ in zone)
        for goal in found
        if goal.is_for_one
    }
    return sorted((goal for goal in steps if steps[goal] < FAR), key=steps.__getitem__)


def _steps(battle: BattleState, fighter: Fighter, start: Hex, goal: Goal) -> int:
    survey = survey_of(battle.ground)
    return survey.walk_to(goal.hexes, fighter.is_heavy)[survey.place[start]]
