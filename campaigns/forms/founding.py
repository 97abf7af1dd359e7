"""A campaign's terms, and the warband that one brings to it."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Visitor
from arsenal.access import rulesets_of
from campaigns.models import MOST_ROUNDS, NAME_LENGTH, Campaign, System
from campaigns.rosters import ready_made, why_not_join
from computer import Level
from rules.shipped_scenarios import SHIPPED_SCENARIOS
from warbands.models import Warband
from warbands.roster import Roster
from web.wording import local

MISSIONS = SHIPPED_SCENARIOS[:-1]
MOST_OWN = 30  # warbands on offer: the latest edited
MOST_BUDGET = 5000


class TermsForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("Name of the campaign"), max_length=NAME_LENGTH)
    rounds = forms.IntegerField(
        label=gettext_lazy("Number of rounds"), min_value=1, max_value=MOST_ROUNDS, initial=4
    )
    missions = forms.MultipleChoiceField(
        label=gettext_lazy("Missions, one a round in turn"),
        choices=lambda: [(mission.slug, local(mission.name)) for mission in MISSIONS],
        initial=[mission.slug for mission in MISSIONS],
        widget=forms.CheckboxSelectMultiple,
    )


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
        help_text=gettext_lazy("To play alone, take three or five."),
        min_value=0,
        max_value=7,
        initial=0,
    )

    def __init__(self, data: QueryDict | None, user: Visitor) -> None:
        super().__init__(data)
        rulesets = rulesets_of(user)
        self.fields["ruleset"] = forms.ModelChoiceField(
            rulesets, label=gettext("Rules and tables"), empty_label=None, to_field_name="slug"
        )
        order = "name is_league system rounds missions ruleset budget computers level"
        self.order_fields(order.split())


class JoinForm(forms.Form):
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
    def offers(self) -> list[tuple[str, Roster, str]]:
        """Each with why it cannot join. Those that can come first."""
        found = [(key, one, why_not_join(self.campaign, one)) for key, one in self.rosters.items()]
        return sorted(found, key=lambda offer: bool(offer[2]))
