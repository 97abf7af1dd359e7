"""Trade (11.7), and an organiser's corrections. A button sends a command, such as `buy:3:sword`.

A command names a fighter by his id, and the stash by 0.
"""

import re

from django.utils.translation import gettext, gettext_lazy

from campaigns.models import Occasion, Player
from campaigns.rosters import name_for_recruit
from campaigns.services.aftermath import queue_aftermath
from campaigns.services.chronicle import add_record
from campaigns.services.warbands import require_idle, save_trade, save_warband, why_busy
from rules import campaign as rules
from rules.campaign import corrections
from rules.campaign.kit import fighter_of
from rules.kit import legal_hands
from web.refusals import Refused

_COMMAND = re.compile(r"([a-z_]+):([0-9]{1,6})(?::(.+))?")


def why_no_trade(player: Player) -> str:
    if player.campaign.is_league:
        return gettext("A league’s warbands never change.")
    return why_busy(player)


def trade(player: Player, version: str, command: str) -> None:
    if reason := why_no_trade(player):
        raise Refused(reason)
    if version != str(player.version):
        raise Refused(gettext("The warband has changed since that page was drawn. Look again."))
    try:
        update = _traded(player, command)
    except (LookupError, ValueError):
        raise _not_understood() from None
    save_trade(player, update)


def restyle(player: Player, fighter: int, name: str, figure: str) -> None:
    """The rules care for neither, so it is allowed at any time, and in a league."""
    save_warband(player, rules.restyle(player.warband, fighter, name, figure).warband)


def correct(player: Player, command: str, number: int, reason: str) -> None:
    require_idle(player)
    try:
        update = _corrected(player, command, number)
    except (LookupError, ValueError):
        raise _not_understood() from None
    save_warband(player, update.warband)
    words = gettext_lazy("%(warband)s: a correction by an organiser.")
    add_record(player.campaign, words, player, update.entries, reason=reason)
    if any(rules.advances_due(one, player.campaign.tables) for one in update.warband.fighters):
        queue_aftermath(player, Occasion.ADVANCES)


def _traded(player: Player, command: str) -> rules.Update:
    warband, tables = player.warband, player.campaign.tables
    verb, who, what = _parse(command)
    match verb:
        case "hire":
            return rules.hire(warband, tables, tables.profile(what), name_for_recruit(warband))
        case "dismiss":
            return rules.dismiss(warband, tables, who)
        case "buy":
            return rules.buy(warband, tables, tables.item(what), who or None)
        case "sell":
            return rules.sell(warband, tables, tables.item(what), who or None)
        case "stash":
            return rules.hand_over(warband, tables, tables.item(what), who, None)
        case "take":
            return rules.hand_over(warband, tables, tables.item(what), None, who)
        case "hold":
            return rules.hold(warband, who, legal_hands(fighter_of(warband, who).sheet)[int(what)])
    raise _not_understood()


def _corrected(player: Player, command: str, number: int) -> rules.Update:
    warband, tables = player.warband, player.campaign.tables
    verb, who, what = _parse(command)
    match verb:
        case "money":
            return corrections.add_money(warband, number)
        case "experience":
            experience = fighter_of(warband, who).experience + number
            return corrections.set_experience(warband, who, experience)
        case "inflict":
            injuries = {injury.slug: injury for injury in tables.injuries}
            return corrections.inflict(warband, tables, who, injuries[what])
        case "grant":
            return corrections.grant(warband, tables, who, what)
        case "remove":
            return corrections.remove(warband, who, what)
        case "heal":
            return corrections.set_laid_up(warband, who, False)
        case "revive":
            return corrections.revive(warband, who)
        case "give":
            return corrections.give_item(warband, tables.item(what))
        case "seize":
            return corrections.take_item(warband, tables.item(what), who or None)
    raise _not_understood()


def _parse(command: str) -> tuple[str, int, str]:
    if not (parts := _COMMAND.fullmatch(command)):
        raise _not_understood()
    return parts[1], int(parts[2]), parts[3] or ""


def _not_understood() -> Refused:
    return Refused(gettext("That is no longer there. Reload the page."))
