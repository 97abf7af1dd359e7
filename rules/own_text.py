"""What a ruleset's editor writes for its book. A text is Markdown, in one language or both."""

from dataclasses import dataclass

from rules.described import Described
from rules.text import Phrased, Text


class ChapterPlace(Phrased):
    AFTER = "after", "after the rules", "после правил"
    BEFORE = "before", "before the rules", "перед правилами"
    TITLE = "title", "title page", "титульный лист"


@dataclass(frozen=True, kw_only=True)
class OwnChapter(Described):
    """The name of a title page is the title of the book."""

    text: Text
    place: ChapterPlace = ChapterPlace.AFTER
    order: int = 0  # among those in one place; equals keep the order of their rows


@dataclass(frozen=True, kw_only=True)
class Rewording(Described):
    """Of the numbered rule with the same slug. It changes nothing that the app plays."""

    text: Text
    confirmed: bool = False  # The full book says what our rulings do.
    written_for: tuple[str, ...] = ()  # See `Edition.written_for`.

    @property
    def has_text(self) -> bool:
        return bool(self.text.en or self.text.ru)
