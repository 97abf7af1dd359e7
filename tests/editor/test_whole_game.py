"""Factions, lists, gear and effects in the editor, the history, the admin and the API."""

import json
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import translation

from arsenal.access import example_ruleset
from arsenal.editor.columns import picker_for
from arsenal.editor.worksheet import Worksheet
from arsenal.models import OtherRow, Ruleset
from arsenal.revisions import example_tables
from arsenal.revisions.house_rules import copy_ruleset
from arsenal.values.errors import Unreadable
from arsenal.values.grid import Cell, Content, Edit, grid_of
from arsenal.values.typed_cells import CellNotation, read_cell, value_text
from rules.effects import When
from rules.tables_format import COLUMNS, read_tables
from rules.tables_format.kinds import Kind, list_of
from rules.tables_format.structure import Column
from rules.text import Text
from rules.validation import whole_number
from tests.editor.helpers import EditorTab, apply, errors_in, now
from tests.editor.test_admin import opened, page_of
from tests.editor.test_editing import PICKED_FIELDS, cells_of
from web.figures import FIGURES, item_figure, profile_figure

GRID = grid_of(example_tables())
NAMES = CellNotation(GRID)


@pytest.fixture
def example(ruleset, owner):
    return copy_ruleset(example_ruleset(), owner, "Rusty Nail")


def fill(tab, table, **cells):
    row = tab.new_row("add", table)
    return row, tab.type({f"{row}.{field}": text for field, text in cells.items()})


def assert_reads_back(grid):
    names = CellNotation(grid)
    for cell in cells_of(grid):
        value = grid[cell.row][cell.field]
        if cell.field in PICKED_FIELDS:
            assert read_cell(cell.field, value_text(cell.field, value, names), names) == value, cell


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    "name",
    [
        "Same",
        "Strong, silent; type: 1 ×2",
        "«A», «B",
        "nothing",
        "—",
        "🗡",
        "Melee",
        "x, +1 with [axe]",
        "Меч «Кладенец, +2»",
    ],
)
def test_a_cell_reads_back_whatever_the_rows_that_it_names_are_called(name, language):
    bonus = {"effects": [{"what": "nerve", "amount": 1}, *GRID["skills", "woodcutter"]["effects"]]}
    grid = GRID | {("skills", "keen-eye"): GRID["skills", "keen-eye"] | bonus}
    with translation.override(language):
        assert_reads_back(grid)
        rows = [key for key in grid if key[0] != "stat_names"]  # Those take only plain words.
        for some in (slice(None), slice(None, None, 2)):
            renamed = {key: grid[key] | {"name_en": name, "name_ru": name} for key in rows[some]}
            assert_reads_back(grid | renamed)
        for target in ("items.axe", "characteristics.nerve", "kit_lists.forest-kit"):
            key = tuple(target.split("."))
            assert_reads_back(grid | {key: grid[key] | {"name_en": name, "name_ru": name}})


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_effect_and_picture_that_the_pickers_offer_reads_back(language):
    with translation.override(language):
        picker = picker_for(GRID, Cell("skills", "keen-eye", "effects"))
        for what, conditions in picker["boosts"].items():
            for when in conditions:
                weapon = "Sling" if when is When.WEAPON else ""
                text = f"−2 {what} {when.phrase.say(language)} {weapon}"
                sheet = Worksheet(GRID)
                sheet.write(Cell("skills", "keen-eye", "effects"), text)
                [effect] = sheet.grid["skills", "keen-eye"]["effects"]
                assert (effect["amount"], effect.get("when", "always")) == (-2, when)
                assert value_text("effects", [effect], NAMES).startswith(f"−2 {what}")
        assert [read_cell("picture", NAMES.picture_text(name), NAMES) for name in FIGURES] == [
            *FIGURES
        ]


