"""Battles that something else arranges, such as a campaign: it gives the sides, and seals them."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from combat.lineup import SideRoster, write_lineup
from combat.models import Battle, Seat
from combat.play.access import Computer, view_battle
from combat.play.loaded import HOST, LoadedBattle
from combat.starting.setup import opening_state, store_opening
from combat.stream import announce
from combat.terms import Terms, check_fit_for_computer


class Entrant(NamedTuple):
    side_roster: SideRoster
    user_id: int | None
    computer: str = ""  # its level


@transaction.atomic
def start(
    revision_id: UUID,
    entrants: Sequence[Entrant],
    terms: Terms,
    return_url: str,
    *,
    is_ranked: bool,
) -> Battle:
    """Each on his own device. The first begins the battle, so he must be a person."""
    if any(entrant.computer for entrant in entrants):
        check_fit_for_computer(terms)
    battle = Battle.objects.create(
        revision_id=revision_id, return_url=return_url, is_ranked=is_ranked, **terms.stored
    )
    Seat.objects.bulk_create(
        Seat(battle=battle, side=side, user_id=entrant.user_id, computer=entrant.computer)
        for side, entrant in enumerate(entrants)
    )
    side_rosters = [entrant.side_roster for entrant in entrants]
    store_opening(battle, write_lineup(side_rosters), opening_state(side_rosters, terms))
    return battle


@transaction.atomic
def rank(battle_id: int) -> None:
    """Other people have come to share the standings of what began as a practice game."""
    battle = Battle.objects.select_for_update().get(pk=battle_id)
    battle.is_ranked = True
    battle.version += 1
    battle.save(update_fields=["is_ranked", "version"])
    announce(battle.pk, battle.version)


@transaction.atomic
def seal(battle_id: int) -> None:
    """From now on it takes no move of any kind."""
    battle = Battle.objects.select_for_update().get(pk=battle_id)
    battle.is_sealed, battle.redoable = True, []
    battle.awaited = battle.computer_due = battle.consent_request = None
    battle.version += 1
    battle.save()
    announce(battle.pk, battle.version)


@transaction.atomic
def unseal(battle_id: int) -> None:
    """It goes on from where it was sealed."""
    battle = Battle.objects.select_for_update().get(pk=battle_id)
    battle.is_sealed = False
    battle.save(update_fields=["is_sealed"])
    LoadedBattle(view_battle(Computer(HOST), battle.key)).save()  # It works out who is to move.


@transaction.atomic
def cancel(battle_id: int) -> None:
    battle = Battle.objects.select_for_update().get(pk=battle_id)
    announce(battle.pk, battle.version + 1)
    battle.delete()
