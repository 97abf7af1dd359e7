"""Walls: courses of masonry, each higher one with more of it fallen."""

from math import sin
from random import Random

from combat.screens.battlefield.plane import Point, blob, borders, centre, heading
from combat.screens.battlefield.scenery.sketch import Stones, clumps, hexes_of, near, spans
from rules.battlefield import Battlefield
from rules.battlefield.terrain import WALL

COURSES = 4
_COURSE_HEIGHT, _THICKNESS, _STONE = 5, 28, 19
_STONE_TONES, _BRICK_TONES = (0, 0, 0, 1, 1, 1, 1, 1), (2, 2, 3, 3, 1)


def walls(battlefield: Battlefield, chance: Random) -> dict[str, object]:
    hexes = hexes_of(battlefield, WALL)
    courses, fallen = [Stones(chance) for _ in range(COURSES)], Stones(chance)
    for clump in clumps(hexes):
        tones = chance.choice((_STONE_TONES, _STONE_TONES, _BRICK_TONES))
        for start, end in spans(clump, overhang=17):
            for level, course in enumerate(courses):
                _lay_course(course, level, start, end, tones, chance)
    for hex_ in hexes:
        for _ in range(5):
            fallen.drop(centre(hex_) + heading(chance.uniform(0, 360), 23), chance.uniform(4, 8))
    footings = ([c + near(chance, 3) for c in loop] for loop in borders(dict.fromkeys(hexes)))
    return {
        "footing": "".join(map(blob, footings)),
        "fallen": fallen.paths,
        "courses": [course.paths for course in courses],
    }


def _lay_course(
    course: Stones, level: int, start: Point, end: Point, tones: tuple[int, ...], chance: Random
) -> None:
    length = abs(end - start)
    along = (end - start) / length
    for face in (-1, 1):
        # Joints are staggered, from face to face and from course to course.
        count = round(length / _STONE) + (level + (face > 0)) % 2
        step = (length + 8) / count
        for number in range(count):
            at = start + along * complex((number + 0.5) * step - 4, face * _THICKNESS / 4)
            if level < _courses_left(at) + chance.uniform(-0.45, 0.45):
                raised = at + complex(0, 3 - level * _COURSE_HEIGHT)
                course.lay(raised, along, step, _THICKNESS / 2, chance.choice(tones))


def _courses_left(at: Point) -> float:
    """It varies smoothly, so that a wall steps down into its breaches. One course always stands."""
    return 2.3 + 1.7 * sin(at.real / 21 + 2 * sin(at.imag / 37) + at.imag / 29)
