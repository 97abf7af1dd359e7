import pytest
from django.urls import reverse

from tests.warbands.helpers import warband_of
from warbands.models import Warband
from warbands.services import delete_warband


def read_only_urls(key):
    pages = [reverse(f"warbands:{name}", args=[key]) for name in ("print", "share")]
    files = [reverse("warbands:export", args=[key, end]) for end in ("json", "xlsx", "csv", "txt")]
    return [*pages, *files, f"/api/v1/warbands/{key}"]


def statuses(client, key):
    return {client.get(url).status_code for url in read_only_urls(key)}


def test_a_warband_is_private_at_first(warband, client, as_stranger):
    assert statuses(client, warband.key) == statuses(as_stranger, warband.key) == {404}


def test_printing_and_exporting_share_nothing(warband, as_owner):
    for url in read_only_urls(warband.key)[:-1]:
        assert as_owner.get(url).status_code == 200
    warband.refresh_from_db()
    assert warband.share_token is None


def test_anyone_with_the_link_can_print_and_export_but_never_learns_the_key(warband, token, client):
    for url in read_only_urls(token):
        response = client.get(url)
        assert response.status_code == 200
        assert warband.key.encode() not in response.content
    assert statuses(client, warband.key) == {404}


def test_sharing_twice_keeps_the_link(warband, token, as_owner):
    as_owner.post(reverse("warbands:make_link", args=[warband.key]))
    warband.refresh_from_db()
    assert warband.share_token == token


def test_a_revoked_link_stays_dead_after_sharing_again(warband, token, as_owner, client):
    as_owner.post(reverse("warbands:revoke_link", args=[warband.key]))
    page = as_owner.post(reverse("warbands:make_link", args=[warband.key]), follow=True)
    warband.refresh_from_db()
    assert warband.shared_url in page.text
    assert statuses(client, token) == {404}
    assert statuses(client, warband.share_token) == {200}


def test_a_deleted_warband_is_not_shared(warband, token, client):
    delete_warband(warband)
    assert statuses(client, token) == {404}


@pytest.mark.parametrize("action", ["make_link", "revoke_link"])
def test_only_the_owner_manages_the_link(warband, token, as_stranger, action):
    for key in (warband.key, token):
        assert as_stranger.post(reverse(f"warbands:{action}", args=[key])).status_code == 404
    warband.refresh_from_db()
    assert warband.share_token == token


def test_a_demo_is_open_to_all(ruleset, client):
    assert statuses(client, Warband.objects.demos()[0].key) == {200}


def test_the_api_gives_the_file_and_its_problems(warband, token, document, client):
    assert client.get(f"/api/v1/warbands/{token}").json() == document | {"problems": []}
    assert client.post(f"/api/v1/warbands/{token}").status_code == 405


def test_the_api_names_the_fighter_at_fault(owner, client):
    warband = warband_of(owner, "leader", "fighter sword axe mace")
    Warband.objects.filter(pk=warband.pk).update(share_token="token")
    problems = client.get("/api/v1/warbands/token").json()["problems"]
    assert [problem["fighter"] for problem in problems] == [None, 1]


def test_the_api_describes_its_answer(client, db):
    schemas = client.get("/api/v1/openapi.json").json()["components"]["schemas"]
    assert {"fighters", "problems", "format_version"} <= set(schemas["SharedWarband"]["required"])
