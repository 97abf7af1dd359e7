"""The tables that pages show as short lists: limits, options, and those of campaigns."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext

from rules.campaign_tables import Advance, CampaignNumbers, Fate, Injury
from rules.naming import characteristic_name
from rules.options import OPTIONS
from rules.tables import Limits, Tables
from rules.tables_format import COLUMNS, PARTS
from rules.text import Text, signed
from web.wording import local


class ListingLine(NamedTuple):
    name: Text
    figure: str
    is_provisional: bool
    roll: str = ""
    words: str = ""
    rule: str = ""


class Listing(NamedTuple):
    key: str
    lines: list[ListingLine]
    rule: str = ""
    caption: str = ""

    @property
    def title(self) -> Text:
        return PARTS[self.key].title


def setting_listings(tables: Tables) -> list[Listing]:
    options = [_option(key, getattr(tables.options, key)) for key in OPTIONS]
    return [Listing("limits", [*_numbers("limits", tables.limits)]), Listing("options", options)]


def campaign_listings(tables: Tables) -> list[Listing]:
    injured = sorted((r for r in tables.injuries if not r.retired), key=lambda r: r.lowest_roll)
    advanced = sorted((row for row in tables.advances if not row.retired), key=lambda row: row.face)
    prices = gettext("On the right: what it adds to his price.")
    return [
        Listing("injuries", [*map(_injury, injured)], "11.4", prices),
        Listing("advances", [*map(_advance, advanced)], "11.5", prices),
        Listing("campaign", [*_numbers("campaign", tables.campaign)], "11.1"),
    ]


def _injury(row: Injury) -> ListingLine:
    roll = "–".join(map(str, dict.fromkeys((row.lowest_roll, row.highest_roll))))
    words = [] if row.fate is Fate.LIVES else [local(row.fate.phrase)]
    if row.experience:
        words.append(gettext("experience +%(points)d") % {"points": row.experience})
    return _line(roll, row, words)


def _advance(row: Advance) -> ListingLine:
    words = [gettext("at most\u00a0×%(times)d") % {"times": row.times}] if row.times else []
    if row.teaches_skill:
        words = [gettext("one that he may learn, at its own price")]
    return _line(str(row.face), row, words)


def _line(roll: str, row: Injury | Advance, words: list[str]) -> ListingLine:
    phrases = ", ".join([*(local(effect.phrase) for effect in row.effects), *words])
    worth = signed(row.worth) if row.worth else ""
    return ListingLine(row.name, worth, bool(row.provisional), roll, phrases)


def _option(key: str, value: Any) -> ListingLine:
    option, words = OPTIONS[key], COLUMNS[key].kind.words
    name = characteristic_name(value) if option.is_characteristic else words.get(value)
    return ListingLine(option.label, local(name) if name else str(value), False, rule=option.rule)


def _numbers(table: str, row: Limits | CampaignNumbers) -> Iterable[ListingLine]:
    for column in PARTS[table].columns:
        if (value := getattr(row, column.key)) is not None:
            figure = local(column.kind.words[value]) if column.kind.words else str(value)
            yield ListingLine(column.label, figure, column.key in row.provisional)
