"""The kind of a weapon's damage."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import PlainValidator, ValidationInfo

from rules.damage import Damage, has_a_name, in_a_cell, in_a_file, readings
from rules.dice import Dice, InvalidDice, parse_dice, plain_signs
from rules.formats import Json
from rules.tables import STATS
from rules.tables_format.kinds import SLUG, Rename, Roll, read_dice
from rules.tables_format.links import CHARACTERISTICS, AnyCharacteristic
from rules.tables_format.notation import Notation
from rules.text import shown
from rules.validation import Invalid


class DamageRoll(Roll):
    """Dice that may add a characteristic: "1D3+1+strength" is "1D3+Strength+1"."""

    _added = AnyCharacteristic()
    names_rows = True

    def annotation(self) -> Any:
        return Annotated[Any, PlainValidator(self._read)]

    def _read(self, value: object, info: ValidationInfo[Any]) -> Dice:
        def known(name: str) -> str | None:
            slug = name.lower()
            return slug if slug in (*STATS, *info.context.rows(CHARACTERISTICS.section)) else None

        found = _adding(str(value), known)
        if found is None:
            return read_dice(value)
        dice, slug = found
        return Damage(dice.count, dice.faces, dice.bonus, adds=self._added.find(slug, info))

    def renamed(self, value: Json, rename: Rename) -> Json:
        if written := _as_written(value):
            return in_a_file(written[0], self._added.renamed(written[1], rename))
        return value

    def parse(self, text: str, notation: Notation) -> Json:
        found = _adding(text, lambda name: self._added.named(name, notation), is_typed=True)
        return in_a_file(*found) if found else super().parse(text, notation)

    def word(self, value: Json, notation: Notation) -> str:
        if written := _as_written(value):
            name = self._added.word(written[1], notation)
            is_misread = [*readings(name)][-1][0] != name
            return in_a_cell(written[0], f"{name} [{written[1]}]" if is_misread else name)
        return super().word(value, notation)


def _adding(
    text: str, find: Callable[[str], str | None], is_typed: bool = False
) -> tuple[Dice, str] | None:
    """The dice and the slug; None for plain dice. In a cell, a number at the end is a bonus."""
    if not has_a_name(text):
        return None
    ways = [*readings(text)]
    for name, rest in reversed(ways) if is_typed else ways:
        if slug := find(name):
            try:
                return parse_dice(rest, is_added_to=True), slug
            except InvalidDice as error:
                raise Invalid(error.reason) from error
    if (name := ways[-1][0]) != plain_signs(text):
        raise Invalid(CHARACTERISTICS.missing.format(shown(name)))
    return None


def _as_written(value: Json) -> tuple[Dice, str] | None:
    """A value that `in_a_file` wrote."""
    rest, _, slug = str(value or "").rpartition("+")
    if not (has_a_name(slug) and SLUG.fullmatch(slug)):
        return None
    return parse_dice(rest if "D" in rest else f"{int(rest or 0):+}", is_added_to=True), slug
