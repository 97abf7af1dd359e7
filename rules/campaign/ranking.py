"""11.8: the table of a campaign or a league. A player is any integer."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rules.campaign_tables import CampaignNumbers


@dataclass(frozen=True, slots=True)
class GameResult:
    one: int
    other: int | None = None  # None is a bye for `one`
    winner: int | None = None  # a player. None is a draw, or in a forfeit a loss for both.
    taken_out: tuple[int, int] = (0, 0)  # the price of the enemies that each took out
    is_forfeit: bool = False

    @property
    def players(self) -> tuple[int, ...]:
        return (self.one,) if self.other is None else (self.one, self.other)

    @property
    def is_fought(self) -> bool:
        return self.other is not None and not self.is_forfeit

    @property
    def is_draw(self) -> bool:
        return self.is_fought and self.winner is None

    def is_won_by(self, player: int) -> bool:
        return self.other is None or self.winner == player

    def points_of(self, player: int, numbers: CampaignNumbers) -> int:
        if self.is_won_by(player):
            return numbers.points_for_win
        return numbers.points_for_draw if self.is_draw else 0


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int  # shared by those whom nothing parts
    points: int
    wins: int  # with the byes
    draws: int
    losses: int
    byes: int
    taken_out: int
    taken_out_per_game: float  # of those fought: no bye, and no forfeit


def standings(
    players: Sequence[int],
    games: Sequence[GameResult],
    numbers: CampaignNumbers,
    *,
    totals_break_ties: bool = False,
) -> list[Standing]:
    """Best first; those who share a place keep the order of `players`.

    Ties go by the points from the games between all those tied, then by the price taken out:
    in an average game, or with `totals_break_ties` in all.
    """
    played: defaultdict[int, list[GameResult]] = defaultdict(list)
    points: Counter[int] = Counter()
    taken_out: Counter[int] = Counter()
    for game in games:
        for player, price in zip(game.players, game.taken_out, strict=False):
            played[player].append(game)
            points[player] += game.points_of(player, numbers)
            taken_out[player] += price
    among_tied: Counter[int] = Counter()
    for game in games:
        if game.other is not None and points[game.one] == points[game.other]:
            among_tied.update({player: game.points_of(player, numbers) for player in game.players})
    fought = Counter(player for game in games if game.is_fought for player in game.players)
    per_game = {player: taken_out[player] / (fought[player] or 1) for player in players}
    last_resort = taken_out if totals_break_ties else per_game
    merit = {one: (points[one], among_tied[one], last_resort[one]) for one in players}

    def standing(player: int) -> Standing:
        own = played[player]
        wins, draws = sum(one.is_won_by(player) for one in own), sum(one.is_draw for one in own)
        place = 1 + sum(other > merit[player] for other in merit.values())
        byes, losses = sum(one.other is None for one in own), len(own) - wins - draws
        prices = taken_out[player], per_game[player]
        return Standing(player, place, points[player], wins, draws, losses, byes, *prices)

    return sorted(map(standing, players), key=lambda one: one.place)
