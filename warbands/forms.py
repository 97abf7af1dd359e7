import re
from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from arsenal.models import Ruleset
from rules.tables import Faction
from rules.warband import Warrior
from warbands.limits import FIGHTER_NOTES_LENGTH, MAX_BUDGET, NAME_LENGTH, NOTES_LENGTH
from warbands.rulesets import ruleset_at, ruleset_linked_by
from web.figures import COLOURS, FIGURES, GROUPS, Crest, FigureGroup

SAMPLE = "sample"
_UNPRINTABLE = re.compile("[\x01-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


class NotesField(forms.CharField):
    """Text without control characters, where a line end counts once, as it does in a browser."""

    def to_python(self, value: object) -> str:
        return _UNPRINTABLE.sub("", super().to_python(value) or "").strip()


class NameField(NotesField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)
        self.widget.attrs["autocomplete"] = "off"

    def to_python(self, value: object) -> str:
        return " ".join(super().to_python(value).split())


def _notes(length: int) -> NotesField:
    label, widget = pgettext_lazy("roster", "Notes"), forms.Textarea({"rows": 2})
    return NotesField(label=label, max_length=length, required=False, widget=widget)


def _budget() -> forms.IntegerField:
    return forms.IntegerField(
        label=pgettext_lazy("roster", "Budget"),
        help_text=gettext_lazy("Leave it empty to use the ruleset's budget."),
        min_value=0,
        max_value=MAX_BUDGET,
        required=False,
    )


def ruleset_field(rulesets: Iterable[Ruleset] = (), required: bool = False) -> forms.ChoiceField:
    label, choices = pgettext_lazy("roster", "Ruleset"), {one.slug: str(one) for one in rulesets}
    return forms.ChoiceField(label=label, choices=choices, required=required)


class ChangesForm(forms.Form):
    """Sends back what it showed, so that a field left alone keeps another tab's edit."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for field in self.fields.values():
            field.show_hidden_initial = True

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class FighterForm(ChangesForm):
    name = NameField(label=pgettext_lazy("fighter", "Name"))
    notes = _notes(FIGHTER_NOTES_LENGTH)

    @classmethod
    def showing(cls, fighter: Warrior) -> "FighterForm":
        return cls(initial={"name": fighter.name, "notes": fighter.notes})


class WarbandForm(ChangesForm):
    name = NameField(label=pgettext_lazy("warband", "Name"))
    budget = _budget()
    notes = _notes(NOTES_LENGTH)


class CrestForm(forms.Form):
    colour = forms.ChoiceField(label=pgettext_lazy("warband", "Colour"), choices=COLOURS)

    def __init__(self, data: QueryDict | None, crest: Crest) -> None:
        super().__init__(data, initial=crest._asdict())
        # A file may have brought one from another group.
        emblems = GROUPS[FigureGroup.EMBLEM] | {crest.emblem: FIGURES[crest.emblem]}
        label = pgettext_lazy("warband", "Emblem")
        self.fields["emblem"] = forms.ChoiceField(label=label, choices=emblems)


class NewWarbandForm(forms.Form):
    name = NameField(
        label=pgettext_lazy("warband", "Name"),
        help_text=gettext_lazy("Leave it empty and we will suggest one."),
        required=False,
    )
    budget = _budget()

    def __init__(
        self,
        *args: Any,
        rulesets: list[Ruleset],
        starts: Iterable[str],
        factions: list[Faction],
        **options: Any,
    ) -> None:
        super().__init__(*args, **options)
        self.fields["ruleset"] = ruleset_field(rulesets)
        cannot_start = gettext("These rules cannot field that warband. Choose another start.")
        self.fields["start"] = _slug_field(starts, cannot_start, required=False)
        if factions:
            slugs = (one.slug for one in factions)
            self.fields["faction"] = _slug_field(slugs, gettext("Choose one of these factions."))
            # A ready-made warband brings its own.
            self.fields["faction"].required = self["start"].value() in ("", None, SAMPLE)


def _slug_field(slugs: Iterable[str], error: str, required: bool = True) -> forms.ChoiceField:
    errors = {"required": error, "invalid_choice": error}
    choices = [(slug, slug) for slug in slugs]
    return forms.ChoiceField(choices=choices, required=required, error_messages=errors)


class MoveForm(forms.Form):
    """A ruleset that he knows, or the link of one that somebody shared with him."""

    ruleset = ruleset_field()
    link = forms.CharField(
        label=gettext_lazy("Or a link to house rules"), max_length=500, required=False
    )

    def __init__(self, *args: Any, rulesets: list[Ruleset], **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["ruleset"] = ruleset_field(rulesets)

    def clean_link(self) -> Ruleset | None:
        if not (link := self.cleaned_data["link"]):
            return None
        if ruleset := ruleset_linked_by(link):
            return ruleset
        raise forms.ValidationError(gettext("No ruleset on this site has that link."))

    def chosen(self) -> Ruleset | None:
        if not self.is_valid():
            return None
        linked: Ruleset | None = self.cleaned_data["link"]
        return linked or ruleset_at(self.cleaned_data["ruleset"])
