"""Chapter 9 in a battle: the app answers what the players answer at a real table."""

import json
from dataclasses import replace
from random import Random
from statistics import mean, stdev

import pytest

from rules import events, refusals
from rules.battle import (
    Forbidden,
    Form,
    Gear,
    Phase,
    actions,
    automatic,
    legal_targets,
    new_battle,
    perform,
    read_action,
    read_battle,
    read_events,
    whereabouts,
    write_action,
    write_battle,
    write_events,
)
from rules.battle.actions import Change, Charge, Correct, Leave, Move, Shoot
from rules.battle.opening import TO_THE_LAST
from rules.battlefield import Hex, distance, random_battlefield, read_battlefield
from rules.battlefield.terrain import WALL
from rules.odds import bystander_odds, hit_chance, melee_odds, shot_odds
from rules.playout import play_out, random_warband
from rules.scenario_tables import EarlyEnd
from tests.rules.game import TABLES, Game, invented, on_ground, sheet

STREET = TABLES.battlefields_by_slug["ruined-street"].battlefield
MAN, RIFLEMAN = sheet(), sheet("fighter", "rifle")
GRENADIER = sheet("fighter", "grenade")


def test_the_winner_of_the_roll_off_deploys_first_and_may_rearrange():
    game = Game([MAN] * 2, [MAN] * 2, begin=False, terms={"battlefield": STREET})
    game.do(actions.Begin(), roll_off=[1, 6])
    assert (game.battle.phase, game.battle.active, game[0].hex) == (Phase.DEPLOYMENT, 1, None)
    assert game.why_not(Move(2, Hex(9, 26))) is refusals.DEPLOYING
    assert game.why_not(actions.Place(2, Hex(9, 26))) is refusals.OUTSIDE_THE_ZONE
    assert game.why_not(actions.Place(0, Hex(9, 28))) is refusals.NOT_HIS_ACTIVATION
    assert game.why_not(actions.Deploy((Hex(1, 28),) * 2)) is refusals.A_HEX_EACH
    suggested = game[2].hex, game[3].hex
    game.do(actions.Place(2, game[3].hex))
    assert (game[3].hex, game[2].hex) == suggested

    game.do(actions.Deploy())
    assert tuple(STREET.half_turned(game[one].hex) for one in (0, 1)) == suggested
    game.do(actions.Deploy((Hex(0, 0), Hex(5, 2))))
    assert (game.battle.phase, game.battle.active, game[0].hex) == (Phase.ACTIONS, 1, Hex(0, 0))
    assert game.why_not(actions.Deploy()) is refusals.NOT_DEPLOYING


def test_a_battlefield_without_room_or_markers_is_refused():
    small = read_battlefield("a .\n . b")
    with pytest.raises(Forbidden, match="room for 1"):
        new_battle(TABLES, ([MAN], [MAN] * 2), battlefield=small)
    with pytest.raises(Forbidden, match="needs a battlefield with markers"):
        new_battle(TABLES, ([MAN], [MAN]), scenario=TABLES.scenario("hold"), battlefield=small)


def test_an_illegal_hex_is_refused_with_its_rule():
    game = on_ground(
        "0 1 # . . . . . . .\n ~ . . 2 . . . . . .", [sheet("brute", "exoskeleton"), MAN], [MAN]
    )
    assert game[0].is_heavy
    for hex_, refusal in {
        None: refusals.NO_HEX,
        Hex(1, 0): refusals.TAKEN,
        Hex(2, 0): refusals.A_WALL,
        Hex(-1, 0): refusals.A_WALL,
        Hex(0, 1): refusals.TOO_HEAVY,
        Hex(2, 1): refusals.BESIDE_AN_ENEMY,
        Hex(9, 0): refusals.TOO_FAR_TO_MOVE.format(game[0].move),
    }.items():
        assert game.why_not(Move(0, hex_)) == refusal
    game.do(Move(0, Hex(1, 1)))
    assert game.one(events.Moved).path == (Hex(0, 0), Hex(1, 0), Hex(1, 1))


def test_hexes_mean_nothing_at_a_real_table():
    game = Game([RIFLEMAN], [MAN])
    here = Hex(1, 1)
    moved = Correct(changes=(Change(0, hex=here),))
    for action in (Move(0, here), Charge(0, 1, to=here), Shoot(0, 0, 1, to=here), moved):
        assert game.why_not(action) is refusals.NO_BATTLEFIELD


