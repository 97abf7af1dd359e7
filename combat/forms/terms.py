"""The terms of a new battle, out of the scenarios and battlefields of one ruleset."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from combat.models import Pace
from combat.play.by_hand import check_turn_limit
from combat.play.loaded import HOST
from combat.terms import Sketch, Terms, sketch_of
from computer.matches import RANDOM_FIELD
from rules.battle.opening import TO_THE_LAST
from rules.scenario_tables import EarlyEnd, NamedBattlefield, Role, Scenario
from rules.scenarios import offers
from rules.tables import Tables

MOST_TURNS = 99
MOST_SEEDS = 999_999_999
AS_THE_SCENARIO_SAYS = ""


@dataclass(frozen=True)
class OfferedBattlefield:
    value: str
    named: NamedBattlefield

    @property
    def sketch(self) -> Sketch:
        return sketch_of(self.named.battlefield)


def _new_seed() -> int:
    return Random().randrange(10_000)


def pace_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=gettext_lazy("Pace and clock"),
        choices=Pace,
        coerce=Pace,
        empty_value=Pace.LIVE,
        initial=Pace.LIVE.value,
        required=False,
        help_text=gettext_lazy("Played a turn at a time, the game never needs you both online."),
    )


class TermsForm(forms.Form):
    """A request that names no place and no scenario gets a real table, and a fight to the last."""

    tables: Tables

    where = forms.ChoiceField(
        label=gettext_lazy("Where do you play?"),
        choices=[(where, where) for where in ("screen", "table")],
        initial="screen",
        required=False,
    )
    mission = forms.CharField(label=gettext_lazy("Scenario"), required=False)
    role = forms.ChoiceField(
        label=gettext_lazy("Your role"),
        choices=[
            (Role.ATTACKER.value, gettext_lazy("I attack")),
            (Role.DEFENDER.value, gettext_lazy("I defend")),
        ],
        required=False,
        widget=forms.RadioSelect,
    )
    battlefield = forms.CharField(
        label=gettext_lazy("Battlefield"), initial=AS_THE_SCENARIO_SAYS, required=False
    )
    seed = forms.IntegerField(
        label=gettext_lazy("Number of the random battlefield"),
        min_value=0,
        max_value=MOST_SEEDS,
        initial=_new_seed,
        required=False,
        help_text=gettext_lazy("The same number gives the same battlefield again."),
    )
    early_end = forms.ChoiceField(
        label=gettext_lazy("Can it end early?"),
        choices=[
            (AS_THE_SCENARIO_SAYS, gettext_lazy("As the scenario says")),
            (EarlyEnd.ROUT.value, gettext_lazy("By the rout test")),
            (EarlyEnd.NONE.value, gettext_lazy("No early end")),
        ],
        initial=AS_THE_SCENARIO_SAYS,
        required=False,
        widget=forms.RadioSelect,
    )
    turn_limit = forms.IntegerField(
        label=gettext_lazy("Turn limit"),
        min_value=1,
        max_value=MOST_TURNS,
        required=False,
        help_text=gettext_lazy("Leave it empty to play as long as the scenario says."),
    )
    odds_hidden = forms.BooleanField(label=gettext_lazy("Hide the odds"), required=False)

    def chosen(self, name: str) -> Any:
        """The value that a field shows, or None if it is wrong. The summary is made of these."""
        try:
            return self.fields[name].clean(self[name].value())
        except forms.ValidationError:
            return None

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return {scenario.slug: scenario for scenario in offers.scenarios_on_offer(self.tables)}

    @cached_property
    def scenario(self) -> Scenario:
        return self.scenarios.get(self.chosen("mission"), TO_THE_LAST)

    @property
    def usual_role(self) -> Role:
        """That in which the host can bring a warband of his own."""
        is_only_attacker_fixed = self.scenario.fixed(0) and not self.scenario.fixed(1)
        return Role.DEFENDER if is_only_attacker_fixed else Role.ATTACKER

    @cached_property
    def own_battlefields(self) -> list[OfferedBattlefield]:
        """The first has no slug for a value, so that it changes with the scenario."""
        own = offers.own_battlefields(self.scenario, self.tables)
        return [
            OfferedBattlefield(named.slug if place else AS_THE_SCENARIO_SAYS, named)
            for place, named in enumerate(own)
        ]

    @cached_property
    def other_battlefields(self) -> list[OfferedBattlefield]:
        others = offers.other_battlefields(self.scenario, self.tables)
        return [OfferedBattlefield(named.slug, named) for named in others]

    @property
    def fixes_places(self) -> bool:
        return offers.fixes_places(self.scenario)

    def battlefield_named(self, value: str) -> OfferedBattlefield | None:
        """None for a random one, and for one that is not on offer."""
        wanted = AS_THE_SCENARIO_SAYS if self.fixes_places else value
        offered = (*self.own_battlefields, *self.other_battlefields)
        return next((one for one in offered if wanted in (one.value, one.named.slug)), None)

    def battlefield_shown(self, value: str) -> str:
        """The value of the button to tick for a link's battlefield."""
        if offer := self.battlefield_named(value):
            return offer.value
        return RANDOM_FIELD if value == RANDOM_FIELD else AS_THE_SCENARIO_SAYS

    @property
    def is_on_other_ground(self) -> bool:
        return self.battlefield_named(self.chosen("battlefield")) in self.other_battlefields

    def clean_mission(self) -> str:
        slug: str = self.cleaned_data["mission"]
        if slug and slug not in self.scenarios:
            raise forms.ValidationError(gettext("Choose one of this ruleset’s scenarios."))
        return slug

    def clean_battlefield(self) -> str:
        slug: str = self.cleaned_data["battlefield"]
        is_on_offer = slug == RANDOM_FIELD or self.battlefield_named(slug)
        if self.chosen("where") == "screen" and not is_on_offer:
            raise forms.ValidationError(gettext("Choose one of these battlefields."))
        return slug

    def clean_turn_limit(self) -> int | None:
        turns: int | None = self.cleaned_data["turn_limit"]
        check_turn_limit(self.scenario, turns)
        return turns

    @cached_property
    def terms(self) -> Terms:
        early_end = EarlyEnd(self.chosen("early_end") or self.scenario.early_end)
        scenario = replace(self.scenario, early_end=early_end)
        at_a_table = Terms(self.chosen("turn_limit"), self.chosen("odds_hidden"), scenario)
        placed = self._on_screen(at_a_table) if self.chosen("where") == "screen" else at_a_table
        attacks = (self.chosen("role") or self.usual_role) == Role.ATTACKER
        return placed.with_attacker(HOST if attacks else 1 - HOST)

    def _on_screen(self, terms: Terms) -> Terms:
        if offer := self.battlefield_named(self.chosen("battlefield")):
            return terms.on(offer.named)
        seed = self.chosen("seed")
        return terms.on_random(_new_seed() if seed is None else seed)
