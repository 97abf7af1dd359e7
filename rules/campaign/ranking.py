"""11.8: the table of a campaign or a league. A player is any integer."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.campaign_tables import CampaignNumbers


class TieBreak(StrEnum):
    BETWEEN = "games_between"
    VICTORY_POINTS = "victory_points"
    OPPONENTS = "opponents"
    TAKEN_OUT = "taken_out"
    TOTAL_TAKEN_OUT = "total_taken_out"  # as in 1.1.0


CAMPAIGN_TIE_BREAKS = (TieBreak.BETWEEN, TieBreak.TAKEN_OUT)
LEAGUE_TIE_BREAKS = (
    TieBreak.BETWEEN,
    TieBreak.VICTORY_POINTS,
    TieBreak.OPPONENTS,
    TieBreak.TAKEN_OUT,
)


@dataclass(frozen=True, slots=True)
class GameResult:
    one: int
    other: int | None = None  # None is a bye for `one`
    winner: int | None = None  # a player. None is a draw, or in a forfeit a loss for both.
    taken_out: tuple[int, int] = (0, 0)  # the price of the enemies that each took out
    is_forfeit: bool = False
    victory_points: tuple[int, int] = (0, 0)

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
    points: int  # with any bonus or penalty
    wins: int  # with the byes
    draws: int
    losses: int
    byes: int
    taken_out: int
    taken_out_per_game: float  # of those fought: no bye, and no forfeit
    victory_points: int
    merits: tuple[float, ...]  # by each tie-break, in their order


def standings(
    players: Sequence[int],
    games: Sequence[GameResult],
    numbers: CampaignNumbers,
    tie_breaks: Sequence[TieBreak] = CAMPAIGN_TIE_BREAKS,
    bonuses: Mapping[int, int] | None = None,
) -> list[Standing]:
    """Best first; those who share a place keep the order of `players`."""
    played: defaultdict[int, list[GameResult]] = defaultdict(list)
    rivals: defaultdict[int, list[int]] = defaultdict(list)  # in the games that were fought
    earned, taken_out, scored = Counter[int](), Counter[int](), Counter[int]()
    for game in games:
        for side, player in enumerate(game.players):
            played[player].append(game)
            earned[player] += game.points_of(player, numbers)
            taken_out[player] += game.taken_out[side]
            scored[player] += game.victory_points[side]
            if game.is_fought:
                rivals[player].append(game.players[1 - side])
    points = {one: earned[one] + (bonuses or {}).get(one, 0) for one in players}
    merit: dict[int, tuple[float, ...]] = {one: (points[one],) for one in players}

    def figure(tie_break: TieBreak, player: int) -> float:
        fought = len(rivals[player]) or 1
        match tie_break:
            case TieBreak.BETWEEN:
                return sum(
                    game.points_of(player, numbers)
                    for game in played[player]
                    if game.other is not None and merit.get(game.one) == merit.get(game.other)
                )
            case TieBreak.VICTORY_POINTS:
                return scored[player] / fought
            case TieBreak.OPPONENTS:  # Rounded, so that the order of adding parts no equals.
                return round(sum(earned[to] / len(played[to]) for to in rivals[player]) / fought, 9)
            case TieBreak.TAKEN_OUT:
                return taken_out[player] / fought
            case TieBreak.TOTAL_TAKEN_OUT:
                return taken_out[player]

    for tie_break in tie_breaks:
        merit = {one: (*merit[one], figure(tie_break, one)) for one in players}

    def standing(player: int) -> Standing:
        own = played[player]
        wins, draws = sum(one.is_won_by(player) for one in own), sum(one.is_draw for one in own)
        place = 1 + sum(other > merit[player] for other in merit.values())
        byes, losses = sum(one.other is None for one in own), len(own) - wins - draws
        prices = taken_out[player], figure(TieBreak.TAKEN_OUT, player)
        record = points[player], wins, draws, losses, byes
        return Standing(player, place, *record, *prices, scored[player], merit[player][1:])

    return sorted(map(standing, players), key=lambda one: one.place)
