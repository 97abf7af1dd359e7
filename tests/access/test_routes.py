"""Every route, as every kind of visitor, against the table of rules."""

import re
from fnmatch import fnmatchcase
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from django.urls import URLResolver, get_resolver, resolve

from osechka.logs import HidePaths
from tests.access.checks import faults_in, is_html
from tests.access.roles import OWNER, ROLES
from tests.access.table import RULES, rule_for
from tests.access.table.api import STATELESS
from tests.access.table.notices import UNSUBSCRIBE
from tests.access.visits import Visit, insider
from web.stream import STREAMS_PATH

pytestmark = pytest.mark.django_db

READS = [rule for rule in RULES if rule.method == "GET"]
WRITES = [rule for rule in RULES if rule.method == "POST"]
COOKIELESS = (STATELESS, UNSUBSCRIBE)  # No cookie has a part in what these do.
# Of Django and django-ninja, which answer every method alike.
STOCK_VIEWS = ("admin/", "accounts/reset/<", "api/v1/docs", "api/v1/open", "favicon", "language")


def routes_under(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = prefix + str(entry.pattern).removeprefix("^")
        yield from routes_under(entry, route) if isinstance(entry, URLResolver) else [route]


def route_of(visit):
    path = urlsplit(visit.url).path
    return STREAMS_PATH if path.startswith(STREAMS_PATH) else resolve(path).route


def test_every_route_has_a_rule_and_every_rule_a_route(world):
    ruled = {route_of(insider(world, rule)) for rule in RULES}
    assert ruled == {*routes_under(get_resolver()), STREAMS_PATH}


@pytest.mark.slow
@pytest.mark.parametrize("rule", RULES, ids=str)
def test_the_rule_holds_for_everybody(world, rule):
    faults = {}
    for role in ROLES:
        visit = Visit(world, rule, role)
        outcome = visit.send()
        judge = faults_of_read if rule.method == "GET" else faults_of_write
        found = [*judge(visit, outcome), *faults_in(outcome.response), *leaks(visit, outcome)]
        if found:
            faults[role] = [outcome.response.status_code, *found]
    assert not faults


def faults_of_read(visit, outcome):
    if visit.role not in visit.rule.allowed:
        if not outcome.is_refused:
            yield "let in"
    elif outcome.is_refused or outcome.response.status_code >= 400:
        yield "kept out"
    if written := outcome.written - {visit.rule.may_write}:
        yield f"a GET wrote {written}"


def faults_of_write(visit, outcome):
    rule, changed = visit.rule, outcome.changed - {"Allowance"}
    if visit.role not in rule.allowed:
        if changed or not (rule.changes or outcome.is_refused):
            yield f"let in, and changed {changed}"
    elif outcome.response.status_code >= 400:
        yield "kept out"
    elif rule.changes not in changed if rule.changes else changed:
        yield f"changed {changed}"


def leaks(visit, outcome):
    """Secrets that he may not know, other than those that he sent."""
    response = outcome.response
    body = response.content
    if body.startswith(b"PK"):
        archive = ZipFile(BytesIO(body))
        body = b"".join(map(archive.read, archive.namelist()))
    shown, sent = f"{body.decode(errors='replace')} {response.headers}", f"{visit.url} {visit.data}"
    for name, (secret, knowers) in visit.world.secrets.items():
        may_know = visit.role in knowers or name in visit.rule.tells or secret in sent
        if secret in shown and not may_know:
            yield f"was shown {name}"


@pytest.mark.parametrize("rule", [rule for rule in WRITES if rule not in COOKIELESS], ids=str)
def test_a_write_needs_the_csrf_token(world, rule, caplog):
    caplog.handler.addFilter(hide_paths := HidePaths())
    outcome = insider(world, rule).send(headers={"X-CSRFToken": ""})
    caplog.handler.removeFilter(hide_paths)
    assert outcome.response.status_code == 403
    assert outcome.written <= {"Allowance"}
    assert "Forbidden (CSRF token" in caplog.text
    assert not [name for name, (secret, _) in world.secrets.items() if secret in caplog.text]


def test_the_token_is_no_good_from_another_site(world):
    visit = insider(world, rule_for("POST /warbands/{warband}/delete/"))
    outcome = visit.send(headers={"Origin": "https://other.example"})
    assert (outcome.response.status_code, outcome.written) == (403, set())


def test_a_method_that_has_no_rule_does_nothing(world):
    visits = {}
    for rule in RULES:
        visit = insider(world, rule)
        visits.setdefault(route_of(visit), {}).setdefault(rule.method, visit)
    faults = {}
    for route, by_method in visits.items():
        visit = next(iter(by_method.values()))
        for method in {"GET", "POST"} - set(by_method):
            outcome = visit.send(method=method)
            is_stock = route.startswith(STOCK_VIEWS)
            if outcome.written - {"Allowance", visit.rule.may_write} or not (
                outcome.is_refused or is_stock
            ):
                faults[method, route] = outcome.response.status_code, outcome.written
    assert not faults


@pytest.mark.slow
def test_an_address_that_answers_htmx_differently_says_so_to_caches(world):
    def form_of(response):
        return response.status_code, is_html(response) and "<html" in response.text

    varying, silent = [], []
    for rule in READS:
        if not rule.url.startswith(("/admin/", "/api/", "{stream}")):
            visit = insider(world, rule)
            page, fragment = (visit.send(headers=h).response for h in ({}, {"HX-Request": "true"}))
            assert not list(faults_in(fragment)), rule
            if form_of(page) != form_of(fragment):
                says_so = all("HX-Request" in one.get("Vary", "") for one in (page, fragment))
                (varying if says_so else silent).append(rule.url)
    assert silent == []
    assert "/battles/{battle}/" in varying


def test_crawlers_are_kept_off_all_but_the_light_public_pages(world, client):
    lines = re.findall(r"(Allow|Disallow): (\S+)", client.get("/robots.txt").text)

    def is_open(url):
        """The longest match decides, `*` is anything, and `$` ends an address."""
        matches = [(len(path), verb) for verb, path in lines if fnmatchcase(f"{url}$", f"{path}*")]
        return not matches or max(matches)[1] == "Allow"

    crawled = {rule.url for rule in READS if is_open(Visit(world, rule, OWNER).url)}
    pages = {"/", "/rules/", "/arsenal/", "/offline/", "/language/", "/healthz"}
    files = {"/robots.txt", "/favicon.ico", "/manifest.webmanifest", "/service-worker.js"}
    report = {"/battles/{finished}/result/", "/battles/{finished}/result/preview.png"}
    invitations = {rule.url for rule in READS if re.search("/(seat|invitation)/", rule.url)}
    assert crawled == pages | files | report | invitations
