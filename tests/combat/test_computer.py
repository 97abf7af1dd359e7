"""The computer in a stored battle. Its thinking runs inline, when `let_it_play` is called."""

import json
import re
from datetime import timedelta
from random import Random
from unittest.mock import Mock

import pytest
from django.db.models import TextField
from django.db.models.functions import Cast, Length
from django.urls import reverse
from django.utils import timezone

from combat.models import Battle, StepKind
from combat.opponent import turns
from combat.play import actions as playing
from combat.play import pace
from combat.starting import setup
from combat.terms import Terms
from computer import Level
from rules.battle import Phase, Purpose, perform
from rules.battle.actions import Charge, EndActivation, Move, Shoot
from rules.battlefield import read_battlefield
from tests.combat.helpers import BLUE, RED, SCENARIOS, Player, on_two_devices, shipped_terms
from tests.warbands.helpers import warband_of

STREET = shipped_terms("hold", "ruined-street")
YARD = Terms(
    scenario=SCENARIOS["skirmish"], battlefield=read_battlefield("a a a\n . . .\n. . .\n b b b")
)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(playing, "APP_DICE", Random(5))


def make_due():
    return Battle.objects.exclude(computer_due=None).update(computer_due=timezone.now())


def let_it_play(moves=500):
    while moves and make_due():
        for battle in turns.COMPUTER_MOVES.claim()[0]:
            turns.play_move(battle)
        moves -= 1


def against(owner, terms=STREET, red=RED, blue=BLUE, level=Level.NORMAL):
    """Deployed, in the person's first activation."""
    warbands = [warband_of(owner, *red, name="Red"), warband_of(owner, *blue, name="Blue")]
    battle = setup.start_battle(owner, warbands, terms, setup.Preferences(real_dice=True), level)
    player = Player(owner, battle)
    player.tap("begin")
    player.roll(6)
    while player.game.question:  # The computer rolled a 6 too.
        player.roll(6)
    player.tap("real_dice:0:0")
    player.tap("deploy:0")
    let_it_play()
    assert (player.state.phase, player.state.active) == (Phase.ACTIONS, 0)
    return player


def test_a_new_battle_is_against_the_computer_at_the_level_chosen_but_not_at_a_table(
    owner, as_owner
):
    red, blue = warband_of(owner, *RED), warband_of(owner, *BLUE)
    form = {"devices": "computer", "level": "hard", "warband": red.key, "opponent": blue.key}
    refused = as_owner.post(reverse("combat:new"), form | {"where": "table"})
    assert (refused.status_code, "only on screen" in refused.text, Battle.objects.count()) == (
        422,
        True,
        0,
    )
    as_owner.post(reverse("combat:new"), form | {"where": "screen"})
    assert [seat.computer for seat in Battle.objects.get().seats.order_by("side")] == ["", "hard"]


def test_its_actions_come_one_at_a_time_and_skip_ends_the_pauses(owner):
    player = against(owner)
    assert "The computer is playing" in player.tap("end")
    seen = player.battle
    assert seen.computer_due - seen.played_at == pace.AFTER_A_MOVE
    Battle.objects.update(computer_due=timezone.now() + timedelta(hours=1))
    assert turns.COMPUTER_MOVES.claim()[0] == []
    assert player.battle.step == seen.step
    let_it_play(1)
    assert player.battle.step == seen.step + 1

    player.tap("skip", step=seen.step)
    assert player.battle.computer_due == player.battle.played_at
    let_it_play()
    assert (player.state.active, player.battle.skips_pauses, player.battle.computer_due) == (
        0,
        False,
        None,
    )


def test_after_skip_its_whole_activation_is_one_write_of_the_same_steps(owner, monkeypatch):
    def activation(*taps):
        monkeypatch.setattr(playing, "APP_DICE", Random(5))
        monkeypatch.setattr(turns, "choose_action", lambda state, level, _: choose(state, level))
        player = against(owner)
        for tap in taps:
            player.tap(tap)
        version = player.battle.version
        let_it_play()
        steps = player.battle.steps.filter(kind=StepKind.ACTION).order_by("number")
        return player.battle.version - version, list(steps.values_list("action", "events", "state"))

    choose = turns.choose_action
    monkeypatch.setattr(turns, "run_in_background", lambda call, *_: call())
    (slowly, expected), (at_once, steps) = activation("end"), activation("end", "skip")
    assert (at_once, steps) == (1, expected)
    assert slowly > 2


def test_what_it_played_ahead_is_dropped_if_a_note_came_meanwhile(owner, monkeypatch):
    def think(call, *_):
        monkeypatch.setattr(turns, "run_in_background", lambda call, *_: call())
        player.tap("note", text="Wait")
        return call()

    player = against(owner)
    player.tap("end")
    player.tap("skip")
    monkeypatch.setattr(turns, "run_in_background", think)
    let_it_play(1)
    assert player.battle.steps.latest("number").kind == StepKind.NOTE
    let_it_play()
    assert player.state.active == 0


