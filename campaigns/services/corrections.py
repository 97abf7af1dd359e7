"""An organiser's corrections. Each has a reason, which goes into the chronicle."""

from dataclasses import replace

from django.utils.translation import gettext, gettext_lazy

from campaigns.corrections import Correction
from campaigns.models import Game, Occasion, Player, System
from campaigns.services import computers, results
from campaigns.services.aftermath import queue_aftermath, queue_for_result, with_kills_recounted
from campaigns.services.chronicle import add_record, record_correction, record_result
from campaigns.services.warbands import require_idle, save_warband
from combat.starting import arranged
from rules.campaign import advances, storage
from rules.campaign.entries import Entry, What
from rules.campaign.reporting import Scorecard
from web.refusals import Refused


def correct_warband(player: Player, correction: Correction, amount: int, reason: str) -> None:
    require_idle(player)
    tables = player.campaign.tables
    update = correction.apply(player.warband, tables, amount)
    save_warband(player, update.warband)
    words = gettext_lazy("%(warband)s: a correction by an organiser.")
    add_record(player.campaign, words, player, update.entries, reason=reason)
    if any(advances.advances_due(one, tables) for one in update.warband.fighters):
        queue_aftermath(player, Occasion.ADVANCES)


def award(player: Player, points: int, reason: str) -> None:
    """11.8: a bonus, or below zero a penalty."""
    player.awards.append([points, reason])
    player.save(update_fields=["awards"])
    words = gettext_lazy("%(warband)s: %(points)+d in the standings, from an organiser.")
    add_record(player.campaign, words, player, reason=reason, points=points)


def correct_result(game: Game, scorecard: Scorecard, reason: str) -> None:
    """Rolls that were made for a battle stand, but a forfeit's income is taken back."""
    if not game.is_settled or not game.other:
        raise Refused(gettext("Only a confirmed result can be corrected."))
    reports = results.reports_of(game, scorecard)
    was_fought = game.scorecard is not None
    results.store_line_ups(game)
    results.score(game, scorecard, reports)
    game.is_forfeit, game.stored_scorecard = False, storage.FORMAT.encode(scorecard)
    game.save()
    words = gettext_lazy(
        "The result of %(game)s is corrected, and the standings and kills with it. "
        "Injuries, experience and income that were rolled, and later pairings, are not undone."
    )
    if not was_fought:
        words = gettext_lazy("The game %(game)s was played after all, and its forfeit is annulled.")
    record_correction(game, words, reason)
    record_result(game)
    for player, report in zip(game.players, reports, strict=True):
        if not was_fought:
            has_served = _undo_forfeit(game, player)
            unserved = replace(report, serves_absence=report.serves_absence and not has_served)
            queue_for_result(player, game, unserved)
        elif _cancel_unrolled(game, player):
            queue_for_result(player, game, report)
        elif not game.campaign.is_league:
            save_warband(player, with_kills_recounted(player, player.warband))


def correct_forfeit(game: Game, winner: int | None, reason: str) -> None:
    """It is still a forfeit, of the other side or of both."""
    if not game.is_forfeit or winner == game.winner:
        raise Refused(gettext("That is the result already."))
    changed = [game.players[side] for side in (game.winner, winner) if side is not None]
    game.winner = winner
    game.save()
    record_correction(game, gettext_lazy("The forfeit in the game %(game)s is corrected."), reason)
    record_result(game)
    for player in changed:
        _undo_forfeit(game, player)
        queue_for_result(player, game)


def why_not_reopen(game: Game) -> str:
    campaign = game.campaign
    is_ended = campaign.is_over and campaign.system == System.CHALLENGES  # by an organiser
    if not game.is_forfeit:
        return gettext("Only a forfeit can be taken back.")
    if game.round != campaign.round or is_ended:
        return gettext("Its round is over. If the game was played, enter its result.")
    for player in game.players:
        if not player.is_active or player.open_games.exists():
            return gettext("%(warband)s: not free for a new game.") % {"warband": player}
    return ""


def reopen(game: Game, reason: str) -> None:
    """Take a forfeit back: the game is as it was, with its battle or its entered result."""
    if obstacle := why_not_reopen(game):
        raise Refused(obstacle)
    record_correction(game, gettext_lazy("The forfeit in the game %(game)s is taken back."), reason)
    for player in game.players:
        _undo_forfeit(game, player, lays_up_again=True)
    game.is_settled, game.is_forfeit, game.winner = False, False, None
    game.is_typed &= game.stored_scorecard is not None
    if game.battle_id:
        arranged.unseal(game.battle_id)
    elif not game.is_typed:
        game.revision, game.stored_line_ups = None, []
    game.save()
    game.campaign.is_over = False
    game.campaign.save(update_fields=["is_over"])
    computers.advance_unattended(game)


def _cancel_unrolled(game: Game, player: Player) -> bool:
    deleted, _ = player.aftermaths.filter(game=game, record=None, answers__isnull=True).delete()
    return bool(deleted)


def _undo_forfeit(game: Game, player: Player, *, lays_up_again: bool = False) -> bool:
    """Take back what it gave the warband. Returns whether that had been given yet."""
    require_idle(player, may_owe_rolls=True)
    aftermaths = player.aftermaths.filter(game=game)
    records = [one.record for one in aftermaths if one.record]
    aftermaths.delete()
    warband, undone = player.warband, list[Entry]()
    for entry in (entry for record in records for entry in record.entries):
        if entry.money:
            undone.append(Entry(What.MONEY_CORRECTED, money=-entry.money))
        elif entry.what is What.CAME_BACK and lays_up_again and (he := warband.find(entry.fighter)):
            warband = warband.put(replace(he, is_laid_up=True))
            undone.append(he.entry(What.LAID_UP))
    save_warband(player, warband.booked(*undone))
    if undone:
        words = gettext_lazy("%(warband)s: what the forfeit gave is taken back.")
        add_record(game.campaign, words, player, undone, of_round=game.round)
    return bool(records)
