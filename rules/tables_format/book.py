"""The sections that hold a ruleset's own text: its chapters, and the rules that it rewords."""

from rules.book import RULES
from rules.own_text import ChapterPlace, OwnChapter, Rewording
from rules.tables_format import bounds, columns, kinds
from rules.tables_format.sense import Faults
from rules.tables_format.structure import Column, one_table
from rules.text import Text
from rules.validation import REQUIRED

_RULE_SLUGS = {rule.slug for rule in RULES.values()}
_NO_SUCH_RULE = Text(
    "The slug must name one of the numbered rules, as “rule-4-4” names §4.4.",
    "Код должен называть одно из нумерованных правил: «rule-4-4» — это §4.4.",
)


def _of_chapter(chapter: OwnChapter) -> Faults:
    if not (chapter.text.en or chapter.text.ru or chapter.place is ChapterPlace.TITLE):
        yield "text_en", REQUIRED


def _of_rewording(row: Rewording) -> Faults:
    if row.slug not in _RULE_SLUGS:
        yield "slug", _NO_SUCH_RULE


CHAPTERS = one_table(
    "club_rules",
    OwnChapter,
    Text("Own chapters", "Свои главы"),
    *columns.texts(bounds.CHAPTER_LENGTH),
    Column(
        "place",
        Text("Place in the book", "Место в книге"),
        kinds.Choice(ChapterPlace),
        optional=True,
    ),
    Column(
        "order",
        Text("Order of chapters", "Порядок глав"),
        kinds.Number(bounds.CHAPTER_ORDER, default=0),
        optional=True,
    ),
    most=50,
    faults=_of_chapter,
    optional=True,
    has_own_editor=True,
)
REWORDINGS = one_table(
    "rewordings",
    Rewording,
    Text("Reworded rules", "Переписанные правила"),
    *columns.texts(bounds.TEXT_LENGTH),
    Column(
        "confirmed",
        Text("Confirmed by the book", "Подтверждено книгой"),
        kinds.Flag(False),
        optional=True,
    ),
    Column(
        "written_for",
        Text("Written for the options", "Написано для вариантов"),
        kinds.Aliases(),
        optional=True,
    ),
    most=len(RULES),
    faults=_of_rewording,
    optional=True,
    has_own_editor=True,
)
