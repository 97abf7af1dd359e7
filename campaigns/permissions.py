"""What one visitor may do to one game."""

from dataclasses import dataclass

from campaigns.models import Game


@dataclass(frozen=True)
class GameRights:
    game: Game
    sides: tuple[int, ...]  # his own
    is_organiser: bool

    @property
    def faces_the_computer(self) -> bool:
        """In a game that others' standings depend on. It agrees to nothing, and cannot object."""
        other = self.game.other
        return bool(self.sides and other and other.computer) and self.game.campaign.is_shared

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
    def may_report(self) -> bool:
        """A game against the computer is played in the app."""
        if self.game.other is None:
            return False
        is_open_to_players = not self.game.is_settled and not self.game.other.computer
        return self.referees or (is_open_to_players and bool(self.sides))
