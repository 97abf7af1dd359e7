"""Why an order is good, in a few phrases. Each is a fact of the position or the exact odds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from computer.levels import Level, choose_action
from rules.battle import Action, BattleState, Fighter, Mission, actions
from rules.battle.scoring import marker_holders
from rules.battle.whereabouts import nearest_in_sight, sighting, template_on, threats
from rules.battlefield import Hex, distance
from rules.odds import TooLarge, melee_odds, shot_odds
from rules.text import Text

MOST_REASONS = 3

_PLAIN_REASONS: dict[type[Action], Text] = {
    actions.Begin: Text("the roll-off comes first", "сначала бросок за первый ход"),
    actions.Deploy: Text(
        "a line with gaps keeps one blast to one man",
        "в редкой цепи один взрыв достанет только одного",
    ),
    actions.Stand: Text(
        "he can do nothing else while he is down", "лёжа он больше ничего не может"
    ),
    actions.PutOut: Text(
        "the fire would cost more than his action", "огонь обойдётся дороже потерянного действия"
    ),
    actions.Reload: Text(
        "next turn’s shot is worth more than a move", "выстрел в следующем ходу ценнее движения"
    ),
    actions.ChangeHands: Text(
        "it costs nothing, and suits what he does next",
        "это бесплатно и пригодится для следующего действия",
    ),
    actions.Leave: Text("he is losing this melee", "эту схватку он проигрывает"),
    actions.EndActivation: Text(
        "nobody else would gain by acting", "остальным выгоднее стоять на месте"
    ),
}
_NO_PLAIN_REASON = Text("the best place within his reach", "лучшее место из тех, куда он дойдёт")


class Advice(NamedTuple):
    action: Action
    reasons: tuple[Text, ...]  # phrases, to be joined by commas


def advise(battle: BattleState, names: Sequence[str]) -> Advice:
    """What `hard` would do for the active side. `names` are the fighters', by id."""
    action = choose_action(battle, Level.HARD)
    return Advice(action, reasons_for(battle, action, names))


def reasons_for(battle: BattleState, action: Action, names: Sequence[str]) -> tuple[Text, ...]:
    found = [_PLAIN_REASONS[type(action)]] if type(action) in _PLAIN_REASONS else []
    with suppress(TooLarge):
        found += _of_the_attack(battle, action, names)
    if isinstance(action, actions.Move | actions.Shoot | actions.Leave) and action.to:
        found += _of_the_hex(battle, battle.fighters[action.fighter], action.to, names)
    return tuple(found[:MOST_REASONS]) or (_NO_PLAIN_REASON,)


def _of_the_attack(battle: BattleState, action: Action, names: Sequence[str]) -> Iterator[Text]:
    match action:
        case actions.Shoot(fighter, weapon, target):
            yield Text("{}% to hit", "{}% на попадание").format(
                round(100 * shot_odds(battle, action).hit)
            )
            template = template_on(battle, fighter, weapon, target, action.to)
            covered = [battle.fighters[one] for one in template.covered] if template else []
            if (enemies := sum(one.side != battle.active for one in covered)) > 1:
                yield Text("{} enemies under the template", "врагов под шаблоном: {}").format(
                    enemies
                )
        case actions.Charge(_, other) | actions.Fight(_, other):
            wins = round(100 * melee_odds(battle, action).a_wins)
            yield Text("{}% to win one against one", "{}% на победу один на один").format(wins)
            for friend in islice(set(battle.opponents(other)) - {action.fighter}, 1):
                yield Text("{} is in that melee too", "в этой схватке ещё и {}").format(
                    names[friend]
                )


def _of_the_hex(
    battle: BattleState, fighter: Fighter, to: Hex, names: Sequence[str]
) -> Iterator[Text]:
    after = battle.put(fighter._replace(hex=to))
    if battle.mission is Mission.HOLD:
        held, then = marker_holders(battle), marker_holders(after)
        if any(then[marker] == fighter.side != held[marker] for marker in held):
            yield Text("takes a marker", "занимает метку")
        elif any(held[marker] == 1 - fighter.side != then[marker] for marker in held):
            yield Text("denies them a marker", "оспаривает метку")
    now, there = threats(battle, fighter.id), threats(battle, fighter.id, to)
    for enemy in [one for one in now.chargers if one not in there.chargers][:1]:
        yield Text("out of {}’s charge", "{} не достанет его натиском").format(names[enemy])
    for enemy in [one for one in now.shooters if one not in there.shooters][:1]:
        yield Text("out of {}’s fire", "{} не сможет в него выстрелить").format(names[enemy])
    for enemy in nearest_in_sight(after, fighter.id)[:1]:
        seen = sighting(after, battle.fighters[enemy].place, fighter.id)
        if seen and seen.cover:
            yield Text("in cover from {}", "{} видит его только в укрытии").format(names[enemy])
    yield from _of_the_way(battle, fighter, to, names)


def _of_the_way(
    battle: BattleState, fighter: Fighter, to: Hex, names: Sequence[str]
) -> Iterator[Text]:
    def is_nearer(goals: Sequence[Hex]) -> bool:
        then, now = (
            min((distance(h, goal) for goal in goals), default=0) for h in (to, fighter.place)
        )
        return 1 < then < now

    enemies = [one for one in battle.side(1 - fighter.side) if not one.is_out]
    nearest = min(enemies, key=lambda one: distance(to, one.place))
    if battle.mission is Mission.HOLD and is_nearer(battle.ground.markers):
        yield Text("nearer to a marker", "ближе к метке")
    elif battle.mission is Mission.BREAKTHROUGH and is_nearer(battle.ground.zone(1 - fighter.side)):
        yield Text("nearer to their zone", "ближе к зоне противника")
    elif is_nearer([nearest.place]):
        yield Text("closes on {}", "ближе к врагу ({})").format(names[nearest.id])
