"""What it is worth to end an action on a hex. Each consideration scores a list of hexes at once."""

from collections.abc import Iterable, Iterator
from operator import add

from computer.goals import Scores
from computer.outlook import ready_weapons
from computer.situation import Situation
from computer.survey import FAR, THERE, picker
from rules.battle import Fighter
from rules.battle.whereabouts import reach_among
from rules.battlefield import Hex
from rules.properties.ranged import SNIPER
from rules.scenarios import Deed

_CLOSE_ORDER = 2  # steps from a friend at which a fighter is not yet on his own


class Positions:
    """For one fighter, and the hexes that he might end on, by their places in the survey."""

    def __init__(self, situation: Situation, places: list[int]) -> None:
        self.situation, self.outlook, self.fighter = situation, situation.outlook, situation.fighter
        self.weights, self.places, self.at_places = self.outlook.weights, places, picker(places)
        self._pulled = [(pull, pull.scores(self.at_places)) for pull in situation.pulls]
        self._by_standing = [scores for pull, scores in self._pulled if pull.is_by_standing]
        self._by_going_on = [scores for pull, scores in self._pulled if not pull.is_by_standing]
        step, near = -situation.urge, situation.move  # Any closer gains him nothing.
        self._approach = [
            step * (left if left > near else near) for left in self.at_places(situation.way_to_prey)
        ]

    def hex(self, number: int) -> Hex:
        return self.outlook.survey.hexes[self.places[number]]

    def deeds(self) -> dict[int, tuple[float, Deed]]:
        """By a hex's number: what one adds there at once."""
        return {
            number: (pull.deed_worth - scores[number], pull.deed)
            for pull, scores in self._pulled
            if pull.deed
            for way, _ in pull.ways
            for number, steps in enumerate(self.at_places(way))
            if steps == THERE
        }

    def in_the_open(self) -> Scores:
        """For a fighter who ends there out of melee."""
        parts = [*self._by_standing, *self._by_going_on, self._approach]
        parts += self._line_of_fire()
        if self.weights.together:
            parts += self._company()
        if self.situation.foresees_reply:
            parts += [*self._charges(self.weights.charged), *self._shots(), *self._set_up()]
        return _sum(parts)

    def in_melee_with(self, opponent: Fighter) -> Scores:
        held_up = [[self.weights.held_up * one for one in part] for part in self._by_going_on]
        parts = [*self._by_standing, *held_up, self._approach]
        if self.weights.reluctance and self.fighter.id not in self.outlook.engaged:
            parts.append([-self.weights.reluctance] * len(self.places))
        if self.situation.foresees_reply:
            parts += self._charges(self.weights.countercharged, opponent)
        return _sum(parts)

    def _line_of_fire(self) -> Iterator[Scores]:
        """A weapon that cannot move and fire needs a target where he stops."""
        situation, fighter = self.situation, self.fighter
        fixed = [weapon for weapon in situation.weapons if weapon not in situation.mobile]
        if not fixed or not situation.turns_left:
            return
        range_, weapon = max((fighter.sheet.range_of(fighter.item(w)), w) for w in fixed)
        value = self.weights.line_of_fire * situation.average_shot(weapon)
        limit = range_ + situation.move  # They will have come closer by then.
        aways = [self.at_places(self.outlook.view(enemy).in_sight) for enemy in situation.enemies]
        yield [value if min(each) <= limit else 0.0 for each in zip(*aways, strict=True)]

    def _company(self) -> Iterator[Scores]:
        if friends := self.situation.friends:
            aways = [self.at_places(self.outlook.view(friend).away) for friend in friends]
            weight, least = self.weights.together / len(aways), _CLOSE_ORDER * len(aways)
            totals = map(sum, zip(*aways, strict=True))
            yield [-weight * (steps if steps > least else least) for steps in totals]

    def _charges(self, weight: float, opponent: Fighter | None = None) -> Iterator[Scores]:
        """What the enemies who could reach him would gain by it. His friends screen him."""
        outlook, weights, fighter = self.outlook, self.weights, self.fighter
        bit, place_of = outlook.battle.ground.grid.bit, outlook.survey.place
        screen = outlook.battle.ground.grid.pack(one.place for one in self.situation.friends)
        for enemy in self.situation.able_enemies:
            sight, charge = outlook.view(enemy).in_sight, enemy.charge
            if enemy is opponent or min(self.at_places(sight)) > charge + 1:
                continue
            zone = reach_among(outlook.battle, enemy, charge, screen).threatened
            threatened = [
                number
                for number, place in enumerate(self.places)
                if sight[place] <= charge + 1 and zone >> place & 1
            ]
            if not threatened:
                continue
            gain = outlook.charge_gain(enemy, fighter)
            if gain > 0:
                others = [
                    outlook.charge_gain(enemy, friend)
                    for friend in self.situation.friends
                    if (friend.acted or friend.id in outlook.engaged)
                    and bit[friend.place] & zone
                    and sight[place_of[friend.place]] < FAR
                ]
                loss = self._wariness * weight * self._beyond(gain, others)
            else:
                loss = weights.bait * gain
            scores = [0.0] * len(self.places)
            for number in threatened:
                scores[number] = -loss
            yield scores

    def _shots(self) -> Iterator[Scores]:
        """What the enemies to whom he would be the nearest target could do to him."""
        outlook, fighter = self.outlook, self.fighter
        free = [friend for friend in self.situation.friends if friend.id not in outlook.engaged]
        for enemy in self.situation.able_enemies:
            armed = (
                enemy._replace(used=frozenset())
                if enemy.used and enemy.side == outlook.battle.first
                else enemy
            )
            if not (weapons := ready_weapons(armed)):
                continue
            view, mobile = outlook.view(enemy), ready_weapons(armed, moved=True)
            weapon = max(weapons, key=lambda one: enemy.item(one).price)
            slack = enemy.move * (weapon in mobile)
            range_ = enemy.sheet.range_of(enemy.item(weapon))
            if min(self.at_places(view.in_sight)) > range_ + slack:
                continue
            nearest = min(
                (view.in_sight[outlook.survey.place[one.place]] for one in free), default=FAR
            )
            # Where a friend is in range anyway, he only takes that friend's place.
            drawn = 1 - self.weights.shielded * (nearest <= range_ + slack)
            limit = range_ + slack
            if outlook.battle.options.nearest_target and not enemy.item(weapon).properties.has(
                SNIPER
            ):
                limit = min(limit, nearest + slack // 2)
            sight, cover = self.at_places(view.in_sight), self.at_places(view.their_cover)
            weight = self._wariness * self.weights.shot_at
            loss = {
                level: drawn
                * (weight * outlook.shot(enemy, weapon, fighter, range_, level, False)[1])
                for level in {
                    level for away, level in zip(sight, cover, strict=True) if away <= limit
                }
            }
            yield [
                -loss[level] if away <= limit else 0.0
                for away, level in zip(sight, cover, strict=True)
            ]

    def _set_up(self) -> Iterator[Scores]:
        """The best charge that he would have next turn, if the enemy stayed."""
        outlook, fighter, best = self.outlook, self.fighter, [0.0] * len(self.places)
        charge = fighter.charge
        for enemy in self.situation.enemies if self.situation.turns_left else ():
            aways = self.at_places(outlook.view(enemy).in_sight)
            if min(aways) <= charge and (gain := outlook.charge_gain(fighter, enemy)) > 0:
                score = self.weights.set_up * gain
                best = [
                    score if away <= charge and score > so_far else so_far
                    for away, so_far in zip(aways, best, strict=True)
                ]
        yield best

    @property
    def _wariness(self) -> float:
        return 1 + self.weights.caution * (self.outlook.lead > 0)

    def _beyond(self, gain: float, others: list[float]) -> float:
        """An enemy charges only one, so what he could gain elsewhere is lost in any case."""
        return gain - self.weights.shielded * min(gain, max([0.0, *others]))


def _sum(parts: list[Scores]) -> Scores:
    sums: Iterable[float] = parts[0]
    for part in parts[1:]:
        sums = map(add, sums, part)
    return list(sums)
