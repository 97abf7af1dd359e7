"""A player's standing orders: the warband's, or with a fighter selected, his exceptions."""

from collections.abc import Iterator

from django.utils.translation import pgettext

from combat.play.commands.settings import GiveStandingOrder
from combat.play.standing_orders import CHOICES, StandingOrder, has_exception, order_of
from combat.screens.board import Tap
from combat.screens.scenes.base import Choice, Dock, Scene
from combat.screens.selection import Panel, Selection
from rules.battle import Fighter, Purpose


class StandingOrdersScene(Scene):
    dock = Dock("standing_orders")

    @property
    def side(self) -> int:
        return self.game.own_side

    def tap(self, fighter: Fighter) -> Tap:
        if fighter.side != self.side:
            return super().tap(fighter)
        if fighter.id == self.selection.fighter:
            return Tap(Selection(panel=Panel.STANDING_ORDERS), "selected")
        return Tap(Selection(fighter.id, panel=Panel.STANDING_ORDERS))

    def whose(self) -> Iterator[Choice]:
        """The warband, then each fighter, with a mark on those who have an exception."""
        everybody = Selection(panel=Panel.STANDING_ORDERS)
        label = pgettext("standing orders", "Everybody")
        yield Choice(label, everybody, is_on=self.selection.fighter is None)
        for fighter in self.state.side(self.side):
            differs = any(has_exception(self.game, self.side, one, fighter.id) for one in CHOICES)
            yield Choice(
                self.lineup.names[fighter.id],
                everybody._replace(fighter=fighter.id),
                "pencil" if differs else "",
                is_on=fighter.id == self.selection.fighter,
            )

    def rows(self) -> list[tuple[Purpose, list[Choice], GiveStandingOrder | None]]:
        """For each choice, its buttons, and the one that withdraws an exception."""
        return [(one, self._buttons(one), self._withdrawal(one)) for one in CHOICES]

    def _buttons(self, choice: Purpose) -> list[Choice]:
        fighter = self.selection.fighter
        given = order_of(self.game, self.side, choice, fighter)
        labels = {
            StandingOrder.ASK: pgettext("standing orders", "Ask me"),
            StandingOrder.ODDS: pgettext("standing orders", "By the odds"),
            StandingOrder.ALWAYS: pgettext("standing orders", "Always"),
            StandingOrder.NEVER: pgettext("standing orders", "Never"),
        }
        return [
            Choice(label, GiveStandingOrder(choice.value, order, fighter), is_on=order is given)
            for order, label in labels.items()
        ]

    def _withdrawal(self, choice: Purpose) -> GiveStandingOrder | None:
        fighter = self.selection.fighter
        if fighter is None or not has_exception(self.game, self.side, choice, fighter):
            return None
        return GiveStandingOrder(choice.value, None, fighter)
