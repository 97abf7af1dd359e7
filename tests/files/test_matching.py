import json

import pytest

from arsenal.importing.report import FileRefused
from rules.tables_format import write_tables
from tests.files.helpers import error, imported, notices, sets

NEW_MELEE = "Рукопашное оружие\nОружие;Урон;Критический удар;Цена\n{};1D6;2D6 Опрокинуть;14"


@pytest.mark.parametrize(
    "text",
    [
        "Рукопашное оружие\nОружие;Цена\nТопор;1\n2. МЕТАТЕЛЬНОЕ ОРУЖИЕ (цены)\nТопор;2",
        "Melee weapons\nName,Price\nТопор,1\nThrown weapons\nТопор,2",
        "Melee weapons;Price\nТопор;1\nThrown weapons;Price\nТопор;2",
        "Таблица;Оружие;Цена\nmelee;Топор;1\nметательное;Топор;2",
        "Оружие;Дистанция;Цена\naxe;-;1\nТопор;Р;2",
    ],
)
def test_a_title_a_column_or_a_range_tells_the_two_axes_apart(text):
    assert sets(text) == {"axe.price": 1, "throwing-axe.price": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Оружие;Цена\nТопор;7", "axe (Melee weapons), throwing-axe (Thrown weapons)"),
        ("Рукопашное\nОружие;Цена\nМеч;1\nДля броска\nТопор;7", "fits several"),
        ("Метательное оружие\nОружие;Цена\nМеч;7", "another table"),
        ("Оружие;Цена\nМеч;7\nsword;8", "already has another value"),
        ("slug;name;price\nsword;Копьё;8", "belongs to another name"),
        ("name_ru;name_en;price\nМеч;Spear;8", "fits several"),
        ("Рукопашное\nОружие;Урон;Цена\nКистень;1D3;7", "also needs: Critical damage"),
        ("Оружие;Дистанция\nМеч;12", "no such field"),
        ("Оружие;Дистанция\nМушкет;-", "go only together"),
    ],
)
def test_a_row_that_fits_no_one_entry_is_refused(text, cause):
    assert cause in error(text)


def test_an_empty_cell_leaves_the_value_alone():
    assert sets("Оружие;Урон;Свойства;Цена\nМеч;;;12\nКопьё") == {"sword.price": 12}


def test_a_changed_value_loses_its_mark_and_the_same_value_keeps_it():
    text = "Оружие;Дистанция;Цена;Предварительные значения\nПраща;16;26;Цена, Дистанция"
    assert imported(text).tables.item("sling").provisional == ("range",)


def test_a_name_beside_a_slug_renames_but_a_name_that_finds_the_row_does_not():
    assert sets("slug;name_ru\nsword;Палаш") == {"sword.name_ru": "Палаш"}
    assert sets("name_ru;name_en\nМЕЧ;Blade") == {"sword.name_en": "Blade"}


def test_a_complete_row_adds_an_item_with_no_provisional_values():
    item = imported(NEW_MELEE.format("БОЕВОЙ МОЛОТ")).tables.item("boevoy-molot")
    assert (item.name.ru, item.price, str(item.critical_damage)) == ("Боевой молот", 14, "2D6")
    assert (dict(item.critical_properties), item.provisional) == ({"knock_down": True}, ())


def test_a_ruleset_cannot_grow_past_its_limit():
    rows = "".join(f"\nknack-{number};Knack;Раны +1;1" for number in range(300))
    assert "at most 200 rows" in error(f"Навыки\nКод;Название;Бонусы;Цена{rows}")


def test_a_new_name_that_may_be_a_slip_is_pointed_out():
    assert "“Алебарда” is much like it" in notices(NEW_MELEE.format("Алибарда"))[0]


def test_new_gear_is_a_shield_or_armour_by_its_properties():
    text = "Защитное снаряжение\nСнаряжение;Свойства;Цена\nБаклер;Блок;3\nКираса;Защита +2;9"
    tables = imported(text).tables
    assert tables.item("bakler").is_shield
    assert tables.item("kirasa").is_armour


