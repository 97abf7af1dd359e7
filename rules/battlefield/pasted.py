"""A battlefield's text as people bring it: from a chat, a spreadsheet or a file of tables."""

import re
from collections import Counter

from rules.battlefield.layout import LONGEST_SIDE, TERRAIN_BY_SIGN, Battlefield
from rules.text import Text, shown

# Spaces, visible or not, and what parts cells or quotes them.
_NOT_A_HEX = re.compile(r"""[\s\u200b-\u200f\u2060\ufeff,;|"'“”«»`\[\]]""")
# The fence of a chat's code block, and the line by which Excel names its separator.
_WRAPPING = re.compile(r"\s*(```(text|txt|plain|plaintext|csv|tsv|json)|sep=.)\s*")
# A Russian keyboard's letters, and what a phone makes of three dots.
_TWINS = str.maketrans({"а": "a", "б": "b", "в": "b", "о": "o", "…": "..."})

EMPTY = Text("There is no map in this text.", "В этом тексте нет карты.")
UNKNOWN_SIGN = Text(
    "Line {line} has “{sign}”, which is not a sign of a map. The signs are: {signs}",
    "В строке {line} стоит «{sign}», а такого знака на карте нет. Знаки такие: {signs}",
)
RAGGED = Text(
    "Every row needs the same number of hexes. Line {line} has {found}, and most have {usual}.",
    "Клеток во всех рядах должно быть поровну. В строке {line} их {found}, а в других {usual}.",
)
TOO_LARGE = Text(
    "This map is {width} × {height}. The largest is {most} × {most}.",
    "Эта карта размером {width} × {height}, а можно не больше {most} × {most}.",
)


class Unreadable(ValueError):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason


def read_pasted(text: str) -> Battlefield:
    """It shares no caches, since most are drafts. Raises Unreadable."""
    rows = {}
    for line, written in enumerate(text.splitlines(), 1):
        bare = "" if _WRAPPING.fullmatch(written) else _NOT_A_HEX.sub("", written)
        for sign in bare:
            if not set(_signs(sign)) <= TERRAIN_BY_SIGN.keys():
                signs = " ".join(TERRAIN_BY_SIGN)
                raise Unreadable(UNKNOWN_SIGN.format(line=line, sign=shown(sign), signs=signs))
        if bare:
            rows[line] = _signs(bare)
    if not rows:
        raise Unreadable(EMPTY)
    [(width, _)] = Counter(map(len, rows.values())).most_common(1)
    for line, row in rows.items():
        if len(row) != width:
            raise Unreadable(RAGGED.format(line=line, found=len(row), usual=width))
    if max(width, len(rows)) > LONGEST_SIDE:
        raise Unreadable(TOO_LARGE.format(width=width, height=len(rows), most=LONGEST_SIDE))
    return Battlefield(tuple(rows.values()))


def _signs(written: str) -> str:
    return written.lower().translate(_TWINS)
