"""10.3: shares of the price that a side deployed."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache

from rules.events import Event, Wounded, WoundsSet
from rules.fighter import Fighter
from rules.scenario_tables import EarlyEnd
from rules.state import SIDES, BattleState, Prices
from rules.text import Text

# The Russian is in the accusative.
_SHARES = {
    2: Text("half", "половину"),
    3: Text("third", "треть"),
    4: Text("quarter", "четверть"),
    5: Text("fifth", "пятую часть"),
    6: Text("sixth", "шестую часть"),
    8: Text("eighth", "восьмую часть"),
    10: Text("tenth", "десятую часть"),
}
_FRACTIONS = {
    Fraction(1, 4): Text("a quarter", "четверть"),
    Fraction(1, 3): Text("a third", "треть"),
    Fraction(1, 2): Text("half", "половину"),
    Fraction(2, 3): Text("two thirds", "две трети"),
    Fraction(3, 4): Text("three quarters", "три четверти"),
    Fraction(1): Text("100%", "100%"),
}


def shares(battle: BattleState, side: int, whole: int = 1) -> Mapping[int, float]:
    """Each fighter's part of `whole`, by his price. The keys are ids."""
    return _shares(battle.prices[side], whole)


@lru_cache(maxsize=256)
def full_shares(prices: Prices, parts: int | None, counted: tuple[int, ...]) -> int:
    """With no `parts`, their price itself. The last share takes everybody, the free ones too."""
    found = {id_: price for id_, price in prices if id_ in counted}
    if parts is None or not found:
        return sum(found.values())
    weights = _weights(prices)
    full = parts * sum(weights[id_] for id_ in found) // sum(weights.values())
    return min(full, parts - (len(found) < len(prices)))


def all_shares(battle: BattleState, side: int, parts: int | None) -> int:
    return parts or sum(price for _, price in battle.prices[side])


def share_lost(battle: BattleState, side: int) -> Fraction:
    prices = _weights(battle.prices[side])
    lost = sum([price for id_, price in prices.items() if battle.fighters[id_].has_fallen])
    return Fraction(lost, sum(prices.values()) or 1)


def share_to_break(battle: BattleState, side: int) -> Fraction:
    """How much more the side has to lose before it is broken."""
    return battle.scenario.breaks_at - share_lost(battle, side)


def is_broken(battle: BattleState, side: int) -> bool:
    return share_to_break(battle, side) <= 0


def broken_by(battle: BattleState, events: Iterable[Event]) -> list[int]:
    """The sides that were broken by the events which led to this state, if that matters in it."""
    before = battle
    for event in events:
        if isinstance(event, Wounded | WoundsSet) and not event.left:
            fallen = battle.fighters[event.fighter]
            before = before.put(fallen._replace(body=fallen.body.with_wounds(1)))
    if before is battle or battle.scenario.early_end is EarlyEnd.NONE:
        return []
    return [side for side in SIDES if is_broken(battle, side) and not is_broken(before, side)]


def dearest(battle: BattleState, side: int) -> Fighter:
    """The first listed, on a tie."""
    return max(battle.side(side), key=lambda one: one.body.sheet.price)


def each_share(parts: int | None) -> Text:
    """To be followed by "of … price", and in Russian by whose it is."""
    if parts is None:
        return Text("each point", "каждую единицу стоимости")
    if parts == 1:
        return Text("the whole", "всю стоимость")
    share = _SHARES.get(parts, Text("1/{}", "1/{}").format(parts))
    return Text("each full {}", "каждую полную {} стоимости").format(share)


def share_in_words(share: Fraction) -> Text:
    return _FRACTIONS.get(share, Text(str(share), str(share)))


@lru_cache(maxsize=64)
def _weights(prices: Prices) -> Mapping[int, int]:
    """If all prices are 0, heads are counted."""
    by_id = dict(prices)
    return by_id if any(by_id.values()) else dict.fromkeys(by_id, 1)


@lru_cache(maxsize=64)
def _shares(prices: Prices, whole: int) -> Mapping[int, float]:
    weights = _weights(prices)
    return {id_: weight / sum(weights.values()) * whole for id_, weight in weights.items()}
