"""What depends on where everyone stands. At a real table the players say; on a battlefield,
chapter 9 does."""

from typing import NamedTuple

from rules import battlefield as geometry
from rules.battlefield import Hex
from rules.dice import D2, D3, D12
from rules.events import Scattered, TemplateShifted, ThrownBack
from rules.fighter import Fighters, Who
from rules.procedures.hits import Blow
from rules.procedures.play import Play
from rules.properties.ranged import BLAST_TEMPLATE
from rules.purposes import OBSTACLE, Purpose

COVERS = (0, 1, 2)


class Template(NamedTuple):
    """Who is under it, in the order of their hits. Only a battlefield has the rest."""

    covered: tuple[int, ...]
    hexes: tuple[Hex, ...] = ()
    centre: Hex | None = None  # of a blast


def are_side_by_side(fighters: Fighters, one: int, other: int) -> bool:
    """9.7: whether they can be a pair. At a real table that is left to the players."""
    here, there = fighters[one].hex, fighters[other].hex
    return here is None or there is None or geometry.distance(here, there) == 1


def cover_from_answer(play: Play, fighters: Fighters, target: int, shooter: int) -> int:
    """4.12: the cover that a shooter has against his target's pre-emptive fire."""
    if play.battlefield is None:
        return play.choose(Purpose.COVER, fighters[target].body.who, COVERS, 0, (shooter,))
    return geometry.cover(play.battlefield, fighters[target].place, fighters[shooter].place) or 0


def aimed_template(play: Play, fighters: Fighters, blow: Blow, target: int) -> Template:
    """4.5"""
    if play.battlefield is not None:
        return template_at(play.battlefield, fighters, blow, fighters[target].place)
    aimed_at = () if fighters[target].is_out else (target,)  # his own pistol may have blown up
    others = fighters.others(target, *_spared(blow))
    return Template(
        aimed_at + play.choose_fighters(Purpose.UNDER_TEMPLATE, blow.by, others, (), aimed_at)
    )


def shifted_template(play: Play, fighters: Fighters, blow: Blow, target: int) -> Template:
    """4.8: it moves D3 steps forward."""
    shift = play.roll(Purpose.TEMPLATE_SHIFT, blow.by, D3)
    if play.battlefield is None:
        play.report(TemplateShifted, shift)
        return _ask_who_is_under_it_now(play, fighters, blow, (target,))
    aim = fighters[target].place
    template = template_at(play.battlefield, fighters, blow, aim, shift)
    travelled = geometry.distance(aim, template.centre) if template.centre else None
    play.report(TemplateShifted, shift, travelled)
    return template


def scattered_template(play: Play, fighters: Fighters, blow: Blow, target: int) -> Template:
    """4.5"""
    lands = play.resolve(_scatter, blow.by, fighters[target].hex)
    if play.battlefield is None or lands is None:
        return _ask_who_is_under_it_now(play, fighters, blow, ())
    return template_at(play.battlefield, fighters, blow, lands)


def blast_over(play: Play, fighters: Fighters, shooter: Who) -> Template:
    """4.8: a flamer's blowback."""
    if play.battlefield is None:
        others = fighters.others(shooter.id)
        near = play.choose_fighters(Purpose.NEAR_SHOOTER, shooter, others, (), (shooter.id,))
        return Template((shooter.id, *near))
    centre = fighters[shooter.id].place
    hexes = geometry.blast(play.battlefield, centre, play.options.blast_radius)
    return _covering(fighters, centre, hexes, centre)


def template_at(
    battlefield: geometry.Battlefield, fighters: Fighters, blow: Blow, aim: Hex, shift: int = 0
) -> Template:
    """9.9, 9.10"""
    shooter, options = fighters[blow.by.id].place, fighters[blow.by.id].sheet.options
    if not blow.weapon.properties.has(BLAST_TEMPLATE):
        hexes = geometry.teardrop(battlefield, shooter, aim, shift, options.teardrop_length)
        return _covering(fighters, shooter, hexes)
    centre = geometry.overshoot(battlefield, shooter, aim, shift)
    hexes = geometry.blast(battlefield, centre, options.blast_radius)
    return _covering(fighters, shooter, hexes, centre)


def fighter_behind(
    play: Play, fighters: Fighters, shooter: Who, target: int, hit_at: Hex | None
) -> int | None:
    """6.11, 9.11: `hit_at` is where the target stood, for he may have been thrown since."""
    if play.battlefield is None or hit_at is None:
        options: tuple[int | None, ...] = (None, *fighters.others(target, shooter.id))
        return (
            play.choose(Purpose.BEHIND, shooter, options, None, (target,)) if options[1:] else None
        )
    standing = fighters.by_hex(target)
    found = geometry.behind(play.battlefield, fighters[shooter.id].place, hit_at, standing)
    return None if found is None else standing[found]


def fly_back(
    play: Play, fighters: Fighters, target: int, by: Who, centre: Hex | None
) -> tuple[Fighters, int | str | None]:
    """6.8, 9.12: he flies D2 steps, and meets a fighter, an OBSTACLE or nothing."""
    thrown = fighters[target]
    obstacle = () if thrown.is_out else (OBSTACLE,)  # it could not hurt a body
    if play.battlefield is None:
        play.report(ThrownBack, target, play.roll(Purpose.FLIGHT, by, D2))
        options: tuple[int | str | None, ...] = (None, *obstacle, *fighters.others(target, by.id))
        met = play.choose(Purpose.IN_THE_WAY, by, options, None, (target,)) if options[1:] else None
        return fighters, met

    source = centre if centre and centre != thrown.place else fighters[by.id].place
    if source == thrown.place:  # his own blast, centred on him
        return fighters, None
    steps, standing = play.roll(Purpose.FLIGHT, by, D2), fighters.by_hex(target)
    lands, stop = geometry.knock_back(play.battlefield, source, thrown.place, steps, standing)
    play.report(ThrownBack, target, steps, lands, geometry.distance(thrown.place, lands))
    fighters = fighters.put(thrown._replace(hex=lands))
    return fighters, None if stop is None else standing.get(stop, OBSTACLE if obstacle else None)


def _covering(
    fighters: Fighters, shooter: Hex, hexes: list[Hex], centre: Hex | None = None
) -> Template:
    """9.10: the farthest from the shooter is resolved first."""
    under = [one for one in fighters if one.hex in hexes and not one.is_out]
    under.sort(key=lambda one: -geometry.distance(shooter, one.place))
    return Template(tuple(one.id for one in under), tuple(hexes), centre)


def _scatter(play: Play, who: Who, aimed_at: Hex | None) -> Hex | None:
    steps = play.roll(Purpose.SCATTER_STEPS, who)
    hour = play.roll(Purpose.SCATTER_DIRECTION, who, D12)
    lands = travelled = None
    if play.battlefield and aimed_at:
        lands = geometry.scatter(play.battlefield, aimed_at, hour, steps)
        travelled = geometry.distance(aimed_at, lands)
    play.report(Scattered, steps, hour, lands, travelled)
    return lands


def _ask_who_is_under_it_now(
    play: Play, fighters: Fighters, blow: Blow, likely: tuple[int, ...]
) -> Template:
    others = fighters.others(*_spared(blow))
    return Template(play.choose_fighters(Purpose.UNDER_MOVED_TEMPLATE, blow.by, others, likely))


def _spared(blow: Blow) -> tuple[int, ...]:
    """Only a blast can cover the one who sent it."""
    return () if blow.weapon.properties.has(BLAST_TEMPLATE) else (blow.by.id,)
