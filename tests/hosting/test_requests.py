"""What every request meets before its view."""

import gzip
from urllib.robotparser import RobotFileParser

import pytest
from django.http import HttpResponse
from django.templatetags.static import static
from django.urls import include, path

from accounts.models import User
from osechka.environment import static_version


def careless_view(request):
    return HttpResponse(User.objects.filter(email=request.POST["email"]).count())


urlpatterns = [path("careless/", careless_view), path("", include("osechka.urls"))]
pytestmark = pytest.mark.usefixtures("ruleset")


@pytest.mark.parametrize("url", ["/arsenal/?q=a%00", "/?%00", "/a%00b/", "/api/v1/odds?x=%00"])
def test_a_nul_in_the_address_is_refused_clearly(client, url):
    response = client.get(url)
    assert (response.status_code, "NUL" in response.text) == (400, True)


def test_a_nul_in_a_cookie_is_refused(client):
    assert client.get("/", headers={"Cookie": r'sessionid="abcdefgh\000"'}).status_code == 400


@pytest.mark.postgres
@pytest.mark.urls(__name__)
def test_a_nul_that_reaches_postgres_is_refused_clearly(client):
    response = client.post("/careless/", {"email": "a\0"})
    assert (response.status_code, "NUL" in response.text) == (400, True)


def test_an_unknown_host_is_told_which_setting_to_change(client):
    response = client.get("/", headers={"Host": "example.org"})
    assert (response.status_code, "OSECHKA_URL" in response.text) == (400, True)


def test_pages_forbid_inline_script_and_keep_their_address_to_themselves(client):
    headers = client.get("/").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"


def test_crawlers_may_read_the_rules_and_nothing_heavy(client):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    pages = ["/", "/rules/", "/odds/", "/battles/x/", "/warbands/x/", "/api/v1/odds", "/arsenal/x/"]
    assert [page for page in pages if robots.can_fetch("*", page)] == ["/", "/rules/"]


def test_a_static_file_is_compressed_and_kept_for_ever(client, settings):
    response = client.get(static("css/site.css"), headers={"Accept-Encoding": "gzip"})
    source = (settings.ASSETS_DIR / "static/css/site.css").read_bytes()
    assert gzip.decompress(response.getvalue()) == source
    assert client.get(static("css/site.css")).getvalue() == source
    assert response["Content-Type"] == 'text/css; charset="utf-8"'
    assert "immutable" in response["Cache-Control"]


@pytest.mark.parametrize("url", ["/static/00000000/css/site.css", "/static/css/site.css"])
def test_an_old_address_of_a_static_file_works_but_is_not_kept(client, url):
    response = client.get(url, follow=True)
    assert (response.status_code, response.redirect_chain) == (200, [(static("css/site.css"), 302)])


def test_an_unchanged_file_or_a_part_of_one_is_not_compressed(client):
    def get(headers):
        response = client.get(static("css/site.css"), headers={"Accept-Encoding": "gzip"} | headers)
        return response.status_code, len(response.getvalue())

    assert get({"If-None-Match": client.get(static("css/site.css"))["ETag"]}) == (304, 0)
    assert get({"Range": "bytes=0-299"}) == (206, 300)


def test_a_compressed_file_revalidates_by_its_etag(client):
    def get(**headers):
        return client.get(static("css/site.css"), headers={"Accept-Encoding": "gzip"} | headers)

    etag = get()["ETag"]
    unchanged = get(if_none_match=etag)
    assert (unchanged.status_code, unchanged["ETag"], unchanged.getvalue()) == (304, etag, b"")
    assert get(if_none_match='W/"older"').status_code == 200


def test_changing_a_static_file_changes_the_addresses(tmp_path):
    (tmp_path / "site.css").write_text("a")
    before = static_version(tmp_path)
    (tmp_path / "site.css").write_text("b")
    assert static_version(tmp_path) != before


@pytest.mark.parametrize("name", ["../pyproject.toml", "css", "missing.js"])
def test_only_static_files_are_served(client, name):
    assert client.get(f"/static/{name}", follow=True).status_code == 404


def test_ids_too_large_to_store_are_refused_at_the_admins_door(as_admin, owner):
    huge = str(10**20)
    answers = [
        as_admin.get("/admin/accounts/user/", {"id__in": f"1,{huge}"}),
        as_admin.post("/admin/accounts/user/", {"_selected_action": huge}),
        as_admin.post(f"/admin/accounts/user/{owner.pk}/change/", {"groups": huge}),
        as_admin.post(f"/admin/accounts/user/{owner.pk}/change/", {"user_permissions": huge}),
        as_admin.post("/admin/auth/group/add/", {"permissions": huge}),
    ]
    assert [answer.status_code for answer in answers] == [400] * 5
