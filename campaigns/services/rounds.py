"""Who plays whom: rounds, challenges, and players who leave."""

from random import SystemRandom

from django.utils.translation import gettext, gettext_lazy

from campaigns.board import Board
from campaigns.models import Campaign, Game, Player, System
from campaigns.services import results
from campaigns.services.chronicle import add_record
from campaigns.services.computers import ComputerGame
from campaigns.services.scenarios import new_game
from rules.campaign import storage
from rules.campaign.pairings import Pairing, Schedule, round_robin, swiss
from web.refusals import Refused


def why_not_next_round(board: Board) -> str:
    """After the last round comes the end, which takes no warbands."""
    campaign = board.campaign
    if campaign.is_over:
        return gettext("The last round is played.")
    if board.open_games:
        return gettext("Every game of this round needs a confirmed result first.")
    if len(board.active) < 2 and campaign.round < campaign.rounds:
        return gettext("A round needs at least two warbands.")
    return ""


def next_round(campaign: Campaign, after: int) -> None:
    """It does nothing if another organiser has already gone on from round `after`."""
    if after != campaign.round:
        return
    board = Board(campaign)
    if reason := why_not_next_round(board):
        raise Refused(reason)
    if campaign.round >= campaign.rounds:
        results.end_campaign(campaign)
        return
    campaign.round += 1
    campaign.save()
    add_record(campaign, gettext_lazy("Round %(round)d begins."), round=campaign.round)
    games = [_pair(campaign, *pairing) for pairing in _pairings(board)]
    for game in reversed(games):  # Byes first, and only now: a result may end the campaign.
        advance_unattended(game)


def challenge(challenger: Player, rival: Player) -> Game:
    if not challenger.campaign.takes_challenges:
        raise Refused(gettext("This campaign takes no challenges now."))
    for player in (challenger, rival):
        if challenger == rival or not player.is_active or player.open_games.exists():
            raise Refused(gettext("%(warband)s: not free for a new game.") % {"warband": player})
    game = _pair(challenger.campaign, challenger.pk, rival.pk)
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


def advance_unattended(game: Game) -> None:
    """A bye, a computer's forfeit and a game between two computers need no person."""
    if not game.other:
        results.give_bye(game)
    elif unfit := game.unfit_computers:
        results.forfeit(game, unfit)
    elif game.one.computer:
        results.fix_line_ups(game)
        game.save()
        ComputerGame.objects.filter(game=game).delete()  # from before a forfeit that was taken back
        ComputerGame.objects.create(game=game).enqueue()


def _pairings(board: Board) -> list[Pairing]:
    campaign, games = board.campaign, board.results
    players = draw_lots(board.active)
    if campaign.system == System.SWISS:
        numbers, by_totals = campaign.tables.campaign, campaign.totals_break_ties
        return swiss(players, games, numbers, totals_break_ties=by_totals)
    if campaign.system == System.ROUND_ROBIN:
        schedule = (
            storage.FORMAT.decode(Schedule, campaign.schedule) if campaign.schedule else Schedule()
        )
        pairings, schedule = round_robin(players, games, campaign.round, schedule)
        campaign.schedule = storage.FORMAT.encode(schedule)
        campaign.save(update_fields=["schedule"])
        return pairings
    return []


def _pair(campaign: Campaign, one: int, other: int | None) -> Game:
    """A person takes side 0, which begins the battle."""
    players = [campaign.players.get(pk=pk) for pk in (one, other) if pk]
    first, *rest = sorted(players, key=lambda player: bool(player.computer))
    return new_game(campaign, first, next(iter(rest), None))
