"""The lit hexes in words, for a player who cannot see the battlefield or point at it."""

from collections.abc import Iterable

from django.utils.translation import gettext

from combat.log.hexes import hex_name
from combat.screens.scenes.base import Aside, Dock
from combat.screens.scenes.orders import OrdersScene
from rules.battle.landmarks import destinations, markers_on
from rules.battlefield import Hex, distance
from web.wording import local


class PlacesScene(Aside):
    dock = Dock("field_places")

    def __post_init__(self) -> None:
        super().__post_init__()
        state, behind = self.state, self.behind
        self.fighter = state.fighters[self.selection.fighter or 0]
        self._markers = [marker.hex for marker in markers_on(state)]
        self._zone = [hex_ for zone in destinations(state, self.fighter) for hex_ in zone]
        self._deeds = behind.plan.deed_hexes if isinstance(behind, OrdersScene) else {}
        enemies = state.side(1 - self.fighter.side)
        self._enemies = {one.hex: one.id for one in enemies if one.hex and not one.is_out}
        lit = (
            behind.plan.moves
            if isinstance(behind, OrdersScene)
            else state.ground.zone(state.active)
        )
        # The nearest to what the scenario is about come first.
        aims = self._zone or self._markers or self._enemies
        ordered = sorted(lit, key=lambda hex_: _nearest(hex_, aims)[0])
        self.places = [(hex_, self._describe(hex_)) for hex_ in ordered]
        self.here = self._describe(self.fighter.place)

    def _describe(self, hex_: Hex) -> str:
        words = [local(self.state.ground.terrain(hex_).label)]
        words += [local(deed.label).lower() for deed, hexes in self._deeds.items() if hex_ in hexes]
        if self._zone:
            steps = _nearest(hex_, self._zone)[0]
            words.append(gettext("the zone to reach is %(steps)d away") % {"steps": steps})
        if self._markers:
            steps, marker = _nearest(hex_, self._markers)
            pattern = gettext("marker %(hex)s is %(steps)d away")
            words.append(pattern % {"hex": hex_name(marker), "steps": steps})
        if self._enemies:
            steps, place = _nearest(hex_, self._enemies)
            enemy = self.lineup.called(self._enemies[place])
            words.append(gettext("%(enemy)s is %(steps)d away") % {"enemy": enemy, "steps": steps})
        return ", ".join(words)


def _nearest(hex_: Hex, among: Iterable[Hex]) -> tuple[int, Hex]:
    return min(((distance(hex_, other), other) for other in among), default=(0, hex_))
