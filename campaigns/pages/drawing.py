"""The board as HTML. A change leaves most of its parts alone, so each is cached by its values."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import count, groupby, zip_longest
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaigns.board import TIE_BREAK_NAMES, Board, GameRow, remark_on
from campaigns.pages.chart import Chart
from rules.campaign.ranking import TieBreak
from web.figures import Crest
from web.markup import joined

LATEST_RECORDS = 8


class Banner(NamedTuple):
    """A warband as a value."""

    pk: int
    name: str
    crest: Crest
    byline: str


class Parting(NamedTuple):
    """The tie-break that put a player above or below his neighbour, and the figures of both."""

    by: str
    own: float
    rival: float
    digits: int  # as `floatformat` takes them: enough to tell the two apart


def render_board(board: Board, version: str) -> SafeString:
    """Its links are relative, so one drawing serves both keys until the next change."""
    return _render(board, version, get_language())


def render_projection(board: Board, version: str, link: str) -> SafeString:
    return _project(board, version, link, get_language())


@lru_cache(maxsize=16)
def _project(board: Board, version: str, link: str, language: str) -> SafeString:
    context = {"board": board, "link": link, "announcement": board.campaign.announcements.first()}
    return render_to_string("campaigns/projector.html#board", context)


@lru_cache(maxsize=64)
def _render(board: Board, version: str, language: str) -> SafeString:
    campaign = board.campaign
    banners = {
        one.id: Banner(one.pk, one.name, one.crest, one.byline) for one in board.players.values()
    }
    killers = tuple((banners[one.player.id], *one[1:]) for one in board.deadliest)
    parts = {
        "champions": board.champions,
        "announcements": list(campaign.announcements.all()),
        "about": _part(
            "about",
            language,
            description=campaign.description,
            deadlines=tuple(campaign.coming_deadlines),
        ),
        "standings": _part(
            "standings",
            language,
            rows=_rows(board, banners, language),
            by_totals=TieBreak.TOTAL_TAKEN_OUT in board.tie_breaks,
            tie_breaks=tuple(str(TIE_BREAK_NAMES[one]) for one in board.tie_breaks),
        ),
        "rounds": joined(reversed(list(_rounds(board, banners, language)))),
        "chart": _chart(board, banners, language),
        "deadliest": _part("deadliest", language, killers=killers),
        "chronicle": joined(_records(board, language)),
        "sharing": _part("sharing", language, watch_key=campaign.watch_key),
    }
    return render_to_string("campaigns/board.html", parts)


def _rows(board: Board, banners: dict[int, Banner], language: str) -> tuple[Hashable, ...]:
    """Each with its place apart, since one result moves many up or down."""
    by_totals = TieBreak.TOTAL_TAKEN_OUT in board.tie_breaks
    return tuple(
        (
            str(standing.place),
            _part(
                "standing",
                language,
                banner=banners[player.id],
                absence=player.absence,
                is_computer=bool(player.computer),
                points=standing.points,
                record=f"{standing.wins}–{standing.draws}–{standing.losses}",
                taken_out=standing.taken_out if by_totals else round(standing.taken_out_per_game),
                rating=player.rating if player.has_warband else "—",
                victory_points=standing.victory_points,
                awards=tuple(map(tuple, player.awards)) if player.bonus else (),
                parting=_parting(board, place),
            ),
        )
        for place, (player, standing) in enumerate(board.rows)
    )


def _parting(board: Board, place: int) -> Parting | None:
    """From the nearest with as many points and another place: the one below, if there is one."""
    own, rows = board.rows[place].standing, board.rows
    for _, rival in (*rows[place + 1 :], *reversed(rows[:place])):
        if rival.points == own.points and rival.place != own.place:
            merits = zip(board.tie_breaks, own.merits, rival.merits, strict=True)
            by, ours, theirs = next(one for one in merits if one[1] != one[2])
            digits = next(n for n in count(1) if round(ours, n) != round(theirs, n))
            return Parting(str(TIE_BREAK_NAMES[by]), ours, theirs, -digits)
    return None


def _rounds(board: Board, banners: dict[int, Banner], language: str) -> Iterator[SafeString]:
    def drawn(game: GameRow) -> SafeString:
        return _part(
            "pairing",
            language,
            number=game.pk,
            table=game.table,
            sides=tuple(zip_longest([banners[one.id] for one in game.players], game.score)),
            winner=game.winner,
            remark=remark_on(game),
            is_settled=game.is_settled,
            watch_key=game.watch_key,
        )

    for number, group in groupby(board.games, lambda game: game.round):
        games = list(group)
        yield _part(
            "round",
            language,
            round=number,
            scenario=games[0].scenario.name,
            is_latest=number == board.games[-1].round,
            is_open=not all(game.is_settled for game in games),
            games=joined(map(drawn, games)),
        )


def _chart(board: Board, banners: dict[int, Banner], language: str) -> SafeString | None:
    campaign = board.campaign
    if campaign.is_league or not any(game.is_settled and game.other for game in board.games):
        return None
    chart = Chart([row.player for row in board.rows], campaign.round)
    leaders = [
        (
            _part("trace", language, crest=line.player.crest, path=line.path),
            _part("seal", language, crest=line.player.crest, end=line.end),
            _part("key", language, banner=banners[line.player.id], rating=line.player.rating),
        )
        for line in chart.leaders
    ]
    traces, seals, keys = zip(*leaders, strict=True)
    axes = _part("axes", language, levels=chart.levels, rounds=chart.rounds)
    lines = joined([*reversed(traces), *reversed(seals)])  # The best on top.
    return _part("chart", language, axes=axes, rest=chart.rest, lines=lines, keys=joined(keys))


def _records(board: Board, language: str) -> Iterator[SafeString]:
    last_round = None
    for record in board.campaign.records.filter(is_routine=False)[:LATEST_RECORDS]:
        player = board.players.get(record.player_id or 0)
        yield _part(
            "record",
            language,
            record=record,
            written=record.created_at,  # A restore may reuse its id.
            is_corrected=record.is_corrected,
            people=board.people_in(record),
            arms=player.crest if player else None,
            opens_round=record.round != last_round,
        )
        last_round = record.round


@lru_cache(maxsize=2048)
def _part(name: str, language: str, /, **values: Hashable) -> SafeString:
    return render_to_string(f"campaigns/board_parts.html#{name}", values)
