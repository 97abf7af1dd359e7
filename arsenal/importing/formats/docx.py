"""Word documents, by python-docx.

Its text omits tracked changes, form fields, symbols and equations, so the elements are walked
here. Only the parts with text are opened, so a link to a missing picture does no harm.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.styles.styles import Styles
from docx.text.font import Font

from arsenal.importing.formats.grid import OBJECT, Sheet, SheetBuilder, why_skipped
from arsenal.importing.formats.outline import PARAGRAPH, Outline
from arsenal.values.footnotes import FOOTNOTE, STRUCK, Run

_MAX_PARENTS = 10
_BODY = re.compile(r"word/document\d*\.xml")
_MARGINS = re.compile(r"word/(footnotes|endnotes|comments|header|footer)\d*\.xml")
_NO_STYLES = f"<w:styles {nsdecls('w')}/>".encode()
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {
    **dict.fromkeys(map(qn, ("w:tab", "w:ptab")), "\t"),
    **dict.fromkeys(map(qn, ("w:br", "w:cr")), "\n"),
    **dict.fromkeys(map(qn, ("w:instrText", "w:delInstrText")), ""),
    qn("w:noBreakHyphen"): "-",
    qn("w:object"): OBJECT,
}
# Word writes the Symbol font's signs as private characters.
_SYMBOLS = {0xF000 + ord(sign): sign for sign in " ()+,./0123456789:;=|"}
_SYMBOLS |= {0xF02D: "−", 0xF02A: "*", 0xF0A2: "′", 0xF0B2: "″", 0xF0B4: "×", 0xF0BE: "—"}
_BULLETS = (0xF0A7, 0xF0B7)


def read(parts: dict[str, bytes]) -> list[Sheet]:
    [body] = filter(_BODY.fullmatch, parts)
    styles: Any = parse_xml(parts.get("word/styles.xml", _NO_STYLES))
    reader = _Reader(Styles(styles))
    reader.read_blocks(parse_xml(parts[body]))
    for name in filter(_MARGINS.fullmatch, parts):
        for paragraph in parse_xml(parts[name]).iter(qn("w:p")):
            text = "".join(map(_text, paragraph.iter(qn("w:r"))))
            reader.outline.paragraph([Run(text, FOOTNOTE)])
    return reader.outline.sheets()


class _Reader:
    def __init__(self, styles: Iterable[Any]) -> None:
        self.outline = Outline()
        by_id = {style.style_id: style for style in styles}
        self.style_chain = cache(lambda name: list(_style_chain(by_id.get(name))))

    def read_blocks(self, parent: Any) -> None:
        for block in parent:
            if block.tag == qn("w:p"):
                self.outline.paragraph(list(self._runs(block)), self._level(block))
            elif block.tag == qn("w:tbl") and not block.xpath(".//w:tbl"):
                self._read_table(block, self.outline.table())
            else:  # A table that holds tables is only a frame.
                self.read_blocks(block)

    def _level(self, paragraph: Any) -> int:
        for style in self.style_chain(paragraph.style):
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
        for element in paragraph.iter(qn("w:r"), qn("m:r")):
            if _nearest(element, "w:p") is paragraph:
                notes = element.iterchildren(qn("w:footnoteReference"), qn("w:endnoteReference"))
                yield from (Run(f"[{note.get(qn('w:id'))}]", FOOTNOTE) for note in notes)
                yield Run(_text(element), self._why_skipped(element, paragraph))
            elif next(element.iterancestors(_FALLBACK), None) is None:  # A text box is saved twice.
                yield Run(_text(element), FOOTNOTE)

    def _why_skipped(self, run: Any, paragraph: Any) -> str | None:
        fonts = [style.font for style in self.style_chain(paragraph.style)]
        if run.tag == qn("w:r"):
            fonts = [Font(run), *(style.font for style in self.style_chain(run.style)), *fonts]
        is_deleted = _nearest(run, "w:del", "w:moveFrom") is not None
        return why_skipped(
            hidden=_is(fonts, "hidden"),
            struck=is_deleted or _is(fonts, "strike") or _is(fonts, "double_strike"),
            raised=_is(fonts, "superscript") or _is(fonts, "subscript"),
        )


def _text(run: Any) -> str:
    text = "".join(map(_characters, run)).translate(_SYMBOLS)
    if run.tag == qn("m:r"):  # Only an equation that is one plain line reads as text.
        marks = run.iter(*map(qn, ("w:strike", "w:vanish", "w:vertAlign", "w:del", "w:ins")))
        if run.getparent().tag != qn("m:oMath") or next(marks, None) is not None:
            return OBJECT + text
    return text


def _characters(element: Any) -> str:
    if element.tag != qn("w:sym"):
        return _CHARACTERS.get(element.tag, element.text or "")
    code = int(element.get(qn("w:char")), 16) | 0xF000
    is_known = element.get(qn("w:font")) == "Symbol" and code in _SYMBOLS
    return chr(code) if is_known or code in _BULLETS else OBJECT


def _style_chain(style: Any) -> Iterator[Any]:
    for _ in range(_MAX_PARENTS):
        if style is not None:
            yield style
            style = style.base_style


def _nearest(element: Any, *tags: str) -> Any:
    return next(element.iterancestors(*map(qn, tags)), None)


def _is(fonts: list[Any], trait: str) -> bool:
    """The first font that speaks of a trait decides."""
    return next((said for font in fonts if (said := getattr(font, trait)) is not None), False)
