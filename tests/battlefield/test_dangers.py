"""What a tap on an enemy shows, and what a tap on a hex that will not do says."""

import random
import re
from html import unescape

import pytest

from combat.terms import Terms
from rules.battle import whereabouts
from rules.battlefield import distance, in_sight, read_battlefield, sees
from tests.battlefield.helpers import BLUE, TERMS, commands, dock_of, in_the_yard
from tests.combat.helpers import BATTLEFIELDS, on_one_device


def refusal_on(page):
    found = re.search(r'class="field-hint refusal".*?<span>(.*?)</span>', page)
    return found and unescape(found[1])


def test_the_hexes_in_sight_are_those_that_are_seen_one_by_one():
    chance, ground = random.Random(1), BATTLEFIELDS["ruined-street"].battlefield
    hexes = list(ground.hexes)
    for origins, steps in (([hexes[0]], 99), ([hexes[-1]], 99), (chance.sample(hexes, 5), 7)):
        seen = in_sight(ground, ground.grid.pack(origins), steps)
        assert set(ground.grid.unpack(seen)) == {
            hex_
            for hex_ in hexes
            if any(0 < distance(one, hex_) <= steps and sees(ground, one, hex_) for one in origins)
        }


def test_an_enemys_zones_hold_every_hex_where_he_would_be_a_threat(owner):
    state = in_the_yard(owner).state
    for one in (1, 2):  # With no other target, the nearest is whoever he sees.
        state = state.put(
            state.fighters[one]._replace(body=state.fighters[one].body.with_wounds(0))
        )
    shots, charges = (set(state.ground.grid.unpack(z)) for z in whereabouts.danger_zones(state, 3))

    free = [hex_ for hex_, kind in state.ground.hexes.items() if hex_.row < 7 and not kind.is_solid]
    found = {hex_: whereabouts.threats(state, 0, hex_, by=3) for hex_ in free}
    assert {hex_ for hex_ in free if found[hex_].shooters} == shots & set(free) != set()
    assert {hex_ for hex_ in free if found[hex_].chargers} == charges & set(free) != set()
    assert whereabouts.danger_zones(state, 4)[0] == 0  # He has only an axe.


def test_a_tap_on_an_enemy_draws_his_zones_and_names_whom_he_threatens(owner):
    player = in_the_yard(owner, f3="2,5")
    for query in ("?fighter=3", "?fighter=0&target=3"):
        page = player.look(query)
        assert re.search(r'"under-fire" d="M[^>]+><path class="within-charge" d="M', page)
        assert "Next turn he can" in page
    assert "He could shoot or charge: Fighter 1 , Fighter 2" in dock_of(player.look("?fighter=3"))
    assert "under-fire" not in player.look("?fighter=0")


@pytest.fixture
def by_the_water(owner):
    rows = TERMS.battlefield.text.split("\n")
    rows[1] = " . . ~ . . . . . . ."
    terms = Terms(scenario=TERMS.scenario, battlefield=read_battlefield("\n".join(rows)))
    return on_one_device(owner, ("veteran sword heavy-armour", *BLUE[1:]), BLUE, terms)


def test_a_hex_that_is_refused_says_why(by_the_water):
    player = by_the_water
    assert (
        refusal_on(player.look("?fighter=0&hex=2,5")) == "C6: That hex is outside his side’s zone."
    )
    player.deploy((2, 0), (4, 0), (8, 0))
    player.deploy((2, 9), (5, 9), (9, 9))
    player.tap("place:3:1,2")

    wading = player.look("?fighter=0&hex=2,1")
    said = refusal_on(wading)
    assert said.startswith("C2: In that armour he cannot swim or climb. ")
    assert said.endswith("D1 is offered instead.")
    assert "move:0:3,0" in commands(wading)
    for query, reason in {
        "fighter=0&hex=2,1&target=3": "In that armour he cannot swim",
        "fighter=0&hex=2,2": "Only a charge may end next to an enemy.",
        "fighter=0&hex=4,0": "That hex is taken.",
        "fighter=0&hex=7,9": "There is no way there within his move",
        "fighter=2&hex=8,4": "That is a wall.",
        "fighter=2&hex=8,4&panel=correct": "That is a wall.",
    }.items():
        assert reason in refusal_on(player.look(f"?{query}"))
    for query in ("fighter=1&hex=2,1", "fighter=0&hex=2,0", "fighter=0&hex=1,1&target=3"):
        assert refusal_on(player.look(f"?{query}")) is None
