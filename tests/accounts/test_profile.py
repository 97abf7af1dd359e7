import io
import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.models import User
from tests.accounts.helpers import name_of, sign_in
from tests.combat.helpers import bare_battle
from tests.conftest import PASSWORD, client_of
from tests.warbands.helpers import warband_of
from warbands.models import Warband

NEW = "brass and soot"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


def test_an_email_can_be_set_and_removed(as_owner, owner):
    for typed, kept in [("a@example.org",) * 2, ("nonsense", "a@example.org"), ("", "")]:
        as_owner.post("/accounts/", {"email": typed, "password": PASSWORD})
        owner.refresh_from_db()
        assert owner.email == kept


def test_a_guest_is_offered_an_account_and_no_way_to_lock_himself_out(as_guest):
    page = as_guest.get("/accounts/").text
    assert "/accounts/sign-up/" in page
    assert "/accounts/sign-out/" not in page


def test_changing_the_password_signs_out_only_other_devices(as_owner, owner):
    other_device = client_of(owner)
    as_owner.post("/accounts/password/", {"old_password": PASSWORD, **NEW_TWICE})
    assert (name_of(as_owner), name_of(other_device)) == ("owner", "")
    assert sign_in(Client(), password=NEW).status_code == 302


def test_changing_the_password_takes_the_old_one(as_owner):
    response = as_owner.post("/accounts/password/", {"old_password": "wrong", **NEW_TWICE})
    assert list(response.context["form"].errors) == ["old_password"]


def test_a_mailed_link_resets_the_password_once(client, owner, settings, mailoutbox):
    settings.EMAIL_HOST = "127.0.0.1"
    User.objects.update(email="owner@example.org")
    for address in ("nobody@example.org", "Owner@example.org"):
        assert client.post("/accounts/reset/", {"email": address}).url == "/accounts/reset/sent/"
    [letter] = mailoutbox
    [link] = re.findall(r"http://\S+", letter.body)

    client.post(client.get(link).url, NEW_TWICE)
    assert name_of(client) == "owner"
    assert sign_in(Client(), password=NEW).status_code == 302
    assert "already used" in Client().get(link, follow=True).text


def test_without_mail_the_page_names_the_command(client, db):
    assert "osechka password" in client.get("/accounts/reset/").text


def test_the_command_sets_a_password_and_lifts_a_lockout(client, owner, monkeypatch):
    for _ in range(5):
        sign_in(client, password="wrong")
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{NEW}\n"))
    call_command("password", "OWNER")
    assert sign_in(client, password=NEW).status_code == 302


@pytest.mark.parametrize(("name", "message"), [("nobody", "no user"), ("owner", "too short")])
def test_the_command_says_what_is_wrong(owner, monkeypatch, name, message):
    monkeypatch.setattr("sys.stdin", io.StringIO("abc\n"))
    with pytest.raises(CommandError, match=message):
        call_command("password", name)


def test_deleting_an_account_takes_the_password(as_owner):
    assert "not your password" in as_owner.post("/accounts/delete/", {"password": "no"}).text
    assert name_of(as_owner) == "owner"


def test_deletion_takes_the_warbands_and_leaves_the_opponents_battle(
    as_owner, owner, stranger, ruleset
):
    warband = warband_of(owner, "leader sword")
    battle = bare_battle(ruleset)
    battle.seats.create(side=0, user=owner, warband=warband)
    battle.seats.create(side=1, user=stranger)

    assert (
        "is deleted" in as_owner.post("/accounts/delete/", {"password": PASSWORD}, follow=True).text
    )
    assert list(User.objects.all()) == [stranger]
    assert not Warband.objects.filter(pk=warband.pk).exists()
    assert [seat.user for seat in battle.seats.order_by("side")] == [None, stranger]


def test_a_guest_can_delete_himself(as_guest):
    as_guest.post("/accounts/delete/")
    assert not User.objects.exists()
