import json
from pathlib import Path

import pytest
from django.test import Client

from accounts import throttle
from rules.dice import parse_dice
from tests.odds.helpers import edit_items, publish_tables, with_stats
from tests.rules.game import DOCUMENT_TEXT
from tests.server import Site
from web.pool import QUEUE_LIMITS, Priority

EXAMPLES = json.loads((Path(__file__).parents[1] / "rules/odds-examples.json").read_bytes())
SCENARIOS = [example["scenario"] for example in EXAMPLES]
SHOT = {
    "kind": "shot",
    "distance": 8,
    "a": {"profile": "marksman", "ranged": "rifle"},
    "b": {"profile": "fighter"},
}


@pytest.fixture
def post(ruleset):
    def post(body, **headers):
        content = body if isinstance(body, str | bytes) else json.dumps(body)
        client = Client(enforce_csrf_checks=True)
        return client.post("/api/v1/odds", content, "application/json", headers=headers)

    return post


@pytest.fixture(scope="module")
def new_site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("odds"))


def assert_right(answers):
    for answer, example in zip(answers, EXAMPLES, strict=True):
        for side in "ab":
            expected = example["answer"][side]
            assert answer[side]["wounds"] == pytest.approx(expected["wounds"], abs=1e-9)
            assert answer[side]["down"] == pytest.approx(expected["down"], abs=1e-9)


@pytest.mark.slow
def test_the_command_sets_a_new_folder_up_and_prints_only_the_answers(new_site, tmp_path):
    file = tmp_path / "scenarios.json"
    file.write_text(json.dumps([SHOT]))
    first = new_site.run("odds", file)
    assert (first.returncode, first.stderr, len(json.loads(first.stdout))) == (0, b"", 1)

    new_site.run("arsenal", "import", "-", input=DOCUMENT_TEXT.encode(), check=True)
    file.write_text(json.dumps(SCENARIOS))
    done = new_site.run("odds", file)
    assert (done.returncode, done.stderr) == (0, b"")
    assert_right(json.loads(done.stdout))


@pytest.mark.slow
def test_the_command_names_position_field_and_cause(new_site):
    scenarios = json.dumps([SHOT, SHOT | {"distance": 25}]).encode("utf-16")
    done = new_site.run("odds", "-", input=scenarios)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"Scenario 2, distance: Out of range" in done.stderr


@pytest.mark.slow
def test_the_command_says_which_file_it_cannot_read(new_site):
    done = new_site.run("odds", "absent.json")
    assert done.returncode == 2
    assert b"Cannot read absent.json" in done.stderr


def test_the_api_answers_every_example_with_no_account_or_token(post):
    assert_right(post(SCENARIOS).json())


def test_a_list_holds_up_to_two_hundred(post):
    assert post([]).json() == []
    assert len(post([SHOT] * 200).json()) == 200
    assert "at most 200" in post([SHOT] * 201).json()["detail"]


def test_a_refusal_names_position_field_and_cause_in_the_readers_language(post):
    scenarios = [SHOT, SHOT | {"b": {"profile": "fighter", "armour": "tin"}}]
    response = post(scenarios, accept_language="ru")
    assert response.status_code == 422
    assert response.json()["problems"] == [
        {"position": 2, "field": "b.armour", "cause": "Неизвестный код «tin»."}
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_reads_the_same_however_it_was_saved(post, encoding):
    saved = json.dumps([SHOT], indent=2).replace("\n", "\r\n").encode(encoding)
    assert post(saved).json() == post([SHOT]).json()


def shot_at(distance):
    return json.dumps([SHOT]).replace("8", distance)


BAD_FILES = {
    "empty": ("", "is empty"),
    "broken": ('[{"kind": "shot",\n}]', "This is not valid JSON. Line "),
    "binary": (b"\x89PNG\xff\xfe", "UTF-8"),
    "not a list": (SHOT, "Expected a list"),
    "not objects": ([1], "Scenario 1"),
    "nan": (shot_at("NaN"), "Scenario 1, distance"),
    "infinite": (shot_at("1e999"), "Scenario 1, distance"),
    "huge": (shot_at("9" * 400), "Scenario 1, distance"),
    "endless": (shot_at("9" * 5000), "too many digits"),
    "text for a number": (shot_at('"8"'), "Scenario 1, distance"),
    "flag for cover": ([SHOT | {"cover": True}], "cover: Must be a whole number from 0 to 2."),
    "no distance": ([SHOT | {"distance": None}], "distance: This value is required."),
    "repeated": (shot_at('8, "distance": 9'), '"distance" is given twice'),
    "deep": ("[" * 50_000, "deeper than 12"),
    "deep field": (shot_at("[" * 500 + "]" * 500), "deeper than 12"),
    "long": (" " * 3_000_000, "larger than 2 MB"),
    "surrogate": ([SHOT | {"a": {"profile": "\ud800\0"}}], "a.profile"),
    "list for a slug": ([SHOT | {"a": {"profile": ["fighter"]}}], "a.profile"),
    "object for a kind": ([SHOT | {"kind": {}}], "kind"),
}


@pytest.mark.parametrize(("body", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_gets_a_clear_message(post, body, message):
    response = post(body)
    assert response.status_code == 422
    assert message in response.json()["detail"]


def test_a_profile_past_the_limits_is_refused_with_the_limit(post, ruleset, tables):
    publish_tables(ruleset, with_stats(tables, "fighter", wounds=100))
    assert "b.profile: Wounds: 100, and odds are calculated up to" in post([SHOT]).json()["detail"]


def test_an_edit_to_a_table_changes_the_next_answer(post, ruleset):
    before = post([SHOT]).json()[0]["b"]["wounds"]
    edit_items(ruleset, rifle={"damage": parse_dice("6")})
    after = post([SHOT]).json()[0]["b"]["wounds"]
    assert after["0"] == pytest.approx(1 - before["6"] - after.get("1", 0) - after.get("2", 0))


def test_the_api_is_rate_limited(post, monkeypatch):
    monkeypatch.setitem(throttle.LIMITS, "odds", throttle.Limit(1, minutes=1))
    assert [post([]).status_code for _ in range(2)] == [200, 429]


def test_the_api_turns_a_list_away_while_it_is_busy_with_others(post, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(QUEUE_LIMITS, Priority.LIST, 0)
        busy = post([])
    monkeypatch.setitem(QUEUE_LIMITS, Priority.LIST, 1)
    assert (busy.status_code, busy["Retry-After"]) == (429, "5")
    assert [post(body).status_code for body in ({}, [], [])] == [422, 200, 200]


def test_the_example_in_the_schema_is_answered(post, client):
    operation = client.get("/api/v1/openapi.json").json()["paths"]["/api/v1/odds"]["post"]
    body = operation["requestBody"]["content"]["application/json"]
    assert {field for one in SCENARIOS for field in one} == set(
        body["schema"]["items"]["properties"]
    )
    assert len(post(body["example"]).json()) == 2
    assert set(operation["responses"]) == {"200", "422", "429"}


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        (SHOT, "put the scenario in square brackets"),
        ([SHOT | {"distance": "8"}], "without quotes"),
        ([SHOT | {"moved": "false"}], "without quotes"),
        ([SHOT | {"a": {"profile": "marksman", "ranged": "Винтовка"}}], "Did you mean “rifle”?"),
        ([SHOT | {"b": {"profile": "fighter", "armor": "light-armour"}}], "Did you mean “armour”?"),
    ],
)
def test_a_usual_slip_is_refused_with_its_remedy(post, body, advice):
    assert advice in str(post(body).json())
