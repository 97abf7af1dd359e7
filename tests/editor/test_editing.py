import re

import pytest
from django.urls import reverse
from django.utils import translation

from arsenal.editor.columns import EDITABLE, picker_for, table_of
from arsenal.editor.worksheet import Worksheet
from arsenal.values.grid import Cell, grid_of
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import WORDS
from rules.tables_format import COLUMNS
from rules.text import Text
from tests.editor.helpers import EditorTab, apply, change, changed, errors_in, now
from tests.files.helpers import imported

PICKED_FIELDS = [key for key, column in COLUMNS.items() if column.kind.picker]


def cells_of(grid):
    return [Cell(*key, field) for key in grid for field in EDITABLE[table_of(grid, key)]]


def test_a_draft_survives_a_reload_and_changes_nothing_until_applied(tab, club, as_owner, tables):
    tab.type({"items.sword.price": "12", "items.axe.damage": "1D7"})
    reloaded = EditorTab(as_owner, club)
    assert 'value="12" name="items.sword.price"' in reloaded.html
    assert 'value="1D7" name="items.axe.damage"' in reloaded.html
    assert now(club) == tables

    reloaded.type({"items.axe.damage": "2д3 + 1"})
    reloaded.publish()
    assert (now(club).item("sword").price, str(now(club).item("axe").damage)) == (12, "2D3+1")
    assert "Your draft is empty" in EditorTab(as_owner, club).html


