"""A document's tables, each with the titles above it, and the paragraphs between them."""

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
        self.number = 1  # of the next paragraph
        self._counter = CellCounter()
        self._builders: list[SheetBuilder] = []
        self._prose: SheetBuilder | None = None  # the paragraphs since the last heading or table
        self._above: list[tuple[int, str]] = []
        self._is_after_table = False

    def paragraph(self, runs: Sequence[Run], level: int = PARAGRAPH) -> None:
        text = " ".join(kept_text(runs).split())
        is_heading = level < PARAGRAPH
        if text and self._is_after_table:  # A title passes only to a table right after its own.
            self._above, self._is_after_table = [], False
        if text and is_heading:
            self._above = [title for title in self._above if title[0] < level]
        if 0 < len(text) <= _LONGEST_TITLE:
            self._above = [*self._above[-_MOST_TITLES:], (level, text)]
        if any(run.text.strip() for run in runs):
            if self._prose is None or is_heading:
                headings = [title for rank, title in self._above if rank < PARAGRAPH]
                self._prose = SheetBuilder(text if is_heading else "", CellCounter(), headings)
                self._prose.sheet.is_prose = True
                self._builders.append(self._prose)
            self._prose.put(self.number, 0, runs)
        self.number += 1

    def table(self) -> SheetBuilder:
        titles = [text for _, text in self._above]
        _, name = max(reversed(self._above), key=_is_heading, default=(0, ""))
        self._builders.append(SheetBuilder(name, self._counter, titles))
        self._prose, self._is_after_table = None, True
        return self._builders[-1]

    def sheets(self) -> list[Sheet]:
        sheets = [builder.build() for builder in self._builders]
        tables = [sheet for sheet in sheets if not sheet.is_prose]
        if len(tables) > 1:
            for number, table in enumerate(tables, start=1):
                table.name = table.name or f"#{number}"
        return sheets


def _is_heading(title: tuple[int, str]) -> bool:
    """A heading names a table better than a paragraph does."""
    return title[0] < PARAGRAPH
