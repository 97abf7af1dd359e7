"""Recognising a header, on one row or on several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from arsenal.importing.formats.grid import Line
from arsenal.values.property_lists import begins_with_property
from arsenal.values.vocabulary import (
    IDENTITY,
    ITEM_PARTS,
    SETTING_FIELDS,
    TABLES,
    column_of,
    is_unit,
    name_key,
    stat_called,
)
from rules.naming import STAT_NAMES
from rules.tables_format.kinds import SLUG
from rules.tables_format.notation import DASHES
from web.wording import NAMING

_LONGEST_LABEL = 60
_SETTINGS = (*SETTING_FIELDS, "provisional")


def known_columns(texts: Sequence[str]) -> int:
    """How many columns these cells name, or 0 if they are not a header."""
    if len(texts) == 1 and texts[0] in TABLES:
        return 0  # "Melee weapons" is a title before it is a limit.
    fields = [column_of(text) if len(text) <= _LONGEST_LABEL else None for text in texts]
    known = [field for field in fields if field]
    if known and all(field in _SETTINGS for field in fields):
        return len(known)
    if len(texts) < 2 or not known:
        return 0
    if TABLES.read(texts[0]) in ITEM_PARTS and any(fields[1:]):
        return 1 + sum(map(bool, fields[1:]))
    return len(known) if any(field in IDENTITY for field in known) else 0


def is_rule(line: Line) -> bool:
    """Whether a line is only drawn across the table, as under a header."""
    return all(re.fullmatch(r"[:=+-]{3,}|:?-+:?", text) for text in line.texts) and (
        len(line.cells) > 1 or len(line.lone_text) > 2
    )


def has_values(line: Line) -> bool:
    return any(text.lstrip(f"+{DASHES}")[:1].isdigit() for text in line.texts)


@dataclass
class Header:
    labels: dict[int, str]
    fields: dict[int, str]
    width: int | None
    part: str | None = None  # when the table's title stands for the header of its names

    @classmethod
    def of(cls, labels: dict[int, str], width: int | None) -> "Header":
        fields = {column: field for column, label in labels.items() if (field := column_of(label))}
        stats = {column: stat_called(label, NAMING.get()) for column, label in labels.items()}
        if len(set(stats.values())) > len(STAT_NAMES) // 2:
            # In a table of profiles, "Damage" may be what the ruleset calls a characteristic.
            taken = set(fields.values())
            fields |= {at: stat for at, stat in stats.items() if stat and stat not in taken}
        for column, field in list(fields.items()):  # one label over the dice and the effects
            if field == "critical" and column + 1 not in labels and column + 1 != width:
                fields[column + 1] = "critical_properties"
        first = min(labels)
        part = None if fields.get(first) == "name" else TABLES.read(labels[first])
        others = {field for column, field in fields.items() if column != first}
        if part in ITEM_PARTS and others.isdisjoint(IDENTITY) and others - {*_SETTINGS}:
            return cls(labels, fields | {first: "name"}, width, part)
        return cls(labels, fields, width)

    @property
    def identity_columns(self) -> list[int]:
        return [column for column, field in self.fields.items() if field in IDENTITY]

    @property
    def gives_values(self) -> bool:
        """False when the names are the only column that is understood, among others."""
        known = set(self.fields.values()) - {"table"}
        return len(known) > 1 or not self.identity_columns or len(self.labels) == len(self.fields)

    def has_slug_in(self, line: Line) -> bool:
        """Such a line is a row, even if its names are the names of columns."""
        slugs = (line.text(column) for column, field in self.fields.items() if field == "slug")
        of_the_six = () if "price" in self.fields.values() else STAT_NAMES
        return any(s in of_the_six or (SLUG.fullmatch(s) and not column_of(s)) for s in slugs)

    def is_level(self, line: Line) -> bool:
        """Whether a line beside the header is more of it: no name, and no values."""
        own = labels_of(line)
        columns = self.identity_columns
        if not columns or not own.keys().isdisjoint(columns) or has_values(line):
            return False
        return not any(map(_is_value, own.values()))


def _is_value(text: str) -> bool:
    return not column_of(text) and (begins_with_property(text) or any(map(str.isdigit, text)))


def labels_of(line: Line) -> dict[int, str]:
    return {column: cell.text for column, cell in line.cells.items() if not cell.repeated}


def stacked(upper: dict[int, str], lower: dict[int, str]) -> dict[int, str]:
    """Two levels as one: "Критический удар" over "Урон" and "Свойства" names two columns."""
    labels, group = {}, ""
    for column in sorted({*upper, *lower}):
        above, below = upper.get(column, ""), lower.get(column, "")
        group = above or group
        both = f"{group} {below}".strip()
        if is_unit(below) or name_key(above) == name_key(below):
            labels[column] = above
        elif column_of(both) or (above and not column_of(below)):
            labels[column] = both
        else:
            labels[column] = below
    return {column: label for column, label in labels.items() if label}
