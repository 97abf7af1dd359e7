"""What is wrong with a tables document."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.text import Text


@dataclass(frozen=True, slots=True)
class TableProblem:
    section: str  # "" for the whole document
    slug: str  # "" where there is none
    field: str
    value: object
    reason: Text
    position: int | None = None  # of the row in its section, from 0

    def __str__(self) -> str:
        place = ".".join(part for part in (self.section, self.slug, self.field) if part)
        return f"{place}: {self.reason.say('en')}"


class InvalidTables(ValueError):
    def __init__(self, problems: Sequence[TableProblem]) -> None:
        super().__init__("; ".join(map(str, problems)))
        self.problems = tuple(problems)
