"""What an edit did: stored as data, and put into words in the reader's language."""

from enum import Enum
from typing import TypedDict

from django.utils.translation import gettext, gettext_noop

from rules.text import Text
from web.wording import local


class Kind(Enum):
    """The names are stored, in lower case, so they never change."""

    FACTION_CHOSEN = gettext_noop("Chose the faction: %(thing)s")
    HIRED = gettext_noop("Hired %(fighter)s (%(thing)s)")
    DISMISSED = gettext_noop("Dismissed %(fighter)s")
    COPIED = gettext_noop("Hired %(other)s as a copy of %(fighter)s")
    REORDERED = gettext_noop("Moved %(fighter)s to place %(other)s")
    BOUGHT = gettext_noop("Bought for %(fighter)s: %(thing)s")
    REMOVED = gettext_noop("Removed from %(fighter)s: %(thing)s")
    GIVEN = gettext_noop("Passed from %(fighter)s to %(other)s: %(thing)s")
    STASHED = gettext_noop("Passed from %(fighter)s to the stash: %(thing)s")
    UNSTASHED = gettext_noop("Passed from the stash to %(other)s: %(thing)s")
    BOUGHT_SPARE = gettext_noop("Bought for the stash: %(thing)s")
    REMOVED_SPARE = gettext_noop("Removed from the stash: %(thing)s")
    HANDS_SET = gettext_noop("In the hands of %(fighter)s: %(thing)s")
    FIGHTER_DESCRIBED = gettext_noop("Changed the name or notes of %(fighter)s")
    DESCRIBED = gettext_noop("Changed the warband's name, budget or notes")
    FIGURE_SET = gettext_noop("Changed the figure of %(fighter)s")
    CREST_SET = gettext_noop("Changed the warband's emblem or colour")
    REPRICED = gettext_noop("Accepted the newest tables: %(other)s")
    MOVED = gettext_noop("Moved to “%(thing)s”: %(other)s")
    LOST = gettext_noop("Lost in battle: %(thing)s")
    UNDONE = gettext_noop("Went back to before edit %(other)s")


class Event(TypedDict):
    """Names are copied in, so the history reads the same after anything is renamed."""

    kind: str
    fighter: str
    other: str
    thing: list[str]


def event(kind: Kind, fighter: str = "", thing: Text | None = None, other: str = "") -> Event:
    names = [thing.en, thing.ru] if thing else ["", ""]
    return Event(kind=kind.name.lower(), fighter=fighter, other=other, thing=names)


def kind_of(stored: Event) -> Kind:
    return Kind[stored["kind"].upper()]


def describe(stored: Event) -> str:
    return gettext(kind_of(stored).value) % {**stored, "thing": local(Text(*stored["thing"]))}
