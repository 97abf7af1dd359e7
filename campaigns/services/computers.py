"""Games that need no person. One between two computer warbands is played by the worker."""

from django.db import models
from django.utils import translation

from campaigns.models import Campaign, Game, System
from campaigns.services import results
from campaigns.services.aftermath import DICE
from campaigns.services.locking import locked
from campaigns.services.scenarios import terms_of
from combat.lineup import write_lineup
from combat.starting.setup import opening_state
from combat.starting.watching import store_game
from computer import Level
from computer.games import play_game
from rules.battle import SIDES
from rules.campaign import reporting
from web.jobs.job import Job


class ComputerGame(Job):
    game = models.OneToOneField(Game, models.CASCADE, related_name="job")

    def __str__(self) -> str:
        return str(self.game)

    @property
    def is_short(self) -> bool:
        """The master thinks for too long, so his game waits its turn."""
        return all(player.computer != Level.MASTER for player in self.game.players)

    def work(self) -> dict[str, object]:
        """It holds the campaign's lock only to write the result."""
        game = self.game
        with translation.override(game.one.language):
            side_rosters = results.side_rosters_of(game)
        battle = opening = opening_state(side_rosters, terms_of(game))
        levels, played = [Level(player.computer) for player in game.players], []
        for action, progress in play_game(opening, levels, DICE.getrandbits(64)):
            battle = progress.battle
            played.append((action, progress))
            self.report(battle.turn, 1 + (battle.turn_limit or battle.turn))
        events = (event for _, progress in played for event in progress.events)
        scorecard = reporting.scorecard_of(battle, events, game.line_ups, game.campaign.tables)
        lineup = write_lineup(side_rosters)
        replay = store_game(game.campaign.revision_id, lineup, levels, opening, played)
        with locked(game.campaign_id) as campaign:
            if still_open := campaign.games.filter(pk=game.pk, is_settled=False).first():
                still_open.battle = replay
                results.report(still_open, scorecard, SIDES)
            play_waiting_games(campaign)
        return {}


def advance_unattended(game: Game) -> None:
    """A bye, a computer's forfeit, or a game between two computers."""
    if not game.other:
        results.give_bye(game)
    elif unfit := game.unfit_computers:
        results.forfeit(game, unfit)
    elif game.one.computer and not any(player.is_in_battle for player in game.players):
        results.fix_line_ups(game)
        game.save()
        ComputerGame.objects.filter(game=game).delete()  # from before a forfeit that was taken back
        ComputerGame.objects.create(game=game).enqueue()


def play_waiting_games(campaign: Campaign) -> None:
    """Those between computers, of which one was still in an earlier round's battle."""
    if campaign.pk and campaign.system == System.ROUND_ROBIN:
        for game in campaign.games.filter(is_settled=False, revision=None, one__computer__gt=""):
            advance_unattended(game)
