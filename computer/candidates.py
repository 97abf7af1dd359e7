"""The orders that one fighter could be given, each kind scoring itself."""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from computer.gear import gain_from, lost_to_fire
from computer.goals import Scores
from computer.outlook import Outlook, ready_weapons
from computer.positions import Positions, average_shot
from computer.shots import best_shots
from rules.battle import Action, Fighter, actions, perform, reload_offers, use_offers, why_not
from rules.battle.whereabouts import charge_reach, move_reach

_MOST_TARGETS = 3  # of a charge
_MOST_DEEDS = 6


class Candidate(NamedTuple):
    score: float
    action: Action | None  # None is to stay as he is


def candidates(outlook: Outlook, fighter: Fighter) -> list[Candidate]:
    """Best first, on `weights.breadth` hexes each. They are not yet checked against the rules."""
    if fighter.is_down:
        return [Candidate(0, None if fighter.id in outlook.engaged else actions.Stand(fighter.id))]
    kinds = _in_melee if fighter.id in outlook.engaged else _in_the_open
    return sorted(kinds(outlook, fighter), key=lambda candidate: -candidate.score)


def _in_the_open(outlook: Outlook, fighter: Fighter) -> Iterator[Candidate]:
    ends = [] if fighter.acted else move_reach(outlook.battle, fighter.id).move_places()
    positions = Positions(outlook, fighter, [outlook.survey.place[fighter.place], *ends])
    scores = positions.in_the_open()
    yield Candidate(scores[0], None)
    yield from (Candidate(*shot) for shot in best_shots(positions, scores))
    yield from _deed(positions, scores)
    if not fighter.acted:
        yield from _move(positions, scores)
        yield from _charges(outlook, fighter, positions.enemies)
        yield from _reloads(outlook, fighter, scores[0])
        yield from _uses(outlook, fighter, scores[0])
        if fighter.burning:
            saved = lost_to_fire(outlook, fighter)
            yield Candidate(scores[0] + saved, actions.PutOut(fighter.id))


def _move(positions: Positions, scores: Scores) -> Iterator[Candidate]:
    weights, fighter = positions.weights, positions.fighter
    if best := nlargest(weights.breadth, scores[1:]):
        least = best[-1] - weights.indifference
        good = [number for number, score in enumerate(scores) if score >= least and number]
        for number in good if weights.breadth > 1 else [positions.outlook.any_of(good, fighter)]:
            move = actions.Move(fighter.id, positions.hex(number))
            yield Candidate(scores[number] - weights.fidgeting, move)


def _deed(positions: Positions, scores: Scores) -> Iterator[Candidate]:
    deeds, breadth = positions.goals.deeds, min(positions.weights.breadth, _MOST_DEEDS)
    for best in nlargest(breadth, deeds, lambda number: scores[number] + deeds[number][0]):
        (gain, deed), to = deeds[best], positions.hex(best) if best else None
        order = actions.Do(positions.fighter.id, deed.key, to)
        if not _hands_over_the_battle(positions.outlook, order):
            yield Candidate(scores[best] + gain, order)


def _hands_over_the_battle(outlook: Outlook, order: Action) -> bool:
    """10.3: if his side's last man leaves, the enemy holds the field, and may win by it."""
    if len(outlook.friends) > 1 or why_not(outlook.battle, order):
        return False
    result = perform(outlook.battle, order).battle.result
    return result is not None and result.winner == 1 - outlook.side


