"""What a player, or an organiser, should do now."""

from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import get_language, gettext

from campaigns import market
from campaigns.access import Viewer
from campaigns.board import Board, GameRow
from campaigns.commands.orders import DrawRound, NextRound
from campaigns.models import Player
from campaigns.services.aftermath import update_of
from campaigns.services.rounds import why_not_draw, why_not_next_round
from rules.battle import Purpose
from rules.campaign import limits
from web.wording import local


class NextStep(NamedTuple):
    icon: str
    words: str
    button: str = ""
    url: str = ""
    game: GameRow | None = None  # One that a tap can start.
    order: NextRound | DrawRound | None = None
    is_optional: bool = False
    is_main: bool = False

    @property
    def is_waiting(self) -> bool:
        return not self.button and not self.game


def steps_of(viewer: Viewer) -> list[NextStep]:
    if viewer.user_id is None:
        return []
    moment = viewer.version, get_language()
    return _steps(viewer.board, tuple(viewer.own), viewer.is_organiser, moment)


@lru_cache(maxsize=128)
def _steps(
    board: Board, own: tuple[int, ...], is_organiser: bool, moment: object
) -> list[NextStep]:
    steps = [step for id_ in own if id_ in board.players for step in _of_player(board, id_)]
    if is_organiser and (organising := _of_organiser(board, is_playing=bool(own))):
        steps = [*(step for step in steps if not step.is_waiting), *organising]
    main = min(steps, key=lambda step: (step.is_waiting, step.is_optional), default=None)
    return [step._replace(is_main=step is main) for step in steps]


def _of_player(board: Board, id_: int) -> list[NextStep]:
    campaign, player = board.campaign, board.players[id_]
    page = player.get_absolute_url()
    is_ready = player.to_spend is not None  # Then there is no need to read its document.
    if not is_ready and (due := player.aftermath_due):
        question = update_of(player, due).question
        words = {
            Purpose.INJURY: gettext("Roll the injuries of those who fell."),
            Purpose.ADVANCE: gettext("A fighter has earned an advance: roll for it."),
            Purpose.KEEP_ADVANCE: gettext("Choose your fighter’s advance."),
            Purpose.ROBBED: gettext("Choose the weapon that was taken."),
        }.get(question.purpose if question else Purpose.INCOME, gettext("Roll your income."))
        return [NextStep("dices", words, gettext("After the game"), f"{page}after/")]
    if player.has_left:
        return [NextStep("flag", gettext("You have left. An organiser can bring you back."))]
    if campaign.is_over:
        return []
    games = [one for one in board.open_games if player in one.players]
    if campaign.is_league and games:  # Its games may overlap, and no warband needs anything.
        return [_of_game(game, player) for game in games]
    if urgent := [one for one in games if one.has_begun or _is_deserted(one)]:
        return [_of_game(game, player) for game in urgent]
    if not is_ready and (problems := limits.problems(player.warband, campaign.tables)):
        words = " ".join([gettext("Mend your warband before it fights."), local(problems[0].text)])
        return [NextStep("wrench", words, gettext("Hire and trade"), f"{page}#trade")]
    money = player.to_spend if is_ready else market.to_spend(player)
    coming = [_of_game(game, player) for game in games] or [_between_games(board, player)]
    if not money:
        return coming
    words = gettext("Your treasury holds %(money)d. Spend it before the next battle, or save.")
    words %= {"money": money}
    trade = NextStep("scale", words, gettext("Hire and trade"), f"{page}#trade", is_optional=True)
    return [trade, *coming]


def _between_games(board: Board, player: Player) -> NextStep:
    if player.campaign.takes_challenges:
        words = gettext("Pick an opponent.")
        return NextStep(
            "swords", words, gettext("Challenge"), f"{player.get_absolute_url()}#challenge"
        )
    if board.open_games:
        return NextStep("hourglass", gettext("The round’s other games are still being played."))
    return NextStep("hourglass", gettext("Wait for the organiser to begin the next round."))


