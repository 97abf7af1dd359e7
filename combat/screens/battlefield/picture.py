"""The picture of a battlefield: scenery, what is marked on the ground, tokens and effects."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from combat.lineup import Lineup
from combat.log.hexes import hex_name
from combat.play.commands.orders import Order
from combat.screens.battlefield import effects, plane, tokens
from combat.screens.battlefield.scenery import scenery
from combat.screens.board import Tap, side_class
from rules.battle import BattleState, Fighter
from rules.battle.actions import Place
from rules.battlefield import Hex
from rules.events import Event

_HEX = (
    '<use href="#hex" x="{}" y="{}" data-hex="{},{}" '
    'role="button" tabindex="-1" aria-label="{}"{}/>'
)


class Stroke(NamedTuple):
    kind: str  # its class
    d: str


@dataclass
class Overlay:
    """What a selection adds to the picture."""

    marks: dict[int, str] = field(default_factory=dict)  # the classes of tokens
    reach: Collection[Hex] = ()  # the hexes that are lit, and can be tapped
    charge_ends: Collection[Hex] = ()  # these can be tapped too
    deed_hexes: Collection[Hex] = ()  # of the lit ones, where he could do a deed
    lines: list[Stroke] = field(default_factory=list)
    ghosts: list[Fighter] = field(default_factory=list)  # fighters where they would stand
    in_view: Collection[Hex] = ()  # the camera must show these,
    near_view: Collection[Hex] = ()  # and leans toward these
    placed: int | None = None  # the fighter whom a tap on a hex puts there, at once
    is_close_up: bool = False  # whether a hex must be large enough for a finger

    def mark(self, fighters: Iterable[int], name: str) -> None:
        for fighter in fighters:
            self.marks[fighter] = f"{self.marks.get(fighter, '')} {name}".strip()

    def join(self, kind: str, hexes: Iterable[Hex]) -> None:
        self.lines.append(Stroke(kind, plane.track(hexes)))


def picture(
    lineup: Lineup,
    state: BattleState,
    events: tuple[Event, ...],
    overlay: Overlay,
    tap: Callable[[Fighter], Tap] | None = None,
    *,
    with_scenery: bool,
    missed: Sequence[tuple[BattleState, tuple[Event, ...]]] = (),
) -> dict[str, object]:
    """The context of picture.html. `events` are those that led to `state`, after `missed`."""
    played = [*missed, (state, events)]
    # A player who has only moved knows what came of it, and wants his next fighter at once.
    actions = (_action(lineup, *one, follows_moves=not overlay.reach) for one in played)
    reach, tappable = tuple(overlay.reach), (*overlay.reach, *overlay.charge_ends)
    return {
        "scenery": scenery(state.ground) if with_scenery else "",
        "view_box": plane.view_box(state.ground),
        "markers": tokens.markers(state),
        "zones": tokens.zones_to_reach(state),
        "deed_hexes": _outline(tuple(overlay.deed_hexes)),
        "fallen": tokens.fallen(state),
        "reach": _outline(reach),
        "charge_ends": _outline(tuple(overlay.charge_ends)),
        "hexes": mark_safe("".join(_hex_button(one, overlay.placed) for one in tappable)),
        "lines": overlay.lines,
        "ghosts": [
            (side_class(one.side), plane.xy(plane.centre(one.place)), tokens.face_of(lineup, one))
            for one in overlay.ghosts
        ],
        "tokens": tokens.tokens(lineup, state, overlay.marks, tap),
        "melees": tokens.melees(state),
        "effects": mark_safe("".join(actions)),
        "view": _bounds(overlay.in_view),
        "near_view": _bounds(overlay.near_view),
        "is_close_up": overlay.is_close_up,
    }


def _action(
    lineup: Lineup, state: BattleState, events: tuple[Event, ...], *, follows_moves: bool
) -> str:
    """Its effects, after a mark that says where the camera should be for them."""
    shown = effects.animations(lineup, state, events)
    is_followed = follows_moves or any(event.rolls for event in events)
    view = _bounds([hex_ for one in shown for hex_ in one.hexes] if is_followed else ())
    return f'<g data-action-view="{view}"/>' + "".join(one.drawing for one in shown)


_outline = lru_cache(maxsize=256)(plane.outline)


@lru_cache(maxsize=8192)
def _hex_button(hex_: Hex, placed: int | None) -> SafeString:
    x, y = plane.xy(plane.centre(hex_)).split()
    command = "" if placed is None else format_html(' data-do="{}"', Order(Place(placed, hex_)))
    return format_html(_HEX, x, y, *hex_, hex_name(hex_), command)


def _bounds(hexes: Collection[Hex]) -> str:
    """Left, top, right and bottom of the hexes' centres."""
    if not hexes:
        return ""
    points = [plane.centre(hex_) for hex_ in hexes]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return f"{min(xs):.0f} {min(ys):.0f} {max(xs):.0f} {max(ys):.0f}"
