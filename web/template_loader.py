"""Loads templates without the line breaks that lay out their source.

A line break is a space, as in HTML, but it vanishes where a browser would not draw it. So pages
carry no indentation, and an element with nothing in it matches `:empty` however it is formatted.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem

_BLOCKS = (
    "html|head|meta|link|title|body|main|nav|header|footer|section|article|aside|div|p|h[1-6]|hr"
    "|ul|ol|li|dl|dt|dd|figure|figcaption|details|summary|dialog|form|fieldset|legend"
    "|table|caption|thead|tbody|tr|th|td|optgroup|option"
    "|defs|g|use|path|circle|ellipse|rect|line|polygon|polyline|text"
    "|pattern|clipPath|radialGradient|stop"
)
# These stand in a line of text, so only the breaks just inside them vanish.
_BOXES = "button|select|svg"

_CODE = r"\{%.*?%\}|\{\{.*?\}\}"
_VALUE = rf'"(?:{_CODE}|[^"])*+"'
_ATTRIBUTES = rf"(?:{_CODE}|{_VALUE}|[^>])*+"
_CONDITION = r"\{% (?:if|elif|else|endif)\b.*?%\}"

_BREAK = r"[ \t]*\n[ \t\n]*"  # Not \s, which would take a no-break space.
_BREAK_BEFORE = re.compile(
    rf"{_BREAK}(?=/?>|</?(?:{_BLOCKS})\b|</(?:{_BOXES})>|\{{% endpartialdef\b)"
)
_BREAK_AFTER = re.compile(
    rf"((?:</?(?:{_BLOCKS})|<(?:{_BOXES}))\b{_ATTRIBUTES}>|\{{% partialdef [^%]*%\}}){_BREAK}"
)
_START_TAG = re.compile(rf"{_CODE}|(<[a-z]{_ATTRIBUTES})(?=>)")
_IN_START_TAG = re.compile(rf"((?: ?{_CONDITION})+) ?|{_VALUE}|{_CODE}")


def on_one_line(source: str) -> str:
    source = _BREAK_AFTER.sub(r"\1", _BREAK_BEFORE.sub("", source))
    return _START_TAG.sub(_tightened, re.sub(_BREAK, " ", source))


def _tightened(tag: re.Match[str]) -> str:
    """Move the space before an optional attribute inside its condition, to be left out with it."""

    def moved(part: re.Match[str]) -> str:
        return part[1].lstrip().replace("%} {%", "%}{%") + " " if part[1] else part[0]

    return _IN_START_TAG.sub(moved, tag[1]).rstrip() if tag[1] else tag[0]


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return on_one_line(source) if origin.name.endswith(".html") else source