def test_a_shot_is_measured_from_the_new_hex_whatever_the_page_says():
    game = on_ground("0 . . . . = 1", [RIFLEMAN], [MAN])
    game.do(Shoot(0, 0, 1, distance=1, cover=0, to=Hex(2, 0)), to_hit=2, dodge=6)
    shot = game.one(events.ShotDeclared)
    assert (shot.distance, shot.cover, shot.moved, game[0].hex) == (4, 2, True, Hex(2, 0))


def test_only_the_nearest_free_enemy_in_sight_may_be_shot_bar_by_a_sniper():
    sniper = sheet("fighter", "rifle", "sniper-rifle")
    game = on_ground("2 # 0 . 1 3 4 . 5", [sniper, MAN], [MAN] * 4).engage(1, 3)
    assert [game.why_not(Shoot(0, 0, target)) for target in (2, 3, 4, 5)] == [
        refusals.UNSEEN,
        refusals.TARGET_ENGAGED,
        None,
        refusals.NOT_THE_NEAREST,
    ]
    assert (legal_targets(game.battle, 0, 0), legal_targets(game.battle, 0, 1)) == ([4], [3, 4, 5])


def test_a_charge_takes_the_shortest_way_or_is_not_allowed():
    game = on_ground("1 # 0 . . 2" + " ." * 20 + " 3", [MAN], [MAN] * 3)
    assert game.why_not(Charge(0, 1)) is refusals.CHARGE_UNSEEN
    assert game.why_not(Charge(0, 3)) == refusals.TOO_FAR_TO_CHARGE.format(game[0].charge)
    assert game.why_not(Charge(0, 2, falls_short=True)) is refusals.NEVER_FALLS_SHORT
    assert game.why_not(Charge(0, 2, to=Hex(6, 0))) is refusals.NOT_A_CHARGE_END
    game.charge(0, 2)
    assert (game[0].hex, game.battle.opponents(0)) == (Hex(4, 0), [2])


def test_one_who_is_knocked_down_as_he_leaves_stays_engaged():
    club = invented("sword", properties={"knock_down": True}, damage="1", critical_damage="1")
    for test, place, opponents in ((6, Hex(0, 0), []), (1, Hex(2, 0), [1])):
        game = on_ground(". . 0 1", [MAN], [sheet(main=club)]).engage()
        game.do(Leave(0, Hex(0, 0)), leave=1, knock_down=test)
        assert (game[0].hex, game.battle.opponents(0)) == (place, opponents)


def test_a_blast_hits_the_farthest_first_and_asks_nobody():
    game = on_ground("0 . . 1 2 3 4", [GRENADIER, MAN], [MAN] * 3)
    game.do(Shoot(0, 0, 2), throw=5, damage=[1] * 9)
    assert game.one(events.TemplateCovered).fighters == (3, 2, 1)
    assert all(question.dice for question in game.asked)


def test_a_scattered_blast_stops_short_of_a_wall():
    game = on_ground("0 . . 1 . 2 . # 3", [GRENADIER], [MAN] * 3)
    game.do(Shoot(0, 0, 1), throw=1, scatter_steps=6, scatter_direction=3, damage=[1] * 3)
    assert (game.one(events.Scattered).lands, game.one(events.Scattered).travelled) == (
        Hex(6, 0),
        3,
    )
    assert game.one(events.TemplateCovered).fighters == (2,)


def test_a_surging_flamer_leaps_over_its_target_and_a_blowback_takes_the_shooter_last():
    def misfire(face, **script):
        game = on_ground("1 0 . 2 . . . . . . . 3", [sheet("fighter", "flamer"), MAN], [MAN] * 2)
        game.do(Shoot(0, 0, 2), template=1, reliability=1, flamer_misfire=face, **script)
        return game.one(events.TemplateCovered).fighters

    assert misfire(6, template_shift=2, damage=[1] * 4, burn_turns=1) == (3,)
    assert misfire(1, damage=[1] * 6, burn_turns=[1, 1]) == (1, 0)


def test_a_bullet_passes_through_to_the_first_man_behind():
    game = on_ground("0 . 1 . 2 3", [sheet("fighter", "sling")], [MAN] * 3)
    game.do(Shoot(0, 0, 1), to_hit=[6, 1], damage=[1] * 4)
    assert [game[one].wounds for one in (1, 2, 3)] == [4, 4, 6]


