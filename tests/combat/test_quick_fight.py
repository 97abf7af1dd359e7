import re

import pytest
from django.urls import reverse

from combat.models import Battle
from tests.combat.helpers import Player
from tests.warbands.helpers import warband_of

QUICK = reverse("combat:quick")
AXEMEN = {"a-profile": "fighter", "a-main": "axe", "b-profile": "fighter", "b-main": "axe"}


def start(owner, client, fields):
    assert client.post(QUICK, {"dice": "real", **fields}).status_code == 302
    return Player(owner, Battle.objects.get())


def test_wounds_carry_on_from_round_to_round(owner, as_owner):
    player = start(owner, as_owner, AXEMEN | {"b-wounds": 5})
    for ours, theirs in ((3, 3), (4, 3)):  # The first round has the charge's +1.
        player.tap("fight:0:1")
        player.roll(ours)
        player.roll(theirs)
        page = player.roll(2)
    assert [fighter.wounds for fighter in player.state.fighters] == [6, 1]
    assert "Fighter I — Fighter II" in page


def test_either_fighter_shoots_with_no_turn_order(owner, as_owner):
    player = start(owner, as_owner, AXEMEN | {"b-ranged": "sling"})
    assert "He has no ranged weapon." in player.look()
    for _ in range(2):
        player.tap("shoot:1:1:0", distance=1, moved="on")
        player.roll(2)
        player.roll(6)
    assert player.battle.paused is None


def test_a_fighter_can_come_from_ones_own_roster(owner, as_owner, as_stranger):
    warband = warband_of(owner, "brute greataxe")
    fields = AXEMEN | {"a-source": f"{warband.key}:f1"}
    assert as_stranger.post(QUICK, fields).status_code == 422
    player = start(owner, as_owner, fields)
    assert player.state.fighters[0].sheet == warband.roster.fighters[0].sheet
    assert not warband.seats.exists()
    assert player.url in as_owner.get(reverse("combat:list")).text


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"a-main": "greataxe", "a-off": "shield"}, "needs both hands"),
        ({"a-wounds": 7}, "At most 6."),
        ({"b-profile": ""}, "Choose a profile."),
        ({"b-armour": "axe"}, "errorlist"),
        ({"b-skills": "\x00"}, "errorlist"),
    ],
)
def test_an_impossible_fighter_is_refused_beside_the_field(ruleset, client, bad, message):
    response = client.post(QUICK, AXEMEN | bad)
    assert response.status_code == 422
    assert message in response.text
    assert response.text.index('role="alert"><a href="#id_') < response.text.index("<select")
    assert not Battle.objects.exists()


def test_the_next_quick_fight_starts_from_the_last_pair(owner, as_owner):
    start(owner, as_owner, AXEMEN | {"b-ranged": "sling"})
    assert 'value="sling" selected' in as_owner.get(QUICK).text


def test_the_next_quick_fight_has_the_dice_that_the_last_ended_with(owner, as_owner, as_stranger):
    def ticked(client):
        return re.findall(
            r'<input[^>]* name="(\w+)"(?: value="(\w+)")?[^>]* checked', client.get(QUICK).text
        )

    start(owner, as_owner, AXEMEN).tap("real_dice:0:2")
    assert ticked(as_owner) == [("dice", "attacks")]
    assert ticked(as_stranger) == [("dice", "app"), ("decide_for_me", "")]
