from dataclasses import replace
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from arsenal.models import Ruleset
from rules.battlefield import Battlefield, random_battlefield
from rules.battlefield.generating import HEIGHT, WIDTH
from rules.battlefield.layout import LONGEST_SIDE
from rules.battlefield.pasted import Unreadable, read_pasted
from rules.scenario_tables import NamedBattlefield
from rules.tables import Tables
from rules.tables_format import InvalidTables, bounds
from rules.text import Text
from scenarios.painter import shaping
from web.wording import local

SHORTEST_SIDE = 3
LONGEST_TEXT = 30_000  # The largest map with each sign quoted, and more.


class MapField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(required=False, strip=False, max_length=LONGEST_TEXT)

    def clean(self, value: str | None) -> Battlefield:
        try:
            return read_pasted(super().clean(value))
        except Unreadable as error:
            raise forms.ValidationError(local(error.reason)) from None


def _name(label: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=bounds.NAME_LENGTH)


def _character(label: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": 2})
    return forms.CharField(
        label=label, required=False, max_length=bounds.NOTE_LENGTH, widget=widget
    )


class BattlefieldForm(forms.Form):
    """Its fields have the keys of the table's columns."""

    name_ru = _name(pgettext_lazy("battlefield", "Name in Russian"))
    name_en = _name(pgettext_lazy("battlefield", "Name in English"))
    character_ru = _character(gettext_lazy("What it is like, in Russian"))
    character_en = _character(gettext_lazy("What it is like, in English"))
    map = MapField()
    retired = forms.BooleanField(
        label=gettext_lazy("Retired: new battles do not offer it"), required=False
    )

    def __init__(self, data: Any, ruleset: Ruleset, row: NamedBattlefield) -> None:
        initial = {
            "name_ru": row.name.ru,
            "name_en": row.name.en,
            "character_ru": row.character.ru,
            "character_en": row.character.en,
            "map": row.battlefield.text,
            "retired": row.retired,
            "base": ruleset.head_id,
        }
        super().__init__(data, initial=initial)
        # The revision that the page was opened on, so that the preview finds others' changes.
        self.fields["base"] = forms.ModelChoiceField(
            ruleset.revisions.only("pk"), widget=forms.HiddenInput
        )

    def clean(self) -> None:
        has_errors = self.has_error("name_ru") or self.has_error("name_en")
        if not (has_errors or self.cleaned_data["name_ru"] or self.cleaned_data["name_en"]):
            self.add_error(None, gettext("Give the battlefield a name, in either language."))

    def edited(self, row: NamedBattlefield) -> NamedBattlefield:
        data = self.cleaned_data
        return replace(
            row,
            name=Text(data["name_en"], data["name_ru"]),
            character=Text(data["character_en"], data["character_ru"]),
            battlefield=data["map"],
            retired=data["retired"],
        )

    def add_problems(self, invalid: InvalidTables) -> None:
        """A scenario that this map would spoil is a problem too, of no field here."""
        for problem in invalid.problems:
            is_own = problem.section == "battlefields" and problem.field in self.fields
            self.add_error(problem.field if is_own else None, local(problem.reason))


class DrawingForm(forms.Form):
    """A map to draw, and what to make of it first."""

    map = MapField()
    do = forms.ChoiceField(
        choices=[(verb, verb) for verb in ("resize", "mirror", "blank", "random", "copy")],
        required=False,
    )
    width = forms.IntegerField(min_value=SHORTEST_SIDE, max_value=LONGEST_SIDE, required=False)
    height = forms.IntegerField(min_value=SHORTEST_SIDE, max_value=LONGEST_SIDE, required=False)
    copy = forms.CharField(required=False)

    @property
    def refusal(self) -> str:
        if self.has_error("width") or self.has_error("height"):
            message = gettext("Each side of a map is from %(least)d to %(most)d hexes.")
            return message % {"least": SHORTEST_SIDE, "most": LONGEST_SIDE}
        return str(next(iter(self.errors.values()))[0])

    def battlefield(self, tables: Tables) -> Battlefield:
        data = self.cleaned_data
        now: Battlefield = data["map"]
        match data["do"]:
            case "resize":
                return shaping.resized(
                    now, data["width"] or now.width, data["height"] or now.height
                )
            case "mirror":
                return shaping.mirrored(now)
            case "blank":
                return shaping.blank(now.width, now.height)
            case "random":
                return random_battlefield(Random())
            case "copy" if original := tables.battlefields_by_slug.get(data["copy"]):
                return original.battlefield
        return now


def new_row(tables: Tables, copy: str) -> NamedBattlefield:
    """Nameless, with the map of the battlefield `copy`, or else a blank one."""
    original = tables.battlefields_by_slug.get(copy)
    battlefield = original.battlefield if original else shaping.blank(WIDTH, HEIGHT)
    return NamedBattlefield(slug="", name=Text("", ""), battlefield=battlefield)