def test_profiles_limits_and_options_are_imported_too():
    text = "Профиль;Раны;Навыки;Макс.\nГромила;9;Мастер-стрелок;-\nБюджет;Уклонение\n600;нет"
    assert sets(text) == {
        "brute.wounds": 9,
        "brute.skills": ["master-shooter"],
        "brute.max": None,
        "limits.budget": 600,
        "options.dodge": False,
    }


def test_json_may_give_only_some_rows_and_fields():
    items = [{"slug": "dagger", "price": "3"}, {"name_ru": "копье", "damage": "д6", "price": None}]
    assert sets(json.dumps({"items": items})) == {"dagger.price": 3, "spear.damage": "1D6"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format_version": 2, "items": []}', "newer version"),
        ('{"items": [\n{]}', "not valid JSON. Line 2, column 2"),
        ('[{"slug": "sword", "price": %s}]' % ("[" * 600 + "]" * 600), "deeper than 12"),
        ('[{"slug": "sword", "price": 1, "price": 2}]', "twice"),
        ('[{"slug": "sword", "price": true}]', "items, row 1, column “price”, value “true”"),
        ('[{"slug": "sword", "note": "\\ud800"}]', "Control characters"),
        ('{"items": {}}', "list"),
    ],
)
def test_broken_json_is_refused_with_the_place(text, cause):
    assert cause in error(text)


@pytest.mark.parametrize(
    "header", ["Доспех;Цена", "Вооружение;Цена, зм", "Weapon;New price", "Оружие;Новая цена"]
)
def test_other_usual_headers_are_understood(header):
    assert sets(f"{header}\nЩит;99") == {"shield.price": 99}


@pytest.mark.parametrize("label", ["Цена по книге", "Ценна"])
def test_a_file_of_which_only_the_names_are_understood_is_refused(label):
    with pytest.raises(FileRefused, match="Only the names could be read") as refused:
        imported(f"Оружие;{label}\nМеч;9")
    [notice] = map(str, refused.value.notices)
    assert label in notice
    assert "“Price”" in notice


def test_a_header_with_no_column_of_names_is_pointed_at():
    assert error("Штука;Цена\nМеч;9") == (
        "row 1, value “Штука”: The header has no column of names. Call that column “Name”."
    )


def test_within_a_table_a_name_wins_over_an_alias():
    tables = imported("Код;Другие названия\ngreataxe;Меч").tables
    items = imported("Оружие;Цена\nМеч;99", tables).tables.items
    assert [item.slug for item in items if item.price == 99] == ["sword"]


def test_minimums_that_no_warband_has_room_for_are_refused():
    assert "add up to 31, but a warband holds at most 15" in error("Код;Минимум\nfighter;30")


def test_a_typed_file_adds_rows_that_name_each_other_in_any_order():
    tables = imported(
        "Фракции\nНазвание;Кого можно нанять\nСтая;Вожак: ровно 1, Боец\n"
        "Профили\nНазвание;Навыки;Стартовое снаряжение;Может покупать\n"
        "Боец;Зоркий;Бинт ×2;ничего\n"
        "Навыки\nНазвание;Эффекты;Цена\nЗоркий;+1 к попаданию;5\n"
        "Припасы\nНазвание;Цена;Лечит;Расход\nБинт;2;1д3;один раз за бой"
    ).tables
    document = write_tables(tables)
    fighter = next(row for row in document["profiles"] if row["slug"] == "fighter")
    assert (fighter["skills"], fighter["starting_kit"]) == (["zorkiy"], ["bint", "bint"])
    assert fighter["kit_lists"] == []
    assert document["items"][-1]["heals"] == "1D3"
    assert document["skills"][-1]["effects"][0]["amount"] == 1
    assert [each["profile"] for each in document["factions"][0]["members"]] == ["leader", "fighter"]


@pytest.mark.parametrize("label", ["Effects", "Эффекты", "Special rules"])
def test_properties_may_stand_under_a_header_that_is_also_another_columns(label):
    assert sets(f"Name;{label}\nSword;· Stun") == {"sword.properties": {"stun": True}}


@pytest.mark.parametrize(
    "head", ["Gear;Price", "Gear\nName;Price", "Protective gear, 2nd list\nGear;Price"]
)
def test_a_known_item_under_the_word_gear_is_not_added_again(head):
    assert sets(f"{head}\nShield;99") == {"shield.price": 99}
