"""Which of a ruleset's scenarios and battlefields can be chosen, and for what."""

from collections.abc import Sequence

from rules.battlefield import Battlefield
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.scenarios import scorers
from rules.scenarios.by_hand import ByHand
from rules.state import SIDES
from rules.tables import Tables


def scenarios_on_offer(tables: Tables) -> list[Scenario]:
    return [scenario for scenario in tables.scenarios if not scenario.retired]


def suits_a_series(scenario: Scenario) -> bool:
    """A trial or a campaign brings its own warbands, and may have nobody there to enter points."""
    return not (scenario.fighters or any(isinstance(one, ByHand) for one in scorers(scenario)))


def scenarios_for_a_series(tables: Tables) -> list[Scenario]:
    return list(filter(suits_a_series, scenarios_on_offer(tables)))


def fixes_places(scenario: Scenario) -> bool:
    return any(scenario.places(side) for side in SIDES)


def fits(scenario: Scenario, battlefield: Battlefield, sizes: Sequence[int] = (0, 0)) -> bool:
    """It has markers if the scenario needs them, and room for warbands of these sizes (9.13)."""
    has_room = all(
        scenario.places(side)
        or (len(scenario.fixed(side)) or sizes[side]) <= len(battlefield.zone(side))
        for side in SIDES
    )
    needs_markers = any(scorer.needs_markers for scorer in scorers(scenario))
    return has_room and (bool(battlefield.markers) or not needs_markers)


def own_battlefields(scenario: Scenario, tables: Tables) -> list[NamedBattlefield]:
    """Those that suit it. A retired scenario, whose own may all be retired too, keeps them."""
    listed = [tables.battlefields_by_slug[slug] for slug in scenario.battlefields]
    suited = tables.battlefields_for(scenario) or listed
    return [named for named in suited if fits(scenario, named.battlefield)]


def other_battlefields(scenario: Scenario, tables: Tables) -> list[NamedBattlefield]:
    """It was not made for these, but can be played on them."""
    if fixes_places(scenario) or not scenario.battlefields:
        return []
    others = (one for one in tables.battlefields if one.slug not in scenario.battlefields)
    return [named for named in others if not named.retired and fits(scenario, named.battlefield)]
