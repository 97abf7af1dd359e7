"""7.1, 7.2: the owner of what does not come back is offered its removal, once."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction

from accounts.models import Visitor
from combat.models import Seat, Status
from combat.play.access import view_battle
from combat.play.loaded import LoadedBattle
from rules.tables import Item
from rules.warband import Warrior
from warbands.services import remove_lost_weapons


class RemovalOffer(NamedTuple):
    seat: Seat
    losses: list[tuple[Warrior, Item]]


def offers_to(user: Visitor, game: LoadedBattle) -> list[RemovalOffer]:
    if game.battle.status != Status.OVER or game.viewer.is_spectator:
        return []
    offers = [RemovalOffer(seat, _losses(game, seat.side)) for seat in game.seats]
    return [offer for offer in offers if offer.losses and _is_open_to(user, offer.seat)]


@transaction.atomic
def settle_losses(user: Visitor, key: str, side: int, *, remove: bool) -> int:
    """Take the offer or turn it down, and say how many things went. A repeat does nothing."""
    game = LoadedBattle(view_battle(user, key, lock=True))
    if game.viewer.is_spectator:
        raise PermissionDenied
    for seat, losses in offers_to(user, game):
        if seat.side == side and seat.warband:
            seat.losses_settled = True
            seat.save(update_fields=["losses_settled"])
            lost = [(fighter.id, item.slug) for fighter, item in losses]
            return remove_lost_weapons(seat.warband, lost) if remove else 0
    return 0


def _losses(game: LoadedBattle, side: int) -> list[tuple[Warrior, Item]]:
    hired = game.lineup.fighters
    return [(hired[one.id], item) for one in game.state.side(side) for item in one.gone_for_good]


def _is_open_to(user: Visitor, seat: Seat) -> bool:
    if seat.losses_settled or seat.warband is None:
        return False
    return seat.warband.is_owned_by(user) and not seat.warband.deleted_at
