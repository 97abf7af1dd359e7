"""Markdown, by markdown-it-py, which makes HTML of it. What that would drop is put back."""

import re
from collections.abc import Iterator
from html import escape

from lxml.html.defs import tags
from markdown_it import MarkdownIt
from markdown_it.token import Token

from arsenal.importing.formats import html
from arsenal.importing.formats.grid import Sheet

_RULE = re.compile(r"[ |:]*+-[ |:-]*+")
_TAG = re.compile(r"<(/?)([a-z][\w-]*+)([^<>]*+)>", re.IGNORECASE)
_SHOWN_WHOLE = ("inline", "fence", "code_block", "html_block", "table_open")


def read(text: str) -> list[Sheet]:
    lines = list(_without_gaps(text.split("\n")))
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    tokens = markdown.parse(_TAG.sub(_unless_prose, "\n".join(lines)))
    _mark_sources(tokens, lines)
    shown = {
        n for each in tokens if each.map and each.type in _SHOWN_WHOLE for n in range(*each.map)
    }
    dropped = (  # a footnote's text, or a list that is nested too deeply
        f'<p {html.LINE_NUMBER}="{number + 1}"><sup>{escape(line)}</sup></p>'
        for number, line in enumerate(lines)
        if number not in shown and any(map(str.isalpha, line))
    )
    return html.read(markdown.renderer.render(tokens, markdown.options, {}) + "".join(dropped))


def _without_gaps(lines: list[str]) -> Iterator[str]:
    """A blank line would end a table, so one that has more rows after it becomes an empty row."""
    above, blanks = "", 0
    for line, below in zip(lines, [*lines[1:], ""], strict=True):
        if not line.strip():
            blanks += 1
            continue
        is_row = "|" in above and (line.startswith("|") or line.count("|") == above.count("|"))
        yield from ["|" if is_row and not _RULE.fullmatch(below) else ""] * blanks
        yield line
        above, blanks = line, 0


def _unless_prose(tag: re.Match[str]) -> str:
    """In "<T and roll>" or "<b or 2>" the brackets are signs."""
    words = tag[3].strip("/ \n")
    is_tag = tag[2].lower() in tags and ("=" in words or " " not in words)
    return tag[0] if is_tag else "&lt;" + tag[0][1:]


def _mark_sources(tokens: list[Token], lines: list[str]) -> None:
    """Give each block the number of its line, and each row the cells past its header's."""
    width = 0
    for token in tokens:
        if token.map and token.nesting == 1:
            token.attrSet(html.LINE_NUMBER, token.map[0] + 1)
        if token.type == "table_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and token.map and width:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> \t").removeprefix("|"))
            if extra := "|".join(cells[width:]).strip("| \t"):
                token.attrSet(html.EXTRA_CELLS, extra)
