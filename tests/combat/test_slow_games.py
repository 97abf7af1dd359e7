"""Games played a turn at a time: standing orders, and what a player sees when he comes back."""

from random import Random

import pytest

from combat.models import Battle, Pace
from combat.play import actions as play
from combat.play import preferences
from combat.play.moves import make_move
from combat.play.standing_orders import order_for
from combat.play.weighing import Weighing, weigh
from combat.starting import setup
from computer import Level, choose_action
from rules.battle import (
    Phase,
    Purpose,
    Question,
    actions,
    read_answers,
    read_events,
    roll_dice,
    why_not,
    yet_to_act,
)
from rules.events import ActivationBegan, Deployed, PreemptDeclared
from tests.combat.helpers import REAL_DICE, RED, Player, on_two_devices, shipped_terms, slow_game
from tests.conftest import client_of
from tests.warbands.helpers import warband_of

GUNS = ("marksman musket", "veteran pistol sword shield dagger", "fighter pistol axe dagger")


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr(play, "APP_DICE", Random(1))


def shoot(red):
    """At Blue's man with the pistol, from where he can fire first."""
    return red.tap("shoot:0:0:3", distance="3")


def fired_first(player):
    game = player.game
    stored = game.battle.steps.order_by("number").last().events
    happened = game.pause.progress.events if game.pause else read_events(stored)
    return any(isinstance(event, PreemptDeclared) for event in happened)


def next_at_a_table(state):
    enemies = [one.id for one in state.side(1 - state.active)]
    for id_ in yet_to_act(state):
        shots = [actions.Shoot(id_, 0, one, distance=3) for one in enemies]
        for action in (*shots, *(actions.Charge(id_, one) for one in enemies)):
            if not why_not(state, action):
                return action
    pairs = state.unfought
    return actions.Fight(*pairs[0].fighters) if pairs else actions.EndActivation()


def visit(player, side, dice):
    """He plays his activation or deploys, and must never have to wait for his opponent."""

    def move(game):
        if question := game.question:
            play.go_on(game, roll_dice(question, dice) or question.answer(question.suggestion))
        elif game.state.battlefield:
            play.begin(game, choose_action(game.state, Level.EASY), side)
        else:
            play.begin(game, next_at_a_table(game.state), side)

    def part(state):
        return state.turn, state.active, state.phase is Phase.DEPLOYMENT, state.result

    game = player.game
    began = part(game.state)
    while part(game.state) == began:
        assert (game.battle.awaited, game.battle.on_clock) == (side, side), game.question
        game = make_move(player.user, player.key, game.battle.step, move)


@pytest.mark.parametrize("battlefield", [None, "redoubt"])
def test_a_whole_slow_game_is_one_visit_for_each_activation(owner, opponent, battlefield):
    """Both have asked for real dice and for every question, and still nobody waits."""
    terms = shipped_terms("skirmish", battlefield, pace=Pace.DAYS_3)
    battle = setup.invite(owner, warband_of(owner, *GUNS, name="Red"), terms, REAL_DICE)
    token = battle.seats.get(side=1).token
    setup.join(opponent, token, warband_of(opponent, *GUNS, name="Blue"), REAL_DICE)
    players, dice, visits = [Player(owner, battle), Player(opponent, battle)], Random(2), 0
    players[1].tap("begin")  # as he joins

    while (side := players[0].battle.awaited) is not None:
        visit(players[side], side, dice)
        visits += 1

    steps = list(battle.steps.exclude(action=None))
    happened = [type(event) for step in steps for event in read_events(step.events)]
    assert visits == happened.count(ActivationBegan) + happened.count(Deployed) > 2
    assert players[0].state.result
    for_the_absent = {
        answer.purpose
        for step in steps
        for answer in read_answers(step.answers)
        if answer.side != step.side
    }
    assert for_the_absent >= {Purpose.PREEMPT, Purpose.BLOCK, Purpose.ATTACK}


@pytest.mark.parametrize(
    ("orders", "fires"),
    [
        (["always"], True),
        (["never"], False),
        (["always", "never:3"], False),
        (["never", "always:3"], True),
        (["never", "always:4"], False),
        (["never", "always:3", "-1:3"], False),
    ],
)
def test_an_order_answers_and_an_exception_overrides_it(players, orders, fires):
    red, blue = players
    for order in orders:
        blue.tap(f"standing:preempt:{order}")
    shoot(red)
    assert red.game.question.purpose is not Purpose.PREEMPT
    assert fired_first(red) == fires


def test_by_the_odds_takes_the_better_answer_and_not_just_the_usual(owner, opponent, monkeypatch):
    red, blue = on_two_devices(owner, opponent)
    shoot(red)
    pause = red.game.pause
    assert weigh(pause) == (0, False)
    red.tap("back")
    blue.tap("standing:preempt:odds")
    shoot(red)
    assert fired_first(red)

    Battle.objects.update(paused=None)
    monkeypatch.setattr(preferences, "weigh", lambda pause: Weighing(None, is_close=False))
    shoot(red)
    assert not fired_first(red)


