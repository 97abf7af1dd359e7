import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from arsenal.exporting import FORMATS, write_file
from arsenal.importing.report import FileRefused
from arsenal.revisions import example_tables
from arsenal.values.changes import changes_between
from arsenal.values.vocabulary import HEADERS, TABLES
from rules import tables_format
from rules.mentions import standard_names
from rules.properties import PROPERTIES, Parameter, Place, allowed
from rules.tables import STATS
from rules.tables_format import InvalidTables, read_tables, write_tables
from tests.files.helpers import SHIPPED, imported, sets

AWKWARD = ["=1+1", "+1/-1", "-", "«-»", "'", "1/2", "a;b", 'a"b', "a, b", "Топор", "Оружие", "007"]
AWKWARD += ["Итого", "Навыки", "_x000D_", "· a", "#REF!", "sep=,", '="a"', "---", "🗡", "TRUE"]
words = st.sampled_from(AWKWARD) | st.text("aZяЁ1 ,;'\"=+-@«»/|", min_size=1, max_size=8).map(
    lambda text: " ".join(text.split()) or "x"
)
dice = st.sampled_from(["1", "12", "1D2", "2D6-1", "10D20+50"])
prices = st.integers(0, 100_000)
described = {
    "name_ru": words,
    "name_en": words,
    "price": prices,
    "aliases": st.lists(words, max_size=3),
    "note": st.lists(words, max_size=3).map("\n".join),
    "retired": st.booleans(),
}


def parameter(prop):
    numbers = st.integers(*prop.bounds)
    return {
        Parameter.NONE: st.just(True),
        Parameter.NUMBER: numbers,
        Parameter.DICE: dice,
        Parameter.PIERCING: numbers | st.just("ignores_armour"),
    }[prop.parameter]


def properties(place, critical=False):
    pairs = st.one_of(
        st.tuples(st.just(prop.key), parameter(prop)) for prop in allowed(place, critical=critical)
    )
    return st.lists(pairs, max_size=3).map(dict)


def item(table, place, **fields):
    if table != "protection":
        fields |= {"damage": dice, "critical_damage": dice}
        fields |= {"critical_properties": properties(place, critical=True)}
    fields |= {"table": st.just(table), "properties": properties(place)}
    return st.fixed_dictionaries(described | fields | {"provisional": st.just(["price"])})


items = st.one_of(
    item("melee", Place.MELEE),
    item("protection", Place.SHIELD, slot=st.just("shield")),
    item("protection", Place.ARMOUR, slot=st.just("armour")),
    item(
        "firearm",
        Place.FIREARM,
        range=st.integers(1, 200) | st.just("thrown"),
        short_modifier=st.integers(-6, 6),
        long_modifier=st.integers(-6, 6),
    ),
)
skills = st.fixed_dictionaries(
    described | {"bonuses": st.dictionaries(st.sampled_from(STATS), st.integers(-2, 2))}
)
profiles = st.fixed_dictionaries(
    described | dict.fromkeys(STATS, st.integers(1, 5)) | {"max": st.none() | st.integers(0, 9)}
)


@st.composite
def house_rules(draw):
    document = write_tables(SHIPPED)
    document["skills"].append(draw(skills) | {"slug": "knack"})
    document["profiles"].append(draw(profiles) | {"slug": "hero", "skills": ["knack", "hardy"]})
    document["items"][0] |= {"aliases": [], "note": draw(words), "name_ru": draw(words)}
    document["unarmed"] |= {"name_en": draw(words), "damage": "1D3", "provisional": []}
    document["limits"] |= {"budget": 501 + draw(prices), "provisional": ["daggers"]}
    document["options"] |= {"armour": "soak", "dodge": draw(st.booleans())}
    for number, row in enumerate(draw(st.lists(items, max_size=4))):
        with suppress(InvalidTables):  # Not every set of properties makes sense together.
            longer = [*document["items"], row | {"slug": f"new-{number}"}]
            read_tables(document | {"items": longer})
            document["items"] = longer
    return read_tables(document)


@pytest.mark.slow
@pytest.mark.parametrize("format", FORMATS)
# Shrinking a whole ruleset takes minutes, and an error names its cell anyway.
@settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
@given(tables=house_rules(), language=st.sampled_from(["en", "ru"]))
def test_an_export_changes_nothing_at_home_and_carries_everything_abroad(format, tables, language):
    with translation.override(language):
        content = write_file(tables, format)
    for target in (tables, SHIPPED):
        assert changes_between(tables, imported(content, target).tables) == []


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("format", FORMATS)
def test_the_shipped_tables_come_back_without_a_remark(format, language):
    with translation.override(language):
        result = imported(write_file(SHIPPED, format))
    assert (result.tables, result.notices) == (SHIPPED, [])


