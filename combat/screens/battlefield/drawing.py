"""The page of a battle on a battlefield."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from combat.models import StepKind
from combat.play.loaded import LoadedBattle
from combat.play.steps import standing_steps, state_of
from combat.screens.absence import Absence
from combat.screens.battlefield.chances import has_chances
from combat.screens.battlefield.dangers import enemy_in_question, victims_of, zones_of
from combat.screens.battlefield.docks import dock_of
from combat.screens.battlefield.hints import hint_for
from combat.screens.battlefield.overlays import overlay_of
from combat.screens.battlefield.picture import picture
from combat.screens.battlefield.plane import centre, xy
from combat.screens.battlefield.refusals import takes_a_hex, why_not_there
from combat.screens.frame import frame
from combat.screens.scenes.base import Scene
from combat.screens.scenes.march import MarchScene
from combat.screens.scenes.orders import OrdersScene
from combat.screens.scenes.panels import RefereeScene
from rules.battle import BattleState, read_events
from rules.events import Event
from web.forms import number_in
from web.htmx import wants_fragment

TEMPLATE = "combat/battlefield/page.html"
MOST_PLAYED = 16  # More would be a blur. They are the latest.


def draw(scene: Scene, absence: Absence | None = None) -> dict[str, Any]:
    """It plays the actions after the step that the page was at, or else those that he missed."""
    game, request, subject = scene.game, scene.request, scene.subject
    dock, context = dock_of(scene)
    context |= frame(scene, dock, subject.tap, absence)
    latest = game.pause.progress if game.pause else context["journal"].latest
    events = tuple(latest.events) if latest else ()
    seen = number_in((request.POST or request.GET).get("step", ""))
    missed = _actions_since(game, seen or (absence.since if absence else 0))
    kept_panel = scene.selection.panel if isinstance(scene, RefereeScene | MarchScene) else None
    has_odds = isinstance(subject, OrdersScene) and has_chances(subject.plan)
    if enemy := enemy_in_question(subject):
        context["dangers"] = zones_of(game.state, enemy)
        context["at_risk"] = partial(victims_of, game.lineup, game.state, enemy)
    if (hex_ := subject.selection.hex) and (refusal := why_not_there(subject)):
        context |= {"refusal": refusal, "refused_at": xy(centre(hex_))}
    return context | {
        "takes_a_hex": takes_a_hex(subject),
        "query_for_hex": scene.selection._replace(hex=None, panel=kept_panel),
        "picture": picture(
            game.lineup,
            context["shown"],
            events,
            overlay_of(subject),
            subject.tap,
            with_scenery=not wants_fragment(request),
            missed=[(state, happened) for state, happened in missed if happened != events],
        ),
        "has_chances": has_odds and not game.battle.odds_hidden,
        "hint": hint_for(scene),
        "is_from_below": _is_from_below(game),
    }


def _is_from_below(game: LoadedBattle) -> bool:
    """Whether the player's fighters stand in the lower half, where a hint would hide them."""
    state = game.state
    places = state.places[game.own_side if game.viewer.held else state.active]
    return 2 * sum(place.row for place in places) > len(places) * state.ground.height


def _actions_since(
    game: LoadedBattle, step: int
) -> Iterator[tuple[BattleState, tuple[Event, ...]]]:
    """For a page that is more than one step behind, so that it can play them too."""
    if step and game.battle.step - step > 1:
        steps = standing_steps(game.battle).filter(kind=StepKind.ACTION, number__gt=step)
        for state, events in reversed(steps.reverse().values_list("state", "events")[:MOST_PLAYED]):
            yield state_of(game.lineup, state), read_events(events)
