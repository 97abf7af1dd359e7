"""What each level does in a position, and that whole games are legal and repeatable."""

import doctest
import hashlib
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from computer import Level, choose_action, choose_answer, matches, planner
from computer.advice import advise, reasons_for
from computer.candidates import candidates
from computer.games import play_game
from computer.hands import holding
from computer.matches import Match
from computer.outlook import Outlook
from computer.positions import Positions
from computer.situation import Situation
from computer.weights import HARD
from rules.battle import Gear, Phase, actions, new_battle, perform, why_not, write_action
from rules.battlefield import Hex, distance, random_battlefield
from rules.odds import shot_odds
from rules.options import InitiativeRule, Options
from rules.playout import random_warband
from rules.scenarios.released import as_a_scenario
from rules.text import percent
from tests.rules.game import TABLES, invented, on_ground, sheet

MAN, RECRUIT = sheet(main="sword"), sheet("recruit")
CHAMPION = sheet("leader", "heavy-armour", main="greatsword")
THINKERS = [Level.NORMAL, Level.HARD]
HOLD = TABLES.scenario("hold")
STREET = TABLES.battlefields_by_slug["ruined-street"].battlefield


def gap(steps):
    return " ." * steps + " "


def test_the_rusher_shoots_else_charges_else_reloads_else_walks():
    def order(ground, kit, **changes):
        game = on_ground(ground, [sheet("fighter", *kit)], [MAN])
        return choose_action((game.set(0, **changes) if changes else game).battle, Level.EASY)

    unloaded = {"gear": ((0, Gear.UNLOADED),)}
    assert order("0" + gap(3) + "1", ["rifle"], down=True) == actions.Stand(0)
    assert order("0" + gap(3) + "1", ["rifle"]) == actions.Shoot(0, 0, 1)
    assert order("0" + gap(10) + "1", ["pistol"]) == actions.Shoot(0, 0, 1, to=Hex(5, 0))
    assert order("0" + gap(3) + "1", ["rifle"], **unloaded) == actions.Charge(0, 1)
    assert order("0" + gap(15) + "1", ["rifle"], **unloaded) == actions.Reload(0, 0)
    assert order("0" + gap(15) + "1", ["pistol"], **unloaded) == actions.Move(0, Hex(5, 0))


def test_the_rusher_is_the_yardstick_and_never_changes():
    side = (
        sheet("leader", main="sword", off="pistol"),
        sheet("marksman", "musket"),
        MAN,
        sheet("fighter", "grenade"),
    )
    fields = ("ruined-street", "fords", "old-works", "ash-flats")
    match = Match(TABLES, (side, side), as_a_scenario("hold", rout=True), (Level.EASY,) * 2, fields)
    actions_made = (action for game in range(8) for action, _ in match.steps(game))
    orders = [write_action(action) | {"version": 1} for action in actions_made]  # as first hashed
    assert hashlib.sha256(repr(orders).encode()).hexdigest()[:16] == "42654bb55cdcdeef"


@pytest.mark.parametrize("level", THINKERS)
def test_it_picks_the_fight_that_it_can_win(level):
    battle = on_ground("1 . 0 . . . . 2", [MAN], [CHAMPION, RECRUIT]).battle
    assert choose_action(battle, level).target == 2
    assert choose_action(battle, Level.EASY).target == 1


@pytest.mark.parametrize("level", THINKERS)
def test_it_takes_a_marker(level):
    game = on_ground(". * . . . 0" + gap(30) + "1", [MAN], [MAN], scenario=HOLD).next_turn()
    assert distance(choose_action(game.battle, level).to, Hex(1, 0)) <= 1


def test_hard_keeps_out_of_a_charge_that_normal_walks_into():
    battle = on_ground("0" + gap(15) + "1", [MAN], [CHAMPION]).battle
    ends = {level: getattr(choose_action(battle, level), "to", Hex(0, 0)) for level in THINKERS}
    reach = battle.fighters[1].charge + 1
    assert (
        distance(ends[Level.NORMAL], Hex(16, 0)) <= reach < distance(ends[Level.HARD], Hex(16, 0))
    )


@pytest.mark.parametrize("level", THINKERS)
def test_it_slings_a_shield_to_fire_a_long_gun(level):
    game = on_ground(
        "0" + gap(15) + "1", [sheet("marksman", "rifle", main="axe", off="shield")], [MAN]
    )
    game.do(choose_action(game.battle, level))
    assert isinstance(choose_action(game.battle, level), actions.Shoot)


def test_it_answers_a_shot_unless_its_template_would_hit_friends():
    def answer(ground):
        theirs = [sheet("fighter", "blunderbuss"), MAN, MAN]
        battle, shot = (
            on_ground(ground, [sheet("fighter", "sniper-rifle")], theirs).battle,
            actions.Shoot(0, 0, 1),
        )
        return choose_answer(battle, shot, perform(battle, shot).question, Level.HARD).value

    assert (answer("0 . . . 1 2 3"), answer("0 . 2 3 1")) == (0, None)