@pytest.mark.parametrize(
    ("field", "typed", "shown"),
    [
        ("effects", "Melee +1, -1 to hit when shooting", "+1 Melee; −1 to hit in shooting"),
        ("effects", "+2 к урону с оружием топор, копьё", "+2 damage with Axe, Spear"),
        ("members", "wolf: 0-3, Leader: 1\nRecruit: 2+", None),
        ("groups", "Капитан, Лекарь: ровно 1", "Captain, Surgeon: exactly 1"),
        ("starting_kit", "medkit x2; Fangs", "Medkit ×2, Fangs"),
        ("kit_lists", "ничего", "nothing"),
        ("kit_lists", "", "anything"),
    ],
)
def test_phrases_are_read_as_people_type_them(field, typed, shown):
    shown = shown or "Wolf: up to 3; Leader: exactly 1; Recruit: at least 2"
    assert value_text(field, read_cell(field, typed, NAMES), NAMES) == shown


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("effects", "+1 to hit on Tuesdays", "is not an effect"),
        ("effects", "+1 damage with Rope and hook", "no weapon “Rope and hook”"),
        ("members", "Wolf: a few", "exactly 1"),
        ("characteristics", "Nerve", "with its value"),
        ("cures", "death", "Choose from"),
        ("picture", "unicorn", "no such picture"),
    ],
)
def test_a_phrase_that_cannot_be_read_says_why(field, typed, reason):
    with pytest.raises(Unreadable, match=reason):
        read_cell(field, typed, NAMES)


def test_new_rows_name_each_other_in_one_draft_and_are_reverted_together(tab, club, as_owner):
    fill(tab, "characteristics", name_en="Dodge")
    fill(tab, "gear", name_ru="Аптечка", price="8", heals="к3", lasts="one use a battle")
    fill(tab, "kit_lists", name_en="Stores", items="Аптечка, Sword")
    tab.type({"profiles.leader.kit_lists": "Stores", "profiles.brute.kit_lists": "nothing"})
    tab.type({"profiles.leader.characteristics": "Dodge 4"})
    tab.type({"profiles.leader.starting_kit": "Аптечка ×2"})
    members, groups = "Leader; Veteran; Brute: up to 1", "Leader, Veteran: exactly 1"
    assert not errors_in(fill(tab, "factions", name_en="Gang", members=members, groups=groups)[1])
    tab.publish()

    tables = now(club)
    leader, medkit = tables.profile("leader"), tables.item("aptechka")
    assert leader.starting_kit == (medkit, medkit)
    assert (leader.may_buy(medkit), leader.may_buy(tables.item("axe"))) == (True, False)
    assert leader.characteristics[0].characteristic.slug == "dodge-2"  # "dodge" is a bonus.
    assert (str(medkit.heals), medkit.is_used_up, medkit.comes_back) == ("1D3", True, True)
    assert tables.faction("gang").groups[0].profiles == (leader, tables.profile("veteran"))
    history = as_owner.get(reverse("arsenal:revision", args=[club.slug, 2])).text
    assert "<del>anything</del> → <ins>nothing</ins>" in history
    assert "Group limits: Leader, Veteran: exactly 1" in history

    apply(as_owner, as_owner.post(reverse("arsenal:revert", args=[club.slug, 2])).url)
    assert now(club).faction("gang").retired
    assert now(club).profile("leader").kit_lists is None


def test_a_renamed_row_is_renamed_in_the_cells_that_name_it(example, as_owner):
    answer = EditorTab(as_owner, example).type({"profiles.wolf.name_en": "Hound"})
    assert "Hound: up to 5" in answer.text


def test_every_picker_of_the_example_opens(example, as_owner):
    url = reverse("arsenal:picker", args=[example.slug])
    cells = {cell.field: cell for cell in cells_of(GRID) if cell.field in PICKED_FIELDS}
    for cell in cells.values():
        page = as_owner.get(url, {"seen": example.head_id, "cell": str(cell)}).text
        assert 'type="checkbox"' in page or "data-text" in page, cell


