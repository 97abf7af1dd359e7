"""11.3 to 11.6: the rolls after a game, one question at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from django.utils import translation
from django.utils.translation import gettext_lazy

from campaigns.models import NOTABLE, Aftermath, Game, Occasion, Player
from campaigns.rosters import name_for_recruit
from campaigns.services.chronicle import add_record
from campaigns.services.warbands import save_trade, save_warband
from computer import campaigning
from rules.battle import Answer, Answerer, Question, read_answers, roll_dice, write_answers
from rules.campaign import advances, aftermath, storage, updates
from rules.campaign.reporting import Report
from rules.campaign.updates import Update
from rules.campaign.warband import Company

DICE = SystemRandom()
Response = tuple[Answer | None, Answerer | None]  # to the question asked, and to those after it

_PROCEDURES: dict[str, Callable[..., Company]] = {
    Occasion.BATTLE: aftermath.after_battle,
    Occasion.BYE: aftermath.after_bye,
    Occasion.FORFEIT: aftermath.after_forfeit,
    Occasion.ADVANCES: advances.roll_advances,
}


def update_of(
    player: Player, due: Aftermath, more: Answer | None = None, answerer: Answerer | None = None
) -> Update:
    """With no answerer it rolls nothing, so a page may ask."""
    answers = (*(read_answers(due.answers) if due.answers else ()), *([more] if more else ()))
    reports = [storage.FORMAT.decode(Report, due.report)] if due.report else []
    procedure, warband, tables = _PROCEDURES[due.occasion], player.warband, player.campaign.tables
    return updates.run(procedure, warband, tables, *reports, answers=answers, answerer=answerer)


def ticket_of(due: Aftermath, update: Update) -> str:
    """The idempotency key of an answer: it names the question that the page shows."""
    return f"{due.pk}:{len(update.answers)}"


def queue_aftermath(
    player: Player, occasion: Occasion, game: Game | None = None, report: Report | None = None
) -> None:
    if not player.campaign.is_league:
        number, stored = (game or player.campaign).round, report and storage.FORMAT.encode(report)
        player.aftermaths.create(game=game, round=number, occasion=occasion, report=stored)
        player.to_spend = None
        player.save(update_fields=["to_spend"])
        finish_what_needs_nobody(player)


def queue_for_result(player: Player, game: Game, report: Report | None = None) -> None:
    """With no report it was not fought: its winner has a bye, and anybody else a forfeit."""
    unfought = Occasion.BYE if game.players.index(player) == game.winner else Occasion.FORFEIT
    queue_aftermath(player, Occasion.BATTLE if report else unfought, game, report)


def with_kills_recounted(player: Player, warband: Company) -> Company:
    """From the results as they now stand, since any may have been corrected."""
    kills = Counter(
        casualty.by
        for game in player.games.filter(is_settled=True).defer("stored_line_ups")
        if (scorecard := game.scorecard)
        for casualty in scorecard.casualties
        if (game.one_id, game.other_id)[casualty.side] != player.pk
    )
    fighters, fallen = (
        tuple(replace(one, kills=kills[one.id]) for one in group)
        for group in (warband.fighters, warband.fallen)
    )
    return replace(warband, fighters=fighters, fallen=fallen)


def answer(
    player: Player, ticket: str, respond: Callable[[Question, tuple[Answer, ...]], Response]
) -> None:
    """`respond` gets the question and the answers so far. For a past question it does nothing."""
    if not (due := player.aftermath_due):
        return
    update = update_of(player, due)
    if update.question and ticket == ticket_of(due, update):
        _store(player, due, update_of(player, due, *respond(update.question, update.answers)))
    finish_what_needs_nobody(player)


def refit(player: Player) -> None:
    """The computer's trading."""
    tables, seed = player.campaign.tables, DICE.getrandbits(32)
    with translation.override(player.language):
        update = campaigning.refit(player.warband, tables, seed, name_for_recruit)
    save_trade(player, update)


def roll(question: Question) -> Answer | None:
    return roll_dice(question, DICE)


def finish_what_needs_nobody(player: Player) -> None:
    while due := player.aftermath_due:
        own = campaigning.answerer(player.warband, player.campaign.tables, DICE)
        update = update_of(player, due, None, own if player.computer else None)
        if update.question:
            return
        _store(player, due, update)
        if player.computer:
            refit(player)


def _store(player: Player, due: Aftermath, update: Update) -> None:
    due.answers = write_answers(update.answers)
    if not update.question:
        words = gettext_lazy("%(warband)s: after the game.")
        entries = update.entries
        is_routine = not any(entry.what in NOTABLE for entry in entries)
        due.record = add_record(
            player.campaign, words, player, entries, is_routine=is_routine, of_round=due.round
        )
    due.save()
    if due.record:
        save_warband(player, with_kills_recounted(player, update.warband), due.round)