@pytest.mark.parametrize(
    ("cell", "text", "reason"),
    [
        ("items.sword.damage", "1D7", "There is no D7"),
        ("items.sword.price", "-1", "from 0 to 100000"),
        ("items.sword.price", "", "required"),
        ("items.sword.price", "9" * 10_000, "whole number"),
        ("items.sword.name_en", "a\0b", "Control characters"),
        ("items.sword.note", "я" * 10_000, "Too long"),
        ("items.sword.properties", "Parrry", "Did you mean “Parry”"),
        ("items.sword.properties", "Reload", "cannot stand in this table"),
        ("items.sword.properties", "Two-handed, Unwieldy", "cannot be combined"),
        ("items.rifle.range", "template", "go only together"),
        ("items.rifle.range", "0", "from 1 to 200"),
        ("profiles.brute.skills", "Flying", "no skill “Flying”"),
        ("limits..max_fighters", "2", "below the minimum"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_nonsense_is_refused_beside_its_cell(tab, club, cell, text, reason):
    errors = errors_in(tab.type({cell: text}))
    assert list(errors) == [cell]
    assert reason in errors[cell]
    assert tab.press("preview").status_code == 200
    assert not club.proposals.exists()


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "-", "💥", "\0", "<b>", "1e99", "Защита 99", "Cleave 2D6"])
def test_no_text_in_any_column_breaks_the_page(tab, club, as_owner, tables, text):
    rows = ("", "shield", "rifle", "brute", "hardy")
    typed = {str(cell): text for cell in cells_of(grid_of(tables)) if cell.slug in rows}
    assert tab.type(typed).status_code == 200
    assert "<b>" not in EditorTab(as_owner, club).html
    picked = {"seen": tab.seen, "cell": "items.shield.properties"}
    assert as_owner.get(reverse("arsenal:picker", args=[club.slug]), picked).status_code == 200


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_cell_and_choice_reads_back_as_it_is_shown(tables, language):
    sheet = Worksheet(grid := grid_of(tables))
    with translation.override(language):
        for cell in cells_of(grid):
            for value, word in WORDS.get(cell.field, {}).items():
                sheet.write(cell, str(word))
                assert sheet.grid[cell.row][cell.field] == value
            sheet.write(
                cell, value_text(cell.field, grid[cell.row][cell.field], CellNotation(grid))
            )
    assert sheet.entries == {}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_that_the_picker_offers_reads_back(tables, language):
    grid = grid_of(tables)
    rows = ("sword", "rifle", "shield", "exoskeleton", "hardy", "brute")
    with translation.override(language):
        for cell in (c for c in cells_of(grid) if c.slug in rows and c.field in PICKED_FIELDS):
            for offer in picker_for(grid, cell).get("options", ()):
                for text in offer.variants or [f"{offer.name} {offer.dice}".strip()]:
                    sheet = Worksheet(grid)
                    sheet.write(cell, "-")
                    sheet.write(cell, text)
                    assert (
                        value_text(cell.field, sheet.grid[cell.row][cell.field], CellNotation(grid))
                        == text
                    )


def test_the_picker_offers_only_what_may_stand_in_the_cell(tab, club, as_owner):
    url = reverse("arsenal:picker", args=[club.slug])
    page = as_owner.get(url, {"seen": tab.seen, "cell": "items.axe.properties"})
    offers = page.context["picker"]["options"]
    assert (offers[0].name, offers[0].is_ticked) == ("Armour piercing", True)
    assert {offer.name for offer in offers} & {"Parry", "Reload", "Block"} == {"Parry"}


def test_changing_or_confirming_clears_the_mark_and_retyping_does_not(tab, club):
    tab.type({"items.sword.price": "12", "items.axe.price": "7"})
    tab.type({"items.axe.price": "6"})
    tab.press("confirm", "items.rifle.range")
    tab.press("confirm", "items.spear.price")
    tab.press("confirm", "items.spear.price")
    tab.press("confirm-column", "protection.price")
    tab.publish()
    marks = {item.slug: item.provisional for item in now(club).items}
    assert marks["sword"] == marks["shield"] == marks["exoskeleton"] == ()
    assert marks["axe"] == marks["spear"] == marks["rifle"] == ("price",)


def test_a_new_item_needs_its_values_and_takes_its_slug_from_its_name(tab, club):
    row = tab.new_row("add", "melee")
    assert f"{row}.damage" in errors_in(tab.press("preview"))
    cells = {"name_ru": "Коса", "price": "9", "damage": "к6", "critical_damage": "2D6"}
    tab.type({f"{row}.{field}": text for field, text in cells.items()})
    tab.type({f"{row}.properties": "Двуручное, Бронебойность 2", f"{row}.note": "Из сарая"})
    tab.publish()
    scythe = now(club).item("kosa")
    assert (scythe.name.en, scythe.note, scythe.provisional) == ("Коса", "Из сарая", ())
    assert scythe.properties == {"two_handed": True, "armour_piercing": 2}


def test_copies_get_slugs_of_their_own(tab, club):
    tab.new_row("copy", "items.dagger")
    tab.type({tab.new_row("copy", "items.dagger") + ".price": "3"})
    tab.press("restore", tab.new_row("copy", "items.rifle"))
    tab.publish()
    copies = [(item.slug, item.price, item.aliases) for item in now(club).items[29:]]
    assert copies == [("knife-or-dagger-copy", 2, ()), ("knife-or-dagger-copy-2", 3, ())]


def test_a_profile_can_take_a_skill_from_the_same_draft(tab, club):
    assert errors_in(tab.type({"profiles.brute.skills": "Hardy, quick"}))
    row = tab.new_row("add", "skills")
    tab.type({f"{row}.name_en": "Quick", f"{row}.price": "3", f"{row}.bonuses": "Mobility +1"})
    tab.publish()
    assert [skill.slug for skill in now(club).profile("brute").skills] == ["hardy", "quick"]
    assert now(club).skill("quick").bonuses.mobility == 1


def test_an_item_is_retired_and_brought_back(tab, club, as_owner):
    tab.press("retire", "items.flail")
    tab.publish()
    assert now(club).item("flail").retired
    again = EditorTab(as_owner, club)
    again.press("retire", "items.flail")
    again.publish()
    assert not now(club).item("flail").retired


def test_limits_options_and_the_unarmed_profile_can_be_edited(tab, club):
    tab.type({"limits..budget": "1 000", "options..armour": "soak", "unarmed..damage": "1D2"})
    tab.publish()
    tables = now(club)
    assert (tables.limits.budget, tables.options.armour) == (1000, "soak")
    assert str(tables.unarmed.damage) == "1D2"


def test_a_draft_can_be_discarded(tab, club, as_owner):
    tab.type({"items.sword.price": "12"})
    as_owner.post(reverse("arsenal:discard_draft", args=[club.slug]))
    assert not club.drafts.exists()


def test_typing_after_a_preview_outdates_it_and_loses_nothing(tab, club, as_owner):
    tab.type({"items.sword.price": "12"})
    outdated = tab.preview()
    tab.type({"items.axe.price": "7"})
    answer = as_owner.post(outdated, {"seen": tab.seen, "apply": ""}, follow=True)
    assert "out of date" in answer.text
    apply(as_owner, tab.preview())
    assert (now(club).item("sword").price, now(club).item("axe").price) == (12, 7)


def test_requests_that_the_page_never_makes_change_nothing(tab, club, ruleset):
    assert tab.type({"seen": "nonsense"}).status_code == 400
    assert tab.type({"seen": ruleset.head_id}).status_code == 404
    assert tab.type({"items.sword.slug": "x"})["HX-Refresh"] == "true"
    for action, target in [("add", "limits"), ("copy", "limits."), ("retire", "options.")]:
        assert tab.press(action, target).status_code == 200
    assert not club.drafts.exists()


def test_a_new_row_is_sent_once(tab):
    ids = re.findall(r' id="([^"]+)"', tab.press("add", "firearm").text)
    assert len(ids) == len(set(ids)) > 10


def test_a_renamed_copy_is_no_copy_in_the_other_language_and_has_no_stars(tab, club):
    tab.type({tab.new_row("copy", "items.rifle") + ".name_ru": "Берданка"})
    row = tab.new_row("copy", "profiles.brute")
    tab.type({f"{row}.name_en": "Ogre", f"{row}.name_ru": "Огр"})
    tab.publish()
    gun, ogre = now(club).item("berdanka"), now(club).profile("ogre")
    assert (gun.name.en, gun.provisional) == ("Берданка", ())
    assert (ogre.name.ru, ogre.provisional) == ("Огр", ())


@pytest.mark.parametrize("typed", ["Hardy, «Strong, silent»", "hardy, strong, silent"])
def test_a_skill_with_a_comma_in_its_name_can_be_given_to_a_profile(tab, club, typed):
    row = tab.new_row("add", "skills")
    tab.type({f"{row}.name_en": "Strong, silent", f"{row}.price": "3"})
    assert "Hardy, «Strong, silent»" in tab.type({"profiles.brute.skills": typed}).text
    tab.publish()
    assert [skill.slug for skill in now(club).profile("brute").skills] == ["hardy", "strong-silent"]


def test_two_editors_add_one_name_to_different_tables(tab, other_tab, club, as_owner):
    for each, original in ((tab, "items.axe"), (other_tab, "items.javelin")):
        each.type({each.new_row("copy", original) + ".name_en": "Harpoon"})
    tab.type({"profiles.brute.starting_kit": "Harpoon"})
    waiting = tab.preview()
    other_tab.publish()
    assert apply(as_owner, waiting).status_code == 302
    added = [(item.slug, item.table) for item in now(club).items[29:]]
    assert added == [("harpoon", "thrown"), ("harpoon-2", "melee")]
    assert now(club).profile("brute").starting_kit[0].is_melee


def test_a_press_that_is_sent_again_acts_once(tab, club):
    presses = [
        {"action": "retire", "target": "items.flail", "was": "false"},
        {"action": "confirm", "target": "items.sword.price", "was": "false"},
        {"action": "copy", "target": "items.axe", "token": "ab12"},
    ]
    for press in presses * 2:
        tab.type(press)
    tab.publish()
    tables = now(club)
    assert (tables.item("flail").retired, tables.item("sword").provisional) == (True, ())
    assert len(tables.items) == 30


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ([("name_ru", "Кайло")], ("Кайло", "Кайло")),
        ([("name_en", "Кайла"), ("name_en", "Кайло")], ("Кайло", "Кайло")),
        ([("name_en", "Pick")], ("Pick", "Кирка")),  # a translation
        ([("name_ru", "Кайло"), ("name_en", "Pick")], ("Pick", "Кайло")),
        ([("name_ru", "Кайло"), ("name_ru", "Кирка")], ("Кирка", "Кирка")),
    ],
)
def test_a_row_with_one_name_is_renamed_for_both_languages(club, as_owner, typed, names):
    change(club, {"items.axe.name_en": "Кирка", "items.axe.name_ru": "Кирка"})
    tab = EditorTab(as_owner, club)
    for field, text in [*typed, ("price", "99")]:
        tab.type({f"items.axe.{field}": text})
    tab.publish()
    assert now(club).item("axe").name == Text(*names)


def test_a_file_renames_a_row_with_one_name_for_both_languages(tables):
    tables = changed(tables, {"items.axe.name_en": "Кирка", "items.axe.name_ru": "Кирка"})
    result = imported("Код;Название (рус.)\naxe;Кайло\nsword;Клинок", tables).tables
    assert result.item("axe").name == Text("Кайло", "Кайло")
    assert result.item("sword").name == Text("Sword", "Клинок")


def test_the_page_shows_no_row_as_another_draft_or_ruleset_had_it(tab, other_tab, club):
    tab.type({"items.sword.price": "4321", "skills.hardy.name_en": "Stubborn"})
    mine, his = (EditorTab(one.client, club).html for one in (tab, other_tab))
    assert (mine.count("4321"), his.count("4321")) == (1, 0)
    assert re.search("<td[^>]*>Stubborn</td>", mine)  # in a profile that has the skill
    assert "Stubborn" not in his
