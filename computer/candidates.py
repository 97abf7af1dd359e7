"""The orders that one fighter could be given, each kind scoring itself."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice, starmap
from operator import itemgetter
from typing import NamedTuple

from computer.gear import gain_from, lost_to_fire
from computer.goals import Scores
from computer.outlook import Outlook, ready_weapons
from computer.positions import Positions
from computer.shots import best_shots
from computer.situation import Situation
from rules.battle import (
    Action,
    BattleState,
    Fighter,
    Gear,
    actions,
    perform,
    reload_offers,
    use_offers,
    why_not,
)
from rules.battle.whereabouts import move_reach
from rules.battlefield import Reach
from rules.scenarios import Deed

_MOST_TARGETS = 3  # of a charge
_MOST_DEEDS = 6


class Candidate(NamedTuple):
    score: float
    action: Action | None  # None is to stay as he is


def candidates(outlook: Outlook, fighter: Fighter) -> list[Candidate]:
    """Best first, on `weights.breadth` hexes each. Some may be against the rules."""
    if fighter.is_down:
        return [Candidate(0, None if fighter.id in outlook.engaged else actions.Stand(fighter.id))]
    kinds = _in_melee if fighter.id in outlook.engaged else _in_the_open
    return sorted(kinds(outlook, fighter), key=itemgetter(0), reverse=True)


def may_be_given(battle: BattleState, order: Action) -> bool:
    """Of a candidate. Moves and charges, which are most of them, were made from his reach."""
    return isinstance(order, (actions.Move, actions.Charge)) or not why_not(battle, order)


def _in_the_open(outlook: Outlook, fighter: Fighter) -> Iterator[Candidate]:
    situation = Situation(outlook, fighter)
    reach, targets = situation.reach()
    ends = [] if fighter.acted else reach.move_places(situation.move)
    positions = Positions(situation, [outlook.survey.place[fighter.place], *ends])
    scores = positions.in_the_open()
    yield Candidate(scores[0], None)
    if situation.weapons:
        yield from starmap(Candidate, best_shots(positions, scores))
    if deeds := positions.deeds():
        yield from _deeds(positions, scores, deeds)
    if not fighter.acted:
        yield from _move(positions, scores)
        if targets:
            yield from _charges(situation, reach, targets)
        if Gear.UNLOADED in fighter.gear or Gear.FOULED in fighter.gear:
            yield from _reloads(situation, scores[0])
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


def _deeds(
    positions: Positions, scores: Scores, deeds: dict[int, tuple[float, Deed]]
) -> Iterator[Candidate]:
    breadth = min(positions.weights.breadth, _MOST_DEEDS)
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


def _charges(situation: Situation, reach: Reach, targets: list[Fighter]) -> Iterator[Candidate]:
    outlook, fighter = situation.outlook, situation.fighter
    found = [(_charge_gain(outlook, fighter, target), target) for target in targets]
    breadth = outlook.weights.breadth
    found = sorted(found, key=itemgetter(0), reverse=True)[: max(_MOST_TARGETS, breadth)]
    all_ends = [reach.places_beside(target.place) for _, target in found]
    positions = Positions(situation, [end for ends in all_ends for end in ends])
    charges, numbers = [], iter(range(len(positions.places)))
    for (gain, target), ends in zip(found, all_ends, strict=True):
        scores = positions.in_melee_with(target)
        best = sorted(islice(numbers, len(ends)), key=scores.__getitem__, reverse=True)[:breadth]
        charges += [(gain + scores[number], target, number) for number in best]
    for score, target, number in charges if breadth > 1 else [max(charges, key=itemgetter(0))]:
        yield Candidate(score, actions.Charge(fighter.id, target.id, to=positions.hex(number)))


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


def _reloads(situation: Situation, standing: float) -> Iterator[Candidate]:
    outlook, fighter = situation.outlook, situation.fighter
    if outlook.battle.turn == outlook.battle.turn_limit:
        return
    for weapon, _ in reload_offers(outlook.battle, fighter.id):
        gain = outlook.weights.reload * situation.average_shot(weapon)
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
    ends = move_reach(outlook.battle, fighter.id).move_places(fighter.move) if would_go else []
    if not ends:
        yield Candidate(0, None)
        return
    here = Positions(Situation(outlook, fighter), [outlook.survey.place[fighter.place]])
    yield Candidate(here.in_melee_with(opponents[0])[0] + staying, None)
    # Those whom he leaves are free to come after him.
    freed = Outlook(outlook.battle.without_pairs_of(fighter.id), outlook.side, outlook.weights)
    scores = Positions(Situation(freed, fighter), ends).in_the_open()
    best = scores.index(max(scores))
    cost = (1 - outlook.weights.leave) * sum(lost for lost, _ in fights)
    yield Candidate(
        scores[best] - cost, actions.Leave(fighter.id, outlook.survey.hexes[ends[best]])
    )
