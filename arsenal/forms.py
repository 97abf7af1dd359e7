from typing import Any

from django import forms
from django.db.models import QuerySet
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
    original = forms.ModelChoiceField(
        Ruleset.objects.none(),
        label=pgettext_lazy("tables", "Start from"),
        to_field_name="slug",
        empty_label=None,
    )

    def __init__(self, *args: Any, rulesets: QuerySet[Ruleset], **options: Any) -> None:
        super().__init__(*args, **options)
        original = self.fields["original"]
        assert isinstance(original, forms.ModelChoiceField)
        original.queryset = rulesets


class EditorForm(forms.Form):
    username = forms.CharField(label=gettext_lazy("Player name"), max_length=150)
