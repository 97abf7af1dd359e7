"""Markdown, by markdown-it-py, which makes HTML of it."""

from markdown_it import MarkdownIt

from arsenal.importing.formats import html
from arsenal.importing.formats.grid import Sheet


def read(text: str) -> list[Sheet]:
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    tokens = markdown.parse(text)
    for token in tokens:
        if token.type == "tr_open" and token.map:
            token.attrSet(html.LINE_NUMBER, token.map[0] + 1)
    return html.read(markdown.renderer.render(tokens, markdown.options, {}))
