"""What changes one warband: its owner's trade, and an organiser's correction."""

from collections.abc import Iterable, Iterator

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from campaigns import corrections
from campaigns.models import Player
from rules.campaign import advances
from rules.campaign.warband import Company, Veteran
from rules.campaign_tables import Injury
from rules.effects import Trait
from rules.tables import Item, Skill, Tables
from warbands.forms import NameField
from web.figures import FIGURES
from web.wording import local

Choice = tuple[corrections.Correction, str]
Group = tuple[str, list[Choice]]


def reason_field() -> forms.CharField:
    return forms.CharField(label=gettext_lazy("Reason, which everybody can read"), max_length=300)


class LooksForm(forms.Form):
    name = NameField(label=pgettext_lazy("fighter", "Name"), required=False)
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

    def __init__(self, data: QueryDict | None, player: Player, one: Veteran | None) -> None:
        """Of one fighter, or with None of the warband's money, stash and dead."""
        super().__init__(data)
        tables = player.campaign.tables
        groups = _of_fighter(one, tables) if one else _of_warband(player.warband, tables)
        self.fields["do"] = forms.TypedChoiceField(
            label=gettext("What to correct"),
            choices=[(str(do), f"{verb}: {what}") for verb, group in groups for do, what in group],
            coerce=corrections.Correction.parse,
        )

    def clean_number(self) -> int:
        number: int = self.cleaned_data["number"] or 0
        if not number and isinstance(
            self.cleaned_data.get("do"), corrections.Money | corrections.Experience
        ):
            raise forms.ValidationError(gettext("Say by how much."))
        return number


def _of_warband(warband: Company, tables: Tables) -> Iterator[Group]:
    yield gettext("Change"), [(corrections.Money(0), gettext("Treasury"))]
    yield (
        gettext("Bring back"),
        [(corrections.Revive(one.id), local(one.label)) for one in warband.fallen],
    )
    yield gettext("Take away"), _choices(corrections.Seize, 0, warband.stash)
    yield gettext("Into the stash"), _choices(corrections.Give, 0, tables.items)


def _of_fighter(one: Veteran, tables: Tables) -> Iterator[Group]:
    sheet, gains = one.sheet, advances.gains_open_to(one, tables)
    healing = [(corrections.Heal(one.id), gettext("Fit to fight again"))] if one.is_laid_up else []
    yield gettext("Change"), [(corrections.Experience(one.id), gettext("Experience")), *healing]
    marks = _choices(corrections.Remove, one.id, (*sheet.traits, *sheet.skills))
    yield gettext("Take away"), marks + _choices(corrections.Seize, one.id, sheet.bought)
    injuries = (injury for injury in tables.injuries if not injury.retired)
    yield gettext("Inflict"), _choices(corrections.Inflict, one.id, injuries)
    yield (
        gettext("Grant"),
        [(corrections.Grant(one.id, key), local(gains[key].words)) for key in gains],
    )


def _choices(
    command: type[corrections.OfRow], fighter: int, rows: Iterable[Item | Skill | Trait | Injury]
) -> list[Choice]:
    return [(command(fighter, row.slug), local(row.name)) for row in dict.fromkeys(rows)]
