from typing import Any

from django import forms

from computer import Level
from rules.scenario_tables import NamedBattlefield
from trials.forms import GamesForm


class TryingForm(GamesForm):
    # Easy ignores the objectives, and its way of breaking ties favours one zone.
    levels = (Level.NORMAL, Level.HARD)

    def __init__(self, data: Any, battlefields: list[NamedBattlefield], chosen: str) -> None:
        slugs = ["", *(named.slug for named in battlefields)]
        initial = {"battlefield": chosen if chosen in slugs else "", "level": Level.HARD.value}
        super().__init__(data, initial=initial)
        self.fields["battlefield"] = forms.ChoiceField(
            choices=[(slug, slug) for slug in slugs], required=False
        )
