"""The throw that fair dice were the least likely to match."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from combat.aftermath.moments import Moment
from rules.battle import Purpose
from rules.dice import Dice
from rules.events import Roll, RoundDecided
from rules.options import Options

# Those that a fighter makes for himself, and wants to be high unless they roll under.
_HIGH_IS_GOOD = {
    *(Purpose.TO_HIT, Purpose.THROW, Purpose.TEMPLATE, Purpose.INTERCEPT, Purpose.REACTION),
    *(Purpose.ATTACK, Purpose.DAMAGE, Purpose.HEAL, Purpose.DODGE, Purpose.SAVE),
    *(Purpose.SURVIVE, Purpose.ROUT),
}
LIKELIEST = Fraction(1, 3)  # Anything more usual is no luck.


class LuckyRoll(NamedTuple):
    moment: Moment
    roll: Roll
    chance: Fraction

    @property
    def one_in(self) -> int:
        return round(1 / self.chance)


def luckiest_roll(moments: Sequence[Moment], options: Options) -> LuckyRoll | None:
    """Of equally unlikely ones, that whose action cost the most wounds."""
    rolls = (
        LuckyRoll(moment, roll, _chance(roll, options))
        for moment in moments
        for roll in _welcome_rolls(moment)
    )
    lucky = (one for one in rolls if one.chance <= LIKELIEST)
    return min(lucky, key=lambda one: (one.chance, -one.moment.wounds), default=None)


def _chance(roll: Roll, options: Options) -> Fraction:
    """That the dice fall at least so well."""
    is_low = options.rolls_under(roll.purpose)
    faces = [roll.die + 1 - face if is_low else face for face in roll.faces]
    return chance_of_at_least(sum(faces), len(faces), roll.die)


def _welcome_rolls(moment: Moment) -> Iterator[Roll]:
    """Attack dice are no luck to one who lost the round with them."""
    winners = {event.winner for event in moment.events if isinstance(event, RoundDecided)}
    for event in moment.events:
        for roll in event.rolls:
            is_wasted = roll.purpose is Purpose.ATTACK and roll.fighter not in winners
            if roll.purpose in _HIGH_IS_GOOD and roll.fighter is not None and not is_wasted:
                yield roll


@cache
def chance_of_at_least(total: int, dice: int, die: int) -> Fraction:
    ways = Dice(dice, die).ways
    return Fraction(sum(ways[sum_] for sum_ in ways if sum_ >= total), die**dice)
