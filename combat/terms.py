"""What the host chooses for both players: where they fight, and for what."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext

from combat.models import Battle, Pace
from computer.matches import RANDOM_FIELD
from rules.battle import read_scenario, write_scenario
from rules.battle.opening import TO_THE_LAST, fewest_turns
from rules.battlefield import TERRAINS, Battlefield, random_battlefield, read_battlefield
from rules.battlefield.terrain import OPEN
from rules.formats import Format
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.scenarios.wording import rules_in_words
from rules.text import Text
from web.wording import local

ORIGIN_FORMAT = Format("a battlefield's origin", 1)


@dataclass(frozen=True)
class Origin:
    """The row that a battle's battlefield was copied from, or the number of a random one."""

    slug: str = RANDOM_FIELD
    name: Text | None = None
    seed: int | None = None


class Sketch(NamedTuple):
    """A thumbnail, lying on its side: for each kind of hex, an SVG path with a dot on each."""

    view_box: str
    dots: dict[str, str]


@dataclass(frozen=True)
class Terms:
    turn_limit: int | None = None  # With none, the scenario's own.
    odds_hidden: bool = False
    scenario: Scenario = TO_THE_LAST
    battlefield: Battlefield | None = None  # None at a real table.
    origin: Origin = Origin()
    pace: Pace = Pace.LIVE

    def on(self, named: NamedBattlefield) -> "Terms":
        return replace(self, battlefield=named.battlefield, origin=Origin(named.slug, named.name))

    def on_random(self, seed: int) -> "Terms":
        return replace(self, battlefield=random_battlefield(Random(seed)), origin=Origin(seed=seed))

    def with_attacker(self, side: int) -> "Terms":
        """Each role keeps its ground, so choose the battlefield first."""
        if side == self.scenario.attacker or not self.scenario.has_roles:
            return self
        battlefield = self.battlefield and self.battlefield.with_zones_swapped()
        return replace(self, scenario=self.scenario.with_roles_swapped(), battlefield=battlefield)

    @property
    def stored(self) -> dict[str, object]:
        """The fields of a Battle. It keeps its own copy of the scenario and the battlefield."""
        return vars(self) | {
            "scenario": write_scenario(self.scenario),
            "battlefield": self.battlefield.text if self.battlefield else "",
            "origin": ORIGIN_FORMAT.encode(self.origin),
        }

    @property
    def last_turn(self) -> int | None:
        """An invitation made by an earlier version can have too low a limit."""
        if self.turn_limit is None:
            return self.scenario.turns
        return max(self.turn_limit, fewest_turns(self.scenario))

    @property
    def rules(self) -> list[Text]:
        return rules_in_words(self.scenario, self.last_turn)

    @property
    def place(self) -> str:
        if self.battlefield is None:
            return gettext("At a real table")
        if self.origin.name:
            return local(self.origin.name)
        if self.origin.seed is None:
            return gettext("A random battlefield")
        return gettext("Random battlefield no. %(number)d") % {"number": self.origin.seed}

    @property
    def sketch(self) -> Sketch | None:
        return sketch_of(self.battlefield) if self.battlefield else None


def terms_of(battle: Battle) -> Terms:
    return Terms(
        battle.turn_limit,
        battle.odds_hidden,
        read_scenario(battle.scenario),
        read_battlefield(battle.battlefield) if battle.battlefield else None,
        ORIGIN_FORMAT.decode(Origin, battle.origin) if battle.origin else Origin(),
        Pace(battle.pace),
    )


@lru_cache(maxsize=64)
def sketch_of(battlefield: Battlefield) -> Sketch:
    kinds = {"zone-a": battlefield.zone(0), "zone-b": battlefield.zone(1)}
    for terrain in TERRAINS:
        if terrain is not OPEN:
            kinds[terrain.key] = tuple(battlefield.by_terrain.get(terrain, ()))
    kinds["marker"] = battlefield.markers
    paths = {
        kind: "".join(f"M{7 * row} {8 * column + 4 * (row % 2)}h0" for column, row in dots)
        for kind, dots in kinds.items()
    }
    return Sketch(f"-5 -5 {7 * battlefield.height + 3} {8 * battlefield.width + 6}", paths)