def lost_abroad(tables, content):
    """A value that the import changes rightly loses its provisional mark."""
    changed = {change.cell for change in changes_between(SHIPPED, tables)}
    differences = changes_between(tables, imported(content).tables)
    return [each for each in differences if each.old != each.new or each.cell not in changed]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("format", FORMATS)
def test_every_section_comes_back(format, language):
    reworded = {"slug": "rule-4-4", "name_en": "To hit", "name_ru": "Попадание"}
    reworded |= {"text_en": "Roll **low**.", "text_ru": "Бросьте **мало**."}
    example = read_tables(write_tables(example_tables()) | {"rewordings": [reworded]})
    assert all(getattr(example, key) for key in tables_format.SECTIONS)
    with translation.override(language):
        content = write_file(example, format)
    at_home = imported(content, example)
    assert (at_home.tables, at_home.notices) == (example, [])
    assert lost_abroad(example, content) == []


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("first", range(0, len(AWKWARD), 6))
def test_rows_find_each_other_whatever_they_are_called(format, first):
    document = write_tables(example_tables())
    names = [*AWKWARD, "Mk²", "a*", "Цена", "Parry", "всё", "x ×2"]
    for key in (key for key, section in tables_format.SECTIONS.items() if section.is_list):
        for row, name in zip(document.get(key, [])[::-1], names[first : first + 10], strict=False):
            texts = [field for field in ("text_en", "text_ru") if field in row]
            row |= dict.fromkeys(["name_en", "name_ru"], name) | dict.fromkeys(texts, f"{name}\n-")
    tables = read_tables(document)
    assert lost_abroad(tables, write_file(tables, format)) == []


def test_a_ruleset_with_nothing_new_exports_the_same_cells_as_the_first_release():
    release = Path(__file__).parents[1] / "releases/1.0.0"
    tables = read_tables(json.loads((release / "tables.json").read_bytes()))
    with translation.override("en"):
        assert write_file(tables, "csv") == (release / "tables.csv").read_bytes()


def test_a_price_edited_in_an_exported_workbook_is_all_that_changes():
    book = load_workbook(io.BytesIO(write_file(SHIPPED, "xlsx")))
    book["Melee weapons"]["F3"] = 12
    book.save(content := io.BytesIO())
    assert sets(content.getvalue()) == {"sword.price": 12}
    assert imported(content.getvalue()).tables.item("sword").provisional == ()


def test_no_two_columns_or_tables_share_a_word():
    for words in (HEADERS, TABLES):
        for meaning, spellings in words.spellings.items():
            assert {words.read(standard_names(word)) for word in spellings} == {meaning}


fields = st.sampled_from([*HEADERS.spellings])
scraps = st.sampled_from([*AWKWARD, *TABLES.spellings, *PROPERTIES, "sword", "Меч", "2D3", "3", ""])
scraps |= st.text(max_size=4)


@pytest.mark.slow
@settings(max_examples=60)
@given(
    header=st.lists(fields, max_size=4),
    rows=st.lists(st.lists(scraps | fields, max_size=5), max_size=4),
    separator=st.sampled_from(";\t\n"),
)
def test_any_table_is_imported_or_refused(header, rows, separator):
    text = "\n".join(separator.join(row) for row in [["name", *header], *rows])
    with suppress(FileRefused):
        assert imported(text.encode(errors="replace")).tables.items


@settings(max_examples=60)
@given(
    section=st.sampled_from([*tables_format.SECTIONS]),
    slug=st.sampled_from(["sword", "brute", "hardy", "new"]),
    row=st.dictionaries(
        fields,
        st.recursive(
            scraps | st.none() | st.floats() | st.integers(),
            lambda inner: st.lists(inner) | st.dictionaries(scraps, inner),
            max_leaves=3,
        ),
        max_size=4,
    ),
)
def test_any_json_is_imported_or_refused(section, slug, row):
    is_single = not tables_format.SECTIONS[section].is_list
    with suppress(FileRefused):
        text = json.dumps({section: row if is_single else [{"slug": slug} | row]})
        assert imported(text).tables.items
