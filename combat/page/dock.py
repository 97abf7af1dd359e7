"""The dock: the one part of the page that asks the player for anything."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils import timezone

from combat.log import render_events
from combat.log.turn import how_it_ended
from combat.page import asking, orders
from combat.page.board import name_tag, side_class
from combat.page.real_dice import keypads
from combat.page.selection import Panel, Selection
from combat.page.under_way import concerned
from combat.play.actions import last_typed_dice, may_go_back
from combat.play.loaded import HOST, LoadedBattle
from combat.play.pending import ConsentKind, ConsentRequest
from combat.play.undo import check_redoable
from rules import battle as engine
from rules.battle import Fighter, Form, Phase, Question, actions
from rules.events import RoundBegan


class Dock(NamedTuple):
    name: str  # of its template in combat/dock/
    context: Mapping[str, object]
    side: int | None = None  # whose colour it has
    shows_last: bool = False  # whether there is room for the last action's result


def needs_viewer(game: LoadedBattle) -> bool:
    """Whether the battle stands still until this viewer answers."""
    sides = game.viewer.sides
    if game.computer_to_move:
        return False
    if asked := game.consent_request:
        return 1 - asked.side in sides
    return bool(game.question and game.question.side in sides)


def may_count_points(game: LoadedBattle) -> bool:
    """Points that rest on the players' word are often counted only when the last turn is over."""
    return game.may.enter_by_hand and not engine.why_not(game.state, actions.SetPoints(0, 0))


def resting_dock(game: LoadedBattle) -> Dock:
    """What the battle itself has to say when nothing is selected."""
    state, sides = game.state, game.viewer.sides
    if game.battle.is_sealed and not state.result:
        return Dock("sealed", {})
    if game.computer_to_move:
        rounds = [] if game.battle.paused or game.battle.delegated else orders.rounds(game)
        return Dock("computer", {"rounds": rounds}, game.awaited, shows_last=True)
    if asked := game.consent_request:
        return _consent_request(game, asked)
    if question := game.question:
        return _question(game, question)
    if game.is_pause_outdated:
        return Dock("outdated", {})
    if state.result:
        winner = state.result.winner
        context = {
            "winner": None if winner is None else game.lineup.side_names[winner],
            "ending": how_it_ended(state.result.ending),
            "may_count": may_count_points(game),
        }
        return Dock("over", context, winner, shows_last=True)
    if state.phase is Phase.SETUP:
        side_rosters = zip(game.lineup.side_rosters, game.lineup.crests, strict=True)
        return Dock("setup", {"side_rosters": list(side_rosters), "may_begin": HOST in sides})
    if state.phase is Phase.FREE and sides:
        return _quick_fight(game)
    if state.active not in sides:
        waiting = {"awaited": game.lineup.side_names[state.active], "rounds": orders.rounds(game)}
        return Dock("waiting", waiting, state.active, shows_last=True)
    activation = {
        "idle": [game.lineup.names[one] for one in engine.yet_to_act(state)],
        "rounds": orders.rounds(game),
    }
    return Dock("activation", activation, state.active, shows_last=True)


def fighter_dock(game: LoadedBattle, selection: Selection, kept: Mapping[str, object]) -> Dock:
    """Orders for a fighter who can take them; with a target, the shot or the charge."""
    assert selection.fighter is not None
    fighter = game.state.fighters[selection.fighter]
    weapon, weapons = orders.weapons(game, selection)
    context: dict[str, object] = {
        "fighter": fighter,
        "name_tag": name_tag(game.lineup, fighter),
        "weapons": weapons,
        "may_shoot": weapon is not None,
    }
    if selection.target is None:
        refusals = dict(engine.action_offers(game.state, fighter.id))
        context |= {
            "sheet": fighter.in_force,
            "orders": list(orders.orders(game, fighter)),
            "may_charge": not refusals[actions.Charge],
            "has_gear": actions.Use in refusals and not fighter.acted,
            "may_change_hands": not refusals[actions.ChangeHands],
        }
        return Dock("orders", context, fighter.side)
    target = game.state.fighters[selection.target]
    context |= {
        "target": target,
        "target_tag": name_tag(game.lineup, target),
        "back": Selection(fighter.id, weapon=selection.weapon).query,
        "seat": game.seats[fighter.side],
        **_charge(game, fighter, target),
    }
    if weapon is not None:
        context["aim"] = orders.aim(game, fighter.id, weapon, target.id, kept)
        context["record"] = Selection(fighter.id, target.id, weapon, Panel.RECORD).query
    return Dock("attack", context, fighter.side)


