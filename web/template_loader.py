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
_BREAK = r"[ \t]*\n[ \t\n]*"  # Not \s, which would take a no-break space.
_ATTRIBUTES = r"(?:\{%.*?%\}|[^>])*+"
_BREAK_BEFORE = re.compile(
    rf"{_BREAK}(?=/?>|</?(?:{_BLOCKS})\b|</(?:{_BOXES})>|\{{% endpartialdef\b)"
)
_BREAK_AFTER = re.compile(
    rf"(</?(?:{_BLOCKS})\b{_ATTRIBUTES}>|<(?:{_BOXES})\b{_ATTRIBUTES}>|\{{% partialdef [^%]*%\}})"
    + _BREAK
)


def on_one_line(source: str) -> str:
    source = _BREAK_AFTER.sub(r"\1", _BREAK_BEFORE.sub("", source))
    return re.sub(_BREAK, " ", source)


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        return on_one_line(source) if origin.name.endswith(".html") else source
