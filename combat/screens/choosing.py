"""Which scene a selection gets."""

from django.http import HttpRequest

from combat.play.loaded import LoadedBattle
from combat.screens.marches import able_to_march
from combat.screens.plans import Plan, next_to_act
from combat.screens.scenes import fighter as about
from combat.screens.scenes import orders, panels, questions, turn
from combat.screens.scenes.base import Scene
from combat.screens.scenes.march import MarchScene, with_hex_taken
from combat.screens.scenes.places import PlacesScene
from combat.screens.scenes.real_dice import DiceScene
from combat.screens.scenes.standing_orders import StandingOrdersScene
from combat.screens.selection import NOTHING, Panel, Selection, read_selection
from rules.battle import Phase, actions, use_offers, yet_to_act

_FOR_ANYBODY: dict[Panel | None, type[Scene]] = {
    Panel.DEVICES: panels.DevicesScene,
    Panel.BRIEFING: panels.BriefingScene,
    Panel.KEYS: panels.KeysScene,
}


def scene_of(request: HttpRequest, game: LoadedBattle, selection: Selection) -> Scene:
    state, id_ = game.state, selection.fighter
    if kind := _panel(game, selection):
        return kind(request, game, selection)
    if not state.battlefield or not _is_my_move(game):
        return _at_rest_or_table(game, selection)(request, game, selection)
    if selection.panel in (Panel.MARCH, Panel.FOLLOW):
        if able := able_to_march(state):
            return MarchScene(request, game, with_hex_taken(selection, able))
        id_, selection = None, NOTHING
    if id_ is None and not selection.panel:  # The one after him who has just had his order.
        selection = Selection(next_to_act(state, read_selection(request.GET, state).fighter))
    elif selection.target is not None and state.fighters[selection.target].is_out:
        selection = selection._replace(target=None)
    scene = _on_a_battlefield(game, selection)(request, game, selection)
    can_go = isinstance(scene, orders.OrdersScene | turn.DeploymentScene) and id_ is not None
    if can_go and selection.panel is Panel.PLACES:
        return PlacesScene(request, game, selection, scene)
    return scene


def _is_my_move(game: LoadedBattle) -> bool:
    battle = game.battle
    is_held_up = battle.paused or battle.consent_request or battle.delegated
    return game.state.active in game.viewer.sides and not is_held_up


def _panel(game: LoadedBattle, selection: Selection) -> type[Scene] | None:
    """None if this viewer has no such panel."""
    state, panel = game.state, selection.panel
    if panel in _FOR_ANYBODY:
        return _FOR_ANYBODY[panel]
    if not (panel and game.viewer.sides):
        return None
    if panels.why_closed(game, panel):
        return panels.ClosedScene
    fighter = None if selection.fighter is None else state.fighters[selection.fighter]
    match panel, selection.target:
        case Panel.PREFERENCES, _:
            return panels.PreferencesScene
        case Panel.STANDING_ORDERS, _ if fighter is None or fighter.side == game.own_side:
            return StandingOrdersScene
        case Panel.FINISH, _:
            return panels.FinishScene
        case Panel.SCENARIO, _:
            return panels.ScoreScene
        case Panel.END, _ if _is_my_move(game) and yet_to_act(state) and not state.unfought:
            return turn.EndEarlyScene
        case Panel.CORRECT, _ if fighter:
            return panels.PlacingScene if selection.hex else panels.CorrectionScene
        case Panel.CORRECT, _:
            return panels.RefereeScene
        case Panel.RECORD, int():
            return panels.RecordScene
        case Panel.HANDS, _ if fighter and not orders.why_idle(game, fighter):
            return about.HandsScene
        case Panel.GEAR, _ if fighter and not orders.why_idle(game, fighter):
            return about.GearScene if use_offers(state, fighter.id) else None
        case Panel.TEST, _ if fighter and about.may_test(game, fighter):
            return about.TestingScene
        case Panel.LUNGE, int(enemy) if fighter and turn.may_lunge(game, fighter.id, enemy):
            return about.LungeScene
    return None


def _at_rest_or_table(game: LoadedBattle, selection: Selection) -> type[Scene]:
    if selection.fighter is None:
        return _at_rest(game)
    is_idle = game.state.battlefield or orders.why_idle(game, game.fighter(selection.fighter))
    if is_idle or selection.panel is Panel.CARD:
        return about.CardScene
    return orders.OrdersScene if selection.target is None else orders.AttackScene


def _on_a_battlefield(game: LoadedBattle, selection: Selection) -> type[Scene]:
    """In the viewer's own activation, or while he deploys."""
    state, id_ = game.state, selection.fighter
    if state.phase is Phase.DEPLOYMENT:
        is_his = id_ is None or state.fighters[id_].side == state.active
        return turn.DeploymentScene if is_his else about.CardScene
    if id_ is None:
        return turn.MeleeScene if state.unfought and not state.result else _at_rest(game)
    if selection.panel is Panel.CARD:
        return about.CardScene
    if selection.panel is Panel.MELEE and state.unfought:
        return turn.MeleeScene
    plan = Plan(state, state.fighters[id_], selection)
    if not any(map(plan.may, (actions.Shoot, actions.Stand, actions.Leave))):
        is_to_fight = any(id_ in pair.fighters for pair in state.unfought)
        return turn.MeleeScene if is_to_fight else about.CardScene
    if selection.target is not None:
        return orders.AttackScene
    return orders.MoveScene if plan.to else orders.OrdersScene


def _at_rest(game: LoadedBattle) -> type[Scene]:
    """With nobody selected."""
    state, sides = game.state, game.viewer.sides
    if game.battle.is_sealed and not state.result:
        return turn.SealedScene
    if game.computer_to_move:
        return turn.ComputerScene
    if game.consent_request:
        return turn.ConsentScene
    if (question := game.question) and game.to_play in sides:
        return DiceScene if question.dice else questions.ChoiceScene
    if game.battle.paused:
        return questions.QuestionScene if question else turn.OutdatedScene
    if state.result:
        return turn.OverScene
    if state.phase is Phase.SETUP:
        return turn.SetupScene
    if state.phase is Phase.FREE and sides:
        return turn.QuickFightScene
    return turn.ActivationScene if state.active in sides else turn.WaitingScene
