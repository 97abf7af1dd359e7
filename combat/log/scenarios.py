"""Words for deployment, and for what a mission scores."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.log.hexes import hex_name
from combat.log.lines import Line, Names, Weight
from rules import events


def word_mission(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.Placed(hex=hex_):
            return Line(_("{who} is placed on {hex}"), values={"hex": hex_name(hex_)})
        case events.Deployed():
            return Line(_("Deployed: {side}"), weight=Weight.HEADING)
        case events.MarkersHeld(markers=0):
            return Line(_("{side}: no marker held"))
        case events.MarkersHeld(markers=markers):
            pattern = ngettext(
                "{side}: +{markers} for a marker held",
                "{side}: +{markers} for markers held",
                markers,
            )
            return Line(pattern)
        case events.BrokeThrough(fighters=()):
            return Line(_("{side}: nobody has broken through"))
        case events.BrokeThrough():
            return Line(_("{side}: +{points} for breaking through ({names})"))
    return None
