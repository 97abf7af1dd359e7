"""Battles that something else arranges, such as a campaign: it gives the sides, and seals them."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import F

from combat.lineup import SideRoster, write_lineup
from combat.models import Battle, Seat
from combat.play.access import Computer, view_battle
from combat.play.loaded import HOST, LoadedBattle
from combat.play.moves import Move, make_move
from combat.starting.setup import opening_state, store_opening
from combat.terms import Terms
from web.stream import announce


@transaction.atomic
def start(
    revision_id: UUID,
    seats: Sequence[Seat],
    sides: Sequence[SideRoster],
    terms: Terms,
    return_url: str,
    *,
    is_ranked: bool,
) -> Battle:
    """Each on his own device. The first begins the battle, so he must be a person."""
    battle = Battle(
        revision_id=revision_id, return_url=return_url, is_ranked=is_ranked, **terms.stored
    )
    return store_opening(battle, seats, write_lineup(sides), opening_state(sides, terms))


def rank(battle_id: int) -> None:
    """Other people have come to share the standings of what began as a practice game."""
    _update(battle_id, is_ranked=True)


@transaction.atomic
def rule_against(battle_id: int, late: int, ruling: Move) -> None:
    """One of `combat.play.lateness`, made for the opponent of the side that is late."""
    battle = Battle.objects.select_for_update().only("key", "step").get(pk=battle_id)
    make_move(Computer(1 - late), battle.key, battle.step, ruling)


def seal(battle_id: int) -> None:
    """From now on it takes no move of any kind."""
    nothing_waits = dict.fromkeys(("awaited", "computer_due", "consent_request"))
    nothing_waits |= {"on_clock": None, "deadline": None, "time_left": {}}
    _update(battle_id, is_sealed=True, redoable=[], **nothing_waits)


@transaction.atomic
def unseal(battle_id: int) -> None:
    """It goes on from where it was sealed."""
    key = _update(battle_id, is_sealed=False).key
    LoadedBattle(view_battle(Computer(HOST), key)).save()  # It works out who is to move.


@transaction.atomic
def cancel(battle_id: int) -> None:
    battle = Battle.objects.select_for_update().get(pk=battle_id)
    announce(battle, battle.version + 1)
    battle.delete()


@transaction.atomic
def _update(battle_id: int, **fields: object) -> Battle:
    Battle.objects.filter(pk=battle_id).update(version=F("version") + 1, **fields)
    battle = Battle.objects.only("key", "version").get(pk=battle_id)
    announce(battle, battle.version)
    return battle
