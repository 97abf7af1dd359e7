from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from arsenal.importing.formats.limits import MAX_BYTES

_ENCODINGS = (
    *("UTF-8", "UTF-16LE", "UTF-16BE"),
    *("Windows-1251", "CP866", "KOI8-R", "Mac-Cyrillic", "Windows-1252", "Windows-1250"),
)


class ImportForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Paste a table"),
        help_text=gettext_lazy("Copy it with its header from a spreadsheet or a document."),
        required=False,
        strip=False,  # A leading tab is an empty cell.
        widget=forms.Textarea({"rows": 6, "spellcheck": "false", "wrap": "off"}),
    )
    html = forms.CharField(  # what the clipboard held beside the text, put here by import.js
        required=False, widget=forms.Textarea({"hidden": True, "data-limit": MAX_BYTES // 2})
    )
    file = forms.FileField(label=gettext_lazy("Or choose a file"), required=False)
    encoding = forms.ChoiceField(
        label=gettext_lazy("Encoding of a text file or an old XLS"),
        required=False,
        choices=[("", gettext_lazy("Detect it")), *((name, name) for name in _ENCODINGS)],
    )

    def clean(self) -> dict[str, Any]:
        text, file = self.cleaned_data.get("text", "").strip(), self.cleaned_data.get("file")
        if text and file:
            self.add_error("file", gettext("Import one at a time: clear the text to use a file."))
        elif not (text or file or self.errors):
            self.add_error("text", gettext("Paste a table or choose a file."))
        return self.cleaned_data | ({} if file else {"encoding": "UTF-8"})

    def content(self) -> bytes:
        if file := self.cleaned_data["file"]:
            return bytes(file.read(MAX_BYTES + 1))
        html = self.cleaned_data["html"]
        return str(f"<!doctype html>{html}" if html else self.cleaned_data["text"]).encode(
            errors="replace"
        )
