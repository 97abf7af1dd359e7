import re
from copy import deepcopy
from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import User
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables, publish
from combat.lineup import _lineup, lineup_of
from combat.models import Battle, Status
from combat.starting import setup
from combat.views.setup import BATTLES_A_PAGE
from rules.dice import parse_dice
from tests.combat.helpers import BLUE, HTMX, RED, Player
from tests.conftest import client_of
from tests.warbands.helpers import warband_of
from warbands.models import Warband

NEW = reverse("combat:new")
LEGAL = ("leader sword", "fighter axe", "fighter axe")


def sharpen_the_axe(ruleset):
    tables = newest_tables(ruleset)
    sharper = replace(tables.item("axe"), damage=parse_dice("3D6"), price=99)
    items = tuple(sharper if item.slug == "axe" else item for item in tables.items)
    publish(ruleset, replace(tables, items=items), base=ruleset.head_id, author=None)


def house_rules(tables):
    ruleset = Ruleset.objects.create(name="Club")
    publish(ruleset, tables, base=None, author=None)
    return ruleset


def invitation(client, warband, **fields):
    client.post(NEW, {"devices": "two", "warband": warband.key, **fields})
    battle = Battle.objects.latest("pk")
    return battle, reverse("combat:seat", args=[battle.seats.get(side=1).token])


def test_a_battle_can_be_tried_with_no_account(ruleset, client):
    assert client.get(reverse("combat:try")).status_code == 405
    page = client.post(reverse("combat:try"), follow=True).text
    assert page.count('<a class="unit') == 16
    assert "Tap a lit hex to move there" in page or "The computer is playing" in page
    assert Battle.objects.get().seats.get(side=1).computer == "normal"
    assert User.objects.get().is_guest


def test_the_terms_and_preferences_chosen_are_kept(owner, as_owner):
    red, blue = warband_of(owner, *RED), warband_of(owner, *BLUE)
    fields = {"turn_limit": 4, "odds_hidden": "on", "dice": "real", "decide_for_me": "on"}
    as_owner.post(NEW, {"devices": "one", "warband": red.key, "opponent": blue.key, **fields})
    battle = Battle.objects.get()
    assert (battle.turn_limit, battle.odds_hidden) == (4, True)
    assert list(battle.seats.order_by("side").values_list("warband", "name", "real_dice")) == [
        (red.pk, "Rust Hounds", True),
        (blue.pk, "Rust Hounds II", True),
    ]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"turn_limit": "0"}, "greater than or equal to 1"),
        ({"turn_limit": "9" * 5000}, "errorlist"),
        ({"warband": "\x00"}, "errorlist"),
        ({"opponent": "😀"}, "Choose a warband."),
        ({"devices": "three"}, "errorlist"),
    ],
)
def test_bad_terms_get_a_message_and_start_nothing(ruleset, client, bad, message):
    demo = Warband.objects.demos()[0].key
    response = client.post(NEW, {"devices": "one", "warband": demo, "opponent": demo} | bad)
    assert response.status_code == 422
    assert message in response.text
    assert not Battle.objects.exists()
    assert not User.objects.exists()


def test_only_ones_own_fit_warbands_of_one_ruleset_can_be_fielded(
    owner, as_owner, stranger, tables
):
    mine = warband_of(owner, *RED)
    for other, message in [
        (warband_of(stranger, *BLUE), "Choose a warband."),
        (warband_of(owner), "has no fighters"),
        (warband_of(owner, *BLUE, ruleset=house_rules(tables)), "the same ruleset"),
    ]:
        response = as_owner.post(
            NEW, {"devices": "one", "warband": mine.key, "opponent": other.key}
        )
        assert message in response.text
    assert not Battle.objects.exists()


def test_a_guest_joins_by_the_invitation(owner, as_owner, client):
    battle, link = invitation(as_owner, warband_of(owner, *RED))
    lobby = as_owner.get(battle.get_absolute_url()).text
    assert link in lobby
    assert "<svg" in lobby
    assert as_owner.get(link).url == battle.get_absolute_url()

    page = client.post(link, {"warband": Warband.objects.demos()[0].key}, follow=True).text
    assert "Waiting for Rust Hounds" in page
    catching_up = as_owner.get(f"{battle.get_absolute_url()}?seen=0&lobby", headers=HTMX)
    assert catching_up["HX-Refresh"] == "true"
    assert Client().get(link).status_code == 404


def test_a_warband_of_another_ruleset_cannot_join(owner, as_owner, stranger, as_stranger, tables):
    battle, link = invitation(as_owner, warband_of(owner, *RED))
    foreign = warband_of(stranger, *BLUE, ruleset=house_rules(tables))
    assert as_stranger.post(link, {"warband": foreign.key}).status_code == 422
    assert Battle.objects.get(pk=battle.pk).status == Status.WAITING


