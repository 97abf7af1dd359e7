"""Rate limits, redirects and error pages, through the real routes."""

import re

import pytest
from django.utils import translation

from accounts.throttle import LIMITS, Limit
from arsenal.views import public
from tests.access.checks import faults_in
from tests.access.roles import ANONYMOUS, STRANGER
from tests.access.table import RULES, rule_for
from tests.access.visits import Visit, insider

pytestmark = pytest.mark.django_db

LIMITED = {
    "sign_up": ["POST /accounts/sign-up/"],
    # Every form that tells a right password from a wrong one.
    "sign_in": [
        "POST /accounts/sign-in/",
        "POST /admin/login/",
        "POST /accounts/",
        "POST /accounts/password/",
        "POST /accounts/delete/",
    ],
    "password_reset": ["POST /accounts/reset/", "POST /notices/mail/"],
    "battles": [
        "POST /battles/new/",
        "POST /battles/try/",
        "POST /battles/lessons/",
        "POST /battles/quick/",
    ],
    "imports": ["POST /arsenal/{club}/import/", "POST /warbands/files/import/"],
    "downloads": [
        "GET /accounts/data/",
        "GET /arsenal/{club}/export.xlsx",
        "GET /warbands/{warband}/export.xlsx",
    ],
    "long_pages": [
        "GET /battles/{finished}/log.txt",
        "GET /battles/{finished}/result/",
        "GET /battles/{finished}/dice/",
        "GET /warbands/{warband}/print/",
        "GET /arsenal/{club}/changes/",
    ],
    "odds": [
        "POST /api/v1/odds",
        "GET /odds/?a=marksman&a.ranged=rifle&b=fighter",
        "GET /odds/hints/{warband}/f1/",
    ],
    "battle_odds": ["GET /battles/{battle}/odds/?do=charge:1:4"],
    "painting": ["POST /arsenal/{club}/draw-battlefield/", "POST /arsenal/{club}/new-battlefield/"],
    "trials": ["POST /arsenal/{club}/scenarios/hold/try/", "POST /odds/lab/{club}/run/"],
}


def use_up(monkeypatch, scope):
    monkeypatch.setitem(LIMITS, scope, Limit(0, 1, LIMITS[scope].counts_reads))


@pytest.mark.parametrize(("scope", "name"), [(s, name) for s in LIMITED for name in LIMITED[s]])
def test_costly_requests_are_limited(world, monkeypatch, scope, name):
    use_up(monkeypatch, scope)
    outcome = insider(world, rule_for(name)).send()
    assert (outcome.response.status_code, outcome.changed) == (429, set())


def test_no_route_makes_a_guest_past_the_limit(world, monkeypatch):
    def makes_a_guest(rule):
        outcome = Visit(world, rule, ANONYMOUS).send()
        return "User" in outcome.changed and outcome.response.wsgi_request.user.is_guest

    open_writes = [rule for rule in RULES if rule.changes and ANONYMOUS in rule.allowed]
    open_writes.remove(rule_for("POST /accounts/carry/"))  # It signs in a guest who exists.
    making = list(filter(makes_a_guest, open_writes))
    assert rule_for("POST /battles/try/") in making
    use_up(monkeypatch, "guests")
    for rule in making:
        outcome = Visit(world, rule, ANONYMOUS).send()
        assert (outcome.response.status_code, outcome.changed - {"Allowance"}) == (429, set()), rule


@pytest.mark.parametrize(
    "door", ["/accounts/sign-in/", "/accounts/sign-up/", "/admin/login/", "/language/"]
)
def test_next_leads_only_to_this_site(world, door):
    def lands_on(target):
        visit = Visit(world, rule_for(f"POST {door}"), ANONYMOUS)
        return visit.send(data={"next": target}).response["Location"]

    assert lands_on("/rules/") == "/rules/"
    for start in ("https://", "//", "///", "/\\", "\\\\", "/\t/", " //", "https:", "javascript:"):
        assert "other.example" not in lands_on(f"{start}other.example"), start


@pytest.mark.parametrize(
    ("status", "name", "changes"),
    [
        (400, "GET /rules/", {"url": "/rules/?q=%00"}),
        (400, "POST /language/", {"data": {"next": ["/"] * 10_001}}),
        (403, "GET /arsenal/{club}/edit/", {}),
        (403, "POST /language/", {"headers": {"X-CSRFToken": ""}}),
        (404, "GET /warbands/{private}/", {}),
        (405, "POST /battles/try/", {"method": "GET"}),
        (413, "POST /language/", {"data": {"next": "a" * 13 * 2**20}}),
        (429, "GET /accounts/data/", {}),
        (500, "GET /arsenal/", {}),
    ],
    ids=lambda value: "" if isinstance(value, dict) else None,
)
def test_an_error_page_is_in_the_readers_language(world, monkeypatch, status, name, changes):
    use_up(monkeypatch, "downloads")
    monkeypatch.setattr(public, "arsenal_context", lambda *_: 1 / 0)
    for language, letters in (("en", "[a-z]"), ("ru", "[а-я]")):
        headers = {"Accept-Language": language, **changes.get("headers", {})}
        translation.deactivate()
        response = (
            Visit(world, rule_for(name), STRANGER).send(**changes | {"headers": headers}).response
        )
        assert response.status_code == status
        heading, advice = re.search(r"<h1>(.+?)</h1>\s*<p>(.+?)</p>", response.text).groups()
        assert re.search(letters, heading)
        assert re.search(letters, advice)
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert status == 500 or not list(faults_in(response))
