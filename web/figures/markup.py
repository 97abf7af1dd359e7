"""Figures in pages and forms."""

from collections.abc import Sequence
from functools import cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from web.figures.catalogue import GROUPS, FigureGroup
from web.figures.crests import Crest

_SVG = '<svg class="{}" viewBox="0 0 512 512" aria-hidden="true"><use href="{}"/></svg>'


@cache
def figure_url(name: str) -> str:
    """For an SVG `use`. The figure is 512 units square, and takes the fill around it."""
    return _file_url(name) + "#figure"


def _file_url(name: str) -> str:
    return static(f"figures/{name}.svg")


@cache
def figure(name: str) -> SafeString:
    """In the colour and at the size of the text. It is decoration: words must stand beside it."""
    return format_html(_SVG, "game-figure", figure_url(name))


@cache
def plate(name: str) -> SafeString:
    """Brass on soot, as kit is shown. It is fetched only once it comes into view."""
    return format_html('<img class="plate" src="{}" alt="" loading="lazy">', _file_url(name))


@cache
def portrait(name: str) -> SafeString:
    """A fighter's figure on a medal, in the colour of the warband or the side around it."""
    return format_html(_SVG, "portrait", figure_url(name))


@cache
def crest(arms: Crest) -> SafeString:
    """A warband's emblem on a shield of its colour."""
    return format_html('<span class="crest paint-{}">{}</span>', arms.colour, figure(arms.emblem))


def side_colours(crests: Sequence[Crest]) -> str:
    """Classes for an element, within which `side-a` and `side-b` take these warbands' colours."""
    return " ".join(f"{side}-{one.colour}" for side, one in zip("ab", crests, strict=False))


def figure_choices(*groups: FigureGroup) -> list[tuple[str, list[tuple[str, str]]]]:
    """Grouped choices for a form field."""
    return [
        (str(group.label), [(name, str(label)) for name, label in GROUPS[group].items()])
        for group in groups or GROUPS
    ]
