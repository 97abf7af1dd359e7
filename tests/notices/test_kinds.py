"""What is told to whom, and when it is dropped."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from campaigns.services.founding import start_timer
from combat.models import Pace
from combat.starting import setup
from combat.terms import Terms
from notices.models import Notice
from tests.campaigns.helpers import begin_round, gather, members_of, settle, sides_of
from tests.combat import helpers
from tests.combat.helpers import BLUE, RED, Player, on_two_devices
from tests.conftest import client_of
from tests.notices.conftest import subscribed
from tests.warbands.helpers import warband_of

RUNNING_OUT = "Time is running out"
CONFIRM = "Confirm the result"


def test_the_turn_is_told_to_the_other_player_though_his_page_is_open(
    service, red, blue, phone, send
):
    movers = subscribed(service, red.client)
    red.tap("end")
    blue.look()
    send()
    (message,) = phone.messages
    assert (message["title"], message["body"]) == ("Your turn", "Red — Blue (Vera)")
    assert (message["path"], movers.messages) == (blue.url, [])
    send(days=1)
    assert phone.titles == ["Your turn"]


def test_nothing_is_queued_unasked_and_only_a_change_of_turn_costs_a_query(red):
    def queries(command):
        with CaptureQueriesContext(connection) as made:
            red.tap(command)
        return sum("notices_subscription" in one["sql"] for one in made)

    assert queries("move:1") == 0
    assert queries("end") <= 2  # Whom to tell, and whether to offer notices.
    assert not Notice.objects.exists()
    assert "Tell me when it is my turn" in red.look()


def test_a_move_that_is_rolled_back_leaves_no_notice(red, phone):
    with transaction.atomic():
        red.tap("end")
        assert Notice.objects.exists()
        transaction.set_rollback(True)
    assert not Notice.objects.exists()


def test_it_is_dropped_once_he_has_moved(red, blue, phone, send):
    red.tap("end")
    blue.tap("move:4")
    send()
    assert phone.messages == []


def test_it_is_dropped_with_its_battle(red, phone, send):
    red.tap("end")
    red.battle.delete()
    send(days=14)
    assert (phone.messages, Notice.objects.count()) == ([], 0)


def test_a_live_game_tells_only_one_who_has_wandered_off(service, owner, opponent, send):
    red, blue = on_two_devices(owner, opponent)
    phone = subscribed(service, blue.client)
    red.tap("end")
    send(seconds=100)
    assert phone.titles == []
    send(seconds=30)
    assert phone.titles == ["Your turn"]


def test_the_host_hears_that_his_opponent_joined(service, owner, opponent, send):
    battle = setup.invite(owner, warband_of(owner, *RED), Terms(pace=Pace.SLOW))
    host = Player(owner, battle)
    assert "Tell me when it is my turn" in host.look()
    phone = subscribed(service, host.client)
    assert "Tell me when it is my turn" not in host.look()
    setup.join(opponent, battle.seats.get(side=1).token, warband_of(opponent, *BLUE))
    assert "Tell me when it is my turn" in Player(opponent, battle).look()
    send()
    assert phone.titles == ["Your opponent has joined"]


@pytest.mark.parametrize(("pace", "hours"), [(Pace.DAYS_1, 18), (Pace.SLOW, 252)])
def test_the_warning_comes_with_a_quarter_left(service, owner, opponent, send, pace, hours):
    red, blue = helpers.slow_game(owner, opponent, pace)
    red.tap("end")
    blue.tap("end")
    phone = subscribed(service, blue.client)
    red.tap("end")
    send(hours=hours, minutes=-1)
    assert phone.titles == ["Your turn"]
    send(minutes=2)
    assert phone.titles == ["Your turn", RUNNING_OUT]
    assert int(service.accepted[-1].headers["TTL"]) == pytest.approx(hours / 3 * 3600, abs=120)
    send(days=30)
    assert len(phone.titles) == 2


def test_the_warning_follows_a_deadline_that_each_move_puts_off(red, blue, phone, send):
    red.tap("end")
    send(days=5)
    blue.tap("move:4")
    send(days=10)
    assert RUNNING_OUT not in phone.titles
    send(days=1)
    blue.tap("move:5")
    send(days=11)
    assert phone.titles.count(RUNNING_OUT) == 2


def test_one_who_has_finished_in_time_is_not_warned(red, blue, phone, send):
    red.tap("end")
    blue.tap("end")
    send(days=11)
    assert phone.titles == []


def test_the_end_of_a_slow_game_is_told(red, phone, send):
    red.tap("concede:0")
    send()
    assert phone.titles == ["The battle is over"]


def test_the_words_follow_the_readers_language(service, red, blue, send):
    phone = subscribed(service, blue.client, headers={"Accept-Language": "ru"})
    red.tap("end")
    send()
    blue.tap("end")
    red.tap("end")
    blue.client.post("/language/", {"language": "en"})
    send()
    assert phone.titles == ["Ваша очередь", "Your turn"]


def test_a_round_is_told_to_all_who_have_not_played_it_yet(service, owner, send):
    campaign = gather(owner, 5)
    members = members_of(campaign)
    assert "Tell me when it is my turn" in members[1].page()
    phones = {member.pk: subscribed(service, member.client) for member in members}
    games = begin_round(campaign)
    (bye,), (played, waiting) = [g for g in games if not g.other], [g for g in games if g.other]
    settle(played)
    send()
    told = {player: [one["path"] for one in phone.messages] for player, phone in phones.items()}
    assert told == {
        bye.one_id: [campaign.get_absolute_url()],
        **{player.pk: [] for player in played.players},
        **{player.pk: [waiting.get_absolute_url()] for player in waiting.players},
    }
    assert phones[waiting.one_id].titles == ["Round 1 begins"]


@pytest.fixture
def game(owner):
    return begin_round(gather(owner, 4))[1]


def test_a_rounds_timer_warns_those_with_no_result_yet(service, game, send):
    phones = [subscribed(service, member.client) for member in sides_of(game)]
    for minutes in (20, 80):
        start_timer(game.campaign, minutes)
    settle(game, sides=[0])
    send(minutes=59)
    assert [phone.titles for phone in phones] == [[], [CONFIRM]]
    send(minutes=1)
    assert [phone.titles for phone in phones] == [[], [CONFIRM, RUNNING_OUT]]
    assert phones[1].messages[1]["body"] == f"Rust War. {game}. Time left: 20\xa0minutes."


@pytest.mark.parametrize("is_quick", [False, True])
def test_a_result_asks_the_other_side_unless_he_confirms_first(service, game, send, is_quick):
    one, other = sides_of(game)
    phones = [subscribed(service, member.client) for member in (one, other)]
    settle(game, sides=[0])
    if is_quick:
        other.confirm(game)
    send()
    assert [phone.titles for phone in phones] == [[], [] if is_quick else [CONFIRM]]


@pytest.mark.parametrize("confirms", [False, True])
def test_a_campaigns_battle_asks_the_absent_side_once(service, game, send, confirms):
    one, other = sides_of(game)
    phones = [subscribed(service, member.client) for member in (one, other)]
    one.move(game, "table")
    game.refresh_from_db()
    Player(game.one.user, game.battle).tap("concede:0")
    if confirms:
        one.confirm(game)
    send(minutes=3)
    assert [phone.titles for phone in phones] == [[], [CONFIRM]]
    assert phones[1].messages[0]["path"] == game.get_absolute_url()


def test_a_seat_that_is_no_longer_his_tells_him_nothing(service, red, stranger, send):
    red.battle.seats.filter(side=1).update(stand_in=stranger)
    phone = subscribed(service, client_of(stranger))
    red.tap("end")
    assert Notice.objects.exists()
    red.battle.seats.update(stand_in=None)
    send()
    assert phone.messages == []
