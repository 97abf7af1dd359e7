"""What a player or an organiser does to one game."""

from typing import Literal

from django.http import QueryDict

from campaigns.permissions import GameRights
from campaigns.services import results, rounds
from combat.play.commands.base import Side
from rules.battle import SIDES
from web.buttons import ButtonCommand


class GameCommand(ButtonCommand):
    def is_allowed(self, rights: GameRights) -> bool:
        return bool(rights.sides) or rights.referees

    def carry_out(self, rights: GameRights, form: QueryDict) -> str | None:
        """It may return the address to go to."""
        raise NotImplementedError


class PlayOnScreen(GameCommand, verb="battlefield"):
    at_table = False

    def is_allowed(self, rights: GameRights) -> bool:
        return bool(rights.sides)

    def carry_out(self, rights: GameRights, form: QueryDict) -> str:
        return results.start_battle(rights.game, at_table=self.at_table).get_absolute_url()


class PlayAtTable(PlayOnScreen, verb="table"):
    at_table = True


class Confirm(GameCommand, verb="confirm"):
    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.confirm(rights.game, form.get("digest", ""), rights.sides)


class ConfirmForBoth(GameCommand, verb="confirm_for_both"):
    def is_allowed(self, rights: GameRights) -> bool:
        return rights.referees

    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.confirm(rights.game, form.get("digest", ""), SIDES)


class Forfeit(GameCommand, verb="forfeit"):
    sides: Literal["0", "1", "01"]

    def is_allowed(self, rights: GameRights) -> bool:
        if rights.game.is_settled:  # His page is out of date, and he is told so.
            return super().is_allowed(rights)
        return all(int(side) in rights.may_forfeit for side in self.sides)

    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.forfeit(rights.game, [int(side) for side in self.sides])


class PlayForLate(GameCommand, verb="play_for_late"):
    late: Side

    def is_allowed(self, rights: GameRights) -> bool:
        return rights.referees

    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.play_for_late(rights.game, self.late)


class AwardAgainstLate(PlayForLate, verb="award_against_late"):
    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.award_against_late(rights.game, self.late)


class TrustBattle(GameCommand, verb="trust_battle"):
    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.trust_the_battle(rights.game)


class StartOver(GameCommand, verb="start_over"):
    def is_allowed(self, rights: GameRights) -> bool:
        return rights.may_start_over

    def carry_out(self, rights: GameRights, form: QueryDict) -> None:
        results.start_over(rights.game)


class CallOff(GameCommand, verb="call_off"):
    def carry_out(self, rights: GameRights, form: QueryDict) -> str:
        rounds.call_off(rights.game)
        return rights.game.campaign.get_absolute_url()


FORFEITS = (Forfeit("0"), Forfeit("1"))  # by side
BOTH_FORFEIT = Forfeit("01")
