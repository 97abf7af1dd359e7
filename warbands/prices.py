"""Where a roster's points go, and how other tables would price it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

from arsenal.values.changes import Change, changes_between
from rules.described import Described
from rules.kit import Sheet
from rules.tables import Item, Profile, Skill, Tables
from rules.warband import Warrior
from warbands.abilities import rows_of, special_rules_of
from warbands.roster import Roster

Row = Profile | Skill | Item

_KINDS = (
    pgettext_lazy("price", "Hire"),
    pgettext_lazy("price", "Melee"),
    pgettext_lazy("price", "Ranged"),
    pgettext_lazy("price", "Protection"),
    pgettext_lazy("price", "Skills"),
    pgettext_lazy("price", "Gear"),
)


def by_kind(
    tables: Tables, fighters: Iterable[Warrior] = (), stash: Iterable[Item] = ()
) -> list[tuple[str, int]]:
    """What these cost, by kind. Gear is a kind only in tables that have some."""
    prices, items = [0] * len(_KINDS), list(stash)
    for sheet in (fighter.sheet for fighter in fighters):
        skills = sum(skill.price for skill in sheet.skills)
        # His traits, such as advances and injuries, change what the man himself is worth.
        prices[0] += sheet.price - skills - sum(item.price for item in sheet.bought)
        prices[4] += skills
        items += sheet.bought
    for item in items:
        prices[_place_of(item)] += item.price
    kinds = [(str(kind), price) for kind, price in zip(_KINDS, prices, strict=True)]
    return kinds if any(item.is_gear for item in tables.items) else kinds[:-1]


def kind_of(item: Item) -> str:
    return str(_KINDS[_place_of(item)])


def _place_of(item: Item) -> int:
    return 1 if item.is_melee else 2 if item.is_ranged else 5 if item.is_gear else 3


def paid_for(sheet: Sheet) -> tuple[Row, ...]:
    return (sheet.profile, *sheet.bought, *sheet.skills)


@dataclass(frozen=True)
class PriceLine:
    """A row bought `count` times. `new` is None if the other tables lack it."""

    row: Row
    count: int
    old: int
    new: int | None


@dataclass(frozen=True)
class Difference:
    """For one fighter, or for the stash. `new` is None if he has no place in the other tables."""

    fighter: Warrior | None
    old: int
    new: int | None
    lines: list[PriceLine]


def differences(old: Roster, new: Roster) -> list[Difference]:
    """Everything in a roster whose price differs on other tables, or that they lack."""
    found = []
    for fighter in old.fighters:
        rows = paid_for(fighter.sheet)
        if twin := new.find(fighter.id):
            lines = _lines(rows, paid_for(twin.sheet))
            found.append(Difference(fighter, fighter.price, twin.price, lines))
        else:
            found.append(Difference(fighter, fighter.price, None, _lines(rows[:1], ())))
    found.append(Difference(None, old.stash_price, new.stash_price, _lines(old.stash, new.stash)))
    return [difference for difference in found if difference.lines]


def _lines(old: Iterable[Row], new: Iterable[Row]) -> list[PriceLine]:
    prices = {(type(row), row.slug): row.price for row in new}
    return [
        PriceLine(row, count, row.price * count, None if price is None else price * count)
        for row, count in Counter(old).items()
        if (price := prices.get((type(row), row.slug))) != row.price
    ]


def rule_changes(old: Roster, new: Roster) -> list[Change]:
    """What else changes for this roster: its rows' other values, the limits and the options."""
    in_use = {row.slug for row in _rows_in_use(old)} - set(new.unknown)
    return [
        change
        for change in changes_between(old.tables, new.tables)
        if change.old != change.new
        and change.cell.field != "price"
        and (change.cell.slug in in_use or change.cell.section in ("limits", "options", "unarmed"))
    ]


def _rows_in_use(roster: Roster) -> Iterator[Described]:
    yield from roster.stash
    if roster.faction:
        yield from (roster.faction, *roster.faction.special_rules)
    for sheet in roster.sheets:
        yield from (*rows_of(sheet), *special_rules_of(sheet))
        yield from (*(sheet.profile.kit_lists or ()), *(sheet.profile.skill_lists or ()))
