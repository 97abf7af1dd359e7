import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.forms import SignUpForm
from accounts.models import User
from arsenal.models import Revision
from tests.accounts.helpers import name_of, sign_in, sign_up

pytestmark = pytest.mark.usefixtures("ruleset")

DOORS = ["/accounts/sign-in/", "/admin/login/"]


def test_signing_up_signs_in_and_goes_on_to_the_page_asked_for(client):
    assert sign_up(client, next="/rules/").url == "/rules/"
    assert name_of(client) == "Осип"


@pytest.mark.parametrize("target", ["https://example.org/", "//example.org/", "home", "nonsense"])
def test_signing_up_goes_on_only_to_a_path_of_this_site(client, target):
    assert sign_up(client, next=target).url == "/warbands/"


def test_signing_up_keeps_what_the_guest_made(as_guest, guest_warband):
    sign_up(as_guest)
    guest_warband.refresh_from_db()
    assert guest_warband.owner == get_user(as_guest)
    assert (guest_warband.owner.username, guest_warband.owner.is_guest) == ("Осип", False)


def test_a_refused_sign_up_leaves_the_guest_as_he_was(as_guest, guest):
    response = sign_up(as_guest, password2="something else")
    assert 'value="Осип"' in response.text
    assert response.context["user"].is_guest
    assert name_of(as_guest) == guest.username


def test_the_form_does_not_suggest_the_guests_made_up_name(as_guest, guest):
    assert guest.username not in as_guest.get("/accounts/sign-up/").text


@pytest.mark.parametrize("door", DOORS)
def test_signing_in_keeps_what_the_guest_made(as_guest, guest, guest_warband, site_admin, door):
    Revision.objects.update(author=guest)
    sign_in(as_guest, "keeper", path=door)
    guest_warband.refresh_from_db()
    assert guest_warband.owner == Revision.objects.first().author == site_admin
    assert not User.objects.filter(is_guest=True).exists()


def test_a_wrong_password_gives_the_account_nothing(as_guest, guest, guest_warband, owner):
    sign_in(as_guest, password="wrong")
    guest_warband.refresh_from_db()
    assert guest_warband.owner == guest == get_user(as_guest)


def test_switching_accounts_merges_nothing(as_stranger, stranger, owner):
    sign_in(as_stranger)
    assert name_of(as_stranger) == "owner"
    assert User.objects.filter(pk=stranger.pk).exists()


def test_cyrillic_names_compare_without_case(client):
    sign_up(Client(), "Пётр")
    assert sign_up(client, "ПЕТР").context["form"].errors == {
        "username": ["Another player has that name."]
    }
    sign_in(client, "пЁТР")
    assert name_of(client) == "Пётр"


def test_a_name_taken_at_the_last_moment_is_a_message(client, monkeypatch):
    save = SignUpForm.save

    def save_after_a_rival(form, commit):
        User.objects.create_user("осип")
        return save(form, commit)

    monkeypatch.setattr(SignUpForm, "save", save_after_a_rival)
    assert "Another player has that name." in sign_up(client).text


@pytest.mark.parametrize("name", ["", "<script>", "=1+1", "🎲", "a\0b", "я" * 10_000, "ﷺ" * 30])
def test_an_odd_name_is_refused_beside_the_field(client, name):
    assert "username" in sign_up(client, name).context["form"].errors
    assert sign_in(client, name).status_code == 200
    assert not User.objects.exists()


def test_a_weak_password_is_refused(client):
    response = sign_up(client, password1="password", password2="password")
    assert "too easy to guess" in response.text


def test_signing_out_takes_a_post(as_owner):
    assert as_owner.get("/accounts/sign-out/").status_code == 405
    as_owner.post("/accounts/sign-out/")
    assert name_of(as_owner) == ""


@pytest.mark.parametrize("door", DOORS)
def test_five_wrong_passwords_lock_that_name_at_that_address(client, site_admin, owner, door):
    for name in ["keeper", "Keeper", "KEEPER", "keePer", "keepeR"]:
        sign_in(client, name, "wrong", door)

    refused = sign_in(client, "keeper", path=door)
    assert (refused.status_code, refused["Retry-After"], name_of(client)) == (429, "600", "")
    assert sign_in(Client(), "owner").status_code == 302
    assert sign_in(Client(), "keeper", path=door, REMOTE_ADDR="127.0.0.2").status_code == 302


def test_signing_in_forgives_earlier_typos(owner):
    for _ in range(2):
        for _ in range(4):
            sign_in(Client(), password="wrong")
        assert sign_in(Client(), "Owner").status_code == 302