def test_a_withdrawn_invitation_is_gone(owner, as_owner, client):
    battle, link = invitation(as_owner, warband_of(owner, *RED))
    as_owner.post(reverse("combat:withdraw", args=[battle.key]))
    assert "This link no longer works" in client.get(link).text


def test_a_battle_that_has_begun_cannot_be_withdrawn(players):
    red, _ = players
    red.client.post(f"{red.url}withdraw/")
    assert red.battle.status == Status.PLAYING


def test_both_players_see_each_warbands_problems_before_the_start(
    ruleset, owner, as_owner, stranger, as_stranger
):
    outdated = warband_of(owner, *LEGAL)
    sharpen_the_axe(ruleset)
    battle, link = invitation(as_owner, outdated)
    assert "Priced on other tables" in as_stranger.get(link).text

    as_stranger.post(link, {"warband": warband_of(stranger, "fighter axe").key})
    for client in (as_owner, as_stranger):
        page = client.get(battle.get_absolute_url()).text
        assert "Priced on other tables" in page
        assert "Too few fighters" in page


def test_a_battle_keeps_its_rules_and_the_next_one_takes_the_new(ruleset, owner):
    warbands = [warband_of(owner, *LEGAL), warband_of(owner, *LEGAL)]
    earlier = setup.start_battle(owner, warbands)
    sharpen_the_axe(ruleset)
    later = setup.start_battle(owner, list(Warband.objects.of(owner)))
    damage = [str(lineup_of(one).sheets[1].items[0].damage) for one in (earlier, later)]
    assert damage == ["1D3", "3D6"]


def test_a_battle_opens_unchanged_after_its_warbands_and_items_change(ruleset, player):
    player.tap("charge:2:4")
    before = player.look()
    sharpen_the_axe(ruleset)
    Warband.objects.filter(owner=player.user).delete()
    _lineup.cache_clear()
    assert player.look() == before


def test_names_stay_text(owner):
    warband = warband_of(owner, *RED, name="<script>{side}")
    player = Player(owner, setup.start_battle(owner, [warband, warband]))
    pages = [player.tap("begin"), player.look("?panel=devices"), player.tap("concede:0")]
    pages.append(player.client.get(reverse("combat:list")).text)
    assert all("<script>{" not in page and "&lt;script&gt;{side}" in page for page in pages)


def test_my_battles_are_paged_in_a_fixed_number_of_queries(owner, as_owner, as_stranger):
    warbands = [warband_of(owner, *RED), warband_of(owner, *BLUE)]

    def rows_and_queries(query=""):
        with CaptureQueriesContext(connection) as queries:
            page = as_owner.get(reverse("combat:list") + query).text
        return page.count('battle-row"'), len(queries)

    setup.start_battle(owner, warbands)
    _, queries = rows_and_queries()
    for _ in range(BATTLES_A_PAGE):
        setup.start_battle(owner, warbands)
    assert rows_and_queries() == (BATTLES_A_PAGE, queries)
    assert rows_and_queries("?page=2") == (1, queries)
    assert "No battles yet" in as_stranger.get(reverse("combat:list")).text


def test_the_opponent_first_offered_is_not_the_warbands_namesake(owner):
    demos = list(Warband.objects.demos())
    ours = warband_of(owner, "fighter axe", name=demos[0].title)
    form = client_of(owner).get(NEW).context["form"]
    assert (form.initial["warband"], form.initial["opponent"]) == (ours.key, demos[1].key)


def tap_twice(client, page, address, fields):
    """Both taps leave before either is answered, so both carry the cookies of the page."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(page).text)[1]
    cookies = deepcopy(client.cookies)
    for _ in range(2):
        client.cookies = deepcopy(cookies)
        response = client.post(address, {"csrfmiddlewaretoken": token, **fields})
    return client.get(response["Location"])


@pytest.mark.parametrize("address", [NEW, reverse("combat:try")])
def test_a_visitors_double_tap_starts_one_battle_and_it_is_his(ruleset, client, address):
    fields = {"devices": "one", "warband": "demo-garrison", "opponent": "demo-raiders"}
    assert tap_twice(client, NEW, address, fields).status_code == 200
    assert Battle.objects.count() == 1


def test_a_guests_double_tap_on_join_leaves_him_his_seat(owner, as_owner, client):
    _, link = invitation(as_owner, warband_of(owner, *RED))
    assert 'id="battle"' in tap_twice(client, link, link, {"warband": "demo-raiders"}).text
