"""Awkward values in every part of every request of the table: kept as text or refused, never a 500.

A route's fields are those that its rule sends, and those that its view is seen to look for.
"""

import json
import re
from contextlib import contextmanager
from urllib.parse import quote, urlencode, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.http import HttpResponse, QueryDict
from django.urls import is_valid_path, resolve

from arsenal.views import public
from tests.access.checks import POLICY, faults_in
from tests.access.roles import OWNER
from tests.access.table import RULES, rule_for
from tests.access.table.api import STATELESS
from tests.access.visits import Visit, insider
from tests.access.world import MARKUP

pytestmark = pytest.mark.django_db

TEXTS = {
    "markup, a formula and an emoji": MARKUP,
    "NUL": "a\0b",
    "a second line, and a lone surrogate": "a\r\nSet-Cookie: b\ud800",
    "10,000 digits": "9" * 10_000,
    "longer when folded": "ß" * 150,
    "a huge number": str(10**20),
    "a negative number": "-1",
    "digits that int() refuses": "²",
    "digits that int() accepts": "٣",
    "another site": "//other.example/",
    "nothing": "",
}
FIELD_VALUES = TEXTS | {"missing": None, "repeated": ["1", MARKUP]}
if connection.vendor == "postgresql":  # The rest meet the same Python as they did on SQLite.
    STRICTER = ("NUL", "10,000 digits", "longer when folded", "a huge number")
    FIELD_VALUES = {label: TEXTS[label] for label in STRICTER} | {"past int4": str(2**31)}
IN_JSON = [
    MARKUP,
    "a\0b",
    "a\ud800",
    "9" * 10_000,
    None,
    10**400,
    -1,
    float("nan"),
    [{"\ud800": 1}],
]

# One of several fields that one line of code reads is enough.
ALIKE = re.compile(
    r"a[234](\.|$)|b[-.]|f4-|(mobility|melee|shooting|toughness|m.._fighters|\w+_weapons)$|csrfmiddlewaretoken"
    r"|fate-(1|0-[2-9])|(critical_\w+|long_modifier|most_per_warband|use_effects|name_ru|permissions)$"
)
ADMINS_OWN = re.compile(r"_|(all|p|index|post)$")
# Where Django's admin hands a value to code of ours. The tables' rows share one form and search.
OURS_IN_ADMIN = re.compile(
    r"POST /admin/arsenal/(item/add|ruleset/add|(unarmed|limits|options)/.+/change)/$"
    r"|POST /admin/(accounts/user/add|warbands/warband/.+/change)/$"
    r"|GET /admin/(arsenal/item|warbands/warband)/\?"
)
REQUESTS = [
    rule
    for rule in RULES
    if rule.allowed and rule is not STATELESS
    if not rule.url.startswith("/admin/") or OURS_IN_ADMIN.match(str(rule))
]


def in_path(text):
    return quote(text, safe="", errors="surrogatepass")


@contextmanager
def names_looked_for(monkeypatch):
    """Each query string or form that is asked for a value, with the name asked for."""
    asked = []

    def spying(method):
        def spy(query, name, *args, **kwargs):
            asked.append((query, name))
            return method(query, name, *args, **kwargs)

        return spy

    with monkeypatch.context() as patch:
        for name in ("__getitem__", "getlist"):
            patch.setattr(QueryDict, name, spying(getattr(QueryDict, name)))
        yield asked


def variants_of(visit, monkeypatch):
    """(what is awkward, the changes to the request) for each field, parameter and value."""
    address = urlsplit(visit.url)
    if not is_valid_path(address.path):  # The stream, which Django never sees.
        return [
            (name, {"url": address.path + in_path(text)}) for name, text in TEXTS.items() if text
        ]
    with names_looked_for(monkeypatch) as asked:
        request = visit.send().response.wsgi_request
    query, match = request.GET.dict(), resolve(address.path)

    def names_in(sent):
        names = {*sent, *(name for source, name in asked if source is sent)}
        return sorted(name for name in names if not (ALIKE.match(name) or ADMINS_OWN.match(name)))

    def with_parameter(name, value):
        pairs = {key: one for key, one in (query | {name: value}).items() if one is not None}
        return f"{address.path}?{urlencode(pairs, doseq=True, errors='surrogatepass')}"

    variants = [("a stray parameter: markup", {"url": with_parameter("stray", MARKUP)})]
    for label, value in FIELD_VALUES.items():
        for name in names_in(request.GET):
            variants.append((f"?{name}: {label}", {"url": with_parameter(name, value)}))
        for name in names_in(request.POST) if request.method == "POST" else ():
            variants.append((f"{name}: {label}", {"data": {name: value}}))
    for label, text in TEXTS.items():
        for name, was in match.kwargs.items():
            before, _, after = address.path.rpartition(str(was))
            if is_valid_path(before + text + after):  # The others all meet the same 404.
                path = before + in_path(text) + after
                variants.append((f"<{name}>: {label}", {"url": f"{path}?{address.query}"}))
    return variants


