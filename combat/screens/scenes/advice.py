"""“What would you do?”: the computer's order for the player's own side."""

from dataclasses import dataclass

from django.utils.translation import gettext

from combat.log.hexes import hex_name
from combat.play.commands.orders import Deploy, Order
from combat.screens.scenes.base import Aside, Dock
from combat.screens.scenes.orders import weapon_name
from combat.screens.selection import NOTHING, Panel, Selection
from computer.advice import Advice
from rules.battle import Action, actions
from rules.scenarios import DEEDS
from web.wording import local


def selection_for(action: Action) -> Selection:
    """What shows the order on the battlefield."""
    match action:
        case actions.Shoot(fighter, weapon, target):
            return Selection(fighter, target, weapon, hex=action.to)
        case actions.Charge(fighter, target):
            return Selection(fighter, target, hex=action.to)
        case actions.Move(fighter, to) | actions.Leave(fighter, to) | actions.Do(fighter, _, to):
            return Selection(fighter, hex=to)
        case actions.Fight(fighter):
            return Selection(fighter, panel=Panel.MELEE)
        case actions.FighterAction(fighter):
            return Selection(fighter)
    return NOTHING


@dataclass
class AdviceScene(Aside):
    advice: Advice
    dock = Dock("advice")

    def command(self) -> Order | Deploy:
        action = self.advice.action
        return Deploy(self.state.active) if isinstance(action, actions.Deploy) else Order(action)

    def reasons(self) -> str:
        return ", ".join(map(local, self.advice.reasons))

    def words(self) -> str:
        action, called = self.advice.action, self.lineup.called
        if isinstance(action, actions.Deploy):
            return gettext("Deploy as you stand")
        if not isinstance(action, actions.FighterAction):
            return gettext("End the activation")
        fighter, names = self.state.fighters[action.fighter], {"who": called(action.fighter)}
        match action:
            case actions.Shoot(_, weapon, target, to=to):
                names |= {"target": called(target), "item": weapon_name(fighter, weapon)}
                words = gettext("%(who)s fires at %(target)s (%(item)s)")
                if to:
                    names["hex"] = hex_name(to)
                    words = gettext("%(who)s moves to %(hex)s and fires at %(target)s (%(item)s)")
            case actions.Charge(_, target):
                words, names["target"] = gettext("%(who)s charges %(target)s"), called(target)
            case actions.Fight(_, opponent):
                words, names["target"] = gettext("%(who)s fights %(target)s"), called(opponent)
            case actions.Move(_, to) | actions.Leave(_, to) if to:
                words, names["hex"] = gettext("%(who)s moves to %(hex)s"), hex_name(to)
            case actions.Reload(_, weapon):
                words = gettext("%(who)s reloads (%(item)s)")
                names["item"] = weapon_name(fighter, weapon)
            case actions.ChangeHands(_, main, off):
                held = [local(fighter.item(hand).name) for hand in (main, off) if hand is not None]
                words = gettext("%(who)s changes hands (%(item)s)")
                names["item"] = ", ".join(held) or "—"
            case actions.Use(_, gear, on):
                words = gettext("%(who)s uses gear (%(item)s)")
                names |= {"target": called(on), "item": local(fighter.item(gear).name)}
                if on != fighter.id:
                    words = gettext("%(who)s uses gear on %(target)s (%(item)s)")
            case actions.Do(_, deed, to):
                words, names["does"] = "%(who)s %(does)s", local(DEEDS[deed].told)
                if to:
                    names["hex"] = hex_name(to)
                    words = gettext("%(who)s moves to %(hex)s and %(does)s")
            case actions.PutOut():
                words = gettext("%(who)s puts out the fire")
            case _:
                words = gettext("%(who)s stands up")
        return words % names
