"""What opens about one fighter: his card, his hands, his gear (3.6), a test (1.8), a lunge."""

from collections.abc import Iterator

from django.utils.translation import gettext

from combat.log.lines import number
from combat.play.commands.orders import Order, RollTest
from combat.play.consent import why_answer_first
from combat.play.loaded import LoadedBattle
from combat.screens.kit import kit_card
from combat.screens.scenes.base import Choice, Dock, FighterScene, reason
from combat.screens.scenes.orders import why_idle
from combat.screens.scenes.panels import why_closed
from combat.screens.selection import Panel
from rules import battle as engine
from rules.battle import Fighter, Purpose, actions
from rules.battle.characteristics import testable
from rules.modifiers import total
from rules.tables import Item
from web.wording import local, wounds_left


def may_test(game: LoadedBattle, fighter: Fighter) -> bool:
    is_his = fighter.side in game.viewer.sides and not game.battle.paused
    return is_his and not engine.why_not(game.state, actions.TakeTest(fighter.id, "wounds"))


class CardScene(FighterScene):
    dock = Dock("card")

    def card(self) -> str:
        return kit_card(self.lineup, self.fighter)

    def why_idle(self) -> str:
        return why_idle(self.game, self.fighter)

    def may_correct(self) -> bool:
        return bool(self.game.viewer.sides) and not why_closed(self.game, Panel.CORRECT)

    def may_test(self) -> bool:
        return may_test(self.game, self.fighter) and not why_answer_first(self.game)


class HandsScene(FighterScene):
    dock = Dock("hands")

    def choices(self) -> Iterator[Choice]:
        fighter = self.fighter
        for main, off in engine.hand_offers(self.state, fighter.id):
            held = [local(fighter.item(index).name) for index in (main, off) if index is not None]
            yield Choice(
                " + ".join(held) or gettext("Empty hands"),
                Order(actions.ChangeHands(fighter.id, main, off)),
                is_on=(main, off) == (fighter.main, fighter.off),
            )


class GearScene(FighterScene):
    dock = Dock("gear")

    def patients(self) -> list[tuple[Item, list[Choice]]]:
        """For each item: himself in any case, so that the reason shows, and friends who need it."""
        by_item: dict[int, list[Choice]] = {}
        for use, refusal in engine.use_offers(self.state, self.fighter.id):
            patient, is_himself = self.state.fighters[use.on], use.on == use.fighter
            if is_himself or not refusal:
                label = gettext("On himself") if is_himself else self.lineup.names[use.on]
                wounds = wounds_left(patient.wounds, patient.sheet.stats.wounds)
                choice = Choice(label, Order(use), note=wounds, reason=reason(refusal))
                by_item.setdefault(use.item, []).append(choice)
        return [(self.fighter.item(index), choices) for index, choices in by_item.items()]


class TestingScene(FighterScene):
    dock = Dock("test")
    modifiers = range(-3, 4)

    def characteristics(self) -> Iterator[Choice]:
        for place, (name, parts) in enumerate(testable(self.fighter.body).values()):
            yield Choice(local(name), RollTest(self.fighter.id, place), note=number(total(parts)))


class LungeScene(FighterScene):
    dock = Dock("lunge")
    purpose = Purpose.LUNGE

    def command(self) -> Order:
        return Order(actions.Fight(self.fighter.id, self.target.id, (self.fighter.id,)))

    def dropped(self) -> str:
        return ", ".join(local(item.name) for item in self.fighter.hands.held)

    def starts_melee(self) -> bool:
        return self.state.active in self.game.viewer.sides and bool(engine.yet_to_act(self.state))
