"""Storing a changed warband, and when it may not change."""

from dataclasses import replace

from django.utils.translation import gettext, gettext_lazy

from campaigns import market
from campaigns.models import DEADLIEST, Player
from campaigns.services.chronicle import add_record
from rules.campaign import limits, storage
from rules.campaign.updates import Update
from rules.campaign.warband import Company
from web.figures import fighter_figure
from web.refusals import Refused


def save_warband(
    player: Player, warband: Company, after_round: int = 0, *, is_idle: bool = False
) -> None:
    """`is_idle`: the caller has found that he owes no rolls."""
    everybody = (*warband.fighters, *warband.fallen)
    player.warband, player.document = warband, storage.write_warband(warband)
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
    is_ready = not (player.has_warband and limits.why_not_fight(warband, player.campaign.tables))
    owes_rolls = not is_idle and player.pk and player.aftermaths.filter(record=None).exists()
    player.to_spend = market.to_spend(player) if is_ready and not owes_rolls else None
    player.version += 1
    player.save()


def save_trade(player: Player, update: Update, *, is_idle: bool = False) -> None:
    save_warband(player, update.warband, is_idle=is_idle)
    if update.entries:
        words = gettext_lazy("%(warband)s: trade.")
        add_record(player.campaign, words, player, update.entries, is_routine=True)


def restyle(player: Player, fighter: int, name: str, figure: str) -> None:
    """The rules care for neither, so it is allowed at any time, and in a league."""
    before = player.warband.get(fighter)
    after = replace(before, name=name, sheet=replace(before.sheet, figure=figure))
    save_warband(player, player.warband.put(after))


def why_busy(player: Player, *, may_owe_rolls: bool = False) -> str:
    """11.2, 11.3: nothing changes a warband from a battle's start until its last roll."""
    names = {"warband": player}
    if player.is_in_battle:
        return gettext("%(warband)s: a battle’s result is not confirmed yet.") % names
    if not may_owe_rolls and player.aftermath_due:
        return gettext("%(warband)s: the rolls after the last game are not finished.") % names
    return ""


def require_idle(player: Player, *, may_owe_rolls: bool = False) -> None:
    if reason := why_busy(player, may_owe_rolls=may_owe_rolls):
        raise Refused(reason)
