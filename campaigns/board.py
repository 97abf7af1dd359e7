"""What everybody sees of a campaign, in the same few queries whatever its size."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaigns.models import Campaign, Player
from campaigns.pairings import Pairing, pairings_of
from campaigns.services.warbands import DEADLIEST
from rules import campaign as rules
from rules.text import Text


class Row(NamedTuple):
    player: Player
    standing: rules.Standing


class Killer(NamedTuple):
    player: Player
    id: int
    name: Text
    figure: str
    kills: int
    is_dead: bool


@dataclass(frozen=True)
class Board:
    """It reads nothing until it is asked."""

    campaign: Campaign

    @cached_property
    def players(self) -> dict[int, Player]:
        return {player.pk: player for player in self.campaign.players.defer("document")}

    @cached_property
    def games(self) -> list[Pairing]:
        return pairings_of(self.campaign, self.players)

    @property
    def open_games(self) -> list[Pairing]:
        return [game for game in self.games if not game.is_settled]

    @property
    def active(self) -> list[int]:
        """The ids of those who are paired."""
        return [id_ for id_, player in self.players.items() if player.is_active]

    @cached_property
    def rows(self) -> list[Row]:
        games = [game.for_standings for game in self.games]
        numbers, by_totals = self.campaign.tables.campaign, self.campaign.totals_break_ties
        table = rules.standings(list(self.players), games, numbers, totals_break_ties=by_totals)
        return [Row(self.players[standing.player], standing) for standing in table]

    @property
    def champions(self) -> list[Player]:
        rows = self.rows if self.campaign.is_over else []
        return [player for player, standing in rows if standing.place == 1]

    @property
    def deadliest(self) -> list[Killer]:
        found = [(player, one) for player in self.players.values() for one in player.killers]
        best = sorted(found, key=lambda pair: -pair[1]["kills"])[:DEADLIEST]
        return [Killer(player, **one | {"name": Text(*one["name"])}) for player, one in best]