def test_a_draft_from_before_the_new_columns_is_published(tab, club, owner):
    old = {"slug": "unnamed_1", "name_en": "Quick", "name_ru": "", "price": 3, "properties": {}}
    old |= {"bonuses": {}, "aliases": [], "note": "", "provisional": [], "retired": False}
    edit = Edit(Cell("skills", "unnamed_1", ""), Content(None), Content(old))
    entries = [[edit, None, ""]]
    club.drafts.create(author=owner, document=json.dumps({"entries": entries}))
    EditorTab(tab.client, club).publish()
    assert now(club).skill("quick").effects == ()


def test_a_faction_is_changed_and_a_rule_added_in_the_admin(example, as_admin):
    pack = OtherRow.objects.get(ruleset=example, section="factions", slug="pack")
    form = opened(as_admin, pack) | {"members": "Wolf: 3–9", "name_en": "Wolves"}
    as_admin.post(page_of(pack), form)
    assert [(each.min, each.max) for each in now(example).faction("pack").members] == [(3, 9)]
    form = {"ruleset": example.pk, "table": "special_rules", "name_en": "Fear", "text_en": "Run."}
    listed = as_admin.post(reverse("admin:arsenal_otherrow_add"), form, follow=True).text
    assert now(example).special_rules[-1].wording.ru == "Run."
    assert ">Wolves<" in listed


def test_the_example_is_copied_and_the_api_gives_all_of_it(ruleset, owner, as_owner):
    as_owner.post(reverse("arsenal:rulesets"), {"name": "Ours", "original": "example"})
    answer = as_owner.get(f"/api/v1/rulesets/{Ruleset.objects.get(owner=owner).slug}")
    assert read_tables(answer.json()["tables"]) == example_tables()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_anyone_reads_the_example_and_is_told_that_it_is_ours(client, ruleset, language):
    def page(path):
        return client.get(path, headers={"accept-language": language}).text

    tables, arsenal = example_tables(), page("/arsenal/example/")
    assert 'class="badge from-ruling"' in arsenal.split("</header>")[1]
    for row in (*tables.factions, *tables.kit_lists, *tables.items, *tables.characteristics):
        assert row.name.say(language) in arsenal
    for effect in (*tables.profile("wolf").effects, *tables.skill("woodcutter").effects):
        assert effect.phrase.say(language) in arsenal
    howl = tables.special_rules[0].wording.say(language)
    assert howl in arsenal
    assert howl in page("/rules/?ruleset=example")
    assert tables.club_rules[1].text.say(language) in page("/rules/?ruleset=example")


def test_the_search_finds_gear_by_what_it_does(client, ruleset):
    page = client.get("/arsenal/example/?q=dodge+%2B1").text
    assert ("Lucky coin" in page, "Medkit" in page) == (True, False)


def test_the_standard_tables_show_none_of_it(client, ruleset):
    page = client.get("/arsenal/").text
    for absent in ('id="gear"', 'id="factions"', 'class="details"', "own rules"):
        assert absent not in page


def test_a_picked_picture_is_the_rows_figure_unless_the_site_lacks_it():
    medkit, wolf = example_tables().item("medkit"), example_tables().profile("wolf")
    assert (item_figure(medkit), profile_figure(wolf)) == ("first-aid-kit", "wolf-head")
    assert item_figure(replace(medkit, picture="unicorn")) == "knapsack"


def test_a_new_kind_of_value_is_one_class(monkeypatch):
    class Size(Kind):
        def annotation(self):
            return list_of(whole_number(1, 30), 2)

        def parse(self, text, notation):
            return [notation.number(side) for side in text.split("×")]

        def word(self, value, notation):
            return "×".join(map(str, value))

    monkeypatch.setitem(COLUMNS, "size", Column("size", Text("Size", "Размер"), Size()))
    size = read_cell("size", "12,00 × 20", NAMES)
    assert (Size().adapter.validate_python(size), value_text("size", size, NAMES)) == (
        (12, 20),
        "12×20",
    )


def test_a_draft_of_a_newer_version_is_refused_and_kept(as_owner, club, owner):
    document = json.dumps({"format_version": 2, "cells": {}})
    club.drafts.create(author=owner, document=document)
    assert as_owner.get(reverse("arsenal:edit", args=[club.slug])).status_code == 409
    assert club.drafts.get().document == document
