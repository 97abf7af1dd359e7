"""The picture that a messenger shows with a link to a report. Messengers draw no SVG."""

import re
from functools import cache
from math import ceil, sqrt
from textwrap import wrap
from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.text import Truncator

from combat.aftermath.report import BattleReport
from combat.screens.battlefield import plane
from rules.battle import SIDES, BattleState, Fighter
from rules.battle.landmarks import markers_on
from rules.battlefield import Battlefield
from rules.battlefield.terrain import OPEN
from web.figures import fighter_figure

WIDTH, HEIGHT = 720, 378  # Wider than a messenger shows it. It is laid out at 1200 by 630.
FONT = settings.ASSETS_DIR / "static" / "fonts" / "podkova.ttf"  # both of its WOFF2 files in one
_PANEL = complex(500, 630)  # at the right, for the fighters
_LONGEST_NAME, _LONGEST_LINE = 32, 44
_MOST_FIGURES = 40  # More tokens are left plain: each figure takes long to draw.
_NAME_ROOM = 640  # letters times their size, leaving room for the widest score


class _Token(NamedTuple):
    at: str
    colour: str
    figure: str
    fighter: Fighter


def preview_of(report: BattleReport) -> str:
    """As SVG that needs no other file but the font."""
    game, crests = report.game, report.game.lineup.crests
    state = game.state
    places, view_box = _on_battlefield(state) if state.battlefield else _in_ranks(state)
    is_a_crowd = len(places) > _MOST_FIGURES
    drawn = [
        _Token(plane.xy(at), crests[one.side].colour, "" if is_a_crowd else _figure_of(one), one)
        for one, at in sorted(places, key=lambda place: not place[0].is_out)
    ]
    names = [Truncator(_printable(name)).chars(_LONGEST_NAME) for name in game.lineup.side_names]
    context = {
        "size": (WIDTH, HEIGHT),
        "occasion": Truncator(_printable(report.occasion)).chars(_LONGEST_LINE),
        "sides": list(zip(names, crests, report.standing.score, strict=True)),
        "name_size": min(44, _NAME_ROOM // max(1, *map(len, names))),
        "score_size": min(96, 170 // len(str(max(report.standing.score)))),
        "winner": state.result and state.result.winner,
        "ending": wrap(_printable(report.ending), _LONGEST_LINE, max_lines=2, placeholder="…"),
        "view_box": view_box,
        "terrain": state.battlefield and _terrain(state.battlefield),
        "markers": [
            (plane.xy(plane.centre(hex_)), "" if side is None else crests[side].colour, is_portable)
            for hex_, _, side, is_portable in markers_on(state)
        ],
        "tokens": drawn,
        "figures": {
            name: _drawing(name)
            for name in {
                "crown",
                *(one.emblem for one in crests),
                *(one.figure for one in drawn if one.figure),
            }
        },
    }
    return render_to_string("combat/aftermath/preview.svg", context)


def _printable(text: str) -> str:
    """XML forbids some of the characters that are not."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _figure_of(fighter: Fighter) -> str:
    return "death-skull" if fighter.has_fallen else fighter_figure(fighter.sheet)


def _on_battlefield(state: BattleState) -> tuple[list[tuple[Fighter, plane.Point]], str]:
    places = [(one, plane.centre(one.hex)) for one in state.fighters if one.hex]
    return places, plane.view_box(state.ground)


def _terrain(battlefield: Battlefield) -> dict[str, str]:
    """As a plain map: the page's scenery takes many times longer to draw, and to send."""
    zones = [hex_ for side in SIDES for hex_ in battlefield.zone(side)]
    drawn = {"land": plane.outline(battlefield.hexes), "zone": plane.outline(zones)}
    for kind, hexes in battlefield.by_terrain.items():
        if kind is not OPEN:
            rounded = "".join(map(plane.blob, plane.borders(hexes)))
            drawn[kind.key] = plane.outline(hexes) if kind.is_solid else rounded
    return drawn


def _in_ranks(state: BattleState) -> tuple[list[tuple[Fighter, plane.Point]], str]:
    """At a real table: the two warbands drawn up face to face, around the origin."""
    across = ceil(sqrt(2 * max(len(state.side(side)) for side in SIDES)))
    places = []
    for side in SIDES:
        fighters = state.side(side)
        for number, fighter in enumerate(fighters):
            rank, file = divmod(number, across)
            in_rank = min(across, len(fighters) - rank * across)
            depth = (rank + 0.9) * (1 if side else -1)
            places.append((fighter, 70 * complex(file - (in_rank - 1) / 2, depth)))
    size = _PANEL / _PANEL.real * 70 * (across + 1)
    return places, f"{plane.xy(-size / 2)} {plane.xy(size)}"


@cache
def _drawing(figure: str) -> str:
    """The `d` of its one path, which is 512 across."""
    drawn = (settings.ASSETS_DIR / "static" / "figures" / f"{figure}.svg").read_text()
    return "".join(re.findall(r' d="([^"]+)"', drawn))
