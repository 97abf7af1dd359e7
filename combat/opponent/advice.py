"""“What would you do?”: the computer's order for the player's own side, as a dock."""

from django.utils.translation import gettext

from combat.commands import NONE, command
from combat.log.hexes import hex_name
from combat.page.orders import weapon_name
from combat.page.selection import NOTHING, Panel, Selection
from combat.play.loaded import LoadedBattle
from computer.advice import Advice
from rules.battle import Action, actions
from web.wording import local


def selection_for(action: Action) -> Selection:
    """What shows the order on the battlefield."""
    match action:
        case actions.Shoot(fighter, weapon, target):
            return Selection(fighter, target, weapon, hex=action.to)
        case actions.Charge(fighter, target):
            return Selection(fighter, target, hex=action.to)
        case actions.Move(fighter, to) | actions.Leave(fighter, to):
            return Selection(fighter, hex=to)
        case actions.Fight(fighter):
            return Selection(fighter, panel=Panel.MELEE)
        case actions.FighterAction(fighter):
            return Selection(fighter)
    return NOTHING


def advice_dock(game: LoadedBattle, advice: Advice) -> dict[str, object]:
    """It takes the place of the dock in a page's context."""
    order, words = _in_words(game, advice.action)
    return {
        "dock_name": "advice",
        "dock_template": "combat/dock/advice.html",
        "news": [],
        "hint": "",
        "order": order,
        "words": words,
        "reasons": ", ".join(map(local, advice.reasons)),
    }


def _in_words(game: LoadedBattle, action: Action) -> tuple[str, str]:
    """Its command, and what it says."""
    if not isinstance(action, actions.FighterAction):
        if isinstance(action, actions.Deploy):
            return command("deploy", game.state.active), gettext("Deploy as you stand")
        return "end", gettext("End the activation")
    id_, fighter = action.fighter, game.state.fighters[action.fighter]
    names = {"who": game.lineup.called(id_)}
    match action:
        case actions.Shoot(_, weapon, target, _, _, _, to):
            order = command("shoot", id_, weapon, target, to)
            names |= {"target": game.lineup.called(target), "item": weapon_name(fighter, weapon)}
            words = gettext("%(who)s fires at %(target)s (%(item)s)")
            if to:
                names["hex"] = hex_name(to)
                words = gettext("%(who)s moves to %(hex)s and fires at %(target)s (%(item)s)")
        case actions.Charge(_, target, _, to):
            order, words = command("charge", id_, target, to), gettext("%(who)s charges %(target)s")
            names["target"] = game.lineup.called(target)
        case actions.Fight(_, opponent):
            order, words = command("fight", id_, opponent), gettext("%(who)s fights %(target)s")
            names["target"] = game.lineup.called(opponent)
        case actions.Move(_, to) | actions.Leave(_, to) if to:
            order, words = command(action.kind, id_, to), gettext("%(who)s moves to %(hex)s")
            names["hex"] = hex_name(to)
        case actions.Reload(_, weapon):
            order, words = command("reload", id_, weapon), gettext("%(who)s reloads (%(item)s)")
            names["item"] = weapon_name(fighter, weapon)
        case actions.ChangeHands(_, main, off):
            order = command("hands", id_, *(NONE if hand is None else hand for hand in (main, off)))
            held = [local(fighter.item(hand).name) for hand in (main, off) if hand is not None]
            words, names["item"] = (
                gettext("%(who)s changes hands (%(item)s)"),
                ", ".join(held) or "—",
            )
        case actions.Use(_, gear, on):
            order, words = command("use", id_, gear, on), gettext("%(who)s uses gear (%(item)s)")
            names |= {"target": game.lineup.called(on), "item": local(fighter.item(gear).name)}
            if on != id_:
                words = gettext("%(who)s uses gear on %(target)s (%(item)s)")
        case actions.PutOut():
            order, words = command("put_out", id_), gettext("%(who)s puts out the fire")
        case _:
            order, words = command("stand", id_), gettext("%(who)s stands up")
    return order, words % names
