import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from accounts import throttle
from accounts.models import User
from arsenal.revisions import publish
from tests.warbands.helpers import warband_of
from warbands.exchange.from_file import MAX_BYTES, read_file
from warbands.exchange.matching import MatchedFile
from warbands.exchange.to_file import as_json
from warbands.limits import MAX_FIGHTERS, MAX_KIT
from warbands.models import Warband

URL = reverse("warbands:import")
SAMPLE = (Path(__file__).parent / "warband-v1.json").read_text(encoding="utf-8")


def preview(client, document, ruleset="default"):
    return client.post(URL, {"text": json.dumps(document), "ruleset": ruleset})


def confirm(client, page):
    ruleset = page.context["ruleset"]
    fields = {"text": page.context["text"], "csrfmiddlewaretoken": str(page.context["csrf_token"])}
    return client.post(URL, fields | {"ruleset": ruleset.slug, "confirm": ruleset.head_id})


def upload(client, content):
    return client.post(URL, {"file": SimpleUploadedFile("a.json", content), "ruleset": "default"})


def sample(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


def test_a_file_of_version_1_opens_whole_and_exports_the_same(as_stranger, stranger):
    page = upload(as_stranger, SAMPLE.encode())
    assert "no price differs" in page.text
    response = confirm(as_stranger, page)
    imported = Warband.objects.get(owner=stranger)
    assert response.url == imported.get_absolute_url()
    assert json.loads(as_json(imported)) == json.loads(SAMPLE)
    assert imported.share_token is None


def test_the_largest_warband_can_be_imported_again(owner, tables):
    hoarder = "leader hardy " + "sniper-rifle " * MAX_KIT
    warband = warband_of(owner, *[hoarder] * MAX_FIGHTERS)
    assert (
        MatchedFile(read_file(as_json(warband).encode()), tables).roster.total
        == warband.roster.total
    )


def test_the_example_in_the_manual_imports(tables):
    manual = (Path(__file__).parents[2] / "docs" / "sharing.md").read_text(encoding="utf-8")
    match = MatchedFile(read_file(manual.split("```")[1].removeprefix("json").encode()), tables)
    assert match.is_exact
    assert match.roster.total == match.file.total


def test_a_preview_stores_nothing_and_confirming_makes_a_guest(document, client):
    before = (Warband.objects.count(), User.objects.count())
    page = preview(client, document)
    assert (Warband.objects.count(), User.objects.count()) == before
    confirm(client, page)
    assert Warband.objects.get(owner__is_guest=True).roster.total == 181


def test_confirming_twice_imports_once(document, as_stranger, stranger):
    page = preview(as_stranger, document)
    assert confirm(as_stranger, page).url == confirm(as_stranger, page)["Location"]
    assert stranger.warbands.count() == 1


def test_the_preview_names_unknown_items_and_other_prices(document, as_owner, tables, house_rules):
    items = [replace(i, price=12) if i.slug == "sword" else i for i in tables.items]
    club = house_rules(items=tuple(item for item in items if item.slug != "spear"))
    page = preview(as_owner, document, club.slug)
    assert "Spear <code>spear</code>" in page.text
    assert "Sword: <del>10</del> → <ins>12</ins>" in page.text
    assert re.search("<del>181</del> → +175", page.text)
    confirm(as_owner, page)
    assert club.warbands.get(is_demo=False).roster.total == 175


def test_a_fighter_of_an_unknown_profile_leaves_his_kit_in_the_stash(document, as_owner):
    document["fighters"][1]["profile"] = {"slug": "ogre"}
    page = preview(as_owner, document)
    assert "goes to the stash: Fighter 2." in page.text
    assert [item.slug for item in page.context["match"].roster.stash] == ["spear", "shield"]


def test_the_ruleset_that_a_file_names_is_offered(document, as_stranger, house_rules):
    club = house_rules()
    assert club.slug not in preview(as_stranger, document).text
    document["ruleset"]["slug"] = club.slug
    assert f'<option value="{club.slug}">Club' in preview(as_stranger, document).text


def test_a_file_opens_on_its_own_ruleset_if_the_site_has_it(document, as_stranger, house_rules):
    club = house_rules()
    for named, opened in {club.slug: club.slug, "example": "example", "far": "default"}.items():
        document["ruleset"]["slug"] = named
        page = preview(as_stranger, document, ruleset="")
        assert page.context["ruleset"].slug == opened
        assert f'<option value="{opened}" selected>' in page.text


def test_a_fighter_holds_only_what_he_owns(document, as_owner):
    document["fighters"][0]["off"] = "sword"
    match = preview(as_owner, document).context["match"]
    assert match.roster.fighters[0].sheet.off is None
    assert match.empty_handed == ["Fighter 1"]


def test_tables_that_changed_since_the_preview_are_previewed_again(
    document, as_owner, ruleset, tables
):
    page = preview(as_owner, document)
    free = tuple(replace(item, price=0) for item in tables.items)
    publish(ruleset, replace(tables, items=free), base=ruleset.head_id, author=None)
    again = confirm(as_owner, page)
    assert again.status_code == 409
    assert "Sword: <del>10</del> → <ins>0</ins>" in again.text
    assert Warband.objects.filter(is_demo=False).count() == 1


@pytest.mark.parametrize(
    "content",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1251"),
        SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace("ё", "е\u0308").encode(),
        SAMPLE.replace("  ", "\u00a0\u00a0").encode(),
        f"```json\n{SAMPLE}```\n".encode(),
        SAMPLE.replace('"sword"', '" SWORD"').encode(),
        sample(added_later=[1]),
    ],
    ids=["bom", "utf-16", "cp1251", "crlf", "nfd", "nbsp", "fenced", "case", "new-field"],
)
def test_a_file_reads_the_same_however_it_was_passed_on(content):
    assert read_file(content) == read_file(SAMPLE.encode())


