"""The battlefield editor, on the server's side."""

from dataclasses import replace

import pytest
from django.urls import reverse

from arsenal.models import Proposal
from arsenal.revisions import newest_tables, publish
from arsenal.revisions.house_rules import copy_ruleset
from combat.screens.battlefield import plane
from rules.battlefield import Battlefield, Hex, read_battlefield
from rules.battlefield.pasted import Unreadable, read_pasted
from rules.battlefield.problems import problems_of
from rules.text import Text
from scenarios.painter import shaping
from tests.scenarios.rows import SHIPPED, YARD, club

STREET = SHIPPED.battlefields_by_slug["ruined-street"].battlefield
TEXT = YARD.battlefield.text
WALLED_IN = "\n".join(
    row.ljust(16, ".") for row in ("a" * 16, "", "..##", ".#*#", "..##", "", "b" * 16)
)


@pytest.fixture
def rules(ruleset, owner):
    return copy_ruleset(ruleset, owner, "Rusty Nail")


def address(rules, battlefield=None):
    if battlefield:
        return reverse("scenarios:edit_battlefield", args=[rules.slug, battlefield])
    return reverse("scenarios:new_battlefield", args=[rules.slug])


def save(client, rules, battlefield=None, **values):
    data = {"name_en": "Quarry", "map": TEXT, "base": rules.head_id} | values
    return client.post(address(rules, battlefield), data)


def apply(client, rules, answer):
    rules.refresh_from_db()
    assert client.post(answer.url, {"apply": "", "seen": rules.head_id}).status_code == 302
    rules.refresh_from_db()
    return newest_tables(rules)


def draw(client, rules, **values):
    return client.post(reverse("scenarios:draw_battlefield", args=[rules.slug]), values)


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT.replace(" ", "\u00a0"),
        TEXT.replace(" ", "").replace("...", "…"),
        TEXT.upper(),
        TEXT.translate(str.maketrans("abo", "аВо")),
        "```text\n" + TEXT.replace("\n", "\n\n") + "```",
        "sep=;\n" + TEXT.replace(" ", ";"),
        *(TEXT.replace(" ", between) for between in ("\t", ",", ";", " | ")),
        "[\n" + "".join(f'  "{row}",\n' for row in TEXT.splitlines()) + "]",
    ],
)
def test_a_map_is_read_however_it_was_passed_on(text):
    assert read_pasted(text) == YARD.battlefield


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "no map"),
        ("a a\n\n. Ж\nb b", "Line 3 has “Ж”"),
        ("a\n. .\nb b", "Line 1 has 1, and most have 2"),
        (".\n" * 61, "1 × 61"),
    ],
)
def test_what_is_no_map_is_refused_with_its_line(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_pasted(text)


@pytest.mark.parametrize("size", [(20, 30), (60, 60), (15, 3), (7, 11), (21, 29)])
def test_a_blank_or_resized_map_has_the_size_and_twin_halves(size):
    for field in (shaping.blank(*size), shaping.resized(STREET, *size)):
        assert (field.width, field.height) == size
        assert len(field.zone(0)) >= size[0]
        assert shaping.is_mirrored(field)
    assert not any(problem.is_fatal for problem in problems_of(shaping.blank(*size)))


@pytest.mark.parametrize("height", [10, 11])
def test_twin_halves_have_the_same_distances_with_an_odd_number_of_rows_too(height):
    rows = ["a......", "..*....", ".....*.", "*......"] + ["." * 7] * (height - 4)
    field = shaping.mirrored(Battlefield(tuple(rows)))
    own, others = (
        sorted(abs(plane.centre(m) - plane.centre(field.zone(side)[0])) for m in field.markers)
        for side in (0, 1)
    )
    assert own == pytest.approx(others)


def test_growing_loses_nothing_and_shrinking_back_undoes_it():
    grown = shaping.resized(YARD.battlefield, 18, 15)
    assert shaping.resized(grown, 12, 9) == YARD.battlefield
    assert grown.rows[1] == "a" * 18


def test_a_new_battlefield_goes_through_the_preview_into_the_tables(as_owner, rules):
    answer = save(as_owner, rules, character_ru="Тесно.")
    assert "quarry" not in newest_tables(rules).battlefields_by_slug
    saved = apply(as_owner, rules, answer).battlefields_by_slug["quarry"]
    assert (saved.battlefield, saved.name) == (YARD.battlefield, Text("Quarry", "Quarry"))
    assert saved.character.ru == "Тесно."


def test_the_way_back_from_the_preview_has_the_map_and_the_name(as_owner, rules):
    save(as_owner, rules)
    page = as_owner.get(address(rules), {"proposal": Proposal.objects.get().pk})
    assert (page.context["battlefield"], page.context["form"]["name_en"].value()) == (
        YARD.battlefield,
        "Quarry",
    )
    assert as_owner.get(address(rules), {"proposal": "nonsense"}).status_code == 200


def test_an_edit_keeps_what_somebody_else_changed_meanwhile(as_owner, rules):
    publish(rules, club(), base=rules.head_id, author=None)
    rules.refresh_from_db()
    opened_on = rules.head_id
    renamed = replace(YARD, name=Text("Court", "Двор"), note="Theirs")
    publish(rules, club(battlefield=renamed), base=opened_on, author=None)
    words = {"name_en": "Yard", "name_ru": "Двор", "character_en": "Cramped."}
    repainted = TEXT.replace("~", "o")
    answer = save(as_owner, rules, "yard", base=opened_on, map=repainted, **words)
    yard = apply(as_owner, rules, answer).battlefields_by_slug["yard"]
    assert (yard.name.en, yard.note) == ("Court", "Theirs")
    assert yard.battlefield == read_battlefield(repainted)


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"map": WALLED_IN}, "A marker is walled in."),
        ({"map": "a a\n. ?"}, "Line 2 has “?”"),
        ({"name_en": " "}, "Give the battlefield a name"),
        ({"name_en": "x" * 81}, "at most 80"),
        ({"name_en": "The fords"}, "has the name"),
        ({"base": "nonsense"}, "It is not saved yet."),
    ],
)
def test_a_refusal_says_why_and_keeps_the_map(as_owner, rules, values, reason):
    answer = save(as_owner, rules, **values)
    assert (answer.status_code, Proposal.objects.count()) == (422, 0)
    assert reason in answer.text.partition('id="refused"')[2].partition("</div>")[0]
    assert values.get("map", TEXT) in answer.text


