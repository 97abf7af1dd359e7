"""What a player has told the app to answer for him in his opponent's activation."""

from enum import StrEnum

from combat.play.loaded import LoadedBattle
from rules.battle import Purpose, Question

CHOICES = (Purpose.PREEMPT, Purpose.SHOOT_GRENADE, Purpose.BLOCK, Purpose.PISTOL, Purpose.LUNGE)


class StandingOrder(StrEnum):
    ASK = "ask"
    ODDS = "odds"
    ALWAYS = "always"
    NEVER = "never"


def order_for(game: LoadedBattle, question: Question) -> StandingOrder | None:
    """None where no order applies: in his own activation, or with both sides on one device."""
    side = question.side
    if side == game.state.active or game.battle.shared_by is not None or game.seats[side].computer:
        return None
    if question.purpose is Purpose.LUNGE_REROLL:  # It goes with the lunge, but only in a slow game.
        is_asked = order_of(game, side, Purpose.LUNGE, question.fighter) is StandingOrder.ASK
        return None if is_asked or not game.is_slow else StandingOrder.ODDS
    if question.purpose not in CHOICES:
        return None
    return order_of(game, side, question.purpose, question.fighter)


def order_of(game: LoadedBattle, side: int, choice: Purpose, fighter: int | None) -> StandingOrder:
    """The fighter's exception, or else the warband's order, or else the usual one."""
    seat = game.seats[side]
    for key in (_key(choice, fighter), _key(choice, None)):
        if key in seat.standing_orders:
            return StandingOrder(seat.standing_orders[key])
    is_decided = game.is_slow or (choice is Purpose.BLOCK and seat.decide_for_me)
    return StandingOrder.ODDS if is_decided else StandingOrder.ASK


def has_exception(game: LoadedBattle, side: int, choice: Purpose, fighter: int) -> bool:
    return _key(choice, fighter) in game.seats[side].standing_orders


def give(
    game: LoadedBattle, side: int, choice: Purpose, fighter: int | None, order: StandingOrder | None
) -> None:
    """With None the order is withdrawn. A question that already waits is still his to answer."""
    seat, key = game.seats[side], _key(choice, fighter)
    if order:
        seat.standing_orders[key] = order.value
    else:
        seat.standing_orders.pop(key, None)
    seat.save(update_fields=["standing_orders"])


def _key(choice: Purpose, fighter: int | None) -> str:
    return choice.value if fighter is None else f"{choice.value} {fighter}"
