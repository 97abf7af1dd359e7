"""Choosing warbands and terms for a new battle, and joining one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Visitor
from arsenal.access import rulesets_of
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from combat.forms.terms import TermsForm, pace_field
from combat.lineup import SideRoster, fixed_side_roster
from combat.models import Pace
from combat.play.loaded import HOST
from combat.starting.setup import Preferences, side_roster, why_unfit
from combat.terms import Terms
from computer import Level
from rules.shipped_scenarios import DEFAULT_SCENARIO
from warbands.models import Warband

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
    own = Warband.objects.of(user)
    if ruleset:
        own = own.filter(ruleset=ruleset)
    keys = [key for key in wanted if key.isascii() and key.isprintable()]
    demos = Warband.objects.demos(ruleset)
    # One of another ruleset, or a retired one, may be named by its page or by a rematch.
    demos += Warband.objects.live().filter(is_demo=True, key__in=keys)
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
        label=gettext_lazy("Decide blocks, re-rolls and close calls for me"),
        required=False,
        initial=True,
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
    """`needs_warband` is false where the scenario fixes it."""

    warband = forms.CharField(label=gettext_lazy("Your warband"), required=False)

    def __init__(
        self, data: Any, offered: list[OfferedWarband], *, needs_warband: bool = True
    ) -> None:
        super().__init__(data)
        self.offered, self.needs_warband = offered, needs_warband
        if self.fit:
            self.initial["warband"] = self.fit[0].warband.key

    @property
    def fit(self) -> list[OfferedWarband]:
        return [one for one in self.offered if not one.why_unfit]

    def clean_warband(self) -> Warband | None:
        return self._warband_in("warband") if self.needs_warband else None

    def offer_in(self, field: str) -> OfferedWarband | None:
        return next((one for one in self.offered if one.warband.key == self[field].value()), None)

    def _warband_in(self, field: str) -> Warband:
        if (offer := self.offer_in(field)) is None:
            raise forms.ValidationError(gettext("Choose a warband."))
        if offer.why_unfit:
            raise forms.ValidationError(offer.why_unfit)
        return offer.warband


class NewBattleForm(JoinForm, TermsForm):
    """It is drawn anew from its address at each choice, since what it offers follows from them."""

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
    pace = pace_field()

    levels = tuple(Level)

    def __init__(self, data: QueryDict | None, address: QueryDict, user: Visitor) -> None:
        sent = address if data is None else data
        wanted = [sent.get("warband", ""), sent.get("opponent", "")]
        super().__init__(data, candidates(user, wanted=wanted))
        self.ruleset = self._ruleset(sent, user)
        self.tables = newest_tables(self.ruleset)
        if not self.ruleset.is_default:
            demos = map(OfferedWarband, Warband.objects.demos(self.ruleset))
            self.offered += [one for one in demos if one not in self.offered]
        self.rivals = [one for one in self.offered if one.warband.ruleset_id == self.ruleset.pk]
        if data is None:
            self._fill_in(address)
        self.fixed = [fixed_side_roster(self.terms.scenario, side, self.tables) for side in (0, 1)]
        self.needs_warband = not self.fixed[HOST]

    def _ruleset(self, sent: QueryDict, user: Visitor) -> Ruleset:
        """That of the chosen warband, of a link, or of the warband that is offered first."""
        chosen = [one for one in self.fit if one.warband.key == sent.get("warband")]
        if chosen or (self.fit and not sent.get("ruleset")):
            return (chosen or self.fit)[0].warband.ruleset
        slug = sent.get("ruleset") or DEFAULT_SLUG
        known = list(rulesets_of(user, also=slug))
        return next((ruleset for ruleset in known if ruleset.slug == slug), known[0])

    def _fill_in(self, address: QueryDict) -> None:
        """What the address names and can be had; for the rest, the usual."""
        self.initial = {name: address[name] for name in self.fields if address.get(name)}
        if "dice" in address:  # Then it is the whole form, which leaves out a cleared box.
            self.initial.setdefault("decide_for_me", False)
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField) and not field.valid_value(address.get(name)):
                self.initial.pop(name, None)
        self._fill_in_warbands()
        if self.initial.get("mission") not in self.scenarios:
            self.initial["mission"] = DEFAULT_SCENARIO
        self.initial.setdefault("role", self.usual_role.value)
        self.initial["battlefield"] = self.battlefield_shown(address.get("battlefield", ""))

    def _fill_in_warbands(self) -> None:
        fit = {one.warband.key: one.warband for one in self.rivals if not one.why_unfit}
        if self.initial.get("warband") not in fit:
            self.initial["warband"] = next(iter(fit), None)
        if (ours := fit.get(self.initial["warband"])) and self.initial.get("opponent") not in fit:
            # By title, since a warband that began as a demo's copy would meet its mirror image.
            self.initial["opponent"] = next(
                (w for w in fit.values() if w.title != ours.title), ours
            ).key

    @cached_property
    def terms(self) -> Terms:
        pace = self.chosen("pace") if self.chosen("devices") == "two" else None
        return replace(super().terms, pace=pace or Pace.LIVE)

    @property
    def ours(self) -> OfferedWarband | None:
        return None if self.fixed[HOST] else self.offer_in("warband")

    @property
    def theirs(self) -> OfferedWarband | None:
        return None if self.fixed[1 - HOST] else self.offer_in("opponent")

    @property
    def computer(self) -> Level | None:
        level: Level | None = self.chosen("level")
        return level if self.chosen("devices") == "computer" else None

    @property
    def labels(self) -> dict[str, object]:
        """Of what is chosen in each group of radio buttons."""
        return {
            field.name: radio.choice_label
            for field in map(self.__getitem__, ("devices", "role", "dice", "early_end"))
            for radio in field.subwidgets
            if radio.data["selected"]
        }

    def clean_opponent(self) -> Warband | None:
        if self.cleaned_data.get("devices") not in ("one", "computer") or self.fixed[1 - HOST]:
            return None
        if (theirs := self._warband_in("opponent")).ruleset_id != self.ruleset.pk:
            raise forms.ValidationError(gettext("Both warbands must belong to the same ruleset."))
        return theirs
