import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from combat.models import Battle, Status, Step, StepKind
from combat.play import actions
from combat.screens.journal import STEPS_A_PAGE
from combat.terms import Terms
from rules.battle import Gear, Purpose
from tests.combat.helpers import HTMX, Player, on_one_device, snapshot, without_token


def shoot_the_axeman(player):
    return player.tap("shoot:0:0:4", distance=12)


def test_a_shot_with_real_dice_asks_for_each_roll_and_does_the_sums(player):
    assert "Roll to hit" in shoot_the_axeman(player)
    assert "Dodge" in player.roll(5)
    assert "Damage" in player.roll(1)
    dice = player.game.question.dice
    page = player.roll(*[1] * dice.count)

    assert player.state.fighters[4].wounds == 6 - dice.minimum
    assert player.state.fighters[0].gear == (Gear.UNLOADED,)
    assert 'title="real dice"' in page


def test_app_dice_finish_a_shot_in_one_request(player):
    player.tap("real_dice:0:0")
    player.tap("real_dice:1:0")
    page = shoot_the_axeman(player)
    assert player.battle.paused is None
    assert player.state.fighters[0].acted
    assert player.battle.steps.last().answers["answers"]
    assert 'class="die d6' in page


def test_app_dice_come_from_the_operating_system():
    assert type(actions.APP_DICE).__name__ == "SystemRandom"


def test_switching_to_app_dice_rolls_the_waiting_die_and_keeps_those_typed(player):
    shoot_the_axeman(player)
    player.roll(5)
    player.tap("real_dice:1:0")
    game = player.game
    answers = player.battle.paused["answers"] if game.pause else player.battle.steps.last().answers
    to_hit, dodge = answers["answers"][:2]
    assert (to_hit[3:5], dodge[0], dodge[4]) == ([[5], True], "dodge", False)


def test_one_roll_can_be_left_to_the_app(player):
    shoot_the_axeman(player)
    player.roll(5)
    player.tap("for_me")
    assert player.game.question is None or player.game.question.purpose is Purpose.DAMAGE
    assert all(seat.real_dice for seat in player.game.seats)


def test_decide_for_me_blocks_a_high_die_and_lets_a_low_one_stand(player):
    player.tap("decide:0:1")
    player.tap("charge:1:4")
    player.tap("fight:1:4")
    player.roll(2, 2)
    player.roll(6)
    assert player.game.question.purpose is Purpose.BLOCKED_DIE
    player.tap("undo")
    player.tap("fight:1:4")
    player.roll(2, 2)
    player.roll(3)
    assert player.game.question.purpose is Purpose.DAMAGE


def test_on_one_device_the_points_of_both_sides_are_entered_in_one_visit(player):
    assert 'value="score"' in player.look("?panel=scenario")
    refused = player.send("score", query="?panel=scenario", points0=9, points1=-1)
    assert (refused.status_code, player.state.points) == (422, (0, 0))
    assert 'value="9"' in refused.text
    player.tap("score", points0=9, points1=12)
    assert player.state.points == (9, 12)


def test_the_page_names_who_has_not_acted(player):
    page = player.tap("move:1")
    assert "Yet to act:</b> Fighter 1, Fighter 3<" in page


def test_a_forbidden_choice_is_disabled_with_its_reason(player):
    player.tap("move:0")
    assert "He has already acted." in player.look("?fighter=0")
    player.tap("charge:2:4")
    assert "The target is in melee" not in player.look("?fighter=1&target=4")
    player.tap("undo")
    player.tap("undo")
    assert re.search(
        r'name="moved" disabled>.*Musket cannot be fired after a move',
        player.look("?fighter=0&target=4"),
    )


def test_distance_is_cut_at_both_fighters_ranges(player):
    bands = re.findall(r'name="distance" value="([\d.]+)"', player.look("?fighter=0&target=3"))
    assert bands == ["8", "12", "24"]


def test_an_action_with_no_answers_yet_is_dropped_without_a_trace(player):
    steps = player.battle.steps.count()
    shoot_the_axeman(player)
    player.tap("back")
    assert (player.battle.paused, player.battle.steps.count()) == (None, steps)


def test_a_rolled_die_cannot_be_dropped_quietly(player):
    shoot_the_axeman(player)
    player.roll(2)
    assert player.send("back").status_code == 422
    assert player.send("move:1").status_code == 422
    assert player.game.question.purpose is Purpose.DODGE


def test_a_double_tap_rolls_once(player):
    player.tap("real_dice:0:0")
    player.tap("real_dice:1:0")
    step = player.battle.step
    first = player.send("shoot:0:0:4", step=step, distance=12)
    stored = snapshot(player)
    second = player.send("shoot:0:0:4", step=step, distance=12)
    assert (second.status_code, without_token(second.text)) == (200, without_token(first.text))
    assert snapshot(player) == stored


def test_a_stale_tap_changes_nothing_and_refreshes_the_page(player):
    step = player.battle.step
    player.tap("move:1")
    stored = snapshot(player)
    response = player.send("move:2", step=step)
    assert response.status_code == 409
    assert f'name="step" value="{player.battle.step}"' in response.text
    assert snapshot(player) == stored


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
def test_of_two_answers_racing_to_one_step_one_wins(owner):
    player = on_one_device(owner)
    devices = [Player(owner, player.battle) for _ in range(2)]
    together = Barrier(2)

    def answer(device, face, step):
        together.wait()
        try:
            return device.send(f"face:{face}", step=step).status_code
        finally:
            connection.close()

    for _ in range(5):
        shoot_the_axeman(player)
        with ThreadPoolExecutor(2) as pool:
            statuses = list(pool.map(answer, devices, (3, 4), [player.battle.step] * 2))
        assert sorted(statuses) == [200, 409]
        (only,) = player.game.pause.progress.answers
        assert only.value == ((3, 4)[statuses.index(200)],)
        player.tap("undo")


