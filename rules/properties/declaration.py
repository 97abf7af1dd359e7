"""What a property is, and the set of them that an item or a skill carries."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.dice import Dice
from rules.options import Options
from rules.text import Text

# True for a property with no parameter; the string is cleave's "ignores_armour".
Value = bool | int | Dice | str
IGNORES_ARMOUR_VALUE = "ignores_armour"


class Place(StrEnum):
    """What may carry a property."""

    MELEE = "melee"
    THROWN = "thrown"
    FIREARM = "firearm"
    ARMOUR = "armour"
    SHIELD = "shield"
    UNARMED = "unarmed"
    SKILL = "skill"
    GEAR = "gear"


class Parameter(StrEnum):
    NONE = "none"
    NUMBER = "number"
    DICE = "dice"
    PIERCING = "piercing"  # a number, or "ignores_armour"


@dataclass(frozen=True, eq=False)
class Property:
    """The one declaration that validation, the editor, the cards and the glossary all read."""

    key: str
    rule: str
    name: Text
    text: Text  # "{value}" stands for the parameter; read it through `explain`
    places: frozenset[Place]
    parameter: Parameter = Parameter.NONE
    bounds: tuple[int, int] = (0, 0)
    default: Value = True  # what the name means when it is written with no parameter
    normal: bool = True  # may stand among `properties`
    critical: bool = False  # may stand among `critical_properties`
    printed: bool = True  # False when the property itself is our ruling
    has_ruling: bool = True  # False when `text` says only what the book does
    aliases: tuple[str, ...] = ()  # other names, as the rulebook prints them
    named_values: Mapping[str, Value] = field(default_factory=dict)  # aliases that imply a value
    excludes: tuple[str, ...] = ()  # keys that make no sense beside this one
    detail: Callable[[Options], Text] | None = None  # fills "{detail}" in the text

    def __repr__(self) -> str:
        return f"<Property {self.key}>"

    def may_stand(self, place: Place, *, critical: bool = False) -> bool:
        return place in self.places and (self.critical if critical else self.normal)

    def label(self, value: Value = True) -> Text:
        """The name with its parameter, as on a card: "Armour piercing 2".

        A zero is left out only where the bare name means zero, as "Knock out" does.
        """
        if value is True or value == self.default == 0:
            return self.name
        if self.parameter is Parameter.PIERCING:
            return Text("{} ({})", "{} ({})").format(self.name, self.wording(value))
        return Text("{} {}", "{} {}").format(self.name, value)

    def explain(self, value: Value | None = None, options: Options | None = None) -> Text:
        """The rule for this value; with none, the general rule with N for the parameter."""
        return self.text_under(options).format(value=self.wording(value))

    def text_under(self, options: Options | None) -> Text:
        """Still with its "{value}". With no options it leaves out what depends on them."""
        detail = self.detail(options) if self.detail and options else ""
        return self.text.format(value="{value}", detail=detail)

    def wording(self, value: Value | None) -> Text:
        """The parameter in words, as it fills "{value}" in the text."""
        number = "N" if value is None else str(value)
        if self.parameter is not Parameter.PIERCING:
            return Text(number, number)
        piercing = Text("armour piercing {}", "бронебойность {}").format(number)
        ignores = Text("ignores armour", "игнорирует доспехи")
        if value is None:
            return Text("{} or {}", "{} или {}").format(piercing, ignores)
        return ignores if value == IGNORES_ARMOUR_VALUE else piercing


class Properties(Mapping[str, Value]):
    """A frozen, hashable mapping from property key to value, in the order written."""

    __slots__ = ("_hash", "_values")

    def __init__(self, values: Mapping[str, Value] | None = None) -> None:
        self._values = dict(values or {})
        self._hash = hash(frozenset(self._values.items()))

    def has(self, prop: Property) -> bool:
        return prop.key in self._values

    def value(self, prop: Property) -> Value | None:
        return self._values.get(prop.key)

    def number(self, prop: Property) -> int:
        """The property's number, or 0 without it."""
        value = self._values.get(prop.key, 0)
        return value if isinstance(value, int) else 0

    def __getitem__(self, key: str) -> Value:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return self._values == (other._values if isinstance(other, Properties) else other)

    def __reduce__(self) -> tuple[type["Properties"], tuple[dict[str, Value]]]:
        return Properties, (self._values,)

    def __repr__(self) -> str:
        return f"Properties({self._values})"


MELEE_WEAPONS = frozenset({Place.MELEE})
RANGED_WEAPONS = frozenset({Place.THROWN, Place.FIREARM})
ANY_ATTACK = MELEE_WEAPONS | RANGED_WEAPONS | {Place.UNARMED}
