"""4.1–4.10: firing one weapon at one target."""

from typing import NamedTuple

from rules.battlefield import cover, distance
from rules.bonuses import IN_SHOOTING
from rules.effects import Boost
from rules.events import Aimed, Dodged
from rules.fighter import Body, Fighters, Who
from rules.modifiers import Modifiers, Reason, modifiers, total
from rules.options import CriticalRule, Options
from rules.outcomes import Aim, Misfire
from rules.procedures.hits import Blow, blow_of
from rules.procedures.impacts import hit_target, hit_template
from rules.procedures.misfires import discharge
from rules.procedures.play import Play
from rules.procedures.ratings import mobility_of, rating_of
from rules.procedures.surroundings import (
    Template,
    aimed_template,
    scattered_template,
    shifted_template,
)
from rules.properties.ranged import (
    BLAST_TEMPLATE,
    NO_RANGE_OR_MOVE_PENALTY,
    RAPID_FIRE,
    TEARDROP_TEMPLATE,
)
from rules.purposes import Purpose
from rules.sheet import Sheet
from rules.tables import Item


class Shot(NamedTuple):
    shooter: int
    weapon: int  # an index into his items
    target: int
    distance: float = 0
    cover: int = 0
    moved: bool = False
    hasty: bool = False  # by a target who won the roll of 4.12
    point_blank: bool = False  # the pistol shot of 5.1


class Volley(NamedTuple):
    """The fighters after a shot, and how that shot went."""

    fighters: Fighters
    hit: bool = False  # the target, at least once
    misfired: bool = False


def fire(play: Play, fighters: Fighters, shot: Shot) -> Volley:
    """4.10: a rapid weapon fires several shots if the shooter did not move."""
    rapid = fighters[shot.shooter].item(shot.weapon).properties.number(RAPID_FIRE)
    shots = rapid if rapid and not shot.moved and not shot.point_blank else 1
    aim = _aim(play, fighters, shot)
    first = play.resolve(_fire_once, Volley(fighters), shot.shooter, shot.weapon, shot.target, aim)
    return play.fold(_fire_again, first, [shot] * (shots - 1)) if shots > 1 else first


def remeasured(play: Play, fighters: Fighters, shot: Shot) -> Shot | None:
    """9.8: the shot from where both now stand, or None if it is out of sight or range."""
    if play.battlefield is None:
        return shot
    shooter, target = fighters[shot.shooter], fighters[shot.target].place
    steps, level = distance(shooter.place, target), cover(play.battlefield, shooter.place, target)
    if level is None or steps > shooter.sheet.range_of(shooter.item(shot.weapon)):
        return None
    return shot._replace(distance=steps, cover=level)


def to_hit(sheet: Sheet, weapon: Item, shot: Shot) -> Modifiers:
    """4.2, 4.3: what the shooter adds to his die."""
    if weapon.properties.has(TEARDROP_TEMPLATE):
        return ()
    own = marksmanship(sheet, weapon, is_a_test=weapon.properties.has(BLAST_TEMPLATE))
    if shot.point_blank:
        return own + modifiers(point_blank=-1)
    close = shot.distance <= sheet.range_of(weapon) / 2
    for_range = range_modifier(sheet, weapon, shot.distance)
    is_unsteady = shot.moved and not weapon.properties.has(NO_RANGE_OR_MOVE_PENALTY)
    return own + modifiers(
        short_range=for_range if close else 0,
        long_range=0 if close else for_range,
        moved=-sheet.options.moved_penalty if is_unsteady else 0,
        cover=-sheet.options.cover_penalty(shot.cover),
        haste=-int(shot.hasty),
    )


def marksmanship(sheet: Sheet, weapon: Item, *, is_a_test: bool) -> Modifiers:
    """1.7: his Shooting, and his effects on the roll to hit."""
    own = rating_of(sheet, Reason.SHOOTING, IN_SHOOTING, (weapon,))
    if not sheet.bonuses:
        return own
    own += sheet.boost(Boost.TO_HIT, IN_SHOOTING, (weapon,))
    return own + sheet.boost(Boost.ANY_TEST) if is_a_test else own


def range_modifier(sheet: Sheet, weapon: Item, distance: float) -> int:
    """4.2: up to and including half the range is short."""
    close = distance <= sheet.range_of(weapon) / 2
    modifier = weapon.short_modifier if close else weapon.long_modifier
    return max(0, modifier) if weapon.properties.has(NO_RANGE_OR_MOVE_PENALTY) else modifier


