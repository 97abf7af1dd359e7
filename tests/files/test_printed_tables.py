"""Tables laid out as the rulebook lays them out."""

import pytest

from tests.files.helpers import error, imported, notices, sets

HEADER = "ОРУЖИЕ\tМАКС.\nДИСТАНЦИЯ\n(ШАГ)\tМОДИФИКАТОРЫ РАССТОЯНИЯ\tУРОН\tСВОЙСТВА\t"
FROM_WORD = f"""ОГНЕСТРЕЛЬНОЕ ОРУЖИЕ
{HEADER}КРИТИЧЕСКОЕ ПОПАДАНИЕ\tЦЕНА
ВИНТОВКА\t30\t+2/-\t2D3\t·\tБронебойность 2
·\tПерезарядка:на это уходит ход.
·\tНадежность 5\t3D3
Насквозь:броня не спасает\t35
ОГНЕМЕТ\t-\t-\t2D3\t·\tОгненные атаки:жертва пылает D3 хода
·\tСтрельба каплевидным шаблоном
·\tНадежность 4\t4D3
Огненные атаки:то же самое.\t80
"""
CHANGES = {
    "rifle.range": 30,
    "rifle.short_modifier": 2,
    "rifle.properties": {"armour_piercing": 2, "reload": True, "reliability": 5},
    "rifle.critical_damage": "3D3",
    "rifle.price": 35,
    "flamer.price": 80,
}


def test_a_table_copied_from_word_has_its_broken_cells_rejoined():
    assert sets(FROM_WORD) == CHANGES


def test_a_table_with_a_line_for_each_cell_is_folded():
    assert sets(FROM_WORD.replace("·\t", "· ").replace("\t", "\n")) == CHANGES


def test_a_lone_number_that_may_be_either_of_two_columns_is_refused():
    text = "ОРУЖИЕ\nУРОН\nСВОЙСТВА\nКРИТИЧЕСКИЙ УДАР\nЦЕНА\nМЕЧ\n1D3\n· Парирование\n12"
    assert "not clear which column" in error(text)


@pytest.mark.parametrize(
    "header",
    [
        "Оружие;Критический удар;;Цена\n;Урон;Свойства;",
        ";Критический удар;;\nОружие;Урон;Свойства;Цена",
        "Оружие;Критический удар;;Цена",
    ],
)
def test_a_header_may_span_two_columns_and_two_rows(header):
    assert sets(f"{header}\nМеч;3D3;В брешь;12") == {
        "sword.critical_damage": "3D3",
        "sword.critical_properties": {"ignores_armour": True},
        "sword.price": 12,
    }


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Меч", "Бронебойность: 2, оглушение", {"armour_piercing": 2, "stun": True}),
        ("Меч", "armour_piercing=2; Stun", {"armour_piercing": 2, "stun": True}),
        ("Меч", "Оглушение:бьёт крепко. Бронебойность 1", {"stun": True, "armour_piercing": 1}),
        ("Меч", "Слабость перед доспехами:+1 цели", {"weak_against_armour": True}),
        ("Меч", "Совершенно не прощает\nошибок", {"fumble": 3}),
        ("Меч", "Не прощает ошибок:даёт не +1, а +4", {"fumble": 4}),
        ("Меч", "Вырубить +2:тест с -2", {"knock_out": 2}),
        ("Меч", "Изрубить:ломает щит, а иначе\nБронебойность 3", {"cleave": 3}),
        ("Меч", "Изрубить:ломает щит или игнорирует доспехи", {"cleave": "ignores_armour"}),
        ("Меч", "–", {}),
        ("Щит", "· Защита + 1(не в сумме)· Блок", {"protection": 1, "block": True}),
        ("Экзоскелет", "Крепкий шлем:+2 против\nоглушения и прочего", {"sturdy_helmet": 2}),
        ("Праща", "Скорострельность 3 (стоя)", {"rapid_fire": 3}),
        ("Праща", "Смертельный выстрел:тест.\nА кто «Живуча», тем 3д6", {"deadly_shot": "3D6"}),
    ],
)
def test_properties_are_read_with_their_explanations(name, text, expected):
    assert list(sets(f'Название;Свойства\n{name};"{text}"').values()) == [expected]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Бронебойнасть 2", "Did you mean “Бронебойность”?"),
        ("Парирование: блок\nЯдовитое", "no property “Ядовитое”"),
        ("Парирование: блок. Ядовитое 2", "no property “Ядовитое 2”"),
        ("Парирование: блок, бронебойнасть 2", "no property"),
        ("· Парирование: блок · яд", "no property “яд”"),
        ("Парирование: нет", "no property"),
        ("Бронебойность", "needs its number"),
        ("Бронебойность 1, Бронебойность 2", "twice"),
        ("Бронебойность 99", "from 1 to"),
        ("Перезарядка", "cannot stand"),
    ],
)
def test_an_explanation_never_hides_a_property(text, cause):
    assert cause in error(f'Оружие;Свойства\nМеч;"{text}"')


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("3к3", {"spear.critical_damage": "3D3"}),
        ("2D3 -", {"spear.critical_properties": {}}),
        ("2D3+1В брешь:мимо брони", {"spear.critical_damage": "2D3+1"}),
        ("Опрокинуть", {"spear.critical_properties": {"knock_down": True}}),
    ],
)
def test_a_critical_cell_changes_only_what_it_states(cell, expected):
    assert sets(f"Оружие;Критический удар\nКопьё;{cell}") == expected


def test_the_books_list_does_not_take_away_our_ruling():
    text = "Оружие;Свойства\nНОЖ\\КИНЖАЛ;Слабость перед доспехами"
    assert imported(text).tables.item("dagger").is_dagger
    assert "our ruling" in notices(text)[0]
    assert not imported("slug;properties\ndagger;Parry").tables.item("dagger").is_dagger
