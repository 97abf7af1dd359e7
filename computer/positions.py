"""What it is worth to end an action on a hex. Each consideration scores a list of hexes at once."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import add

from computer.goals import Goals, Scores
from computer.outlook import Outlook, ready_weapons
from computer.survey import FAR, picker
from rules.battle import Fighter
from rules.battle.whereabouts import reach_among
from rules.battlefield import Hex
from rules.properties.ranged import SNIPER

_CLOSE_ORDER = 2  # steps from a friend at which a fighter is not yet on his own


class Positions:
    """For one fighter, and the hexes that he might end on, by their places in the survey."""

    def __init__(self, outlook: Outlook, fighter: Fighter, places: list[int]) -> None:
        self.outlook, self.weights, self.fighter = outlook, outlook.weights, fighter
        self.places, self.at_places = places, picker(places)
        self.enemies = outlook.nearest(fighter, outlook.enemies)
        who = fighter.body.who
        self.friends = outlook.nearest(
            fighter, [one for one in outlook.friends if one.body.who != who]
        )
        self.goals = Goals(outlook, fighter, self.friends, places)
        self.weapons = ready_weapons(fighter)
        self.mobile = self.weapons and ready_weapons(fighter, moved=True)
        battle = outlook.battle
        self._turns_left = (battle.turn_limit or FAR) - battle.turn
        self._is_answered = self._turns_left > 0 or outlook.side == battle.first

    def hex(self, number: int) -> Hex:
        return self.outlook.survey.hexes[self.places[number]]

    def in_the_open(self) -> Scores:
        """For a fighter who ends there out of melee."""
        parts = [*self.goals.by_standing, *self.goals.by_going_on, self._approach]
        parts += [*self._line_of_fire(), *self._company()]
        if self.weights.foresees_reply and self._is_answered:
            parts += [*self._charges(self.weights.charged), *self._shots(), *self._set_up()]
        return self._sum(parts)

    def in_melee_with(self, opponent: Fighter) -> Scores:
        held_up = ([self.weights.held_up * one for one in part] for part in self.goals.by_going_on)
        parts = [*self.goals.by_standing, *held_up, self._approach]
        if self.fighter.id not in self.outlook.engaged:
            parts.append([-self.weights.reluctance] * len(self.places))
        if self.weights.foresees_reply and self._is_answered:
            parts += self._charges(self.weights.countercharged, opponent)
        return self._sum(parts)

    def _sum(self, parts: list[Scores]) -> Scores:
        sums: Iterable[float] = parts[0]
        for part in parts[1:]:
            sums = map(add, sums, part)
        return list(sums)

    @cached_property
    def _able(self) -> list[Fighter]:
        return [one for one in self.enemies if not (one.id in self.outlook.engaged or one.is_down)]

    @cached_property
    def _approach(self) -> Scores:
        """Toward the enemy whom it would pay best to fight, allowing for the way there."""
        outlook, weights, fighter = self.outlook, self.weights, self.fighter
        here, aways = outlook.survey.place[fighter.place], outlook.distances(fighter, self.enemies)
        pull = weights.approach * (
            1 + weights.impatience * outlook.battle.turn * (outlook.lead <= 0)
        )
        prey = self.enemies[aways.index(min(aways))]
        if weights.hunger:
            two_charges = 2 * fighter.charge
            gains = [outlook.charge_gain(fighter, enemy) for enemy in self.enemies]
            appeal = [gain - away / two_charges for gain, away in zip(gains, aways, strict=True)]
            best = appeal.index(max(appeal))
            gain, prey = gains[best], self.enemies[best]
            pull *= max(0.0, 1 + weights.hunger * gain)
        walk = outlook.survey.walk(prey.place, fighter.is_heavy)
        steps = outlook.view(prey).away if walk[here] == FAR else walk
        near = fighter.move  # Any closer gains him nothing.
        return [-pull * (left if left > near else near) for left in self.at_places(steps)]

    def _line_of_fire(self) -> Iterator[Scores]:
        """A weapon that cannot move and fire needs a target where he stops."""
        outlook, fighter = self.outlook, self.fighter
        fixed = [weapon for weapon in self.weapons if weapon not in self.mobile]
        if not fixed or not self._turns_left:
            return
        range_, weapon = max((fighter.sheet.range_of(fighter.item(w)), w) for w in fixed)
        value = self.weights.line_of_fire * average_shot(outlook, fighter, weapon)
        # They will have come closer by then.
        limit = range_ + fighter.move
        scores = [0.0] * len(self.places)
        for enemy in self.enemies:
            if min(aways := self.at_places(outlook.view(enemy).in_sight)) <= limit:
                pairs = zip(aways, scores, strict=True)
                scores = [value if away <= limit else so_far for away, so_far in pairs]
        yield scores

    def _company(self) -> Iterator[Scores]:
        if self.weights.together and self.friends:
            aways = [self.at_places(self.outlook.view(friend).away) for friend in self.friends]
            weight, least = self.weights.together / len(aways), _CLOSE_ORDER * len(aways)
            totals = map(sum, zip(*aways, strict=True))
            yield [-weight * (steps if steps > least else least) for steps in totals]

    def _charges(self, weight: float, opponent: Fighter | None = None) -> Iterator[Scores]:
        """What the enemies who could reach him would gain by it. His friends screen him."""
        outlook, weights, fighter = self.outlook, self.weights, self.fighter
        bit, place_of = outlook.battle.ground.grid.bit, outlook.survey.place
        screen = tuple(friend.place for friend in self.friends)
        for enemy in self._able:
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
                    for friend in self.friends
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
        free = [friend for friend in self.friends if friend.id not in outlook.engaged]
        for enemy in self._able:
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
        for enemy in self.enemies if self._turns_left else ():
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


def average_shot(outlook: Outlook, shooter: Fighter, weapon: int) -> float:
    """What the weapon would do to the nearest enemy, at long range and in the open."""
    enemies = outlook.nearest(shooter, outlook.enemies)
    aways = outlook.distances(shooter, enemies)
    target = enemies[aways.index(min(aways))]
    return outlook.shot(shooter, weapon, target, FAR, 0, False)[1]
