"""The book's owner enters his game through the pages, and every part of the site plays it."""

import re
from html import unescape
from random import Random

import pytest
from lxml import html

from arsenal.models import Ruleset
from combat.models import Battle
from combat.play import actions as playing
from tests.combat.helpers import Player
from tests.combat.test_computer import let_it_play
from tests.editor.helpers import EditorTab, apply
from tests.warbands.helpers import Tab, text_of

GAME = {
    "options..roll_under": "yes",
    "options..initiative": "each_turn",
    "options..criticals": "by margin",
    "stat_names.toughness.name_en": "Strength",
    "stat_names.toughness.name_ru": "Сила",
    "items.sword.damage": "Сила+1",
}
SHOOTING = "Breathe out, and **squeeze**."


def read(client, url):
    return unescape(text_of(client.get(url).text))


def enter_the_game(client):
    client.post("/arsenal/rulesets/", {"original": "default", "name": "The real book"})
    book = Ruleset.objects.get(name="The real book")
    tab = EditorTab(client, book)
    tab.type(GAME)
    tab.publish()
    page = f"/arsenal/{book.slug}/book/rules/4.4/"
    base = html.fromstring(client.get(page).text).xpath('//*[@name="base"]/@value')
    apply(client, client.post(page, {"base": base, "text_en": SHOOTING}).url)
    return book.slug


def build_a_warband(client, owner, slug):
    client.post("/warbands/new/", {"ruleset": slug, "name": "Blades"})
    tab = Tab(client, warband := owner.warbands.get())
    for number, profile in enumerate(("leader", "fighter", "fighter"), 1):
        tab.do("hire", profile=profile)
        for item in ("sword", "rifle", "heavy-armour"):
            tab.buy(f"f{number}", item)
    return warband


def start(client, owner, warband, **terms):
    both = {"warband": warband.key, "opponent": warband.key}
    client.post("/battles/new/", both | {"decide_for_me": "on"} | terms)
    player = Player(owner, Battle.objects.get())
    player.tap("begin")
    return player


def roll_fours(player):
    while question := player.game.question:
        player.roll(*[min(4, question.dice.faces)] * question.dice.count)


def log_of(player):
    return " ".join(player.client.get(player.url + "log.txt").text.split())


@pytest.fixture
def game(as_owner, owner):
    slug = enter_the_game(as_owner)
    return slug, build_a_warband(as_owner, owner, slug)


def test_it_is_in_the_rules_and_on_a_card(game, as_owner):
    slug, warband = game
    for url in (f"/rules/?ruleset={slug}", f"/arsenal/{slug}/book/print/"):
        rules = read(as_owner, url)
        assert "passed if the die shows no more than the value" in rules
        assert "Each turn after the first begins with a new roll-off" in rules
        assert "beats the dodge by 3 or more" in rules
        assert "Breathe out, and squeeze" in rules
        assert ("Current Strength" in rules, "Toughness" in rules) == (True, False)
        assert "Strength+1" in rules
    card = read(as_owner, warband.get_absolute_url())
    assert all(words in card for words in ("Str 4", "Strength+1 (5)", "Melee save ≤3"))


def test_it_is_in_the_odds(game, as_owner):
    def odds(query, slug=game[0]):
        return as_owner.get(f"/odds/?ruleset={slug}&{query}").context["comparison"].loadouts[0].odds

    shot = "kind=shot&distance=20&a=leader&a.ranged=rifle&b=fighter"
    # Only a plain hit can take as few as 2 wounds. Of 36 pairs of dice 24 hit: 10 by 3, 6 with a 6.
    assert odds(shot).b.wounds[4] == pytest.approx((24 - 10) / 36 / 9)
    assert odds(shot, "default").b.wounds[4] == pytest.approx((24 - 6) / 36 / 9)
    # No plain hit of a sword takes fewer than Strength + 1 wounds.
    blow = "kind=round&criticals=never&a=leader&a.main=sword&b=fighter"
    assert set(odds(blow).b.wounds) == {6, 1, 0}


def test_it_is_in_a_battle_with_real_dice(game, as_owner, owner):
    player = start(as_owner, owner, game[1], devices="one", where="table", dice="real")
    player.roll(6)
    player.roll(1)
    player.tap("shoot:1:1:4", distance=20, cover=0)
    player.choose(None)  # He holds his fire.
    player.roll(3)
    player.roll(2)
    assert "needs ≤1" in player.look()  # Protection 3, less the rifle's piercing
    player.roll(1)
    player.tap("shoot:0:1:4", distance=20, cover=0)
    player.choose(None)  # He holds his fire.
    player.roll(4)
    assert "#rule-4.4" in player.roll(2)
    book = re.search(r"/rules/\?revision=[\w-]+", as_owner.get(player.url).text)[0]
    assert "Breathe out, and squeeze" in read(as_owner, book)
    player.roll(1, 1)
    assert "= 4 → 4 short of 8: critical" in log_of(player)
    player.tap("charge:2:5")
    player.tap("fight:2:5")
    roll_fours(player)
    assert "+3 Strength" in log_of(player)
    player.tap("end")
    player.tap("fight:5:2")
    roll_fours(player)
    player.tap("end")
    player.roll(1)
    player.roll(6)
    assert (player.state.turn, player.state.active) == (2, 1)


def test_it_is_in_the_computers_play(game, as_owner, owner, monkeypatch):
    monkeypatch.setattr(playing, "APP_DICE", Random(5))
    terms = {"devices": "computer", "where": "screen", "mission": "hold", "battlefield": "fords"}
    player = start(as_owner, owner, game[1], **terms)
    let_it_play()
    player.tap("deploy:0")
    let_it_play()
    while not player.state.result:
        player.tap("for_me" if player.game.question else "delegate:1")
        let_it_play()
    log = log_of(player)
    assert log.count("Blades II · Roll-off") >= player.state.turn > 1
    for words in ("needs at most", r"short of \d+: critical", r"\+\d Strength \+1 weapon"):
        assert re.search(words, log), words
