"""Section 5: one round between two fighters, and leaving a melee (3.3)."""

from functools import lru_cache
from typing import NamedTuple

from rules.bonuses import IN_MELEE
from rules.events import ConditionChanged, FiredPointBlank, LeftMelee, Lunged
from rules.fighter import Body, Fighters, Gear, Posture
from rules.outcomes import Condition
from rules.procedures.clash import (
    ACTIVE,
    PASSIVE,
    Edge,
    Stance,
    blows,
    clash,
    stance_of,
    weapons_of,
)
from rules.procedures.hits import blow_of, take_hit
from rules.procedures.play import Play, passes_test
from rules.procedures.ratings import mobility_test
from rules.procedures.readiness import distinct, spare_dagger
from rules.procedures.shooting import Shot, fire
from rules.procedures.surroundings import are_side_by_side
from rules.purposes import Purpose
from rules.tables import Item


class Bout(NamedTuple):
    """A round about to be fought: the active side's fighter first, then his opponent."""

    fighters: tuple[int, int]
    edges: tuple[Edge, Edge] = (Edge(), Edge())


def fight_round(play: Play, fighters: Fighters, bout: Bout) -> Fighters:
    fighters, bout = open_round(play, fighters, bout)
    one, other = (fighters[fighter].body for fighter in bout.fighters)
    if not can_go_on(fighters, *bout.fighters):
        return fighters
    active = _stance(one, bout.edges[ACTIVE], play.unarmed)
    passive = _stance(other, bout.edges[PASSIVE], play.unarmed)
    _, hits, critical = play.resolve(clash, active, passive)
    # The stances were taken before any hit, so on a tie each lands even if its striker falls.
    other = play.fold(take_hit, other, blows(active, passive, hits[ACTIVE], critical[ACTIVE]))
    one = play.fold(take_hit, one, blows(passive, active, hits[PASSIVE], critical[PASSIVE]))
    return fighters.after_hit(one).after_hit(other)


def _stance(body: Body, edge: Edge, unarmed: Item) -> Stance:
    """Wounds are no part of one, so a fighter's serves him round after round."""
    return _known_stance(body.with_wounds(1), edge, unarmed)


_known_stance = lru_cache(maxsize=1024)(stance_of)


def open_round(play: Play, fighters: Fighters, bout: Bout) -> tuple[Fighters, Bout]:
    """What comes before the dice: the pistol shots (5.1), then the lunges (5.2)."""
    sides = list(zip(bout.fighters, reversed(bout.fighters), bout.edges, strict=True))
    for fighter, opponent, edge in sides:
        if edge.charged or edge.defends:
            fighters = _pistol_shot(play, fighters, fighter, opponent)
    if not can_go_on(fighters, *bout.fighters):
        return fighters, bout

    edges, first = [], any(edge.charged for edge in bout.edges)
    for fighter, opponent, edge in sides:
        dagger, who = spare_dagger(fighters[fighter]), fighters[fighter].body.who
        lunges = False
        if isinstance(dagger, int) and (
            edge.lunging or play.choose(Purpose.LUNGE, who, (True, False), False, (opponent,))
        ):
            fighters, lunges = _lunge(play, fighters, fighter, dagger), True
        edges.append(Edge(edge.charged, edge.defends, edge.friends, lunges, first))
    return fighters, Bout(bout.fighters, (edges[ACTIVE], edges[PASSIVE]))


def can_go_on(fighters: Fighters, one: int, other: int) -> bool:
    """3.3, 9.7: a pair ends at once when one of them is out, or is thrown clear of the other."""
    is_anyone_out = fighters[one].is_out or fighters[other].is_out
    return not is_anyone_out and are_side_by_side(fighters, one, other)


def start_rising(body: Body) -> Body:
    """5.8: he comes to his first round of an activation knocked down."""
    return body._replace(posture=Posture.RISING) if body.is_down else body


def finish_rising(play: Play, body: Body) -> Body:
    """5.8: the last of his pairs has fought, and he stands unless he was knocked down again."""
    if body.posture is not Posture.RISING:
        return body
    play.report(ConditionChanged, body.who.id, Condition.DOWN, 0, "5.8")
    return body._replace(posture=Posture.STANDING)


def leave_melee(play: Play, fighters: Fighters, fighter: int, opponents: list[int]) -> Fighters:
    """3.3: one Mobility test, or each standing opponent strikes a normal hit as he goes."""
    body = fighters[fighter].body
    play.report(LeftMelee, fighter)
    if passes_test(play, Purpose.LEAVE, body.who, mobility_test(body)):
        return fighters
    strikers = [fighters[opponent].body for opponent in opponents]
    parting = [
        blow_of(s, weapons_of(s, play.unarmed)[0], IN_MELEE) for s in strikers if s.is_standing
    ]
    return fighters.after_hit(play.fold(take_hit, body, parting))


def _pistol_shot(play: Play, fighters: Fighters, fighter: int, opponent: int) -> Fighters:
    """5.1: with a ready pistol in hand, if he is standing and has not fired this turn."""
    shooter = fighters[fighter]
    pistols = [i for i in shooter.body.held if i in shooter.sheet.pistols and shooter.is_ready(i)]
    if (
        not pistols
        or shooter.has_fired
        or not shooter.body.is_standing
        or not can_go_on(fighters, fighter, opponent)
    ):
        return fighters
    options: tuple[int | None, ...] = (*distinct(shooter, pistols), None)
    pistol = play.choose(Purpose.PISTOL, shooter.body.who, options, pistols[0], (opponent,))
    if pistol is None:
        return fighters
    play.report(FiredPointBlank, fighter, shooter.item(pistol).slug, opponent)
    return fire(play, fighters, Shot(fighter, pistol, opponent, point_blank=True)).fighters


def _lunge(play: Play, fighters: Fighters, fighter: int, dagger: int) -> Fighters:
    """5.2: he drops all that he holds, for the battle, and draws the dagger."""
    lunger = fighters[fighter]
    dropped = tuple(item.slug for item in lunger.hands.held)
    play.report(Lunged, fighter, lunger.item(dagger).slug, dropped)
    for index in lunger.body.held:
        lunger = lunger.with_gear(index, Gear.LOST)
    return fighters.put(lunger._replace(body=lunger.body._replace(main=dagger)))
