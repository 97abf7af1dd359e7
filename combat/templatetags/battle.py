"""Names and commands in a battle's templates."""

from django import template

from combat.lineup import Lineup
from combat.log.hexes import hex_name
from combat.log.lines import number
from combat.models import Seat
from combat.play.commands import BattleCommand
from combat.play.commands.orders import SYNTAX_BY_VERB, Order
from combat.play.commands.settings import Dice, UseDice
from combat.screens.board import name_tag, side_class
from combat.screens.selection import Panel, Selection
from rules.battle import Action

register = template.Library()
register.filter(hex_name)
register.filter(name_tag)
register.filter(number)
register.filter(side_class)


@register.simple_tag
def command(verb: str, *fields: object) -> object:
    """What `{% url %}` is to an address: `{% command "concede" seat.side %}`."""
    if syntax := SYNTAX_BY_VERB.get(verb):
        return Order(syntax.kind(**dict(zip(syntax.names, fields, strict=False))))
    return BattleCommand.verbs[verb].kind(*fields)


@register.filter
def order(action: Action) -> Order:
    return Order(action)


@register.filter
def use_dice(seat: Seat, kind: str) -> UseDice:
    return UseDice(seat.side, Dice[kind.upper()])


@register.filter
def with_panel(selection: Selection, panel: str) -> Selection:
    return Selection(selection.fighter, panel=Panel(panel))


@register.filter
def name(fighter: int, lineup: Lineup) -> str:
    return lineup.names[fighter]


@register.filter
def called(fighter: int, lineup: Lineup) -> str:
    return lineup.called(fighter)
