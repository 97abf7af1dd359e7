"""Tune a level's weights by self-play: `python -m tools.tune hard --rounds 20`.

Each round shakes the weights at random, both ways, plays the same game with each, and moves toward
the shakes that did better. It prints the weights, for computer/weights.py. It plays on seeds below
zero and on all the shipped battlefields but one, which leaves the rest for measuring.
"""

import argparse
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from random import Random

from arsenal.shipped import shipped_tables
from computer import Level
from computer.matches import Match
from computer.weights import HARD, NORMAL, Weights
from rules.scenarios import scorers
from rules.warband.ready_made import ready_made_sheets

LEFT_OUT = "ash-flats"
SCENARIOS = ("hold", "hold", "hold", "breakthrough", "plunder", "raid", "skirmish", "headhunt")
SHARES = (  # from 0 to 1
    *("price", "alive", "leave", "shielded"),
    *("marker_pull", "step_short", "prize_pull", "haste", "held_up", "crowding"),
)
# These do not show in the results of a few games.
FIXED = ("breadth", "rout", "fidgeting", "indifference", "sent_ahead")
SHAKE, STEP = 0.6, 4.0


def shaken(weights: Weights, shakes: Mapping[str, float], size: float) -> Weights:
    """By a factor, so a weight of 0 stays off. A share moves by its odds."""

    def moved(name: str, value: float) -> float:
        factor: float = 2.718 ** (size * shakes.get(name, 0))
        return value * factor / (1 - value + value * factor if name in SHARES else 1)

    return weights._replace(**{name: moved(name, getattr(weights, name)) for name in shakes})


def success(weights: Weights, rival: Level, seed: int) -> tuple[float, float]:
    """The result, and a little for the points and the wounds left, which are far less noisy."""
    tables = shipped_tables()
    sides = list(ready_made_sheets(tables).values())
    source = Random(seed)
    own, scenario = source.choice(sides), tables.scenario(source.choice(SCENARIOS))
    fields = tuple(slug for slug in scenario.battlefields if slug != LEFT_OUT)
    other = own if source.random() < 0.75 else source.choice(sides)
    match = Match(tables, (own, other), scenario, (weights, rival), fields, seed)
    game = source.randrange(2 * len(fields))
    *_, (_, last) = match.steps(game)
    end, side = last.battle, match.side_of_a(game)
    left = [
        sum(one.wounds for one in end.side(s)) / sum(one.sheet.stats.wounds for one in end.side(s))
        for s in (side, 1 - side)
    ]
    assert end.result
    result = 0.5 if end.result.winner is None else end.result.winner == side
    stake = sum(scorer.stake(end) for scorer in scorers(scenario))
    lead = max(-1, min(1, 2 * (end.points[side] - end.points[1 - side]) / stake))
    return result, (result + lead + (left[0] - left[1]) / 2) / 2


def trial(task: tuple[Weights, Level, int]) -> tuple[float, dict[str, float]]:
    weights, rival, seed = task
    source = Random(f"shake {seed}")
    shakes = {name: source.choice((-1, 1)) for name in Weights._fields if name not in FIXED}
    (won, up), (also, down) = (
        success(shaken(weights, shakes, size), rival, seed) for size in (SHAKE, -SHAKE)
    )
    return (won + also) / 2, {name: sign * (up - down) for name, sign in shakes.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("level", choices=["normal", "hard"])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--trials", type=int, default=200, help="pairs of games in a round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--processes", type=int, help="default: one for each core")
    options = parser.parse_args()
    is_hard = options.level == "hard"
    weights, rivals = (
        (HARD, (Level.EASY, Level.HARD)) if is_hard else (NORMAL, (Level.EASY, Level.NORMAL))
    )
    with ProcessPoolExecutor(options.processes) as pool:
        for number in range(options.rounds):
            first = (options.seed * options.rounds + number) * options.trials + 1
            seeds = range(-first, -first - options.trials, -1)
            tasks = [(weights, rivals[seed % len(rivals)], seed) for seed in seeds]
            scores, slopes = zip(*pool.map(trial, tasks, chunksize=10), strict=True)
            slope = {name: sum(one[name] for one in slopes) / len(slopes) for name in slopes[0]}
            weights = shaken(weights, slope, STEP * (1 - number / options.rounds / 2))
            listed = ", ".join(f"{name}={value:.3g}" for name, value in weights._asdict().items())
            print(f"{number + 1}: {sum(scores) / len(scores):.1%} Weights({listed})", flush=True)


if __name__ == "__main__":
    main()