def test_a_live_game_asks_unless_told_and_a_slow_one_only_if_told(owner, opponent):
    red, _ = on_two_devices(owner, opponent)
    shoot(red)
    assert (red.game.question.purpose, red.battle.awaited) == (Purpose.PREEMPT, 1)

    red, blue = slow_game(owner, opponent)
    blue.tap("standing:preempt:ask")
    shoot(red)
    assert (red.game.question.purpose, red.battle.on_clock) == (Purpose.PREEMPT, 1)
    assert "Roll to fire first" not in blue.choose(0)  # The app rolls for him.
    assert (red.game.question.purpose, red.battle.on_clock) == (Purpose.COVER, 0)
    assert "What cover has the shooter?" in red.look()
    assert blue.send("choose:0").status_code == 403
    red.choose(2)


def test_orders_are_for_the_opponents_activation_only(owner, opponent):
    red, blue = slow_game(owner, opponent)
    red.tap("standing:lunge:always")
    blue.tap("standing:lunge:always")
    red.tap("charge:1:5")
    red.tap("fight:1:5")
    first = red.game.pause.progress.answers[0]
    assert (first.purpose, first.side, first.value) == (Purpose.LUNGE, 1, True)
    assert order_for(red.game, Question(Purpose.LUNGE, 0, 1)) is None


@pytest.mark.parametrize("order", ["always", "never"])
@pytest.mark.parametrize(
    ("choice", "taps"),
    [
        (Purpose.PISTOL, ["charge:1:2", "fight:1:2"]),
        (Purpose.BLOCK, ["charge:1:3", "fight:1:3"]),
        (Purpose.SHOOT_GRENADE, ["shoot:0:0:2"]),
    ],
)
def test_the_other_choices_follow_their_orders(owner, opponent, choice, taps, order):
    ours = warband_of(owner, "fighter grenade", "fighter axe")
    battle = setup.invite(owner, ours, preferences=REAL_DICE)
    theirs = warband_of(opponent, "marksman pistol master-shooter", "fighter sword shield")
    setup.join(opponent, battle.seats.get(side=1).token, theirs, REAL_DICE)
    red, blue = Player(owner, battle), Player(opponent, battle)
    blue.tap("standing:preempt:always")
    blue.tap(f"standing:{choice}:{order}")
    red.tap("begin")
    red.roll(6)
    blue.roll(1)
    for tap in taps:
        red.tap(tap, distance="3")

    while not (given := [one for one in red.game.pause.progress.answers if one.purpose is choice]):
        question = red.game.question
        assert question.purpose is not choice
        if question.dice:  # Blue is the slower.
            (red, blue)[question.side].roll(*[(6, 1)[question.side]] * question.dice.count)
        else:
            (red, blue)[question.side].tap("for_me")
    is_declined = given[0].value is None or given[0].value is False
    assert is_declined == (order == "never")


def test_orders_are_private(players):
    red, blue = players
    watcher = Player(red.user, red.battle, red.battle.watch_key)
    pages = [(red, "?panel=standing_orders"), (red, "?fighter=3&panel=standing_orders")]
    pages += [(red, ""), (watcher, "?panel=standing_orders")]

    def seen():
        return [one.look(query) for one, query in pages], red.battle.version, red.battle.step

    before = seen()
    page = blue.tap("standing:preempt:never:3", query="?fighter=3&panel=standing_orders")
    assert 'value="standing:preempt:never:3" aria-pressed="true"' in page
    assert seen() == before
    assert red.send("standing:preempt:always:3").status_code == 403
    assert watcher.send("standing:preempt:always").status_code == 403

    blue.tap("hand_over")
    assert "standing:" not in red.look("?fighter=3&panel=standing_orders")
    shoot(red)
    assert red.game.question.purpose is Purpose.PREEMPT


@pytest.mark.parametrize("words", ["damage:never", "preempt:maybe", "preempt:never:99", "preempt"])
def test_an_order_that_no_button_gives_is_refused(players, words):
    assert players[0].send(f"standing:{words}").status_code == 422


def test_coming_back_shows_what_was_missed_and_the_notes(owner, opponent):
    red, blue = slow_game(owner, opponent)
    red.tap("move:1")
    red.tap("end")
    left_at = red.battle.version
    blue.tap("note", text="<b>Back</b> on Friday")
    blue.tap("move:4")
    blue.tap("move:5")
    blue.tap("end")

    for page in (red.client.get(red.url).text, red.look(f"?seen={left_at}")):
        dock = page[page.index('id="dock"') :]
        assert "Since your last move" in dock
        assert "2 fighters move" in dock
        assert "&lt;b&gt;Back&lt;/b&gt; on Friday" in dock
        assert "replay/?step=3&amp;play=1" in dock
    assert "3/6" in red.client.get(f"{red.url}replay/?step=3&play=1").text
    assert 'id="absence"' not in blue.client.get(blue.url).text
    red.tap("move:1")
    assert 'id="absence"' not in red.client.get(red.url).text


def test_the_host_chooses_the_pace_of_an_invitation(owner):
    red = warband_of(owner, *RED, name="Red")
    form = {"warband": red.key, "opponent": red.key, "where": "table", "pace": "3d"}
    for devices in ("two", "one"):
        client_of(owner).post("/battles/new/", form | {"devices": devices, "nickname": "Ann"})
    assert [one.pace for one in Battle.objects.order_by("pk")] == [Pace.DAYS_3, Pace.LIVE]
