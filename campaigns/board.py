"""What everybody sees of a campaign, in the same few queries whatever its size."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import F
from django.utils.translation import gettext, gettext_lazy

from arsenal.revisions import tables_at
from campaigns.models import DEADLIEST, Campaign, Game, Player, Record
from rules.campaign import ranking
from rules.campaign.ranking import GameResult, Standing, TieBreak
from rules.scenario_tables import Scenario
from rules.text import Text

TIE_BREAK_NAMES = {
    TieBreak.BETWEEN: gettext_lazy("games between them"),
    TieBreak.VICTORY_POINTS: gettext_lazy("victory points per game"),
    TieBreak.OPPONENTS: gettext_lazy("opponents’ strength"),
    TieBreak.TAKEN_OUT: gettext_lazy("taken out per game"),
    TieBreak.TOTAL_TAKEN_OUT: gettext_lazy("taken out in all"),
}


class GameRow(NamedTuple):
    """A game without its documents: many times quicker to read than the model."""

    one: Player
    other: Player | None
    has_begun: bool
    pk: int
    round: int
    table: int | None
    scenario_revision: UUID
    mission: str
    is_settled: bool
    winner: int | None
    is_forfeit: bool
    taken_out: list[int]
    victory_points: list[int]
    confirmed_by: list[int]
    replaced_scorecard: object
    battle_key: str | None
    watch_key: str | None

    @property
    def players(self) -> list[Player]:
        return [self.one, self.other] if self.other else [self.one]

    @property
    def is_on_paper(self) -> bool:
        return any(player.plays_on_paper for player in self.players)

    @property
    def score(self) -> tuple[int, ...]:
        """Its victory points, if anybody scored."""
        return tuple(self.victory_points) if any(self.victory_points) else ()

    @property
    def scenario(self) -> Scenario:
        return tables_at(self.scenario_revision).scenario(self.mission)

    @property
    def result(self) -> GameResult:
        ids = self.one.id, self.other.id if self.other else None
        winner = None if self.winner is None else ids[self.winner]
        first, second = self.taken_out or (0, 0)
        own, rivals = self.victory_points or (0, 0)
        return GameResult(*ids, winner, (first, second), self.is_forfeit, (own, rivals))


class Row(NamedTuple):
    player: Player
    standing: Standing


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
        players = self.campaign.players.defer("document")
        named = players.annotate(nickname=F("user__nickname"))  # type: ignore[no-redef]
        return {player.pk: player for player in named}

    @cached_property
    def games(self) -> list[GameRow]:
        fields = (*GameRow._fields[3:-2], "battle__key", "battle__watch_key")
        rows = self.campaign.games.values_list("one", "other", "revision", *fields)
        return [
            GameRow(self.players[one], self.players.get(other), revision is not None, *rest)
            for one, other, revision, *rest in rows
        ]

    @property
    def results(self) -> list[GameResult]:
        return [game.result for game in self.games if game.is_settled]

    @property
    def open_games(self) -> list[GameRow]:
        return [game for game in self.games if not game.is_settled]

    @property
    def active(self) -> list[int]:
        """The ids of those who are paired."""
        return [id_ for id_, player in self.players.items() if player.is_active]

    @property
    def current_games(self) -> list[GameRow]:
        """This round's, and any that earlier rounds left open."""
        return [one for one in self.games if one.round == self.campaign.round or not one.is_settled]

    def people_in(self, record: Record) -> str:
        """Its words name only warbands, so that a changed or deleted name leaves no trace there."""
        game = next((one for one in self.games if one.pk == record.game_id), None)
        first = [self.players[record.player_id]] if record.player_id in self.players else []
        players = dict.fromkeys(first + (game.players if game else []))
        return " · ".join(one.byline for one in players if one.byline)

    @cached_property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        return tuple(map(TieBreak, self.campaign.tie_breaks))

    @property
    def bonuses(self) -> dict[int, int]:
        return {id_: player.bonus for id_, player in self.players.items()}

    @cached_property
    def rows(self) -> list[Row]:
        numbers, players = self.campaign.tables.campaign, [*self.players]
        table = ranking.standings(players, self.results, numbers, self.tie_breaks, self.bonuses)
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


def remark_on(game: Game | GameRow) -> str:
    """What naming the winner does not say."""
    if not game.is_settled:
        return gettext("Under way") if game.has_begun else gettext("Not begun")
    if game.is_forfeit:
        return gettext("By forfeit")
    if game.other is None:
        return gettext("A bye")
    return gettext("Draw") if game.winner is None else ""