def test_a_steps_state_is_stored_in_under_half_its_length(owner):
    player = against(owner)
    player.tap("end")
    steps = player.battle.steps.annotate(size=Length(Cast("state", TextField())))
    step = steps.latest("number")
    assert step.state == player.battle.state
    assert step.size < len(json.dumps(step.state)) / 2


@pytest.mark.parametrize("level", Level)
def test_handed_every_activation_it_plays_a_battle_to_its_end(owner, level):
    player = against(owner, level=level)
    while not player.state.result:
        player.tap("for_me" if player.game.question else "delegate:1")
        let_it_play()
        assert player.game.question or not player.battle.delegated
    assert player.battle.steps.filter(side=1, kind=StepKind.ACTION).count() > 5


def test_a_handed_activation_can_be_taken_back(owner):
    player = against(owner)
    assert "playing for you" in player.tap("delegate:1")
    let_it_play(1)
    player.tap("delegate:0")
    assert (player.battle.computer_due, sum(one.acted for one in player.state.fighters)) == (
        None,
        1,
    )


def test_undo_needs_no_leave_and_takes_its_reply_back_too_and_redo_restores_both(owner):
    player = against(owner)
    before = player.state
    player.tap("end")
    seen = player.battle.step
    let_it_play(2)
    after = player.state
    player.tap("undo", step=seen)
    assert (player.state, player.battle.computer_due) == (before, None)
    player.tap("redo")
    assert (player.state, player.battle.computer_due is None) == (after, False)


def test_a_move_thought_of_twice_is_made_once(owner, monkeypatch, caplog):
    def think_slowly(call, *_):
        monkeypatch.setattr(turns, "run_in_background", lambda call, *_: call())
        let_it_play(1)  # Another process, when the lease has expired.
        return call()

    player = against(owner)
    player.tap("end")
    step = player.battle.step
    monkeypatch.setattr(turns, "run_in_background", think_slowly)
    let_it_play(1)
    assert (player.battle.step, caplog.records) == (step + 1, [])


def test_when_its_thinking_fails_it_passes_and_logs_an_error(owner, monkeypatch, caplog):
    player = against(owner)
    monkeypatch.setattr(turns, "run_in_background", Mock(side_effect=ZeroDivisionError))
    before = player.state
    player.tap("delegate:1")
    let_it_play()
    assert (player.state, player.battle.delegated) == (before, False)
    player.tap("end")
    let_it_play()
    assert (player.battle.turn, player.state.active) == (2, 0)
    logged = [(record.levelname, record.exc_info[0]) for record in caplog.records]
    assert logged == [("ERROR", ZeroDivisionError)] * 2


def test_an_illegal_order_is_an_error_too(owner, monkeypatch, caplog):
    player = against(owner)
    player.tap("end")
    monkeypatch.setattr(turns, "run_in_background", Mock(return_value=Move(0)))
    let_it_play()
    assert (player.battle.turn, player.state.active) == (2, 0)
    assert [record.levelname for record in caplog.records] == ["ERROR"]


def test_when_it_cannot_think_of_an_answer_it_gives_the_standard_one(owner, monkeypatch):
    player = against(owner, YARD, ["marksman musket"], ["brute sling exoskeleton"])
    player.tap("shoot:0:0:1")
    monkeypatch.setattr(turns, "run_in_background", Mock(side_effect=ZeroDivisionError))
    assert player.game.question.side == 1
    let_it_play()
    assert (player.game.question, player.state.fighters[0].acted) == (None, True)


def test_it_answers_a_shot_by_itself_and_a_person_is_asked_for_his_own(owner):
    player = against(
        owner, YARD, ["marksman musket", "fighter rifle"], ["brute sling exoskeleton"], Level.EASY
    )
    player.tap("shoot:0:0:2")
    assert (player.game.question.purpose, player.game.question.side) == (Purpose.PREEMPT, 1)
    assert player.send("choose:1").status_code == 403
    let_it_play()
    assert "pre-empt" in player.look().lower()
    assert player.game.question is None


def test_fight_all_waits_for_its_answer_and_then_ends_the_activation(owner):
    blue = ["brute dagger spear exoskeleton", "brute axe exoskeleton"]
    player = against(owner, YARD, ["brute axe exoskeleton"] * 2, blue, Level.EASY)
    spear = [item.slug for item in player.game.lineup.sheets[2].items].index("spear")
    player.tap("correct:2", **player.fields_of(2, **{f"gear{spear}": "lost"}))
    player.tap("charge:0:2")
    assert 'value="fight_all:1"' in player.tap("charge:1:3")
    player.tap("fight_all:1")
    assert (player.state.fought, player.game.question.side) == (((1, 3),), 1)
    let_it_play(1)
    assert (player.state.active, player.game.question) == (1, None)


