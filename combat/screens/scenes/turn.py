"""What the battle itself has to say: before it, between two orders, and after it."""

from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from combat.log import render_events
from combat.log.endings import ending_of
from combat.play.commands.orders import Order
from combat.play.loaded import LoadedBattle
from combat.play.pending import ConsentKind, ConsentRequest
from combat.play.undo import check_redoable
from combat.screens.scenes.base import Dock, Scene, TurnScene
from combat.screens.scenes.orders import AttackScene
from combat.screens.selection import Selection
from rules import battle as engine
from rules.battle import Fighter, actions


class Round(NamedTuple):
    """A round that can be fought now. Side 0's fighter is first."""

    command: Order
    fighters: list[Fighter]
    lunges: list[tuple[int, int]]  # that the viewer can declare: each a fighter and his enemy
    declared: list[Fighter]  # who will lunge


def may_lunge(game: LoadedBattle, fighter: int, enemy: int) -> bool:
    """Whether the viewer can declare it now, for their next round."""
    is_his = game.state.fighters[fighter].side in game.viewer.sides
    if not is_his or game.battle.paused or (fighter, enemy) in game.lunges:
        return False
    return not engine.why_not(game.state, actions.Fight(fighter, enemy, (fighter,)))


def may_count_points(game: LoadedBattle) -> bool:
    """Points that rest on the players' word are often counted only when the last turn is over."""
    return game.may.enter_by_hand and not engine.why_not(game.state, actions.SetPoints(0, 0))


class ActivationScene(TurnScene):
    dock = Dock("activation", shows_news=True)

    @cached_property
    def idle(self) -> list[str]:
        return [self.lineup.names[one] for one in engine.yet_to_act(self.state)]

    @cached_property
    def rounds(self) -> list[Round]:
        is_held_up = self.game.battle.paused or self.game.battle.delegated
        return [] if is_held_up else [self._round(*pair.fighters) for pair in self.state.unfought]

    def _round(self, *ids: int) -> Round:
        fighters, (one, other) = self.state.fighters, sorted(ids)
        return Round(
            Order(fight := actions.Fight(one, other)),
            [fighters[one], fighters[other]],
            [pair for pair in ((one, other), (other, one)) if may_lunge(self.game, *pair)],
            [fighters[id_] for id_ in self.game.with_lunges(fight).lunging],
        )


class EndEarlyScene(ActivationScene):
    """Orders are never forfeited by one tap: it may have been meant for the dock before."""

    dock = Dock("end_early")


class WaitingScene(ActivationScene):
    dock = Dock("waiting", shows_news=True)


class ComputerScene(ActivationScene):
    dock = Dock("computer", shows_news=True)

    def is_for_him(self) -> bool:
        return any(map(self.game.is_delegated, self.game.viewer.sides))


class MeleeScene(ActivationScene):
    """On a battlefield, one pair at a time: the selected fighter's, or else the first."""

    dock = Dock("field_melee", shows_news=True)

    @cached_property
    def round(self) -> Round:
        pairs = [pair.fighters for pair in self.state.unfought]
        return self._round(*next((one for one in pairs if self.selection.fighter in one), pairs[0]))


class QuickFightScene(ActivationScene):
    dock = Dock("quick", shows_news=True)
    side = None

    def duellists(self) -> list[AttackScene]:
        return [AttackScene(self.request, self.game, Selection(one, 1 - one)) for one in (0, 1)]

    def is_burning(self) -> bool:
        return any(fighter.burning for fighter in self.state.fighters)


class DeploymentScene(TurnScene):
    dock = Dock("field_deployment")


class ConsentScene(TurnScene):
    dock = Dock("consent")

    @cached_property
    def asked(self) -> ConsentRequest:
        assert self.game.consent_request is not None
        return self.game.consent_request

    @property
    def side(self) -> int:
        return self.asked.side

    def is_lunge(self) -> bool:
        return any(isinstance(action, actions.Fight) for action in self.asked.actions)

    @cached_property
    def seconds_left(self) -> int:
        seconds = self.asked.time_to_object(timezone.now()).total_seconds()
        return int(seconds) + 1 if seconds else 0

    @cached_property
    def lines(self) -> str:
        """What is asked for, as the log would have it."""
        game, asked = self.game, self.asked
        if asked.actions:  # Each stops short of any die, so this shows only what is sure to happen.
            runs = (engine.perform(game.state, one) for one in asked.actions)
            events = tuple(event for run in runs for event in run.events)
        elif asked.kind is ConsentKind.REDO:
            events = engine.read_events(check_redoable(game).events)
        elif asked.kind is ConsentKind.ONE_DEVICE:
            return ""
        elif game.battle.paused:
            events = game.pause.progress.events if game.pause else ()
        else:
            step = game.history.last_standing_action()
            events = engine.read_events(step.events) if step else ()
        return render_events(events, game.lineup)


class SetupScene(Scene):
    dock = Dock("setup")

    def side_rosters(self) -> list[tuple[object, object, object]]:
        return list(zip(self.lineup.side_rosters, self.lineup.crests, self.game.seats, strict=True))


class OverScene(Scene):
    dock = Dock("over", shows_news=True)
    is_verdict = True

    @property
    def side(self) -> int | None:
        return self.state.result.winner if self.state.result else None

    def ending(self) -> str:
        return ending_of(self.state, self.lineup.side_names, self.game.viewer.reader)

    def is_a_defeat(self) -> bool:
        return self.side is not None and self.game.viewer.reader == 1 - self.side

    def may_count(self) -> bool:
        return may_count_points(self.game)


class SealedScene(Scene):
    dock = Dock("sealed")


class OutdatedScene(Scene):
    dock = Dock("outdated")
