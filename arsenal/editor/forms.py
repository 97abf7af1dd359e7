from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from arsenal.models import COMMENT_LENGTH, NAME_LENGTH, Ruleset


class ApplyForm(forms.Form):
    comment = forms.CharField(
        label=gettext_lazy("A word for the players"),
        help_text=gettext_lazy("Optional. It is shown in the list of changes."),
        max_length=COMMENT_LENGTH,
        required=False,
    )


class NameForm(forms.Form):
    name = forms.CharField(label=pgettext_lazy("tables", "Name"), max_length=NAME_LENGTH)


class CopyForm(NameForm):
    original = forms.ChoiceField(label=pgettext_lazy("tables", "Start from"))

    def __init__(self, *args: Any, rulesets: Iterable[Ruleset], **options: Any) -> None:
        super().__init__(*args, **options)
        self.rulesets = {ruleset.slug: ruleset for ruleset in rulesets}
        original = self.fields["original"]
        assert isinstance(original, forms.ChoiceField)
        original.choices = [(slug, str(ruleset)) for slug, ruleset in self.rulesets.items()]

    def clean_original(self) -> Ruleset:
        return self.rulesets[self.cleaned_data["original"]]


class EditorForm(forms.Form):
    username = forms.CharField(label=gettext_lazy("Player name"), max_length=150)