def test_a_map_that_would_spoil_a_scenario_is_refused(as_owner, rules):
    publish(rules, club(), base=rules.head_id, author=None)
    rules.refresh_from_db()
    answer = save(as_owner, rules, "yard", name_en="Yard", map=TEXT.replace("*", "."))
    assert answer.status_code == 422
    assert "markers" in str(answer.context["form"].errors)


def test_a_copy_starts_with_the_map_and_no_name(as_owner, rules):
    page = as_owner.get(address(rules), {"copy": "ruined-street"})
    assert (page.context["battlefield"], page.context["form"]["name_en"].value()) == (STREET, "")
    assert as_owner.get(address(rules, "nowhere")).status_code == 404


def test_a_drawing_names_what_is_wrong_and_outlines_it(as_owner, rules):
    drawn = draw(as_owner, rules, map=WALLED_IN).json()
    assert "A marker is walled in." in drawn["verdict"]
    assert "C4" in drawn["findings"]
    assert plane.outline([Hex(2, 3)]) in drawn["picture"]


def test_the_orders_for_a_whole_map(as_owner, rules):
    def made(**values):
        return Battlefield(tuple(draw(as_owner, rules, map=TEXT, **values).json()["rows"]))

    assert made(do="copy", copy="ruined-street") == STREET
    assert made(do="blank") == shaping.blank(12, 9)
    assert made(do="resize", width=60, height=4).width == 60
    assert shaping.is_mirrored(made(do="mirror"))
    assert made(do="random") != made(do="random")
    refused = draw(as_owner, rules, map=TEXT, do="resize", width=61, height=9)
    assert (refused.status_code, "from 3 to 60" in refused.json()["refusal"]) == (422, True)
