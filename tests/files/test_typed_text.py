"""Marks, units, names and lists as people type them."""

import pytest

from arsenal.values.errors import Unreadable
from arsenal.values.parsing import read_bonuses, read_dice, read_number
from arsenal.values.property_lists import read_properties
from arsenal.values.typed_cells import CellNotation, read_cell
from tests.files.helpers import error, imported, notices, sets
from tests.rules.game import TABLES

NEW = "Рукопашное оружие\nОружие;Урон;Крит;Цена\n{};1D3;2D3+1;14"


@pytest.mark.parametrize("mark", ["³", "¹⁾", "*", " **", "†", "[4]", "[^4]", "②", " 1̶0̶", " ~~10~~"])
def test_a_typed_mark_is_skipped_and_named(mark):
    text = (
        f"Оружие{mark};Урон;Свойства;Цена{mark}\nМеч{mark};2D3{mark};Бронебойность 1{mark};14{mark}"
    )
    expected = {"damage": "2D3", "properties": {"armour_piercing": 1}, "price": 14}
    assert sets(text) == {f"sword.{field}": value for field, value in expected.items()}
    assert sum(f"value “{mark.strip()}”" in notice for notice in notices(text)) == 4


def test_json_text_has_its_marks_skipped_too_but_a_note_keeps_them():
    assert sets('[{"slug": "sword", "price": "14²"}]') == {"sword.price": 14}
    assert sets("Код;Название (рус.);Примечание\nsword;Меч²;5 м²*") == {
        "sword.name_ru": "Меч²",
        "sword.note": "5 м²*",
    }


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (read_number, "14²"),
        (read_dice, "1D1²"),
        (lambda text: read_bonuses(text, TABLES.names), "Раны +1²"),
        (lambda text: read_properties(text, {}), "Бронебойность 1²"),
    ],
)
def test_the_editors_readers_refuse_a_mark_by_name(read, text):
    with pytest.raises(Unreadable, match="²"):
        read(text)


@pytest.mark.parametrize(
    ("steps", "price"),
    [
        *(("6", price) for price in ("14 gc", "14gc", "14 credits", "14 крон", "$14", "14 ₽")),
        *((steps, "14") for steps in ("6″", '6"', "6”", "6 in.", "6 шагов", "6 клеток")),
    ],
)
def test_a_usual_unit_may_stand_by_a_number(steps, price):
    text = f"Оружие\tДистанция\tЦена\nПраща\t{steps}\t{price}"
    assert (sets(text), notices(text)) == ({"sling.range": 6, "sling.price": 14}, [])


@pytest.mark.parametrize(
    ("name", "column", "number", "unit"),
    [
        *(("Праща", "Дистанция", "45", unit) for unit in (" см", "cm", " м", " локтей", " gc")),
        *(("Праща", "Цена", "18", unit) for unit in (" шагов", '"', " кг", " шт.")),
        ("Громила", "Подвижность", "10", " см"),
        ("Громила", "Раны", "9", " gp"),
    ],
)
def test_a_unit_must_suit_its_column(name, column, number, unit):
    assert f"“{unit.strip()}”" in error(f"Название;{column}\n{name};{number}{unit}")


def test_a_headers_unit_must_suit_too():
    assert sets("Оружие;Дистанция (дюймы)\nПраща;11") == {"sling.range": 11}
    assert "“шаг” is not a unit" in error("Оружие;Цена (шаг)\nПраща;11")
    text = "Оружие;Дистанция, см;Цена\nПраща;45;11"
    assert sets(text) == {"sling.price": 11}
    assert "in steps, not in “см”" in notices(text)[0]