BROKEN = {
    "The file is empty": b"",
    "Unterminated string": b'{"name": "Rust Hou',
    "Line 1, column 1: Expecting value": b"Rust Hounds, 480 points",
    "Line 2, column 3": b"{\n  'name': 1}",
    "Line 2, column 1: Expecting property name": b'{"name": "a",\n,}',
    "spreadsheet or an archive": b"PK\x03\x04",
    "damaged or is not text": SAMPLE.encode("utf-8-sig").replace(b"Ivan", b"\xff"),
    "not a warband's file": b'{"format_version": 1, "items": []}',
    "is 2, and this site reads version 1": sample(format_version=2),
    "at most 2 MB": b" " * (MAX_BYTES + 1),
    "deeper than 12": b"[" * 50_000,
    "too many digits": b'{"total": ' + b"9" * 5000 + b"}",
    '"name" is given twice': b'{"name": 1, "name": 2}',
    'name = "a\\u0000": Control characters': sample(name="a\0"),
    'name = "\\ud800": Control characters': sample(name="\ud800"),
    "Too long: the limit is 60": sample(name="x" * 10_000),
    "own_budget = -1: Cannot be less than 0": sample(own_budget=-1),
    "own_budget = true: Must be a whole number": sample(own_budget=True),
    "total = NaN: Must be a whole number": sample(total=float("nan")),
    "fighters[1].profile: This value is required": sample(fighters=[{"name": "Ivan"}]),
    "stash: Too many entries: the limit is 200": sample(stash=[{"slug": "sword"}] * 201),
    "Further errors: 2": sample(stash=[1] * 12),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_changes_nothing_and_names_the_cause(as_owner, owner, cause):
    response = upload(as_owner, BROKEN[cause])
    assert response.status_code == 422
    assert cause in unescape(response.text)
    assert not owner.warbands.exists()


@pytest.mark.parametrize("text", ["{ my warband", "a\0"])
def test_pasted_text_is_kept_when_refused(as_owner, text):
    response = as_owner.post(URL, {"text": text, "ruleset": "default"})
    assert response.status_code == 422
    assert f"{text}</textarea>" in response.text


@pytest.mark.parametrize("slug", ["missing", "de fault"])
def test_an_unknown_ruleset_is_refused(document, as_owner, slug):
    assert "ruleset" in preview(as_owner, document, slug).context["form"].errors


def test_imports_are_rate_limited(document, client, monkeypatch, settings):
    settings.RATE_LIMIT_SCALE = 1
    monkeypatch.setitem(throttle.LIMITS, "imports", throttle.Limit(1, minutes=1))
    assert [preview(client, document).status_code for _ in range(2)] == [200, 429]


def places(value):
    """Every (container, key) in a document."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


SCALARS = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=()))
)


@given(st.data(), SCALARS | st.lists(SCALARS, max_size=2) | st.just({}))
def test_any_value_in_any_place_is_read_or_refused(tables, data, value):
    document = json.loads(SAMPLE)
    container, key = data.draw(st.sampled_from(list(places(document))))
    container[key] = value
    try:
        file = read_file(json.dumps(document).encode())
    except ValidationError as error:
        refusal = "".join(error.messages)
    else:
        refusal = None
        assert read_file(file.model_dump_json().encode()).total == file.total
        assert len(MatchedFile(file, tables).roster.fighters) <= 2
    assert refusal is None or b"\0" not in refusal.encode()
