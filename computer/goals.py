"""What each hex is worth to one fighter for the sake of the objectives."""

from collections.abc import Sequence
from functools import lru_cache
from math import pow

from computer.outlook import Outlook
from computer.survey import FAR, THERE, picker
from rules.battle import Fighter
from rules.scenarios import Deed, Goal

Scores = list[float]


class Goals:
    """Its lists have a score for each of `places`."""

    def __init__(
        self, outlook: Outlook, fighter: Fighter, friends: list[Fighter], places: list[int]
    ) -> None:
        self._outlook, self._move, self._is_heavy = outlook, fighter.move, fighter.is_heavy
        self._later = outlook.battle.activations_left(fighter.side) - 1
        self._prize = outlook.weights.prize * (1 if self._later else outlook.weights.last_chance)
        all_goals, place = outlook.stakes.goals(fighter), outlook.survey.place
        self._friends = [(place[one.place], one) for one in friends] if all_goals else []
        self._standing = [place for place, one in self._friends if one.body.is_standing]
        self._at_places, self._nothing = picker(places), [0.0] * len(places)
        self.by_standing: list[Scores] = []  # which a melee there does not spoil
        self.by_going_on: list[Scores] = []  # in later activations
        self.deeds: dict[int, tuple[float, Deed]] = {}  # by number: what one adds there at once
        for goals in all_goals:
            best = self._nothing
            for goal, worth in goals:
                best = self._raised(best, goal, worth)
            if best is not self._nothing:
                is_once = goals[0][0].recurs_from is None
                (self.by_going_on if is_once else self.by_standing).append(best)
            for goal, worth in goals:
                if goal.deed:
                    self.deeds |= {
                        number: (self._prize * worth - best[number], goal.deed)
                        for number, steps in enumerate(self._at_places(self._way_to(goal)))
                        if steps == THERE
                    }

    def _raised(self, scores: Scores, goal: Goal, worth: float) -> Scores:
        """Wherever this goal makes a hex worth more."""
        weights, way = self._outlook.weights, self._way_to(goal)
        if goal.recurs_from is None:
            worth, pull = self._prize * worth, weights.prize_pull
            short, haste = 1.0, weights.haste
            on_arrival = pull * bool(self._later) if goal.deed else 1
        elif THERE in map(way.__getitem__, self._standing):
            return scores
        else:
            worth, pull = weights.marker * worth, weights.marker_pull
            # Standing by it now is worth a turn's point more than being a step short.
            short = weights.step_short if self._outlook.battle.turn >= goal.recurs_from else 1
            on_arrival, haste = 1, 0
        if goal.deed:
            short = pull
        parts = _by_steps(goal.within, self._move, self._later, pull, haste, short, on_arrival)
        if goal.is_for_one and weights.crowding != 1 and (rival := self._rival(goal)) < FAR:
            parts = _crowded(parts, rival, weights.crowding)
        return [
            score if (score := worth * parts[steps]) > so_far else so_far
            for steps, so_far in zip(self._at_places(way), scores, strict=True)
        ]

    def _way_to(self, goal: Goal) -> bytes:
        return self._outlook.survey.walk_to(goal.hexes, self._is_heavy, goal.within)

    def _rival(self, goal: Goal) -> int:
        """How far from it the nearest friend is who has no more to do."""
        walk, engaged = (
            self._outlook.survey.walk_to(goal.hexes, self._is_heavy),
            self._outlook.engaged,
        )
        settled = [
            walk[place]
            for place, one in self._friends
            if (one.acted or one.id in engaged) and not one.carries
        ]
        return min(settled, default=FAR)


@lru_cache(maxsize=512)
def _by_steps(
    within: int, move: int, later: int, pull: float, haste: float, short: float, on_arrival: float
) -> Sequence[float]:
    """The part of a goal's worth that is left at each distance: less for each move."""
    parts = [0.0] * THERE + [on_arrival]
    for steps in range(FAR):
        if (moves := max(1, steps - within) / move) > later:
            break
        parts[steps] = short * (1 - pow(haste, 1 + later - moves)) * pow(pull, moves)
    return parts


def _crowded(parts: Sequence[float], rival: int, crowding: float) -> Sequence[float]:
    """Less again where a friend is nearer to it."""
    end = max(rival, parts.index(0, 0, THERE))
    return [*parts[:rival], *[crowding * part for part in parts[rival:end]], *parts[end:]]
