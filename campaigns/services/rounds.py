"""Who plays whom: rounds, challenges, and players who leave."""

from collections.abc import Iterable
from itertools import count
from random import SystemRandom
from zlib import crc32

from django.utils.translation import gettext, gettext_lazy

from campaigns.board import Board
from campaigns.models import Campaign, Game, Player, System
from campaigns.services import notifying, results
from campaigns.services.chronicle import add_record
from campaigns.services.computers import advance_unattended
from campaigns.services.scenarios import new_game
from rules.campaign import storage
from rules.campaign.pairings import Pairing, RoundDraft, Schedule, round_robin, swiss
from web.refusals import Refused


def why_not_next_round(board: Board, *, may_overlap: bool = False) -> str:
    """After the last round comes the end, which takes no warbands.

    11.9: with `may_overlap`, a round robin goes on though games are open.
    """
    campaign = board.campaign
    has_more = campaign.round < campaign.rounds
    overlaps = may_overlap and has_more and campaign.system == System.ROUND_ROBIN
    if campaign.is_over:
        return gettext("The last round is played.")
    if board.open_games and not overlaps:
        return gettext("Every game of this round needs a confirmed result first.")
    if len(board.active) < 2 and has_more:
        return gettext("A round needs at least two warbands.")
    return ""


def next_round(campaign: Campaign, after: int) -> None:
    """With no preview. It does nothing if another organiser has gone on from round `after`."""
    if after != campaign.round:
        return
    board = Board(campaign)
    if reason := why_not_next_round(board):
        raise Refused(reason)
    if campaign.round >= campaign.rounds:
        results.end_campaign(campaign)
    else:
        publish_round(board, draft_of(board) or _drawn(board))


def why_not_draw(board: Board) -> str:
    campaign = board.campaign
    if campaign.system == System.CHALLENGES or campaign.round >= campaign.rounds:
        return gettext("There is no round to pair.")
    return why_not_next_round(board, may_overlap=True)


def draw_round(campaign: Campaign, after: int, *, is_anew: bool) -> None:
    """Pair the next round, for organisers alone to see."""
    board = Board(campaign)
    if after != campaign.round or (draft_of(board) and not is_anew):
        return
    if reason := why_not_draw(board):
        raise Refused(reason)
    _save_draft(campaign, _drawn(board))


def draft_of(board: Board) -> RoundDraft | None:
    """None also once the players, or the points that a Swiss round goes by, have changed."""
    if not board.campaign.draft or why_not_draw(board):
        return None
    draft = storage.FORMAT.decode(RoundDraft, board.campaign.draft)
    return draft if draft.basis == _basis(board) else None


def digest_of_draft(board: Board, draft: RoundDraft) -> int:
    """A page sends it, so that nobody publishes or changes what he has not seen."""
    return crc32(repr((board.campaign.round, draft.pairings)).encode())


def seen_draft(board: Board, digest: int) -> RoundDraft:
    if not (draft := draft_of(board)) or digest != digest_of_draft(board, draft):
        raise Refused(gettext("The pairings have changed meanwhile. Look at them again."))
    return draft


def swap(board: Board, draft: RoundDraft, players: set[int]) -> None:
    if len(players) != 2 or not players.issubset(board.active):
        raise Refused(gettext("Tick the two who are to change places."))
    _save_draft(board.campaign, draft.swapped(*players))


def publish_round(board: Board, draft: RoundDraft) -> None:
    """Every round begins here."""
    campaign, tables = board.campaign, tables_for(board, draft.pairings)
    campaign.round += 1
    campaign.draft, campaign.schedule = None, storage.FORMAT.encode(draft.schedule)
    campaign.save()
    add_record(campaign, gettext_lazy("Round %(round)d begins."), round=campaign.round)
    games = [_pair(campaign, pairing, table) for pairing, table in tables.items()]
    notifying.after_pairing(campaign)
    for game in reversed(games):  # Byes first, and only now: a result may end the campaign.
        advance_unattended(game)


def tables_for(board: Board, pairings: Iterable[Pairing]) -> dict[Pairing, int | None]:
    """The lowest numbers that no open game has, for the games between two people."""
    taken = {game.table for game in board.open_games}
    free = (number for number in count(1) if number not in taken)
    people = {id_ for id_, player in board.players.items() if not player.computer}
    return {pairing: next(free) if people.issuperset(pairing) else None for pairing in pairings}


def challenge(challenger: Player, rival: Player) -> Game:
    if not challenger.campaign.takes_challenges:
        raise Refused(gettext("This campaign takes no challenges now."))
    for player in (challenger, rival):
        if challenger == rival or not player.is_active or player.open_games.exists():
            raise Refused(gettext("%(warband)s: not free for a new game.") % {"warband": player})
    campaign, pairing = challenger.campaign, Pairing(challenger.pk, rival.pk)
    game = _pair(campaign, pairing, tables_for(Board(campaign), [pairing])[pairing])
    add_record(game.campaign, gettext_lazy("A challenge: %(game)s."), game=game)
    advance_unattended(game)
    return game


def call_off(game: Game) -> None:
    if game.campaign.system != System.CHALLENGES or game.has_begun or game.is_settled:
        raise Refused(gettext("Only a challenge that has not begun can be called off."))
    add_record(game.campaign, gettext_lazy("The challenge %(game)s is called off."), game=game)
    game.delete()


def leave(player: Player) -> None:
    """His results stand, and so does one that waits to be confirmed."""
    if player.has_left:
        return
    campaign = player.campaign
    player.has_left = True
    player.save()
    add_record(campaign, gettext_lazy("%(warband)s: out of the campaign."), warband=player)
    for game in player.open_games:
        results.settle_for_leaver(game, game.players.index(player))
    if not campaign.round:
        player.delete()


def restore(player: Player) -> None:
    if player.has_left:
        player.has_left = False
        player.save()
        add_record(player.campaign, gettext_lazy("%(warband)s: back in the campaign."), player)


def draw_lots(players: list[int]) -> list[int]:
    return SystemRandom().sample(players, len(players))


def _drawn(board: Board) -> RoundDraft:
    campaign, players = board.campaign, draw_lots(board.active)
    games = [game.result for game in board.games]  # A round robin's open games are meetings too.
    pairings, schedule = list[Pairing](), Schedule()
    if campaign.system == System.SWISS:
        pairings = swiss(players, games, campaign.tables.campaign, board.tie_breaks, board.bonuses)
    elif campaign.system == System.ROUND_ROBIN:
        if campaign.schedule:
            schedule = storage.FORMAT.decode(Schedule, campaign.schedule)
        pairings, schedule = round_robin(players, games, campaign.round + 1, schedule)
    return RoundDraft(tuple(pairings), schedule, _basis(board))


def _basis(board: Board) -> tuple[tuple[int, int], ...]:
    rows = board.rows if board.campaign.system == System.SWISS else []
    points = {player.pk: standing.points for player, standing in rows}
    return tuple((id_, points.get(id_, 0)) for id_ in board.active)


def _save_draft(campaign: Campaign, draft: RoundDraft) -> None:
    campaign.draft = storage.FORMAT.encode(draft)
    campaign.save(update_fields=["draft"])


def _pair(campaign: Campaign, pairing: Pairing, table: int | None) -> Game:
    """A person takes side 0, which begins the battle."""
    players = [campaign.players.get(pk=pk) for pk in pairing if pk]
    first, *rest = sorted(players, key=lambda player: bool(player.computer))
    return new_game(campaign, first, next(iter(rest), None), table)
