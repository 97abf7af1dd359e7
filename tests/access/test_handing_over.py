"""What passes from one person to another when seats are lent, and accounts merged or deleted."""

import json

import pytest
from django.test import Client

from accounts.guests import references
from accounts.models import User
from arsenal.revisions.house_rules import copy_ruleset
from arsenal.revisions.proposals import propose
from tests.accounts.helpers import sign_in
from tests.accounts.test_my_data import download
from tests.combat.helpers import on_two_devices
from tests.combat.test_seats import seat_link
from tests.conftest import PASSWORD, client_of
from tests.editor.helpers import changed
from tests.warbands.helpers import warband_of


@pytest.fixture
def players(owner, stranger):
    return on_two_devices(owner, stranger)


def test_a_lent_side_comes_back_after_its_borrower_deletes_his_account(players):
    red, blue = players
    red.tap("hand_over")
    blue.client.post("/accounts/delete/", {"password": PASSWORD})
    assert red.battle.seats.get(side=1).user is None
    red.tap("take_back")
    red.tap("move:1")


def test_a_player_can_shut_out_a_device_that_his_opponent_let_in_during_a_loan(players):
    red, blue = players
    red.tap("hand_over")
    accomplice = Client()
    accomplice.post(seat_link(red, 0))
    known_to_it = seat_link(red, 0)
    assert accomplice.get(red.url).status_code == 200
    assert "shut_out" not in blue.look("?panel=devices")
    assert "shut_out" in red.look("?panel=devices")

    red.tap("shut_out")
    assert accomplice.get(red.url).status_code == 404
    assert accomplice.post(known_to_it).status_code == 404
    assert "shut_out" not in red.look("?panel=devices")


def test_a_stand_in_cannot_shut_the_player_out(players):
    red, _ = players
    stand_in = Client()
    stand_in.post(seat_link(red, 0))
    assert "shut_out" not in stand_in.get(f"{red.url}?panel=devices").text
    seat = red.battle.seats.values().get(side=0)

    refused = stand_in.post(red.url, {"do": "shut_out", "step": red.battle.step})

    assert (refused.status_code, red.battle.seats.values().get(side=0)) == (403, seat)
    red.tap("move:1")


def test_a_guest_who_signs_in_passes_on_his_seat_and_no_rights(owner, stranger, ruleset):
    guest = User.objects.create_user("guest-1", is_guest=True, is_staff=True)
    club = copy_ruleset(ruleset, owner, "Club")
    club.editors.add(guest)
    red, blue = on_two_devices(owner, guest)
    other_device = client_of(guest)

    sign_in(blue.client, "stranger")

    stranger.refresh_from_db()
    assert [seat.user for seat in red.battle.seats.order_by("side")] == [owner, stranger]
    assert not stranger.is_staff
    assert not club.may_be_edited_by(stranger)
    assert other_device.get(red.url).status_code == 404


def test_whoever_finds_a_player_signed_in_cannot_redirect_his_reset_mail(as_owner, owner):
    response = as_owner.post("/accounts/", {"email": "thief@example.org", "password": "a guess"})
    owner.refresh_from_db()
    assert (owner.email, "That is not your password." in response.text) == ("", True)


def test_the_share_page_says_when_a_link_also_opens_house_rules(as_owner, owner, ruleset):
    def page(rules):
        return as_owner.get(f"{warband_of(owner, ruleset=rules).get_absolute_url()}share/").text

    assert "house rules for reading" in page(copy_ruleset(ruleset, owner, "Club"))
    assert "house rules for reading" not in page(ruleset)


def test_the_archive_has_a_place_for_every_kind_of_row_that_names_a_user():
    in_archive = {"Warband", "Seat", "Ruleset", "Ruleset_editors", "Revision", "Draft", "Proposal"}
    in_archive |= {"Campaign", "CoOrganiser", "Player", "ScenarioTrial", "Subscription"}
    in_archive |= {"PriceRun"}
    of_the_admin = {"LogEntry", "User_groups", "User_user_permissions"}
    assert {one.related_model.__name__ for one in references()} == in_archive | of_the_admin


def test_the_archive_has_my_previews_and_not_a_co_editors(
    as_owner, owner, stranger, ruleset, tables
):
    club, dearer = copy_ruleset(ruleset, owner, "Club"), changed(tables, {"items.axe.price": 99})
    for author in (owner, stranger):
        propose(club, dearer, base=club.head_id, author=author, comment=f"by {author}")
    previews = json.loads(download(as_owner)["account.json"])["table_previews"]
    assert [preview["comment"] for preview in previews] == ["by owner"]


def test_the_admin_links_to_house_rules_without_djangos_shortcut(as_admin, owner, ruleset):
    club = copy_ruleset(ruleset, owner, "Club")
    page = as_admin.get(f"/admin/arsenal/ruleset/{club.pk}/change/").text
    assert f'href="{club.get_absolute_url()}" class="viewsitelink"' in page
