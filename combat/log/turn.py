"""Words for the course of the battle, and for changes entered by hand."""

from django.utils.translation import gettext as _

from combat.log.endings import how_it_ended
from combat.log.hexes import hex_name
from combat.log.hits import wounds_left
from combat.log.lines import Line, Names, Phrase, Weight
from rules import events
from rules.battle import Result


def word_turn(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.RolledOff():
            return Line(_("{side} · Roll-off"))
        case events.WoundsSet(_fighter, before, left):
            pattern = _("{who}: wounds changed from {before} to {left}")
            weight = Weight.HARM if left < before else Weight.DETAIL
            return Line(pattern, "" if left else wounds_left(0), weight)
        case events.EngagementSet(engaged=True):
            return Line(_("{who} and {other} are now engaged"))
        case events.EngagementSet():
            return Line(_("{who} and {other} are no longer engaged"))
        case events.BattleEnded(winner, ending):
            verdict = result_phrase(winner, names)
            how = how_it_ended(Result(winner, ending), names.sides)
            return Line(verdict.pattern, how, Weight.HEADING, verdict.values)
        case events.Moved(path=path) if path:
            hexes = {"start": hex_name(path[0]), "end": hex_name(path[-1])}
            return Line(_("{who} moves from {start} to {end}"), weight=Weight.HEADING, values=hexes)
        case events.HandsChanged(_fighter, main, off) if main or off:
            held = {"items": [names.item(slug) for slug in (main, off) if slug]}
            return Line(_("{who} now holds: {items}"), weight=Weight.HEADING, values=held)
        case events.TurnLimitSet(int(turns)):
            turn = {"turn": turns}
            return Line(_("The battle will end after turn {turn}"), "", Weight.HEADING, turn)
    heading = _fighter_action(event) or _table_business(event)
    return Line(heading, weight=Weight.HEADING) if heading else None


def result_phrase(winner: int | None, names: Names) -> Phrase:
    if winner is None:
        return Phrase(_("The battle is a draw"))
    return Phrase(_("Victory for {side}"), side=names.side(winner))


def _fighter_action(event: events.Event) -> str | None:
    match event:
        case events.Moved():
            return _("{who} moves")
        case events.HandsChanged():
            return _("{who} holds nothing now")
        case events.Charged(fell_short=True):
            return _("{who} charges {target}, but falls short")
        case events.Charged():
            return _("{who} charges {target}")
        case events.Reloaded(ready=True):
            return _("{who} reloads ({weapon})")
        case events.Reloaded():
            return _("{who} draws the bad charge ({weapon}): one more reload to go")
        case events.LeftMelee():
            return _("{who} leaves the melee")
        case events.OutcomeRecorded(weapon=None):
            return _("{who} and {other}: a round worked out at the table")
        case events.OutcomeRecorded():
            return _("{who} fires at {other} ({weapon}): worked out at the table")
    return None


def _table_business(event: events.Event) -> str | None:
    match event:
        case events.WentFirst():
            return _("First to deploy and to act: {side}")
        case events.ActivationBegan():
            return _("Turn {turn}: {side}")
        case events.PointsSet():
            return _("Victory points of {side}: {points}")
        case events.TurnLimitSet():
            return _("There is no turn limit now")
        case events.Corrected(note):
            return _("A referee’s correction: {note}") if note else _("A referee’s correction")
    return None