@pytest.mark.parametrize(
    ("beyond", "column", "wounds"),
    [(". . 2", 4, [3, 6]), (". ~ 2", 3, [2, 6]), (". 2 .", 3, [2, 5]), ("# . 2", 2, [2, 6])],
)
def test_a_thrown_fighter_lands_short_of_what_he_meets(beyond, column, wounds):
    game = on_ground(f"0 . 1 {beyond}", [sheet("fighter", "sawn-off")], [MAN] * 2)
    collision = {"collision": 1} if column < 4 else {}
    game.do(Shoot(0, 0, 1), to_hit=6, damage=[1] * 3, knock_down=1, flight=2, **collision)
    assert (game[1].hex, [game[1].wounds, game[2].wounds]) == (Hex(column, 0), wounds)
    assert game.one(events.ThrownBack).travelled == column - 2


def test_a_crowd_that_only_a_bullet_could_reach_changes_no_odds_of_an_exchange():
    slinger, flamer = sheet("fighter", "sling"), sheet("fighter", "flamer")
    crowded = on_ground("1 0 . . 2 3 4", [flamer, MAN], [slinger, MAN, MAN]).battle
    alone = on_ground(". 0 . . 1 . .", [flamer], [slinger]).battle
    found, expected = shot_odds(crowded, Shoot(0, 0, 2)), shot_odds(alone, Shoot(0, 0, 1))
    assert expected.a.wounded > 0.1
    assert found.a.wounds == pytest.approx(expected.a.wounds)
    assert found.b.wounds == pytest.approx(expected.b.wounds)


def test_an_exchange_that_is_too_large_has_no_chance_to_hit():
    giant = invented("rifle", damage="10D6")
    battle = on_ground("0 . 1", [sheet("fighter", giant)], [MAN]).battle
    assert hit_chance(battle, Shoot(0, 0, 1)) is None


def test_a_blast_throws_away_from_its_centre():
    bomb = invented(
        "grenade",
        damage="1",
        properties={"blast_template": True, "thrown": True, "knock_back": True},
    )
    game = on_ground("0 . . 1 2 . . .", [sheet("fighter", bomb), MAN], [MAN])
    game.do(Shoot(0, 0, 2), throw=5, knock_down=[1, 1], flight=[2, 1])
    assert (game[1].hex, game[2].hex) == (Hex(2, 0), Hex(6, 0))


def test_an_answer_has_the_cover_of_the_ground_and_the_loser_fires_from_where_both_now_stand():
    game = on_ground("0 = . . . . . . 1 . .", [sheet("fighter", "sawn-off")], [RIFLEMAN])
    game.do(Shoot(0, 0, 1), preempt=0, reaction=[1, 6], to_hit=[2, 2], dodge=[6, 6])
    answer = game.all(events.Aimed)[0]
    assert ("cover", -2) in answer.modifiers

    gun = invented("rifle", range=8, damage="1", properties={"knock_back": True, "reliability": 6})
    game = on_ground(
        ". . 0 . . . . . . . 1", [sheet("fighter", "sawn-off")], [sheet("fighter", gun)]
    )
    game.do(Shoot(0, 0, 1), preempt=0, reaction=[1, 6], to_hit=5, dodge=1, knock_down=1, flight=1)
    assert (game.one(events.ShotLost).fighter, game[0].gear) == (0, (Gear.READY,))


def test_a_pistol_that_throws_a_man_clear_ends_the_round_and_the_odds_know_it():
    pistol = invented(
        "pistol",
        damage="1",
        critical_damage="1",
        properties={"close_combat": True, "reliability": 6, "knock_back": True},
    )
    start = on_ground("0 1 . .", [sheet(main=pistol)], [MAN]).charge()
    odds = melee_odds(start.battle, actions.Fight(0, 1))
    assert sum(odds.a.wounds.values()) == pytest.approx(1)
    assert 0.1 < 1 - odds.a_wins - odds.b_wins < 0.9

    game = start.fight(to_hit=6, knock_down=1, flight=1)
    assert (game.battle.pairs, game.all(events.Attacked)) == ((), [])


