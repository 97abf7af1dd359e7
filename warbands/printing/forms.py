"""The choices above a page that is to be printed."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _


def _choice(label: Any, choices: list[tuple[str, Any]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


class PaperForm(forms.Form):
    """Always valid: what the address omits or garbles is the field's first choice."""

    paper = _choice(_("Paper"), [("a4", "A4"), ("letter", "Letter")])

    def __init__(self, query: QueryDict) -> None:
        self.chosen = {}
        for name, field in self.base_fields.items():
            allowed = [value for value, _label in field.widget.choices]
            self.chosen[name] = str(query[name]) if query.get(name) in allowed else allowed[0]
        super().__init__(self.chosen, use_required_attribute=False)


class RosterForm(PaperForm):
    layout = _choice(_("Layout"), [("cards", _("Cards")), ("sheet", _("Compact sheet"))])


class TemplatesForm(PaperForm):
    step = _choice(
        _("One step on your table"),
        [
            ("25.4", _("1 inch")),
            ("25", _("25 mm")),
            ("20", _("20 mm")),
            ("15", _("15 mm")),
            ("10", _("10 mm")),
        ],
    )
