"""A warband's emblem and colour. The colours themselves are the `paint-` rules of pieces.css."""

from typing import NamedTuple
from zlib import crc32

from django.utils.translation import pgettext_lazy

from web.figures.catalogue import FIGURES, GROUPS, FigureGroup

COLOURS = {
    "rust": pgettext_lazy("colour", "Rust"),
    "wine": pgettext_lazy("colour", "Wine"),
    "brass": pgettext_lazy("colour", "Brass"),
    "moss": pgettext_lazy("colour", "Moss"),
    "teal": pgettext_lazy("colour", "Verdigris"),
    "steel": pgettext_lazy("colour", "Blued steel"),
    "plum": pgettext_lazy("colour", "Plum"),
    "ash": pgettext_lazy("colour", "Ash"),
}
# Too close to tell two sides apart at a glance.
_ALIKE = (
    {"rust", "wine"},
    {"rust", "brass"},
    {"wine", "plum"},
    {"moss", "teal"},
    {"teal", "steel"},
)
_EMBLEMS = tuple(GROUPS[FigureGroup.EMBLEM])


class Crest(NamedTuple):
    emblem: str
    colour: str

    def facing(self, other: "Crest") -> "Crest":
        """In another colour, if its own could be taken for the other side's.

        >>> Crest("rat", "wine").facing(Crest("sun", "rust"))
        Crest(emblem='rat', colour='teal')
        """
        choices = (self.colour, "teal", "rust")
        return self._replace(colour=next(one for one in choices if _differ(one, other.colour)))


def _differ(one: str, other: str) -> bool:
    return one != other and {one, other} not in _ALIKE


def crest_of(name: str, emblem: str = "", colour: str = "") -> Crest:
    """What was not chosen, or is not known here, is drawn by lot from the warband's name."""
    emblem_lot, colour_lot = divmod(crc32(name.encode(errors="replace")), len(COLOURS))
    return Crest(
        emblem if emblem in FIGURES else _EMBLEMS[emblem_lot % len(_EMBLEMS)],
        colour if colour in COLOURS else tuple(COLOURS)[colour_lot],
    )
