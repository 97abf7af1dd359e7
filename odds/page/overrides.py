"""The core rules that an address puts in place of its ruleset's, by the keys of odds scenarios."""

from functools import lru_cache
from typing import Any, NamedTuple

from django import forms
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from odds.page.address import Fields
from rules.naming import characteristic_name
from rules.options import OPTIONS, Options, RuleOption
from rules.tables import Characteristic, Tables
from rules.tables_format import COLUMNS
from web.wording import Reader, local, reader

# These change nothing between two fighters, so the page shows one only if its address has it.
_IDLE = {"initiative", "move_factor", "move_bonus", "charge_factor", "nearest_target"}
_IDLE |= {"blast_radius", "friend_bonus"}
_FLAGS = {"true": "1", "false": "0"}


class Overrides(NamedTuple):
    values: dict[str, Any] | None  # None if any is wrong
    fields: SafeString


def overrides_in(settings: Fields, tables: Tables) -> Overrides:
    given = tuple((key, _FLAGS.get(text, text)) for key in OPTIONS if (text := settings[key]))
    return _overrides(given, tables.options, tables.characteristics, reader())


@lru_cache(maxsize=128)
def _overrides(
    given: tuple[tuple[str, str], ...],
    usual: Options,
    extras: tuple[Characteristic, ...],
    reader: Reader,
) -> Overrides:
    """The fold is seldom opened, and has more fields than all the rest of the page."""
    form = forms.Form(dict(given), use_required_attribute=False)
    for key, option in OPTIONS.items():
        if key in form.data or key not in _IDLE:
            form.fields[key] = _field(key, option, getattr(usual, key), extras)
    values = {key: form.cleaned_data[key] for key, _ in given} if form.is_valid() else None
    return Overrides(values, render_to_string("odds/scenario.html#overrides", {"form": form}))


def _field(
    key: str, option: RuleOption, usual: Any, extras: tuple[Characteristic, ...]
) -> forms.Field:
    def words(value: Any) -> str:
        named = COLUMNS[key].kind.words.get(value)
        named = characteristic_name(value) if option.is_characteristic else named
        return local(named) if named else str(value)

    by_text = {str(int(one) if isinstance(one, bool) else one): one for one in option.values}
    choices = [(text, words(value)) for text, value in by_text.items()]
    choices += [(one.slug, local(one.name)) for one in extras if option.is_characteristic]
    unchanged = pgettext("odds", "Ruleset: %(value)s") % {"value": words(usual)}
    return forms.TypedChoiceField(
        label=local(option.label),
        choices=[("", unchanged), *choices],
        coerce=lambda text: by_text[text] if isinstance(usual, int) else text,
        required=False,
    )
