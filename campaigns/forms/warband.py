"""What changes one warband: its owner's trade, and an organiser's correction."""

from collections.abc import Iterable, Iterator

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy

from campaigns.models import Player
from rules import campaign as rules
from rules.campaign_tables import Injury
from rules.effects import Trait
from rules.tables import Item, Skill, Tables
from web.figures import FIGURES
from web.wording import local

Choice = tuple[str, str]
Group = tuple[str, list[Choice]]


def reason_field() -> forms.CharField:
    return forms.CharField(label=gettext_lazy("Reason, which everybody can read"), max_length=300)


class TradeForm(forms.Form):
    do = forms.CharField()
    version = forms.CharField()


class LooksForm(forms.Form):
    name = forms.CharField(label=gettext_lazy("His name"), max_length=60, required=False)
    figure = forms.ChoiceField(choices=[(name, name) for name in FIGURES], required=False)


class CorrectionForm(forms.Form):
    do = forms.ChoiceField()
    number = forms.IntegerField(
        label=gettext_lazy("By how much"),
        help_text=gettext_lazy("For money and experience. Below zero takes away."),
        min_value=-9999,
        max_value=9999,
        required=False,
    )
    reason = reason_field()

    def __init__(self, data: QueryDict | None, player: Player, one: rules.Veteran | None) -> None:
        """Of one fighter, or with None of the warband's money, stash and dead."""
        super().__init__(data)
        tables = player.campaign.tables
        groups = _of_fighter(one, tables) if one else _of_warband(player.warband, tables)
        choices = [(key, f"{verb}: {what}") for verb, group in groups for key, what in group]
        self.fields["do"] = forms.ChoiceField(label=gettext("What to correct"), choices=choices)

    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"] or 0
        if not number and self.cleaned_data.get("do", "").startswith(("money", "experience")):
            raise forms.ValidationError(gettext("Say by how much."))
        return number


def _of_warband(warband: rules.Company, tables: Tables) -> Iterator[Group]:
    yield gettext("Change"), [("money:0", gettext("Treasury"))]
    yield gettext("Bring back"), [(f"revive:{one.id}", local(one.label)) for one in warband.fallen]
    yield gettext("Take away"), _choices("seize:0", warband.stash)
    yield gettext("Into the stash"), _choices("give:0", tables.items)


def _of_fighter(one: rules.Veteran, tables: Tables) -> Iterator[Group]:
    sheet, gains = one.sheet, rules.gains_open_to(one, tables)
    healing = [(f"heal:{one.id}", gettext("Fit to fight again"))] if one.is_laid_up else []
    yield gettext("Change"), [(f"experience:{one.id}", gettext("Experience")), *healing]
    marks = _choices(f"remove:{one.id}", (*sheet.traits, *sheet.skills))
    yield gettext("Take away"), marks + _choices(f"seize:{one.id}", sheet.bought)
    injuries = (injury for injury in tables.injuries if not injury.retired)
    yield gettext("Inflict"), _choices(f"inflict:{one.id}", injuries)
    yield gettext("Grant"), [(f"grant:{one.id}:{key}", local(gains[key].words)) for key in gains]


def _choices(command: str, rows: Iterable[Item | Skill | Trait | Injury]) -> list[Choice]:
    return [(f"{command}:{row.slug}", local(row.name)) for row in dict.fromkeys(rows)]