def faults_of(outcome):
    response = outcome.response
    yield from faults_in(response)
    if outcome.then:
        yield from (f"next: {fault}" for fault in faults_in(outcome.then))
    if response.status_code >= 400 and outcome.changed - {"Allowance", "AccessAttempt"}:
        yield f"refused, yet changed {outcome.changed}"


def faults_by_variant(visit, monkeypatch):
    return {
        label: list(faults_of(visit.send(**changes, follow="markup" in label)))
        for label, changes in variants_of(visit, monkeypatch)
    }


@pytest.mark.slow
@pytest.mark.parametrize("rule", REQUESTS, ids=str)
def test_every_field_and_parameter_takes_awkward_values(world, rule, monkeypatch):
    tried = faults_by_variant(insider(world, rule), monkeypatch)
    assert tried
    assert {label: faults for label, faults in tried.items() if faults} == {}


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_view_that_trusts_a_parameter_which_no_rule_names_is_caught(world, monkeypatch):
    search = public.arsenal_context

    def trusting(tables, query):
        if query.isdigit():
            int(query)
        return search(tables, query)

    monkeypatch.setattr(public, "arsenal_context", trusting)
    tried = faults_by_variant(insider(world, rule_for("GET /arsenal/")), monkeypatch)
    caught = {label for label, faults in tried.items() if faults}
    assert caught == {"?q: digits that int() refuses"}


@pytest.mark.parametrize(
    "markup",
    [
        "<style></style>",
        "<script type=module></script>",
        "<template><tr><td style='color: red'></td></tr></template>",
        "\0<svg><use onload=go()/></svg>",
        "<b hx-on:click='go()'>",
        "<a href=' javascript:go()'>",
    ],
)
def test_inline_code_is_caught(markup):
    page = HttpResponse(markup, headers={"Content-Security-Policy": "; ".join(POLICY)})
    [fault] = faults_in(page)
    assert "inline" in fault


def with_each_part_replaced(document, value):
    yield value
    parts = document if isinstance(document, dict | list) else ()
    for key in parts if isinstance(parts, dict) else range(len(parts[:1])):
        for replaced in with_each_part_replaced(document[key], value):
            copy = document.copy()
            copy[key] = replaced
            yield copy


def upload(document, name="file.json"):
    return SimpleUploadedFile(name, json.dumps(document).encode())


def faults_of_documents(visit, document, fields_for):
    faults = {}
    for value in IN_JSON:
        for variant in with_each_part_replaced(document, value):
            outcome = visit.send(data=fields_for(variant), follow=isinstance(value, str))
            if found := list(faults_of(outcome)):
                faults[json.dumps(variant)[:400]] = found
    return faults


@pytest.mark.sqlite  # It stores nothing.
def test_the_odds_api_takes_awkward_json(world):
    visit = Visit(world, STATELESS, OWNER)
    assert not faults_of_documents(visit, visit.data["json"], lambda one: {"json": json.dumps(one)})


@pytest.mark.slow
def test_a_warbands_file_takes_awkward_json(world):
    visit = Visit(world, rule_for("POST /warbands/files/import/"), OWNER)
    document = json.loads(visit.data["text"])
    del document["fighters"][1:]
    document["fighters"][0]["profile"] = {"slug": "marksman"}  # Named and priced as an item is.
    assert not faults_of_documents(visit, document, lambda one: {"text": "", "file": upload(one)})


@pytest.mark.slow
def test_a_tables_file_takes_awkward_json(world):
    visit = Visit(world, rule_for("POST /arsenal/{club}/import/"), OWNER)
    row = {"slug": "axe", "name_en": "Hatchet", "price": 5, "properties": {}, "note": "Sharp"}
    document = {"format_version": 1, "items": [row]}
    assert visit.send(data={"text": "", "file": upload(document)}).changed >= {"Proposal"}
    assert not faults_of_documents(visit, document, lambda one: {"text": "", "file": upload(one)})


@pytest.mark.parametrize("name", [MARKUP.replace("/", ""), "a\0b", "9" * 300, "../../a"])
def test_a_files_name_is_only_text(world, name):
    visit = Visit(world, rule_for("POST /arsenal/{club}/import/"), OWNER)
    file = SimpleUploadedFile(name, visit.data["text"].encode())
    outcome = visit.send(data={"text": "", "file": file}, follow=True)
    assert "Proposal" in outcome.changed
    assert not list(faults_of(outcome))


@pytest.mark.parametrize("label", TEXTS)
def test_a_path_that_fits_no_route_is_refused(world, client, label):
    response = client.get(f"/warbands/{in_path(TEXTS[label])}/nowhere/x/")
    assert response.status_code in (400, 404)
    assert not list(faults_in(response))


@pytest.mark.parametrize(
    "cookie", ["theme", "django_language", "messages", "sessionid", "csrftoken"]
)
def test_an_awkward_cookie_spoils_no_page(world, client, cookie):
    for text in TEXTS.values():
        client.cookies[cookie] = quote(text, safe="<>/'=", errors="surrogatepass")
        response = client.get("/warbands/")
        assert response.status_code == 200
        assert not list(faults_in(response))
