"""The next round as its organiser sees it, before anybody else does."""

from typing import NamedTuple

from campaigns.board import Board
from campaigns.commands.orders import DrawRound, PublishRound, SwapPlayers
from campaigns.models import Player
from campaigns.services import rounds


class DraftedGame(NamedTuple):
    table: int | None
    players: list[Player]
    is_repeat: bool  # a rematch, or a second bye


class DraftedRound(NamedTuple):
    games: list[DraftedGame]
    swap: SwapPlayers
    publish: PublishRound
    redraw: DrawRound


def drafted_round(board: Board) -> DraftedRound | None:
    if not (draft := rounds.draft_of(board)):
        return None
    met = {frozenset(game.players) for game in board.games}
    games = []
    for pairing, table in rounds.tables_for(board, draft.pairings).items():
        players = [board.players[id_] for id_ in pairing if id_]
        games.append(DraftedGame(table, players, frozenset(players) in met))
    digest, redraw = rounds.digest_of_draft(board, draft), DrawRound(board.campaign.round, True)
    return DraftedRound(games, SwapPlayers(digest), PublishRound(digest), redraw)
