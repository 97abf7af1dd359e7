from django import template
from django.utils.safestring import SafeString

from warbands.cards import render_cards
from warbands.roster import Fighter, Roster

register = template.Library()


@register.simple_tag
def fighter_card(roster: Roster, fighter: Fighter) -> SafeString:
    """A read-only card. The page needs css/roster.css."""
    return render_cards(roster)[fighter.id]
