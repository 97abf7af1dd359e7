"""What a tapped fighter could do in his next activation, and who threatens a hex."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from combat.lineup import Lineup
from combat.screens.battlefield.plane import outline
from combat.screens.board import side_class
from combat.screens.scenes.base import Scene
from combat.screens.scenes.fighter import CardScene
from combat.screens.scenes.orders import AttackScene
from rules.battle import BattleState, Fighter, whereabouts
from rules.battlefield import Battlefield
from web.figures import fighter_figure, portrait


class DangerZones(NamedTuple):
    """As the `d` of paths."""

    shots: str
    charges: str


class NamedThreats(NamedTuple):
    """Each fighter is named once."""

    both: SafeString
    shots: SafeString
    charges: SafeString


def enemy_in_question(scene: Scene) -> Fighter | None:
    """The target, or one whose card is open and who is not the reader's own."""
    if isinstance(scene, AttackScene):
        return scene.target
    if isinstance(scene, CardScene) and scene.fighter.hex and not scene.state.result:
        is_enemy = scene.fighter.side != scene.game.viewer.reader and not scene.fighter.is_out
        return scene.fighter if is_enemy else None
    return None


def zones_of(state: BattleState, enemy: Fighter) -> DangerZones:
    zones = whereabouts.danger_zones(state, enemy.id)
    return DangerZones(*(_outline(state.ground, hexes) for hexes in zones))


def victims_of(lineup: Lineup, state: BattleState, enemy: Fighter) -> NamedThreats:
    others = (one.id for one in state.side(1 - enemy.side) if one.hex and not one.is_out)
    found = {one: whereabouts.threats(state, one, by=enemy.id) for one in others}
    shot = [one for one in found if found[one].shooters]
    return named(lineup, state, shot, [one for one in found if found[one].chargers])


def named(lineup: Lineup, state: BattleState, shots: list[int], charges: list[int]) -> NamedThreats:
    both = [one for one in shots if one in charges]
    only = ([one for one in some if one not in both] for some in (shots, charges))
    return NamedThreats(*(figures_of(lineup, state, some) for some in (both, *only)))


def figures_of(lineup: Lineup, state: BattleState, fighters: Iterable[int]) -> SafeString:
    """Each with the figure of his token, and his name."""
    tags = (
        (
            side_class(state.fighters[one].side),
            portrait(fighter_figure(lineup.sheets[one])),
            lineup.names[one],
        )
        for one in fighters
    )
    return format_html_join(", ", '<span class="who {}">{}{}</span>', tags)


@lru_cache(maxsize=32)
def _outline(battlefield: Battlefield, hexes: int) -> str:
    return outline(battlefield.grid.unpack(hexes))
