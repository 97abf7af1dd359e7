import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from combat.starting.setup import Terms
from rules.text import percent
from tests.combat.helpers import HTMX, on_one_device, snapshot
from tests.rules.game import answer_all

MARKSMAN = {"profile": "marksman", "ranged": "musket"}
PISTOLEER = {"profile": "fighter", "ranged": "pistol"}


@pytest.fixture
def player(owner):
    return on_one_device(owner)


def odds_of(player, **query):
    response = player.client.get(player.url + "odds/", query, headers=HTMX)
    assert response.status_code == 200
    return response.text


def percentages(fragment):
    return re.findall(r"[<>]?\d+%", unescape(strip_tags(fragment.replace("<", " <"))))


def test_a_shot_shows_hit_damage_out_and_misfire_and_changes_nothing(player, tables):
    shot = {"kind": "shot", "distance": 24, "cover": 1, "a": MARKSMAN, "b": PISTOLEER}
    [odds] = answer_all([shot], tables)
    before = snapshot(player)
    fragment = odds_of(player, do="shoot:0:0:3", distance=24, cover=1)
    assert percentages(fragment) == [percent(p) for p in (odds.hit, odds.b.out, odds.misfire)]
    assert f"{odds.b.expected_damage:.1f}" in fragment
    assert snapshot(player) == before


def test_a_shot_at_one_who_can_fire_first_says_so_and_shows_the_whole_exchange(player, tables):
    shot = {"kind": "shot", "distance": 8, "a": MARKSMAN, "b": PISTOLEER}
    odds, unanswered = answer_all([shot | {"preempt": True}, shot], tables)
    fragment = odds_of(player, do="shoot:0:0:3", distance=8)
    chances = (odds.hit, odds.b.out, odds.misfire, 1 - odds.a.damage[0], odds.a.out)
    assert percentages(fragment) == list(map(percent, chances))
    assert odds.b.expected_damage < unanswered.b.expected_damage
    assert f"{odds.b.expected_damage:.1f}" in fragment
    assert "He can fire first" in fragment
    assert "He can fire first" not in odds_of(player, do="shoot:0:0:3", distance=24)


def test_a_charge_shows_the_round_and_the_duel(player, tables):
    a = {"profile": "veteran", "main": "sword", "off": "shield"}
    [duel] = answer_all(
        [{"kind": "duel", "a": a, "b": {"profile": "fighter", "main": "axe"}}], tables
    )
    chances = (duel.first_round.a_wins, duel.first_round.b_wins, duel.a_wins, duel.b_wins)
    assert percentages(odds_of(player, do="charge:1:4")) == list(map(percent, chances))


def test_the_target_sees_his_odds_with_and_without_preemptive_fire(player, tables):
    shot = {"kind": "shot", "distance": 8, "a": MARKSMAN, "b": PISTOLEER}
    firing, holding = answer_all([shot | {"preempt": True}, shot], tables)
    assert "odds-rows-2" in player.tap("shoot:0:0:3", distance=8)
    rows = [percentages(row) for row in odds_of(player).split("<tr>")[2:]]
    expected = {
        0: [percent(firing.b.out), percent(firing.a.out)],
        None: [percent(holding.b.out), percent(holding.a.out)],
    }
    assert rows == [expected[option] for option in player.game.question.options]
    damage = [fate.expected_damage for odds in (firing, holding) for fate in (odds.b, odds.a)]
    assert re.findall(r"<td>(\d\.\d)</td>", odds_of(player)) == [f"{one:.1f}" for one in damage]


def test_of_two_like_pistols_only_the_spare_is_offered_for_preemptive_fire(owner):
    player = on_one_device(owner, blue=["fighter sword pistol pistol"])
    assert len(player.state.fighters[3].body.held) == 2
    page = player.tap("shoot:0:0:3", distance=8)
    fire, hold = (player.game.question.options[int(n)] for n in re.findall(r"choose:(\d)", page))
    assert fire not in player.state.fighters[3].body.held
    assert hold is None
    assert re.search('data-better="(.*?)"', odds_of(player))[1] in page
    assert odds_of(player).count('<th scope="row">') == 2


@pytest.mark.parametrize(("face", "is_worth_blocking"), [(6, True), (2, False)])
def test_a_block_is_weighed_on_the_dice_that_lie_on_the_table(player, face, is_worth_blocking):
    player.tap("charge:1:4")
    player.tap("fight:1:4")
    player.roll(2, 2)
    player.roll(face)
    rows = [percentages(row) for row in odds_of(player).split("<tr>")[2:]]
    wins = {
        o: int(row[0].strip("<>%"))
        for o, row in zip(player.game.question.options, rows, strict=True)
    }
    assert (wins[True] > wins[False]) is is_worth_blocking


def test_the_better_answer_is_marked_even_against_the_standard_policy(player):
    player.tap("charge:1:4")
    player.tap("fight:1:4")
    player.roll(3, 3)
    page = player.roll(4)  # He has the round won, and a re-roll could only lose it.
    assert player.game.question.suggestion is True
    assert "primary" not in page
    fragment = odds_of(player)
    assert 'data-better="choose:1"' in fragment
    assert "<mark>Let it stand</mark>" in fragment


def test_a_lunge_is_weighed_against_fighting_on(player, tables):
    player.tap("charge:2:5")
    fragment = odds_of(player, do="fight:5:2:5")
    assert "With a lunge" in fragment
    a, b = {"profile": "fighter", "main": "axe"}, {"profile": "recruit", "main": "spear"}
    lunges = (True, False)
    duels = answer_all(
        [{"kind": "duel", "a": a, "b": b | {"lunge": one}} for one in lunges], tables
    )
    chances = [p for duel in duels for p in (duel.first_round.b_wins, duel.b_wins)]
    assert percentages(fragment) == list(map(percent, chances))


def test_a_fighter_who_is_asked_about_a_lunge_sees_the_same_odds_as_if_he_declared_it(player):
    player.tap("correct:5", **player.fields_of(5, gear0="lost"))
    player.tap("charge:2:5")
    declared = odds_of(player, do="fight:5:2:5")
    assert "odds-rows-2" in player.tap("fight:2:5")
    assert re.sub(' data-better=".*?"', "", odds_of(player)) == declared


def test_there_are_no_odds_while_a_die_is_awaited(player):
    player.tap("shoot:0:0:4", distance=8)
    assert not odds_of(player).strip()


@pytest.mark.parametrize(
    "command",
    ["shoot:0:0:3", "shoot:9:9:9", "charge:3:0", "charge:99:-1", "fight:1:4", "end", "😀"],
)
def test_what_cannot_be_done_has_no_odds_and_is_no_error(player, command):
    assert not percentages(odds_of(player, do=command, distance=99))


def test_hidden_odds_are_neither_on_the_page_nor_behind_it(owner, player):
    assert 'hx-get="odds/' in player.look("?fighter=0&target=3")
    blind = on_one_device(owner, terms=Terms(odds_hidden=True))
    assert "odds" not in blind.look("?fighter=0&target=3")
    assert blind.client.get(blind.url + "odds/?do=charge:1:4").status_code == 404


def test_a_stranger_gets_no_odds(player, as_stranger):
    assert as_stranger.get(player.url + "odds/?do=charge:1:4").status_code == 404
