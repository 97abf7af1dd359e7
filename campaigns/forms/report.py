"""The short form of a game that was played without the app."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext

from campaigns.forms.warband import reason_field
from campaigns.models import Game, Player
from rules.battle.legality import MAX_POINTS
from rules.campaign import reporting
from rules.campaign.reporting import Casualty, Loss, Scorecard
from rules.campaign.warband import Veteran
from web.wording import local

DRAW, NOBODY = "draw", "0"


@dataclass(frozen=True)
class SideFields:
    player: Player
    fates: list[tuple[Veteran, forms.BoundField]]
    losses: list[forms.BoundField]

    @property
    def has_losses(self) -> bool:
        return any(field.value() for field in self.losses)


class ReportForm(forms.Form):
    """The result, who fell, and to whom."""

    def __init__(self, data: QueryDict | None, game: Game, known: Scorecard | None) -> None:
        super().__init__(data, initial=_initial(known) if known else None)
        self.players = game.players
        self.line_ups = game.line_ups
        names = [player.person or player.name for player in self.players]
        if len(set(names)) == 1:
            names = [player.name for player in self.players]
        outcomes = [("0", names[0]), (DRAW, gettext("Draw")), ("1", names[1])]
        self.fields["winner"] = forms.ChoiceField(
            label=gettext("Who won?"), choices=outcomes, widget=forms.RadioSelect
        )
        for side, name in enumerate(names):
            self.fields[f"points{side}"] = forms.IntegerField(
                label=name, min_value=0, max_value=MAX_POINTS, required=False
            )
        early = gettext("The loser conceded before turn %(turn)d")
        self.fields["conceded_early"] = forms.BooleanField(
            label=early % {"turn": game.campaign.tables.campaign.earning_turn}, required=False
        )
        for side, line_up in enumerate(self.line_ups):
            for fighter in line_up.fighters:
                self._add_fighter(side, fighter)
        if game.is_settled:
            self.fields["reason"] = reason_field()
        if game.is_forfeit:
            label = gettext("It was not played: the loser forfeits, or with a draw both do")
            self.fields["is_forfeit"] = forms.BooleanField(label=label, required=False)

    def _add_fighter(self, side: int, fighter: Veteran) -> None:
        by = gettext("Taken out by %(enemy)s")
        enemies = self.line_ups[1 - side].fighters
        fates = [
            ("", gettext("Still standing")),
            *((str(enemy.id), by % {"enemy": local(enemy.label)}) for enemy in enemies),
            (NOBODY, gettext("Out by a mishap") if enemies else gettext("Out of action")),
        ]
        self.fields[f"fate-{side}-{fighter.id}"] = forms.ChoiceField(
            label=local(fighter.label), choices=fates, required=False
        )
        for place, item in enumerate(reporting.losable(fighter.sheet)):
            label = f"{local(fighter.label)}: {local(item.name)}"
            field = forms.BooleanField(label=label, required=False)
            self.fields[f"lost-{side}-{fighter.id}-{place}"] = field
            lost = self.initial.get("losses", [])
            if (loss := Loss(side, fighter.id, item.slug)) in lost:
                lost.remove(loss)
                field.initial = True

    def clean_is_forfeit(self) -> bool:
        is_forfeit: bool = self.cleaned_data["is_forfeit"]
        if is_forfeit and (self.has_casualties or any(self.victory_points)):
            message = gettext("A game that was not played has no casualties and no victory points.")
            raise forms.ValidationError(message)
        return is_forfeit

    @property
    def has_casualties(self) -> bool:
        return any(field.value() for field in self if "-" in field.name)

    @property
    def victory_points(self) -> tuple[int, int]:
        return self.cleaned_data.get("points0") or 0, self.cleaned_data.get("points1") or 0

    @property
    def sides(self) -> Iterator[SideFields]:
        for side, line_up in enumerate(self.line_ups):
            fates = [(one, self[f"fate-{side}-{one.id}"]) for one in line_up.fighters]
            losses = [field for field in self if field.name.startswith(f"lost-{side}-")]
            if fates:
                yield SideFields(self.players[side], fates, losses)

    @property
    def scorecard(self) -> Scorecard:
        data, casualties, losses = self.cleaned_data, [], []
        for side, line_up in enumerate(self.line_ups):
            for fighter in line_up.fighters:
                if fate := data[f"fate-{side}-{fighter.id}"]:
                    casualties.append(Casualty(side, fighter.id, int(fate) or None))
                for place, item in enumerate(reporting.losable(fighter.sheet)):
                    if data[f"lost-{side}-{fighter.id}-{place}"]:
                        losses.append(Loss(side, fighter.id, item.slug))
        winner = None if data["winner"] == DRAW else int(data["winner"])
        early = data["conceded_early"]
        return Scorecard(winner, tuple(casualties), tuple(losses), early, self.victory_points)


def _initial(scorecard: Scorecard) -> dict[str, Any]:
    return {
        "winner": DRAW if scorecard.winner is None else str(scorecard.winner),
        "conceded_early": scorecard.conceded_early,
        "points0": scorecard.victory_points[0],
        "points1": scorecard.victory_points[1],
        "losses": list(scorecard.losses),
        **{f"fate-{side}-{id_}": str(by or NOBODY) for side, id_, by in scorecard.casualties},
    }


class ReopenForm(forms.Form):
    reason = reason_field()
