"""Footnote marks and struck-out text that were typed as plain characters."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from arsenal.values.errors import gettext_noop

STRUCK = gettext_noop("Struck-out text is skipped.")
FOOTNOTE = gettext_noop("A footnote mark or a side note is skipped.")
RAISED = "⁰¹²³⁴-⁹⁺⁻⁽⁾₀-₉①-⒛⓪-⓿❶-➓†‡"
_MOST_MARKS = 20  # in a cell; any more stay, and spoil its value
_MARKS = re.compile(
    r"(?P<struck>~~[^~\n]+~~|(?:.[\u0335\u0336])+)"
    rf"|[{RAISED}]++\)?|\[\^?\d{{1,3}}\]|(?<!\*)\*++(?!\w| *\d)"
    r"|(?<=\S )(?:Our ruling|Наше решение)$"  # the badge on our own arsenal page
)


class Run(NamedTuple):
    """A stretch of text in one style."""

    text: str
    why_skipped: str | None = None


def kept_text(runs: Iterable[Run]) -> str:
    # A footnote mark leaves a space, so that the digits on its two sides do not join.
    text = "".join(" " * (why == FOOTNOTE) if why and text.strip() else text for text, why in runs)
    return text.strip()


def runs_of(text: str) -> list[Run]:
    runs, end = [], 0
    for mark in islice(_MARKS.finditer(text), _MOST_MARKS):
        runs += [
            Run(text[end : mark.start()]),
            Run(mark[0], STRUCK if mark["struck"] else FOOTNOTE),
        ]
        end = mark.end()
    return [*runs, Run(text[end:])]


def unmarked(text: str) -> str:
    """
    >>> [unmarked(text) for text in ("12¹", "12*", "Меч[2]", "~~10~~ 12", "2*3")]
    ['12', '12', 'Меч', '12', '2*3']
    """
    return kept_text(runs_of(text)) if _MARKS.search(text) else text
