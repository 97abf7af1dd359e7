"""The forms of the organiser's desk. Each has a name, which its button sends."""

import re
from datetime import timedelta
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext, gettext_lazy

from accounts.models import NICKNAME_LENGTH
from campaigns.access import Viewer
from campaigns.board import TIE_BREAK_NAMES, Board
from campaigns.forms.warband import reason_field
from campaigns.services import corrections, entering, founding
from rules.campaign.ranking import LEAGUE_TIE_BREAKS
from warbands.forms import NotesField

LIST_MARK = re.compile(r"^\s*(\d+[.)\t]|[-–—•*]\s)")
LATEST_DEADLINE = timedelta(days=3 * 365)


class DeskForm(forms.Form):
    name: ClassVar[str]

    def __init__(self, data: QueryDict | None, board: Board) -> None:
        super().__init__(data, auto_id=f"{self.name}-%s")
        self.offer(board)

    def offer(self, board: Board) -> None:
        """Fill in what depends on the campaign."""

    def save(self, viewer: Viewer) -> None:
        raise NotImplementedError


class EntrantsForm(DeskForm):
    name = "entrants"
    names = NotesField(
        label=gettext_lazy("Names, one to a line"),
        max_length=10_000,
        widget=forms.Textarea({"rows": 6}),
    )

    def clean_names(self) -> list[str]:
        lines = self.cleaned_data["names"].splitlines()
        names = [name for line in lines if (name := " ".join(LIST_MARK.sub("", line).split()))]
        for name in names:
            if len(name) > NICKNAME_LENGTH:
                message = gettext("“%(name)s” is longer than the %(most)d letters of a name.")
                shown = Truncator(name).chars(NICKNAME_LENGTH)
                raise forms.ValidationError(message % {"name": shown, "most": NICKNAME_LENGTH})
        return names

    def save(self, viewer: Viewer) -> None:
        entering.enter_by_name(viewer.campaign, self.cleaned_data["names"])


class TimerForm(DeskForm):
    name = "timer"
    minutes = forms.IntegerField(label=gettext_lazy("Minutes"), min_value=1, max_value=600)

    def offer(self, board: Board) -> None:
        self.initial = {"minutes": board.campaign.timer_minutes}

    def save(self, viewer: Viewer) -> None:
        founding.start_timer(viewer.campaign, self.cleaned_data["minutes"])


class DeadlineForm(DeskForm):
    name = "deadline"
    round = forms.ChoiceField()
    ends = forms.DateTimeField(
        label=gettext_lazy("To be played by"),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    # The minutes by which his clock is then behind UTC. The page's script adds it.
    offset = forms.IntegerField(
        min_value=-900, max_value=900, required=False, widget=forms.HiddenInput
    )

    def offer(self, board: Board) -> None:
        campaign = board.campaign
        rounds = range(campaign.round or 1, campaign.rounds + 1)
        self.fields["round"] = forms.TypedChoiceField(
            label=gettext("Number of the round"),
            choices=[(number, number) for number in rounds],
            initial=next((one for one in rounds if str(one) not in campaign.deadlines), None),
            coerce=int,
        )

    def clean(self) -> dict[str, Any]:
        data, now = self.cleaned_data, timezone.now()
        offset = timedelta(minutes=data.get("offset") or 0)
        if ends := data.get("ends"):
            if now - offset < ends < now + LATEST_DEADLINE:
                data["ends"] += offset
            else:
                self.add_error("ends", gettext("Give a time within the next three years."))
        return data

    def save(self, viewer: Viewer) -> None:
        data = self.cleaned_data
        founding.set_deadline(viewer.campaign, data["round"], data["ends"])


class AnnouncementForm(DeskForm):
    name = "announcement"
    text = NotesField(
        label=gettext_lazy("What everybody should know"),
        max_length=500,
        widget=forms.Textarea({"rows": 2}),
    )

    def save(self, viewer: Viewer) -> None:
        founding.announce(viewer.campaign, self.cleaned_data["text"])


class AwardForm(DeskForm):
    name = "award"
    player = forms.ChoiceField()
    points = forms.IntegerField(
        label=gettext_lazy("By how much"),
        help_text=gettext_lazy("Below zero is a penalty."),
        min_value=-99,
        max_value=99,
    )
    reason = reason_field()

    def offer(self, board: Board) -> None:
        names = [(id_, one.person or one.name) for id_, one in board.players.items()]
        self.fields["player"] = forms.TypedChoiceField(
            label=gettext("Player"), choices=[("", "—"), *names], coerce=int
        )

    def clean_points(self) -> int:
        if not (points := int(self.cleaned_data["points"])):
            raise forms.ValidationError(gettext("Say by how much."))
        return points

    def save(self, viewer: Viewer) -> None:
        data = self.cleaned_data
        corrections.award(viewer.player(data["player"]), data["points"], data["reason"])


class TieBreaksForm(DeskForm):
    name = "ties"

    def offer(self, board: Board) -> None:
        offered = dict.fromkeys((*LEAGUE_TIE_BREAKS, *board.tie_breaks))
        choices = [("", "—"), *((one, capfirst(TIE_BREAK_NAMES[one])) for one in offered)]
        for place in range(1, len(LEAGUE_TIE_BREAKS) + 1):
            label = gettext("Tie-break %(number)d") % {"number": place}
            self.fields[f"by{place}"] = forms.ChoiceField(
                label=label, choices=choices, required=False
            )
        self.initial = dict(zip(self.fields, board.tie_breaks, strict=False))

    def save(self, viewer: Viewer) -> None:
        chosen = dict.fromkeys(filter(None, self.cleaned_data.values()))
        founding.set_tie_breaks(viewer.campaign, list(chosen))


DESK_FORMS = {kind.name: kind for kind in DeskForm.__subclasses__()}
