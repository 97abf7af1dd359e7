"""The fighters on the battlefield, the melees between them, and the markers."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from combat.lineup import Lineup
from combat.log.hexes import hex_name
from combat.screens.battlefield.plane import centre, outline, xy
from combat.screens.board import Tap, side_class
from combat.screens.parts import part
from combat.screens.selection import Selection
from rules.battle import BattleState, Fighter, Phase, scoring
from rules.battle.landmarks import Marker, destinations, markers_on
from rules.battlefield import Battlefield, Hex, blast
from rules.text import Text
from web.figures import fighter_figure, figure_url
from web.wording import local, wounds_left

_TOKEN = '<g id="token-{}" class="token {}" transform="translate({})" {}>{}</g>'
_BUTTON = 'role="button" tabindex="-1" aria-label="{}" hx-get="{}"'


def tokens(
    lineup: Lineup,
    state: BattleState,
    marks: Mapping[int, str],
    tap: Callable[[Fighter], Tap] | None,
) -> SafeString:
    """Without `tap`, they are not buttons."""
    marked = scoring.marked(state)
    acting = state.active if state.phase in (Phase.ACTIONS, Phase.MELEE) else None
    drawn = []
    for id_, fighter in enumerate(state.fighters):
        if fighter.hex and not fighter.is_out:
            is_done = fighter.side == acting and fighter.acted
            look = (is_done, marked.get(id_), marks.get(id_, ""), tap and tap(fighter).href)
            drawn.append(_token(lineup, fighter, *look))
    return mark_safe("".join(drawn))


@lru_cache(maxsize=3072)
def _token(
    lineup: Lineup,
    fighter: Fighter,
    is_done: bool,
    singled_out: Text | None,
    mark: str,
    href: Selection | None,
) -> SafeString:
    classes = " ".join(filter(None, (side_class(fighter.side), mark, "acted" if is_done else "")))
    button = (
        format_html(_BUTTON, _label(lineup, fighter, is_done, singled_out), href) if href else ""
    )
    at, face = xy(centre(fighter.place)), face_of(lineup, fighter, bool(singled_out))
    return format_html(_TOKEN, fighter.id, classes, at, button, face)


@lru_cache(maxsize=3072)
def face_of(lineup: Lineup, fighter: Fighter, is_singled_out: bool = False) -> SafeString:
    conditions = {
        "arrow-down-to-line": fighter.is_down,
        "sparkles": fighter.stunned,
        "flame": fighter.burning,
        "crown": is_singled_out,
    }
    return part(
        "battlefield/token.html#face",
        shape="square" if fighter.side else "round",
        figure=figure_url(fighter_figure(lineup.fighters[fighter.id].sheet)),
        number=str(lineup.number_of(fighter.id)),
        wounds=str(fighter.wounds),
        total=str(fighter.sheet.stats.wounds),
        ring=" ".join(["0.8 0.2"] * fighter.wounds + ["0 99"]),
        is_down=fighter.is_down,
        carries=fighter.carries,
        badges=tuple(picture for picture, has in conditions.items() if has),
    )


@lru_cache(maxsize=3072)
def _label(lineup: Lineup, fighter: Fighter, is_done: bool, singled_out: Text | None) -> str:
    words = (
        f"{lineup.number_of(fighter.id)} {lineup.names[fighter.id]}",
        lineup.side_names[fighter.side],
        hex_name(fighter.place),
        wounds_left(fighter.wounds, fighter.sheet.stats.wounds),
        gettext("Knocked down") if fighter.is_down else "",
        gettext("Stunned") if fighter.stunned else "",
        pgettext("condition", "Burning") if fighter.burning else "",
        gettext("Carries a marker") if fighter.carries else "",
        local(singled_out) if singled_out else "",
        gettext("Has acted") if is_done else "",
    )
    return ", ".join(filter(None, words))


def fallen(state: BattleState) -> SafeString:
    """Where each of them fell, or left the field."""
    return mark_safe(
        "".join(
            part(
                "battlefield/token.html#through"
                if one.has_left
                else "battlefield/token.html#fallen",
                at=xy(centre(one.hex)),
                side=side_class(one.side),
            )
            for one in state.fighters
            if one.hex and one.is_out
        )
    )


def melees(state: BattleState) -> SafeString:
    drawn = []
    for pair in state.pairs:
        one, other = (centre(state.fighters[id_].place) for id_ in pair.fighters)
        drawn.append(part("battlefield/token.html#melee", at=xy((one + other) / 2)))
    return mark_safe("".join(drawn))


def markers(state: BattleState) -> SafeString:
    return mark_safe("".join(_marker(state.ground, one) for one in markers_on(state)))


def zones_to_reach(state: BattleState) -> SafeString:
    """Those of the side that is acting, in its colour."""
    fighters = state.side(state.active) if state.turn and not state.result else []
    zones = dict.fromkeys(zone for one in fighters for zone in destinations(state, one))
    return mark_safe("".join(_zone(zone, state.active) for zone in zones))


@lru_cache(maxsize=128)
def _zone(zone: tuple[Hex, ...], side: int) -> SafeString:
    return format_html('<path class="destination {}" d="{}"/>', side_class(side), outline(zone))


@lru_cache(maxsize=512)
def _marker(battlefield: Battlefield, marker: Marker) -> SafeString:
    return part(
        "battlefield/token.html#marker",
        at=xy(centre(marker.hex)),
        area=outline(blast(battlefield, marker.hex)),
        side="" if marker.holder is None else side_class(marker.holder),
        is_portable=marker.is_portable,
        heap=str(marker.heap) if marker.heap > 1 else "",
    )
