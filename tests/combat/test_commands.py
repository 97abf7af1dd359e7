import re
from pathlib import Path
from unittest.mock import Mock

import pytest

from combat.play import commands, consent
from combat.play.commands import orders, settings
from combat.play.commands.orders import Order
from rules.battle import actions, running, why_not
from rules.battlefield import Hex


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (Order(actions.EndActivation()), "end"),
        (Order(actions.Move(3)), "move:3"),
        (Order(actions.Shoot(3, 0, 9, to=Hex(12, 7))), "shoot:3:0:9:12,7"),
        (Order(actions.ChangeHands(1, None, 2)), "hands:1:-1:2"),
        (Order(actions.Fight(5, 2)), "fight:5:2"),
        (Order(actions.Fight(5, 2, (5,))), "fight:5:2:5"),
        (Order(actions.Agree(None)), "settle:-1"),
        (orders.FightAll(ends_activation=True), "fight_all:1"),
        (settings.UseDice(1, settings.Dice.ATTACKS), "real_dice:1:2"),
    ],
)
def test_a_command_parses_what_it_prints(command, text):
    assert (str(command), commands.parse(text)) == (text, command)


def test_a_template_names_no_command_that_does_not_exist():
    folder = Path(__file__).parents[2] / "templates" / "combat"
    pages = "".join(path.read_text("utf-8") for path in folder.rglob("*.html"))
    for text in re.findall(r'name="do"\s+value="([^"{]+)"', pages):
        assert str(commands.parse(text)) == text
    assert re.findall(r'value="[a-z_]+:', pages) == []  # Only a command prints its fields.


def test_a_tap_is_judged_once(players, monkeypatch):
    red, _ = players
    judge = Mock(wraps=why_not)
    for module in (consent, running):
        monkeypatch.setattr(module, "why_not", judge)
    red.client.post(red.url, {"do": "move:1", "step": red.battle.step})
    assert [call.args[1] for call in judge.mock_calls] == [actions.Move(1)]


@pytest.mark.parametrize(
    "command", ["fight:1:4:9", "place:9:1,1", "record_shot:0:9:4", "test:9:0", "test:0:99"]
)
def test_a_number_that_names_nothing_is_refused_before_the_opponent_is_asked(players, command):
    red, _ = players
    assert red.send(command).status_code == 422
    assert red.game.consent_request is None