def take_aim(
    play: Play, purpose: Purpose, who: Who, weapon: Item, parts: Modifiers, target: Body
) -> Aim:
    """4.4, 4.5: the shooter's die, and where he can dodge, the target's."""
    face, options = play.roll(purpose, who), play.options
    score = face + total(parts)
    aim = _judge(options, purpose, face, score)
    play.report(Aimed, who.id, weapon.slug, target.who.id, purpose, parts, score, aim)
    if aim is not Aim.CONTESTED:
        return aim
    agility = mobility_of(target)
    if target.sheet.bonuses:
        agility += target.sheet.boost(Boost.DODGE, IN_SHOOTING)
    return play.resolve(_dodge, target.who, agility, score, face == 6)


def _judge(options: Options, purpose: Purpose, face: int, score: int) -> Aim:
    """What the shooter's die decides by itself. Its 1 always misses, and its 6 always hits."""
    if face == 1:
        return Aim.FUMBLE
    by_margin = options.criticals is CriticalRule.MARGIN and purpose is not Purpose.TEMPLATE
    if face == 6 and not by_margin:
        return Aim.HIT if options.criticals is CriticalRule.NEVER else Aim.CRITICAL
    if purpose is Purpose.TO_HIT and options.dodge:
        return Aim.CONTESTED
    if purpose is Purpose.TEMPLATE:
        return Aim.HIT
    return _by_lead(options, score - options.test_target, face == 6)


def _by_lead(options: Options, lead: int, is_sure: bool) -> Aim:
    """`lead` is by how much his total is above the one that he needed."""
    if options.is_critical_margin(lead):
        return Aim.CRITICAL
    return Aim.HIT if lead >= 0 or is_sure else Aim.MISS


def _aim_shot(play: Play, who: Who, sheet: Sheet, shot: Shot, target: Body) -> Aim:
    weapon, purpose = sheet.items[shot.weapon], Purpose.TO_HIT
    if weapon.properties.has(TEARDROP_TEMPLATE):
        purpose = Purpose.TEMPLATE
    elif weapon.properties.has(BLAST_TEMPLATE):
        purpose = Purpose.THROW
    return take_aim(play, purpose, who, weapon, to_hit(sheet, weapon, shot), target)


def _dodge(play: Play, who: Who, parts: Modifiers, against: int, is_sure: bool) -> Aim:
    score = play.roll(Purpose.DODGE, who) + total(parts)
    aim = _by_lead(play.options, against - score, is_sure)
    play.report(Dodged, who.id, parts, score, against, aim is Aim.MISS)
    return aim


def _fire_again(play: Play, volley: Volley, shot: Shot) -> Volley:
    """4.10: the shots stop when the target is out or the weapon fails."""
    still = remeasured(play, volley.fighters, shot)
    if volley.misfired or volley.fighters[shot.target].is_out or still is None:
        return volley
    aim = _aim(play, volley.fighters, still)
    return _fire_once(play, volley, shot.shooter, shot.weapon, shot.target, aim)


def _aim(play: Play, fighters: Fighters, shot: Shot) -> Aim:
    shooter = fighters[shot.shooter].body
    return play.resolve(_aim_shot, shooter.who, shooter.sheet, shot, fighters[shot.target].body)


def _fire_once(play: Play, volley: Volley, by: int, index: int, target: int, aim: Aim) -> Volley:
    """It is told no range or cover, so that the odds of all such shots share it."""
    shooter = volley.fighters[by].body
    weapon = shooter.sheet.items[index]
    fighters, misfire = play.resolve(discharge, volley.fighters, by, index, aim is Aim.FUMBLE)
    if misfire and not misfire.hits:
        return Volley(fighters, volley.hit, misfired=True)

    blow = blow_of(shooter, weapon, IN_SHOOTING, aim is Aim.CRITICAL or bool(misfire))
    teardrop = weapon.properties.has(TEARDROP_TEMPLATE)
    on_target = blow.critical or aim is Aim.HIT or teardrop
    if teardrop or weapon.properties.has(BLAST_TEMPLATE):
        template = _land_template(play, fighters, blow, target, on_target, misfire)
        fighters = hit_template(play, fighters, template, blow)
        on_target = target in template.covered
    elif on_target:
        fighters = hit_target(play, fighters, target, blow)
    return Volley(fighters, volley.hit or on_target, bool(misfire))


def _land_template(
    play: Play,
    fighters: Fighters,
    blow: Blow,
    target: int,
    on_target: bool,
    misfire: Misfire | None,
) -> Template:
    if not on_target:
        return scattered_template(play, fighters, blow, target)
    lay = shifted_template if misfire is Misfire.SURGES else aimed_template
    return lay(play, fighters, blow, target)
