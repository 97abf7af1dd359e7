"""A user's Markdown as HTML. None of it is read as HTML, and no word of it is dropped."""

import re
from collections import Counter
from collections.abc import Iterator

from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

MOST_CELLS = 10_000  # A short row is filled up with cells, so a small text could make millions.
_ADDRESS = re.compile(r"https?://|mailto:|#|/(?![/\\])", re.IGNORECASE)
# In a rulebook these are arithmetic: "2*D6*3", "+ 1 to hit", "> 6".
_SIGN = re.compile(r"(?<=\w)\*(?=\w)|^\+|^>(?= ?[\d=])", re.MULTILINE)
_SYNTAX = re.compile(r"""[\s*_~|:#>\[\]()<\\=+."'-]""")
_RULES = ["heading", "lheading", "list", "blockquote", "hr", "table"]
_RULES += ["newline", "escape", "emphasis", "strikethrough", "link"]


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_ADDRESS.match(url))

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url


_PARSER = _Parser("zero", {"breaks": True}).enable(_RULES)


def as_html(text: str) -> SafeString:
    """Headings start at <h3>. A block that would lose something is shown as it was typed.

    >>> print(as_html("**Bold** <b>"), end="")
    <p><strong>Bold</strong> &lt;b&gt;</p>
    """
    lines = re.split(r"\r\n?|\n", text)
    source = _SIGN.sub(r"\\\g<0>", "\n".join(lines))
    if len(lines) * max(line.count("|") for line in lines) > MOST_CELLS:
        source = source.replace("|", r"\|")
    tokens = _PARSER.parse(source)
    _adapt(tokens)
    return mark_safe("".join(_block(block, lines) for block in _blocks(tokens)))


def _adapt(tokens: list[Token]) -> None:
    highest = min((one.tag for one in tokens if one.type == "heading_open"), default="")
    for token in tokens:
        if token.type.startswith("heading"):
            token.tag = "h3" if token.tag == highest else "h4"
        elif token.type == "list_item_open" and token.info:
            token.attrSet("value", token.info)  # The rows of a dice table keep their numbers.
        elif style := token.attrs.pop("style", ""):  # The site's pages allow no inline style.
            token.attrSet("class", str(style).replace("text-align:", "align-"))
        for link in (one for one in token.children or () if one.type == "link_open"):
            link.attrSet("rel", "nofollow ugc noreferrer")


def _blocks(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for end, token in enumerate(tokens, start=1):
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start:end]
            start = end


def _block(tokens: list[Token], lines: list[str]) -> str:
    """The parser drops the cells past a table's header, and whatever is nested too deeply."""
    typed = "\n".join(lines[slice(*tokens[0].map or (0, 0))])
    kept = "".join(one.content + one.info for one in tokens)
    if Counter(_SYNTAX.sub("", typed)) - Counter(kept):
        return f'<div class="as-typed">{linebreaks(typed, autoescape=True)}</div>'
    html: str = _PARSER.renderer.render(tokens, _PARSER.options, {})
    is_table = tokens[0].tag == "table"
    return f'<div class="table-scroll" tabindex="0">{html}</div>' if is_table else html
