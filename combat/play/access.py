"""Who a request is to a battle: a player of one side or of both, a spectator, or a stranger."""

from dataclasses import dataclass

from django.http import Http404

from accounts.models import Visitor
from arsenal.revisions import tables_at
from combat.models import FORMAT, Battle, Seat, Status
from combat.play.permissions import Opponent, Permissions
from rules.battle import SIDES
from web import rows
from web.wording import use_book, use_names


@dataclass(frozen=True)
class Computer:
    """It comes to a battle by the same door as a visitor, to play this side."""

    side: int
    pk = None


@dataclass(frozen=True)
class Viewer:
    """A battle as one visitor has it. A stranger never gets one."""

    battle: Battle
    seats: tuple[Seat, ...]
    key: str  # The key he came by. Every link on his page uses it: a spectator knows no other.
    user_id: int | None
    computer: Computer | None = None

    @property
    def held(self) -> tuple[int, ...]:
        """The seats that are his, whoever plays them now."""
        if self.computer:
            return (self.computer.side,)
        if self.key != self.battle.key:
            return ()
        return tuple(seat.side for seat in self.seats if seat.is_held_by(self.user_id))

    @property
    def sides(self) -> tuple[int, ...]:
        """The sides he may act for: none while the other's device plays both, or once sealed."""
        if self.battle.is_sealed:
            return ()
        if self.battle.shared_by is None:
            return self.held
        return SIDES if self.battle.shared_by in self.held else ()

    @property
    def reader(self) -> int | None:
        """The side that “you” means on his page, if he leads just one."""
        is_one = len(self.held) == 1 and self.battle.shared_by not in self.held
        return self.held[0] if is_one else None

    @property
    def is_spectator(self) -> bool:
        return not self.held

    @property
    def may(self) -> Permissions:
        battle, sides = self.battle, self.sides
        if any(seat.computer for seat in self.seats):
            opponent = Opponent.COMPUTER
        else:  # One account can hold both seats, once a guest has signed in to it.
            is_apart = battle.shared_by is None and sides != SIDES
            opponent = Opponent.OTHER_DEVICE if is_apart else Opponent.SAME_DEVICE
        is_empty = not all(seat.user_id or seat.stand_in_id for seat in self.seats)
        return Permissions(sides, opponent, battle.is_ranked, not battle.battlefield, is_empty)


def view_battle(user: Visitor | Computer, key: str, *, lock: bool = False) -> Viewer:
    """Open a battle by either of its keys, or raise Http404. `lock` needs a transaction."""
    by_key = "key = %s OR watch_key = %s"
    if not (found := rows.select(Battle, by_key, key, key, lock=lock, deferred="lineup")):
        raise Http404
    battle = found[0]
    seats = rows.select(Seat, "battle_id = %s ORDER BY side", battle.pk)
    for seat in seats:
        seat.battle = battle
    computer = user if isinstance(user, Computer) else None
    viewer = Viewer(battle, tuple(seats), key, user.pk, computer)
    if key == battle.key and viewer.is_spectator:
        raise Http404
    if battle.tested_warband and battle.tested_warband.deleted_at:
        raise Http404
    FORMAT.check(battle.format)
    use_names(tables_at(battle.revision_id))
    use_book(revision=battle.revision_id)
    return viewer


def view_started_battle(user: Visitor, key: str) -> Viewer:
    """One that waits for its second player has only its lobby."""
    viewer = view_battle(user, key)
    if viewer.battle.status == Status.WAITING:
        raise Http404
    return viewer