def test_it_draws_a_dagger_only_when_that_is_better_than_what_it_holds():
    def lunges(fighter):
        battle = on_ground("0 1", [fighter], [MAN]).engage().battle
        fight = actions.Fight(0, 1)
        return choose_answer(battle, fight, perform(battle, fight).question, Level.HARD).value

    assert (
        lunges(sheet("fighter", "dagger")),
        lunges(sheet("fighter", "dagger", main="sword")),
    ) == (True, False)


def test_it_values_an_invented_weapon_by_what_it_does():
    def order(damage):
        gun = invented("rifle", damage=damage, critical_damage=damage)
        return choose_action(
            on_ground("0 . . . 1", [sheet("leader", gun, main="sword")], [RECRUIT]).battle,
            Level.NORMAL,
        )

    assert isinstance(order("1"), actions.Charge)
    gun = invented("rifle", damage="5D6", critical_damage="5D6")
    battle = on_ground("0 . . . 1", [sheet("marksman", gun)], [MAN]).battle
    assert isinstance(choose_action(battle, Level.NORMAL), actions.Shoot)


def test_no_item_skill_or_profile_is_named():
    source = "".join(
        path.read_text("utf-8") for path in Path(planner.__file__).parent.rglob("*.py")
    )
    slugs = {row.slug for row in (*TABLES.items, *TABLES.skills, *TABLES.profiles)}
    assert not slugs & set(re.findall(r'"([a-z-]+)"', source))


@pytest.mark.parametrize("seed", range(10))
def test_any_warbands_finish_any_scenario_by_legal_orders_and_alike_twice(seed):
    source = Random(seed)
    sides = [random_warband(TABLES, source) for _ in range(2)]
    scenario = TABLES.scenarios[seed % len(TABLES.scenarios)]
    players = [list(Level)[seed % 3], Level.HARD]
    field = random_battlefield(source) if seed % 4 == 0 else STREET
    battle = new_battle(TABLES, sides, scenario.turns or 8, scenario=scenario, battlefield=field)
    game = list(play_game(battle, players, seed))
    assert game[-1][1].battle.phase is Phase.OVER
    assert game == list(play_game(battle, players, seed))


@pytest.mark.parametrize("seed", range(6))
def test_every_move_and_charge_that_it_weighs_is_legal(seed):
    """They are given unchecked."""
    source, kinds = Random(seed), set()
    options = Options(move_bonus=seed % 3, charge_factor=1 + seed % 3)
    tables = replace(TABLES, options=options)
    sides = [random_warband(tables, source, 4) for _ in range(2)]
    battle = new_battle(tables, sides, 6, scenario=HOLD, battlefield=random_battlefield(source))
    for action, progress in play_game(battle, [Level.NORMAL] * 2, seed):
        if isinstance(action, actions.Move | actions.Charge | actions.Shoot):
            outlook = Outlook(battle, battle.active, HARD._replace(breadth=64))
            for _, order in candidates(outlook, battle.fighters[action.fighter]):
                if isinstance(order, actions.Move | actions.Charge):
                    kinds.add(type(order))
                    assert why_not(battle, order) is None
        battle = progress.battle
    assert actions.Move in kinds


def test_in_a_great_battle_a_decision_keeps_its_budget_and_everybody_is_asked(monkeypatch):
    battle = new_battle(TABLES, [[MAN] * 60] * 2, scenario=HOLD, battlefield=STREET)
    weighed, best_order = [], planner.best_order
    monkeypatch.setattr(
        planner,
        "best_order",
        lambda o, one, must: weighed.append(one.id) or best_order(o, one, must),
    )
    before = 0
    for action, _ in play_game(battle, [Level.HARD] * 2, 1):
        assert len(weighed) - before <= planner.MOST_WEIGHED
        before = len(weighed)
        if action == actions.EndActivation():
            break
    assert len(set(weighed)) == 60


NAMES = ["Ivan", "Prov"]


def reasons(battle, action, with_odds=True):
    return [reason.en for reason in reasons_for(battle, action, NAMES, with_odds=with_odds)]


def test_advice_is_a_legal_order_with_true_reasons():
    battle = on_ground("0" + gap(15) + "1", [sheet("marksman", "musket")], [MAN]).battle
    action, given = advise(battle, NAMES, with_odds=True)
    assert (action, [reason.en for reason in given]) == (actions.Shoot(0, 0, 1), ["57% to hit"])

    battle = on_ground(". . . . 0" + gap(8) + "1", [RECRUIT], [CHAMPION]).battle
    assert why_not(battle, retreat := actions.Move(0, Hex(0, 0))) is None
    assert reasons(battle, retreat) == ["out of Prov’s charge"]


