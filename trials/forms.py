from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from computer import Level
from computer.matches import Score
from rules.scenarios.offers import scenarios_for_a_series
from rules.shipped_scenarios import DEFAULT_SCENARIO
from rules.tables import Tables
from trials.rivals import ALL_READY_MADE, Rival

# Each gives every rival the same share of the battlefields, from both ends.
SIZES = {
    160: pgettext_lazy("trial", "A glance"),
    480: pgettext_lazy("trial", "A fair test"),
    960: pgettext_lazy("trial", "A close look"),
}


class GamesForm(forms.Form):
    games = forms.TypedChoiceField(
        label=gettext_lazy("How many games"), choices=SIZES, coerce=int, initial=480
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("The computer plays both sides at this level"),
        choices=[(level.value, level.value) for level in Level],
        coerce=Level,
        initial=Level.NORMAL.value,
    )

    levels: tuple[Level, ...] = tuple(Level)

    def clean_level(self) -> Level:
        level: Level = self.cleaned_data["level"]
        if level not in self.levels:
            raise forms.ValidationError(self.fields["level"].error_messages["required"])
        return level

    @property
    def sizes(self) -> list[tuple[int, object, float]]:
        """Each with how far off its score may be."""
        return [
            (games, label, Score(draws=games).interval[1] - 0.5) for games, label in SIZES.items()
        ]


class TrialForm(GamesForm):
    against = forms.CharField(label=pgettext_lazy("trial", "Against"), initial=ALL_READY_MADE)
    mission = forms.CharField(label=gettext_lazy("Scenario"))

    def __init__(self, data: Any, rivals: list[Rival], tables: Tables, **options: Any) -> None:
        super().__init__(data, **options)
        self.rivals, self.scenarios = rivals, scenarios_for_a_series(tables)
        slugs = [scenario.slug for scenario in self.scenarios]
        usual = (self.initial.get("mission"), DEFAULT_SCENARIO, *slugs)
        self.initial["mission"] = next((slug for slug in usual if slug in slugs), None)
        if self.initial.get("against") not in {rival.key for rival in rivals}:
            self.initial["against"] = ALL_READY_MADE