def test_the_editor_takes_only_a_unit_that_suits_too():
    names = CellNotation({})
    assert (read_cell("price", "18 очк.", names), read_cell("range", "6″", names)) == (18, 6)
    for field, text in (("price", "18 шагов"), ("range", "45 см"), ("price", "18 дукатов")):
        with pytest.raises(Unreadable):
            read_cell(field, text, names)


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Cost", "3 gp", "40 cp"),
        ("Cost", "3 дуката", "40 грошей"),
        ("Cost", "$3", "40 ₽"),
        ("Cost (gp)", "3", "40 sp"),
    ],
)
def test_prices_are_in_one_currency(header, first, second):
    found = error(f"Name;{header}\nSword;{first}\nSpear;{second}")
    assert found.startswith("row 3")
    assert "two currencies" in found


@pytest.mark.parametrize("cell", ["18  120", "18\n120", "18\t120"])
def test_two_numbers_in_a_cell_do_not_join(cell):
    assert "whole number" in error(f'Оружие;Цена\nМеч;"{cell}"')


def test_another_unit_is_named_once():
    text = "Оружие;Цена\nМеч;14 дукатов\nЩит;5 дукатов"
    assert sets(text) == {"sword.price": 14, "shield.price": 5}
    assert ["“дукатов”" in notice for notice in notices(text)] == [True]


@pytest.mark.parametrize("price", ["2 тыс.", "2k", "1О", "2 dozen", "2 or more", "3 мая", "2*3"])
def test_a_word_that_may_change_the_number_is_no_unit(price):
    assert "column “Цена”" in error(f"Оружие;Цена\nМеч;{price}")


@pytest.mark.parametrize("name", ["Меч (sword)", "Sword / Меч", "МЕЧ [Sword]", "Меч — Sword"])
def test_a_name_in_both_languages_is_one_name(name):
    assert sets(NEW.format(name)) == {"sword.price": 14}


@pytest.mark.parametrize("name", ["Меч (ржавый)", "Меч (spear)", "Мечи", "Старый меч", "Меч 2"])
def test_a_new_name_close_to_an_old_one_is_pointed_out(name):
    assert len(imported(NEW.format(name)).tables.items) == 30
    assert "is much like it" in notices(NEW.format(name))[0]


@pytest.mark.parametrize("name", ["Healing Herbs", "Rope", "Helmet", "Верёвка"])
def test_an_unlike_name_gets_no_suggestion(name):
    assert "Did you mean" not in error(f"Name;Price\n{name};3")


def test_an_unknown_title_is_named_as_the_cause():
    found = error(NEW.replace("Рукопашное оружие", "Всякие железки").format("Кистень"))
    assert "The title “Всякие железки” names no table. Use: Melee weapons" in found


@pytest.mark.parametrize(
    "line",
    [
        *("{} ....... {}", "{}…{}", "{} - {}", "{} — {} очков", "{}: {}", "{} {}", "{}\t{}"),
        *("{};{}", '"{}","{}"', "- {} = {} gc", "1. {}   {}", "| {} | {} |"),
    ],
)
def test_a_list_of_names_and_prices_needs_no_header(line):
    text = "\n".join(["Метательное оружие", line.format("Топор", 14), line.format("Мет. нож", 1)])
    assert sets(text) == {"throwing-axe.price": 14, "throwing-knife.price": 1}
    assert "read as prices" in notices(text)[0]


@pytest.mark.parametrize("text", ["Урон\nМеч 3", "Штука;Вес\nМеч;3", "Меч;1D3;14"])
def test_a_list_of_what_may_not_be_prices_is_refused(text):
    assert "header" in error(text)


def test_a_browsers_plain_text_of_a_table_with_lists_in_its_cells():
    text = (
        "Name\tRange §4.2\tNear / far\tDamage\tProperties\tCritical hit\tPrice\n"
        "Grenades\tToughness × 2\t0 / 0\t3D3\t\nThrown\nBlast template\n4D3*\n14*\n"
        "Rifle\t24*\t+1 / 0\t2D3\t\nReliability 2\nMisfires §4.7\n2D3+2\nIgnores armour\n30*\n"
    )
    assert sets(text) == {
        "grenade.properties": {"thrown": True, "blast_template": True},
        "grenade.critical_damage": "4D3",
        "grenade.price": 14,
        "rifle.properties": {"reliability": 2},
    }
