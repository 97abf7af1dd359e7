from copy import deepcopy
from dataclasses import replace

import pytest

from arsenal.exporting import write_file
from arsenal.importing.reading import read_file
from rules.tables_format import SECTIONS, InvalidTables, read_tables, write_tables
from tests.rules.game import TABLES, document

KEYS = ("campaign", "injuries", "advances")


def changed(section, slug="", **fields):
    shipped = SECTIONS[section].shipped
    if not slug:
        return document() | {section: shipped | fields}
    return document() | {section: [row | fields if row["slug"] == slug else row for row in shipped]}


def unmarked(tables):
    """An import takes the provisional mark off a value that it changes."""
    rows = (tables.campaign, *tables.injuries, *tables.advances)
    return [replace(row, provisional=()) for row in rows]


def test_a_ruleset_without_them_gets_the_shipped_ones_and_does_not_write_them():
    assert not set(KEYS) & {*document(), *write_tables(TABLES)}
    assert [roll for injury in TABLES.injuries for roll in injury.rolls] == [*range(2, 13)]
    assert {advance.face for advance in TABLES.advances} == {*range(1, 7)}


@pytest.mark.parametrize(
    ("section", "slug", "field", "value"),
    [
        ("campaign", "", "sale_percent", 101),
        ("campaign", "", "points_for_draw", 4),
        ("injuries", "lame", "lowest_roll", 3),
        ("injuries", "dead", "highest_roll", 13),
        ("injuries", "robbed", "highest_roll", 9),
        ("injuries", "robbed", "added_price", -1),
        ("advances", "fleet", "face", 7),
        ("advances", "fleet", "teaches_skill", True),
    ],
)
def test_nonsense_is_refused_at_its_cell(section, slug, field, value):
    with pytest.raises(InvalidTables) as refused:
        read_tables(changed(section, slug, **{field: value}))

    assert [(one.section, one.slug, one.field) for one in refused.value.problems] == [
        (section, slug, field)
    ]


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_changed_ones_go_out_to_a_file_and_come_back(kind):
    club = read_tables(changed("injuries", "lame", fate="laid_up", added_price=-9))
    club = replace(club, campaign=replace(club.campaign, advance_5=None, income_dice=None))

    assert unmarked(read_file(write_file(club, kind), TABLES).tables) == unmarked(club)


def test_a_json_export_that_leaves_them_out_means_the_shipped_ones():
    club = read_tables(changed("campaign", income=99))

    assert unmarked(read_file(write_file(TABLES, "json"), club).tables) == unmarked(TABLES)


def test_a_club_can_type_its_own_injury_and_number():
    typed = "Травмы\nНазвание;Бросок от;Бросок до;Эффекты\nПолное выздоровление;7;8;\n"
    typed += "Контузия;9;9;−1 к попаданию\n\nЧисла кампании\nБазовый доход\n35\n"

    club = read_file(typed.encode(), TABLES).tables

    assert (club.injuries[-1].rolls, club.campaign.income) == (range(9, 10), 35)
    assert club.injuries[-1].effects[0].phrase.en == "−1 to hit"
    assert "income" not in club.campaign.provisional


def test_the_shipped_sections_read_as_they_are_when_left_out():
    spelt_out = {key: deepcopy(each.shipped) for key, each in SECTIONS.items() if each.shipped}
    assert read_tables(document() | spelt_out) == TABLES
