"""The odds of a shot leave out the crowd, and are the same as with it."""

import pytest

from rules.battle.actions import Shoot
from rules.odds import bystander_odds, live, shot_odds
from tests.rules.game import invented, on_ground, sheet

MAN = sheet("fighter")
SAWN_OFF = sheet("fighter", "sawn-off")
# 0 fires at 5. 1 stands where he would be thrown, and the rest are near him or under the template.
CROWD = """\
. . 2 3 . . . . . .
 . 1 0 . . 5 6 7 8 9
. . 4 . . . . . . ."""


@pytest.mark.parametrize("weapon", ["flamer", "blunderbuss"])
def test_a_template_against_a_sawn_off_in_a_crowd(weapon):
    gunman = sheet("fighter", weapon)
    crowded = on_ground(CROWD, [gunman, *[MAN] * 4], [SAWN_OFF, *[MAN] * 4]).battle
    few = on_ground(". 1 0 . . 2 .", [gunman, MAN], [SAWN_OFF]).battle
    alone = on_ground(". . 0 . . 1 .", [gunman], [SAWN_OFF]).battle
    found, expected = shot_odds(crowded, Shoot(0, 0, 5)), shot_odds(few, Shoot(0, 0, 2))
    assert found.a.wounds == pytest.approx(expected.a.wounds)
    assert found.b.wounds == pytest.approx(expected.b.wounds)
    assert found.a.out > shot_odds(alone, Shoot(0, 0, 1)).a.out  # He can be thrown into 1.
    assert bystander_odds(crowded, Shoot(0, 0, 5), 7).wounded > 0.5


@pytest.mark.parametrize("watched", range(5))
@pytest.mark.parametrize("answer", ["sling", "sawn-off"])
def test_leaving_the_crowd_out_changes_nobodys_fate(monkeypatch, answer, watched):
    gunman = sheet("fighter", invented("blunderbuss", damage="1", critical_damage="1"))
    target = sheet("fighter", invented(answer, damage="2", critical_damage="2"))
    battle = on_ground("2 1 0 . 3 4", [gunman, MAN, MAN], [target, MAN]).battle
    found = bystander_odds(battle, Shoot(0, 0, 3), watched)
    monkeypatch.setattr(live, "_throws_anywhere", lambda weapon: True)
    expected = bystander_odds.__wrapped__(battle, Shoot(0, 0, 3), watched)
    assert found.wounds == pytest.approx(expected.wounds)
