"""The games that the master learns from."""

from functools import cache, partial
from math import tanh
from random import Random

from arsenal.shipped import shipped_tables
from computer import Level, choose_action, choose_answer, planner
from computer.candidates import candidates
from computer.master.arrays import Prospect
from computer.master.measures import measure
from computer.master.network import Network
from computer.master.search import WEIGHTS, Master
from computer.matches import RANDOM_FIELD, Match
from computer.outlook import Outlook
from computer.stakes import whole_stake
from computer.variants import random_variant
from computer.weights import HARD
from rules.battle import (
    SIDES,
    Action,
    Answer,
    BattleState,
    Fighter,
    Phase,
    Question,
    actions,
    perform,
    roll_dice,
    why_not,
)
from rules.playout import random_warband
from rules.sheet import Sheet
from rules.tables import Tables
from rules.warband.ready_made import ready_made_sheets
from tools.master.learning import SideRecord

LEFT_OUT = ("ash-flats",)  # for measuring
SCENARIOS = ("hold", "hold", "breakthrough", "plunder", "raid", "skirmish", "headhunt")
RANDOM_WARBANDS, BLOCK = 32, 25
TRAINING_SEED = -1
WANDERS = 0.12  # how often Hard, in the first games, gives some other order than its best


@cache
def ruleset(number: int) -> tuple[Tables, list[tuple[Sheet, ...]]]:
    """Tables and their warbands. 0 is the shipped ruleset, and the others have random options."""
    tables, source = shipped_tables(), Random(f"ruleset {number}")
    if number:
        tables = random_variant(tables, source)
        return tables, list(ready_made_sheets(tables).values())
    drawn = [random_warband(tables, source, source.randint(6, 9)) for _ in range(RANDOM_WARBANDS)]
    return tables, [*list(ready_made_sheets(tables).values()) * 12, *map(tuple, drawn)]


def opening(game: int, source: Random) -> BattleState:
    """Neighbouring games share a ruleset and a random battlefield, which keeps the caches warm."""
    block = game // BLOCK
    tables, sides = ruleset(0 if block % 5 else block)
    own, scenario = source.choice(sides), tables.scenario(source.choice(SCENARIOS))
    other = own if source.random() < 0.6 else source.choice(sides)
    fields = [slug for slug in scenario.battlefields if slug not in LEFT_OUT]
    field = RANDOM_FIELD if source.random() < 0.4 else source.choice(fields)
    match = Match(tables, (own, other), scenario, fields=(field,), seed=TRAINING_SEED)
    return match.opening(2 * block + source.randrange(2))


def wander(source: Random, outlook: Outlook, fighter: Fighter, must_act: bool) -> Action | None:
    if source.random() > WANDERS:
        return planner.best_order(outlook, fighter, must_act).action
    orders = candidates(Outlook(outlook.battle, outlook.side, WEIGHTS), fighter)
    order = orders[int(len(orders) * source.random() ** 2)].action
    return None if order is None or why_not(outlook.battle, order) else order


def play(
    game: int, masters: int, network: Network | None, heed: float, whim: float
) -> list[SideRecord]:
    """A game with so many masters in it, the rest being Hard. With none, Hard wanders."""
    source = Random(f"training {game}")
    battle = opening(game, source)
    seats = source.sample(SIDES, masters)
    seen: list[list[Prospect]] = [[], []]

    def answer(before: BattleState, action: Action, question: Question) -> Answer:
        return roll_dice(question, source) or choose_answer(before, action, question, Level.HARD)

    while battle.phase is not Phase.OVER:
        if battle.phase is not Phase.ACTIONS or (masters and battle.active not in seats):
            action = choose_action(battle, Level.HARD, source.getrandbits(32))
        elif network and masters:
            action = Master([network], source, heed, whim, hoarding=0).choose(battle)
        else:
            action = planner.choose(battle, HARD, source.getrandbits(32), partial(wander, source))
        battle = perform(battle, action, answerer=partial(answer, battle, action)).battle
        if battle.phase is Phase.ACTIONS and isinstance(action, actions.FighterAction):
            seen[battle.active].append(Prospect(battle, action.fighter))
    return [
        SideRecord(
            measure(seen[side]), _outcome(battle, side), (side in seats) - (1 - side in seats)
        )
        for side in SIDES
        if seen[side]
    ]


def _outcome(end: BattleState, side: int) -> float:
    """Mostly the result, and a little the margin, which is less noisy."""
    assert end.result
    result = 0.5 if end.result.winner is None else end.result.winner == side
    margin = (end.points[side] - end.points[1 - side]) / whole_stake(end)
    return 0.7 * result + 0.3 * (1 + tanh(3 * margin)) / 2
