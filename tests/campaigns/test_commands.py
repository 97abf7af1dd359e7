import re
from pathlib import Path

import pytest

from campaigns.commands.corrections import Correction, Grant
from campaigns.commands.games import BOTH_FORFEIT, GameCommand
from campaigns.commands.orders import Drop, Order
from campaigns.commands.rolls import Choose, Reply

TEMPLATES = Path(__file__).parents[2] / "templates" / "campaigns"


@pytest.mark.parametrize(
    ("family", "command"),
    [
        (Correction, Grant(3, "new-skill:hardy")),
        (GameCommand, BOTH_FORFEIT),
        (Order, Drop(7)),
        (Reply, Choose("new-skill:hardy")),
    ],
)
def test_a_command_parses_from_what_it_prints(family, command):
    assert family.parse(str(command)) == command


@pytest.mark.parametrize(
    ("name", "family"),
    [("game", GameCommand), ("parts", GameCommand), ("organise", Order), ("after", Reply)],
)
def test_a_template_writes_only_bare_verbs_of_its_commands(name, family):
    source = (TEMPLATES / f"{name}.html").read_text("utf-8")
    values = re.findall(r'name="do"\s+value="([^"]*)"', source)
    literal = [value for value in values if not re.fullmatch(r"\{\{ [\w.]+ \}\}", value)]
    assert literal
    assert [str(family.parse(value)) for value in literal] == literal


@pytest.mark.parametrize("command", ["", "dance", "drop:x", "drop:-2", "computer", "forfeit:2"])
def test_what_no_button_sends_is_refused_in_words(game, organiser, command):
    assert "not one of the choices" in organiser.order(command)
    assert "not one of the choices" in organiser.move(game, command)
