"""What is on offer to a fighter or to the stash, and what buying it would break."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from rules.kit import ProblemKind, Sheet, carrying_problems, items_on_sale
from rules.kit.hiring import members_of
from rules.tables import STAT_NAMES, Item, Limits, Skill, Table
from rules.warband import Warrior
from warbands.abilities import what_it_does
from warbands.cards import kit_lines
from warbands.prices import Row
from warbands.roster import Roster
from web.figures import item_figure, plate

_SHELVES = {
    Table.MELEE: ("sword", pgettext_lazy("shop", "Melee")),
    Table.THROWN: ("bow-arrow", pgettext_lazy("shop", "Thrown")),
    Table.FIREARM: ("crosshair", pgettext_lazy("shop", "Firearms")),
    Table.PROTECTION: ("shield", pgettext_lazy("shop", "Armour")),
    Table.GEAR: ("flask-conical", pgettext_lazy("shop", "Gear")),
}
# Each fits on one line of a phone.
_WARNINGS = {
    ProblemKind.TOO_MANY_MELEE_WEAPONS: gettext_lazy("Would be one melee weapon too many."),
    ProblemKind.TOO_MANY_RANGED_WEAPONS: gettext_lazy("Would be one ranged weapon too many."),
    ProblemKind.TOO_MANY_ARMOURS: gettext_lazy("He has armour already, and may own only one."),
    ProblemKind.TOO_MANY_SHIELDS: gettext_lazy("He has a shield already, and may own only one."),
}


@dataclass(frozen=True)
class Offer:
    row: Item | Skill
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
    def values(self) -> SafeString:
        """The row's values and properties, with their provisional marks."""
        return _values(self.row, get_language())


@dataclass(frozen=True)
class Shelf:
    slug: str
    icon: str
    title: StrOrPromise
    offers: list[Offer]


def shelves(
    roster: Roster, party: Sequence[Warrior], withdrawn: Container[Row] = ()
) -> list[Shelf]:
    """What fighters who are alike may buy, one for each. No shelf is empty.

    With no party, the shop of the stash: whatever somebody in the warband could use, and no skills.
    `withdrawn` is what these tables still sell, though newer ones do not.
    """
    tables, found = roster.tables, []
    members = [member.profile for member in members_of(tables, roster.faction)]
    on_sale = items_on_sale(tables, [party[0].sheet.profile] if party else members)
    for table, (icon, title) in _SHELVES.items():
        offers = [_item(roster, party, item) for item in on_sale if item.table is table]
        found.append(Shelf(table, icon, title, _marked(offers, withdrawn)))
    if party:
        taught = filter(party[0].sheet.profile.may_learn, tables.skills)
        offers = [_skill(roster, party, skill) for skill in taught if not skill.retired]
        found.append(
            Shelf("skills", "star", pgettext_lazy("shop", "Skills"), _marked(offers, withdrawn))
        )
    return [shelf for shelf in found if shelf.offers]


def _marked(offers: list[Offer], withdrawn: Container[Row]) -> list[Offer]:
    warning = gettext("Retired in the newest tables.")
    return [
        replace(offer, warning=f"{warning} {offer.warning}") if offer.row in withdrawn else offer
        for offer in offers
    ]


def in_use(roster: Roster) -> list[Offer]:
    """Each item and skill that the fighters have, once, for a reader who has no shop."""
    sheets = [fighter.sheet for fighter in roster.fighters]
    lines = kit_lines(item for sheet in sheets for item in sheet.items)
    skills = dict.fromkeys(skill for sheet in sheets for skill in sheet.all_skills)
    return [*(Offer(line.item) for line in lines), *map(Offer, skills)]


def _item(roster: Roster, party: Sequence[Warrior], item: Item) -> Offer:
    refusal = past_limit(roster, item, party)
    if not party:
        warning = refusal or _over_budget(roster, item.price)
        return Offer(item, roster.stash.count(item), warning, bool(refusal))
    sheet = party[0].sheet
    owned = sheet.items.count(item)
    warning = (
        refusal
        or _too_much(sheet, item, roster.tables.limits)
        or _over_budget(roster, item.price * len(party))
    )
    return Offer(item, owned, warning, bool(refusal), sheet.starting_kit.count(item))


def _skill(roster: Roster, party: Sequence[Warrior], skill: Skill) -> Offer:
    sheet = party[0].sheet
    if skill in sheet.profile.skills:
        return Offer(skill, sheet.skills.count(skill), gettext("Comes with his profile."), True)
    if skill in sheet.skills:
        return Offer(skill, 1, is_forbidden=True)
    return Offer(skill, 0, _over_budget(roster, skill.price * len(party)))


def past_limit(roster: Roster, item: Item, party: Sequence[Warrior]) -> str:
    """2.8: why one cannot be bought for each of the party, or with no party for the stash."""
    most, wanted = item.most_per_fighter, len(party) or 1
    if party and most is not None and party[0].sheet.items.count(item) >= most:
        return gettext("A fighter may have at most %d.") % most
    if (most := item.most_per_warband) is None:
        return ""
    bought = roster.stash.count(item) + sum(f.sheet.bought.count(item) for f in roster.fighters)
    return gettext("The warband may buy at most %d.") % most if bought + wanted > most else ""


def _too_much(sheet: Sheet, item: Item, limits: Limits) -> str:
    """Only kit of the item's own sort is weighed, so a problem found is one that it adds to."""
    sort = attrgetter("is_melee", "is_ranged", "slot")
    alike = (own for own in sheet.items if sort(own) == sort(item))
    trial = replace(sheet, items=(*alike, item))
    return " ".join(str(_WARNINGS[problem.kind]) for problem in carrying_problems(trial, limits))


def _over_budget(roster: Roster, price: int) -> str:
    excess = price - roster.left
    return gettext("Would go over budget by %d.") % excess if price and excess > 0 else ""


@lru_cache(maxsize=1024)
def _values(row: Item | Skill, language: str) -> SafeString:
    bonuses = row.bonuses.as_dict() if isinstance(row, Skill) else {}
    named = [(STAT_NAMES[stat], bonus) for stat, bonus in bonuses.items() if bonus]
    context = {"row": row, "bonuses": named, "does": what_it_does(row)}
    return render_to_string("warbands/values.html", context)
