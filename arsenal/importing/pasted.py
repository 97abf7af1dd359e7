"""Putting together a table that was copied out of a document, with its cells broken over lines."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import islice, takewhile

from django.utils.translation import gettext

from arsenal.importing.formats.grid import Line, SheetCell
from arsenal.importing.formats.limits import MAX_CELL_LENGTH, TOO_MANY_CELLS, BadFile
from arsenal.importing.headers import known_columns
from arsenal.importing.names import Names
from arsenal.importing.report import Location, Report
from arsenal.values.footnotes import unmarked
from arsenal.values.property_lists import begins_with_property
from arsenal.values.vocabulary import (
    BULLETS,
    IDENTITY,
    LONG_COLUMNS,
    PROPERTY_LOOKALIKES,
    RANGES,
    TABLES,
    column_of,
)
from rules.tables_format.notation import DASHES, is_dash

_HEADER_LINES = 3  # "МАКС.", "ДИСТАНЦИЯ", "(ШАГ)"
_MOST_LINES = 100  # of one row
_SHAPES = {
    "n": re.compile(r"\d[\d ,.\xa0]*"),
    "d": re.compile(r"\d* ?[dдкk] ?\d+.{0,6}", re.IGNORECASE),
    "m": re.compile(rf"[{DASHES}+\d ]+/[{DASHES}+\d ]+"),
    "b": re.compile(f"[{BULLETS}].*"),
}
# What a column's lines look like: those above, r(ange), p(roperty), e(ither), t(ext), a dash.
_COLUMN_SHAPES = {
    "range": "[nre]|-(?=[-m])",
    "modifiers": "[m-]",
    "damage": "[dn]",
    **dict.fromkeys(("properties", *PROPERTY_LOOKALIKES), "b[bt]*|[pe][pet]*|-"),
    "critical": "[dn](?:[bp][bpt]*)?|p[pt]*",
    "critical_damage": "[dn]",
    "price": "n",
}


def rejoin_cells(lines: Sequence[Line], names: Names) -> list[Line]:
    """Word separates cells with tabs, but does not quote a cell of several paragraphs."""
    rest, joined = deque(lines), []
    fields: list[str | None] = []
    while rest:
        line = rest.popleft()
        if _width(line) > 1 and column_of(line.texts[0]) in IDENTITY:
            while count := _header_breaks(line, rest):
                for _ in range(count):
                    line = _joined(line, rest.popleft())
        if known_columns(line.texts) > 1:
            fields = [column_of(line.text(column)) for column in range(_width(line))]
        elif not _finish_row(line, rest, fields):
            while rest and _continues(line, rest[0], fields, names):
                line = _joined(line, rest.popleft())
        joined.append(line)
    return joined


def _width(line: Line) -> int:
    return line.width or 1


def _finish_row(line: Line, rest: deque[Line], fields: list[str | None]) -> bool:
    """A browser puts no more tabs in a row once it meets a cell with a list in it."""
    start = _width(line) - 1
    left = [field for field in fields[start:] if field in _COLUMN_SHAPES]
    if not start or line.text(start) or not 1 < len(left) == len(fields) - start:
        return False
    ahead = takewhile(lambda more: _width(more) == 1, islice(rest, _MOST_LINES))
    texts = [more.lone_text for more in ahead]
    for at in range(1, len(texts)):
        if texts[at] in TABLES and _shape(texts[at - 1]) in "nd":
            del texts[at:]  # The next table has begun.
            break
    if not texts or (cells := _into_columns(texts, left)) is None:
        return False
    line.cells |= {start + at: SheetCell(text) for at, text in enumerate(cells) if text}
    for _ in texts:
        rest.popleft()
    return True


def _joined(line: Line, more: Line) -> Line:
    last = _width(line) - 1
    cells = line.cells | {last + column: cell for column, cell in more.cells.items()}
    text = f"{line.text(last)}\n{more.text(0)}".strip()
    if len(text) > MAX_CELL_LENGTH:
        raise BadFile(TOO_MANY_CELLS)
    return Line(line.number, cells | ({last: SheetCell(text)} if text else {}), last + _width(more))


def _header_breaks(line: Line, rest: deque[Line]) -> int:
    """How many of the next lines finish the label that this line ends with."""
    label, count = line.text(_width(line) - 1), 0
    for taken, more in enumerate(islice(rest, _HEADER_LINES - 1), start=1):
        label += f" {more.text(0)}"
        if more.text(0) and column_of(label):
            count = taken
        if _width(more) > 1:
            break
    return count


def _continues(line: Line, more: Line, fields: list[str | None], names: Names) -> bool:
    start = more.text(0)
    if _width(line) + _width(more) - 1 > len(fields) or known_columns(more.texts):
        return False
    if _width(line) == 1:  # A long name may be broken too.
        return bool(start) and names.knows(f"{line.lone_text} {start}")
    if fields[_width(line) - 1] not in LONG_COLUMNS:
        return False
    is_listed = _shape(start) == "b" or (_width(line) < len(fields) and begins_with_property(start))
    return is_listed or not (names.knows(start) or start in TABLES or start.isupper())


def fold_column(lines: Sequence[Line], names: Names, report: Report) -> list[Line]:
    """A PDF or a web page may give each cell a line of its own, under a header given so too."""
    rest, folded = deque(lines), []
    fields: list[str] = []
    while rest:
        line = rest.popleft()
        if column_of(line.lone_text) in IDENTITY and (labels := _take_labels(rest)):
            fields = [column_of(label) or "" for label in labels]
            folded.append(Line.of(line.number, [line.lone_text, *labels]))
        elif fields and line.lone_text not in TABLES:
            texts = _take_cells(rest, fields, names)
            if (cells := _into_columns(texts, fields)) is not None:
                folded.append(Line.of(line.number, [line.lone_text, *cells]))
                continue
            message = gettext(
                "It is not clear which column each of this row's lines belongs to. "
                "Put a tab between cells."
            )
            report.error(Location(row=line.number).at("", line.lone_text), message)
        else:
            folded.append(line)
    return folded


def _take_labels(rest: deque[Line]) -> list[str]:
    labels: list[str] = []
    while True:
        ahead = [line.lone_text for line in islice(rest, _HEADER_LINES)]
        taken = {column_of(label) for label in labels}
        for count in range(len(ahead), 0, -1):
            field = column_of(" ".join(ahead[:count]))
            if field in _COLUMN_SHAPES and field not in taken:
                break
        else:
            return labels
        labels.append(" ".join(rest.popleft().lone_text for _ in range(count)))


def _take_cells(rest: deque[Line], fields: list[str], names: Names) -> list[str]:
    texts: list[str] = []
    while rest:
        text = rest[0].lone_text
        shape = _shape(text)
        after_price = fields[-1] == "price" and bool(texts) and _shape(texts[-1]) == "n"
        if shape in "pt" and (names.knows(text) or text.isupper() or column_of(text) in IDENTITY):
            break
        if shape == "t" and (after_price or text in TABLES):
            break
        texts.append(rest.popleft().lone_text)
        if len(texts) > _MOST_LINES:
            break
    return texts


def _shape(text: str) -> str:
    text = unmarked(text)
    if is_dash(text):
        return "-"
    for letter, pattern in _SHAPES.items():
        if pattern.fullmatch(text):
            return letter
    if begins_with_property(text):
        return "e" if text in RANGES else "p"
    return "r" if text in RANGES else "t"


def _into_columns(texts: list[str], fields: list[str]) -> list[str] | None:
    """An empty cell leaves no line, so fit the lines from both ends, and accept only one way."""
    shapes = "".join(map(_shape, texts))
    readings = []
    for optional in ("?", "??"):
        pattern = "".join(
            f"({_COLUMN_SHAPES[field]}){'?' if field == 'damage' else optional}" for field in fields
        )
        if not (match := re.fullmatch(pattern, shapes)):
            return None
        spans = [match.span(group + 1) for group in range(len(fields))]
        readings.append(["\n".join(texts[start:end]) for start, end in spans])
    return readings[0] if readings[0] == readings[1] else None
