"""Web pages and the clipboard's HTML: css-inline applies their styles, and lxml walks them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import Any

import css_inline
from lxml import etree, html

from arsenal.importing.formats.grid import (
    HIDDEN,
    HIDDEN_SHEET,
    OBJECT,
    Sheet,
    SheetBuilder,
    Skipped,
    why_skipped,
)
from arsenal.importing.formats.limits import MAX_COLUMNS, BadFile
from arsenal.importing.formats.outline import PARAGRAPH, Outline
from arsenal.values.errors import gettext_noop
from arsenal.values.footnotes import FOOTNOTE, Run

# On what was made from Markdown:
LINE_NUMBER = "data-source-line"
EXTRA_CELLS = "data-extra-cells"

_TOO_DEEP = gettext_noop(
    "The page’s elements are nested too deeply to be read. Copy the table out of it and paste it."
)
_OVERFLOW = gettext_noop("The row has more cells than the header. Write a | inside a cell as \\|.")
_PICTURE = gettext_noop("A picture before a number is skipped. If it is a sign, type it.")
_NOT_SHOWN = {"head", "script", "style", "template"}
_NOT_TEXT = {"svg", "select", "textarea", "input", "img"}
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {*_HEADINGS, "br", "p", "div", "li", "dt", "dd", "tr", "caption", "summary", "pre", "hr"}
_DECLARATION = re.compile(r"(?:^|;)\s*+([a-z-]++)\s*+:\s*+([^;!]*+)")
_LIFTED = re.compile(r"(text-)?top|\+?0*\.?0*[1-9].*")  # of vertical-align
_SMALLER = re.compile(r"smaller|x*-small|[1-8]\d%|0?\.[1-8]\d*r?em")  # of font-size
_ZERO = re.compile(r"0[a-z%]*")
_SIGNED = re.compile(r"\s*[-+‐-―−]\s*\d")
_FOLLOWS_TEXT = "boolean(preceding-sibling::node()[normalize-space()])"
_BREAK = Run("\n")
_STYLES = re.compile(r"(?<=<style)[^>]*+>(?:[^<]++|<(?!/style))*+", re.IGNORECASE)
_RULE = re.compile(r"(?<=[>{};])([^{};]*+)\{([^{}]*+)\}")
_CONTENT = re.compile(r"(?<![\w-])content\s*+:([^;]*+)", re.IGNORECASE)
_DRAWN = re.compile(r"""(["'])(.*?)\1|attr\(\s*([\w-]+)""")


def read(text: str) -> list[Sheet]:
    text = text.encode(errors="replace").decode()
    _parsed(text)  # css-inline has no limit of depth.
    text = _STYLES.sub(lambda styles: _RULE.sub(_with_drawn_text, styles[0]), text)
    styled = css_inline.inline(text, link_tags="remove", media_type="screen")
    return _Reader(_parsed(styled)).read()


def _with_drawn_text(rule: re.Match[str]) -> str:
    """css-inline drops ::before and ::after, so their content becomes --before and --after."""
    content = _CONTENT.search(rule[2])
    drawing = (re.fullmatch(r"(?is)(.*?)::?(before|after)\s*", one) for one in rule[1].split(","))
    twins = (f"{m[1]}{{--{m[2]}:{content[1]}}}" for m in drawing if m and content)
    return rule[0] + "".join(twins)


def _parsed(text: str) -> Any:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = html.document_fromstring(text.encode(), parser)
    if parser.error_log.filter_levels([etree.ErrorLevels.FATAL]):
        raise BadFile(_TOO_DEEP)  # The parser has given up on the rest.
    return root


class _Reader:
    def __init__(self, root: Any) -> None:
        self.root, self.outline = root, Outline()

    def read(self) -> list[Sheet]:
        runs: list[Run] = []
        for piece in chain(self._flow(self.root, None), [_BREAK]):
            if isinstance(piece, Run) and piece is not _BREAK:
                runs.append(piece)
                continue
            if any(run.text.strip() for run in runs):
                self.outline.paragraph(runs)
            runs = []
            if not isinstance(piece, Run):
                self._read_block(*piece)
        return self.outline.sheets()

    def _flow(self, element: Any, why: str | None) -> Iterator[Run | tuple[Any, str | None]]:
        """An element's text, with each heading and table in it left whole."""
        look = _look(element)
        if element.tag in _NOT_SHOWN or look.get("mso-list") == "ignore":  # Word's own bullet
            return
        why = why or _why_skipped(element)
        if element.tag in _NOT_TEXT:
            yield _picture(element, why)
            return
        if element.tag == "math":
            yield Run(OBJECT, why)
        self.outline.number = _span(element, LINE_NUMBER, self.outline.number)
        is_table = element.tag == "table" and element.find(".//table") is None  # and not a frame
        is_heading = element.tag in _HEADINGS and not element.xpath("ancestor::td|ancestor::th")
        if is_table or is_heading:
            yield element, why
            return
        is_block = element.tag in _BLOCKS or look.get("display") == "block"
        yield from [_BREAK] * is_block
        yield from self._inside(element, why)
        yield from [_BREAK] * (is_block and element.tag != "br")

    def _inside(self, element: Any, why: str | None) -> Iterator[Run | tuple[Any, str | None]]:
        is_list = _look(element).get("display") in ("flex", "grid")
        yield from _drawn(element, "--before", why)
        yield _run(element.text, why)
        for child in element:
            yield from self._flow(child, why)
            yield from [_BREAK] * (is_list or "chips" in element.classes)
            yield _run(child.tail, why)
        yield from _drawn(element, "--after", why)

    def _runs(self, element: Any, why: str | None) -> list[Run]:
        runs: list[Run] = []
        for run in self._inside(element, why or _why_skipped(element)):
            if not isinstance(run, Run):
                continue
            if not runs or runs[-1].text[-1] in " \n":  # Spaces and breaks do not add up.
                run = run if run is _BREAK else run._replace(text=run.text.lstrip(" "))
            if run.text and not (run is _BREAK and runs[-1:] == [_BREAK]):
                runs.append(run)
        return runs

    def _read_block(self, element: Any, why: str | None) -> None:
        if element.tag in _HEADINGS:
            self.outline.paragraph(self._runs(element, why), _HEADINGS[element.tag])
            return
        for caption in element.iter("caption"):
            self.outline.paragraph(self._runs(caption, why), PARAGRAPH)
        builder = self.outline.table()
        if why == HIDDEN:
            builder.sheet.skipped.append(Skipped(HIDDEN_SHEET))
        else:
            self._read_columns(element, builder)
            self._read_rows(element, builder, why)

    def _read_columns(self, table: Any, builder: SheetBuilder) -> None:
        first = 0
        for column in table.iter("col"):
            end = min(first + _span(column, "span"), MAX_COLUMNS)
            if _is_hidden(column) or _is_hidden(column.getparent()):
                builder.hidden_columns.update(range(first, end))
            first = end

    def _read_rows(self, table: Any, builder: SheetBuilder, table_why: str | None) -> None:
        covered: dict[int, int] = {}  # the last row of the cell that spans into each column
        for position, row in enumerate(table.iter("tr"), start=1):
            number, column = _span(row, LINE_NUMBER, position), 0
            why = table_why or _why_skipped(row.getparent()) or _why_skipped(row)
            if why == HIDDEN:
                builder.hidden_rows.add(number)
                why = None
            extra = row.get(EXTRA_CELLS, "")
            flaw = _OVERFLOW if extra else None
            for cell in row.iter("td", "th"):
                while covered.get(column, 0) >= number:
                    column += 1
                runs = self._runs(cell, why)
                if _look(cell).get("display") == "none" or cell.get("hidden") is not None:
                    text = "".join(run.text for run in runs)
                    builder.sheet.skipped.append(Skipped(HIDDEN, number, text=text))
                    continue  # It takes no place in the row.
                builder.put(number, column, runs, flaw)
                last_row = number + _span(cell, "rowspan") - 1
                builder.merge_down(number, column, last_row)
                end = column + min(_span(cell, "colspan"), MAX_COLUMNS)
                covered |= dict.fromkeys(range(column, end), last_row)
                column = end
            builder.put(number, column, [Run(extra, why)])


def _why_skipped(element: Any) -> str | None:
    look = _look(element)
    decoration = look.get("text-decoration", "") + look.get("text-decoration-line", "")
    is_inline = element.tag not in (*_BLOCKS, "td", "th", "tbody", "table")
    is_lifted = is_inline and (
        _LIFTED.fullmatch(look.get("vertical-align", "")) or look.get("top", "").startswith("-")
    )
    is_link = element.get("href", "").startswith("#")
    is_mark = is_link or (is_inline and _SMALLER.fullmatch(look.get("font-size", "")))
    is_apart = element.tag == "small" or is_lifted or (is_mark and element.text_content().isdigit())
    is_side_note = is_apart and element.xpath(_FOLLOWS_TEXT)
    return why_skipped(
        hidden=_is_hidden(element),
        struck=element.tag in ("s", "strike", "del") or "line-through" in decoration,
        raised=element.tag in ("sup", "sub")
        or look.get("vertical-align") in ("super", "sub")
        or is_side_note,
    )


def _is_hidden(element: Any) -> bool:
    look = _look(element)
    is_unseen = look.get("visibility") in ("hidden", "collapse")
    if not len(element):  # What is inside may set a size of its own.
        is_unseen |= any(_ZERO.fullmatch(look.get(name, "")) for name in ("font-size", "opacity"))
    return is_unseen or look.get("display") == "none" or element.get("hidden") is not None


def _run(text: str | None, why: str | None) -> Run:
    return Run(re.sub(r"[ \t\r\n]+", " ", text or ""), why)


def _picture(element: Any, why: str | None) -> Run:
    """Or a form's field. Before a number it may be a sign, which is read if its words say so."""
    text = element.get("value") or element.get("alt") or element.text_content().strip()
    after = (element.tail or "").lstrip()
    if len(text) == 1 and _SIGNED.match(text + after):
        return _run(text, why)
    if not text and after[:1].isdigit() and element.xpath("ancestor::td"):
        return _run(f"<{element.tag}>", why or _PICTURE)
    return _run(text, why or FOOTNOTE)


def _drawn(element: Any, side: str, why: str | None) -> Iterator[Run]:
    """What a style draws beside the text: a number's sign is read, and any words are named."""
    if pieces := _DRAWN.findall(_look(element).get(side, "")):
        text = "".join(element.get(name, "") if name else quoted for _, quoted, name in pieces)
        text = re.sub(r"\\0*([0-9a-f]{1,4}) ?", lambda code: chr(int(code[1], 16)), text)
        inside = element.text_content() if side == "--before" else ""
        if _SIGNED.match(text + inside + (element.tail or "")):
            yield _run(text, why)
        elif any(map(str.isalnum, text)):
            yield _run(text, why or FOOTNOTE)


def _span(element: Any, attribute: str, default: int = 1) -> int:
    digits = re.match(r"\s*([1-9][0-9]{0,6})", element.get(attribute, ""))
    return int(digits[1]) if digits else default


def _look(element: Any) -> dict[str, str]:
    return _declarations(element.get("style", ""))


@lru_cache(maxsize=256)
def _declarations(style: str) -> dict[str, str]:
    return {name: value.strip() for name, value in _DECLARATION.findall(style.lower())}
