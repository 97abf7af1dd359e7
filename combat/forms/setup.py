"""Choosing warbands and terms for a new battle, and joining one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Visitor
from arsenal.models import Ruleset
from combat.lineup import SideRoster
from combat.play.by_hand import check_turn_limit
from combat.starting.setup import Preferences, side_roster, why_unfit
from combat.terms import Terms, sketch_of
from computer import Level
from rules.battle.opening import TO_THE_LAST
from rules.battlefield import Battlefield, random_battlefield
from rules.scenario_tables import NamedBattlefield
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.shipped_scenarios import SHIPPED_SCENARIOS
from warbands.models import Warband

MOST_TURNS = 99
MOST_SEEDS = 999_999_999
RANDOM, USUAL_BATTLEFIELD = "random", "ruined-street"
STANDARD_BATTLEFIELDS = {one.slug: one for one in SHIPPED_BATTLEFIELDS}
SCENARIOS = {one.slug: one for one in SHIPPED_SCENARIOS}
# The latest edited are offered; any other starts a battle from its own page.
MOST_OFFERED = 16


@dataclass(frozen=True)
class OfferedWarband:
    warband: Warband

    @cached_property
    def side_roster(self) -> SideRoster:
        return side_roster(self.warband)

    @cached_property
    def why_unfit(self) -> str | None:
        return why_unfit(self.warband)


def candidates(
    user: Visitor, *, wanted: Sequence[str] = (), ruleset: Ruleset | None = None
) -> list[OfferedWarband]:
    """The visitor's own warbands, those with `wanted` keys first, then the demo ones."""
    own, demos = Warband.objects.of(user), Warband.objects.demos()
    if ruleset:
        own, demos = own.filter(ruleset=ruleset), demos.filter(ruleset=ruleset)
    keys = [key for key in wanted if key.isascii() and key.isprintable()]
    warbands = dict.fromkeys([*own.filter(key__in=keys), *own[:MOST_OFFERED], *demos])
    return [OfferedWarband(warband) for warband in warbands]


class PreferencesForm(forms.Form):
    dice = forms.ChoiceField(
        label=gettext_lazy("Dice"),
        choices=[
            ("app", gettext_lazy("App dice")),
            ("real", gettext_lazy("Real dice")),
            ("attacks", gettext_lazy("I roll to hit and attack; the app rolls the rest")),
        ],
        initial="app",
        required=False,
        widget=forms.RadioSelect,
        help_text=gettext_lazy("You can switch at any roll."),
    )
    decide_for_me = forms.BooleanField(
        label=gettext_lazy("Decide blocks and re-rolls for me"), required=False, initial=True
    )

    @property
    def preferences(self) -> Preferences:
        dice = self.cleaned_data["dice"]
        return Preferences(
            real_dice=dice in ("real", "attacks"),
            decide_for_me=self.cleaned_data["decide_for_me"],
            app_rolls_the_rest=dice == "attacks",
        )


class JoinForm(PreferencesForm):
    warband = forms.CharField(
        label=gettext_lazy("Your warband"),
        error_messages={"required": gettext_lazy("Choose a warband.")},
    )

    def __init__(self, data: Any, offered: list[OfferedWarband], **options: Any) -> None:
        super().__init__(data, **options)
        self.offered = offered
        if self.fit:
            self.initial.setdefault("warband", self.fit[0].key)

    @cached_property
    def fit(self) -> list[Warband]:
        return [one.warband for one in self.offered if not one.why_unfit]

    def clean_warband(self) -> Warband:
        return self._chosen(self.cleaned_data["warband"])

    def _chosen(self, key: str) -> Warband:
        for candidate in self.offered:
            if candidate.warband.key == key:
                if candidate.why_unfit:
                    raise forms.ValidationError(candidate.why_unfit)
                return candidate.warband
        raise forms.ValidationError(gettext("Choose a warband."))