def test_a_lunge_declared_in_its_activation_waits_for_the_melee(owner):
    player = against(
        owner,
        YARD,
        ["leader greatsword dagger exoskeleton"],
        ["brute axe exoskeleton", "fighter axe"],
        Level.EASY,
    )
    player.tap("end")
    let_it_play(1)
    player.tap("fight:0:1:0")
    let_it_play(1)
    assert (player.state.fighters[2].acted, "lunge is declared" in player.look()) == (True, True)
    let_it_play(1)
    while player.game.question:
        player.tap("for_me")
    assert player.state.fighters[0].hands.main.is_dagger


def test_a_lunge_outlasts_an_order_that_waits_for_an_answer(owner, monkeypatch):
    red = ["leader greatsword dagger exoskeleton", "marksman rifle exoskeleton"]
    player = against(owner, YARD, red, ["brute axe exoskeleton", "marksman rifle"])
    player.tap("end")

    def order(action):
        monkeypatch.setattr(turns, "run_in_background", lambda *_: action)
        let_it_play(1)

    order(Charge(2, 0))
    player.tap("fight:0:2:0")
    order(Shoot(3, 0, 1))
    assert (player.game.question.purpose, player.battle.awaited) == (Purpose.PREEMPT, 0)
    player.choose(None)
    assert "lunge is declared" in player.look()


def test_an_order_that_breaks_the_engine_is_an_error_and_never_a_concession(
    owner, monkeypatch, caplog
):
    def perform_or_fail(state, action, *rest):
        assert not isinstance(action, broken)
        return perform(state, action, *rest)

    player = against(owner)
    player.tap("end")
    monkeypatch.setattr(playing, "perform", perform_or_fail)
    broken = (Move, Charge, Shoot, EndActivation)
    with pytest.raises(AssertionError):
        let_it_play(1)
    assert (player.battle.turn, player.battle.winner) == (1, None)
    assert player.battle.computer_due is not None

    broken = (Move, Charge, Shoot)
    let_it_play(1)
    assert (player.battle.turn, player.battle.computer_due) == (2, None)
    assert [record.levelname for record in caplog.records] == ["ERROR"] * 2


def test_a_page_that_missed_several_orders_is_shown_them_all(owner):
    player = against(owner)
    player.tap("end")
    step = player.battle.step
    let_it_play(3)
    pages = [player.look(f"?seen=0&step={seen}") for seen in (step, step + 2)]
    pages.append(player.tap("skip", step=step))
    assert [page.count('class="trail') for page in pages] == [3, 1, 3]


def test_advice_shows_an_order_with_its_reason_and_the_order_can_be_given(owner):
    player = against(owner)
    assert "What would you do?" in player.look()
    for _ in range(3):
        page = player.look("?advice")
        assert re.search(r'class="advice[^>]*><b>[^<]+:</b> \w', page)
        step = player.battle.step
        player.tap(re.search(r'id="confirm" name="do" value="([^"]+)"', page)[1])
        assert player.battle.step == step + 1


def test_nobody_gets_its_help_against_a_person_or_takes_its_seat(owner, opponent):
    red, _ = on_two_devices(owner, opponent, STREET)
    assert 'class="advice' not in red.look("?advice")
    assert red.send("delegate:1").status_code == 422

    player = against(owner)
    assert player.send("hand_over").status_code == 422
    link = reverse("combat:seat", args=[player.battle.seats.get(side=1).token])
    assert red.client.post(link).status_code == 404


def test_the_list_and_the_result_name_its_level_and_the_result_offers_another_game(owner, as_owner):
    player = against(owner, YARD, level=Level.HARD)
    player.tap("concede:0")
    result = as_owner.get(reverse("combat:result", args=[player.battle.key]))
    for page in (as_owner.get(reverse("combat:list")), result):
        assert page.text.count("The computer · Hard") == 1

    warband_of(owner, *RED, name="Newer")
    form = as_owner.get(result.context["rematch"]).context["form"]
    red, blue = (seat.warband.key for seat in player.battle.seats.order_by("side"))
    chosen = [form[name].value() for name in ("warband", "opponent", "level", "mission")]
    assert chosen == [red, blue, "hard", "skirmish"]
    watched = as_owner.get(reverse("combat:result", args=[player.battle.watch_key]))
    assert red not in watched.text


def test_a_replay_plays_by_itself_until_its_end(owner, as_owner):
    address = reverse("combat:replay", args=[against(owner, YARD).battle.key])
    queries = ("?step=1&play", "?step=1", "?step=999&play")
    goes_on = ["load delay:0.8s" in as_owner.get(address + query).text for query in queries]
    assert goes_on == [True, False, False]
