"""Words for gear, and for a test that the players call for."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.log.hits import wounds_left
from combat.log.lines import Line, Names, Weight
from rules import events
from web.wording import local


def word_gear(event: events.Event, names: Names) -> Line | None:
    match event:
        case events.GearUsed(fighter, _item, on) if on == fighter:
            return Line(_("{who} uses gear ({item})"), weight=Weight.HEADING)
        case events.GearUsed(on=on):
            other = {"other": names.fighter(on)}
            return Line(_("{who} helps {other} ({item})"), weight=Weight.HEADING, values=other)
        case events.Healed(_fighter, gained, left):
            pattern = ngettext(
                "{who} gets {gained} wound back", "{who} gets {gained} wounds back", gained
            )
            return Line(pattern, wounds_left(left))
        case events.Benefited(item=item):
            effects = {"effects": names.use_effects(item)}
            return Line(_("{who}, to the end of the battle: {effects}"), values=effects)
        case events.TestCalled(characteristic=characteristic):
            name = {"characteristic": local(characteristic)}
            return Line(_("{who} takes a test ({characteristic})"), "", Weight.HEADING, name)
    return None
