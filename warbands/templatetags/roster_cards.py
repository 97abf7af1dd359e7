from django import template
from django.utils.safestring import SafeString

from rules.warband import Warrior
from warbands.cards import render_cards
from warbands.roster import Roster

register = template.Library()


@register.simple_tag
def fighter_card(roster: Roster, fighter: Warrior) -> SafeString:
    """A read-only card. The page needs css/roster.css."""
    return render_cards(roster)[fighter.id]
