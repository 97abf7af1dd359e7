import random

import pytest

from rules.battlefield import Hex, random_battlefield, read_battlefield
from rules.battlefield.problems import problems_of
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS

SOUND = ["aaaaaaaa"] * 2 + ["........"] * 2 + ["...*...."] + ["........"] * 3 + ["bbbbbbbb"] * 2


def problems(**rows):
    """Of the sound battlefield with these rows replaced, as in `r3="########"`."""
    text = "\n".join(rows.get(f"r{number}", row) for number, row in enumerate(SOUND))
    return [(p.words.en, p.hexes, p.is_fatal) for p in problems_of(read_battlefield(text))]


def row(number, columns=range(8)):
    return tuple(Hex(column, number) for column in columns)


def test_shipped_and_random_battlefields_have_nothing_fatal():
    fields = [one.battlefield for one in SHIPPED_BATTLEFIELDS]
    fields += [random_battlefield(random.Random(seed)) for seed in range(5)]
    assert not [p for field in fields for p in problems_of(field) if p.is_fatal]
    assert problems() == []


def test_a_missing_zone():
    assert problems(r8="." * 8, r9="." * 8) == [("There is no zone B to deploy in.", (), True)]


@pytest.mark.parametrize(("room", "is_fatal"), [(5, True), (6, False), (8, False)])
def test_a_small_zone(room, is_fatal):
    [(words, *rest)] = problems(r0=("a" * room).ljust(8, "."), r1="." * 8)
    assert "Zone A" in words
    assert str(room) in words
    assert rest == [row(0, range(room)), is_fatal]


def test_zones_that_touch():
    [(words, hexes, is_fatal)] = problems(r7="a.......")
    assert ("touch" in words, is_fatal) == (True, True)
    assert hexes == (Hex(0, 7), Hex(0, 8), Hex(1, 8))


def test_a_wall_between_the_zones_is_one_problem():
    assert problems(r6="#" * 8) == [
        ("Walls cut one zone off from the other.", row(8) + row(9), True)
    ]


def test_a_walled_in_corner_of_a_zone():
    found = problems(r0="a#aaaaaa", r1="#aaaaaaa", r2="aaa.....")
    assert found == [("Part of zone A is walled in.", (Hex(0, 0),), True)]


def test_a_marker_is_walled_in_only_by_all_six_hexes():
    walls = {"r3": "..##....", "r4": "..#*#...", "r5": "..##...."}
    assert problems(**walls) == [("A marker is walled in.", (Hex(3, 4),), True)]
    assert problems(**walls | {"r5": "..#o...."}) == []


@pytest.mark.parametrize("sign", "~=")
def test_what_stops_only_heavy_armour_is_a_warning(sign):
    [(words, hexes, is_fatal)] = problems(r6=sign * 8)
    assert ("heavy armour" in words, hexes, is_fatal) == (True, row(8) + row(9), False)


def test_no_markers_is_a_warning_and_too_many_are_fatal():
    assert [is_fatal for *_, is_fatal in problems(r4="." * 8)] == [False]
    assert problems(r4="*" * 8, r5="****....") == []
    assert [is_fatal for *_, is_fatal in problems(r4="*" * 8, r5="*****...")] == [True]


@pytest.mark.parametrize("text", ["#", ".", "a", "ab", "a#b", "*"])
def test_a_scrap_of_ground_is_refused_in_words(text):
    assert problems_of(read_battlefield(text))[0].is_fatal
