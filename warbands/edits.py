"""Every edit of a roster, as a pure function that gives the new roster and what happened."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from django.utils.translation import gettext

from rules.kit import Hands, Sheet, carrying, holding, newly_hired
from rules.tables import Faction, Item, Profile, Skill
from rules.text import Text, join
from rules.warband import Warrior
from warbands.events import Event, Kind, event
from warbands.names import suggest_name
from warbands.prices import paid_for
from warbands.roster import Roster
from warbands.shop import past_limit
from web.figures import FIGURES, Crest
from web.refusals import Refused
from web.wording import local

STASH = "stash"  # Stands where a fighter's id would.

Edited = tuple[Roster, Event]
Row = TypeVar("Row", Faction, Item, Profile, Skill)


def choose_faction(roster: Roster, faction: str) -> Edited:
    """Fighters whom it does not hire stay, each as a problem."""
    chosen = _on_offer(roster.tables.factions_by_slug, faction)
    return replace(roster, faction=chosen), event(Kind.FACTION_CHOSEN, thing=chosen.name)


def hire(roster: Roster, profile: str, count: int = 1) -> Edited:
    sheet, names = newly_hired(_on_offer(roster.tables.profiles_by_slug, profile)), []
    for _ in range(count):
        roster, fighter = _enlist(roster, sheet, len(roster.fighters))
        names.append(fighter.name)
    name = sheet.profile.name
    hired = name if count == 1 else Text("{} × {}", "{} × {}").format(count, name)
    return roster, event(Kind.HIRED, ", ".join(names), hired)


def together(
    roster: Roster, edit: Callable[..., Edited], fighter: str, ids: Container[str]
) -> Edited:
    """One edit of a fighter and of those among `ids` who are like him, to be undone as one."""
    if fighter == STASH:
        return edit(roster, fighter=fighter)
    party = roster.alike(_find(roster, fighter), among=ids)
    for one in party:
        roster, happened = edit(roster, fighter=one.id)
    return roster, happened | {"fighter": ", ".join(one.name for one in party)}


def copy_fighter(roster: Roster, fighter: str) -> Edited:
    original = _find(roster, fighter)
    if retired := [local(row.name) for row in paid_for(original.sheet) if row.retired]:
        message = gettext("He cannot be copied. No longer on offer: %(names)s.")
        raise Refused(message % {"names": ", ".join(dict.fromkeys(retired))})
    roster, twin = _enlist(roster, original.sheet, roster.fighters.index(original) + 1)
    roster = _put(roster, replace(twin, notes=original.notes))
    return roster, event(Kind.COPIED, original.name, other=twin.name)


def dismiss(roster: Roster, fighter: str) -> Edited:
    leaving = _find(roster, fighter)
    staying = tuple(other for other in roster.fighters if other is not leaving)
    return replace(roster, fighters=staying), event(Kind.DISMISSED, leaving.name)


def reorder(roster: Roster, fighter: str, by: int) -> Edited:
    moving, order = _find(roster, fighter), list(roster.fighters)
    place = min(max(order.index(moving) + by, 0), len(order) - 1)
    order.remove(moving)
    order.insert(place, moving)
    happened = event(Kind.REORDERED, moving.name, other=str(place + 1))
    return replace(roster, fighters=tuple(order)), happened


def describe_fighter(roster: Roster, fighter: str, **changes: Any) -> Edited:
    """Set his `name`, his `notes` or both."""
    described = replace(_find(roster, fighter), **changes)
    return _put(roster, described), event(Kind.FIGHTER_DESCRIBED, described.name)


def set_figure(roster: Roster, fighter: str, figure: str) -> Edited:
    """With no figure, he is drawn by his kit again."""
    if figure and figure not in FIGURES:
        raise Refused(gettext("There is no such picture."))
    drawn = _find(roster, fighter)
    roster = _put(roster, replace(drawn, sheet=replace(drawn.sheet, figure=figure)))
    return roster, event(Kind.FIGURE_SET, drawn.name)


def set_crest(roster: Roster, crest: Crest) -> Edited:
    return replace(roster, crest=crest), event(Kind.CREST_SET)


def describe_warband(roster: Roster, **changes: Any) -> Edited:
    """Set any of `name`, `budget` and `notes`."""
    own_budget = changes.pop("budget", roster.own_budget)
    return replace(roster, own_budget=own_budget, **changes), event(Kind.DESCRIBED)


def buy(roster: Roster, fighter: str, item: str) -> Edited:
    bought = _on_offer(roster.tables.items_by_slug, item)
    if refusal := past_limit(roster, bought, [] if fighter == STASH else [_find(roster, fighter)]):
        raise Refused(refusal)
    kind = Kind.BOUGHT_SPARE if fighter == STASH else Kind.BOUGHT
    return _add(roster, fighter, bought), event(kind, _name(roster, fighter), bought.name)


def remove(roster: Roster, fighter: str, item: str) -> Edited:
    roster, removed = _take(roster, fighter, item)
    kind = Kind.REMOVED_SPARE if fighter == STASH else Kind.REMOVED
    return roster, event(kind, _name(roster, fighter), removed.name)


def give(roster: Roster, fighter: str, item: str, to: str) -> Edited:
    taken, given = _take(roster, fighter, item)
    kind = Kind.STASHED if to == STASH else Kind.UNSTASHED if fighter == STASH else Kind.GIVEN
    happened = event(kind, _name(roster, fighter), given.name, _name(roster, to))
    return roster if to == fighter else _add(taken, to, given), happened


def learn(roster: Roster, fighter: str, skill: str) -> Edited:
    pupil, learnt = _find(roster, fighter), _on_offer(roster.tables.skills_by_slug, skill)
    if learnt in pupil.sheet.all_skills:
        raise Refused(gettext("He has that skill already."))
    sheet = replace(pupil.sheet, skills=(*pupil.sheet.skills, learnt))
    return _put(roster, replace(pupil, sheet=sheet)), event(Kind.BOUGHT, pupil.name, learnt.name)


def forget(roster: Roster, fighter: str, skill: str) -> Edited:
    pupil = _find(roster, fighter)
    skills, forgotten = _without(pupil.sheet.skills, skill)
    roster = _put(roster, replace(pupil, sheet=replace(pupil.sheet, skills=skills)))
    return roster, event(Kind.REMOVED, pupil.name, forgotten.name)


def set_hands(roster: Roster, fighter: str, main: str, off: str) -> Edited:
    """Hands that break a rule are saved too, and the card names the problem."""
    holder = _find(roster, fighter)
    hands = Hands(*(_without(holder.sheet.items, s)[1] if s else None for s in (main, off)))
    roster = _put(roster, replace(holder, sheet=holding(holder.sheet, hands)))
    held = join(item.name for item in hands.held or [roster.tables.unarmed])
    return roster, event(Kind.HANDS_SET, holder.name, held)


def lose(roster: Roster, losses: Iterable[tuple[str, str]]) -> Edited:
    """7.1: take away each (fighter, item) that the roster still has."""
    lost: list[Text] = []
    for fighter, item in losses:
        try:
            roster, gone = _take(roster, fighter, item)
        except Refused:
            continue
        lost.append(Text("{0} ({1})", "{0} ({1})").format(gone.name, _name(roster, fighter)))
    return roster, event(Kind.LOST, thing=join(lost))


def _find(roster: Roster, fighter_id: str) -> Warrior:
    if fighter := roster.fighter(fighter_id):
        return fighter
    raise Refused(gettext("That fighter is no longer in the warband."))


def _name(roster: Roster, holder: str) -> str:
    return "" if holder == STASH else _find(roster, holder).name


def _on_offer(rows: Mapping[str, Row], slug: str) -> Row:
    if slug not in rows or rows[slug].retired:
        raise Refused(gettext("That is not on offer in this warband's tables."))
    return rows[slug]


def _put(roster: Roster, fighter: Warrior) -> Roster:
    fighters = tuple(fighter if old.id == fighter.id else old for old in roster.fighters)
    return replace(roster, fighters=fighters)


def _enlist(roster: Roster, sheet: Sheet, place: int) -> tuple[Roster, Warrior]:
    number = roster.last_id + 1
    fighter = Warrior(f"f{number}", suggest_name({f.name for f in roster.fighters}), sheet)
    fighters = (*roster.fighters[:place], fighter, *roster.fighters[place:])
    return replace(roster, fighters=fighters, last_id=number), fighter


def _without(rows: tuple[Row, ...], slug: str) -> tuple[tuple[Row, ...], Row]:
    for place in reversed(range(len(rows))):
        if rows[place].slug == slug:
            return rows[:place] + rows[place + 1 :], rows[place]
    raise Refused(gettext("That is no longer there."))


def _add(roster: Roster, holder: str, item: Item) -> Roster:
    if holder == STASH:
        return replace(roster, stash=(*roster.stash, item))
    fighter = _find(roster, holder)
    sheet = carrying(fighter.sheet, (*fighter.sheet.items, item))
    return _put(roster, replace(fighter, sheet=sheet))


def _take(roster: Roster, holder: str, slug: str) -> tuple[Roster, Item]:
    if holder == STASH:
        stash, item = _without(roster.stash, slug)
        return replace(roster, stash=stash), item
    fighter = _find(roster, holder)
    items, item = _without(fighter.sheet.items, slug)
    if item not in fighter.sheet.bought:
        raise Refused(gettext("Starting kit is never sold or passed on."))
    return _put(roster, replace(fighter, sheet=carrying(fighter.sheet, items))), item
