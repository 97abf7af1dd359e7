"""What one fighter minds when he chooses his order, whichever hex he ends on."""

from functools import cached_property

from computer.goals import pulls_on
from computer.outlook import Outlook, ready_weapons
from computer.survey import FAR
from rules.battle import Fighter
from rules.battle.whereabouts import reach_among
from rules.battlefield import Reach


class Situation:
    def __init__(self, outlook: Outlook, fighter: Fighter) -> None:
        self.outlook, self.fighter, who = outlook, fighter, fighter.body.who
        self.enemies = outlook.nearest(fighter, outlook.enemies)
        place, away = outlook.survey.place, outlook.view(fighter).away
        self._enemy_places = [place[one.place] for one in self.enemies]
        self.aways = [away[there] for there in self._enemy_places]
        self.closest = self.enemies[self.aways.index(min(self.aways))]
        self.friends = outlook.nearest(
            fighter, [one for one in outlook.friends if one.body.who != who]
        )
        self.pulls = pulls_on(outlook, fighter, self.friends)
        self.weapons = ready_weapons(fighter)
        self.mobile = self.weapons and ready_weapons(fighter, moved=True)
        self.move = fighter.move
        self.urge, self.way_to_prey = self._approach()
        battle = outlook.battle
        self.turns_left = (battle.turn_limit or FAR) - battle.turn
        is_answered = self.turns_left > 0 or outlook.side == battle.first
        self.foresees_reply = is_answered and outlook.weights.foresees_reply

    @cached_property
    def able_enemies(self) -> list[Fighter]:
        return [one for one in self.enemies if not (one.id in self.outlook.engaged or one.is_down)]

    def reach(self) -> tuple[Reach, list[Fighter]]:
        """That of a charge if an enemy is near enough, with its targets; else that of a move."""
        battle, fighter = self.outlook.battle, self.fighter
        sight, charge = self.outlook.view(fighter).in_sight, fighter.charge
        near = [
            (enemy, place)
            for enemy, place in zip(self.enemies, self._enemy_places, strict=True)
            if sight[place] <= charge + 1
        ]
        steps = charge if near else self.move  # A charge is never the shorter.
        reach = reach_among(battle, fighter, steps, battle.occupied[1 - fighter.side])
        threatened = reach.threatened if near else 0
        return reach, [enemy for enemy, place in near if threatened >> place & 1]

    def average_shot(self, weapon: int) -> float:
        """What the weapon would do to the nearest enemy, at long range and in the open."""
        return self.outlook.shot(self.fighter, weapon, self.closest, FAR, 0, False)[1]

    def _approach(self) -> tuple[float, bytes]:
        """The worth of a step toward the enemy whom it pays best to fight, and the way there."""
        outlook, weights, fighter = self.outlook, self.outlook.weights, self.fighter
        urge = weights.approach * (
            1 + weights.impatience * outlook.battle.turn * (outlook.lead <= 0)
        )
        prey = self.closest
        if weights.hunger:
            far = 2 * fighter.charge
            gains = [outlook.charge_gain(fighter, enemy) for enemy in self.enemies]
            appeal = [gain - away / far for gain, away in zip(gains, self.aways, strict=True)]
            best = appeal.index(max(appeal))
            gain, prey = gains[best], self.enemies[best]
            urge *= max(0.0, 1 + weights.hunger * gain)
        walk = outlook.survey.walk(prey.place, fighter.is_heavy)
        is_cut_off = walk[outlook.survey.place[fighter.place]] == FAR
        return urge, outlook.view(prey).away if is_cut_off else walk