def test_a_correction_moves_revives_and_engages_at_once():
    game = on_ground("0 . 1 # 2", [MAN], [MAN] * 2).set(1, wounds=0).set(0, hex=Hex(2, 0))
    assert game.why_not(Correct(changes=(Change(1, wounds=1),))) is refusals.TAKEN
    assert game.why_not(Correct(changes=(Change(2, hex=Hex(3, 0)),))) is refusals.A_WALL
    assert game.why_not(Correct(engage=((0, 2),))) is refusals.NOT_SIDE_BY_SIDE
    game.do(Correct(changes=(Change(1, wounds=1, hex=Hex(1, 0)),), engage=((0, 1),)))
    assert game.battle.opponents(0) == [1]
    assert game.set(1, hex=Hex(0, 0)).battle.pairs == ()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ground", "weapon"),
    [("0 . . 1 2 3", "grenade"), ("0 . 2 1 3", "sling"), ("0 . 2 1 3", "sawn-off")],
)
def test_the_odds_for_everyone_agree_with_sampled_play(ground, weapon):
    battle = on_ground(ground, [sheet("fighter", weapon), MAN], [MAN] * 2).battle
    shot, dice = Shoot(0, 0, 2), automatic(Random(1))
    ends = [perform(battle, shot, answerer=dice).battle.fighters for _ in range(3000)]
    fates = {one: bystander_odds(battle, shot, one) for one in (1, 3)}
    for one, fate in (fates | {2: shot_odds(battle, shot).b}).items():
        lost = [fate.start - end[one].wounds for end in ends]
        assert fate.expected_damage == pytest.approx(mean(lost), abs=4 * stdev(lost) / 3000**0.5)
    assert fates[1].expected_damage > 0


def test_threats_are_just_what_the_enemy_can_then_do():
    checked = 0
    for battle in positions(range(6)):
        if battle.phase is not Phase.ACTIONS or battle.pairs or battle.active == battle.first:
            continue
        battle = replace(battle, turn_limit=None, scenario=TO_THE_LAST)
        then = perform(battle, actions.EndActivation(), answerer=automatic(Random(0))).battle
        if any(one.burning or one.body.shield for one in battle.fighters):
            continue
        for one in (one.id for one in battle.side(battle.active) if not one.is_out):
            enemies = [enemy for enemy in then.side(then.active) if not enemy.is_out]
            shooters = [
                enemy.id
                for enemy in enemies
                if any(
                    item.is_ranged and one in legal_targets(then, enemy.id, weapon, to)
                    for weapon, item in enumerate(enemy.sheet.items)
                    for to in (None, *whereabouts.move_reach(then, enemy.id).moves())
                )
            ]
            game = Game.of(then)
            chargers = [enemy.id for enemy in enemies if not game.why_not(Charge(enemy.id, one))]
            assert whereabouts.threats(battle, one) == (shooters, chargers)
            checked += bool(shooters or chargers)
    assert checked > 5


def random_battle(seed):
    source = Random(seed)
    battlefield = STREET if seed % 2 else random_battlefield(source)
    sides = [random_warband(TABLES, source) for _ in range(2)]
    scenario = TABLES.scenarios[seed % len(TABLES.scenarios)]
    scenario = replace(scenario, early_end=list(EarlyEnd)[seed % 3])
    turns = scenario.turns or 8
    battle = new_battle(TABLES, sides, turns, scenario=scenario, battlefield=battlefield)
    return play_out(battle, source)


def positions(seeds):
    return (progress.battle for seed in seeds for _, progress in random_battle(seed))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_a_random_battle_keeps_the_rules_of_the_ground_and_survives_storage(seed):
    for action, progress in random_battle(seed):
        battle = progress.battle
        places = [place for side in battle.places for place in side]
        assert len(set(places)) == len(places)
        assert WALL not in map(battle.ground.terrain, places)
        for one, other in (pair.fighters for pair in battle.pairs):
            assert distance(battle.fighters[one].hex, battle.fighters[other].hex) == 1
        forms = {answer.purpose.form for answer in progress.answers}
        assert not forms & {Form.COVER, Form.FIGHTER, Form.FIGHTERS, Form.NUMBER}

        state, act, log = json.loads(
            json.dumps([write_battle(battle), write_action(action), write_events(progress.events)])
        )
        sheets = [one.sheet for one in battle.fighters]
        assert read_battle(state, TABLES, sheets, battle.scenario, battle.battlefield) == battle
        assert (read_action(act), read_events(log)) == (action, progress.events)
