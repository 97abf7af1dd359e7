"""Two requests at one moment, each on its own connection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from campaigns.models import Aftermath
from combat.models import Battle
from tests.campaigns.helpers import Member, field, settle

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True)]


def race(*taps):
    together = Barrier(len(taps))

    def run(tap):
        together.wait()
        try:
            return tap()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(run, taps))


def test_racing_confirmations_settle_a_game_once(game, red, blue):
    settle(game, sides=[])
    digest = field(red.page(f"games/{game.pk}/"), "digest")
    race(*(partial(one.move, game, "confirm", digest=digest) for one in (red, blue)))
    game.refresh_from_db()
    assert (game.is_settled, Aftermath.objects.count()) == (True, 2)


def test_a_player_and_the_organiser_confirming_at_once_pay_out_once(game, blue, organiser):
    settle(game, sides=[0])
    digest = field(blue.page(f"games/{game.pk}/"), "digest")
    race(
        partial(blue.move, game, "confirm", digest=digest),
        partial(organiser.move, game, "confirm_for_both", digest=digest),
    )
    assert Aftermath.objects.count() == 2
    assert blue.campaign.records.filter(en__startswith="Victory").count() == 1


def test_two_purchases_cannot_spend_the_same_money(red, organiser):
    price, phone = red.campaign.tables.item("pistol").price, Member(red.player)
    for _ in range(3):
        organiser.correct(red, "money:0", number=price - red.warband.treasury)
        buy = {"command": "buy:-1:pistol", "version": red.player.version}
        pages = race(partial(red.trade, **buy), partial(phone.trade, **buy))
        assert sorted("has changed since" in page for page in pages) == [False, True]
        assert red.warband.treasury == 0
    assert len(red.warband.stash) == 3


def test_two_devices_roll_once(game, blue):
    settle(game)
    after, phone = f"{blue.home}after/", Member(blue.player)
    roll = {"do": "roll_all", "ticket": field(blue.page(after), "ticket")}
    race(partial(blue.tap, after, **roll), partial(phone.tap, after, **roll))
    assert [entry.what for entry in blue.warband.ledger] == ["joined", "income"]
    assert blue.player.records.count() == 2


def test_opponents_who_start_at_once_get_one_battle(game, red, blue):
    race(partial(red.move, game, "table"), partial(blue.move, game, "table"))
    assert Battle.objects.count() == 1
