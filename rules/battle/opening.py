"""A new battle: two warbands under a scenario, or two fighters who may do anything."""

from collections.abc import Sequence

from rules import refusals
from rules.battlefield import Battlefield
from rules.fighter import Fighters, Who, deploy
from rules.kit import carrying
from rules.scenario_tables import FixedFighter, Scenario
from rules.scenarios import scorers
from rules.scenarios.released import as_a_scenario
from rules.sheet import Sheet
from rules.state import SIDES, BattleState, Phase
from rules.tables import Tables

TO_THE_LAST = as_a_scenario("own", rout=False)


def new_battle(
    tables: Tables,
    sides: Sequence[Sequence[Sheet]],
    turn_limit: int | None = None,
    *,
    scenario: Scenario = TO_THE_LAST,
    battlefield: Battlefield | None = None,
) -> BattleState:
    """Two warbands before the roll-off. Ids run through side 0, then side 1.

    Raises Forbidden if the battlefield does not suit them or the scenario (9.13).
    """
    if battlefield is not None:
        for side in SIDES:
            room = len(battlefield.zone(side))
            if len(sides[side]) > room and not scenario.places(side):
                raise refusals.Forbidden(refusals.NO_ROOM.format(room))
            if not _places_fit(scenario, side, len(sides[side]), battlefield):
                raise refusals.Forbidden(refusals.PLACES_DO_NOT_FIT)
        if needs_markers(scenario) and not battlefield.markers:
            raise refusals.Forbidden(refusals.NO_MARKERS)
    sheets = [(side, sheet) for side in SIDES for sheet in sides[side]]
    fighters = Fighters(
        deploy(Who(side, id_), sheet.under(tables.options))
        for id_, (side, sheet) in enumerate(sheets)
    )
    return BattleState(
        tables.options,
        tables.unarmed,
        fighters,
        scenario,
        turn_limit=turn_limit or scenario.turns,
        battlefield=battlefield,
    )


def _places_fit(scenario: Scenario, side: int, fighters: int, battlefield: Battlefield) -> bool:
    places = scenario.places(side)
    enemy_deploys_in = () if scenario.places(1 - side) else battlefield.zone(1 - side)
    return len(places) in (0, fighters) and not any(
        battlefield.terrain(hex_).is_solid or hex_ in enemy_deploys_in for hex_ in places
    )


def quick_fight(
    tables: Tables, a: Sheet, b: Sheet, wounds: tuple[int | None, int | None] = (None, None)
) -> BattleState:
    """Two fighters, ids 0 and 1, who may do anything in any order."""
    a, b = a.under(tables.options), b.under(tables.options)
    fighters = Fighters((deploy(Who(0, 0), a, wounds[0]), deploy(Who(1, 1), b, wounds[1])))
    return BattleState(tables.options, tables.unarmed, fighters, TO_THE_LAST, Phase.FREE, turn=1)


def needs_markers(scenario: Scenario) -> bool:
    return any(scorer.needs_markers for scorer in scorers(scenario))


def fewest_turns(scenario: Scenario) -> int:
    """With fewer, one of its objectives could never score."""
    return max((scorer.first_turn for scorer in scorers(scenario)), default=1)


def fixed_sheets(scenario: Scenario, side: int, tables: Tables) -> tuple[Sheet, ...]:
    """The side's warband, if the scenario fixes it."""
    return tuple(fixed_sheet(fighter, tables) for fighter in scenario.fixed(side))


def fixed_sheet(fighter: FixedFighter, tables: Tables) -> Sheet:
    profile = tables.profile(fighter.profile)
    skills, items = map(tables.skill, fighter.skills), map(tables.item, fighter.kit)
    return carrying(Sheet(profile, tuple(skills)), (*profile.starting_kit, *items))
