"""The best shots that a fighter has, from where he stands and from where he can move."""

from collections.abc import Iterator
from heapq import nlargest

from computer.goals import Scores
from computer.outlook import Outlook, ready_weapons
from computer.positions import Positions
from computer.survey import FAR
from rules.battle import BattleState, Fighter, actions
from rules.battle.whereabouts import sighting, template_on
from rules.battlefield import Hex
from rules.procedures.readiness import answering_weapons
from rules.properties.ranged import SNIPER

# Laying a template out is dear, so it is done only for the shots that look best without it.
_LOOKED_INTO = 6


def best_shots(positions: Positions, standing: Scores) -> Iterator[tuple[float, actions.Shoot]]:
    """`positions` begins with his own hex, and `standing` is what each of them is worth."""
    outlook, shooter = positions.outlook, positions.fighter
    most = max(_LOOKED_INTO, outlook.weights.breadth // 4)
    mobile = ready_weapons(shooter, moved=True)
    for weapon in ready_weapons(shooter, moved=shooter.may_fire):
        hexes = len(positions.hexes) if weapon in mobile else 1
        rough = nlargest(
            most, _rough_shots(positions, standing, weapon, hexes), key=lambda shot: shot[0]
        )
        for score, number, target in rough:
            to = positions.hexes[number] if number else None
            score += bystanders_gain(outlook, outlook.battle, shooter, weapon, target, to)
            yield score, actions.Shoot(shooter.id, weapon, target.id, to=to)


def bystanders_gain(
    outlook: Outlook,
    battle: BattleState,
    shooter: Fighter,
    weapon: int,
    target: Fighter,
    to: Hex | None,
) -> float:
    """What a template does to everyone else under it, friends against."""
    template = template_on(battle, shooter.id, weapon, target.id, to)
    seen = sighting(battle, to or shooter.place, target.id) if template else None
    if template is None or seen is None:
        return 0
    others = [battle.fighters[one] for one in template.covered if one != target.id]
    return outlook.weights.shot * sum(
        outlook.shot(shooter, weapon, one, *seen, bool(to))[1]
        * (-1 if one.side == shooter.side else 1)
        for one in others
    )


def _rough_shots(
    positions: Positions, standing: Scores, weapon: int, hexes: int
) -> Iterator[tuple[float, int, Fighter]]:
    outlook, shooter, places = positions.outlook, positions.fighter, positions.places[:hexes]
    range_ = shooter.sheet.range_of(shooter.item(weapon))
    picks_his_target = shooter.item(weapon).properties.has(SNIPER)
    targets = [
        one for one in positions.enemies if picks_his_target or one.id not in outlook.engaged
    ]
    views = [outlook.view(target) for target in targets]
    ranges = [[view.in_sight[place] for place in places] for view in views]
    nearest = [FAR] * hexes if picks_his_target else list(map(min, zip(*ranges, strict=True)))
    for target, view, aways in zip(targets, views, ranges, strict=True):
        gains: dict[tuple[int, int, bool], float] = {}
        for number, away in enumerate(aways):
            if away <= range_ and away <= nearest[number]:
                aim = away, view.its_cover[places[number]], number > 0 or shooter.may_fire
                if aim not in gains:
                    gains[aim] = _gain(outlook, shooter, weapon, target, *aim)
                yield gains[aim] + standing[number], number, target


def _gain(
    outlook: Outlook,
    shooter: Fighter,
    weapon: int,
    target: Fighter,
    away: int,
    cover: int,
    moved: bool,
) -> float:
    weights = outlook.weights
    lost, dealt = outlook.shot(shooter, weapon, target, away, cover, moved)
    gain = weights.shot * (dealt - lost)
    if target.id not in outlook.engaged and (answers := answering_weapons(target, away)):
        gain -= weights.answer * outlook.shot(target, answers[0], shooter, away, 0, target.moved)[1]
    return gain
