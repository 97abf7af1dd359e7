"""A ruleset's campaign numbers, injuries and advances, as its page and the rules show them."""

from collections.abc import Iterable
from typing import NamedTuple

from rules import campaign_tables
from rules.campaign_tables import Advance, CampaignNumbers, Fate, Injury
from rules.tables import Tables
from rules.tables_format import PARTS
from rules.text import Text, join
from web.wording import signed

_EXPERIENCE = Text("experience +{}", "опыт +{}")
_SKILL = Text("one that he may learn, at its own price", "из доступных ему, по цене навыка")
_PRICES = Text("On the right: what it adds to his price.", "Справа — поправка к цене бойца.")
_TIMES = Text("at most\u00a0×{}", "не больше\u00a0×{}")


class ListingLine(NamedTuple):
    roll: str
    name: Text
    words: Text
    figure: str
    is_provisional: bool


class Listing(NamedTuple):
    key: str
    title: Text
    rule: str
    lines: list[ListingLine]
    caption: Text | None


def listings(tables: Tables | None) -> list[Listing]:
    """With no tables, the shipped ones."""
    injuries = tables.injuries if tables else campaign_tables.SHIPPED_INJURIES
    advances = tables.advances if tables else campaign_tables.SHIPPED_ADVANCES
    numbers = tables.campaign if tables else campaign_tables.SHIPPED_NUMBERS
    injured = sorted((row for row in injuries if not row.retired), key=lambda row: row.lowest_roll)
    advanced = sorted((row for row in advances if not row.retired), key=lambda row: row.face)
    parts = (
        ("injuries", "11.4", map(_injury, injured), _PRICES),
        ("advances", "11.5", map(_advance, advanced), _PRICES),
        ("campaign", "11.1", _numbers(numbers), None),
    )
    return [
        Listing(key, PARTS[key].title, rule, [*lines], caption)
        for key, rule, lines, caption in parts
    ]


def _injury(row: Injury) -> ListingLine:
    roll = "–".join(map(str, dict.fromkeys((row.lowest_roll, row.highest_roll))))
    words = [
        *([] if row.fate is Fate.LIVES else [row.fate.phrase]),
        *([_EXPERIENCE.format(row.experience)] if row.experience else []),
    ]
    return _line(roll, row, words)


def _advance(row: Advance) -> ListingLine:
    words = [_SKILL] if row.teaches_skill else [_TIMES.format(row.times)] if row.times else []
    return _line(str(row.face), row, words)


def _line(roll: str, row: Injury | Advance, words: list[Text]) -> ListingLine:
    phrases = join([*(effect.phrase for effect in row.effects), *words])
    worth = signed(row.worth) if row.worth else ""
    return ListingLine(roll, row.name, phrases, worth, bool(row.provisional))


def _numbers(numbers: CampaignNumbers) -> Iterable[ListingLine]:
    for column in PARTS["campaign"].columns:
        if (value := getattr(numbers, column.key)) is not None:
            yield ListingLine(
                "", column.label, Text("", ""), str(value), column.key in numbers.provisional
            )
