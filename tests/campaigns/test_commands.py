import re
from pathlib import Path

import pytest

from campaigns.commands.games import BOTH_FORFEIT, GameCommand
from campaigns.commands.orders import Drop, Order
from campaigns.commands.rolls import Choose, Reply
from campaigns.corrections import Correction, Experience, Grant, Inflict, Remove, Revive
from rules.campaign.advances import roll_advances
from rules.campaign.updates import run
from tests.rules.campaign.bands import band
from tests.rules.game import TABLES, item, sheet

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


def test_an_organiser_can_undo_what_the_dice_did():
    warband = band(sheet("fighter", item("rifle")))
    dead, lame = TABLES.injuries[:2]

    killed = Inflict(1, dead.slug).apply(warband, TABLES).warband
    lamed = Inflict(1, lame.slug).apply(warband, TABLES).warband
    taught = Grant(1, "new-skill:hardy").apply(warband, TABLES).warband
    seasoned = Experience(1).apply(warband, TABLES, TABLES.campaign.advance_1).warband

    assert warband not in (killed, lamed, taught)
    assert Revive(1).apply(killed, TABLES).warband == warband
    assert Remove(1, lame.trait.slug).apply(lamed, TABLES).warband == warband
    assert Remove(1, "hardy").apply(taught, TABLES).warband == warband
    assert run(roll_advances, seasoned, TABLES).question.fighter == 1
