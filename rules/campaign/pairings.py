"""11.9: who plays whom in the next round.

Both systems take the players who are in the campaign now, in the order of their joining, and all
the games so far. So late joiners and drop-outs need nothing of their own.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from rules.campaign.ranking import GameResult, standings
from rules.campaign_tables import CampaignNumbers


class Pairing(NamedTuple):
    one: int
    other: int | None  # None is a bye


Costs = dict[Pairing, int]
_STEP = 10**9  # Each consideration outweighs any sum of the next.


def round_robin(
    players: Sequence[int], games: Sequence[GameResult], round_number: int
) -> list[Pairing]:
    """Everybody meets everybody, and then again. Rounds count from 1.

    >>> [tuple(pairing) for pairing in round_robin([1, 2, 3, 4], [], 1)]
    [(1, 4), (2, 3)]
    """
    met, planned = _meetings(games), _circle(players, round_number)

    def cost(pairing: Pairing) -> int:
        return met[frozenset(pairing)] ** 2 * _STEP + (frozenset(pairing) not in planned)

    return _cheapest_round(_costs(players, met, cost), met)


def swiss(
    players: Sequence[int], games: Sequence[GameResult], numbers: CampaignNumbers
) -> list[Pairing]:
    """As few rematches as can be; then the lowest-ranked bye; then the nearest in points."""
    met = _meetings(games)
    everybody = dict.fromkeys([*players, *(player for game in games for player in game.players)])
    table = [one for one in standings([*everybody], games, numbers) if one.player in players]
    rank = {one.player: place for place, one in enumerate(table)}
    points = {one.player: one.points for one in table}

    def cost(pairing: Pairing) -> int:
        one, other = pairing
        if other is None:
            return (len(table) - rank[one]) * _STEP**2
        gap = (points[one] - points[other]) ** 2 * _STEP + (rank[one] - rank[other]) ** 2
        return met[frozenset(pairing)] ** 2 * _STEP**3 + gap

    return _cheapest_round(_costs([*rank], met, cost), met)


def _meetings(games: Iterable[GameResult]) -> Counter[frozenset[int | None]]:
    """A bye is a meeting with None."""
    return Counter(frozenset((game.one, game.other)) for game in games)


def _circle(players: Sequence[int], round_number: int) -> set[frozenset[int | None]]:
    """The classic schedule: one stays in his seat, and the rest move round him."""
    seats: list[int | None] = [None, *players] if len(players) % 2 else [*players]
    turn = (round_number - 1) % max(1, len(seats) - 1)
    seats[1:] = [*seats[1 + turn :], *seats[1 : 1 + turn]]
    return {frozenset(pair) for pair in zip(seats, reversed(seats), strict=True)}


def _costs(
    players: Sequence[int], met: Counter[frozenset[int | None]], cost: Callable[[Pairing], int]
) -> Costs:
    """Of every pairing that may be made. Only those who have had the fewest may have the bye."""
    possible = [Pairing(*pair) for pair in combinations(players, 2)]
    if len(players) % 2:
        byes = {player: met[frozenset((player, None))] for player in players}
        possible += [Pairing(one, None) for one in players if byes[one] == min(byes.values())]
    return {pairing: cost(pairing) for pairing in possible}


def _cheapest_round(costs: Costs, met: Counter[frozenset[int | None]]) -> list[Pairing]:
    """It looks one round ahead, or six players could be left with a rematch in their fourth."""
    best = _match(costs)
    fresh = {pairing: cost for pairing, cost in costs.items() if not met[frozenset(pairing)]}

    def leaves_a_round(pairings: list[Pairing]) -> bool:
        return len(_match({one: 0 for one in fresh if one not in pairings})) == len(best)

    if not fresh.keys() >= set(best) or leaves_a_round(best):
        return best
    others = (_match({one: fresh[one] for one in fresh if one != barred}) for barred in best)
    safe = [one for one in others if len(one) == len(best) and leaves_a_round(one)]
    return min(safe, key=lambda pairings: sum(costs[one] for one in pairings), default=best)


def _match(costs: Costs) -> list[Pairing]:
    """As many pairings as can be made at once, at the least cost; the bye comes last."""
    import networkx  # Only here, as it takes longer to load than all of the rules.

    graph: networkx.Graph[str] = networkx.Graph()
    graph.add_weighted_edges_from((str(a), str(b), cost) for (a, b), cost in costs.items())
    matched = {frozenset(pair) for pair in networkx.min_weight_matching(graph)}
    return [pairing for pairing in costs if frozenset(map(str, pairing)) in matched]
