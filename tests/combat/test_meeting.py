"""Names in battles, invitations and the list of open challenges."""

import re
from html import unescape

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import User
from arsenal.revisions.house_rules import copy_ruleset
from combat.models import Battle, Challenge, Pace, Status
from combat.starting import setup
from combat.terms import Terms
from tests.combat.helpers import BLUE, RED, on_two_devices
from tests.warbands.helpers import text_of, warband_of

NAME_FIELD = 'name="nickname"'


@pytest.fixture
def battle(owner):
    return setup.invite(owner, warband_of(owner, *RED, name="Red"))


def listing(client, battle, **fields):
    return client.post(f"/battles/{battle.key}/listing/", fields, follow=True).text


def one_tap(client):
    page = client.get("/battles/open/").text
    return re.findall(r'formaction="(\S+)"\s+name="warband"\s+value="(\S+?)"', page)


def test_a_name_is_asked_until_it_is_given_and_then_shown(owner, as_owner, client):
    assert NAME_FIELD in as_owner.get("/battles/new/?devices=two").text
    fields = {"warband": warband_of(owner, *RED, name="Red").key, "devices": "two"}
    lobby = as_owner.post("/battles/new/", fields | {"nickname": "Vera <b>"}, follow=True).text
    assert NAME_FIELD not in lobby + as_owner.get("/battles/new/?devices=two").text

    link = re.search(r'data-copy="(.+?)"', lobby)[1]
    page = client.get(link)
    assert "Vera &lt;b&gt; challenges you" in page.text
    demo = page.context["form"].initial["warband"]
    assert "at most 40" in client.post(link, {"warband": demo, "nickname": "x" * 41}).text
    assert not User.objects.filter(is_guest=True)
    joined = client.post(link, {"warband": demo, "nickname": "Gleb"}, follow=True).text
    assert "Waiting for Vera <b> (Red)" in unescape(joined)
    battle = Battle.objects.get()
    for path in ("/battles/", f"/battles/{battle.key}/", f"/battles/{battle.watch_key}/result/"):
        assert "Gleb" in as_owner.get(path).text


def test_an_opponent_never_sees_a_sign_in_name(owner, stranger):
    red, _ = on_two_devices(owner, stranger)
    for path in ("/battles/", red.url, f"{red.url}result/"):
        assert "stranger" not in red.client.get(path).text


def test_an_invitation_has_a_preview_in_its_senders_language(battle, client):
    page = client.get(f"/battles/seat/{battle.seats.get(side=1).token}/?lang=ru").text
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert re.fullmatch("Red( · [А-я ,]+){3}", tags["description"])
    assert client.get(tags["image"])["Content-Type"] == "image/png"
    assert "You are challenged" in page


def test_a_used_invitation_leads_only_its_players_to_the_battle(
    battle, stranger, as_stranger, as_owner, client
):
    token = battle.seats.get(side=1).token
    setup.join(stranger, token, warband_of(stranger, *BLUE))
    for player in (as_stranger, as_owner):
        assert player.get(f"/battles/seat/{token}/").url == battle.get_absolute_url()
    assert client.get(f"/battles/seat/{token}/").status_code == 404


def test_a_listed_challenge_is_joined_in_one_tap_and_only_once(battle, as_owner, client):
    assert not one_tap(client)
    listing(as_owner, battle, nickname="Vera")
    page, roster = client.get("/battles/open/").text, battle.seats.get(side=0).warband.roster
    assert f"Vera Red 3 fighters, {roster.total} of {roster.budget} points" in text_of(page)
    assert battle.seats.get(side=1).token not in page
    [(address, warband)] = one_tap(client)
    assert client.post(address, {"warband": warband}).url == battle.get_absolute_url()
    assert Battle.objects.get().status == Status.PLAYING
    assert client.get(address).url == battle.get_absolute_url()
    assert "Somebody has accepted" in Client().post(address, {"warband": warband}).text
    assert not one_tap(client)


@pytest.mark.parametrize("end", ["expiry", "host", "admin"])
def test_a_challenge_leaves_the_list(battle, as_owner, as_admin, client, end):
    listing(as_owner, battle)
    [(address, warband)] = one_tap(client)
    match end:
        case "expiry":
            Challenge.objects.update(expires_at=timezone.now())
        case "host":
            listing(as_owner, battle, unlist="")
        case "admin":
            as_admin.post(f"{address}remove/")
    assert not one_tap(client)
    assert client.post(address, {"warband": warband}).status_code == 404
    listing(as_owner, battle, unlist="")
    listing(as_owner, battle)
    assert bool(one_tap(client)) == (end != "admin")


@pytest.mark.parametrize(("pace", "hours"), [(Pace.MINUTES_5, 1), (Pace.DAYS_3, 7 * 24)])
def test_the_pace_is_shown_and_says_how_long_it_is_listed(owner, as_owner, client, pace, hours):
    listing(as_owner, setup.invite(owner, warband_of(owner, *RED), Terms(pace=pace)))
    assert str(pace.label) in client.get("/battles/open/").text
    left = Challenge.objects.get().expires_at - timezone.now()
    assert round(left.total_seconds() / 3600) == hours


def test_a_host_lists_three_at_most(owner, as_owner, client):
    warband = warband_of(owner, *RED)
    pages = [listing(as_owner, setup.invite(owner, warband)) for _ in range(4)]
    assert "already listed: 3" in pages[-1]
    assert len(one_tap(client)) == 3


def test_nobody_lists_anothers_house_rules(owner, stranger, as_owner, ruleset):
    club = copy_ruleset(ruleset, stranger, "Cellar")
    battle = setup.invite(owner, warband_of(owner, *RED, ruleset=club))
    assert "Only the owner" in listing(as_owner, battle)
    assert not Challenge.objects.exists()
