"""The editor's fields. A wrong one is named, and meanwhile the rest still make a scenario."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rules.scenario_tables import EarlyEnd, Objective, Role, Scenario, TieBreak
from rules.scenarios import KINDS
from rules.scenarios.wording import objective_in_words
from rules.tables import Tables
from rules.tables_format import bounds
from rules.tables_format.scenario_kinds import settings_of
from rules.text import Text
from scenarios.editor.parts import Parts, RemoveObjective
from web.wording import local

LANGUAGES = ("en", "ru")
USUAL_PARTS = 4
_SHARES = (Fraction(1, 3), Fraction(1, 2), Fraction(2, 3), Fraction(3, 4))


def _number(label: Any, limits: tuple[int, int], **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=limits[0], max_value=limits[1], **more)


def _flag(label: Any, **more: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False, **more)


def _name(label: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=bounds.NAME_LENGTH, required=False)


def _briefing(label: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": 4})
    return forms.CharField(
        label=label, max_length=bounds.NOTE_LENGTH, required=False, widget=widget
    )


class ObjectiveForm(forms.Form):
    """It has only the fields that its kind reads."""

    points = _number(pgettext_lazy("objective", "Points"), bounds.POINTS)
    from_turn = _number(pgettext_lazy("objective", "From turn"), bounds.TURN)
    parts = _number(
        pgettext_lazy("objective", "Shares in a warband"),
        bounds.PARTS,
        required=False,
        help_text=_("4 scores each quarter. Empty scores the price itself."),
    )
    role = forms.TypedChoiceField(
        label=pgettext_lazy("objective", "Who scores it"),
        choices=lambda: [("", gettext("Both")), *((r, local(r.phrase).title()) for r in Role)],
        coerce=Role,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    at_turn_end = _flag(_("Both sides score when the turn ends"))
    stays = _flag(_("They stay in the zone, and do not leave"))
    sudden = _flag(_("Sudden: meeting it wins the battle"))

    def __init__(self, data: QueryDict, number: int, kind: str) -> None:
        super().__init__(data, prefix=f"objective-{number}")
        self.kind, self.name, self.removal = kind, KINDS[kind].name, RemoveObjective(number)
        self.fields = {k: field for k, field in self.fields.items() if k in settings_of(kind)}

    @property
    def objective(self) -> Objective:
        self.is_valid()
        return Objective(self.kind, **self.cleaned_data)

    @property
    def words(self) -> Text:
        return objective_in_words(self.objective)


class ScenarioForm(forms.Form):
    name_ru, name_en = _name(_("Name in Russian")), _name(_("Name in English"))
    briefing_ru = _briefing(_("Briefing in Russian"))
    briefing_en = _briefing(_("Briefing in English"))
    turns = _number(
        pgettext_lazy("scenario", "Turns"),
        bounds.TURN,
        required=False,
        help_text=_("Empty for no limit."),
    )
    markers = _number(
        pgettext_lazy("scenario", "Markers"),
        bounds.MARKERS,
        help_text=_("At a real table. A battlefield has its own."),
    )
    early_end = forms.TypedChoiceField(
        label=pgettext_lazy("scenario", "It ends early"),
        choices=lambda: [(one, local(one.phrase).capitalize()) for one in EarlyEnd],
        coerce=EarlyEnd,
        widget=forms.RadioSelect,
    )
    breaks_at = forms.TypedChoiceField(
        label=_("A side is broken when it has lost this much of its price"),
        coerce=Fraction,
        widget=forms.RadioSelect,
    )
    tie_break = forms.TypedChoiceField(
        label=_("On equal points"),
        choices=lambda: [(one, local(one.phrase).capitalize()) for one in TieBreak],
        coerce=TieBreak,
        widget=forms.RadioSelect,
    )
    battlefields = forms.MultipleChoiceField(label="", required=False)
    retired = _flag(_("Out of use: new battles do not offer it"))

    def __init__(self, data: QueryDict, parts: Parts, tables: Tables) -> None:
        super().__init__(data, use_required_attribute=False)
        self.parts = parts
        self.objectives = [ObjectiveForm(data, *one) for one in parts.kinds]
        shares = sorted({*_SHARES, *(one.breaks_at for one in tables.scenarios)})
        self._offer("breaks_at", [*map(str, shares)])
        self._offer("battlefields", [*tables.battlefields_by_slug])

    def _offer(self, name: str, values: list[str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(value, value) for value in values]

    @property
    def is_all_valid(self) -> bool:
        return all(form.is_valid() for form in (self, *self.objectives))

    def scenario(self, original: Scenario) -> Scenario:
        """A field that is wrong keeps the original's value."""
        self.is_valid()
        values = dict(self.cleaned_data)
        for key in ("name", "briefing"):
            texts = (values.pop(f"{key}_{language}", "") for language in LANGUAGES)
            values[key] = Text.either(*(text.replace("\r\n", "\n") for text in texts))
        ticked = values.get("battlefields", ())  # Those that it had keep their order.
        order = dict.fromkeys((*original.battlefields, *ticked))
        values["battlefields"] = tuple(slug for slug in order if slug in ticked)
        objectives = tuple(form.objective for form in self.objectives)
        return replace(original, **values, objectives=objectives, fighters=self.parts.fighters)


def filled_in(scenario: Scenario, language: str) -> tuple[QueryDict, Parts]:
    """What the page would post for it. A text that serves both languages stands in the reader's."""
    data = QueryDict(mutable=True)
    for key, text in {"name": scenario.name, "briefing": scenario.briefing}.items():
        for each in LANGUAGES if text.en != text.ru else [language]:
            data[f"{key}_{each}"] = text.say(each)
    _put(data, scenario, ScenarioForm.base_fields.keys() & vars(scenario).keys())
    data.setlist("battlefields", list(scenario.battlefields))
    for number, objective in enumerate(scenario.objectives, 1):
        _put_objective(data, number, objective)
    kinds = tuple(enumerate((one.kind for one in scenario.objectives), 1))
    return data, Parts(kinds, len(kinds), scenario.fighters)


def with_new_objectives(data: QueryDict, parts: Parts) -> QueryDict:
    """One that the page has not drawn yet gets the usual values."""
    data = data.copy()
    for number, kind in parts.kinds:
        if f"objective-{number}-role" not in data:
            _put_objective(data, number, Objective(kind, parts=USUAL_PARTS))
    return data


def _put_objective(data: QueryDict, number: int, objective: Objective) -> None:
    _put(data, objective, settings_of(objective.kind), f"objective-{number}-")


def _put(data: QueryDict, source: object, names: Iterable[str], prefix: str = "") -> None:
    for name in names:
        value = getattr(source, name)
        data[prefix + name] = "" if value is None else str(value)
