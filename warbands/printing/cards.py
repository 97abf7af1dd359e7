"""A roster as it is laid out on paper."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules.effects import Named
from rules.options import ArmourRule, Options
from rules.properties import PROPERTIES, Property
from rules.sheet import Sheet
from rules.tables import STATS, Item, Profile, Skill, Tables, WrittenRule
from rules.warband import Warrior
from warbands.abilities import abilities_of, special_rules_of
from warbands.cards import KitLine, with_notes
from warbands.prices import paid_for
from warbands.roster import Roster
from web.markup import provisional, stat_names
from web.wording import Reader, local, reader

# With more lines of kit than this, a card half a page wide could outgrow the page.
MOST_LINES_ON_A_SMALL_CARD = 10


@dataclass(frozen=True)
class Value:
    """A template shows it as its text, with the mark if it is provisional."""

    text: str
    provisional: bool = False

    def __str__(self) -> str:
        return format_html("{}{}", self.text, provisional() if self.provisional else "")


class PrintedLoadout:
    """What all fighters with one sheet have on paper, in any warband."""

    def __init__(self, sheet: Sheet, tables: Tables) -> None:
        self.sheet, self.soaks = sheet, tables.options.armour is ArmourRule.SOAK
        bare_hands = [] if sheet.hands.melee_weapons else [tables.unarmed]
        counts = Counter([*bare_hands, *sorted(sheet.items, key=_weapons_first)])
        self.price = Value(str(sheet.price), _priced_by_us(paid_for(sheet)))
        self.stats = _stats(sheet)
        self.saves = _saves(sheet, self.soaks)
        self.wound_boxes = range(sheet.stats.wounds)
        self.kit = [KitLine(item, count, sheet) for item, count in counts.items()]
        self.abilities = abilities_of(sheet)
        self.special_rules = special_rules_of(sheet)

    @cached_property
    def html(self) -> dict[str, SafeString]:
        context = {"loadout": self, "sheet": self.sheet}
        return {
            part: render_to_string(f"warbands/print/loadout.html#{part}", context)
            for part in ("learnt", "values", "cells", "carries", "wounds")
        }


@lru_cache(maxsize=1024)
def _loadout(sheet: Sheet, tables: Tables, reader: Reader) -> PrintedLoadout:
    return PrintedLoadout(sheet, tables)


class PrintedCard:
    def __init__(self, fighter: Warrior, roster: Roster) -> None:
        self.fighter, self.loadout = fighter, _loadout(fighter.sheet, roster.tables, reader())
        self.problems = [problem.text for problem in roster.problems_of(fighter)]

    @property
    def is_large(self) -> bool:
        lines = len(self.loadout.kit) + len(self.loadout.abilities) + len(self.problems)
        return lines > MOST_LINES_ON_A_SMALL_CARD


class Printout:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.soaks = roster.tables.options.armour is ArmourRule.SOAK
        self.throw = _throw(roster.tables.options)
        self.cards = [PrintedCard(fighter, roster) for fighter in roster.fighters]
        self.stash = [KitLine(item, count) for item, count in Counter(roster.stash).items()]
        self.problems = [problem.text for problem in roster.problems if not problem.fighter]
        self.noted = with_notes(roster.sheets)
        is_provisional = any(card.loadout.price.provisional for card in self.cards)
        self.total = Value(str(roster.total), is_provisional or _priced_by_us(roster.stash))

    @property
    def rows(self) -> list[list[PrintedCard]]:
        """The cards in pairs, since every browser can keep a row on one page."""
        rows: list[list[PrintedCard]] = []
        for card in self.cards:
            if rows and len(rows[-1]) == 1 and not (card.is_large or rows[-1][0].is_large):
                rows[-1].append(card)
            else:
                rows.append([card])
        return rows

    @property
    def kit(self) -> list[KitLine]:
        """Each kind of item that the fighters carry, once."""
        items = dict.fromkeys(line.item for card in self.cards for line in card.loadout.kit)
        return [KitLine(item) for item in sorted(items, key=_weapons_first)]

    @property
    def rules(self) -> list[tuple[Property, str]]:
        """The properties that can come into play with these fighters, by name, with their rules."""
        sets = [skill.properties for card in self.cards for skill in card.fighter.sheet.all_skills]
        for line in self.kit:
            sets += [line.item.properties, line.item.critical_properties]
        props = sorted((PROPERTIES[key] for key in set(chain(*sets))), key=lambda p: local(p.name))
        return [(prop, local(prop.explain(options=self.roster.tables.options))) for prop in props]

    @property
    def special_rules(self) -> list[WrittenRule]:
        """The faction's and the fighters', by name."""
        rules = set(self.roster.faction.special_rules if self.roster.faction else ())
        rules.update(*(card.loadout.special_rules for card in self.cards))
        return sorted(rules, key=lambda rule: local(rule.name))


def _throw(options: Options) -> str:
    by = options.thrown_by
    name = local(by.name) if isinstance(by, Named) else stat_names()[STATS.index(by)][1]
    return f"{options.thrown_factor}×{name}"


def _saves(sheet: Sheet, soaks: bool) -> str:
    if soaks:
        return f"{sheet.melee_protection}/{sheet.shooting_protection}"
    return f"{sheet.melee_save}/{sheet.shooting_save}"


def _weapons_first(item: Item) -> int:
    return 0 if item.is_melee else 1 if item.is_ranged else 2


def _priced_by_us(bought: Iterable[Profile | Skill | Item]) -> bool:
    return any("price" in entry.provisional for entry in bought)


def _stats(sheet: Sheet) -> list[tuple[str, Value]]:
    values = sheet.stats.as_dict() | {"mobility": sheet.mobility}

    def is_provisional(stat: str) -> bool:
        return stat in sheet.profile.provisional or any(
            getattr(skill.bonuses, stat) and "bonuses" in skill.provisional
            for skill in sheet.all_skills
        )

    return [
        (abbreviation, Value(str(values[stat]), is_provisional(stat)))
        for stat, (_, abbreviation) in zip(STATS, stat_names(), strict=True)
    ]
