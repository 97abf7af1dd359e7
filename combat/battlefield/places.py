"""The lit hexes in words, for a player who cannot see the battlefield or point at it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext

from combat.commands import command
from combat.log.hexes import hex_name
from combat.page.dock import Dock
from combat.page.selection import Selection
from combat.play.loaded import LoadedBattle
from rules.battle import Fighter, Phase
from rules.battlefield import Hex, distance
from rules.missions import Mission
from web.wording import local


class HexInWords(NamedTuple):
    name: str
    words: str
    href: str
    command: str  # while he deploys


def places_dock(game: LoadedBattle, fighter: Fighter, hexes: Iterable[Hex]) -> Dock:
    """The nearest to what the mission is about come first."""
    state = game.state
    markers = state.ground.markers if state.mission is Mission.HOLD else ()
    enemies = {
        one.hex: one.id for one in state.side(1 - fighter.side) if one.hex and not one.is_out
    }

    def nearest(hex_: Hex, among: Iterable[Hex]) -> tuple[int, Hex]:
        return min(((distance(hex_, other), other) for other in among), default=(0, hex_))

    def describe(hex_: Hex) -> HexInWords:
        words = [local(state.ground.terrain(hex_).label)]
        if markers:
            steps, marker = nearest(hex_, markers)
            pattern = gettext("marker %(hex)s is %(steps)d away")
            words.append(pattern % {"hex": hex_name(marker), "steps": steps})
        if enemies:
            steps, enemy = nearest(hex_, enemies)
            pattern = gettext("%(enemy)s is %(steps)d away")
            words.append(pattern % {"enemy": game.lineup.called(enemies[enemy]), "steps": steps})
        href = Selection(fighter.id, hex=hex_).query
        return HexInWords(
            hex_name(hex_), ", ".join(words), href, command("place", fighter.id, hex_)
        )

    ordered = sorted(hexes, key=lambda hex_: nearest(hex_, markers or enemies)[0])
    context = {
        "name": game.lineup.called(fighter.id),
        "here": describe(fighter.place),
        "places": [describe(hex_) for hex_ in ordered],
        "is_deploying": state.phase is Phase.DEPLOYMENT,
        "back": Selection(fighter.id).query,
    }
    return Dock("field_places", context, fighter.side)
