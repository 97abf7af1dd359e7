"""What is wrong with a battlefield, in words and as hexes to point at."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.battlefield.hexes import Hex
from rules.battlefield.layout import ZONE_SIGNS, Battlefield
from rules.text import Text

SMALLEST_ZONE = 6
FULL_WARBAND = 15  # under the shipped limits
MOST_MARKERS = 12

NO_ZONE = Text("There is no zone {zone} to deploy in.", "Нет зоны {zone} для расстановки.")
SMALL_ZONE = Text(
    "Zone {zone} is too small. Its hexes: {room} of at least {least}.",
    "Зона {zone} слишком мала. Клеток в ней: {room}, а нужно хотя бы {least}.",
)
TIGHT_ZONE = Text(
    "Zone {zone} has room for only {room} fighters. A larger warband cannot play here.",
    "В зоне {zone} помещается бойцов: {room}. Отряд побольше здесь не сыграет.",
)
ZONES_TOUCH = Text(
    "The zones touch, so enemies could deploy side by side.",
    "Зоны соприкасаются: враги встали бы вплотную друг к другу.",
)
ZONES_APART = Text("Walls cut one zone off from the other.", "Стены отрезают одну зону от другой.")
ZONE_CUT_OFF = Text("Part of zone {zone} is walled in.", "Часть зоны {zone} замурована стенами.")
MARKER_CUT_OFF = Text("A marker is walled in.", "Метка замурована стенами.")
MANY_MARKERS = Text(
    "There are too many markers: {count} of at most {most}.",
    "Слишком много меток: {count}, а можно не больше {most}.",
)
NO_MARKERS = Text(
    "There are no markers, so a scenario that needs them cannot be played here.",
    "Меток нет, поэтому сценарии с метками здесь не сыграть.",
)
BARS_HEAVY = Text(
    "Water or barricades keep a fighter in heavy armour from a zone or a marker.",
    "Вода или баррикады не пускают бойца в тяжёлой броне к зоне или метке.",
)


class Problem(NamedTuple):
    words: Text
    hexes: tuple[Hex, ...] = ()
    is_fatal: bool = True  # If not, it is a warning, and the battlefield can be saved.


def problems_of(battlefield: Battlefield) -> list[Problem]:
    """The fatal ones first."""
    found = [*_of_zones(battlefield), *_of_markers(battlefield)]
    if battlefield.zone(0) and battlefield.zone(1):
        found += _of_ways(battlefield)
    return sorted(found, key=lambda problem: not problem.is_fatal)


def _of_zones(battlefield: Battlefield) -> Iterator[Problem]:
    for side, sign in enumerate(ZONE_SIGNS.upper()):
        zone = battlefield.zone(side)
        if not zone:
            yield Problem(NO_ZONE.format(zone=sign))
        elif len(zone) < SMALLEST_ZONE:
            yield Problem(SMALL_ZONE.format(zone=sign, room=len(zone), least=SMALLEST_ZONE), zone)
        elif len(zone) < FULL_WARBAND:
            yield Problem(TIGHT_ZONE.format(zone=sign, room=len(zone)), zone, is_fatal=False)
    grid = battlefield.grid
    one, other = (grid.pack(battlefield.zone(side)) for side in (0, 1))
    if touching := grid.beside(one) & other | grid.beside(other) & one:
        yield Problem(ZONES_TOUCH, tuple(grid.unpack(touching)))


def _of_markers(battlefield: Battlefield) -> Iterator[Problem]:
    markers = battlefield.markers
    if not markers:
        yield Problem(NO_MARKERS, is_fatal=False)
    elif len(markers) > MOST_MARKERS:
        yield Problem(MANY_MARKERS.format(count=len(markers), most=MOST_MARKERS), markers)


def _of_ways(battlefield: Battlefield) -> Iterator[Problem]:
    grid = battlefield.grid
    zones = [grid.pack(battlefield.zone(side)) for side in (0, 1)]
    markers = grid.pack(battlefield.markers)

    ground = _main_ground(battlefield, zones, heavy=False)
    for sign, zone in zip(ZONE_SIGNS.upper(), zones, strict=True):
        if cut_off := tuple(grid.unpack(zone & ~ground)):
            yield Problem(ZONE_CUT_OFF.format(zone=sign) if zone & ground else ZONES_APART, cut_off)
    if not all(zone & ground for zone in zones):
        return  # Until the zones are joined, nobody can say which side of the wall is outside.
    if markers & ~ground:
        yield Problem(MARKER_CUT_OFF, tuple(grid.unpack(markers & ~ground)))
    dry_ground = _main_ground(battlefield, zones, heavy=True)
    if barred := (sum(zones) | markers) & ground & ~dry_ground:
        yield Problem(BARS_HEAVY, tuple(grid.unpack(barred)), is_fatal=False)


def _main_ground(battlefield: Battlefield, zones: list[int], heavy: bool) -> int:
    """Of the connected areas with a zone in them, one that joins both, or else the largest."""
    grid = battlefield.grid
    passable = sum(hexes for _, hexes in battlefield.costs[heavy])
    areas, unvisited = [], sum(zones)
    while unvisited:
        area, edge = 0, unvisited & -unvisited
        while edge:
            area |= edge
            edge = grid.beside(edge) & passable & ~area
        areas.append(area)
        unvisited &= ~area
    return max(areas, key=lambda area: (all(area & zone for zone in zones), area.bit_count()))
