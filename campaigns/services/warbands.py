"""Storing a changed warband, and writing the chronicle."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns import market
from campaigns.models import Campaign, Player, Record
from rules import campaign as rules
from web.figures import fighter_figure
from web.refusals import Refused

DEADLIEST = 5


def add_record(
    campaign: Campaign,
    words: StrOrPromise,
    player: Player | None = None,
    entries: Sequence[rules.Entry] = (),
    *,
    reason: str = "",
    is_routine: bool = False,
    of_round: int | None = None,
    **names: object,
) -> Record:
    """`words` is a lazy message, with a place for each of `names` and for the `warband`."""

    def said_in(language: str) -> str:
        with translation.override(language):
            return str(words) % {"warband": player, **names}

    return campaign.records.create(
        player=player,
        round=campaign.round if of_round is None else of_round,
        en=said_in("en"),
        ru=said_in("ru"),
        reason=reason,
        is_routine=is_routine,
        stored_entries=rules.write_entries(entries) if entries else None,
    )


def save_warband(player: Player, warband: rules.Warband, after_round: int = 0) -> None:
    everybody = (*warband.fighters, *warband.fallen)
    player.warband, player.document = warband, rules.write_warband(warband)
    player.ratings[str(max(after_round, player.last_round))] = warband.rating
    player.killers = [
        {
            "id": one.id,
            "name": [one.label.en, one.label.ru],
            "figure": fighter_figure(one.sheet),
            "kills": one.kills,
            "is_dead": one in warband.fallen,
        }
        for one in sorted(everybody, key=lambda one: -one.kills)[:DEADLIEST]
        if one.kills
    ]
    is_ready = not rules.why_not_fight(warband, player.campaign.tables)
    owes_rolls = player.pk and player.aftermath_due
    player.to_spend = market.to_spend(player) if is_ready and not owes_rolls else None
    player.version += 1
    player.save()


def save_trade(player: Player, update: rules.Update) -> None:
    save_warband(player, update.warband)
    if update.entries:
        words = gettext_lazy("%(warband)s: trade.")
        add_record(player.campaign, words, player, update.entries, is_routine=True)


def why_busy(player: Player) -> str:
    """11.2, 11.3: nothing changes a warband from a battle's start until its last roll."""
    names = {"warband": player}
    if player.open_games.exclude(revision=None).exists():
        return gettext("%(warband)s: a battle’s result is not confirmed yet.") % names
    if player.aftermath_due:
        return gettext("%(warband)s: the rolls after the last game are not finished.") % names
    return ""


def require_idle(player: Player) -> None:
    if reason := why_busy(player):
        raise Refused(reason)
