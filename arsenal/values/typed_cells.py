"""A cell's text as the value of its column. Whether that value is legal is for `rules`."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext

from arsenal.values import parsing
from arsenal.values.directory import Directory, split
from arsenal.values.errors import Unreadable
from arsenal.values.phrases import read_phrase
from arsenal.values.property_lists import read_properties
from arsenal.values.units import without_unit
from arsenal.values.vocabulary import CHOICES, is_dash, name_key
from arsenal.values.wording import pictures
from rules.tables_format import COLUMNS, kinds, links
from rules.text import Text
from web.wording import local


def read_cell(field: str, text: str, names: Directory) -> Any:
    """The value as a tables file would hold it; raises Unreadable. An empty cell clears it."""
    text = text.replace("\r\n", "\n").strip()
    is_empty = not text or is_dash(text)
    kind = COLUMNS[field].kind
    if isinstance(kind, kinds.Number | kinds.Ceiling | kinds.Reach):
        text = without_unit(field, text)
    match kind:
        case kinds.Prose():
            return text
        case kinds.Name():
            return " ".join(text.split())
        case links.Linked():
            return read_phrase(kind, text, names)
        case kinds.PropertyList():
            return read_properties(text or "-", {})
        case kinds.Bonuses():
            return parsing.read_bonuses(text or "-")
        case kinds.Aliases():
            return parsing.read_list(text or "-")
        case kinds.Choices():
            return list(dict.fromkeys(_chosen(kind.names, entry) for entry in split(text)))
        case kinds.Picture():
            return "" if is_empty else _picture(text)
        case kinds.Ceiling():
            return None if is_empty or text == "∞" else parsing.read_number(text)
        case kinds.Number():
            return kind.default if is_empty and kind.default is not None else _number(text)
        case kinds.Choice() if is_empty and not kind.required:
            return kind.blank()
        case kinds.Roll(optional=True) if is_empty:
            return None
        case _ if not text:
            return None
        case kinds.Roll():
            return parsing.read_dice(text)
        case kinds.Reach():
            return parsing.read_range(text)
        case kinds.Flag():
            return parsing.read_flag(text)
        case kinds.Choice():
            return (
                parsing.read_choice(field, text) if field in CHOICES else _chosen(kind.names, text)
            )
    raise TypeError(kind)


def _number(text: str) -> int | None:
    return parsing.read_number(text) if text else None


def _picture(text: str) -> str:
    if name := pictures().get(name_key(text)):
        return name
    raise Unreadable(local(kinds.NO_SUCH_PICTURE))


def _chosen(names: Mapping[Any, Text], text: str) -> str:
    for value, name in names.items():
        if name_key(text) in map(name_key, (str(value), name.en, name.ru)):
            return str(value)
    words = ", ".join(local(name) for name in names.values())
    raise Unreadable(gettext("Choose from: %(words)s.") % {"words": words})