class TermsForm(forms.Form):
    """A request that names no place and no mission gets a real table and its own scenario."""

    where = forms.ChoiceField(
        label=gettext_lazy("Where do you play?"),
        choices=[(where, where) for where in ("screen", "table")],
        initial="screen",
        required=False,
    )
    battlefield = forms.ChoiceField(
        label=gettext_lazy("Battlefield"),
        choices=[(slug, slug) for slug in (*STANDARD_BATTLEFIELDS, RANDOM)],
        initial=USUAL_BATTLEFIELD,
        required=False,
    )
    seed = forms.IntegerField(
        label=gettext_lazy("Number of the random battlefield"),
        min_value=0,
        max_value=MOST_SEEDS,
        initial=lambda: Random().randrange(10_000),
        required=False,
        help_text=gettext_lazy("The same number gives the same battlefield again."),
    )
    mission = forms.TypedChoiceField(
        label=gettext_lazy("Mission"),
        choices=[(slug, slug) for slug in SCENARIOS],
        coerce=SCENARIOS.__getitem__,
        empty_value=TO_THE_LAST,
        initial="hold",
        required=False,
    )
    rout = forms.BooleanField(
        label=gettext_lazy("A warband that has lost half its fighters can rout"),
        initial=True,
        required=False,
    )
    turn_limit = forms.IntegerField(
        label=gettext_lazy("Turn limit"),
        min_value=1,
        max_value=MOST_TURNS,
        required=False,
        help_text=gettext_lazy("Leave it empty to play as long as the mission says."),
    )
    odds_hidden = forms.BooleanField(label=gettext_lazy("Hide the odds"), required=False)

    missions = SHIPPED_SCENARIOS

    def clean_turn_limit(self) -> int | None:
        turns: int | None = self.cleaned_data["turn_limit"]
        check_turn_limit(self.cleaned_data.get("mission", TO_THE_LAST), turns)
        return turns

    @property
    def standards(self) -> list[tuple[str, NamedBattlefield, dict[str, str]]]:
        return [
            (slug, one, sketch_of(one.battlefield)) for slug, one in STANDARD_BATTLEFIELDS.items()
        ]

    @property
    def terms(self) -> Terms:
        data = self.cleaned_data
        battlefield = self._battlefield() if data["where"] == "screen" else None
        return Terms(data["turn_limit"], data["odds_hidden"], data["mission"], battlefield)

    def _battlefield(self) -> Battlefield:
        slug = self.cleaned_data["battlefield"] or USUAL_BATTLEFIELD
        if slug == RANDOM:
            return random_battlefield(Random(self.cleaned_data["seed"]))
        return STANDARD_BATTLEFIELDS[slug].battlefield


class NewBattleForm(JoinForm, TermsForm):
    devices = forms.ChoiceField(
        label=gettext_lazy("Opponent"),
        choices=[
            ("computer", gettext_lazy("The computer")),
            ("one", gettext_lazy("On this device")),
            ("two", gettext_lazy("A phone each")),
        ],
        initial="computer",
        widget=forms.RadioSelect,
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"),
        choices=[(level.value, level.value) for level in Level],
        coerce=Level,
        empty_value=Level.NORMAL,
        initial=Level.NORMAL.value,
        required=False,
    )
    opponent = forms.CharField(label=gettext_lazy("Opposing warband"), required=False)

    levels = tuple(Level)

    def __init__(self, data: Any, offered: list[OfferedWarband], **options: Any) -> None:
        super().__init__(data, offered, **options)
        if ours := next((w for w in self.fit if w.key == self.initial["warband"]), None):
            # By title, since a warband that began as a demo's copy would meet its mirror image.
            others = (w for w in self.fit if w.title != ours.title)
            rivals = (w for w in others if w.ruleset_id == ours.ruleset_id)
            self.initial.setdefault("opponent", next(rivals, ours).key)

    def clean_opponent(self) -> Warband | None:
        if self.cleaned_data.get("devices") not in ("one", "computer"):
            return None
        ours, theirs = self.cleaned_data.get("warband"), self._chosen(self.cleaned_data["opponent"])
        if ours and ours.ruleset_id != theirs.ruleset_id:
            raise forms.ValidationError(gettext("Both warbands must belong to the same ruleset."))
        return theirs
