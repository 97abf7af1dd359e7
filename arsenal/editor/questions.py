"""The core rules as the editor asks for them: questions, by chapter."""

from itertools import groupby
from typing import NamedTuple

from arsenal.editor.layout import Layout, ShownCell, ShownRow
from arsenal.values.grid import RowKey
from arsenal.values.typed_cells import value_text
from rules.book import CHAPTERS
from rules.options import OPTIONS, RuleOption
from rules.tables_format import COLUMNS, links
from rules.text import Text


class AskedOption(NamedTuple):
    option: RuleOption
    cell: ShownCell
    answers: list[str]
    standard: str
    rule: Text  # as the present answer makes it


def questions_of(row: ShownRow, layout: Layout) -> list[tuple[Text, list[AskedOption]]]:
    """Under the title of each chapter that has any."""
    titles = {chapter.number: chapter.title for chapter in CHAPTERS}
    cells = {cell.column.field: cell for cell in row.cells}
    asked = (_asked(key, cells[key], layout) for key in OPTIONS)
    chapters = groupby(asked, key=lambda each: each.option.chapter)
    return [(titles[number], list(questions)) for number, questions in chapters]


def _asked(key: str, cell: ShownCell, layout: Layout) -> AskedOption:
    option, names = OPTIONS[key], layout.names
    value = layout.sheet.grid[RowKey("options")][key]
    extras = names.options(links.CHARACTERISTICS, [value]) if option.is_characteristic else ()
    answers = [value_text(key, each, names) for each in (*option.values, *extras)]
    standard = value_text(key, COLUMNS[key].kind.blank(), names)
    shown = list(dict.fromkeys([*answers, cell.text]))  # A pasted answer may be none of them.
    rule = option.explain(option.standard if cell.errors else value)
    return AskedOption(option, cell, shown, standard, rule)