def _is_deserted(game: GameRow) -> bool:
    return not all(one.is_active for one in game.players)


def _of_game(game: GameRow, player: Player) -> NextStep:
    if _is_deserted(game):
        words = gettext("Your opponent has gone. Confirm the result, or claim the game by forfeit.")
        return NextStep("flag", words, gettext("To the game"), _page_of(game))
    if game.has_begun:
        return _of_game_under_way(game, player)
    if player.to_spend is None and player.warband.must_forfeit:
        words = gettext("Nobody is fit to fight, so you must forfeit this game.")
        return NextStep("flag", words, gettext("To the game"), _page_of(game))
    rival = game.players[1 - game.players.index(player)]
    name = f"{rival} ({rival.byline})" if rival.byline else rival.name
    words = gettext("Play against %(rival)s: %(scenario)s.")
    words %= {"rival": name, "scenario": local(game.scenario.name)}
    return NextStep("swords", words, game=game)


def _of_game_under_way(game: GameRow, player: Player) -> NextStep:
    side = game.players.index(player)
    if side in game.confirmed_by and game.players[1 - side].is_unclaimed:
        icon, words = "hourglass", gettext("The result waits for an organiser to confirm it.")
    elif side in game.confirmed_by:
        icon, words = "hourglass", gettext("The result waits for %(rival)s to confirm it.")
    elif game.replaced_scorecard:
        icon, words = "pencil", gettext("%(rival)s has replaced the result that you entered.")
    elif game.confirmed_by:
        icon, words = "check", gettext("Confirm the result of your game against %(rival)s.")
    else:
        icon, words = "swords", gettext("Finish your battle against %(rival)s, and confirm it.")
    words %= {"rival": game.players[1 - side]}
    if game.battle_key and not game.confirmed_by:
        battle = reverse("combat:battle", args=[game.battle_key])
        return NextStep(icon, words, gettext("To the battle"), battle)
    return NextStep(icon, words, gettext("To the game"), _page_of(game))


def _page_of(game: GameRow) -> str:
    return reverse("campaigns:game", args=[game.one.campaign.key, game.pk])


def _of_organiser(board: Board, *, is_playing: bool) -> list[NextStep]:
    campaign, obstacle = board.campaign, why_not_next_round(board)
    if campaign.is_over or board.open_games:
        return []
    steps, is_ready, home = [], not obstacle, campaign.get_absolute_url()
    if not campaign.round and not is_playing:
        words = gettext("Do you play too? Enter your own warband.")
        steps += [NextStep("user-plus", words, gettext("Enter a warband"), f"{home}join/")]
    if not campaign.round:
        words = gettext("Invite the players, or add computer warbands.")
        steps += [
            NextStep("share-2", words, gettext("Invite"), f"{home}organise/", is_optional=is_ready)
        ]
        words, desk = gettext("Paste a list of those who have no phone."), f"{home}desk/#entrants"
        steps += [NextStep("list", words, gettext("Enter players"), desk, is_optional=True)]
    elif obstacle:
        words = gettext("Too few warbands are left. Invite more, or cut the number of rounds.")
        steps += [NextStep("share-2", words, gettext("Organise"), f"{home}organise/")]
    if not is_ready:
        return steps
    if campaign.round >= campaign.rounds:
        words, button = gettext("This is the last round."), gettext("End the campaign")
    else:
        words = gettext("No game is open, so the next round can begin.")
        words = words if campaign.round else gettext("Begin when everybody has joined.")
        button = gettext("Begin round %(round)d") % {"round": campaign.round + 1}
    people = sum(not board.players[id_].computer for id_ in board.active)
    if people > 1 and len(board.active) > 2 and not why_not_draw(board):
        button = gettext("Pair round %(round)d") % {"round": campaign.round + 1}
        return [*steps, NextStep("flag", words, button, order=DrawRound(campaign.round, False))]
    return [*steps, NextStep("flag", words, button, order=NextRound(campaign.round))]