def _charge(game: LoadedBattle, fighter: Fighter, target: Fighter) -> dict[str, object]:
    # With no turn order, a charge goes straight into its round.
    kind = actions.Fight if game.state.phase is Phase.FREE else actions.Charge
    return {
        "charge": f"{kind.kind}:{fighter.id}:{target.id}",
        "why_no_charge": orders.reason(engine.why_not(game.state, kind(fighter.id, target.id))),
        "reach": fighter.in_force.charge,
    }


def _quick_fight(game: LoadedBattle) -> Dock:
    state = game.state
    duellists = []
    for fighter, enemy in (state.fighters, reversed(state.fighters)):
        shot = dict(engine.action_offers(state, fighter.id))[actions.Shoot]
        duellists.append(
            {
                "name": game.lineup.names[fighter.id],
                "side_class": side_class(fighter.side),
                "aim": Selection(fighter.id, enemy.id).query,
                "why_no_shot": orders.reason(shot),
                "orders": list(orders.orders(game, fighter)),
                **_charge(game, fighter, enemy),
            }
        )
    context = {
        "duellists": duellists,
        "rounds": orders.rounds(game),
        "is_burning": any(fighter.burning for fighter in state.fighters),
    }
    return Dock("quick", context, shows_last=True)


def _question(game: LoadedBattle, question: Question) -> Dock:
    assert game.pause is not None
    events = game.pause.progress.events
    # A round's title only repeats the name tags, and leaves room for the result of the one before.
    is_only_a_title = all(isinstance(event, RoundBegan) for event in events)
    is_between_rounds = is_only_a_title and bool(game.pause.follow_up and game.state.fought)
    context: dict[str, object] = {
        "question": question,
        "so_far": "" if is_only_a_title else render_events(events, game.lineup),
        "name_tags": [name_tag(game.lineup, one) for one in concerned(game.pause)],
        "name": asking.asked_name(game, question),
        "may_go_back": may_go_back(game),
        "may_retype": last_typed_dice(game) is not None,
    }
    if question.side not in game.viewer.sides:
        context["awaited"] = game.lineup.side_names[question.side]
        return Dock("waiting", context, question.side, is_between_rounds)
    context["seat"] = game.seats[question.side]
    if question.dice:
        context["keypads"] = keypads(game, question)
        return Dock("dice", context, question.side, is_between_rounds)
    context |= {
        "options": asking.options(game, question),
        "has_odds": asking.has_odds(game, question),
        "is_costly": question.form in (Form.YES_NO, Form.WEAPON) and not question.routine,
        "showing": asking.dice_in_question(question),
    }
    return Dock("question", context, question.side, is_between_rounds)


def _consent_request(game: LoadedBattle, asked: ConsentRequest) -> Dock:
    seconds = asked.time_to_object(timezone.now()).total_seconds()
    context = {
        "consent_request": asked,
        "asker": game.lineup.side_names[asked.side],
        "awaited": game.lineup.side_names[1 - asked.side],
        "is_mine": asked.side in game.viewer.sides,
        "may_answer": 1 - asked.side in game.viewer.sides,
        "is_lunge": any(isinstance(action, actions.Fight) for action in asked.actions),
        "seconds_left": int(seconds) + 1 if seconds else 0,
        "lines": _what_is_asked(game, asked),
    }
    return Dock("consent", context, asked.side)


def _what_is_asked(game: LoadedBattle, asked: ConsentRequest) -> str:
    if asked.actions:  # Each stops short of any die, so this shows only what is sure to happen.
        events = tuple(e for one in asked.actions for e in engine.perform(game.state, one).events)
    elif asked.kind is ConsentKind.REDO:
        events = engine.read_events(check_redoable(game).events)
    elif asked.kind is ConsentKind.ONE_DEVICE:
        return ""
    elif game.battle.paused:
        events = game.pause.progress.events if game.pause else ()
    else:
        step = game.history.last_standing_action()
        events = engine.read_events(step.events) if step else ()
    return render_events(events, game.lineup)
