import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arsenal.revisions import example_tables
from rules.properties import PROPERTIES, Parameter, Place, allowed
from rules.tables import LIMIT_FIELDS, PROFILE_FIELDS
from rules.tables_format import InvalidTables, read_tables, write_tables
from tests.rules.game import TABLES, document, row

junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def problems(doc):
    with pytest.raises(InvalidTables) as caught:
        read_tables(doc)
    return caught.value.problems


def places(node):
    """Every (container, key) of a document."""
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_the_default_tables_are_written_back_as_they_were_read():
    assert write_tables(TABLES) == {"format_version": 1, **document()}


def test_notes_retirement_and_cleared_marks_survive_a_round_trip():
    doc = document()
    row(doc, "sword").update(note="Two\nlines", retired=True, provisional=[])
    row(doc, "leader").update(provisional=["price"], aliases=["Атаман"])
    row(doc, "hardy").update(provisional=[])
    doc["limits"]["provisional"] = ["budget"]
    doc["unarmed"]["provisional"] = []
    assert write_tables(read_tables(doc)) == {"format_version": 1, **doc}


def test_profiles_and_limits_with_no_list_are_wholly_provisional():
    assert TABLES.profile("leader").provisional == PROFILE_FIELDS
    assert TABLES.limits.provisional == LIMIT_FIELDS


def test_equal_tables_hash_alike_and_an_edit_makes_them_differ():
    doc = document()
    assert {TABLES: "found"}[read_tables(doc)] == "found"
    row(doc, "axe")["properties"]["armour_piercing"] = 2
    assert read_tables(doc) != TABLES


def test_a_pickle_does_not_carry_a_hash_to_another_process():
    hash(TABLES)
    copy = pickle.loads(pickle.dumps(TABLES))
    assert "_hash" not in vars(copy)
    assert copy == TABLES


@pytest.mark.parametrize(
    ("slug", "change", "field"),
    [
        ("sword", {"price": -1}, "price"),
        ("sword", {"price": 100_001}, "price"),
        ("sword", {"price": True}, "price"),
        ("sword", {"damage": "1D7"}, "damage"),
        ("sword", {"name_en": " "}, "name_en"),
        ("sword", {"name_ru": "Меч\0"}, "name_ru"),
        ("sword", {"name_ru": "\ud800"}, "name_ru"),
        ("sword", {"name_ru": "я" * 10_000}, "name_ru"),
        ("sword", {"range": 8}, "range"),
        ("sword", {"table": "siege"}, "table"),
        ("sword", {"provisional": ["colour"]}, "provisional"),
        ("sword", {"properties": {"flying": True}}, "properties"),
        ("sword", {"properties": {"reload": True}}, "properties"),
        ("sword", {"properties": {"parry": 2}}, "properties"),
        ("sword", {"properties": {"armour_piercing": 0}}, "properties"),
        ("sword", {"properties": {"two_handed": True, "unwieldy": True}}, "properties"),
        ("sword", {"critical_properties": {"parry": True}}, "critical_properties"),
        ("sword", {"critical_properties": {"cleave": "everything"}}, "critical_properties"),
        ("rifle", {"range": 0}, "range"),
        ("rifle", {"range": "template"}, "range"),
        ("rifle", {"misfire_table": "flamer"}, "misfire_table"),
        ("rifle", {"properties": {}}, "misfire_table"),
        ("flamer", {"long_modifier": -1}, "long_modifier"),
        ("javelin", {"properties": {"thrown": True, "rapid_fire": 2}}, "properties"),
        ("shield", {"slot": "hat"}, "slot"),
        ("light-armour", {"properties": {"block": True}}, "properties"),
        ("leader", {"wounds": 0}, "wounds"),
        ("leader", {"attacks": 1000}, "attacks"),
        ("leader", {"min": 2}, "max"),
        ("leader", {"skills": ["flight"]}, "skills"),
        ("hardy", {"bonuses": {"luck": 1}}, "bonuses"),
    ],
)
def test_nonsense_is_refused_at_its_row_and_field(slug, change, field):
    doc = document()
    row(doc, slug).update(change)
    assert [(problem.slug, problem.field) for problem in problems(doc)] == [(slug, field)]


def test_every_problem_is_listed_with_its_value():
    doc = document()
    row(doc, "axe").update(price="dear", slug="sword")
    doc["limits"]["min_fighters"] = 99
    assert {(problem.section, problem.field, problem.value) for problem in problems(doc)} == {
        ("items", "price", "dear"),
        ("items", "slug", "sword"),
        ("limits", "max_fighters", 15),
    }


def test_a_newer_format_is_refused_without_further_complaints():
    (problem,) = problems({"format_version": 2, "weapons": []})
    assert "newer version" in problem.reason.en


@given(st.integers(0, len(list(places(document()))) - 1), junk)
def test_any_value_anywhere_is_refused_or_survives_a_round_trip(place, value):
    doc = document()
    container, key = list(places(doc))[place]
    container[key] = value
    try:
        tables = read_tables(doc)
    except InvalidTables:
        return
    assert read_tables(write_tables(tables)) == tables


@pytest.mark.parametrize("prop", PROPERTIES.values(), ids=PROPERTIES)
def test_a_property_explains_itself_and_its_parameter_in_both_languages(prop):
    explained = prop.explain(prop.default)
    assert re.search("[а-я]", explained.ru)
    assert not re.search("[а-я{]", explained.en)
    assert ("{value}" in prop.text.en) == ("{value}" in prop.text.ru)
    assert ("{value}" in prop.text.en) == (prop.parameter is not Parameter.NONE)


def test_an_editor_is_offered_only_what_may_stand_there():
    assert {prop.key for prop in allowed(Place.SKILL)} == {"hardy", "master_shooter"}
    assert PROPERTIES["pass_through"] in allowed(Place.THROWN, critical=True)
    assert PROPERTIES["pass_through"] not in allowed(Place.THROWN)


@pytest.mark.parametrize(
    ("key", "value", "label"),
    [
        ("reliability", 0, "Reliability 0"),
        ("reliability", 3, "Reliability 3"),
        ("knock_out", 0, "Knock out"),
    ],
)
def test_a_label_leaves_out_a_zero_only_where_the_bare_name_means_zero(key, value, label):
    assert PROPERTIES[key].label(value).en == label


def test_blanks_spaces_and_repeats_in_a_list_of_words_are_dropped_as_they_always_were():
    def padded(row):
        lists = ("skills", "cures", "special_rules", "kit_lists", "ammunition_for", "provisional")
        given = {key: row[key] for key in lists if row.get(key)}
        return row | {key: ["", *words, " ", f" {words[0]} "] for key, words in given.items()}

    written = write_tables(example_tables())
    changed = {key: [*map(padded, written[key])] for key in ("items", "profiles")}
    assert read_tables(written | changed) == example_tables()
