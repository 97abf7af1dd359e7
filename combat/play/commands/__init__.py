"""What each tap does. A button sends one command as its value, such as `charge:3:9`."""

from combat.play.commands import answers, devices, orders, requests, settings
from combat.play.commands.base import BattleCommand


def parse(text: str) -> BattleCommand:
    """Raises NotAChoice."""
    syntax = orders.SYNTAX_BY_VERB.get(text.partition(":")[0])
    return orders.Order(syntax.read(text)) if syntax else BattleCommand.parse(text)
