from typing import Any

from django import forms
from django.utils.translation import gettext_lazy, pgettext_lazy

from computer import Level
from computer.matches import Score
from rules.shipped_scenarios import SHIPPED_SCENARIOS
from trials.rivals import ALL_READY_MADE, Rival

# Each gives every rival the same share of the battlefields, from both ends.
SIZES = {
    160: pgettext_lazy("trial", "A glance"),
    480: pgettext_lazy("trial", "A fair test"),
    960: pgettext_lazy("trial", "A close look"),
}
MISSIONS = SHIPPED_SCENARIOS[:-1]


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

    levels = tuple(Level)

    @property
    def sizes(self) -> list[tuple[int, object, float]]:
        """Each with how far off its score may be."""
        return [
            (games, label, Score(draws=games).interval[1] - 0.5) for games, label in SIZES.items()
        ]


class TrialForm(GamesForm):
    against = forms.CharField(label=pgettext_lazy("trial", "Against"), initial=ALL_READY_MADE)
    mission = forms.TypedChoiceField(
        label=gettext_lazy("Mission"),
        choices=[(mission.slug, mission.slug) for mission in MISSIONS],
        initial="hold",
    )

    missions = MISSIONS

    def __init__(self, data: Any, rivals: list[Rival], **options: Any) -> None:
        super().__init__(data, **options)
        self.rivals = rivals
        if self.initial.get("against") not in {rival.key for rival in rivals}:
            self.initial["against"] = ALL_READY_MADE
