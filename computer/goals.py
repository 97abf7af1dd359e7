"""What each hex is worth to one fighter for the sake of the objectives."""

from math import pow

from computer.outlook import Outlook
from computer.survey import FAR
from rules.battle import Fighter
from rules.scenarios import Deed, Goal

Scores = list[float]


class Goals:
    """Its lists have a score for each of `places`."""

    def __init__(
        self, outlook: Outlook, fighter: Fighter, friends: list[Fighter], places: list[int]
    ) -> None:
        self._outlook, self._fighter, self._places = outlook, fighter, places
        self._later = outlook.battle.activations_left(fighter.side) - 1
        self._prize = outlook.weights.prize * (1 if self._later else outlook.weights.last_chance)
        self._settled = [
            outlook.survey.place[one.place]
            for one in friends
            if (one.acted or one.id in outlook.engaged) and not one.carries
        ]
        self._standing = [outlook.survey.place[one.place] for one in friends if not one.is_down]
        nothing = [0.0] * len(places)
        self.by_standing = nothing  # which a melee there does not spoil
        self.by_going_on = nothing  # in later activations
        self.deeds: dict[int, tuple[float, Deed]] = {}  # by number: what one adds there at once
        for goals in outlook.stakes.goals(fighter):
            best = [max(scores) for scores in zip(*(self._score(*g) for g in goals), strict=True)]
            if goals[0][0].recurs_from is None:
                self.by_going_on = _added(self.by_going_on, best)
            else:
                self.by_standing = _added(self.by_standing, best)
            for goal, worth in goals:
                if goal.deed:
                    self.deeds |= {
                        number: (self._prize * worth - best[number], goal.deed)
                        for number, is_there in enumerate(self._arrivals(goal))
                        if is_there
                    }

    def _score(self, goal: Goal, worth: float) -> Scores:
        """Less for each move that it is away, and less again if a friend is nearer to it."""
        outlook, weights, move = self._outlook, self._outlook.weights, self._fighter.move
        walk = outlook.survey.walk_to(goal.hexes, self._fighter.is_heavy)
        rival = min((walk[one] for one in self._settled), default=FAR) if goal.is_for_one else FAR
        if goal.recurs_from is None:
            worth, pull = self._prize * worth, weights.prize_pull
            short, haste = 1.0, weights.haste
            on_arrival = worth * (pull * bool(self._later) if goal.deed else 1)
        elif any(self._arrivals(goal, self._standing)):
            return [0.0] * len(self._places)
        else:
            worth, pull = weights.marker * worth, weights.marker_pull
            # Standing by it now is worth a turn's point more than being a step short.
            short = weights.step_short if outlook.battle.turn >= goal.recurs_from else 1
            on_arrival, haste = worth, 0
        if goal.deed:
            short = pull

        def from_afar(steps: int) -> float:
            moves = max(1, steps - goal.within) / move
            if moves > self._later or steps == FAR:
                return 0
            in_time = 1 - pow(haste, 1 + self._later - moves)
            crowding = weights.crowding if rival <= steps else 1
            return worth * short * in_time * crowding * pow(pull, moves)

        by_steps = {steps: from_afar(steps) for steps in {walk[place] for place in self._places}}
        return [
            on_arrival if is_there else by_steps[walk[place]]
            for place, is_there in zip(self._places, self._arrivals(goal), strict=True)
        ]

    def _arrivals(self, goal: Goal, places: list[int] | None = None) -> list[bool]:
        near = self._outlook.survey.within(goal.hexes, goal.within)
        return [place in near for place in (self._places if places is None else places)]


def _added(one: Scores, other: Scores) -> Scores:
    return [a + b for a, b in zip(one, other, strict=True)]
