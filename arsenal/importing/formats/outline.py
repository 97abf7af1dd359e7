"""A document's tables, each with the headings and captions that stand above it."""

from collections.abc import Sequence

from arsenal.importing.formats.grid import Sheet, SheetBuilder
from arsenal.importing.formats.limits import CellCounter
from arsenal.values.footnotes import Run, kept_text

PARAGRAPH = 10  # a level below every heading's
_LONGEST_TITLE = 80
_MOST_TITLES = 20


class Outline:
    """Takes a document's paragraphs and tables in their order."""

    def __init__(self) -> None:
        self._tally = CellCounter()
        self._tables: list[SheetBuilder] = []
        self._paragraphs: list[Sequence[Run]] = []
        self._above: list[tuple[int, str]] = []
        self._is_after_table = False

    def paragraph(self, runs: Sequence[Run], level: int = PARAGRAPH) -> None:
        self._paragraphs.append(runs)
        if not (text := " ".join(kept_text(runs).split())):
            return
        if self._is_after_table:  # A title passes only to a table that directly follows its own.
            self._above, self._is_after_table = [], False
        if level < PARAGRAPH:
            self._above = [title for title in self._above if title[0] < level]
        if len(text) <= _LONGEST_TITLE:
            self._above = [*self._above[-_MOST_TITLES:], (level, text)]

    def table(self) -> SheetBuilder:
        titles = [text for _, text in self._above]
        _, name = max(reversed(self._above), key=_fitness, default=(0, ""))
        self._tables.append(SheetBuilder(name, self._tally, titles))
        self._is_after_table = True
        return self._tables[-1]

    def sheets(self) -> list[Sheet]:
        if len(self._tables) > 1:
            for number, table in enumerate(self._tables, start=1):
                table.sheet.name = table.sheet.name or f"#{number}"
        if self._tables:
            return [table.build() for table in self._tables]
        prose = SheetBuilder("", self._tally)
        prose.sheet.is_prose = True
        for number, runs in enumerate(self._paragraphs, start=1):
            prose.put(number, 0, runs)
        return [prose.build()]


def _fitness(title: tuple[int, str]) -> bool:
    """A heading names a table better than a paragraph does."""
    return title[0] < PARAGRAPH
