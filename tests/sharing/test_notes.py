"""An owner's notes are his own, unless he lets his link show them."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from tests.sharing.test_links import read_only_urls
from tests.warbands.helpers import Tab, stored
from warbands.models import Warband


@pytest.fixture
def warband(warband, as_owner):
    Tab(as_owner, warband).post("outfit/f1/name/", name="Luka", notes="Secret limp")
    as_owner.post(f"{warband.get_absolute_url()}settings/", {"name": "Us", "notes": "Secret plan"})
    return warband


def ask(client, warband, **choice):
    client.post(reverse("warbands:make_link", args=[warband.key]), choice)
    return stored(warband).share_token


def notes_seen(client, key):
    """How many of the two notes each route shows, and a copy has."""

    def text_at(url):
        answer = client.get(url)
        assert answer.status_code == 200
        if not url.endswith("xlsx"):
            return answer.text
        with ZipFile(BytesIO(answer.content)) as book:
            return "".join(book.read(name).decode() for name in book.namelist())

    page = f"/warbands/{key}/"
    texts = [text_at(url) for url in (page, f"{page}print/?layout=sheet", *read_only_urls(key))]
    texts.append(client.post(f"{page}copy/", follow=True).text)
    return {("Secret limp" in text) + ("Secret plan" in text) for text in texts}


def test_a_new_link_leaves_the_notes_out_of_everything_that_it_opens(warband, as_owner, client):
    token = ask(as_owner, warband)
    assert notes_seen(client, token) == {0}
    assert "Secret plan" in as_owner.get(warband.get_absolute_url()).text
    assert "Secret limp" in as_owner.get(f"{warband.get_absolute_url()}export.json").text


def test_the_owner_may_show_them_and_hide_them_again_by_the_same_link(warband, as_owner, client):
    token = ask(as_owner, warband, notes="on")
    assert notes_seen(client, token) == {2}
    assert ask(as_owner, warband, show_notes="no") == token
    assert notes_seen(client, token) == {0}


def test_an_older_link_shows_them_and_the_print_page_says_so(warband, as_owner, client):
    Warband.objects.filter(pk=warband.pk).update(share_token="old")
    assert notes_seen(client, "old") == {2}
    assert "can read your notes" in as_owner.get(f"{warband.get_absolute_url()}print/").text


def test_a_link_made_after_a_revocation_starts_without_them(warband, as_owner, client):
    ask(as_owner, warband, notes="on")
    as_owner.post(reverse("warbands:revoke_link", args=[warband.key]))
    assert ask(as_owner, warband, show_notes="yes") is None
    assert notes_seen(client, ask(as_owner, warband)) == {0}
