"""The import form. The preview sends it again, with the warband in its text field."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext, gettext_lazy

from arsenal.models import Ruleset
from warbands.exchange.from_file import MAX_BYTES, read_file
from warbands.forms import ruleset_field


class ImportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("The warband's JSON file"), required=False, allow_empty_file=True
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste its text"),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 6, "spellcheck": "false"}),
    )

    def __init__(self, rulesets: list[Ruleset], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["ruleset"] = ruleset_field(rulesets)
        widget = self.fields["ruleset"].widget
        widget.choices = [("", gettext("Its own, if this site has it")), *widget.choices]

    def show_chosen(self, ruleset: Ruleset, origin: Ruleset | None) -> None:
        """In the preview, which also offers the ruleset that the file names."""
        self.data = {"ruleset": ruleset.slug}
        widget = self.fields["ruleset"].widget
        named = {origin.slug: str(origin)} if origin else {}
        widget.choices = list((dict(widget.choices[1:]) | named).items())

    def clean(self) -> None:
        if self.has_error("file") or self.has_error("text"):
            return
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if upload is None and not text.strip():
            raise ValidationError({"file": gettext("Choose a file, or paste its text below.")})
        if upload is not None and text.strip():
            raise ValidationError({"text": gettext("Give either a file or its text, not both.")})
        content = text.encode() if upload is None else upload.read(MAX_BYTES + 1)
        try:
            self.cleaned_data["warband"] = read_file(content, "" if upload else "UTF-8")
        except ValidationError as error:
            self.add_error("text" if upload is None else "file", error)
