"""A stored battle opened for one request: its values, and the few ways in which it is written."""

from dataclasses import replace
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from arsenal.lessons import Lesson, lessons
from combat.lineup import Lineup, lineup_of
from combat.models import Pace, Status, Step, StepKind
from combat.play import clock, notifying, pace
from combat.play.access import Viewer
from combat.play.pending import ConsentKind, ConsentRequest, Pause, read_consent_request, read_pause
from combat.play.permissions import Permissions
from combat.play.steps import History, UnsavedSteps, state_of
from computer import Level
from rules.battle import (
    SIDES,
    BattleState,
    Fighter,
    Phase,
    Question,
    why_not,
    write_battle,
    write_events,
)
from rules.battle.actions import Fight
from web import rows
from web.buttons import NotAChoice
from web.scheduler import scheduler
from web.stream import announce

HOST = 0
_CHANGING = (
    *("state", "paused", "consent_request", "lunges", "shared_by", "step", "last_request"),
    *("version", "status", "turn", "turn_limit", "winner", "awaited", "played_at"),
    *("redoable", "notes_in_a_row", "computer_due", "computer_steps", "delegated", "skips_pauses"),
    *("on_clock", "deadline", "time_left", "is_clock_started", "last_moves"),
)


class LoadedBattle:
    """Only one loaded with the battle's lock may be changed, and `save` ends every change."""

    def __init__(self, viewer: Viewer, history: History | None = None) -> None:
        self.history = history or History(viewer.battle)
        self.viewer = viewer
        self.battle = viewer.battle
        self.seats = viewer.seats
        self._time_to_follow = pace.AT_ONCE  # all that this move has done
        self._saved_turn = notifying.turn_of(self.battle)

    @cached_property
    def lineup(self) -> Lineup:
        return lineup_of(self.battle)

    @cached_property
    def state(self) -> BattleState:
        return state_of(self.lineup, self.battle.state)

    @cached_property
    def pause(self) -> Pause | None:
        return read_pause(self.battle.paused, self.state) if self.battle.paused else None

    @property
    def question(self) -> Question | None:
        return self.pause.progress.question if self.pause else None

    @property
    def is_pause_outdated(self) -> bool:
        """An action was paused under other rules, and cannot go on from where it stopped."""
        return bool(self.battle.paused) and self.question is None

    @property
    def consent_request(self) -> ConsentRequest | None:
        stored = self.battle.consent_request
        return read_consent_request(stored) if stored else None

    @property
    def lesson(self) -> Lesson | None:
        """For its pupil. To a spectator it is a battle like any other."""
        return lessons().get(self.battle.lesson) if self.viewer.held else None

    @property
    def may(self) -> Permissions:
        return self.viewer.may

    @property
    def may_ask(self) -> bool:
        """For the computer's advice, or to play on for him: only in his own activation."""
        state, battle = self.state, self.battle
        is_his = state.active in self.viewer.sides and not (battle.paused or battle.delegated)
        return is_his and self.may.get_advice and state.phase not in (Phase.SETUP, Phase.OVER)

    @property
    def lunges(self) -> list[tuple[int, int]]:
        """Those declared for a round that is still to be fought: each a fighter and his enemy."""
        return [
            (fighter, enemy)
            for fighter, enemy in self.battle.lunges
            if not why_not(self.state, Fight(fighter, enemy, (fighter,)))
        ]

    def with_lunges(self, round_: Fight) -> Fight:
        pair = {round_.fighter, round_.opponent}
        declared = (fighter for fighter, enemy in self.lunges if {fighter, enemy} == pair)
        return replace(round_, lunging=tuple(dict.fromkeys([*round_.lunging, *declared])))

    def declare_lunge(self, round_: Fight) -> None:
        """It waits until the active side fights that round."""
        for fighter in round_.lunging:
            enemy = round_.opponent if fighter == round_.fighter else round_.fighter
            if [fighter, enemy] not in self.battle.lunges:
                self.battle.lunges.append([fighter, enemy])

    def fighter(self, id_: int) -> Fighter:
        """For an id that a request has sent."""
        if id_ >= len(self.state.fighters):
            raise NotAChoice
        return self.state.fighters[id_]

    @property
    def own_side(self) -> int:
        """Who the viewer is in the log. With both sides in hand, the one whose activation it is."""
        return self.state.active if self.may.play_both else self.viewer.held[0]

    @property
    def awaited(self) -> int | None:
        """The side that the battle is waiting for."""
        if asked := self.consent_request:
            return 1 - asked.side
        return self.to_play

    @property
    def to_play(self) -> int | None:
        """The side that it would wait for, if nobody had asked for anything."""
        if question := self.question:  # Whoever is at the table can see it for both.
            is_passed_on = question.is_about_the_table and self.is_away(question.side)
            return 1 - question.side if is_passed_on else question.side
        if self.state.result:
            return None
        return self.state.active if self.state.phase is not Phase.SETUP else HOST

    @property
    def is_between_people(self) -> bool:
        """Each on his own device."""
        return self.battle.shared_by is None and not any(seat.computer for seat in self.seats)

    @property
    def is_slow(self) -> bool:
        return Pace(self.battle.pace).is_slow and self.is_between_people

    @property
    def may_begin(self) -> bool:
        """The guest saw the host's warband before he joined, and now the host sees his.

        In a slow game that would cost a visit, so either may roll off.
        """
        return HOST in self.viewer.sides or (self.is_slow and bool(self.viewer.sides))

    def is_away(self, side: int) -> bool:
        """Whether nothing should wait for its player, unless he has said "ask me"."""
        if self.battle.delegated:
            return self.is_between_people and side == self.state.active
        return self.is_slow and side != self.state.active

    def is_delegated(self, side: int | None) -> bool:
        return self.battle.delegated and side == self.state.active

    def computer_of(self, side: int) -> Level | None:
        """The level at which the computer decides for this side just now, if it does."""
        return self.seats[side].level or (Level.HARD if self.is_delegated(side) else None)

    @property
    def computer_to_move(self) -> Level | None:
        """Its level, if the battle waits for it. Real dice stay with their player."""
        side = None if self.battle.is_sealed or self.battle.consent_request else self.to_play
        if side is None or (self.question and self.question.dice):
            return None
        return self.computer_of(side)

    def require(self, side: int) -> None:
        if side not in self.viewer.sides:
            raise PermissionDenied

    def set_pause(self, pause: Pause | None) -> None:
        self.pause = pause
        self.battle.paused = pause.as_json() if pause else None

    def set_state(self, state: BattleState) -> None:
        battle = self.battle
        if _activation(state) != _activation(self.state) or state.result:
            battle.delegated, battle.lunges = False, []
            clock.reset(battle, *SIDES)
        self.state = state
        battle.state = write_battle(state)
        battle.turn, battle.turn_limit = state.turn, state.turn_limit
        battle.status = Status.OVER if state.result else Status.PLAYING
        battle.winner = state.result.winner if state.result else None

    def drop_request(self) -> None:
        """The game goes on without it. To play on past the opponent's request is to refuse it."""
        asked, self.battle.consent_request = self.consent_request, None
        if asked and asked.side not in self.viewer.sides:
            self.log(StepKind.REFUSAL, self.own_side)

    def share(self, holder: int | None, *, by: int) -> None:
        """Put both sides on the device of `holder`, or with None each on its own."""
        self.battle.shared_by = holder
        if (asked := self.consent_request) and asked.kind is ConsentKind.ONE_DEVICE:
            self.battle.consent_request = None
        self.log(StepKind.TWO_DEVICES if holder is None else StepKind.ONE_DEVICE, by)

    def log(self, kind: StepKind, side: int, **record: object) -> None:
        self.battle.step += 1
        self.battle.notes_in_a_row = self.battle.notes_in_a_row + 1 if kind is StepKind.NOTE else 0
        number, state = self.battle.step, self.battle.state
        self.history.append(Step(number=number, kind=kind, side=side, state=state, **record))

    def log_action(self, run: Pause, *, undone: bool = False) -> None:
        stored = run.as_json()
        self._time_to_follow += pace.pause_after(self.state, run.progress.events)
        self.log(
            StepKind.ACTION,
            run.side,
            action=stored["action"],
            answers=stored["answers"],
            events=write_events(run.progress.events),
            undone=undone,
        )

    def continue_as(self, ahead: "LoadedBattle") -> None:
        """Take over all that was played, unsaved, on a copy of this version of the battle."""
        assert isinstance(ahead.history, UnsavedSteps)
        Step.objects.bulk_create(ahead.history.steps)
        for name in _CHANGING:
            setattr(self.battle, name, getattr(ahead.battle, name))
        self.state, self.pause = ahead.state, ahead.pause

    def save(self) -> None:
        battle = self.battle
        battle.version += 1
        battle.awaited = self.awaited
        battle.played_at = timezone.now()
        self._call_computer()
        clock.run_for(battle, self._side_on_clock(), battle.played_at)
        rows.update(battle, _CHANGING)
        announce(battle, battle.version)
        if self.is_between_people:
            notifying.after_change(self.viewer, self._saved_turn)
        self._saved_turn = notifying.turn_of(battle)

    def _side_on_clock(self) -> int | None:
        """A request never costs time to the one who is asked, nor saves one who is late."""
        battle, side = self.battle, self.to_play
        if not self.is_between_people or battle.is_sealed or battle.computer_due:
            return None
        return side if side in (battle.awaited, clock.late_side(battle)) else None

    def _call_computer(self) -> None:
        battle = self.battle
        if not self.computer_to_move:
            battle.computer_due = None
            battle.skips_pauses &= bool(battle.paused)  # A question for the person is only a break.
            return
        wait = self._time_to_follow or pace.AFTER_A_MOVE
        if battle.skips_pauses or battle.paused:
            wait = pace.AT_ONCE
        battle.computer_due = battle.played_at + wait
        transaction.on_commit(scheduler.wake)


def _activation(state: BattleState) -> tuple[int, int, bool]:
    """Tells one from the next, which may be the same side's. A deployment counts as one."""
    return state.turn, state.active, state.phase is Phase.DEPLOYMENT
