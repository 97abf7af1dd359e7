"""What all scenes have."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.http import HttpRequest

from combat.models import Seat
from combat.play.commands import BattleCommand
from combat.play.loaded import LoadedBattle
from combat.screens.board import Tap
from combat.screens.selection import NOTHING, Selection
from rules.battle import Fighter, Refusal
from web.wording import local


class Dock(NamedTuple):
    """The one part of the page that asks the player for anything."""

    name: str  # of its template in combat/dock/
    shows_news: bool = False  # whether there is room for the last action's result

    @property
    def template(self) -> str:
        return f"combat/dock/{self.name}.html"


class Choice(NamedTuple):
    """A button with its command, a link with its selection, or a field with its value."""

    label: str
    value: BattleCommand | Selection | str
    icon: str = ""
    note: str = ""
    reason: str = ""  # Why it is forbidden.
    is_on: bool = False

    @property
    def labelled_reason(self) -> str:
        """Some reasons name the weapon already."""
        is_named = self.label.partition(" ")[0] in self.reason
        return self.reason if is_named else f"{self.label}: {self.reason}"


def reason(refusal: Refusal | None) -> str:
    return local(refusal.text) if refusal else ""


@dataclass
class Scene:
    request: HttpRequest
    game: LoadedBattle
    selection: Selection
    is_verdict = False  # which says what the last headline would

    def __post_init__(self) -> None:
        self.state, self.lineup = self.game.state, self.game.lineup

    @property
    def dock(self) -> Dock:
        raise NotImplementedError

    @property
    def side(self) -> int | None:
        """Whose colour the dock has."""
        return None

    def himself(self) -> Selection:
        """The fighter who is selected, and nothing else."""
        return Selection(self.selection.fighter)

    def side_name(self) -> str:
        return "" if self.side is None else self.lineup.side_names[self.side]

    def awaited(self) -> str:
        side = self.game.awaited or 0
        warband, person = self.lineup.side_names[side], self.game.seats[side].nickname
        return f"{person} ({warband})" if person else warband

    def seats(self) -> list[Seat]:
        """Those that the viewer plays."""
        return [self.game.seats[side] for side in self.game.viewer.sides]

    def seat(self) -> Seat | None:
        return None if self.side is None else self.game.seats[self.side]

    @property
    def subject(self) -> "Scene":
        """The scene that the fighters and the ground show."""
        return self

    def tap(self, fighter: Fighter) -> Tap:
        """A tap picks a fighter, or lets go of the one who is picked."""
        is_picked = fighter.id == self.selection.fighter
        return Tap(NOTHING, "selected") if is_picked else Tap(Selection(fighter.id))


class TurnScene(Scene):
    """The battle waits for one side."""

    @property
    def side(self) -> int | None:
        return self.game.awaited


class FighterScene(Scene):
    """It is about the fighter who is selected."""

    @cached_property
    def fighter(self) -> Fighter:
        assert self.selection.fighter is not None
        return self.state.fighters[self.selection.fighter]

    @cached_property
    def target(self) -> Fighter:
        assert self.selection.target is not None
        return self.state.fighters[self.selection.target]

    @property
    def side(self) -> int:
        return self.fighter.side


@dataclass
class Aside(Scene):
    """It takes over the dock of another scene, and leaves the rest of that in view."""

    behind: Scene

    @property
    def side(self) -> int | None:
        return self.behind.side

    @property
    def subject(self) -> Scene:
        return self.behind
