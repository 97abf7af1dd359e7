"""Words for deployment, and for what a scenario scores."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.log.hexes import hex_name
from combat.log.lines import Line, Names, Weight
from rules import events
from rules.scenarios import DEEDS, KINDS
from rules.text import signed
from web.wording import local


def word_scenario(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.Placed(hex=hex_):
            return Line(_("{who} is placed on {hex}"), values={"hex": hex_name(hex_)})
        case events.Deployed():
            return Line(_("Deployed: {side}"), weight=Weight.HEADING)
        case events.MarkersHeld(markers=0):
            return Line(_("{side}: no marker held"))
        case events.MarkersHeld(markers=markers):
            return Line(
                ngettext("{side}: {markers} marker held", "{side}: {markers} markers held", markers)
            )
        case events.BrokeThrough(fighters=()):
            return Line(_("{side}: nobody has broken through"))
        case events.BrokeThrough():
            return Line(_("{side}: counted as through: {names}"))
        case events.Scored(objective=kind, points=points):
            pattern = ngettext(
                "{side}: {points} point ({objective})",
                "{side}: {points} points ({objective})",
                abs(points),
            )
            values = {"points": signed(points), "objective": local(KINDS[kind].name)}
            return Line(pattern, values=values)
        case events.FieldHeld():
            return Line(_("{side}: holds the field, and scores for the turns that were left"))
        case events.DeedDone(deed=key):
            return Line("{who} {does}", "", Weight.HEADING, {"does": local(DEEDS[key].told)})
        case events.MarkerDropped():
            return Line(_("{who} drops the marker"))
    return None
