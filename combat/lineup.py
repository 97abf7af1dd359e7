"""The fighters of a battle and its battlefield, as they were copied when it started."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, NotRequired, TypedDict
from uuid import UUID

from django.db.models.fields.json import KT
from django.utils.translation import gettext, gettext_noop

from arsenal.revisions import tables_at
from combat.models import Battle, demo_title
from rules.battle import SIDES, read_scenario
from rules.battle.opening import TO_THE_LAST, fixed_sheet
from rules.battlefield import Battlefield, read_battlefield
from rules.formats import Document
from rules.kit import Sheet
from rules.scenario_tables import FixedFighter, Role, Scenario
from rules.tables import Tables
from rules.warband import Warrior
from warbands.document import read_roster, write_roster
from warbands.ready_made import local_name
from warbands.roster import Roster
from web.figures import Crest, crest_of
from web.wording import Reader, local, reader

FIXED_SIDE_NAMES = {
    Role.ATTACKER: gettext_noop("The attackers"),
    Role.DEFENDER: gettext_noop("The defenders"),
}


class SideRoster(NamedTuple):
    """What one side brings: its roster on the battle's tables."""

    roster: Roster
    priced_on_other_tables: bool = False
    is_demo: bool = False  # Stored in English, and each reader sees it in his own language.
    is_fixed: bool = False  # by the scenario, so it need not be legal


class StoredSideRoster(TypedDict):
    name: str
    roster: Document
    priced_on_other_tables: bool
    is_demo: NotRequired[bool]


@dataclass(frozen=True, eq=False)
class Lineup:
    """Compared by identity, and read once for each language: a cheap cache key for words too."""

    tables: Tables
    side_rosters: tuple[SideRoster, ...]
    battlefield: Battlefield | None = None
    scenario: Scenario = TO_THE_LAST

    @cached_property
    def fighters(self) -> tuple[Warrior, ...]:
        """In the order of the engine's ids. Each keeps the id he has in his warband."""
        return tuple(
            fighter for side_roster in self.side_rosters for fighter in side_roster.roster.fighters
        )

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(fighter.sheet for fighter in self.fighters)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Two of one name on a side are told apart by their places in it."""
        names = []
        for side_roster in self.side_rosters:
            own = [fighter.name for fighter in side_roster.roster.fighters]
            counts = Counter(own)
            names += [f"{name} #{n}" if counts[name] > 1 else name for n, name in enumerate(own, 1)]
        return tuple(names)

    def number_of(self, fighter: int) -> int:
        """The one on his tile and his token. Each side counts from 1."""
        first_side = len(self.side_rosters[0].roster.fighters)
        return fighter + 1 - (first_side if fighter >= first_side else 0)

    def called(self, fighter: int) -> str:
        return f"{self.number_of(fighter)}\u00a0{self.names[fighter]}"

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(side_roster.roster.name for side_roster in self.side_rosters)

    @cached_property
    def crests(self) -> tuple[Crest, Crest]:
        """The second side changes its colour if the two could be confused."""
        first, second = (side_roster.roster.crest for side_roster in self.side_rosters)
        return first, second.facing(first)


def fixed_side_roster(scenario: Scenario, side: int, tables: Tables) -> SideRoster | None:
    """If the scenario fixes this side's warband. One that is to be stored is made in English."""
    fighters = tuple(
        Warrior(id_, local(fixed.name), fixed_sheet(fixed, tables))
        for id_, fixed in enumerate(scenario.fixed(side), 1)
    )
    name = FIXED_SIDE_NAMES[scenario.role_of(side)]
    roster = Roster(gettext(name), tables, fighters=fighters, crest=crest_of(name), is_demo=True)
    return SideRoster(roster, is_demo=True, is_fixed=True) if fighters else None


def write_lineup(side_rosters: Sequence[SideRoster]) -> list[StoredSideRoster]:
    """Notes are the owner's, and must not outlive his account in somebody else's battle."""
    return [
        StoredSideRoster(
            name=roster.name,
            roster=write_roster(roster.without_notes()),
            priced_on_other_tables=priced_on_other_tables,
            is_demo=is_demo,
        )
        for roster, priced_on_other_tables, is_demo, _ in side_rosters
    ]


def read_lineup(
    stored: Sequence[StoredSideRoster],
    tables: Tables,
    battlefield: str = "",
    scenario: Scenario = TO_THE_LAST,
) -> Lineup:
    side_rosters = tuple(
        _read_side(one, tables, scenario.fixed(side)) for side, one in enumerate(stored)
    )
    return Lineup(
        tables, side_rosters, read_battlefield(battlefield) if battlefield else None, scenario
    )


def _read_side(side: StoredSideRoster, tables: Tables, fixed: Sequence[FixedFighter]) -> SideRoster:
    roster = read_roster(side["name"], side["roster"], tables)
    if is_demo := side.get("is_demo", False):
        names = [local(one.name) for one in fixed] or [
            local_name(one.name, tables) for one in roster.fighters
        ]
        named = zip(roster.fighters, names, strict=True)
        fighters = tuple(replace(one, name=name) for one, name in named)
        roster = replace(
            roster, name=demo_title(roster.name, tables), fighters=fighters, is_demo=True
        )
    return SideRoster(roster, side["priced_on_other_tables"], is_demo, bool(fixed))


def lineup_of(battle: Battle) -> Lineup:
    """The lineup of a battle that has started. It never changes, so it is read once."""
    return _lineup(battle.key, battle.revision_id, reader())


def crests_of(battle_ids: Sequence[int]) -> dict[int, tuple[Crest, Crest]]:
    """For a list, of those that have started: in one query, and without reading their fighters."""
    parts = ("name", "roster__emblem", "roster__colour")
    paths = [KT(f"lineup__{side}__{part}") for side in SIDES for part in parts]
    started = Battle.objects.filter(pk__in=battle_ids, lineup__isnull=False)
    crests = {}
    for id_, *stored in started.values_list("pk", *paths):
        first, second = crest_of(*stored[:3]), crest_of(*stored[3:])
        crests[id_] = first, second.facing(first)
    return crests


@lru_cache(maxsize=192)
def _lineup(key: str, revision_id: UUID, reader: Reader) -> Lineup:
    stored, battlefield, scenario = Battle.objects.values_list(
        "lineup", "battlefield", "scenario"
    ).get(key=key)
    assert stored is not None
    return read_lineup(stored, tables_at(revision_id), battlefield, read_scenario(scenario))
