"""What the player can have a fighter do, each forbidden choice with its reason."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from combat.commands import NONE
from combat.page.board import name_tag
from combat.page.selection import Panel, Selection
from combat.play.consent import why_answer_first
from combat.play.loaded import LoadedBattle
from rules import battle as engine
from rules.battle import Fighter, Phase, Refusal, actions
from rules.properties.ranged import SNIPER, TEARDROP_TEMPLATE, THROWN
from web.wording import local, signed, steps


class Choice(NamedTuple):
    """A button. Its `value` is a command (see combat.commands), an address or a field's."""

    label: str
    value: str
    icon: str = ""
    note: str = ""
    reason: str = ""  # Why it is forbidden.
    is_on: bool = False

    @property
    def labelled_reason(self) -> str:
        """Some reasons name the weapon already."""
        is_named = self.label.partition(" ")[0] in self.reason
        return self.reason if is_named else f"{self.label}: {self.reason}"


def reason(refusal: Refusal | None) -> str:
    return local(refusal.text) if refusal else ""


def weapon_name(fighter: Fighter, index: int) -> str:
    """Of two pistols, the one in his hand is told apart."""
    item = fighter.item(index)
    if fighter.sheet.items.count(item) > fighter.hands.count(item) and index in fighter.body.held:
        return gettext("%(weapon)s in hand") % {"weapon": local(item.name)}
    return local(item.name)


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
    return reason(refusals[0]) if all(refusals) else ""


def weapons(game: LoadedBattle, selection: Selection) -> tuple[int | None, list[Choice]]:
    """The weapon that would fire, and a link for each that he has."""
    assert selection.fighter is not None
    state, shooter = game.state, game.state.fighters[selection.fighter]
    refusals = dict(engine.weapon_offers(state, shooter.id))
    if selection.target is not None:
        for index, refusal in refusals.items():
            shot = actions.Shoot(shooter.id, index, selection.target, 0)
            refusals[index] = refusal or engine.why_not(state, shot)
    ready = [index for index, refusal in refusals.items() if not refusal]
    chosen = selection.weapon if selection.weapon in ready else next(iter(ready), None)
    return chosen, [
        Choice(
            weapon_name(shooter, index),
            selection._replace(weapon=index).query,
            "crosshair",
            reason=reason(refusal),
            is_on=index == chosen,
        )
        for index, refusal in refusals.items()
    ]


def orders(game: LoadedBattle, fighter: Fighter) -> Iterator[Choice]:
    """The actions that need no target. Those that cannot concern him are left out."""
    state, id_ = game.state, fighter.id
    refusals = dict(engine.action_offers(state, id_))

    def order(label: str, verb: str, icon: str, kind: type[actions.FighterAction]) -> Choice:
        return Choice(label, f"{verb}:{id_}", icon, reason=reason(refusals[kind]))

    if fighter.is_down:
        yield order(gettext("Stand up"), "stand", "arrow-up-from-line", actions.Stand)
    if state.opponents(id_):
        yield order(gettext("Leave the melee"), "leave", "log-out", actions.Leave)
    elif state.phase is not Phase.FREE:
        yield order(pgettext("order", "Move"), "move", "footprints", actions.Move)
    if fighter.burning:
        yield order(gettext("Put out the fire"), "put_out", "droplet", actions.PutOut)
    unloaded = engine.reload_offers(state, id_)
    for index, refusal in unloaded:
        note = weapon_name(fighter, index) if len(unloaded) > 1 else ""
        yield Choice(
            gettext("Reload"), f"reload:{id_}:{index}", "refresh-cw", note, reason(refusal)
        )


def hands(game: LoadedBattle, fighter: Fighter) -> Iterator[Choice]:
    for main, off in engine.hand_offers(game.state, fighter.id):
        held = [local(fighter.item(index).name) for index in (main, off) if index is not None]
        yield Choice(
            " + ".join(held) or gettext("Empty hands"),
            f"hands:{fighter.id}:{NONE if main is None else main}:{NONE if off is None else off}",
            is_on=(main, off) == (fighter.main, fighter.off),
        )


