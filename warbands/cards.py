"""Fighters' cards. A card depends only on values, so each is rendered once and kept."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from rules import kit
from rules.dice import Dice
from rules.kit import Sheet
from rules.kit.hiring import members_of
from rules.options import ArmourRule
from rules.properties import Properties, declared
from rules.properties.defence import MECHANICAL, NO_SWIM_OR_CLIMB
from rules.properties.ranged import RELOAD
from rules.tables import Item, Profile, Skill, Table
from rules.warband import Warrior
from warbands.abilities import abilities_of, rows_of, special_rules_of, what_it_does
from warbands.roster import Roster, loadout_of
from web.wording import Reader, local, reader

_TABLE_ORDER = {table: place for place, table in enumerate(Table)}


@dataclass(frozen=True)
class KitLine:
    """One kind of item, on the screen or on paper. `sheet` is its owner, if it has one."""

    item: Item
    count: int = 1
    sheet: Sheet | None = None

    @property
    def held(self) -> int:
        return self.sheet.hands.count(self.item) if self.sheet else 0

    @property
    def reach(self) -> int:
        return self.sheet.range_of(self.item) if self.sheet else 0

    @property
    def damage(self) -> str:
        return self._dealt(self.item.damage)

    @property
    def critical_damage(self) -> str:
        return self._dealt(self.item.critical_damage)

    def _dealt(self, dice: Dice | None) -> str:
        if dice is None:
            return ""
        return local(self.sheet.damage_phrase(dice) if self.sheet else dice.phrase)

    @property
    def does(self) -> str:
        return what_it_does(self.item)

    @property
    def price(self) -> int:
        return self.item.price * self.count

    @property
    def boxes(self) -> range:
        """One to cross out for each throw or use, or one to mark while the weapon is unloaded."""
        item = self.item
        is_used_up = item.is_single_use or item.is_used_up or item.properties.has(RELOAD)
        return range(self.count if is_used_up else 0)

    @property
    def properties(self) -> str:
        return _labels(self.item.properties)

    @property
    def critical_properties(self) -> str:
        return _labels(self.item.critical_properties)


def _labels(properties: Properties) -> str:
    return ", ".join(local(prop.label(value)) for prop, value in declared(properties))


def kit_lines(items: Iterable[Item], sheet: Sheet | None = None) -> list[KitLine]:
    """Like items as one line, in the order of the tables."""
    counted = sorted(Counter(items).items(), key=lambda pair: _TABLE_ORDER[pair[0].table])
    return [KitLine(item, count, sheet) for item, count in counted]


def with_notes(sheets: Iterable[Sheet]) -> list[Profile | Skill | Item]:
    """What these fighters have that the tables keep a note on, such as a house rule; each once."""
    return list(dict.fromkeys(row for sheet in sheets for row in rows_of(sheet) if row.note))


def render_cards(
    roster: Roster, *, editable: bool = False, compact: bool = False
) -> dict[str, SafeString]:
    """Each fighter's card by his key. `editable`, it has controls for the builder's page.

    Compact, fighters who are alike share one row, which has the key of the first.
    """
    breaches = defaultdict(list)
    for problem in roster.problems:
        if problem.fighter:
            breaches[problem.fighter.id].append(problem.breach)
    his = reader()
    if not compact:
        return {
            fighter.key: _part(
                "card.html",
                his,
                fighter=fighter,
                body=_body(fighter.sheet, his),
                breaches=tuple(breaches[fighter.id]),
                is_editable=editable,
            )
            for fighter in roster.fighters
        }
    parties = defaultdict(list)
    for fighter in roster.fighters:
        parties[loadout_of(fighter.sheet)].append(fighter)
    rows = {}
    for party in parties.values():
        theirs = dict.fromkeys(breach for one in party for breach in breaches[one.id])
        rows[party[0].key] = _row(tuple(party), tuple(theirs), editable, his)
    return rows


def render_hiring(roster: Roster) -> SafeString:
    """A button for each profile, and a line for each group, with how many the warband has."""
    hired = Counter(fighter.sheet.profile for fighter in roster.fighters)
    members = members_of(roster.tables, roster.faction)
    offers = tuple((one, hired[one.profile]) for one in members if not one.profile.retired)
    groups = roster.faction.groups if roster.faction else ()
    counted = tuple((group, sum(hired[one] for one in group.profiles)) for group in groups)
    return _part("hiring.html", reader(), offers=offers, groups=counted)


def replacing(card: SafeString) -> SafeString:
    """The card, marked for htmx to morph into the one with its id."""
    return mark_safe(card.replace("<article", '<article hx-swap-oob="morph"', 1))


@lru_cache(maxsize=2048)
def _part(template: str, reader: Reader, /, **values: Hashable) -> SafeString:
    return render_to_string(f"warbands/{template}", values)


@lru_cache(maxsize=2048)
def _row(
    party: tuple[Warrior, ...], breaches: tuple[kit.Problem, ...], editable: bool, reader: Reader
) -> SafeString:
    sheet = party[0].sheet
    context = {
        "party": party,
        "fighter": party[0],
        "last": party[-1],
        "sheet": sheet,
        "price": sheet.price * len(party),
        "lines": kit_lines(sheet.items),
        "others": [*sheet.all_skills, *sheet.traits, *special_rules_of(sheet)],
        "breaches": breaches,
        "is_editable": editable,
    }
    return render_to_string("warbands/row.html", context)


@lru_cache(maxsize=2048)
def _body(sheet: Sheet, reader: Reader) -> SafeString:
    """The part that every fighter with this loadout shares, in any warband."""
    worn = sheet.armour.properties if sheet.armour else {}
    context = {
        "sheet": sheet,
        "soaks": sheet.options.armour is ArmourRule.SOAK,
        "lines": kit_lines(sheet.items, sheet),
        "abilities": abilities_of(sheet),
        "special_rules": special_rules_of(sheet),
        "chips": [skill for skill in sheet.all_skills if skill.properties or not skill.effects],
        "noted": with_notes([sheet]),
        "reminders": [prop.key for prop in (NO_SWIM_OR_CLIMB, MECHANICAL) if prop.key in worn],
    }
    return render_to_string("warbands/card_body.html", context)
