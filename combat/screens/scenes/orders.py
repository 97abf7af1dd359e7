"""A fighter who can take an order. Each forbidden choice has its reason."""

from collections.abc import Iterator
from functools import cached_property

from django.utils.translation import gettext, pgettext

from combat.log.hexes import hex_name
from combat.play.commands.orders import MoveAndDo, Order
from combat.play.consent import why_answer_first
from combat.play.loaded import LoadedBattle
from combat.screens.board import Tap
from combat.screens.marches import able_to_march
from combat.screens.plans import Plan
from combat.screens.scenes.base import Choice, Dock, FighterScene, reason
from combat.screens.selection import Panel, Selection
from rules import battle as engine
from rules.battle import Action, Fighter, Phase, actions, whereabouts
from rules.refusals import Refusal
from rules.tables import Item
from web.wording import local


def why_idle(game: LoadedBattle, fighter: Fighter) -> str:
    """Why the viewer can give this fighter no order at all now, or nothing."""
    state = game.state
    if fighter.side not in game.viewer.sides or game.battle.paused:
        return gettext("You cannot give him orders now.")
    if waiting := why_answer_first(game):
        return waiting
    if state.phase is Phase.FREE and not fighter.is_out:
        return ""
    refusals = [offer.refusal for offer in engine.action_offers(state, fighter.id)]
    refusals += [offer.refusal for offer in engine.deed_offers(state, fighter.id)]
    return reason(refusals[0]) if all(refusals) else ""


def weapon_name(fighter: Fighter, index: int) -> str:
    """Of two pistols, the one in his hand is told apart."""
    item = fighter.item(index)
    if fighter.sheet.items.count(item) > fighter.hands.count(item) and index in fighter.body.held:
        return gettext("%(weapon)s in hand") % {"weapon": local(item.name)}
    return local(item.name)


class OrdersScene(FighterScene):
    dock = Dock("orders")

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.state, self.fighter, self.selection)

    def tap(self, fighter: Fighter) -> Tap:
        """A tap on an enemy picks a target."""
        if fighter.side != self.side and not fighter.is_out:
            mark = "selected" if fighter.id == self.selection.target else "in-sights"
            return Tap(self.plan.aimed_at(fighter.id), mark)
        if fighter is self.fighter and self.state.battlefield:  # There somebody is always picked.
            return Tap(Selection(fighter.id), "selected")
        return super().tap(fighter)

    @cached_property
    def march(self) -> Selection | None:
        """The link to an order for several. If he has a hex, the others go his way."""
        if len(able := able_to_march(self.state)) < 2 or self.fighter.id not in able:
            return None
        panel = Panel.FOLLOW if self.plan.to else Panel.MARCH
        return Selection(self.fighter.id, panel=panel, hex=self.plan.to)

    def orders(self) -> Iterator[Choice]:
        """Those that need no target and no hex. Those that cannot concern him are left out."""
        state, fighter, id_ = self.state, self.fighter, self.fighter.id

        def order(label: str, action: Action, icon: str, note: str = "") -> Choice:
            return Choice(label, Order(action), icon, note, reason(engine.why_not(state, action)))

        if fighter.is_down:
            yield order(gettext("Stand up"), actions.Stand(id_), "arrow-up-from-line")
        if not state.battlefield and state.opponents(id_):
            yield order(gettext("Leave the melee"), actions.Leave(id_), "log-out")
        elif not state.battlefield and state.phase is not Phase.FREE:
            yield order(pgettext("order", "Move"), actions.Move(id_), "footprints")
        if fighter.burning:
            yield order(gettext("Put out the fire"), actions.PutOut(id_), "droplet")
        unloaded = {}  # Of two like pistols, the one in his hand is loaded first.
        for index, _ in engine.reload_offers(state, id_):
            like = fighter.item(index), fighter.gear[index]
            if like not in unloaded or index in fighter.body.held:
                unloaded[like] = index
        for index in unloaded.values():
            note = weapon_name(fighter, index) if len(unloaded) > 1 else ""
            yield order(gettext("Reload"), actions.Reload(id_, index), "refresh-cw", note)

    @cached_property
    def deeds(self) -> list[Choice]:
        """From his hex or the one chosen; or else a link to the nearest hex that would do."""
        plan, choices = self.plan, []
        for deed, refusal in plan.deeds.items():
            label = local(deed.with_a_move if plan.to else deed.label)
            if refusal and not plan.to and (hexes := plan.deed_hexes.get(deed)):
                there = Selection(self.fighter.id, hex=hexes[0])
                choices.append(Choice(label, there, "footprints", hex_name(hexes[0])))
                continue
            choices.append(Choice(label, Order(plan.doing(deed)), "flag", reason=reason(refusal)))
            if not (refusal or self.state.battlefield) and plan.may(actions.Move):
                order = MoveAndDo(self.fighter.id, deed.key)
                choices.append(Choice(local(deed.with_a_move), order, "footprints"))
        return choices

    @cached_property
    def weapons(self) -> list[Choice]:
        """Two like pistols are one choice, unless only one of them can fire."""
        plan, unlike = self.plan, dict[tuple[Item, Refusal | None], int]()
        for index, refusal in plan.weapons.items():
            like = self.fighter.item(index), refusal
            if like not in unlike or plan.preference(index) < plan.preference(unlike[like]):
                unlike[like] = index
        return [
            Choice(
                weapon_name(self.fighter, index),
                self.selection._replace(weapon=index),
                reason=reason(refusal),
                is_on=index == self.plan.weapon,
            )
            for (_, refusal), index in unlike.items()
        ]

    @cached_property
    def refusals(self) -> dict[str, str]:
        """By the kind of action, why he can take none of it, or nothing."""
        offers = engine.action_offers(self.state, self.fighter.id)
        return {action.kind: reason(refusal) for action, refusal in offers}


class MoveScene(OrdersScene):
    """On a battlefield, with a hex chosen."""

    dock = Dock("field_move")

    @cached_property
    def only_shot(self) -> actions.Shoot | None:
        """He must shoot the nearest, so there is seldom a choice. A template needs a look first."""
        if len(self.plan.shots) != 1:
            return None
        [shot] = self.plan.shots.values()
        template = whereabouts.template_on(
            self.state, shot.fighter, shot.weapon, shot.target, shot.to
        )
        return None if template else shot


class AttackScene(OrdersScene):
    """With a target chosen: the shot or the charge."""

    dock = Dock("attack")

    def back(self) -> Selection:
        weapon = None if self.state.battlefield else self.selection.weapon
        return Selection(self.fighter.id, weapon=weapon, hex=self.plan.to)

    @cached_property
    def charge(self) -> Order:
        """With no turn order, a charge goes straight into its round."""
        if self.state.phase is Phase.FREE:
            return Order(actions.Fight(self.fighter.id, self.target.id))
        return Order(actions.Charge(self.fighter.id, self.target.id, to=self.plan.charge_end))

    @cached_property
    def why_no_charge(self) -> str:
        return reason(engine.why_not(self.state, self.charge.action))
