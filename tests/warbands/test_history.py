from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from tests.conftest import client_of
from tests.warbands.helpers import Tab, kit_of, stored
from warbands import history, limits
from warbands.services import delete_warband, remove_lost_weapons


def test_a_double_tap_buys_once_and_a_second_pistol_can_still_be_bought(tab, warband):
    tab.buy("f3", "pistol", seen=0, tap="first")
    assert tab.buy("f3", "pistol", seen=0, tap="first").status_code == 200
    assert kit_of(warband, "f3") == ["pistol"]
    tab.buy("f3", "pistol")
    assert kit_of(warband, "f3") == ["pistol", "pistol"]


def test_two_quick_taps_on_different_things_buy_both(tab, warband):
    tab.buy("f3", "pistol", seen=0)
    tab.buy("f3", "axe", seen=0)
    assert kit_of(warband, "f3") == ["pistol", "axe"]


def test_a_stale_tab_loses_nothing_and_catches_up(as_owner, tab, warband):
    other = Tab(as_owner, warband)
    tab.buy("f3", "pistol")
    tab.buy("f2", "shield")
    response = other.buy("f3", "pistol")
    assert kit_of(warband, "f3") == ["pistol", "pistol"]
    assert "Shield" in response.text


def test_a_stale_tab_cannot_undo_what_it_has_not_seen(as_owner, tab, warband):
    tab.buy("f3", "axe")
    Tab(as_owner, warband).buy("f3", "pistol")
    assert tab.undo().status_code == 409
    assert kit_of(warband, "f3") == ["axe", "pistol"]


def test_an_undone_fighters_id_is_not_given_again(as_owner, tab, warband):
    tab.do("hire", profile="recruit")
    stale = Tab(as_owner, warband)
    tab.undo()
    tab.do("hire", profile="veteran")
    assert stale.buy("f4", "axe").status_code == 409


def at_once(requests):
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        try:
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return set(pool.map(send, requests))


@pytest.mark.django_db(transaction=True)
def test_racing_tabs_each_buy_once_and_racing_repeats_buy_once_in_all(owner, warband):
    tabs = [Tab(client_of(owner), warband) for _ in range(6)]
    assert at_once([lambda tab=tab: tab.buy("f3", "dagger") for tab in tabs]) == {200}
    assert kit_of(warband, "f3") == ["dagger"] * 6
    for tab in tabs:
        tab.client.cookies["csrftoken"] = tabs[0].client.cookies["csrftoken"].value
    repeats = [lambda tab=tab: tab.buy("f1", "axe", seen=6, tap="one") for tab in tabs]
    assert at_once(repeats) == {200}
    assert kit_of(warband, "f1") == ["sword", "axe"]


def test_undo_takes_back_each_kind_of_edit_in_turn(tab, warband):
    steps = [
        ("do/hire/", {"profile": "brute"}),
        ("do/buy:4:maul/", {}),
        ("do/learn:1:hardy/", {}),
        ("do/hold:1/", {"main": "", "off": "sword"}),
        ("do/give/", {"fighter": "2", "item": "spear"}),
        ("do/sell:-1:spear/", {}),
        ("do/copy:1/", {}),
        ("do/reorder:3:1/", {}),
        ("outfit/f2/name/", {"name": "Luka", "notes": "Left-handed"}),
        ("do/dismiss:1/", {}),
        ("settings/", {"name": "Ash Crows", "budget": "700"}),
    ]

    def state():
        return stored(warband).name, stored(warband).document | {"last_id": None}

    states = []
    for path, data in steps:
        states.append(state())
        tab.post(path, **data)
    assert len(history.entries(stored(warband))) == len(steps)
    for earlier in reversed(states):
        Tab(tab.client, warband).undo()
        assert state() == earlier
    assert stored(warband).undo_number == 0


def test_the_history_strikes_out_what_was_undone_and_an_undo_can_be_undone(tab, warband):
    for item in ("axe", "pistol", "shield"):
        tab.buy("f3", item)
    tab.post("undo/2/")
    assert kit_of(warband, "f3") == ["axe"]
    assert [(entry.text, entry.is_undone) for entry in history.entries(stored(warband))] == [
        ("Went back to before edit 2", False),
        ("Bought for Fighter 3: Shield", True),
        ("Bought for Fighter 3: Pistol", True),
        ("Bought for Fighter 3: Axe", False),
    ]
    tab.post("undo/4/")
    assert kit_of(warband, "f3") == ["axe", "pistol", "shield"]
    page = tab.client.get(f"{tab.url}history/", headers={"Accept-Language": "ru"})
    assert "Куплено: Пистолет — Fighter 3" in page.text


def test_an_edit_that_changes_nothing_is_not_recorded(tab, warband):
    tab.do("reorder", is_up=1, fighter="f1")
    tab.do("give", fighter="f1", item="sword", to="f1")
    assert stored(warband).version == 0


def test_only_the_latest_edits_are_kept(tab, warband, monkeypatch):
    monkeypatch.setattr(limits, "EDITS_KEPT", 5)
    for _ in range(20):
        tab.buy("stash", "dagger")
    assert sorted(warband.edits.values_list("number", flat=True)) == [16, 17, 18, 19, 20]
    assert tab.post("undo/3/").status_code == 409


def test_weapons_lost_in_battle_go_in_one_edit(tab, warband):
    tab.buy("f3", "pistol")
    tab.buy("f3", "pistol")
    losses = [(3, "pistol"), (1, "musket"), (9, "pistol")]
    assert remove_lost_weapons(warband, losses) == 1
    assert kit_of(warband, "f3") == ["pistol"]
    assert history.entries(stored(warband))[0].text == "Lost in battle: Pistol (Fighter 3)"
    delete_warband(warband)
    assert remove_lost_weapons(warband, losses) == 0


def test_the_history_says_how_long_ago_each_edit_was(as_owner, tab, warband):
    tab.buy("f3", "axe")
    warband.edits.update(created_at=timezone.now() - timedelta(hours=2))
    tab.buy("f3", "pistol")
    page = as_owner.get(f"{warband.get_absolute_url()}history/").text
    assert page.index("just now") < page.index("2 hours ago")


@pytest.mark.parametrize(
    ("minutes", "words"),
    [(1, "1 минуту"), (22, "22 минуты"), (21, "21 минуту"), (300, "5 часов"), (1500, "1 день")],
)
def test_an_edits_age_is_declined_in_russian(tab, warband, minutes, words):
    tab.buy("f3", "axe")
    warband.edits.update(created_at=timezone.now() - timedelta(minutes=minutes))
    page = tab.client.get(f"{tab.url}history/", headers={"Accept-Language": "ru"})
    assert f">{words} назад<" in page.text


def test_a_stale_save_that_changed_nothing_does_not_say_saved(tab, warband):
    tab.post("outfit/f1/name/", name="Luka")
    stale = tab.post("outfit/f1/name/", name="Fighter 1", **{"initial-name": "Fighter 1"})
    assert "changed in another tab" in stale["HX-Trigger"]
    assert 'value="Luka"' in stale.text
