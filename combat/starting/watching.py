"""Storing a game that the computer has played against itself, for people to watch."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

from arsenal.revisions import tables_at
from combat.lineup import StoredSideRoster
from combat.models import Battle, Seat
from combat.play.access import Computer, view_battle
from combat.play.loaded import HOST, LoadedBattle
from combat.play.pending import Pause
from combat.starting.setup import store_opening
from combat.terms import Origin, Terms
from computer import Level
from rules.battle import Action, BattleState, Progress
from rules.tables import Tables

Played = Sequence[tuple[Action, Progress]]


@transaction.atomic
def store_game(
    revision_id: UUID,
    lineup: Sequence[StoredSideRoster],
    levels: Sequence[Level],
    opening: BattleState,
    played: Played,
) -> Battle:
    """Nobody has a seat in it, so it is in no list or record, and opens by its `watch_key`."""
    origin = _origin_of(opening, tables_at(revision_id))
    terms = Terms(scenario=opening.scenario, battlefield=opening.battlefield, origin=origin)
    battle = Battle(revision_id=revision_id, **terms.stored)
    store_opening(battle, [Seat(computer=level) for level in levels], lineup, opening)
    game = LoadedBattle(view_battle(Computer(HOST), battle.key))
    for action, progress in played:
        run = Pause(game.state.active, action, progress)
        game.set_state(progress.battle)
        game.log_action(run)
    game.save()
    return game.battle


def _origin_of(opening: BattleState, tables: Tables) -> Origin:
    """Of two rows with one map, that which suits the scenario."""
    for named in sorted(
        tables.battlefields, key=lambda one: one.slug not in opening.scenario.battlefields
    ):
        if opening.battlefield in (named.battlefield, named.battlefield.with_zones_swapped()):
            return Origin(named.slug, named.name)
    return Origin()
