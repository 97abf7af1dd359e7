from dataclasses import replace

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from arsenal.exporting import FORMATS, write_file
from arsenal.values.changes import changes_between
from rules.battle.opening import fixed_sheets
from rules.scenario_tables import Objective
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.shipped_scenarios import DEFAULT_SCENARIO, SHIPPED_SCENARIOS
from rules.tables_format import InvalidTables, read_tables, write_tables
from rules.text import Text
from tests.files.helpers import error, imported
from tests.rules.test_tables import junk, places
from tests.scenarios.rows import AMBUSH, SHIPPED, YARD, club


def problems(document):
    with pytest.raises(InvalidTables) as invalid:
        read_tables(document)
    return [(one.slug, one.field, one.reason.en) for one in invalid.value.problems]


def test_an_older_ruleset_gets_the_shipped_ones_and_does_not_write_them():
    assert (SHIPPED.scenarios, SHIPPED.battlefields) == (SHIPPED_SCENARIOS, SHIPPED_BATTLEFIELDS)
    assert not {"scenarios", "battlefields"} & {*write_tables(SHIPPED)}


def test_a_fixed_fighter_has_his_kit_and_skills():
    [sheet] = fixed_sheets(AMBUSH, 1, read_tables(write_tables(club())))
    assert [row.slug for row in (*sheet.items, *sheet.skills)] == ["rifle", "hardy"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("format", FORMATS)
def test_an_export_carries_them_to_another_ruleset(format, language):
    with translation.override(language):
        content = write_file(club(), format)
    for target in (SHIPPED, club()):
        result = imported(content, target)
        assert (result.tables, result.notices) == (club(), [])


def test_a_spreadsheet_adds_a_scenario_from_its_name_and_objectives():
    text = "Сценарии\nНазвание;Задачи сценария\nДуэль;Главарь: очки 2, решающая"
    added = imported(text).tables.scenarios[-1]
    assert (added.slug, added.objectives) == ("duel", (Objective("leader", 2, sudden=True),))
    assert "is not a setting" in error(text.replace("очки 2", "очки"))
    assert "Must be one of: Hold" in error(text.replace("Главарь", "Флаг"))


def test_one_language_of_a_briefing_serves_both():
    tables = read_tables(write_tables(club(replace(AMBUSH, briefing=Text("", "Ждут.")))))
    assert tables.scenario("ambush").briefing == Text("Ждут.", "Ждут.")


def test_the_list_of_changes_words_them():
    changed = replace(AMBUSH, objectives=(Objective("losses", 2, parts=4),), fighters=())
    objectives, fighters = changes_between(club(), club(changed))
    assert objectives.new_text == "Losses: points 2, shares 4"
    assert "(defender): Fighter, Rifle, Hardy, 3, 5" in fighters.old_text


def guard(**fields):
    return {"role": "defender", "name_en": "A", "name_ru": "А", "profile": "fighter"} | fields


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("turns", 0, "from 1 to 100"),
        ("markers", 0, "from 1 to 20"),
        ("breaks_at", "3/2", "no more than the whole"),
        ("breaks_at", "1/0", "Write a share"),
        ("battlefields", ["moon"], "no battlefield “moon”"),
        ("battlefields", [], "exactly one battlefield"),
        ("objectives", [{"kind": "flag"}], "one of: hold"),
        ("objectives", [{"kind": "leader", "parts": 2}], "would ignore “shares 2”"),
        ("objectives", [{"kind": "by_hand", "points": 2}], "would ignore “points 2”"),
        ("objectives", [{"kind": "leader", "points": 0}], "could never score"),
        ("objectives", [{"kind": "hold", "from_turn": 5}], "the last turn is 4"),
        ("objectives", [{"kind": "leader"}] * 9, "the limit is 8"),
        ("fixed_fighters", [guard(profile="elf")], "no profile “elf”"),
        ("fixed_fighters", [guard(kit=["hardy"])], "no item “hardy”"),
        ("fixed_fighters", [guard(skills=["rifle"])], "no skill “rifle”"),
        ("fixed_fighters", [guard(hex=[5, 4])], "in a wall"),
        ("fixed_fighters", [guard(hex=[12, 2])], "off the edge"),
        ("fixed_fighters", [guard(hex=[1])], "a column and a row"),
        ("fixed_fighters", [guard(hex=[1, 1])], "where the enemy deploys"),
        ("fixed_fighters", [guard(hex=[1, 2])] * 2, "share a hex"),
        ("fixed_fighters", [guard(hex=[1, 2]), guard()], "or to none"),
        ("fixed_fighters", [guard()] * 23, "room for only 22"),
    ],
)
def test_a_scenario_that_cannot_be_played_as_written_is_refused(field, value, reason):
    document = write_tables(club())
    document["scenarios"][-1][field] = value
    [(slug, at, why)] = problems(document)
    assert (slug, at, reason in why) == ("ambush", field, True)


@pytest.mark.parametrize(
    ("change", "slug", "reason"),
    [
        ({"map": ["a b", "a"]}, "yard", "Line 2 has 1"),
        ({"map": ["a x b"]}, "yard", "Line 1 has “x”"),
        ({"map": None}, "yard", "required"),
        ({"map": YARD.battlefield.text.replace("b", ".")}, "yard", "no zone B"),
        ({"map": YARD.battlefield.text.replace(".", "#")}, "yard", "Walls cut"),
        ({"map": YARD.battlefield.text.replace("*", ".")}, "ambush", "has no markers"),
        ({"retired": True}, "ambush", "needs a battlefield"),
    ],
)
def test_a_battlefield_cannot_be_spoilt_for_its_scenarios(change, slug, reason):
    document = write_tables(club())
    document["battlefields"][-1] |= change
    [(at, _, why)] = problems(document)
    assert (at, reason in why) == (slug, True)


def test_the_default_scenario_is_always_there():
    document = write_tables(club())
    [default] = (row for row in document["scenarios"] if row["slug"] == DEFAULT_SCENARIO)
    default["retired"] = True
    assert "is the default" in problems(document)[0][2]
    document["scenarios"].remove(default)
    assert "is the default" in problems(document)[0][2]


@settings(max_examples=100)
@given(st.data(), junk)
def test_any_value_is_refused_or_survives_a_round_trip(data, value):
    document = write_tables(club())
    found = [*places(document["scenarios"][-1]), *places(document["battlefields"][-1])]
    container, key = data.draw(st.sampled_from(found))
    container[key] = value
    try:
        tables = read_tables(document)
    except InvalidTables:
        return
    assert read_tables(write_tables(tables)) == tables
