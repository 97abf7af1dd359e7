"""What the page of a battlefield shows for each selection, and after each step."""

import re
from dataclasses import replace

import pytest

from benchmarks.battlefield_tactics import next_move
from benchmarks.tactics import is_over
from combat.models import Battle
from combat.screens.scenes.base import Choice
from combat.starting import setup
from rules.battle import actions, whereabouts
from rules.battlefield import Hex
from rules.odds import choice_odds, shot_odds
from rules.text import percent
from tests.battlefield.helpers import TERMS, commands, dock_of, in_the_yard, lit_hexes, marked
from tests.combat.helpers import HTMX, SCENARIOS, Player, on_one_device, shipped_terms
from tests.warbands.helpers import text_of
from warbands.models import Warband


def chances_on(player, page):
    link = re.search(r'hx-get="(chances/[^"]+)"', page)[1].replace("&amp;", "&")
    return player.client.get(player.url + link, headers=HTMX)


def test_the_scenery_comes_with_the_page_and_never_again(owner):
    player = in_the_yard(owner)

    assert 'class="scenery"' in player.client.get(player.url).text
    assert 'class="scenery"' not in player.look("?fighter=1") + player.tap("move:0:2,2")


def test_a_selected_fighter_shows_his_reach_his_shots_and_his_charges(owner):
    player = in_the_yard(owner, f4="4,6")
    page = player.look("?fighter=0")

    moves = whereabouts.move_reach(player.state, 0).moves()
    assert lit_hexes(page) == {f"{column},{row}" for column, row in moves}
    assert marked(page, "can-shoot") == {4}
    assert marked(page, "can-charge") == {3, 4}
    hit = shot_odds(player.state, actions.Shoot(0, 0, 4)).hit
    assert percent(hit) in text_of(chances_on(player, page).text)


def test_chances_are_given_neither_late_nor_when_hidden(owner):
    player = in_the_yard(owner)
    page = player.look("?fighter=0")
    player.tap("move:1:4,2")
    assert chances_on(player, page).status_code == 204

    hidden = in_the_yard(owner, replace(TERMS, odds_hidden=True))
    assert "chances/" not in hidden.look("?fighter=0")
    assert hidden.client.get(hidden.url + "chances/?fighter=0").status_code == 404


def test_a_target_who_can_fire_first_is_marked_even_with_the_odds_hidden(owner):
    player = in_the_yard(owner, f3="2,5")
    page, shot = player.look("?fighter=0"), actions.Shoot(0, 0, 3)
    answered, unanswered = (choice_odds(player.state, shot, ())[one] for one in (0, None))
    assert answered.hit < unanswered.hit
    chances = chances_on(player, page).text
    assert percent(answered.hit) in text_of(chances)
    assert 'class="preempts"' in chances
    assert 'class="preempts"' in page

    hidden = in_the_yard(owner, replace(TERMS, odds_hidden=True), f3="2,5")
    assert "He can fire first" in dock_of(hidden.look("?fighter=0&target=3"))


@pytest.mark.parametrize("odds_hidden", [False, True])
def test_the_advice_gives_odds_unless_they_are_hidden(owner, odds_hidden):
    player = in_the_yard(owner, replace(TERMS, odds_hidden=odds_hidden), f4="2,4")
    for fighter in (1, 2):
        player.tap(f"move:{fighter}:{4 * fighter},1")
    player.battle.seats.filter(side=1).update(computer="easy")
    Battle.objects.filter(pk=player.pk).update(shared_by=None)
    dock = dock_of(player.look("?advice"))
    assert "Do that" in dock
    assert ("%" in dock) is not odds_hidden


@pytest.mark.parametrize("start", [in_the_yard, on_one_device])
def test_no_one_tap_forfeits_orders(owner, start):
    player = start(owner)
    hex_ = ":2,2" if player.state.battlefield else ""
    assert "end" not in commands(player.tap(f"move:0{hex_}"))
    asked = player.look("?panel=end")
    assert "2 fighters have yet to act Fighter 2, Fighter 3" in dock_of(asked)
    assert "end" in commands(asked)


def test_a_hex_shows_the_shots_from_there_and_who_could_then_attack(owner):
    player = in_the_yard(owner)
    page = player.look("?fighter=0&hex=2,4")

    threats = whereabouts.threats(player.state, 0, Hex(2, 4))
    assert marked(page, "would-shoot") == set(threats.shooters) == {3}
    assert marked(page, "would-charge") == set(threats.chargers) != set()
    assert "Could shoot or charge him there: Fighter 1 ." in dock_of(page)
    assert page.count('<span class="who side-b"><svg class="portrait"') == len(threats.chargers)
    assert "move:0:2,4" in commands(page)
    aimed = player.look("?fighter=0&hex=2,4&target=3")
    assert "shoot:0:0:3:2,4" in commands(aimed)
    assert "5 steps, light cover" in dock_of(aimed)