def _charges(outlook: Outlook, fighter: Fighter, enemies: list[Fighter]) -> Iterator[Candidate]:
    aways, limit = outlook.distances(fighter, enemies, in_sight=True), fighter.charge + 1
    near = [one for one, away in zip(enemies, aways, strict=True) if away <= limit]
    if not near:
        return
    reach = charge_reach(outlook.battle, fighter.id)
    found = [
        (_charge_gain(outlook, fighter, target), target, ends)
        for target in near
        if (ends := reach.charges(target.place))
    ]
    targets = max(_MOST_TARGETS, outlook.weights.breadth)
    found = sorted(found, key=lambda charge: -charge[0])[:targets]
    hexes = [hex_ for _, _, ends in found for hex_ in ends]
    if not hexes:
        return
    positions = Positions(outlook, fighter, [outlook.survey.place[hex_] for hex_ in hexes])
    for gain, target, ends in found:
        scores = dict(zip(hexes, positions.in_melee_with(target), strict=True))
        for to in nlargest(outlook.weights.breadth, ends, scores.__getitem__):
            yield Candidate(gain + scores[to], actions.Charge(fighter.id, target.id, to=to))


def _charge_gain(outlook: Outlook, fighter: Fighter, target: Fighter) -> float:
    weights, friends = outlook.weights, outlook.battle.opponents(target.id)
    lost, dealt = outlook.melee(fighter, target, True, len(friends))
    if friends:  # They may finish him first, which spares this fighter both the gain and the risk.
        fights = [outlook.melee(outlook.battle.fighters[one], target, False) for one in friends]
        left = max(0.0, 1 - sum(to_him for _, to_him in fights) / outlook.worth(target))
        rescued = sum(to_friend for to_friend, _ in fights) * dealt / outlook.worth(target) / 2
        return (weights.gang * dealt - lost) * (1 + left) / 2 + weights.rescue * rescued
    silenced = (
        [average_shot_at(outlook, target, weapon, fighter) for weapon in ready_weapons(target)]
        if weights.pin
        else []
    )
    return dealt - lost + weights.pin * max(silenced, default=0)


def average_shot_at(outlook: Outlook, shooter: Fighter, weapon: int, target: Fighter) -> float:
    return outlook.shot(
        shooter, weapon, target, shooter.sheet.range_of(shooter.item(weapon)), 0, False
    )[1]


def _reloads(outlook: Outlook, fighter: Fighter, standing: float) -> Iterator[Candidate]:
    if outlook.battle.turn == outlook.battle.turn_limit:
        return
    for weapon, _ in reload_offers(outlook.battle, fighter.id):
        gain = outlook.weights.reload * average_shot(outlook, fighter, weapon)
        yield Candidate(standing + gain, actions.Reload(fighter.id, weapon))


def _uses(outlook: Outlook, fighter: Fighter, standing: float) -> Iterator[Candidate]:
    for use, refusal in use_offers(outlook.battle, fighter.id):
        patient = outlook.battle.fighters[use.on]
        if not refusal and (gain := gain_from(outlook, fighter.item(use.item), patient)) > 0:
            yield Candidate(standing + gain, use)


def _in_melee(outlook: Outlook, fighter: Fighter) -> Iterator[Candidate]:
    """He gets out of a fight that he is losing or has no time for, if he has somewhere to be."""
    opponents = [outlook.battle.fighters[one] for one in outlook.battle.opponents(fighter.id)]
    fights = [
        outlook.melee(fighter, one, False, len(outlook.battle.opponents(one.id)) - 1)
        for one in opponents
    ]
    staying = sum(dealt - lost for lost, dealt in fights)
    would_go = staying < 0 or fighter.id in outlook.stakes.errands
    ends = move_reach(outlook.battle, fighter.id).move_places() if would_go else []
    if not ends:
        yield Candidate(0, None)
        return
    here = Positions(outlook, fighter, [outlook.survey.place[fighter.place]])
    yield Candidate(here.in_melee_with(opponents[0])[0] + staying, None)
    # Those whom he leaves are free to come after him.
    freed = Outlook(outlook.battle.without_pairs_of(fighter.id), outlook.side, outlook.weights)
    scores = Positions(freed, fighter, ends).in_the_open()
    best = scores.index(max(scores))
    cost = (1 - outlook.weights.leave) * sum(lost for lost, _ in fights)
    yield Candidate(
        scores[best] - cost, actions.Leave(fighter.id, outlook.survey.hexes[ends[best]])
    )