def test_a_paused_action_whose_answers_no_longer_fit_goes_back_to_its_start(player):
    shoot_the_axeman(player)
    player.roll(5)
    paused = player.battle.paused
    paused["answers"]["answers"][0][0] = "reaction"
    Battle.objects.update(paused=paused)

    assert "It goes back to its start" in player.look()
    assert "so it started again" in player.tap("restart")
    assert player.game.question.purpose is Purpose.TO_HIT


def test_finished_actions_are_never_run_again(player, monkeypatch):
    shoot_the_axeman(player)
    player.roll(2)
    before = player.roll(6)
    monkeypatch.setattr("combat.play.pending.perform", None)
    monkeypatch.setattr("combat.play.actions.perform", None)
    assert player.look() == before


def test_the_turn_limit_ends_the_battle_on_victory_points(owner):
    player = on_one_device(owner, terms=Terms(turn_limit=1))
    player.tap("score", points0=0, points1=3, turns=1)
    player.tap("end")
    assert "Won by Blue" in player.tap("end")
    assert "Won by Red" in player.tap("score", points0=4, points1=3)
    assert (player.battle.status, player.battle.winner) == (Status.OVER, 0)


def test_a_side_can_concede_in_the_middle_of_a_question(player):
    shoot_the_axeman(player)
    assert "Won by Blue" in player.tap("concede:0")
    assert player.battle.paused is None


@pytest.mark.parametrize(
    "command",
    [
        *("", "fly", "move", "move:1:2", "move:99", "move:-1", "move:\x00", "move:" + "9" * 10_000),
        *("face:7", "face:0", "faces", "choose:0", "covered", "correct:77", "points:5", "agree"),
        *("shoot:0:0:4", "shoot:0:9:4", "hands:1:5:5", "fight:1:4:1:1", "real_dice:2:1", "restart"),
        *("record_shot:0:0:4", "record_round:1:44", "settle:7", "concede:-1", "take_back", "😀"),
    ],
    ids=lambda command: repr(command[:20]),
)
def test_nonsense_is_refused_and_changes_nothing(player, command):
    stored = snapshot(player)
    response = player.send(command, distance="1e999", cover="²")
    assert response.status_code == 422
    assert 'role="alert"' in response.text
    assert snapshot(player) == stored


def test_any_address_shows_a_page(player):
    values = ("", "0", "4", "-1", "99", "x", "²", "9" * 5000)
    for panel in (
        "",
        "card",
        "hands",
        "record",
        "correct",
        "preferences",
        "devices",
        "scenario",
        "?",
    ):
        for value in values:
            query = f"?panel={panel}&fighter={value}&target=4&weapon={value}&cover={value}"
            assert 'id="dock"' in player.look(query)


def test_a_move_works_without_scripts(player):
    response = player.client.post(player.url, {"do": "move:1", "step": player.battle.step})
    assert response.url == player.url
    assert player.state.fighters[1].moved


def test_an_up_to_date_page_is_told_so_cheaply(player):
    version = player.battle.version
    assert player.client.get(f"{player.url}?seen={version}", headers=HTMX).status_code == 204
    player.tap("move:1")
    assert player.client.get(f"{player.url}?seen={version}", headers=HTMX).status_code == 200


def pad_log(player, steps):
    battle, last = player.battle, player.battle.steps.last()
    Step.objects.bulk_create(
        Step(battle=battle, number=number, side=0, events=last.events, state=last.state)
        for number in range(battle.step + 1, steps + 1)
    )
    Battle.objects.filter(pk=battle.pk).update(step=steps)


def test_a_step_makes_the_same_queries_at_step_10_and_at_step_2000(player):
    def queries_of_a_step():
        step = player.battle.step
        with CaptureQueriesContext(connection) as queries:
            page = player.tap("end", step=step)
        assert page.count('<li class="step') <= STEPS_A_PAGE
        return len(queries)

    pad_log(player, 10)
    early = queries_of_a_step()
    pad_log(player, 2000)
    assert queries_of_a_step() == early <= 10


def test_the_log_is_paged_to_its_first_step(player):
    pad_log(player, 35)
    page, seen = player.look(), 0
    page = re.sub(
        r'(?s)<div class="news".*?</details>', "", page
    )  # The dock repeats the latest step.
    while True:
        seen += page.count('<li class="step')
        if not (older := re.search(r'hx-get="([^"]+/before/\d+/)"', page)):
            break
        page = player.client.get(older[1], headers=HTMX).text
    assert seen == player.battle.steps.exclude(kind=StepKind.START).count()


def test_the_log_says_why_a_hardy_target_takes_other_dice(owner):
    player = on_one_device(owner, red=["marksman sniper-rifle"], blue=["fighter hardy"])
    player.tap("shoot:0:0:1", distance=12)
    assert "is hardy, so the deadly shot" in player.roll(6)


def test_the_log_says_that_a_shot_passed_through(owner):
    player = on_one_device(owner, red=["marksman sling"], blue=["brute", "fighter"])
    player.tap("shoot:0:0:1", distance=8)
    player.roll(6)
    while dice := player.game.question.dice:
        player.roll(*[1] * dice.count)
    assert "The shot passes through" in player.choose(2)
