"""The scenario, the battlefield and the roles of each game."""

from collections import Counter
from collections.abc import Sequence
from random import SystemRandom

from arsenal.revisions import tables_at
from campaigns.models import Campaign, Game, Player
from combat.models import Pace
from combat.terms import Terms
from computer.matches import OWN_SCENARIO_TURNS
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.scenarios.offers import fits, other_battlefields, own_battlefields


def new_game(campaign: Campaign, one: Player, other: Player | None, table: int | None) -> Game:
    """All the games of a round share a battlefield. A scenario that comes again gets its next."""
    cycle, place = divmod(campaign.round - 1, len(campaign.missions))
    scenario = tables_at(campaign.scenario_revision_id).scenario(campaign.missions[place])
    choice = battlefields_of(campaign, scenario)
    return campaign.games.create(
        round=campaign.round,
        table=table,
        one=one,
        other=other,
        scenario_revision_id=campaign.scenario_revision_id,
        mission=scenario.slug,
        battlefield=choice[(cycle + place) % len(choice)].slug if choice else "",
        attacker=_attacker(campaign, [one, other]) if other and scenario.has_roles else None,
    )


def battlefields_of(campaign: Campaign, scenario: Scenario) -> list[NamedBattlefield]:
    """A picked battlefield serves the scenarios that it suits, or all of them if it suits none."""
    tables = tables_at(campaign.scenario_revision_id)
    made_for = {slug for one in campaign.missions for slug in tables.scenario(one).battlefields}
    picked = [
        named
        for named in map(tables.battlefields_by_slug.__getitem__, campaign.battlefields)
        if named.slug in (scenario.battlefields or made_for) or named.slug not in made_for
        if fits(scenario, named.battlefield)
    ]
    return picked or own_battlefields(scenario, tables)


def _attacker(campaign: Campaign, players: Sequence[Player]) -> int:
    """The side whose attacks so far, less its defences, are fewer. Equals draw lots."""
    surplus = Counter[int | None]()
    played = campaign.games.filter(attacker__isnull=False, is_forfeit=False)
    for one, other, attacker in played.values_list("one", "other", "attacker"):
        surplus[other if attacker else one] += 1
        surplus[one if attacker else other] -= 1
    return min(SystemRandom().sample((0, 1), 2), key=lambda side: surplus[players[side].pk])


def terms_of(game: Game, *, at_table: bool = False) -> Terms:
    scenario, attacker = game.scenario, game.attacker or 0
    # Two computers cannot agree to stop.
    turns = OWN_SCENARIO_TURNS if game.one.computer and not scenario.turns else None
    pace = Pace.LIVE if any(one.computer for one in game.players) else Pace(game.campaign.pace)
    terms = Terms(turns, scenario=scenario, pace=pace)
    if not at_table:
        named = _battlefield_with_room(game)
        terms = terms.on(named) if named else terms.on_random(game.pk)
    return terms.with_attacker(attacker)


def _battlefield_with_room(game: Game) -> NamedBattlefield | None:
    """Its own, unless a warband has outgrown its zone there."""
    scenario, tables = game.scenario, tables_at(game.scenario_revision_id)
    sizes = [len(line_up.fighters) for line_up in game.line_ups][:: -1 if game.attacker else 1]
    own = [named for named in tables.battlefields if named.slug == game.battlefield]
    choice = (*own, *own_battlefields(scenario, tables), *other_battlefields(scenario, tables))
    return next((named for named in choice if fits(scenario, named.battlefield, sizes)), None)
