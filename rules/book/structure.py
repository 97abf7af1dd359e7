"""The parts that the book is made of. `rules.book.edition` words them for one ruleset."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.options import Options
from rules.text import Text

NOT_ZERO = tuple(range(1, 13))


class Origin(StrEnum):
    PRINTED = "printed"  # retold from our excerpt
    RULING = "ruling"
    CONFIRMED = "confirmed"  # our ruling, which the ruleset's editor has found in the full book
    OWN = "own"  # the ruleset's: its words, or what its options have changed


@dataclass(frozen=True, slots=True)
class Sentence:
    """A statement of one origin. Its braces are filled from `rules.book.figures`."""

    text: Text
    origin: Origin
    when: tuple[tuple[str, object], ...] = ()  # options, each with its value or a tuple of them

    def holds_under(self, options: Options) -> bool:
        return all(
            getattr(options, key) in (values if isinstance(values, tuple) else (values,))
            for key, values in self.when
        )


def ours(en: str, ru: str, **when: object) -> Sentence:
    return Sentence(Text(en, ru), Origin.RULING, tuple(when.items()))


def printed(en: str, ru: str, **when: object) -> Sentence:
    return replace(ours(en, ru, **when), origin=Origin.PRINTED)


Paragraph = tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    """A row of a table that is rolled on with a D6."""

    faces: tuple[int, ...]
    name: Text
    sentences: Paragraph


@dataclass(frozen=True, slots=True)
class Rule:
    """A numbered rule. Events and properties refer to it by `id`."""

    id: str
    title: Text
    paragraphs: tuple[Paragraph, ...]
    outcomes: tuple[Outcome, ...] = ()

    @property
    def slug(self) -> str:
        """Of its row among a ruleset's rewordings. A spreadsheet would take "4-4" for a date."""
        return f"rule-{self.id.replace('.', '-')}"

    @property
    def sentences(self) -> list[Sentence]:
        parts = (*self.paragraphs, *(outcome.sentences for outcome in self.outcomes))
        return [sentence for part in parts for sentence in part]

    @property
    def origins(self) -> list[Origin]:
        found = {sentence.origin for sentence in self.sentences}
        return [origin for origin in Origin if origin in found]


def ruling(id_: str, title: Text, *paragraphs: Text | Paragraph) -> Rule:
    """A rule that is all ours."""
    whole = ((ours(one.en, one.ru),) if isinstance(one, Text) else one for one in paragraphs)
    return Rule(id_, title, tuple(whole))


@dataclass(frozen=True, slots=True)
class Chapter:
    number: int
    title: Text
    rules: tuple[Rule, ...]
