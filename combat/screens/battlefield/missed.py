"""The actions that a page did not see before the latest one, so that it can play them too."""

from combat.models import StepKind
from combat.play.loaded import LoadedBattle
from combat.play.pending import state_of
from combat.play.steps import standing_steps
from combat.screens.battlefield import effects
from rules.battle import read_events
from rules.events import Event

MOST_PLAYED = 9  # More would be a blur. They are the latest.


def missed_since(game: LoadedBattle, step: int | None, latest: tuple[Event, ...]) -> effects.Show:
    """`latest` are the events that the page will play anyway."""
    show = effects.NO_SHOW
    if step is None or game.battle.step - step < 2:
        return show
    steps = standing_steps(game.battle).filter(kind=StepKind.ACTION, number__gt=step)
    for stored, state in reversed(steps.reverse().values_list("events", "state")[:MOST_PLAYED]):
        if (events := read_events(stored)) != latest:
            show = show.then(effects.show(game.lineup, state_of(game.lineup, state), events))
    return show
