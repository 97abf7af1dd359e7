"""What may come of an order: the positions after it, each with its chance."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from computer.attrition import Harm
from computer.master.arrays import Prospect
from computer.outlook import Outlook
from rules.battle import Action, BattleState, Fighter, actions
from rules.battle.searching import step
from rules.battle.whereabouts import sighting, template_on
from rules.procedures.readiness import answering_weapons
from rules.scenarios import scorers_for

_SAMPLES = 4  # of an order whose dice are not a shot's
_ANSWERED = 0.3  # of a pre-emptive shot's harm: its target would have had that shot anyway
Outcome = tuple[float, Prospect]


class Prospects:
    """For one fighter. Orders that differ only in his hex share one step of the engine."""

    def __init__(self, outlook: Outlook, fighter: Fighter) -> None:
        self._outlook, self._battle, self._fighter = outlook, outlook.battle, fighter
        self._steps: dict[object, BattleState] = {}
        self._dice = Random(0)  # of its own: it sees none of the battle's
        # To stand in such a zone may score by itself.
        scorers = scorers_for(self._battle.scenario, fighter.side)
        self._zones = {hex_ for one in scorers for hex_ in one.destination(self._battle, fighter)}

    def of(self, order: Action | None) -> Iterator[Outcome]:
        battle, actor = self._battle, self._fighter.id
        match order:
            case None:
                yield 1, Prospect(battle, actor)
            case actions.Move(to=to):
                yield 1, Prospect(self._after(order, to in self._zones), actor, to)
            case actions.Charge(target=target, to=to):
                yield 1, Prospect(self._after(order, (target, to in self._zones)), actor, to)
            case actions.Shoot():
                yield from self._of_a_shot(order)
            case actions.Leave() | actions.Use():
                for _ in range(_SAMPLES):
                    yield 1 / _SAMPLES, Prospect(step(battle, order, self._dice), actor)
            case _:
                yield 1, Prospect(step(battle, order, self._dice), actor)

    def _after(self, order: Action, key: object) -> BattleState:
        if (key := (type(order), key)) not in self._steps:
            self._steps[key] = step(self._battle, order, self._dice)
        return self._steps[key]

    def _of_a_shot(self, shot: actions.Shoot) -> Iterator[Outcome]:
        """Its target goes out or does not. All other harm is taken at its average."""
        battle, shooter = self._battle, self._fighter
        target, moved = battle.fighters[shot.target], bool(shot.to) or shooter.may_fire
        seen = sighting(battle, shot.to or shooter.place, target.id)
        assert seen is not None
        backfire, dealt = self._harms(shooter, shot.weapon, target, *seen, moved)
        taken = backfire.share
        if target.id not in self._outlook.engaged:
            for weapon in answering_weapons(target, seen.distance)[:1]:
                answer = self._harms(target, weapon, shooter, seen.distance, 0, target.moved)
                taken += _ANSWERED * answer[1].share
        template = template_on(battle, shooter.id, shot.weapon, target.id, shot.to)
        others = [battle.fighters[one] for one in template.covered] if template else []
        harm = [(shooter.id, taken)] + [
            (one.id, self._harms(shooter, shot.weapon, one, *seen, moved)[1].share)
            for one in others
            if one is not target
        ]
        fired = actions.RecordShot(shooter.id, shot.weapon, target.id, moved)
        if dealt.out:
            fells = replace(fired, changes=(actions.Change(target.id, wounds=0),))
            after = self._after(fells, (shot.weapon, target.id))
            yield dealt.out, Prospect(after, shooter.id, shot.to, tuple(harm))
        if dealt.out < 1:
            health = target.wounds / target.sheet.stats.wounds
            harm.append((target.id, (dealt.share - dealt.out * health) / (1 - dealt.out)))
            after = self._after(fired, shot.weapon)
            yield 1 - dealt.out, Prospect(after, shooter.id, shot.to, tuple(harm))

    def _harms(
        self, shooter: Fighter, weapon: int, target: Fighter, away: int, cover: int, moved: bool
    ) -> tuple[Harm, Harm]:
        matchups = self._outlook.matchups
        far = away > shooter.sheet.range_of(shooter.item(weapon)) / 2
        builds = matchups.build(shooter), matchups.build(target)
        wounds = shooter.wounds, target.wounds
        return matchups.shot(*builds, wounds, weapon, (far, cover, moved))
