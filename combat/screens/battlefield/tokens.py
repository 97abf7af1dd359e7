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
from rules.battle.opening import needs_markers
from rules.battlefield import Battlefield, Hex, blast
from rules.scenarios.hold import marker_holders
from web.figures import fighter_figure, figure_url
from web.wording import wounds_left

_TOKEN = '<g id="token-{}" class="token {}" transform="translate({})" {}>{}</g>'
_BUTTON = 'role="button" tabindex="-1" aria-label="{}" hx-get="{}"'


def tokens(
    lineup: Lineup,
    state: BattleState,
    marks: Mapping[int, str],
    tap: Callable[[Fighter], Tap] | None,
) -> SafeString:
    """Without `tap`, they are not buttons."""
    hunted = scoring.marked(state)
    acting = state.active if state.phase in (Phase.ACTIONS, Phase.MELEE) else None
    drawn = []
    for id_, fighter in enumerate(state.fighters):
        if fighter.hex and not fighter.is_out:
            is_done = fighter.side == acting and fighter.acted
            look = (is_done, id_ in hunted, marks.get(id_, ""), tap and tap(fighter).href)
            drawn.append(_token(lineup, fighter, *look))
    return mark_safe("".join(drawn))


@lru_cache(maxsize=8192)
def _token(
    lineup: Lineup,
    fighter: Fighter,
    is_done: bool,
    is_hunted: bool,
    mark: str,
    href: Selection | None,
) -> SafeString:
    classes = " ".join(filter(None, (side_class(fighter.side), mark, "acted" if is_done else "")))
    button = format_html(_BUTTON, _label(lineup, fighter, is_done), href) if href else ""
    at, face = xy(centre(fighter.place)), face_of(lineup, fighter, is_hunted)
    return format_html(_TOKEN, fighter.id, classes, at, button, face)


@lru_cache(maxsize=4096)
def face_of(lineup: Lineup, fighter: Fighter, is_hunted: bool = False) -> SafeString:
    conditions = {
        "arrow-down-to-line": fighter.is_down,
        "sparkles": fighter.stunned,
        "flame": fighter.burning,
        "crown": is_hunted,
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
        badges=tuple(picture for picture, has in conditions.items() if has),
    )


@lru_cache(maxsize=4096)
def _label(lineup: Lineup, fighter: Fighter, is_done: bool) -> str:
    words = (
        f"{lineup.number_of(fighter.id)} {lineup.names[fighter.id]}",
        lineup.side_names[fighter.side],
        hex_name(fighter.place),
        wounds_left(fighter.wounds, fighter.sheet.stats.wounds),
        gettext("Knocked down") if fighter.is_down else "",
        gettext("Stunned") if fighter.stunned else "",
        pgettext("condition", "Burning") if fighter.burning else "",
        gettext("Has acted") if is_done else "",
    )
    return ", ".join(filter(None, words))


def fallen(state: BattleState) -> SafeString:
    return mark_safe(
        "".join(
            part("battlefield/token.html#fallen", at=xy(centre(one.hex)), side=side_class(one.side))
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
    """Only `hold` is played for them."""
    holders = marker_holders(state) if needs_markers(state.scenario) else {}
    return mark_safe("".join(_marker(state.ground, *held) for held in holders.items()))


@lru_cache(maxsize=512)
def _marker(battlefield: Battlefield, marker: Hex, holder: int | None) -> SafeString:
    return part(
        "battlefield/token.html#marker",
        at=xy(centre(marker)),
        area=outline(blast(battlefield, marker)),
        side="" if holder is None else side_class(holder),
    )
