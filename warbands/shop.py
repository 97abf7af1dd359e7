"""What is on offer to a fighter or to the stash, and what buying it would break."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from rules.kit import ProblemKind
from rules.naming import STAT_NAMES
from rules.tables import Item, Skill, Table
from rules.warband import Warrior
from rules.warband.offers import items_for, purchase_problems
from warbands.abilities import what_it_does
from warbands.cards import kit_lines
from warbands.edits import Buy, Forget, Give, Learn, Sell
from warbands.prices import Row
from warbands.roster import Roster
from web.figures import item_figure, plate
from web.wording import Reader, reader

_SHELVES = {
    Table.MELEE: ("sword", pgettext_lazy("shop", "Melee")),
    Table.THROWN: ("bow-arrow", pgettext_lazy("shop", "Thrown")),
    Table.FIREARM: ("crosshair", pgettext_lazy("shop", "Firearms")),
    Table.PROTECTION: ("shield", pgettext_lazy("shop", "Armour")),
    Table.GEAR: ("flask-conical", pgettext_lazy("shop", "Gear")),
    "skills": ("star", pgettext_lazy("shop", "Skills")),
}
# Each fits on one line of a phone.
_WARNINGS = {
    ProblemKind.TOO_MANY_MELEE_WEAPONS: gettext_lazy("Would be one melee weapon too many."),
    ProblemKind.TOO_MANY_RANGED_WEAPONS: gettext_lazy("Would be one ranged weapon too many."),
    ProblemKind.TOO_MANY_ARMOURS: gettext_lazy("He has armour already, and may own only one."),
    ProblemKind.TOO_MANY_SHIELDS: gettext_lazy("He has a shield already, and may own only one."),
    ProblemKind.TOO_MANY_ON_FIGHTER: gettext_lazy("A fighter may have at most %(each)d."),
    ProblemKind.TOO_MANY_IN_WARBAND: gettext_lazy("The warband may buy at most %(in_all)d."),
}


@dataclass(frozen=True)
class Ware:
    """A line of the shop, in the builder or in a campaign, with the commands of its buttons."""

    row: Item | Skill
    owner: int | None = None  # a fighter's id, or None for the stash
    owned: int = 0
    warning: str = ""
    is_forbidden: bool = False
    free: int = 0  # of those owned, the starting kit

    @property
    def bought(self) -> int:
        return self.owned - self.free

    @property
    def field(self) -> str:
        return "item" if isinstance(self.row, Item) else "skill"

    @property
    def buy(self) -> Buy | Learn:
        return (Buy if isinstance(self.row, Item) else Learn)(self.owner, self.row.slug)

    @property
    def sell(self) -> Sell | Forget:
        return (Sell if isinstance(self.row, Item) else Forget)(self.owner, self.row.slug)

    @property
    def stash(self) -> Give:
        return Give(self.owner, self.row.slug, None)

    @property
    def take(self) -> Give:
        return Give(None, self.row.slug, self.owner)

    @property
    def repeats(self) -> bool:
        """Whether a double tap may mean two of it."""
        row = self.row
        if not isinstance(row, Item) or row.is_armour or row.is_shield:
            return False
        return 1 not in (row.most_per_fighter, row.most_per_warband)

    @property
    def plate(self) -> str:
        return plate(item_figure(self.row)) if isinstance(self.row, Item) else ""

    @property
    def does(self) -> str:
        return what_it_does(self.row)

    @property
    def values(self) -> SafeString:
        """The row's values and properties."""
        return _values(self.row, reader())


class Shelf(NamedTuple):
    slug: str
    icon: str
    title: StrOrPromise
    offers: list[Ware]


def shelves(
    roster: Roster, party: Sequence[Warrior], withdrawn: Container[Row] = ()
) -> list[Shelf]:
    """What fighters who are alike may buy, one for each. No shelf is empty.

    With no party, the shop of the stash: whatever somebody in the warband could use, and no skills.
    `withdrawn` is what these tables still sell, though newer ones do not.
    """
    on_sale = [_item(roster, party, item) for item in items_for(roster, roster.tables, party)]
    taught = filter(party[0].sheet.profile.may_learn, roster.tables.skills) if party else ()
    on_sale += (_skill(roster, party, skill) for skill in taught if not skill.retired)
    found = {slug: Shelf(slug, icon, title, []) for slug, (icon, title) in _SHELVES.items()}
    for ware in on_sale:
        if ware.row in withdrawn:
            warning = gettext("Retired in the newest tables.")
            ware = replace(ware, warning=f"{warning} {ware.warning}")
        found[ware.row.table if isinstance(ware.row, Item) else "skills"].offers.append(ware)
    return [shelf for shelf in found.values() if shelf.offers]


def in_use(roster: Roster) -> list[Ware]:
    """Each item and skill that the fighters have, once, for a reader who has no shop."""
    lines = kit_lines(item for sheet in roster.sheets for item in sheet.items)
    skills = dict.fromkeys(skill for sheet in roster.sheets for skill in sheet.all_skills)
    return [*(Ware(line.item) for line in lines), *map(Ware, skills)]


def _item(roster: Roster, party: Sequence[Warrior], item: Item) -> Ware:
    problems = purchase_problems(roster, roster.tables, item, party)
    forbidding = [one for one in problems if one.rule == "2.8"][:1]
    limits = {"each": item.most_per_fighter, "in_all": item.most_per_warband}
    warning = " ".join(str(_WARNINGS[one.kind]) % limits for one in forbidding or problems)
    warning = warning or _over_budget(roster, item.price * (len(party) or 1))
    if not party:
        return Ware(item, None, roster.stash.count(item), warning, bool(forbidding))
    owned, free = party[0].sheet.items.count(item), party[0].sheet.starting_kit.count(item)
    return Ware(item, party[0].id, owned, warning, bool(forbidding), free)


def _skill(roster: Roster, party: Sequence[Warrior], skill: Skill) -> Ware:
    sheet = party[0].sheet
    if skill in sheet.profile.skills:
        warning = gettext("Comes with his profile.")
    else:
        warning = "" if skill in sheet.skills else _over_budget(roster, skill.price * len(party))
    return Ware(skill, party[0].id, sheet.skills.count(skill), warning, skill in sheet.all_skills)


def _over_budget(roster: Roster, price: int) -> str:
    excess = price - roster.left
    return gettext("Would go over budget by %d.") % excess if price and excess > 0 else ""


@lru_cache(maxsize=1024)
def _values(row: Item | Skill, reader: Reader) -> SafeString:
    bonuses = row.bonuses.as_dict() if isinstance(row, Skill) else {}
    named = [(STAT_NAMES[stat], bonus) for stat, bonus in bonuses.items() if bonus]
    context = {"row": row, "bonuses": named, "does": what_it_does(row)}
    return render_to_string("warbands/values.html", context)
