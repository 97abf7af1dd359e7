"""A line of the log, and the names that stand in it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext

from combat.lineup import Lineup
from rules.events import Event, Roll
from rules.modifiers import Modifiers
from rules.properties.ranged import THROWN
from rules.text import signed
from web.figures import Crest, item_figure
from web.wording import local

ROLLING = "{who} · {purpose}"
_FIELDS = {"who": "fighter", "other": "opponent", "names": "fighters"}


class Name(NamedTuple):
    """A fighter or a warband. A page shows his side by colour."""

    name: str
    side: int
    has_namesake: bool  # on the other side, so plain text must say whose he is
    crest: Crest | None = None  # of a warband

    def __str__(self) -> str:
        return f"{self.name} ({self.side + 1})" if self.has_namesake else self.name


class Weapon(NamedTuple):
    """A page shows its picture beside its name."""

    name: str
    figure: str

    def __str__(self) -> str:
        return self.name


class Names:
    """Turns the ids and slugs of events into names."""

    def __init__(self, lineup: Lineup) -> None:
        self._lineup, self.sides = lineup, lineup.side_names
        self.options = lineup.tables.options
        self.is_on_battlefield = lineup.battlefield is not None
        self._first_side_size = len(lineup.side_rosters[0].roster.fighters)

    def in_braces(self, key: str, event: Event) -> object:
        """What stands for `{key}` in this event's words: as a rule, its field of that name."""
        value = getattr(event, _FIELDS.get(key, key))
        match key:
            case "who" | "other" | "target" | "blocker":
                return self.fighter(value)
            case "names":
                return [self.fighter(one) for one in value]
            case "side":
                return self.side(value)
            case "weapon":
                return self.weapon(value)
            case "item":
                return self.item(value)
            case "purpose":
                return local(value.text)
        return value

    def fighter(self, fighter: int) -> Name:
        names, split = self._lineup.names, self._first_side_size
        side = int(fighter >= split)
        enemies = names[:split] if side else names[split:]
        return Name(names[fighter], side, names[fighter] in enemies)

    def side(self, side: int) -> Name:
        names = self._lineup.side_names
        return Name(names[side], side, names[0] == names[1], self._lineup.crests[side])

    def item(self, slug: str) -> str:
        return self.weapon(slug).name

    def weapon(self, slug: str) -> Weapon:
        tables = self._lineup.tables
        item = tables.items_by_slug.get(slug)
        return Weapon(local((item or tables.unarmed).name), item_figure(item) if item else "fist")

    def use_effects(self, slug: str) -> list[str]:
        return [local(effect.phrase) for effect in self._lineup.tables.item(slug).use_effects]

    def is_thrown(self, slug: str) -> bool:
        item = self._lineup.tables.items_by_slug.get(slug)
        return item is not None and item.properties.has(THROWN)


class Phrase:
    """A translated pattern, and what goes into its braces: names, numbers, or a list of them."""

    __slots__ = ("pattern", "values")

    def __init__(self, pattern: str, **values: object) -> None:
        self.pattern, self.values = pattern, values

    def __str__(self) -> str:
        words = {
            key: ", ".join(map(str, value)) if isinstance(value, list) else value
            for key, value in self.values.items()
        }
        return self.pattern.format(**words)


class Weight(StrEnum):
    """How much a line stands out."""

    HEADING = "heading"  # what an action begins with
    DETAIL = "detail"
    HARM = "harm"


@dataclass(frozen=True, slots=True)
class Line:
    """Reads "phrase: dice + modifiers = total → outcome", without the parts that it lacks.

    `describe_event` adds the event's dice and rule, and whatever `values` lacks for the pattern.
    """

    pattern: str
    outcome: str = ""
    weight: Weight = Weight.DETAIL
    values: Mapping[str, object] = field(default_factory=dict)
    rerolled: int | None = None  # the face that the first roll replaced
    kept: int | None = None  # a face, rolled on an earlier line, that counts here
    relation: str = ""  # between the dice and the sum, where they are not part of it
    modifiers: Modifiers = ()
    total: int | None = None
    rolls: tuple[Roll, ...] = ()
    rule: str = ""

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.pattern, **self.values)

    @property
    def text(self) -> str:
        working = " ".join(self._working())
        text = f"{self.phrase}: {working}" if working else str(self.phrase)
        return f"{text} → {self.outcome}" if self.outcome else text

    def _working(self) -> Iterator[str]:
        if self.rerolled is not None:
            yield f"[{self.rerolled}] ⇒"
        if self.kept is not None:
            yield f"[{self.kept}]"
        for roll in self.rolls:
            yield f"D{roll.die} [{' '.join(map(str, roll.faces)) or in_all(roll)}]"
            if roll.bonus:
                yield signed(roll.bonus)
            if roll.typed:
                yield f"({typed_dice_label()})"
        if self.relation:
            yield self.relation
        for reason, value in self.modifiers:
            yield f"{signed(value)} {local(reason.label)}"
        if self.total is not None:
            yield f"= {number(self.total)}"


def in_all(roll: Roll) -> str:
    return gettext("{total} in all").format(total=roll.total)


def typed_dice_label() -> str:
    return gettext("real dice")


def number(value: int) -> str:
    return str(value).replace("-", "−")
