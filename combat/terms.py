"""What the host chooses for both players: where they fight, and for what."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext

from combat.models import Battle
from rules.battle import read_scenario, write_scenario
from rules.battle.opening import TO_THE_LAST, fewest_turns
from rules.battlefield import TERRAINS, Battlefield, read_battlefield
from rules.battlefield.terrain import OPEN
from rules.scenario_tables import Scenario
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from web.wording import local

USUAL_BATTLEFIELD = "ruined-street"


@dataclass(frozen=True)
class Terms:
    turn_limit: int | None = None  # With none, the scenario's own.
    odds_hidden: bool = False
    scenario: Scenario = TO_THE_LAST
    battlefield: Battlefield | None = None  # None at a real table.

    @property
    def stored(self) -> dict[str, object]:
        """The fields of a Battle. It keeps its own copy of the scenario and the battlefield."""
        battlefield = self.battlefield.text if self.battlefield else ""
        return vars(self) | {"scenario": write_scenario(self.scenario), "battlefield": battlefield}

    @property
    def last_turn(self) -> int | None:
        """An invitation made by an earlier version can have too low a limit."""
        if self.turn_limit is None:
            return self.scenario.turns
        return max(self.turn_limit, fewest_turns(self.scenario))

    @property
    def place(self) -> str:
        if self.battlefield is None:
            return gettext("At a real table")
        names = (
            local(one.name) for one in SHIPPED_BATTLEFIELDS if one.battlefield == self.battlefield
        )
        return next(names, gettext("A random battlefield"))

    @property
    def sketch(self) -> dict[str, str]:
        return sketch_of(self.battlefield) if self.battlefield else {}


def terms_of(battle: Battle) -> Terms:
    battlefield = read_battlefield(battle.battlefield) if battle.battlefield else None
    return Terms(battle.turn_limit, battle.odds_hidden, read_scenario(battle.scenario), battlefield)


@lru_cache(maxsize=32)
def sketch_of(battlefield: Battlefield) -> dict[str, str]:
    """A thumbnail, lying on its side: for each kind of hex, an SVG path with a dot on each."""
    kinds = {"zone-a": battlefield.zone(0), "zone-b": battlefield.zone(1)}
    for terrain in TERRAINS:
        if terrain is not OPEN:
            kinds[terrain.key] = tuple(battlefield.by_terrain.get(terrain, ()))
    kinds["marker"] = battlefield.markers
    return {
        kind: "".join(f"M{7 * row} {8 * column + 4 * (row % 2)}h0" for column, row in dots)
        for kind, dots in kinds.items()
    }
