"""Gear in a battle (2.5, 2.6, 3.6, 7.2), and tests that the players call for (1.8)."""

from dataclasses import replace

import pytest

from arsenal.revisions import example_tables
from computer import Level, choose_action
from rules import events, refusals
from rules.battle import Gear, acting_side, actions, read_battle, use_offers, write_battle
from rules.battle.actions import TakeTest, Use
from rules.effects import Boost, Effect, Named
from rules.sheet import Sheet
from rules.tables import Ailment, Lasts
from tests.rules.game import Game, on_ground, sheet

EXAMPLE = example_tables()
MEDKIT, SHOT, ROOT, COIN, ROPE = map(
    EXAMPLE.item, ("medkit", "hardened-shot", "bitter-root", "lucky-coin", "rope")
)
FULL = sheet().stats.wounds


def carrying(*items, **held):
    return sheet("fighter", *items, **held)


def test_a_medkit_heals_no_more_than_was_lost_and_takes_the_action():
    game = Game([carrying(MEDKIT, MEDKIT), sheet()], [sheet()]).set(1, wounds=FULL - 2, burning=2)
    game.do(Use(0, 0, 1), heal=3)

    assert (game[1].wounds, game[1].burning) == (FULL, 0)
    assert game.one(events.Healed).gained == 2
    assert game[0].gear == (Gear.SPENT, Gear.READY)
    assert game.why_not(actions.Move(0)) == refusals.ACTED
    assert game[0].gone_for_good == []


def test_what_forbids_a_use():
    game = Game([carrying(MEDKIT, ROPE), sheet(), sheet()], [sheet()]).set(2, wounds=0)

    assert game.why_not(Use(0, 0, 1)) == refusals.NO_NEED.format(MEDKIT.name)
    assert game.why_not(Use(0, 1, 0)) == refusals.HAS_NO_USE.format(ROPE.name)
    assert game.why_not(Use(0, 0, 2)) == refusals.OUT
    assert game.why_not(Use(0, 0, 3)) == refusals.NOT_A_FRIEND
    assert game.why_not(Use(0, 0, 4)) == refusals.NO_SUCH_FIGHTER
    assert game.why_not(Use(0, 2, 0)) == refusals.NO_SUCH_ITEM
    assert game.set(0, wounds=1).engage(0, 3).why_not(Use(0, 0, 0)) == refusals.ENGAGED


def test_a_friend_in_melee_can_be_cured():
    salts = replace(MEDKIT, heals=None, cures=tuple(Ailment), lasts=Lasts.FOREVER)
    game = Game([carrying(salts), sheet()], [sheet()]).engage(1, 2).set(1, stunned=True, down=True)
    game.do(Use(0, 0, 1))

    assert (game[1].stunned, game[1].is_down, game[0].gear) == (False, False, (Gear.READY,))


def test_on_a_battlefield_the_friend_is_in_the_next_hex():
    game = on_ground("0 1 2 . . 3", [carrying(ROOT), sheet(), sheet()], [sheet()])

    assert [offer.value.on for offer in use_offers(game.battle, 0)] == [0, 1]
    assert game.why_not(Use(0, 0, 2)) == refusals.NOT_BESIDE_HIM


def test_the_effects_of_a_use_last_and_count_once_and_are_stored():
    sheets = [carrying(ROOT, ROOT), carrying("rifle"), sheet()]
    game = Game(sheets[:2], sheets[2:]).do(Use(0, 0, 1)).next_turn()

    assert game.why_not(Use(0, 1, 1)) == refusals.NO_NEED.format(ROOT.name)
    assert (
        read_battle(write_battle(game.battle), EXAMPLE, sheets, game.battle.scenario).fighters
        == game.battle.fighters
    )
    game.shoot(1, "rifle", 2, to_hit=2, dodge=6)
    assert (ROOT.name, -1) in [(why.label, n) for why, n in game.one(events.Aimed).modifiers]
    assert game[0].gone_for_good == [ROOT]


def test_gear_has_its_effects_once_and_while_a_piece_is_left():
    def dodge():
        return sum(part.value for part in game[0].sheet.boost(Boost.DODGE))

    game = Game([carrying(COIN, COIN)], [sheet()])
    assert dodge() == 1
    for piece, state, left in ((0, Gear.LOST, 1), (1, Gear.LOST, 0), (0, Gear.READY, 1)):
        game.set(0, gear=((piece, state),))
        assert dodge() == left


def test_wounds_from_gear_outlast_it():
    charm = replace(COIN, effects=(Effect(Boost.WOUNDS, 2),), lasts=Lasts.ONCE)
    game = Game([carrying(charm)], [sheet()]).do(Use(0, 0, 0))

    assert game[0].wounds == game[0].sheet.stats.wounds == FULL + 2


def test_one_piece_of_ammunition_lasts_a_battle_and_only_for_its_weapons():
    game = Game(
        [carrying(SHOT, SHOT, "rifle", "musket", "javelin")],
        [sheet("fighter", "exoskeleton", off="tower-shield")],
    )

    def pierces_better(weapon):
        game.shoot(0, weapon, 1, to_hit=5, dodge=1, save=6)
        parts = game.one(events.Tested).modifiers
        game.next_turn()
        return (SHOT.name, -1) in [(why.label, value) for why, value in parts]

    assert not pierces_better("javelin")
    assert game[0].gone_for_good == []
    assert pierces_better("rifle")
    assert pierces_better("musket")
    assert game[0].gear[:2] == (Gear.OPENED, Gear.READY)
    assert game[0].gone_for_good == [SHOT]


def test_ammunition_for_a_melee_weapon_is_opened_by_a_round():
    venom = replace(SHOT, ammunition_for=(Named("axe", EXAMPLE.item("axe").name),))
    game = Game([sheet()], [carrying(venom, main="axe")]).engage().fight(attack=[3, 3])

    assert game[1].gone_for_good == [venom]


def test_starting_kit_always_comes_back():
    profile = replace(sheet().profile, starting_kit=(ROOT,))

    assert Game([Sheet(profile, items=(ROOT,))], [sheet()]).do(Use(0, 0, 0))[0].gone_for_good == []


@pytest.mark.parametrize(("face", "modifier", "passed"), [(4, 0, True), (4, -1, False)])
def test_a_test_of_an_extra_characteristic_takes_no_action(face, modifier, passed):
    game = Game([sheet()], [Sheet(EXAMPLE.profile("fighter"))])
    fighters, test = game.battle.fighters, TakeTest(1, "extra-nerve", modifier)

    assert acting_side(game.battle, test) == 1
    assert game.do(test, test=face).one(events.Tested).passed is passed
    assert game.battle.fighters == fighters
    assert game.why_not(TakeTest(0, "extra-nerve")) == refusals.NO_SUCH_CHARACTERISTIC


def test_the_computer_heals_when_it_pays():
    ground = "0 1 " + ". " * 24 + "2"
    game = on_ground(ground, [carrying(MEDKIT), sheet("veteran", main="sword")], [sheet()])

    assert not isinstance(choose_action(game.battle, Level.NORMAL), Use)
    game.set(1, wounds=1).do(actions.Move(1, game[1].place._replace(column=2)))
    game.set(1, hex=game[0].place._replace(column=1))
    assert choose_action(game.battle, Level.NORMAL) == Use(0, 0, 1)
