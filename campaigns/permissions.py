"""What one visitor may do to one game."""

from dataclasses import dataclass

from campaigns.models import Game
from rules.battle import SIDES


@dataclass(frozen=True)
class GameRights:
    game: Game
    sides: tuple[int, ...]  # his own
    is_organiser: bool

    @property
    def faces_the_computer(self) -> bool:
        """In a game that others' standings depend on. It agrees to nothing, and cannot object."""
        return bool(self.sides) and self._has_computer and self.game.campaign.is_shared

    @property
    def referees(self) -> bool:
        """An organiser is only a player in his own game against the computer."""
        return self.is_organiser and not self.faces_the_computer

    @property
    def may_forfeit(self) -> list[int]:
        """The sides that he may call absent.

        A player cannot slip out of a battle's injuries so, nor out of a result against him.
        """
        game = self.game
        if game.is_settled:
            return []
        if self.referees:
            return list(range(len(game.players)))
        if not self.sides:
            return []
        has_result = game.is_battle_over or game.replaced_scorecard
        return [
            side
            for side, player in enumerate(game.players)
            if (side in self.sides and not game.has_begun)
            or side in game.unfit_computers
            or not (player.is_active or has_result or side in game.confirmed_by)
        ]

    @property
    def may_start_over(self) -> bool:
        """A player may take back a hasty start, but not a battle that is going badly."""
        game, battle = self.game, self.game.battle
        if game.is_settled or not game.has_begun or game.one.computer:
            return False
        if self.referees:
            return True
        if not self.sides or not battle or game.is_typed:
            return False
        return battle.step <= 1 if self.faces_the_computer else not battle.turn

    @property
    def may_confirm_for_both(self) -> bool:
        """In his own game it is offered only while a person's word is missing."""
        rivals = (side for side in SIDES if side not in self.sides)
        is_missing = not self._has_computer and not set(rivals).issubset(self.game.confirmed_by)
        return self.referees and (is_missing or not self.sides)

    @property
    def may_report(self) -> bool:
        """A game against the computer is played in the app."""
        if self.game.other is None:
            return False
        is_open_to_players = not self.game.is_settled and not self._has_computer
        return self.referees or (is_open_to_players and bool(self.sides))

    @property
    def reports_for(self) -> tuple[int, ...]:
        """The sides that his short form speaks for. A referee's speaks for the computer too."""
        return self.sides if self.sides and not self._has_computer else SIDES

    @property
    def _has_computer(self) -> bool:
        return any(player.computer for player in self.game.players)
