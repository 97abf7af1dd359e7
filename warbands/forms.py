import re
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from accounts.models import Visitor
from arsenal.access import rulesets_of
from arsenal.models import Ruleset
from warbands.limits import FIGHTER_NOTES_LENGTH, MAX_BUDGET, NAME_LENGTH, NOTES_LENGTH
from warbands.models import Warband
from warbands.ready_made import READY_MADE

_UNPRINTABLE = re.compile("[\x01-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_SLUG = re.compile(r"[-\w]{1,50}", re.ASCII)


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


class FighterForm(forms.Form):
    name = NameField(label=pgettext_lazy("fighter", "Name"))
    notes = _notes(FIGHTER_NOTES_LENGTH)


class WarbandForm(forms.Form):
    name = NameField(label=pgettext_lazy("warband", "Name"))
    budget = _budget()
    notes = _notes(NOTES_LENGTH)


def ruleset_at(slug: str) -> Ruleset | None:
    return Ruleset.objects.filter(slug=slug).first() if _SLUG.fullmatch(slug) else None


def rulesets_known_to(user: Visitor) -> list[Ruleset]:
    """Those that he edits, and those that his latest warbands are on."""
    in_use = Ruleset.objects.filter(pk__in=Warband.objects.of(user).values("ruleset")[:50])
    return list(dict.fromkeys([*rulesets_of(user), *in_use.order_by("name")]))


class NewWarbandForm(forms.Form):
    start = forms.ChoiceField(
        choices=[(start.slug, start.slug) for start in READY_MADE], required=False
    )
    name = NameField(
        label=pgettext_lazy("warband", "Name"),
        help_text=gettext_lazy("Leave it empty and we will suggest one."),
        required=False,
    )
    budget = _budget()
    ruleset = forms.ChoiceField(label=pgettext_lazy("roster", "Ruleset"), required=False)

    def __init__(self, *args: Any, rulesets: list[Ruleset], **options: Any) -> None:
        super().__init__(*args, **options)
        _offer(self.fields["ruleset"], rulesets)


class MoveForm(forms.Form):
    """A ruleset that he knows, or the link of one that somebody shared with him."""

    ruleset = forms.ChoiceField(label=pgettext_lazy("roster", "Ruleset"), required=False)
    link = forms.CharField(
        label=gettext_lazy("Or a link to house rules"), max_length=500, required=False
    )

    def __init__(self, *args: Any, rulesets: list[Ruleset], **options: Any) -> None:
        super().__init__(*args, **options)
        _offer(self.fields["ruleset"], rulesets)

    def clean_link(self) -> Ruleset | None:
        if not (link := self.cleaned_data["link"]):
            return None
        try:
            parts = urlsplit(link).path.split("/")
        except ValueError:
            parts = []
        slugs = filter(_SLUG.fullmatch, parts)
        if ruleset := Ruleset.objects.filter(slug__in=slugs).first():
            return ruleset
        raise forms.ValidationError(gettext("No ruleset on this site has that link."))

    def chosen(self) -> Ruleset | None:
        if not self.is_valid():
            return None
        linked: Ruleset | None = self.cleaned_data["link"]
        return linked or ruleset_at(self.cleaned_data["ruleset"])


def _offer(field: forms.Field, rulesets: list[Ruleset]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = [(ruleset.slug, str(ruleset)) for ruleset in rulesets]
