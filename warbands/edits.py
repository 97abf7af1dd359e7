"""Every edit of a roster. Each gives the new roster and what happened, or raises Forbidden.

Those that a button makes are commands, which a campaign's shop uses too. Their `fighter` is an
id, or None for the stash.
"""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, Self, TypeVar

from django.http import QueryDict
from django.utils.translation import gettext

from rules.kit import Hands, Sheet, holding, newly_hired
from rules.refusals import Forbidden
from rules.sheet import without
from rules.tables import Faction, Item, Profile, Skill
from rules.text import Text, join
from rules.warband import Warrior
from rules.warband.force import NO_LONGER_THERE
from rules.warband.offers import purchase_problems
from warbands.events import Event, Kind, event
from warbands.limits import HIRED_AT_ONCE
from warbands.names import suggest_name
from warbands.prices import paid_for
from warbands.roster import Roster
from web.buttons import ButtonCommand, NotAChoice
from web.figures import FIGURES, Crest
from web.refusals import Refused
from web.wording import local

Edited = tuple[Roster, Event]
Row = TypeVar("Row", Faction, Item, Profile, Skill)


class RosterCommand(ButtonCommand):
    @classmethod
    def sent(cls, text: str, form: QueryDict) -> Self:
        """A form's fields fill in what its button leaves out: `hold`, with `main` and `off`."""
        verb, *given = text.split(":")
        names = cls.verbs[verb].names[len(given) :] if verb in cls.verbs else ()
        return cls.parse(":".join([text, *(form.get(name, "-1") for name in names)]))

    def apply(self, roster: Roster) -> Edited:
        raise NotImplementedError

    def apply_together(self, roster: Roster, keys: Container[str]) -> Edited:
        """For those too who are like its fighter and have these keys, to be undone as one."""
        return self.apply(roster)


class ChooseFaction(RosterCommand, verb="faction"):
    """Fighters whom it does not hire stay, each as a problem."""

    faction: str

    def apply(self, roster: Roster) -> Edited:
        chosen = _on_offer(roster.tables.factions_by_slug, self.faction)
        return replace(roster, faction=chosen), event(Kind.FACTION_CHOSEN, thing=chosen.name)


class Hire(RosterCommand, verb="hire"):
    profile: str
    count: int | None = None

    def apply(self, roster: Roster) -> Edited:
        profile, count = _on_offer(roster.tables.profiles_by_slug, self.profile), self.count or 1
        if count not in HIRED_AT_ONCE:
            raise NotAChoice
        for _ in range(count):
            roster = roster.joined_by(_recruit(roster, newly_hired(profile)))
        names = ", ".join(one.name for one in roster.fighters[-count:])
        hired = (
            Text("{} × {}", "{} × {}").format(count, profile.name) if count > 1 else profile.name
        )
        return roster, event(Kind.HIRED, names, hired)


class Copy(RosterCommand, verb="copy"):
    fighter: int

    def apply(self, roster: Roster) -> Edited:
        original = roster.get(self.fighter)
        if retired := [local(row.name) for row in paid_for(original.sheet) if row.retired]:
            message = gettext("He cannot be copied. No longer on offer: %(names)s.")
            raise Refused(message % {"names": ", ".join(dict.fromkeys(retired))})
        twin = _recruit(roster, original.sheet, original.notes)
        roster = roster.joined_by(twin, roster.fighters.index(original) + 1)
        return roster, event(Kind.COPIED, original.name, other=twin.name)


class Dismiss(RosterCommand, verb="dismiss"):
    fighter: int

    def apply(self, roster: Roster) -> Edited:
        leaving = roster.get(self.fighter)
        return roster.without(leaving), event(Kind.DISMISSED, leaving.name)


class Reorder(RosterCommand, verb="reorder"):
    fighter: int
    is_up: bool

    def apply(self, roster: Roster) -> Edited:
        moving = roster.get(self.fighter)
        wanted = roster.fighters.index(moving) + (-1 if self.is_up else 1)
        place = min(max(wanted, 0), len(roster.fighters) - 1)
        happened = event(Kind.REORDERED, moving.name, other=str(place + 1))
        return roster.without(moving).joined_by(moving, place), happened


class Outfitting(RosterCommand):
    """What can be done to several alike at once."""

    fighter: int | None

    def apply_together(self, roster: Roster, keys: Container[str]) -> Edited:
        if self.fighter is None:
            return self.apply(roster)
        party = roster.alike(roster.get(self.fighter), among=keys)
        for one in party:
            roster, happened = replace(self, fighter=one.id).apply(roster)
        return roster, happened | {"fighter": ", ".join(one.name for one in party)}


class Buy(Outfitting, verb="buy"):
    """Too much to carry is only a problem on his card, but what 2.8 forbids is not sold."""

    item: str

    def apply(self, roster: Roster) -> Edited:
        item = _on_offer(roster.tables.items_by_slug, self.item)
        buyers = [] if self.fighter is None else [roster.get(self.fighter)]
        for problem in purchase_problems(roster, roster.tables, item, buyers):
            if problem.rule == "2.8":
                raise Refused(local(problem.text))
        kind = Kind.BOUGHT if buyers else Kind.BOUGHT_SPARE
        happened = event(kind, _name(roster, self.fighter), item.name)
        return roster.with_item(item, self.fighter), happened


