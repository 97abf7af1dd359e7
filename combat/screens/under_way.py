"""An action that waits for an answer: how its fighters stand by now, and whom it concerns."""

from collections.abc import Sequence

from combat.play.pending import Pause
from rules import events as happened
from rules.battle import BattleState, Fighter, actions
from rules.battlefield import Hex
from rules.events import Event


def so_far(state: BattleState, events: Sequence[Event]) -> BattleState:
    """While an action waits for an answer, the state is still the one before it."""
    for event in events:
        match event:
            case happened.Moved(id_, (*_, end)) | happened.Charged(id_, _, _, (*_, end)):
                state = state.put(state.fighters[id_]._replace(hex=end))
            case happened.ThrownBack(id_, _, Hex() as end):
                state = state.put(state.fighters[id_]._replace(hex=end))
            case happened.Wounded(fighter=id_, left=left):
                one = state.fighters[id_]
                state = state.put(one._replace(body=one.body.with_wounds(left)))
    return state


def concerned(pause: Pause) -> list[Fighter]:
    """The two of a shot or a round, whoever else was hit last, and the one who is asked."""
    action, progress = pause.action, pause.progress
    ids = {progress.question.fighter if progress.question else None}
    match action:
        case actions.Shoot(fighter=one, target=other) | actions.Fight(one, other):
            ids |= {one, other}
    ids.update([hit.fighter for hit in progress.events if isinstance(hit, happened.Hit)][-1:])
    return [one for one in so_far(progress.battle, progress.events).fighters if one.id in ids]
