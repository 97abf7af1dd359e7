"""Who may do what in a battle. The services and the page ask the same value, `Viewer.may`."""

from enum import Enum, auto
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext

from web.refusals import Refused


class Opponent(Enum):
    SAME_DEVICE = auto()
    OTHER_DEVICE = auto()
    COMPUTER = auto()


class Permissions(NamedTuple):
    """What one viewer may do, whatever the position. What the rules allow is `why_not`'s to say.

    A ranked battle counts in standings that other people share. A person guards them by refusing
    his consent. The computer cannot judge a request, so there it consents to nothing.
    """

    sides: tuple[int, ...]  # that he acts for
    opponent: Opponent
    is_ranked: bool
    is_at_a_table: bool
    has_empty_seat: bool  # which no person holds, or holds any longer

    @property
    def play_both(self) -> bool:
        return len(self.sides) > 1

    @property
    def needs_consent(self) -> bool:
        """Whether an undo, or an entry by hand that concerns his opponent, waits for a yes."""
        return self.opponent is Opponent.OTHER_DEVICE

    @property
    def undo(self) -> bool:
        """And redo."""
        return self._is_trusted

    @property
    def enter_by_hand(self) -> bool:
        """A correction, a recorded outcome, victory points, a turn limit or an agreed result."""
        return self._is_trusted

    @property
    def roll_real_dice(self) -> bool:
        return self._is_trusted

    @property
    def get_advice(self) -> bool:
        """And have the computer play his activation."""
        return self._is_trusted and self.opponent is Opponent.COMPUTER

    @property
    def leave_notes(self) -> bool:
        return self._faces_a_person

    @property
    def give_standing_orders(self) -> bool:
        return len(self.sides) == 1

    @property
    def hand_over(self) -> bool:
        return self._faces_a_person

    @property
    def take_both_sides(self) -> bool:
        """On a battlefield a silent opponent may be in another city, and only thinking.

        One who has deleted his account cannot object, so in a ranked battle he forfeits instead.
        """
        is_forfeit = self.is_ranked and self.has_empty_seat
        return self._faces_a_person and self.is_at_a_table and not is_forfeit

    @property
    def why_restricted(self) -> str:
        """Why a player has fewer rights than in a practice game, or nothing."""
        if self._is_trusted or not self.sides:
            return ""
        return gettext(
            "Other people share these standings, so against the computer there is no undo, "
            "advice, real dice or entry by hand."
        )

    def require(self, permission: bool) -> None:
        """For those that a ranked battle withholds."""
        if not self.sides:
            raise PermissionDenied
        if not permission:
            raise Refused(self.why_restricted)

    @property
    def _is_trusted(self) -> bool:
        return bool(self.sides) and not (self.is_ranked and self.opponent is Opponent.COMPUTER)

    @property
    def _faces_a_person(self) -> bool:
        return bool(self.sides) and self.opponent is Opponent.OTHER_DEVICE
