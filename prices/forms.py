from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from computer.balance import FULL_GAMES
from prices.report import Line
from rules.tables_format import bounds
from web.wording import local

SIZES = {FULL_GAMES: gettext_lazy("A full run"), FULL_GAMES // 4: gettext_lazy("A rough run")}


class RunForm(forms.Form):
    games = forms.TypedChoiceField(choices=SIZES.items(), coerce=int)


class PinsForm(forms.Form):
    """A field for each row, named by its key."""

    def __init__(self, data: Any, lines: Iterable[Line]) -> None:
        super().__init__(data)
        least, most = bounds.PRICE
        for line in lines:
            self.fields[line.key] = forms.IntegerField(
                label=local(line.row.name), required=False, min_value=least, max_value=most
            )

    @property
    def pins(self) -> dict[str, int]:
        return {key: price for key, price in self.cleaned_data.items() if price is not None}

    @property
    def complaint(self) -> str:
        return " ".join(f"{field.label}: {field.errors[0]}" for field in self if field.errors)
