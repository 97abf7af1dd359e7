"""Trade (11.7): the builder's commands, paid for from the treasury."""

from django.utils.translation import gettext

from campaigns.models import Player
from campaigns.rosters import name_for_recruit
from campaigns.services.warbands import save_trade, why_busy
from rules.campaign.trade import buy, dismiss, hand_over, hire, hold, sell
from rules.campaign.updates import Update
from rules.campaign.warband import Company
from rules.tables import Tables
from warbands.edits import Buy, Dismiss, Give, Hire, Hold, RosterCommand, Sell
from web.buttons import NotAChoice
from web.refusals import Refused


def why_no_trade(player: Player) -> str:
    if player.campaign.is_league:
        return gettext("A league’s warbands never change.")
    is_ready = player.to_spend is not None  # Then he owes none, and no query need say so.
    return why_busy(player, may_owe_rolls=is_ready)


def trade(player: Player, version: str, command: RosterCommand) -> Update:
    if reason := why_no_trade(player):
        raise Refused(reason)
    if version != str(player.version):
        raise Refused(gettext("The warband has changed since that page was drawn. Look again."))
    try:
        update = _traded(player.warband, player.campaign.tables, command)
    except KeyError:
        raise NotAChoice from None
    save_trade(player, update, is_idle=True)
    return update


def _traded(warband: Company, tables: Tables, command: RosterCommand) -> Update:
    match command:
        case Hire(profile):
            return hire(warband, tables, tables.profile(profile), name_for_recruit(warband))
        case Dismiss(fighter):
            return dismiss(warband, tables, fighter)
        case Buy(owner, item):
            return buy(warband, tables, tables.item(item), owner)
        case Sell(owner, item):
            return sell(warband, tables, tables.item(item), owner)
        case Give(owner, item, to):
            return hand_over(warband, tables, tables.item(item), owner, to)
        case Hold(int(fighter)):
            return hold(warband, fighter, command.hands_of(warband.get(fighter)))
    raise NotAChoice
