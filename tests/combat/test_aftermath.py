import pytest
from django.urls import reverse
from django.utils import translation

from combat.aftermath.luck import dice_of
from combat.aftermath.report import BattleReport
from combat.aftermath.results import results_of
from combat.starting import setup
from tests.combat.helpers import HTMX, REAL_DICE, Player
from tests.warbands.helpers import kit_of, text_of
from warbands.models import Warband
from warbands.services import delete_warband

PAGES = ["result", "replay", "dice", "log_text"]


def page(player, name, **query):
    response = player.client.get(reverse(f"combat:{name}", args=[player.key]), query)
    assert response.status_code == 200
    return response.text


def kill_with_the_musket(player):
    """A critical hit of 6 on the recruit, who has 5 wounds."""
    player.tap("shoot:0:0:5", distance=12)
    player.roll(6)
    player.roll(3, 3)


def blow_the_musket_up(player):
    player.tap("shoot:0:0:5", distance=12)
    for face in (1, 1, 1, 2):
        player.roll(face)


def warband_on(player, side):
    return player.battle.seats.get(side=side).warband


def settle(player, side, choice):
    return player.client.post(reverse("combat:losses", args=[player.key, side]), {choice: ""})


def test_the_result_counts_damage_and_kills_without_overkill(player):
    kill_with_the_musket(player)
    player.tap("concede:1")
    red, blue = BattleReport(player.game).sides
    assert [(one.damage, one.kills, one.is_best) for one in red.fighters] == [
        (5, 1, True),
        (0, 0, False),
        (0, 0, False),
    ]
    assert (blue.standing, blue.damage) == (2, 0)
    assert not any(one.is_best for one in blue.fighters)
    assert "Victory for Red Blue conceded" in text_of(page(player, "result"))


def test_an_undone_action_leaves_the_result_and_the_replay_but_not_the_log_or_the_dice(player):
    kill_with_the_musket(player)
    player.tap("undo")
    assert BattleReport(player.game).sides[0].damage == 0
    assert "1/1" in text_of(page(player, "replay", step=99))
    assert "2. [Undone] Fighter 1 (1) fires at Fighter 3 (2)" in page(player, "log_text")
    assert [each.rolled for each in dice_of(player.game)[0].histograms] == [2, 2]


def test_the_replay_steps_through_stored_states(player):
    kill_with_the_musket(player)
    before, after = (text_of(page(player, "replay", step=step)) for step in (1, 2))
    assert "Out of action" not in before
    assert "Out of action" in after
    assert "takes 6 damage" in after


@pytest.mark.parametrize("step", ["", "-5", "two", "1.5", "9" * 5000])
def test_a_replay_position_that_is_none_shows_the_start(player, step):
    assert "The warbands take the field" in page(player, "replay", step=step)


def test_the_dice_page_sets_each_sides_faces_against_the_expected(player):
    kill_with_the_musket(player)
    (d6, d3), (blue_d6,) = (side.histograms for side in dice_of(player.game))
    assert (d6.counts, d6.mean, d6.expected_mean, d6.typed) == ({6: 2}, 6, 3.5, 2)
    assert (d3.counts, d3.expected_count) == ({3: 2}, pytest.approx(2 / 3))
    assert blue_d6.counts == {1: 1}
    assert "Average face 6.00 Expected 3.50" in text_of(page(player, "dice"))


def test_a_side_that_has_not_rolled_is_said_so(owner, player):
    battle = setup.start_battle(owner, [warband_on(player, 0), warband_on(player, 1)])
    assert page(Player(owner, battle), "dice").count("has not rolled yet") == 2


def test_the_text_log_is_in_the_readers_language(player):
    kill_with_the_musket(player)
    player.client.cookies["django_language"] = "ru"
    with translation.override("ru"):
        assert "получает 6 ед. урона: D3 [3 3] (свои кубики)" in page(player, "log_text")


def test_an_exploded_weapon_is_offered_for_removal_once_the_battle_is_over(player):
    blow_the_musket_up(player)
    assert "do not come back" not in page(player, "result")
    player.tap("concede:1")
    assert "Fighter 1: Musket" in page(player, "result")

    settle(player, 0, "remove")
    assert kit_of(warband_on(player, 0), "f1") == []
    assert "do not come back" not in page(player, "result")


def test_an_offer_that_was_turned_down_is_not_made_again(player):
    blow_the_musket_up(player)
    player.tap("concede:1")
    settle(player, 0, "keep")
    settle(player, 0, "remove")
    assert kit_of(warband_on(player, 0), "f1") == ["musket"]
    assert "do not come back" not in page(player, "result")


def test_only_the_owner_can_remove_his_weapon(players, stranger):
    red, blue = players
    blow_the_musket_up(red)
    blue.tap("concede:1")
    spectator = Player(stranger, red.battle, red.battle.watch_key)
    assert "do not come back" not in page(blue, "result") + page(spectator, "result")
    settle(blue, 0, "remove")
    assert settle(spectator, 0, "remove").status_code == 403
    assert kit_of(warband_on(red, 0), "f1") == ["musket"]
    assert "do not come back" in page(red, "result")


@pytest.mark.parametrize("name", PAGES)
def test_a_spectator_reads_it_all_without_learning_the_players_key(player, stranger, name):
    battle = player.battle
    assert battle.key not in page(Player(stranger, battle, battle.watch_key), name)
    refused = Player(stranger, battle).client.get(reverse(f"combat:{name}", args=[battle.key]))
    assert refused.status_code == 404


def test_a_battle_reads_the_same_after_its_warbands_are_gone(player):
    kill_with_the_musket(player)
    before = page(player, "log_text"), text_of(page(player, "result"))
    delete_warband(warband_on(player, 0))
    warband_on(player, 1).delete()
    assert (page(player, "log_text"), text_of(page(player, "result"))) == before


def test_a_warband_has_a_record_and_lists_its_battles_for_their_player(owner, as_stranger, player):
    warbands = [warband_on(player, 0), warband_on(player, 1)]
    for ending in ("concede:1", "concede:1", "concede:0", "settle:-1", "concede:1"):
        other = Player(owner, setup.start_battle(owner, warbands, preferences=REAL_DICE))
        other.tap(ending)
    assert results_of(warbands[0]) == (3, 1, 1)
    assert results_of(warbands[1]) == (1, 1, 3)

    address = reverse("combat:of_warband", args=[warbands[0].key])
    first, second = (player.client.get(address, {"page": n}, headers=HTMX).text for n in (1, 2))
    assert (first.count("<li>"), second.count("<li>")) == (5, 1)
    assert player.key in second

    Warband.objects.filter(pk=warbands[0].pk).update(share_token="shared")
    shared = as_stranger.get(reverse("combat:of_warband", args=["shared"])).text
    assert "Won 3 Drawn 1 Lost 1" in text_of(shared)
    assert "<li>" not in shared
    assert as_stranger.get(address).status_code == 404
