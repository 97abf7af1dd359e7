"""11.3 to 11.6: the rolls after a game, one question at a time."""

from collections import Counter
from collections.abc import Sequence
from random import SystemRandom

from django.utils import translation
from django.utils.translation import gettext_lazy

from campaigns.models import NOTABLE, Aftermath, Game, Occasion, Player
from campaigns.rosters import name_for_recruit
from campaigns.services.chronicle import add_record
from campaigns.services.warbands import save_trade, save_warband
from computer import campaigning
from rules import campaign as rules
from rules.battle import Answer, Answerer, Purpose, Question, read_answers, roll_dice, write_answers
from rules.battle.questions import IllegalAnswer
from rules.campaign import corrections
from web.refusals import Refused
from web.wording import local

DICE = SystemRandom()


def update_of(
    player: Player, due: Aftermath, more: Sequence[Answer] = (), answerer: Answerer | None = None
) -> rules.Update:
    """With no answerer it rolls nothing, so a page may ask."""
    warband, tables = player.warband, player.campaign.tables
    answers = (*(read_answers(due.answers) if due.answers else ()), *more)
    match due.occasion:
        case Occasion.BATTLE:
            report = rules.read_report(due.report)
            return rules.after_battle(warband, tables, report, answers, answerer)
        case Occasion.BYE:
            return rules.after_bye(warband, tables, answers, answerer)
        case Occasion.FORFEIT:
            return rules.after_forfeit(warband, tables)
    return rules.take_advances(warband, tables, answers, answerer)


def ticket_of(due: Aftermath, update: rules.Update) -> str:
    """Names the question that a page shows."""
    return f"{due.pk}:{len(update.answers)}"


def queue_aftermath(
    player: Player, occasion: Occasion, game: Game | None = None, report: rules.Report | None = None
) -> None:
    if not player.campaign.is_league:
        number, stored = (game or player.campaign).round, report and rules.write_report(report)
        player.aftermaths.create(game=game, round=number, occasion=occasion, report=stored)
        player.to_spend = None
        player.save(update_fields=["to_spend"])
        _finish_what_needs_nobody(player)


def with_kills_recounted(player: Player, warband: rules.Company) -> rules.Company:
    """From the results as they now stand, since any may have been corrected."""
    kills = Counter(
        casualty.by
        for game in player.games.filter(is_settled=True).defer("stored_line_ups")
        if (scorecard := game.scorecard)
        for casualty in scorecard.casualties
        if (game.one_id, game.other_id)[casualty.side] != player.pk
    )
    return corrections.with_kills(warband, kills)


def answer(player: Player, ticket: str, how: str, faces: Sequence[int] = ()) -> None:
    """`how` is "roll", "roll_all", "faces" or a choice. For a past question it does nothing."""
    if not (due := player.aftermath_due):
        return
    update = update_of(player, due)
    if (question := update.question) and ticket == ticket_of(due, update):
        try:
            if not question.dice:
                # Whoever let the app roll for an advance needs no tap for the next roll.
                is_advance = question.purpose is Purpose.KEEP_ADVANCE
                then = _roll if is_advance and not update.answers[-1].typed else None
                update = update_of(player, due, [question.answer(how)], then)
            elif how == "roll_all":
                update = update_of(player, due, (), _roll)
            elif how == "roll" and (rolled := _roll(question)):
                update = update_of(player, due, [rolled])
            else:
                update = update_of(player, due, [question.answer(list(faces), typed=True)])
        except IllegalAnswer as illegal:
            raise Refused(local(illegal.reason)) from None
        _store(player, due, update)
    _finish_what_needs_nobody(player)


def refit(player: Player) -> None:
    """The computer's trading."""
    tables, seed = player.campaign.tables, DICE.getrandbits(32)
    with translation.override(player.language):
        update = campaigning.refit(player.warband, tables, seed, name_for_recruit)
    save_trade(player, update)


def _roll(question: Question) -> Answer | None:
    return roll_dice(question, DICE)


def _finish_what_needs_nobody(player: Player) -> None:
    while due := player.aftermath_due:
        own = campaigning.answerer(player.warband, player.campaign.tables, DICE)
        update = update_of(player, due, (), own if player.computer else None)
        if update.question:
            return
        _store(player, due, update)
        if player.computer:
            refit(player)


def _store(player: Player, due: Aftermath, update: rules.Update) -> None:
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
