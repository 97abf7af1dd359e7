"""A campaign's terms, and the warband that one brings to it."""

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Visitor
from arsenal.access import rulesets_of
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from campaigns.models import MOST_ROUNDS, NAME_LENGTH, Campaign, System
from campaigns.rosters import ready_made, why_not_join
from combat.forms.terms import pace_field
from computer import Level
from rules.scenarios.offers import suits_a_series
from rules.tables import Tables
from warbands.forms import NotesField
from warbands.models import Warband
from warbands.roster import Roster
from web.wording import local

MOST_OWN = 30  # warbands on offer: the latest edited
MOST_BUDGET = 5000
ON_PAPER = "on-paper"
REDRAWS = {"hx-select": "#scenarios", "hx-target": "#scenarios", "hx-swap": "morph"}


class TermsForm(forms.Form):
    """Its scenarios and battlefields are drawn anew when another ruleset is chosen."""

    name = forms.CharField(label=gettext_lazy("Name of the campaign"), max_length=NAME_LENGTH)
    description = NotesField(
        label=gettext_lazy("Description: the place, the dates, your own rules"),
        max_length=4000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    rounds = forms.IntegerField(
        label=gettext_lazy("Number of rounds"), min_value=1, max_value=MOST_ROUNDS, initial=4
    )
    pace = pace_field()

    def __init__(
        self, data: QueryDict | None, request: HttpRequest, campaign: Campaign | None = None
    ) -> None:
        super().__init__(data, initial=dict(vars(campaign)) if campaign else None)
        current = campaign.scenario_revision.ruleset.slug if campaign else DEFAULT_SLUG
        rulesets = {one.slug: one for one in rulesets_of(request.user, also=current)}
        self.source = rulesets.get((data or request.GET).get("ruleset", ""), rulesets[current])
        page = f"{campaign.get_absolute_url()}organise/" if campaign else request.path
        self.fields["ruleset"] = forms.ChoiceField(
            label=gettext("Scenarios and battlefields from")
            if campaign
            else gettext("Rules and tables"),
            choices=[(slug, str(one)) for slug, one in rulesets.items()],
            initial=self.source.slug,
            required=False,
            widget=forms.Select(REDRAWS | {"hx-get": page}),
        )
        self._offer(newest_tables(self.source), campaign if self.source.slug == current else None)

    def _offer(self, tables: Tables, campaign: Campaign | None) -> None:
        """What the campaign already uses stays on offer, though it is retired."""
        kept, picked = (campaign.missions, campaign.battlefields) if campaign else ([], [])
        scenarios = [
            one
            for one in tables.scenarios
            if suits_a_series(one) and (one.slug in kept or not one.retired)
        ]
        battlefields = [one for one in tables.battlefields if one.slug in picked or not one.retired]
        self.initial.setdefault("missions", [one.slug for one in scenarios])
        self.fields["missions"] = forms.MultipleChoiceField(
            label=gettext("Scenarios, one a round in turn"),
            choices=[(one.slug, local(one.name)) for one in scenarios],
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["battlefields"] = forms.MultipleChoiceField(
            label=gettext("Battlefields"),
            help_text=gettext(
                "Each that you tick serves the scenarios that it suits, or all if it suits none. "
                "A scenario that is left without one is played on its own."
            ),
            choices=[(one.slug, local(one.name)) for one in battlefields],
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def clean_ruleset(self) -> Ruleset:
        """The very row whose newest revision was offered."""
        return self.source


class ComputerForm(forms.Form):
    level = forms.ChoiceField(
        label=gettext_lazy("The computer’s level"),
        choices=lambda: [(level.value, local(level.label)) for level in Level],
        initial=Level.NORMAL.value,
        widget=forms.RadioSelect,
    )


class CoOrganiserForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Player name"),
        help_text=gettext_lazy("He need not play, and can do all that you can."),
        max_length=150,
    )


class CampaignForm(TermsForm, ComputerForm):
    is_league = forms.TypedChoiceField(
        label=gettext_lazy("Between battles"),
        choices=[
            ("no", gettext_lazy("Campaign: injuries, advances, trade")),
            ("yes", gettext_lazy("League: warbands never change")),
        ],
        coerce=lambda value: value == "yes",
        initial="no",
        widget=forms.RadioSelect,
    )
    system = forms.ChoiceField(
        label=gettext_lazy("Pairings"),
        choices=System,
        initial=System.SWISS,
        widget=forms.RadioSelect,
    )
    budget = forms.IntegerField(
        label=gettext_lazy("Starting budget"),
        help_text=gettext_lazy("Leave it empty for the ruleset’s own."),
        min_value=1,
        max_value=MOST_BUDGET,
        required=False,
    )
    computers = forms.IntegerField(
        label=gettext_lazy("Computer warbands"),
        min_value=0,
        max_value=7,
        initial=0,
    )


class WarbandChoiceForm(forms.Form):
    """One of the visitor's warbands of this ruleset, or a ready-made one."""

    warband = forms.ChoiceField()

    def __init__(self, data: QueryDict | None, campaign: Campaign, user: Visitor) -> None:
        super().__init__(data)
        own = Warband.objects.of(user).filter(ruleset=campaign.revision.ruleset_id)[:MOST_OWN]
        self.rosters = {f"own-{one.pk}": one.roster_on(campaign.tables) for one in own}
        self.rosters |= ready_made(campaign)
        self.fields["warband"] = forms.ChoiceField(choices=[(key, key) for key in self.rosters])
        self.campaign = campaign

    @property
    def roster(self) -> Roster:
        return self.rosters[self.cleaned_data["warband"]]

    @property
    def offers(self) -> list[tuple[str, Roster, str]]:
        """Each with why it cannot join. Those that can come first."""
        found = [(key, one, why_not_join(self.campaign, one)) for key, one in self.rosters.items()]
        return sorted(found, key=lambda offer: bool(offer[2]))


class AloneForm(WarbandChoiceForm, ComputerForm):
    pass


class JoinForm(WarbandChoiceForm):
    """A league also takes a player whose warband is on paper."""

    def __init__(self, data: QueryDict | None, campaign: Campaign, user: Visitor) -> None:
        super().__init__(data, campaign, user)
        if campaign.is_league:
            choices = [(key, key) for key in (*self.rosters, ON_PAPER)]
            self.fields["warband"] = forms.ChoiceField(choices=choices)
