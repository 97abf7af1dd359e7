"""The standings and the games, as the rows of a spreadsheet."""

from collections.abc import Iterator

from django.utils.translation import gettext, pgettext

from campaigns.board import Board, remark_on
from campaigns.pages.chart import ratings_by_round
from web.spreadsheets import Row
from web.wording import local


def standings(board: Board) -> Iterator[Row]:
    rounds = range(board.campaign.round + 1)
    yield [
        pgettext("standings", "Place"),
        gettext("Warband"),
        pgettext("standings", "Points"),
        pgettext("standings", "Wins"),
        pgettext("standings", "Draws"),
        pgettext("standings", "Losses"),
        pgettext("standings", "Taken out"),
        *(gettext("Rating, round %(round)d") % {"round": number} for number in rounds),
        pgettext("standings", "Taken out per game"),
        pgettext("standings", "Note"),
        gettext("Player"),
        gettext("Victory points"),
        gettext("Bonus and penalty points"),
    ]
    for player, one in board.rows:
        ratings = map(ratings_by_round(player, board.campaign.round).get, rounds)
        record = (one.wins, one.draws, one.losses)
        more = (
            round(one.taken_out_per_game),
            player.absence,
            player.person,
            one.victory_points,
            player.bonus,
        )
        yield [one.place, player.name, one.points, *record, one.taken_out, *ratings, *more]


def games(board: Board) -> Iterator[Row]:
    warband, points = gettext("Warband"), gettext("Victory points")
    yield [
        pgettext("standings", "Round"),
        pgettext("standings", "Mission"),
        f"{warband} 1",
        f"{warband} 2",
        pgettext("standings", "Winner"),
        pgettext("standings", "Note"),
        pgettext("standings", "Table"),
        *(f"{points} {number}" for number in (1, 2)),
    ]
    for game in board.games:
        winner = None if game.winner is None else game.players[game.winner].name
        rival = game.other.name if game.other else None
        more = (remark_on(game), game.table, *(game.victory_points or (None, None)))
        yield [game.round, local(game.scenario.name), game.one.name, rival, winner, *more]
