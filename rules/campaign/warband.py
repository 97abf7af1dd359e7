"""A warband that lives from one battle to the next (11.1, 11.2)."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rules.campaign.entries import Entry, What
from rules.effects import Trait
from rules.tables import Item, Profile, Skill
from rules.text import Text, join
from rules.warband import Force, Warrior


@dataclass(frozen=True)
class Veteran(Warrior):
    """A fighter in a campaign. His advances and injuries are the traits and skills of his sheet."""

    experience: int = 0
    advances: int = 0  # how many he has rolled for
    is_laid_up: bool = False
    battles: int = 0
    kills: int = 0
    refund: int | None = None  # what he cost, if he was hired since the last battle

    @property
    def label(self) -> Text:
        return Text("{}", "{}").format(
            self.name or Text("{} {}", "{} {}").format(self.sheet.profile.name, self.id)
        )

    def entry(
        self,
        what: What,
        thing: Item | Profile | Skill | Trait | None = None,
        *,
        number: int = 0,
        money: int = 0,
    ) -> Entry:
        entry = Entry(what, self.id, self.label, number=number, money=money)
        return replace(entry, slug=thing.slug, it=in_words(thing)) if thing else entry


def in_words(thing: Item | Profile | Skill | Trait) -> Text:
    """Its name, and for a trait what it does."""
    if isinstance(thing, Trait) and thing.effects:
        effects = join(effect.phrase for effect in thing.effects)
        return Text("{} ({})", "{} ({})").format(thing.name, effects)
    return thing.name


class Purchase(NamedTuple):
    """An item that was bought since the last battle."""

    slug: str
    paid: int


class LineUp(Force[Veteran]):
    """11.2: those who take the field, as they were when the battle started."""

    @property
    def rating(self) -> int:
        return self.total


@dataclass(frozen=True, kw_only=True)
class Company(Force[Veteran]):
    ledger: tuple[Entry, ...] = ()
    receipts: tuple[Purchase, ...] = ()
    fallen: tuple[Veteran, ...] = ()  # as they died

    @cached_property
    def treasury(self) -> int:
        return sum(entry.money for entry in self.ledger)

    @property
    def line_up(self) -> LineUp:
        return LineUp(fighters=tuple(one for one in self.fighters if not one.is_laid_up))

    @property
    def rating(self) -> int:
        return self.line_up.rating

    @property
    def must_forfeit(self) -> bool:
        return not self.line_up.fighters

    def booked(self, *entries: Entry) -> "Company":
        """The only way in which money comes or goes."""
        return replace(self, ledger=(*self.ledger, *(entry for entry in entries if entry.money)))