class Sell(Outfitting, verb="sell"):
    item: str

    def apply(self, roster: Roster) -> Edited:
        item = _among(roster.tables.items, self.item)
        kind = Kind.REMOVED_SPARE if self.fighter is None else Kind.REMOVED
        happened = event(kind, _name(roster, self.fighter), item.name)
        return roster.without_item(item, self.fighter), happened


class Give(Outfitting, verb="give"):
    item: str
    to: int | None

    def apply(self, roster: Roster) -> Edited:
        item, giver, to = _among(roster.tables.items, self.item), self.fighter, self.to
        kind = Kind.STASHED if to is None else Kind.UNSTASHED if giver is None else Kind.GIVEN
        happened = event(kind, _name(roster, giver), item.name, _name(roster, to))
        return roster.handing_over(item, giver, to), happened

    def apply_together(self, roster: Roster, keys: Container[str]) -> Edited:
        return super().apply_together(roster, keys if self.to is None else ())


class Learn(Outfitting, verb="learn"):
    skill: str

    def apply(self, roster: Roster) -> Edited:
        pupil, skill = roster.get(self.fighter), _on_offer(roster.tables.skills_by_slug, self.skill)
        if skill in pupil.sheet.all_skills:
            raise Refused(gettext("He has that skill already."))
        sheet = replace(pupil.sheet, skills=(*pupil.sheet.skills, skill))
        return roster.put(pupil.with_sheet(sheet)), event(Kind.BOUGHT, pupil.name, skill.name)


class Forget(Outfitting, verb="forget"):
    skill: str

    def apply(self, roster: Roster) -> Edited:
        pupil = roster.get(self.fighter)
        skill = _among(pupil.sheet.skills, self.skill)
        sheet = replace(pupil.sheet, skills=without(pupil.sheet.skills, [skill]))
        return roster.put(pupil.with_sheet(sheet)), event(Kind.REMOVED, pupil.name, skill.name)


class Hold(Outfitting, verb="hold"):
    """Hands that break a rule are saved too, and the card names the problem."""

    main: str | None
    off: str | None

    def hands_of(self, holder: Warrior) -> Hands:
        slugs = self.main, self.off
        return Hands(*(_among(holder.sheet.items, slug) if slug else None for slug in slugs))

    def apply(self, roster: Roster) -> Edited:
        holder = roster.get(self.fighter)
        sheet = holding(holder.sheet, self.hands_of(holder))
        held = join(item.name for item in sheet.hands.held or [roster.tables.unarmed])
        return roster.put(holder.with_sheet(sheet)), event(Kind.HANDS_SET, holder.name, held)


class SetFigure(Outfitting, verb="figure"):
    """With no figure, he is drawn by his kit again."""

    figure: str

    def apply(self, roster: Roster) -> Edited:
        if self.figure and self.figure not in FIGURES:
            raise Refused(gettext("There is no such picture."))
        drawn = roster.get(self.fighter)
        roster = roster.put(drawn.with_sheet(replace(drawn.sheet, figure=self.figure)))
        return roster, event(Kind.FIGURE_SET, drawn.name)


def describe_fighter(roster: Roster, key: str, **changes: Any) -> Edited:
    """Set his `name`, his `notes` or both."""
    found = roster.fighter(key)
    described = replace(roster.get(found.id if found else None), **changes)
    return roster.put(described), event(Kind.FIGHTER_DESCRIBED, described.name)


def set_crest(roster: Roster, crest: Crest) -> Edited:
    return replace(roster, crest=crest), event(Kind.CREST_SET)


def describe_warband(roster: Roster, **changes: Any) -> Edited:
    """Set any of `name`, `budget` and `notes`."""
    own_budget = changes.pop("budget", roster.own_budget)
    return replace(roster, own_budget=own_budget, **changes), event(Kind.DESCRIBED)


def lose(roster: Roster, losses: Iterable[tuple[int, str]]) -> Edited:
    """7.1: take away each (fighter, item) that the roster still has."""
    lost: list[Text] = []
    for fighter, slug in losses:
        with suppress(Forbidden):
            item = _among(roster.tables.items, slug)
            roster = roster.without_item(item, fighter)
            lost.append(Text("{} ({})", "{} ({})").format(item.name, _name(roster, fighter)))
    return roster, event(Kind.LOST, thing=join(lost))


def _name(roster: Roster, owner: int | None) -> str:
    return "" if owner is None else roster.get(owner).name


def _on_offer(rows: Mapping[str, Row], slug: str) -> Row:
    if slug not in rows or rows[slug].retired:
        raise Refused(gettext("That is not on offer in this warband's tables."))
    return rows[slug]


def _among(rows: Iterable[Row], slug: str) -> Row:
    if found := next((row for row in rows if row.slug == slug), None):
        return found
    raise Forbidden(NO_LONGER_THERE)


def _recruit(roster: Roster, sheet: Sheet, notes: str = "") -> Warrior:
    name = suggest_name({one.name for one in roster.fighters})
    return Warrior(roster.last_id + 1, name, sheet, notes)
