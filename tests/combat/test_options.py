"""What the pages say of a game whose options are not the standard ones."""

import pytest
from django.urls import reverse

from combat.aftermath.luck import dice_of
from rules.battle import actions
from tests.combat.helpers import on_one_device
from tests.combat.test_log import happen, texts
from tests.editor.helpers import change, changed
from tests.warbands.helpers import warband_of

SHOT = actions.Shoot(0, 0, 1, 1)
UNDER = {"options..roll_under": True}
BY_MARGIN = {"options..criticals": "margin", "options..critical_margin": 2}
HOUSE = UNDER | {
    "options..initiative": "each_turn",
    "options..test_target": 6,
    "options..heavy_cover": 4,
    "options..nearest_target": False,
    "options..move_bonus": 5,
    "options..thrown_by": "melee",
    "options..thrown_factor": 3,
    "items.sword.damage": "1D3+1+melee",
}


@pytest.mark.parametrize(
    ("values", "target", "rolls", "line"),
    [
        (UNDER, "heavy-armour", "5 1 2", "D6 [2] needs at most +3 armour = 3 → no damage"),
        (
            UNDER | {"options..test_target": 10},
            "heavy-armour",
            "5 1 1",
            "needs at most +3 armour −3 difficulty = 0 → a natural 1: no damage",
        ),
        ({"options..test_target": 5}, "heavy-armour", "5 1 2", "= 5 → needs 5: no damage"),
        (BY_MARGIN, "", "6 1 1", "short of 9: critical"),
        (BY_MARGIN | {"profiles.fighter.mobility": 9}, "", "6 6 1", "a natural 6 cannot be dodged"),
        (BY_MARGIN | {"options..dodge": False}, "", "6 1", "2 more than was needed: critical"),
        ({"options..criticals": "never"}, "", "6 1", "= 9 → a natural 6: a hit"),
        ({"items.musket.damage": "1D3-1+wounds"}, "", "5 1 1", "[1] +6 Wounds −1 weapon = 6"),
    ],
)
def test_the_log_reads_a_roll_as_the_options_do(tables, values, target, rolls, line):
    plain = {f"items.musket.{field}": "1D3" for field in ("damage", "critical_damage")}
    plain |= {"items.musket.properties": {}, "items.musket.critical_properties": {}}
    plain |= {"items.musket.misfire_table": None, "items.musket.short_modifier": 0}
    house, dice = changed(tables, plain | values), ([int(face)] for face in rolls.split())
    said = texts(happen(house, "fighter musket", f"fighter {target}", SHOT, *dice))
    assert any(text.endswith(line) for text in said), said


def test_a_real_dice_battle_follows_the_options(owner, ruleset):
    change(ruleset, HOUSE)
    red = ("veteran sword", "marksman musket", "fighter axe")
    player = on_one_device(owner, red, ("fighter heavy-armour", "fighter axe", "fighter axe"))
    assert "1D3+Melee+1 (1D3+5)" in player.look("?fighter=0&panel=card")
    assert "at most the value + the modifier + 1." in player.look("?fighter=0&panel=test")
    aiming = player.look("?fighter=1&target=3")
    assert "−4" in aiming
    assert "nearest enemy" not in aiming

    player.tap("shoot:1:0:3", distance=12, cover=0)
    player.roll(4)
    player.roll(2)
    assert "needs ≤2" in player.look()  # Protection 3, piercing 2, and a total of 6
    player.roll(1)
    assert [one.rolls_under for one in dice_of(player.game)[1].histograms] == [False, True]
    lucky = player.client.get(reverse("combat:result", args=[player.key])).context["report"]
    assert (lucky.lucky_roll.roll.faces, lucky.lucky_roll.one_in) == ((1,), 6)

    player.tap("end")
    player.tap("end")
    player.tap("faces", **{"die0": 1, "next-die0": 6})
    assert (player.state.turn, player.state.active) == (2, 1)


def test_cards_and_printed_pages_follow_the_options(as_owner, owner, ruleset):
    change(ruleset, HOUSE | {"options..teardrop_length": 12, "options..blast_radius": 2})
    warband = warband_of(owner, "veteran sword heavy-armour javelin")
    sheet = warband.roster.fighters[0].sheet
    assert sheet.move == sheet.mobility + 5
    for url in (warband.get_absolute_url(), warband.get_absolute_url() + "print/"):
        page = as_owner.get(url).text
        assert "≤4" in page
        assert "1D3+Melee+1 (1D3+5)" in page
    assert "D6 shows at most Protection + 1" in page
    assert "Melee × 3" in as_owner.get(ruleset.get_absolute_url()).text

    templates = as_owner.get(reverse("warbands:templates")).text
    assert 'r="63.5"' in templates
    assert "12 steps long" in templates
    assert 'viewBox="-40 152.4 80 160"' in templates
