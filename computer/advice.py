"""Why an order is good, in a few phrases. Each is a fact of the position or the exact odds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from computer.levels import Level, choose_action
from rules.battle import Action, BattleState, Fighter, actions, answers_to
from rules.battle.whereabouts import sighting, template_on, threats
from rules.battlefield import Hex, distance
from rules.odds import ShotOdds, TooLarge, melee_odds, shot_odds
from rules.properties.ranged import BLAST_TEMPLATE, TEARDROP_TEMPLATE
from rules.scenarios import Goal, scorers
from rules.text import Text, percent

MOST_REASONS = 3

_PLAIN_REASONS: dict[type[Action], Text] = {
    actions.Begin: Text("the roll-off comes first", "сначала бросок за первый ход"),
    actions.Deploy: Text("this line will do", "такого строя достаточно"),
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
    actions.Leave: Text("he is worth more out of this melee", "вне этой схватки он полезнее"),
    actions.Do: Text("that is what the scenario scores", "за это сценарий и даёт очки"),
    actions.EndActivation: Text(
        "nobody else would gain by acting", "остальным выгоднее стоять на месте"
    ),
}
_SPREAD_OUT = Text(
    "a line with gaps keeps one blast to one man", "в редкой цепи один взрыв достанет только одного"
)
_BEST_PLACE = Text("the best place within his reach", "лучшее место из тех, куда он дойдёт")
_BEST_SHOT = Text("the best shot that he has", "лучший из его выстрелов")
_BEST_FIGHT = Text("the best fight that he has", "лучшая из доступных ему схваток")
_ANSWER = Text("though {} can fire first", "но {} может опередить")
_RISK = Text(
    "though {} can fire first ({} that the shooter is wounded)",
    "но {} может опередить ({} на ранение стрелка)",
)


class Advice(NamedTuple):
    action: Action
    reasons: tuple[Text, ...]  # phrases, to be joined by commas


def advise(battle: BattleState, names: Sequence[str], *, with_odds: bool) -> Advice:
    """What `hard` would do for the active side. `names` are the fighters', by id."""
    action = choose_action(battle, Level.HARD)
    return Advice(action, reasons_for(battle, action, names, with_odds=with_odds))


def reasons_for(
    battle: BattleState, action: Action, names: Sequence[str], *, with_odds: bool
) -> tuple[Text, ...]:
    found = [_PLAIN_REASONS[type(action)]] if type(action) in _PLAIN_REASONS else []
    if isinstance(action, actions.Deploy) and _faces_a_template(battle):
        found = [_SPREAD_OUT]
    if isinstance(action, actions.Shoot | actions.Charge | actions.Fight):
        found += _of_the_attack(battle, action, names, with_odds)
    if isinstance(action, actions.Move | actions.Shoot | actions.Leave) and action.to:
        found += _of_the_hex(battle, battle.fighters[action.fighter], action.to, names)
    return tuple(found[:MOST_REASONS]) or (_BEST_PLACE,)


def _faces_a_template(battle: BattleState) -> bool:
    items = (item for one in battle.side(1 - battle.active) for item in one.sheet.items)
    return any(
        item.properties.has(BLAST_TEMPLATE) or item.properties.has(TEARDROP_TEMPLATE)
        for item in items
    )


def _of_the_attack(
    battle: BattleState,
    action: actions.Shoot | actions.Charge | actions.Fight,
    names: Sequence[str],
    with_odds: bool,
) -> Iterator[Text]:
    odds = duel = None
    match action:
        case actions.Shoot():
            with suppress(TooLarge):
                odds = shot_odds(battle, action) if with_odds else None
            yield from _of_the_shot(battle, action, names, odds)
        case actions.Charge(_, other) | actions.Fight(_, other):
            with suppress(TooLarge):
                duel = melee_odds(battle, action) if with_odds else None
            wins = Text("{} to win one against one", "{} на победу один на один")
            yield wins.format(percent(duel.a_wins)) if duel else _BEST_FIGHT
            for friend in islice(set(battle.opponents(other)) - {action.fighter}, 1):
                yield Text("{} is in that melee too", "в этой схватке ещё и {}").format(
                    names[friend]
                )


def _of_the_shot(
    battle: BattleState, shot: actions.Shoot, names: Sequence[str], odds: ShotOdds | None
) -> Iterator[Text]:
    yield Text("{} to hit", "{} на попадание").format(percent(odds.hit)) if odds else _BEST_SHOT
    if answers_to(battle, shot):
        target = names[shot.target]
        yield _RISK.format(target, percent(odds.a.wounded)) if odds else _ANSWER.format(target)
    template = template_on(battle, shot.fighter, shot.weapon, shot.target, shot.to)
    covered = [battle.fighters[one] for one in template.covered] if template else []
    if (enemies := sum(one.side != battle.active for one in covered)) > 1:
        yield Text("{} enemies under the template", "врагов под шаблоном: {}").format(enemies)


def _of_the_hex(
    battle: BattleState, fighter: Fighter, to: Hex, names: Sequence[str]
) -> Iterator[Text]:
    after = battle.put(fighter._replace(hex=to))
    goals = [goal for one in scorers(battle.scenario) for goal in one.goals(battle, fighter)]
    for goal in [goal for goal in goals if _steps(to, goal.hexes) <= goal.within][:1]:
        yield goal.reason
    now, there = threats(battle, fighter.id), threats(battle, fighter.id, to)
    for enemy in [one for one in now.chargers if one not in there.chargers][:1]:
        yield Text("out of {}’s charge", "{} не достанет его натиском").format(names[enemy])
    for enemy in [one for one in now.shooters if one not in there.shooters][:1]:
        yield Text("out of {}’s fire", "{} не сможет в него выстрелить").format(names[enemy])
    guns = (battle.fighters[one] for one in there.shooters)
    for gun in sorted(guns, key=lambda one: distance(to, one.place))[:1]:
        seen = sighting(after, gun.place, fighter.id)
        if seen and seen.cover:
            yield Text("in cover from {}", "{} видит его только в укрытии").format(names[gun.id])
    yield from islice(_of_the_way(battle, fighter, to, goals, names), 1)


def _of_the_way(
    battle: BattleState, fighter: Fighter, to: Hex, goals: list[Goal], names: Sequence[str]
) -> Iterator[Text]:
    def is_nearer(hexes: Sequence[Hex]) -> bool:
        return 1 < _steps(to, hexes) < _steps(fighter.place, hexes)

    for goal in sorted(goals, key=lambda goal: _steps(to, goal.hexes))[:1]:
        if is_nearer(goal.hexes):
            yield goal.approach
    enemies = [one for one in battle.side(1 - fighter.side) if not one.is_out]
    nearest = min(enemies, key=lambda one: distance(to, one.place))
    if is_nearer([nearest.place]):
        yield Text("closes on {}", "ближе к врагу ({})").format(names[nearest.id])


def _steps(start: Hex, hexes: Sequence[Hex]) -> int:
    return min(distance(start, hex_) for hex_ in hexes)
