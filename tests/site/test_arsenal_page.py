import re
from dataclasses import replace

import pytest

from arsenal.models import Ruleset
from arsenal.public.cards import search
from arsenal.revisions import publish
from rules.text import Text

MARK = 'class="provisional" role="img"'


def slugs(found):
    tables = ("melee", "thrown", "firearm", "protection", "profiles", "skills")
    return [card.subject.slug for table in tables for card in found.get(table, ())]


def row_of(page, slug):
    return re.search(rf'<tr id="item-{slug}">.*?</tr>', page, re.DOTALL)[0]


def with_sword(tables, **changes):
    items = (replace(item, **changes) if item.slug == "sword" else item for item in tables.items)
    return replace(tables, items=tuple(items))


def house_rules(owner, tables):
    club = Ruleset.objects.create(name="Rust Belt", owner=owner)
    publish(club, tables, base=None, author=owner)
    return club


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("МЕЧ", ["sword", "greatsword"]),
        ("копье", ["spear"]),
        ("  легкий   ДОСПЕХ ", ["light-armour"]),
        ("rifle sniper", ["sniper-rifle"]),
        ("мет. нож", ["throwing-knife"]),
        ("парирование", ["sword", "greatsword"]),
        ("навылет", ["sling"]),
        ("живучий", ["brute", "hardy"]),
        ("лазер", []),
    ],
)
def test_search_finds_names_aliases_and_properties_however_typed(tables, query, expected):
    assert slugs(search(tables, query)) == expected


def test_a_retired_item_is_not_on_offer(tables):
    assert "sword" not in slugs(search(with_sword(tables, retired=True), ""))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_anyone_sees_every_row(client, ruleset, tables, language):
    page = client.get("/arsenal/", headers={"accept-language": language}).text
    for row in (*tables.items, *tables.profiles, *tables.skills, tables.unarmed):
        assert row.name.say(language) in page


def test_each_provisional_value_and_no_other_is_marked(client, ruleset, tables):
    page = client.get("/arsenal/").text
    for item in tables.items:
        assert row_of(page, item.slug).count(MARK) == len(item.provisional), item


def test_house_rules_are_read_by_their_link(client, owner, tables):
    club = house_rules(owner, with_sword(tables, price=777, provisional=()))
    page = client.get(club.get_absolute_url()).text
    assert "Rust Belt" in page
    assert ">777<" in row_of(page, "sword")
    assert MARK not in row_of(page, "sword")


def test_a_clubs_link_says_whose_values_they_are_and_leads_to_a_warband_on_them(
    client, owner, tables
):
    club = house_rules(owner, tables)
    page = client.get(club.get_absolute_url()).text
    assert "may differ from the rulebook" in page
    assert f'href="/warbands/new/?ruleset={club.slug}"' in page
    assert f'href="/arsenal/rulesets/?copy={club.slug}"' in page
    assert "may differ from the rulebook" not in client.get("/arsenal/").text


def test_an_invented_name_and_note_stay_text(client, owner, tables):
    club = house_rules(owner, with_sword(tables, name=Text("<i>x", "<i>х"), note="<u>y"))
    row = row_of(client.get(club.get_absolute_url()).text, "sword")
    assert "&lt;i&gt;x" in row
    assert "&lt;u&gt;y" in row


def test_only_an_editor_is_offered_the_editor(as_admin, as_stranger):
    assert "/arsenal/default/edit/" in as_admin.get("/arsenal/").text
    assert "/arsenal/default/edit/" not in as_stranger.get("/arsenal/").text


def test_an_unknown_ruleset_is_not_found(client, ruleset):
    assert client.get("/arsenal/nobodys/").status_code == 404


def test_a_search_through_htmx_gets_only_the_results(client, ruleset):
    response = client.get("/arsenal/?q=musket", headers={"hx-request": "true"})
    assert "<html" not in response.text
    assert re.findall(r'id="item-([\w-]+)"', response.text) == ["musket"]
    assert "HX-Request" in response["Vary"]


@pytest.mark.parametrize("query", ["%ED%A0%80", "💥", "x" * 10_000, "<script>"], ids=len)
def test_an_odd_search_finds_nothing_and_says_so(client, ruleset, query):
    page = client.get(f"/arsenal/?q={query}").text
    assert "Nothing like that in the arsenal" in page
    assert "<script>" not in page
