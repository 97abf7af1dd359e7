from django.contrib.auth import get_user
from django.test import Client

from accounts.first_admin import invitation_token
from accounts.models import User
from tests.accounts.helpers import sign_up
from tests.conftest import PASSWORD
from warbands.models import Warband


def link():
    return f"/accounts/first-admin/{invitation_token()}/"


def test_a_new_admin_is_one_tap_from_the_table_editor(client, ruleset):
    landing = sign_up(client, path=link()).url
    assert 'href="/arsenal/default/edit/"' in client.get(landing).text


def test_the_link_creates_an_admin_once(client, ruleset):
    path = link()
    assert client.get(path).status_code == 200
    sign_up(client, path=path)
    assert get_user(client).is_superuser
    assert invitation_token() is None

    User.objects.all().delete()
    assert sign_up(Client(), path=path).status_code == 404
    assert link() != path


def test_every_process_prints_the_same_link(db):
    assert link() == link()


def test_a_typo_does_not_use_the_link_up(client, ruleset):
    path = link()
    assert sign_up(client, path=path, password2="typo").status_code == 200
    assert sign_up(client, path=path).status_code == 302


def test_the_link_dies_when_an_admin_is_made_another_way(client, db):
    path = link()
    User.objects.create_superuser("keeper")
    assert client.get(path).status_code == 404


def test_a_wrong_token_creates_nobody(client, db):
    link()
    assert sign_up(client, path="/accounts/first-admin/guess/").status_code == 404
    assert not User.objects.exists()


def test_the_admin_finds_a_cyrillic_name_in_any_case(as_admin):
    user = User.objects.create_user("Пётр")
    found = as_admin.get("/admin/accounts/user/", {"q": "ПЕТ"}).context["cl"].result_list
    assert list(found) == [user]
    assert as_admin.get(f"/admin/accounts/user/{user.pk}/change/").status_code == 200


def test_the_admin_cannot_add_a_name_that_is_taken(as_admin):
    User.objects.create_user("Пётр")
    fields = {"username": "петр", "password1": PASSWORD, "password2": PASSWORD}
    assert "Another player has" in as_admin.post("/admin/accounts/user/add/", fields).text


def test_the_admin_can_delete_a_user_who_has_warbands(as_admin, guest, guest_warband):
    as_admin.post(f"/admin/accounts/user/{guest.pk}/delete/", {"post": "yes"})
    assert not User.objects.filter(pk=guest.pk).exists()


def test_the_admins_russian_titles_need_no_declension(as_admin):
    page = as_admin.get("/admin/accounts/user/", headers={"Accept-Language": "ru"}).text
    assert "Выберите запись: пользователь" in page


def test_the_admin_deletes_ticked_warbands_unless_one_is_a_demo(as_admin, guest_warband):
    def delete(*warbands):
        ticked = {"action": "delete_selected", "_selected_action": [one.pk for one in warbands]}
        return as_admin.post("/admin/warbands/warband/", ticked | {"post": "yes"})

    demo = Warband.objects.demos()[0]
    assert delete(guest_warband, demo).status_code == 403
    assert Warband.objects.filter(pk__in=[guest_warband.pk, demo.pk]).count() == 2
    delete(guest_warband)
    assert not Warband.objects.filter(pk=guest_warband.pk).exists()
