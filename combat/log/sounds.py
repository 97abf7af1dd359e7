"""What an event sounds like. The names are those of static/js/sound/sounds.js."""

from combat.lineup import Lineup
from rules import events
from rules.outcomes import Aim
from rules.properties.ranged import TEARDROP_TEMPLATE
from rules.purposes import Purpose
from rules.tables import Table


def sound_of(event: events.Event, lineup: Lineup) -> str:
    match event:
        case events.Aimed(weapon=weapon, result=result) if result is not Aim.FUMBLE:
            item = lineup.tables.item(weapon)
            if item.properties.has(TEARDROP_TEMPLATE):
                return "flame"
            return "shot" if item.table is Table.FIREARM else "throw"
        case events.Misfired():
            return "misfire"
        case events.TemplateCovered() if event.centre:
            return "blast"
        case events.RoundBegan() | events.Tested(purpose=Purpose.SAVE, passed=True):
            return "clash"
        case events.Wounded(left=left):
            return "blow" if left else "fall"
    return ""
