"""What opens in the dock on request: a fighter's card, forms and settings."""

from django.http import HttpRequest, QueryDict
from django.urls import reverse
from django.utils.translation import gettext

from combat.page import orders
from combat.page.dock import Dock, may_count_points
from combat.page.gear import gear_dock, may_test, testing_dock
from combat.page.kit import kit_card, stats_of
from combat.page.score import standings
from combat.page.selection import Panel, Selection
from combat.play.by_hand import ChangeForm, CorrectionForm, ScoreForm, after_shot
from combat.play.consent import why_answer_first
from combat.play.loaded import LoadedBattle
from rules.battle import Fighter, Purpose, use_offers, yet_to_act
from rules.properties.hits import KNOCK_BACK, PASS_THROUGH
from rules.properties.ranged import BLAST_TEMPLATE, TEARDROP_TEMPLATE
from web.forms import posted
from web.wording import local

_HURTING_OTHERS = (BLAST_TEMPLATE, TEARDROP_TEMPLATE, PASS_THROUGH, KNOCK_BACK)


def panel_dock(request: HttpRequest, game: LoadedBattle, selection: Selection) -> Dock | None:
    """None if this viewer has no such panel. A refused form comes back with what was typed."""
    viewer = game.viewer
    typed = posted(request)
    if selection.panel is Panel.DEVICES:
        return _devices(request, game)
    if selection.panel is Panel.MISSION:
        return Dock("mission", {"sides": standings(game.lineup, game.state)})
    if not viewer.sides:
        return None
    if reason := why_closed(game, selection.panel):
        return Dock("closed", {"why_closed": reason})
    fighters = game.state.fighters
    match selection:
        case Selection(panel=Panel.HABITS):
            return Dock("habits", {"seats": [game.seats[side] for side in viewer.sides]})
        case Selection(panel=Panel.FINISH):
            return Dock("finish", {"own_seats": [game.seats[side] for side in viewer.sides]})
        case Selection(panel=Panel.END):
            return _end_early(game, selection.fighter)
        case Selection(panel=Panel.SCENARIO):
            return Dock("scenario", {"form": ScoreForm(typed, game)})
        case Selection(fighter=None, panel=Panel.CORRECT):
            return Dock("correct", {})
        case Selection(fighter=int(id_), panel=Panel.CORRECT):
            form = CorrectionForm(typed, game, fighters[id_])
            return Dock("correct", {"form": form}, fighters[id_].side)
        case Selection(fighter=int(id_), panel=Panel.HANDS):
            if not orders.why_idle(game, fighters[id_]):
                hands = {"name": game.lineup.names[id_], "hands": orders.hands(game, fighters[id_])}
                return Dock("hands", hands, fighters[id_].side)
        case Selection(fighter=int(id_), panel=Panel.GEAR):
            if not orders.why_idle(game, fighters[id_]) and use_offers(game.state, id_):
                return gear_dock(game, fighters[id_])
        case Selection(fighter=int(id_), panel=Panel.TEST) if may_test(game, fighters[id_]):
            return testing_dock(game, fighters[id_])
        case Selection(int(id_), int(enemy), _, Panel.LUNGE) if orders.may_lunge(game, id_, enemy):
            return _lunge(game, fighters[id_], enemy)
        case Selection(int(id_), int(target), weapon, Panel.RECORD):
            return _record(game, typed, fighters[id_], target, weapon)
    return None


def why_closed(game: LoadedBattle, panel: Panel | None) -> str:
    """Why all that this panel could send would be refused, or nothing."""
    if panel not in (Panel.CORRECT, Panel.RECORD, Panel.SCENARIO, Panel.FINISH):
        return ""
    if game.state.result and not (panel is Panel.SCENARIO and may_count_points(game)):
        return gettext("The battle is over")
    if panel is Panel.FINISH:  # A player can always concede.
        return ""
    if not game.may.enter_by_hand:
        return game.may.why_restricted
    if game.battle.paused:
        return gettext("Finish the action in progress first, or undo it.")
    return why_answer_first(game)


def card_dock(game: LoadedBattle, fighter: Fighter) -> Dock:
    why_idle = orders.why_idle(game, fighter)
    context = {
        "fighter": fighter,
        "name": game.lineup.names[fighter.id],
        "stats": stats_of(fighter),
        "kit": kit_card(fighter, game.lineup.side_rosters[fighter.side].roster.faction),
        "why_idle": why_idle if fighter.side in game.viewer.sides else "",
        "may_correct": game.viewer.sides and not why_closed(game, Panel.CORRECT),
        "may_test": may_test(game, fighter) and not why_answer_first(game),
        "back": "?" if why_idle else Selection(fighter.id).query,
    }
    return Dock("card", context, fighter.side)


def _end_early(game: LoadedBattle, selected: int | None) -> Dock | None:
    """Orders are never forfeited by one tap: it may have been meant for the dock before."""
    state, idle = game.state, yet_to_act(game.state)
    if not idle or state.unfought or orders.why_idle(game, state.fighters[idle[0]]):
        return None
    context = {"idle": [game.lineup.names[one] for one in idle], "back": Selection(selected).query}
    return Dock("end_early", context, state.active)


def _lunge(game: LoadedBattle, fighter: Fighter, enemy: int) -> Dock:
    context = {
        "name": game.lineup.names[fighter.id],
        "purpose": Purpose.LUNGE,
        "dropped": ", ".join(local(item.name) for item in fighter.hands.held),
        "command": f"fight:{fighter.id}:{enemy}:{fighter.id}",
        "starts_melee": game.state.active in game.viewer.sides and yet_to_act(game.state),
    }
    return Dock("lunge", context, fighter.side)


def _record(
    game: LoadedBattle, typed: QueryDict | None, fighter: Fighter, target: int, weapon: int | None
) -> Dock:
    both = (target, fighter.id)
    fighters = game.state.fighters if weapon is None else after_shot(game, fighter.id, weapon)
    context: dict[str, object] = {
        "forms": [ChangeForm(typed, game, fighters[one]) for one in both],
        "command": f"record_round:{fighter.id}:{target}",
    }
    if weapon is not None:
        context |= {"is_shot": True, "command": f"record_shot:{fighter.id}:{weapon}:{target}"}
        if any(map(fighter.item(weapon).critical_effects.has, _HURTING_OTHERS)):
            others = [one for one in fighters if one.id not in both and not one.is_out]
            context["bystanders"] = [ChangeForm(typed, game, one) for one in others]
    return Dock("record", context, fighter.side)


def _devices(request: HttpRequest, game: LoadedBattle) -> Dock:
    def link(name: str, key: str) -> str:
        return request.build_absolute_uri(reverse(name, args=[key]))

    viewer, battle = game.viewer, game.battle
    free = [s for s in game.seats if s.side in viewer.sides and not (s.user_id or s.stand_in_id)]
    lent = [s for s in game.seats if s.side in viewer.sides and s.side not in viewer.held]
    own = [game.seats[side] for side in viewer.held]
    context = {
        "watch_link": link("combat:battle", battle.watch_key),
        "own_links": [(seat, link("combat:seat", seat.token)) for seat in own],
        "other_links": [(seat, link("combat:seat", seat.token)) for seat in lent],
        "has_stand_in": any(seat.stand_in_id and seat.user_id == viewer.user_id for seat in own),
        "may_split": bool(viewer.held) and battle.shared_by is not None and not free,
    }
    return Dock("devices", context)