class Aim(NamedTuple):
    """All that the rules need to know about a shot, as far as there is more than one answer."""

    command: str
    weapon: str
    is_thrown: bool
    bands: list[Choice]
    covers: list[Choice]
    moved: Choice
    has_moved: bool
    reminder: str


def aim(
    game: LoadedBattle, fighter: int, weapon: int, target: int, kept: Mapping[str, object]
) -> Aim:
    """`kept` is what was chosen before a refusal, or a switch of dice."""
    state, shooter = game.state, game.state.fighters[fighter]
    has = shooter.item(weapon).properties.has
    bands = engine.distance_bands(state, fighter, weapon, target)
    on_the_move = actions.Shoot(fighter, weapon, target, 0, moved=True)
    why_not_moving = reason(engine.why_not(state, on_the_move))
    return Aim(
        f"shoot:{fighter}:{weapon}:{target}",
        local(shooter.item(weapon).name),
        has(THROWN),
        [
            Choice(
                f"≤{steps(band.up_to)}",
                str(band.up_to),
                "zap" if band.can_preempt else "",
                signed(band.modifier) if band.modifier else "",
                is_on=len(bands) == 1 or kept.get("distance") == str(band.up_to),
            )
            for band in bands
        ],
        [] if has(TEARDROP_TEMPLATE) else covers(str(kept.get("cover"))),
        Choice(
            gettext("On the move"),
            "1",
            reason=why_not_moving,
            is_on=bool(kept.get("moved")) and not why_not_moving,
        ),
        shooter.may_fire,
        gettext("He must see the target.")
        if has(SNIPER)
        else gettext("It must be the nearest enemy in sight."),
    )


def covers(chosen: str = "") -> list[Choice]:
    names = (gettext("No cover"), pgettext("cover", "Light"), pgettext("cover", "Heavy"))
    level = chosen if chosen in ("1", "2") else "0"
    return [
        Choice(name, str(n), note=signed(-n) if n else "", is_on=str(n) == level)
        for n, name in enumerate(names)
    ]


class Round(NamedTuple):
    """A round that can be fought now."""

    command: str
    name_tags: list[SafeString]  # Side 0's fighter first.
    lunges: list[Choice]
    record: str
    declared: list[Choice]  # lunges, each with the command that withdraws it if it is the viewer's


def rounds(game: LoadedBattle) -> list[Round]:
    state = game.state
    couples = [sorted(pair.fighters) for pair in state.unfought]
    return [round_between(game, one, other) for one, other in couples]


def round_between(game: LoadedBattle, one: int, other: int) -> Round:
    names = game.lineup.names
    return Round(
        f"fight:{one}:{other}",
        [name_tag(game.lineup, game.state.fighters[id_]) for id_ in (one, other)],
        [
            Choice(names[lunger], Selection(lunger, enemy, panel=Panel.LUNGE).query)
            for lunger, enemy in ((one, other), (other, one))
            if may_lunge(game, lunger, enemy)
        ],
        Selection(one, other, panel=Panel.RECORD).query,
        [
            Choice(names[lunger], f"withdraw_lunge:{lunger}" if _is_own(game, lunger) else "")
            for lunger in game.with_lunges(actions.Fight(one, other)).lunging
        ],
    )


def may_lunge(game: LoadedBattle, fighter: int, enemy: int) -> bool:
    """Whether the viewer can declare it now, for their next round."""
    if not _is_own(game, fighter) or game.battle.paused or (fighter, enemy) in game.lunges:
        return False
    return not engine.why_not(game.state, actions.Fight(fighter, enemy, (fighter,)))


def _is_own(game: LoadedBattle, fighter: int) -> bool:
    return game.state.fighters[fighter].side in game.viewer.sides
