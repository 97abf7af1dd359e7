"""9.13: runners start opposite the objectives' goals, and the rest where they would wish to be."""

from random import Random
from statistics import fmean

from computer.outlook import Outlook
from computer.positions import Positions
from computer.situation import Situation
from computer.stakes import Stakes
from computer.survey import FAR, survey_of
from computer.weights import Weights
from rules.battle import BattleState, Fighter, actions
from rules.battle.deployment import begin_deploying, zone_in_line_order
from rules.battlefield import Hex
from rules.scenarios import Goal

_MOST_PLACED = 10  # The work budget: the rest of a large warband stands in line.
_SPARE_HEXES = 5  # of the line, that a fighter may choose among
_WHIM = 0.01  # of a fighter's worth


def deploy(battle: BattleState, weights: Weights, seed: int) -> actions.Deploy:
    side, source = battle.active, Random(seed)
    own, free = battle.side(side), list(zone_in_line_order(battle.ground, side))
    posts, place = _runners(battle, weights, source), battle.ground.grid.place
    free = [hex_ for hex_ in free if hex_ not in posts.values()]
    if not battle.places[1 - side]:  # It expects them to stand as suggested.
        battle = battle.with_fighters(begin_deploying(battle, 1 - side).fighters)
    for id_, hex_ in posts.items():
        battle = battle.put(battle.fighters[id_]._replace(hex=hex_, acted=True))
    rest = sorted((one for one in own if one.id not in posts), key=lambda one: -one.sheet.price)
    for number, fighter in enumerate(rest):
        hexes = free[: len(rest) - number + _SPARE_HEXES] if number < _MOST_PLACED else free[:1]
        situation = Situation(Outlook(battle, side, weights), fighter)
        scores = Positions(situation, [place[hex_] for hex_ in hexes]).in_the_open()
        best = max(range(len(hexes)), key=lambda one: scores[one] + _WHIM * source.random())
        posts[fighter.id] = free.pop(best)
        battle = battle.put(fighter._replace(hex=posts[fighter.id], acted=True))
    return actions.Deploy(tuple(posts[one.id] for one in own))


def _runners(battle: BattleState, weights: Weights, source: Random) -> dict[int, Hex]:
    """The cheap and quick, each as near as he can be to a goal of his own."""
    own = battle.side(battle.active)
    average = fmean(one.sheet.price for one in own)
    runners = sorted(own, key=lambda one: (one.sheet.price > average, -one.move, one.sheet.price))
    runners = runners[: round(weights.sent_ahead * len(own))]
    free = list(battle.ground.zone(battle.active))
    source.shuffle(free)
    goals = _goals_by_nearness(battle, runners[0], weights, source) if runners else []
    posts = {}
    for fighter, goal in zip(runners, goals, strict=False):
        posts[fighter.id] = min(free, key=lambda hex_: _steps(battle, fighter, hex_, goal))
        free.remove(posts[fighter.id])
    return posts


def _goals_by_nearness(
    battle: BattleState, fighter: Fighter, weights: Weights, source: Random
) -> list[Goal]:
    """Those that take one man each."""
    zone = battle.ground.zone(fighter.side)
    found = [goal for goals, _ in Stakes(battle, weights).goals(fighter) for goal in goals]
    steps = {
        goal: min(_steps(battle, fighter, hex_, goal) for hex_ in zone) + source.random()
        for goal in found
        if goal.is_for_one
    }
    return sorted((goal for goal in steps if steps[goal] < FAR), key=steps.__getitem__)


def _steps(battle: BattleState, fighter: Fighter, start: Hex, goal: Goal) -> int:
    survey = survey_of(battle.ground)
    return survey.walk_to(goal.hexes, fighter.is_heavy)[survey.place[start]]