def test_advice_allows_for_the_targets_answer_and_can_do_without_the_odds():
    rifleman = sheet("fighter", "rifle")
    battle, shot = on_ground("0 . . . 1", [rifleman], [rifleman]).battle, actions.Shoot(0, 0, 1)
    odds = shot_odds(battle, shot)
    assert reasons(battle, shot) == [
        f"{percent(odds.hit)} to hit",
        f"though Prov can fire first ({percent(odds.a.wounded)} that the shooter is wounded)",
    ]
    assert reasons(battle, shot, with_odds=False) == [
        "the best shot that he has",
        "though Prov can fire first",
    ]
    assert reasons(battle, actions.Charge(0, 1), with_odds=False) == ["the best fight that he has"]


@pytest.mark.parametrize(("gun", "is_praised"), [(("rifle",), True), ((), False)])
def test_advice_praises_cover_only_from_an_enemy_who_could_shoot(gun, is_praised):
    battle = on_ground("0 . = . . . . . . . 1", [MAN], [sheet("fighter", *gun)]).battle
    assert ("in cover from Prov" in reasons(battle, actions.Move(0, Hex(1, 0)))) is is_praised


@pytest.mark.parametrize(("gun", "is_praised"), [("grenade", True), ("rifle", False)])
def test_advice_praises_gaps_in_the_line_only_against_a_template(gun, is_praised):
    battle = on_ground("0 . . . 1", [MAN], [sheet("fighter", gun)]).battle
    assert ("blast" in reasons(battle, actions.Deploy())[0]) is is_praised


def test_every_order_of_a_game_has_a_reason_in_both_languages():
    side = (sheet("leader", main="sword", off="pistol"), sheet("fighter", "grenade"), MAN)
    match = Match(TABLES, (side, side), HOLD, (Level.HARD, Level.HARD))
    battle = match.opening(0)
    for action, progress in match.steps(0):
        for with_odds in (True, False):
            given = reasons_for(battle, action, ["X"] * 6, with_odds=with_odds)
            assert given
            assert all(re.search("[а-я]{2}", one.ru) and "{" not in one.en for one in given)
            assert with_odds or not any("%" in one.en + one.ru for one in given)
        battle = progress.battle


def test_zones_alternate_and_the_winner_is_named_by_warband():
    match = Match(TABLES, ((CHAMPION,) * 3, (RECRUIT,) * 3), TABLES.scenario("skirmish"))
    assert [match.opening(game).fighters[0].sheet for game in (0, 1)] == [CHAMPION, RECRUIT]
    assert [match.play(game).winner for game in range(4)] == [0] * 4
    assert match.opening(2).battlefield != match.opening(1).battlefield
    assert list(replace(match, seed=1).steps(0)) != list(match.steps(0))
    assert doctest.testmod(matches).failed == 0


@pytest.mark.parametrize("level", THINKERS)
def test_it_picks_a_further_target_only_where_the_options_allow(level):
    def target(**options):
        drawing, ours = "2 . . . . 0 . 1", [sheet("marksman", "musket")]
        game = on_ground(drawing, ours, [sheet("brute", "exoskeleton"), CHAMPION], **options)
        return choose_action(game.set(2, wounds=1).battle, level).target

    assert (target(), target(nearest_target=False)) == (1, 2)


def test_it_finishes_a_game_in_which_nobody_can_be_hurt():
    options = Options(test_target=4, naturals=False, initiative=InitiativeRule.EACH_TURN)
    side = (sheet("fighter", "exoskeleton"),) * 2
    levels, scenario = (Level.NORMAL, Level.HARD), as_a_scenario("own", rout=False)
    match = Match(replace(TABLES, options=options), (side, side), scenario, levels, ("fords",))
    ends = [progress.battle for _, progress in match.steps(0)]
    assert ends[-1].result.winner is None
    assert {one.first for one in ends} == {0, 1}


def test_what_he_would_hold_does_not_depend_on_what_he_holds():
    """A bulky shield changes what the objectives are worth. It once made him swap for ever."""
    side = [sheet("recruit", "greatsword", main="flail", off="tower-shield")] * 3
    match = Match(TABLES, (tuple(side), tuple(side)), TABLES.scenario("breakthrough"))
    for _, progress in match.steps(0):
        battle = progress.battle
        for one in battle.side(battle.active) if battle.phase is Phase.ACTIONS else ():
            rival = battle.side(1 - one.side)[0]
            holdings = (holding(one, grip) for grip in ((2, None), (0, 1)))
            views = (Outlook(battle.put(each), one.side, HARD) for each in holdings)
            if one.wounds and rival.wounds:
                assert len({view.edge(one, rival) for view in views}) == 1


def test_two_friends_on_one_hex_screen_him_as_one_does():
    """While a side deploys, one may take the hex of another who has yet to be placed."""
    battle = on_ground("3 . . 1 0 . 2", [RECRUIT, MAN, MAN], [CHAMPION]).battle
    first, second = battle.fighters[1:3]

    def worth_of_his_hex(battle):
        outlook, one = Outlook(battle, 0, HARD._replace(together=0)), battle.fighters[0]
        return Positions(Situation(outlook, one), [outlook.survey.place[one.place]]).in_the_open()

    assert worth_of_his_hex(battle.put(second._replace(hex=first.hex))) == worth_of_his_hex(battle)
