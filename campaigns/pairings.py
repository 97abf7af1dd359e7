"""A campaign's games without their documents: many times quicker to read than the models."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext

from campaigns.models import Campaign, Game, Player
from rules import campaign as rules
from rules.battle import Mission
from rules.text import Text


class Pairing(NamedTuple):
    one: Player
    other: Player | None
    has_begun: bool
    pk: int
    round: int
    mission: str
    is_settled: bool
    winner: int | None
    is_forfeit: bool
    taken_out: list[int]
    confirmed_by: list[int]
    replaced_scorecard: object
    battle_key: str | None
    watch_key: str | None

    @property
    def players(self) -> list[Player]:
        return [self.one, self.other] if self.other else [self.one]

    @property
    def mission_label(self) -> Text:
        return Mission(self.mission).label

    @property
    def for_standings(self) -> rules.GameResult:
        ids = self.one.id, self.other.id if self.other else None
        winner = None if self.winner is None else ids[self.winner]
        first, second = self.taken_out or (0, 0)
        return rules.GameResult(*ids, winner, (first, second), self.is_forfeit, not self.is_settled)


def pairings_of(campaign: Campaign, players: Mapping[int, Player]) -> list[Pairing]:
    rows = campaign.games.values_list(
        "one", "other", "revision", *Pairing._fields[3:-2], "battle__key", "battle__watch_key"
    )
    return [
        Pairing(players[one], players.get(other), revision is not None, *rest)
        for one, other, revision, *rest in rows
    ]


def remark_on(game: Game | Pairing) -> str:
    """What naming the winner does not say."""
    if not game.is_settled:
        return gettext("Under way") if game.has_begun else gettext("Not begun")
    if game.is_forfeit:
        return gettext("By forfeit")
    if game.other is None:
        return gettext("A bye")
    return gettext("Draw") if game.winner is None else ""
