"""The best shots that a fighter has, from where he stands and from where he can move."""

from collections.abc import Iterator
from itertools import compress
from operator import itemgetter, le

from computer.goals import Scores
from computer.outlook import Outlook, is_far
from computer.positions import Positions
from rules.battle import BattleState, Fighter, actions
from rules.battle.whereabouts import has_a_template, sighting, template_on
from rules.battlefield import Hex
from rules.procedures.readiness import answering_weapons
from rules.properties.ranged import SNIPER

# Laying a template out is dear, so it is done only for the shots that look best without it.
_LOOKED_INTO = 6


def best_shots(positions: Positions, standing: Scores) -> Iterator[tuple[float, actions.Shoot]]:
    """`positions` begins with his own hex, and `standing` is what each of them is worth."""
    outlook, shooter, situation = positions.outlook, positions.fighter, positions.situation
    most = max(_LOOKED_INTO, outlook.weights.breadth // 4)
    for weapon in situation.mobile if shooter.may_fire else situation.weapons:
        hexes = len(positions.places) if weapon in situation.mobile else 1
        rough = sorted(
            _rough_shots(positions, standing, weapon, hexes), key=itemgetter(0), reverse=True
        )
        has_one = has_a_template(shooter.item(weapon))
        for score, number, target in rough[:most]:
            to = positions.hex(number) if number else None
            if has_one:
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
) -> list[tuple[float, int, Fighter]]:
    outlook, shooter, situation = positions.outlook, positions.fighter, positions.situation
    range_ = shooter.sheet.range_of(shooter.item(weapon))
    picks_his_target = shooter.item(weapon).properties.has(SNIPER)
    within = range_ + situation.move * (hexes > 1)
    targets = [
        (one, aways, view.its_cover)
        for one, away in zip(situation.enemies, situation.aways, strict=True)
        if away <= within
        and (picks_his_target or one.id not in outlook.engaged)
        and min(aways := positions.at_places((view := outlook.view(one)).in_sight)[:hexes])
        <= range_
    ]
    limits = [range_] * hexes
    if targets[1:] and outlook.battle.options.nearest_target and not picks_his_target:
        limits = list(map(min, limits, *[aways for _, aways, _ in targets]))
    shots, places, has_moved = [], positions.places, shooter.may_fire
    minds_the_answer = outlook.weights.answer  # If not, only the band of the range matters.
    for target, aways, cover in targets:
        gains: dict[tuple[int, int, bool], float] = {}
        for number in compress(range(hexes), map(le, aways, limits)):
            away = aways[number] if minds_the_answer else range_ * is_far(aways[number], range_)
            aim = away, cover[places[number]], number > 0 or has_moved
            if aim not in gains:
                gains[aim] = _gain(outlook, shooter, weapon, target, *aim)
            shots.append((gains[aim] + standing[number], number, target))
    return shots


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
    can_answer = weights.answer and target.id not in outlook.engaged
    if can_answer and (answers := answering_weapons(target, away)):
        gain -= weights.answer * outlook.shot(target, answers[0], shooter, away, 0, target.moved)[1]
    return gain
