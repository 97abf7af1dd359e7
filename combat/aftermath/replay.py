"""One moment of a battle, from its stored states: no rule is run again."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from combat.log import headline, render_events
from combat.play.loaded import LoadedBattle
from combat.play.pace import pause_after
from combat.play.steps import standing_steps, state_of
from combat.screens.battlefield.picture import Overlay, picture
from combat.screens.board import render_board
from rules.battle import read_events


class Frame(NamedTuple):
    position: int  # 0 is the start
    last: int
    turn: int
    board: SafeString
    headline: SafeString
    lines: SafeString
    picture: dict[str, object] | None  # on a battlefield
    seconds: float  # that it stays, when the replay plays by itself


def frame_at(game: LoadedBattle, position: int, *, with_scenery: bool = True) -> Frame:
    """A position past the battle's end gives its last."""
    steps, lineup = standing_steps(game.battle), game.lineup
    last = steps.count() - 1
    position = min(position, last)
    step = steps[position]
    state = state_of(lineup, step.state)
    events = read_events(step.events) if position else ()
    drawn = None
    if state.battlefield:
        drawn = picture(lineup, state, events, Overlay(), with_scenery=with_scenery)
    return Frame(
        position,
        last,
        state.turn,
        render_board(lineup, state),
        headline(events, lineup) if len(events) > 1 else SafeString(),  # or it would repeat
        render_events(events, lineup),
        drawn,
        pause_after(state, events).total_seconds(),
    )
