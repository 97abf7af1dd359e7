"""Word documents, by python-docx.

Its lists of runs and rows omit tracked changes and form fields, so the elements are walked here.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from docx import Document
from docx.oxml.ns import qn
from docx.text.run import Run as WordRun

from arsenal.importing.formats.archives import packed
from arsenal.importing.formats.grid import Sheet, SheetBuilder, why_skipped
from arsenal.importing.formats.outline import PARAGRAPH, Outline
from arsenal.values.footnotes import FOOTNOTE, STRUCK, Run

_MAX_PARENTS = 10


def read(parts: dict[str, bytes]) -> list[Sheet]:
    return _Reader(Document(packed(parts))).read()


class _Reader:
    def __init__(self, document: Any) -> None:
        self.document, self.outline = document, Outline()
        styles = {style.style_id: style for style in document.styles}
        self.lineage = cache(lambda name: list(_lineage(styles.get(name))))

    def read(self) -> list[Sheet]:
        self._read_blocks(self.document.element.body)
        return self.outline.sheets()

    def _read_blocks(self, parent: Any) -> None:
        for block in parent:
            if block.tag == qn("w:p"):
                self.outline.paragraph(list(self._runs(block)), self._level(block))
            elif block.tag == qn("w:tbl") and not block.xpath(".//w:tbl"):
                self._read_table(block, self.outline.table())
            else:  # A table that holds tables is only a frame.
                self._read_blocks(block)

    def _level(self, paragraph: Any) -> int:
        for style in self.lineage(paragraph.style):
            if heading := re.fullmatch(r"Heading (\d)", style.name or ""):
                return int(heading[1])
        return PARAGRAPH

    def _read_table(self, table: Any, builder: SheetBuilder) -> None:
        tops: dict[int, int] = {}
        for number, row in enumerate(table.iter(qn("w:tr")), start=1):
            column = row.grid_before
            if row.xpath("w:trPr/w:hidden[not(@w:val = '0' or @w:val = 'false')]"):
                builder.hidden_rows.add(number)
            for cell in row.iter(qn("w:tc")):
                paragraphs = [p for p in cell.iter(qn("w:p")) if _nearest(p, "w:p") is None]
                runs = [run for p in paragraphs for run in (*self._runs(p), Run("\n"))]
                if row.xpath("w:trPr/w:del"):
                    runs = [Run(run.text, STRUCK) for run in runs]
                if cell.vMerge == "continue":
                    builder.merge_down(tops.get(column, number), column, number)
                else:
                    tops[column] = number
                    builder.put(number, column, runs)
                column += cell.grid_span

    def _runs(self, paragraph: Any) -> Iterator[Run]:
        for element in paragraph.iter(qn("w:r")):
            if _nearest(element, "w:p") is not paragraph:
                continue  # It is in a text box.
            for note in element.iterchildren(qn("w:footnoteReference"), qn("w:endnoteReference")):
                yield Run(f"[{note.get(qn('w:id'))}]", FOOTNOTE)
            run = WordRun(element, self.document)
            styles = [*self.lineage(element.style), *self.lineage(paragraph.style)]
            fonts = [run.font, *(style.font for style in styles)]
            is_deleted = _nearest(element, "w:del", "w:moveFrom") is not None
            why = why_skipped(
                hidden=_is(fonts, "hidden"),
                struck=is_deleted or _is(fonts, "strike") or _is(fonts, "double_strike"),
                raised=_is(fonts, "superscript") or _is(fonts, "subscript"),
            )
            yield Run(run.text + element.findtext(qn("w:delText"), ""), why)


def _lineage(style: Any) -> Iterator[Any]:
    for _ in range(_MAX_PARENTS):
        if style is not None:
            yield style
            style = style.base_style


def _nearest(element: Any, *tags: str) -> Any:
    return next(element.iterancestors(*map(qn, tags)), None)


def _is(fonts: list[Any], trait: str) -> bool:
    """The first font that speaks of a trait decides."""
    return next((said for font in fonts if (said := getattr(font, trait)) is not None), False)
