"""What must hold on any battlefield, and what makes ours fair."""

import pickle
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.screens.battlefield.scenery import scenery
from rules import battlefield as geometry
from rules.battlefield import Reach, Terrain, read_battlefield
from rules.battlefield.generating import is_open_to_all
from rules.battlefield.layout import TERRAIN_BY_SIGN
from rules.battlefield.terrain import OPEN, WALL
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.text import Text

SHIPPED = {named.slug: named.battlefield for named in SHIPPED_BATTLEFIELDS}
ONE_SIDED = [SHIPPED.pop(slug) for slug in ("redoubt", "water-mill")]  # for an attacker
RANDOM = [geometry.random_battlefield(Random(seed)) for seed in range(20)]
FIELDS = [*SHIPPED.values(), *RANDOM]


@st.composite
def skirmishes(draw):
    """A battlefield, and ten hexes of it that are near enough to matter to each other."""
    field, source = draw(st.sampled_from(FIELDS)), Random(draw(st.integers(0, 10**6)))
    ground = [hex_ for hex_, terrain in field.hexes.items() if terrain is not WALL]
    centre, radius = source.choice(ground), source.choice((4, 8, 30))
    return field, source.sample([h for h in ground if geometry.distance(centre, h) <= radius], 10)


@given(skirmishes())
def test_sight_is_mutual(skirmish):
    field, (one, *others) = skirmish
    for other in others:
        assert geometry.sees(field, one, other) == geometry.sees(field, other, one)


@pytest.mark.parametrize(
    "text", [RANDOM[0].text, ". o =\n # . .\n. = .\n o . #\n. . .", ".", ".\n."]
)
def test_the_table_of_cover_has_what_each_line_gives(text):
    field = read_battlefield(text)
    table, place, size = geometry.cover_table(field), field.grid.place, field.grid.size
    for one in Random(1).sample(list(place), min(15, len(place))):
        row = [table[place[one] * size + place[other]] for other in place]
        lines = [geometry.cover(field, one, other) for other in place]
        assert row == [geometry.UNSEEN if level is None else level for level in lines]


def test_a_battlefield_that_a_cache_keeps_alive_holds_no_tables_of_sight_or_walks():
    field = geometry.random_battlefield(Random(99))
    start, *others = field.hexes

    def held():
        return len(pickle.dumps([part for name, part in vars(field).items() if name != "grid"]))

    geometry.cover(field, start, start)
    before = held()
    for other in others:
        geometry.cover(field, start, other)
    geometry.steps_to(field, (start,), False)
    assert held() == before


@given(skirmishes(), st.integers(1, 12), st.integers(1, 12), st.booleans())
def test_a_half_turned_position_gives_the_half_turned_answer(skirmish, steps, hour, heavy):
    field, hexes = skirmish

    def answers(hexes, hour, seen_as):
        one, other, *rest = hexes
        reach = Reach(
            field, one, steps, *map(field.grid.pack, (rest[:5], [other, *rest[5:]])), heavy
        )
        behind = geometry.behind(field, one, other, rest)
        flight = geometry.knock_back(field, one, other, 2, rest)
        return (
            geometry.distance(one, other),
            geometry.cover(field, one, other),
            {seen_as(end): cost for end, cost in reach.moves().items()},
            {seen_as(end): cost for end, cost in reach.charges(other).items()},
            set(map(seen_as, geometry.blast(field, other))),
            set(map(seen_as, geometry.teardrop(field, one, other, steps % 4))),
            seen_as(geometry.scatter(field, other, hour, steps)),
            [hex_ and seen_as(hex_) for hex_ in (behind, *flight)],
        )

    turned = [field.half_turned(hex_) for hex_ in hexes]
    assert answers(hexes, hour, field.half_turned) == answers(turned, (hour + 5) % 12 + 1, tuple)


@given(skirmishes(), st.integers(1, 12), st.booleans())
def test_a_path_costs_what_was_said_and_keeps_clear_of_enemies(skirmish, steps, heavy):
    field, (start, *rest) = skirmish
    reach = Reach(field, start, steps, field.grid.pack(rest[:6]), field.grid.pack(rest[6:]), heavy)
    assert {hex_ for hex_ in field.hexes if reach.can_move_to(hex_)} == set(reach.moves())
    for end, cost in (reach.moves() | reach.charges(rest[6])).items():
        path = reach.path(end)
        assert (path[0], path[-1]) == (start, end)
        assert all(geometry.distance(*step) == 1 for step in pairwise(path))
        assert sum(1 if field.terrain(hex_) is OPEN else 2 for hex_ in path[1:]) == cost
        assert all(geometry.distance(h, enemy) > 1 for h in path[1:-1] for enemy in rest[6:])


@pytest.mark.parametrize("field", [*FIELDS[:4], *RANDOM])
def test_the_first_four_and_the_random_ones_are_of_one_size(field):
    assert (field.width, field.height, len(field.zone(0)), len(field.markers)) == (20, 30, 60, 4)


def test_the_one_sided_ones_are_open_to_heavy_armour():
    assert all(map(is_open_to_all, ONE_SIDED))


@pytest.mark.parametrize("field", FIELDS)
def test_ours_are_fair_and_open_to_heavy_armour(field):
    assert all(field.terrain(field.half_turned(h)) is kind for h, kind in field.hexes.items())
    assert set(map(field.half_turned, field.zone(0))) == set(field.zone(1))
    assert set(map(field.half_turned, field.markers)) == set(field.markers)
    assert is_open_to_all(field)


def test_a_river_with_no_ford_is_not_open_to_heavy_armour():
    assert not is_open_to_all(read_battlefield("a a\n ~ =\nb b"))


def test_a_seed_gives_one_battlefield_and_seeds_differ():
    assert geometry.random_battlefield(Random(3)) == RANDOM[3]
    assert len(set(FIELDS)) == len(FIELDS)


def test_a_battlefield_survives_its_text_and_a_pickle():
    assert read_battlefield(FIELDS[0].text) == pickle.loads(pickle.dumps(FIELDS[0])) == FIELDS[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "rows"), (". .\n .", "rows"), (". x", "not a terrain: x"), (". " * 61, "at most 60")],
)
def test_a_bad_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_battlefield(text)


def test_a_new_terrain_needs_only_its_declaration(monkeypatch):
    words = Text("thicket", "чаща")
    thicket = Terrain("thicket", "t", words, words, steps=3, blocks_sight=True)
    monkeypatch.setitem(TERRAIN_BY_SIGN, "t", thicket)
    field = geometry.Battlefield((".t..",))
    start, inside, beyond, far = field.hexes

    assert Reach(field, start, 4).moves() == {inside: 3, beyond: 4}
    assert Reach(field, start, 5).path(far) == (start, inside, beyond, far)
    assert geometry.sees(field, start, inside)
    assert not geometry.sees(field, start, beyond)
    assert "plain-thicket" in scenery(field)
