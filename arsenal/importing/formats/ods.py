"""OpenDocument spreadsheets, by lxml."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from arsenal.importing.formats import typed_values
from arsenal.importing.formats.grid import HIDDEN_SHEET, Sheet, SheetBuilder, Skipped, why_skipped
from arsenal.importing.formats.limits import MAX_CELL_LENGTH, MAX_COLUMNS, CellCounter
from arsenal.values.errors import BECAME_A_DATE
from arsenal.values.footnotes import FOOTNOTE, Run

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_LINE_THROUGH = (f"{_STYLE}text-line-through-type", f"{_STYLE}text-line-through-style")
_MAX_PARENTS = 10

Look = dict[str, str]  # a style's properties
Styles = dict[str, Any]


def read(parts: dict[str, bytes]) -> Iterator[Sheet]:
    parser = etree.XMLParser(resolve_entities=False)
    common = etree.fromstring(parts.get("styles.xml", b"<none/>"), parser)
    content = etree.fromstring(parts["content.xml"], parser)
    styles = {
        style.get(f"{_STYLE}name", ""): style
        for root in (common, content)
        for style in root.iter(f"{_STYLE}style")
    }
    counter = CellCounter()
    for table in content.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table"):
        name = table.get(f"{_TABLE}name", "")
        if _look(table.get(f"{_TABLE}style-name"), styles).get(f"{_TABLE}display") == "false":
            yield Sheet(name, [], skipped=[Skipped(HIDDEN_SHEET)])
        else:
            yield _sheet(table, SheetBuilder(name, counter), styles)


def _look(name: str | None, styles: Styles) -> Look:
    look: Look = {}
    for _ in range(_MAX_PARENTS):
        if (style := styles.get(name or "")) is None:
            break
        look = _own_look(style) | look
        name = style.get(f"{_STYLE}parent-style-name")
    return look


def _own_look(style: Any) -> Look:
    look = {key: value for group in style for key, value in group.items()}
    # A line through the text has a type and a style, and a file may give either alone.
    if said := [look[key] for key in _LINE_THROUGH if key in look]:
        look["struck"] = "" if "none" in said else "yes"
    return look


def _placed(elements: Iterator[Any], repeats: str, first: int) -> Iterator[tuple[Any, range]]:
    """Equal neighbours are stored once, with their number."""
    for element in elements:
        places = range(first, first + int(element.get(f"{_TABLE}number-{repeats}-repeated", 1)))
        yield element, places
        first = places.stop


def _sheet(table: Any, builder: SheetBuilder, styles: Styles) -> Sheet:
    column_styles = {}
    for element, columns in _placed(table.iter(f"{_TABLE}table-column"), "columns", 0):
        for column in range(columns.start, min(columns.stop, MAX_COLUMNS)):
            column_styles[column] = element.get(f"{_TABLE}default-cell-style-name")
            if _is_hidden(element):
                builder.hidden_columns.add(column)
    for row, numbers in _placed(table.iter(f"{_TABLE}table-row"), "rows", 1):
        for cell, columns in _placed(iter(row), "columns", 0):
            if cell.tag != f"{_TABLE}table-cell" or not _value(cell, {}, styles)[0]:
                continue  # It is empty, or covered by a merged cell.
            own_style = cell.get(f"{_TABLE}style-name", row.get(f"{_TABLE}default-cell-style-name"))
            for number, column in ((number, column) for number in numbers for column in columns):
                look = _look(own_style or column_styles.get(column), styles)
                runs, flaw = _value(cell, look, styles)
                notes = cell.iterfind(f"{_OFFICE}annotation/{_TEXT}p")
                runs += [Run("".join(note.itertext()), FOOTNOTE) for note in notes]
                builder.put(number, column, runs, flaw)
                below = int(cell.get(f"{_TABLE}number-rows-spanned", 1)) - 1
                builder.merge_down(number, column, number + below)
                if _is_hidden(row):
                    builder.hidden_rows.add(number)
    return builder.build()


def _is_hidden(element: Any) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _value(cell: Any, look: Look, styles: Styles) -> tuple[list[Run], str | None]:
    kind = cell.get(f"{_CALC}value-type") or cell.get(f"{_OFFICE}value-type")
    formula = cell.get(f"{_TABLE}formula", "").partition("=")[2]
    runs = [
        run
        for paragraph in cell.iterchildren(f"{_TEXT}p")
        for run in (*_runs(paragraph, look, styles), Run("\n"))
    ]
    if not any(run.text.strip() for run in runs):
        runs = []
    if typed_values.is_modifier_pair(formula):
        return [_run(formula, look)], None
    if kind in ("float", "currency"):
        unit = re.split(r"\d", "".join(run.text for run in runs))[-1]
        number = typed_values.number_text(float(cell.get(f"{_OFFICE}value")), unit)
        return [_run(number, look)], None
    if kind in ("date", "time"):
        return runs or [Run(cell.get(f"{_OFFICE}{kind}-value"))], BECAME_A_DATE
    if kind == "boolean":
        return [_run(cell.get(f"{_OFFICE}boolean-value"), look)], None
    if formula and not kind and not len(cell):
        return [Run(f"={formula}")], typed_values.NO_RESULT
    return runs, typed_values.SHOWS_AN_ERROR if kind == "error" else None


def _runs(element: Any, look: Look, styles: Styles) -> Iterator[Run]:
    look = look | _look(element.get(f"{_TEXT}style-name"), styles)
    yield _run(element.text, look)
    for child in element:
        if child.tag in _SPACES:
            yield Run(_SPACES[child.tag] * min(int(child.get(f"{_TEXT}c", 1)), MAX_CELL_LENGTH))
        elif str(child.tag).startswith(_TEXT):
            yield from _runs(child, look, styles)
        yield _run(child.tail, look)


def _run(text: str | None, look: Look) -> Run:
    raised = not re.match(r"0%", look.get(f"{_STYLE}text-position", "0%"))
    return Run(text or "", why_skipped(struck=look.get("struck"), raised=raised))