def test_a_template_shows_everyone_under_it_with_his_odds_and_marks_friends(owner):
    player = in_the_yard(owner, f3="4,5", f4="4,6", f2="3,5")
    page = player.look("?fighter=1&target=3")

    assert marked(page, "covered") == {3, 4}
    assert marked(page, "endangered") == {2}
    assert "friend 3 Fighter 3" in dock_of(page)
    odds = re.findall(r'id="chance-(\d)"[^>]*>\d+%', chances_on(player, page).text)
    assert sorted(odds) == ["2", "3", "4"]


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("fighter=0&target=4", "Another enemy in sight is nearer."),
        ("fighter=2&target=5", "He cannot charge an enemy whom he does not see."),
    ],
)
def test_a_forbidden_target_says_why(owner, query, reason):
    page = in_the_yard(owner, f3="2,6").look(f"?{query}")

    assert reason in dock_of(page)
    assert not any(command.startswith("shoot") for command in commands(page))


def test_a_weapon_that_cannot_fire_is_named_once():
    for reason in ("Rifle: unloaded.", "Too far: Rifle reaches 24.", "He is in melee."):
        assert Choice("Rifle", "", reason=reason).labelled_reason.count("Rifle") == 1


def test_a_charge_can_end_on_a_chosen_hex(owner):
    player = in_the_yard(owner, f4="5,3")

    assert "4,3" in lit_hexes(player.look("?fighter=2&target=4"))
    assert "charge:2:4:5,4" in commands(player.look("?fighter=2&target=4&hex=5,4"))


def test_the_next_fighter_is_selected_and_one_passed_over_comes_last(owner):
    player = in_the_yard(owner)

    assert marked(player.look(), "selected") == {0}
    assert marked(player.tap("move:1:4,2", query="?fighter=1"), "selected") == {2}
    assert marked(player.tap("move:2:8,2", query="?fighter=2"), "selected") == {0}
    assert "end" in commands(player.tap("move:0:2,2", query="?fighter=0"))


@pytest.mark.parametrize(
    "query", ["hex=99,99", "hex=2,0", "hex=x", "target=1", "weapon=9&target=3"]
)
def test_an_address_that_names_nothing_offers_no_move(owner, query):
    page = in_the_yard(owner).look(f"?fighter=0&{query}")

    assert not any(command.startswith("move") for command in commands(page))


def test_an_effect_keeps_its_id_from_a_pause_to_the_end_of_the_action(owner):
    player = in_the_yard(owner)
    paused = player.tap("shoot:0:0:3:2,1")
    assert re.search(r'id="token-0"[^>]*C2', paused)

    player.choose(None)  # He holds his fire.
    player.roll(1)  # A fumble,
    player.roll(1)  # the rifle does not hold,
    ended = player.roll(4)  # and it only clicks.
    before, after = (re.findall(r'id="(effect-[^"]+)"', page) for page in (paused, ended))
    assert before == after[:2]  # the move, and the line of fire
    assert "Misfire!" in ended
    assert "Misfire!" in player.look("replay/?step=99")
    assert 'class="misfire' not in player.tap("undo")


def test_a_spectator_sees_the_battlefield_but_is_offered_nothing(owner, opponent):
    battle = in_the_yard(owner).battle
    page = Player(opponent, battle, battle.watch_key).look("?fighter=0&hex=2,2")

    assert marked(page, "token") == set(range(6))
    assert (lit_hexes(page), commands(page)) == (set(), [])


def test_a_position_is_corrected_by_a_tap_on_any_hex_but_a_wall(owner):
    player = in_the_yard(owner)

    assert {"0,8", "7,4"} & lit_hexes(player.look("?fighter=3&panel=correct")) == {"0,8"}
    assert "place:3:0,8" in commands(player.look("?fighter=3&panel=correct&hex=0,8"))


def test_a_deploying_fighter_can_be_put_anywhere_in_his_zone(owner):
    player = on_one_device(owner, terms=TERMS)

    assert "deploy:0" in commands(player.look())
    assert lit_hexes(player.look("?fighter=1")) == {f"{column},0" for column in range(10)}
    assert "place:1:9,0" in commands(player.look("?fighter=1&panel=places"))


def test_the_lit_hexes_are_also_listed_in_words(owner):
    words = dock_of(in_the_yard(owner).look("?fighter=1&panel=places"))

    assert "E5 open ground, marker E5 is 0 away, 1 Fighter 1 is 5 away" in words


@pytest.mark.slow
@pytest.mark.parametrize("slug", [slug for slug, one in SCENARIOS.items() if one.battlefields])
def test_a_scenario_can_be_played_to_its_end_by_what_the_page_offers(owner, slug):
    suited = SCENARIOS[slug].battlefields
    terms = shipped_terms(slug, suited[len(slug) % len(suited)], turn_limit=3)
    player = Player(owner, setup.start_battle(owner, Warband.objects.demos()[:2], terms))

    page = player.look()
    while not is_over(page):
        page = player.tap(next_move(page, player.look)["do"])
    assert player.state.result
