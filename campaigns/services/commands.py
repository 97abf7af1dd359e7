"""Trade (11.7). A button sends a command, such as `buy:3:sword`.

A command names a fighter by his id, and the stash by 0.
"""

import re

from django.utils.translation import gettext

from campaigns.models import Player
from campaigns.rosters import name_for_recruit
from campaigns.services.warbands import save_trade, save_warband, why_busy
from rules import campaign as rules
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


def _parse(command: str) -> tuple[str, int, str]:
    if not (parts := _COMMAND.fullmatch(command)):
        raise _not_understood()
    return parts[1], int(parts[2]), parts[3] or ""


def _not_understood() -> Refused:
    return Refused(gettext("That is no longer there. Reload the page."))
