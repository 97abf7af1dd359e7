"""What the menu opens, and the forms for entries by hand. A refused form keeps what was typed."""

from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext

from combat.models import Seat
from combat.play.by_hand import ChangeForm, CorrectionForm, ScoreForm, after_shot
from combat.play.commands.orders import Order
from combat.play.consent import why_answer_first
from combat.play.loaded import LoadedBattle
from combat.screens.board import Tap
from combat.screens.scenes.base import Dock, FighterScene, Scene
from combat.screens.scenes.turn import may_count_points
from combat.screens.score import SideStanding, standings
from combat.screens.selection import Panel, Selection
from rules.battle import Fighter
from rules.battle.actions import RecordRound, RecordShot
from rules.properties.hits import KNOCK_BACK, PASS_THROUGH
from rules.properties.ranged import BLAST_TEMPLATE, TEARDROP_TEMPLATE
from web.forms import posted

_HURTING_OTHERS = (BLAST_TEMPLATE, TEARDROP_TEMPLATE, PASS_THROUGH, KNOCK_BACK)


def why_closed(game: LoadedBattle, panel: Panel | None) -> str:
    """Why all that this panel could send would be refused, or nothing."""
    if panel is Panel.STANDING_ORDERS and not game.may.give_standing_orders:
        return gettext("With both sides on one device, every question is asked.")
    if panel not in (Panel.CORRECT, Panel.RECORD, Panel.SCENARIO, Panel.FINISH):
        return ""
    if game.state.result and not (panel is Panel.SCENARIO and may_count_points(game)):
        return gettext("The battle is over")
    if panel is Panel.FINISH:  # A player can always concede.
        return ""
    if not game.may.enter_by_hand:
        return game.may.why_restricted
    if game.battle.paused:
        return gettext("Finish the action in progress first, or undo it.")
    return why_answer_first(game)


class ClosedScene(Scene):
    dock = Dock("closed")

    def why(self) -> str:
        return why_closed(self.game, self.selection.panel)


class PreferencesScene(Scene):
    dock = Dock("preferences")


class KeysScene(Scene):
    dock = Dock("keys")


class FinishScene(Scene):
    dock = Dock("finish")


class BriefingScene(Scene):
    dock = Dock("briefing")

    def sides(self) -> list[SideStanding]:
        return standings(self.lineup, self.state)


class ScoreScene(Scene):
    dock = Dock("scenario")

    @cached_property
    def form(self) -> ScoreForm:
        return ScoreForm(posted(self.request), self.game)


class RefereeScene(Scene):
    """A correction, which goes on through taps on fighters."""

    dock = Dock("correct")

    def tap(self, fighter: Fighter) -> Tap:
        is_picked = fighter.id == self.selection.fighter
        return (
            super().tap(fighter) if is_picked else Tap(Selection(fighter.id, panel=Panel.CORRECT))
        )


class CorrectionScene(RefereeScene, FighterScene):
    @cached_property
    def form(self) -> CorrectionForm:
        return CorrectionForm(posted(self.request), self.game, self.fighter)


class PlacingScene(CorrectionScene):
    """On a battlefield, with a hex chosen."""

    dock = Dock("field_placing")


class RecordScene(FighterScene):
    """A shot that the players worked out themselves or, with no weapon, a round."""

    dock = Dock("record")

    def __post_init__(self) -> None:
        super().__post_init__()
        game, typed, weapon = self.game, posted(self.request), self.selection.weapon
        both, fighters, others = (self.target.id, self.fighter.id), game.state.fighters, []
        if weapon is not None:
            fighters = after_shot(game, self.fighter.id, weapon)
            if any(map(self.fighter.item(weapon).critical_effects.has, _HURTING_OTHERS)):
                others = [one for one in fighters if one.id not in both and not one.is_out]
        self.forms = [ChangeForm(typed, game, fighters[one]) for one in both]
        self.bystanders = [ChangeForm(typed, game, one) for one in others]

    def command(self) -> Order:
        one, other, weapon = self.fighter.id, self.target.id, self.selection.weapon
        return Order(RecordRound(one, other) if weapon is None else RecordShot(one, weapon, other))


class DevicesScene(Scene):
    dock = Dock("devices")

    def __post_init__(self) -> None:
        super().__post_init__()
        viewer, battle = self.game.viewer, self.game.battle
        own = [self.game.seats[side] for side in viewer.held]
        played = self.seats()
        self.watch_link = self._link("combat:battle", battle.watch_key)
        self.own_links = self._links(own)
        self.other_links = self._links([seat for seat in played if seat not in own])
        self.has_stand_in = any(one.stand_in_id and one.user_id == viewer.user_id for one in own)
        are_taken = all(seat.user_id or seat.stand_in_id for seat in played)
        self.may_split = bool(own) and battle.shared_by is not None and are_taken

    def _links(self, seats: list[Seat]) -> list[tuple[Seat, str]]:
        return [(seat, self._link("combat:seat", seat.token)) for seat in seats]

    def _link(self, name: str, key: str) -> str:
        return self.request.build_absolute_uri(reverse(name, args=[key]))
