"""11.9: who plays whom in the next round.

Both systems take the players who are in the campaign now, in an order drawn by lot, and all the
games so far.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from rules.campaign.ranking import CAMPAIGN_TIE_BREAKS, GameResult, TieBreak, standings
from rules.campaign_tables import CampaignNumbers


class Pairing(NamedTuple):
    one: int
    other: int | None  # None is a bye


@dataclass(frozen=True)
class Schedule:
    """A round robin as if nobody had left it."""

    seats: tuple[int | None, ...] = ()  # round a table. Whoever faces None has the bye.
    pairings: tuple[Pairing, ...] = ()  # of the rounds so far


@dataclass(frozen=True)
class RoundDraft:
    """A round before it is published."""

    pairings: tuple[Pairing, ...] = ()
    schedule: Schedule = Schedule()  # A round robin's, with this round in it.
    basis: tuple[tuple[int, int], ...] = ()  # Each player, and the points that he was paired by.

    def swapped(self, one: int, other: int) -> "RoundDraft":
        """The schedule follows, so that later rounds make up the meetings that this one loses."""
        places = {one: other, other: one}

        def swap(pairings: Iterable[Pairing]) -> tuple[Pairing, ...]:
            return tuple(Pairing(places.get(a, a), b and places.get(b, b)) for a, b in pairings)

        seats, scheduled = self.schedule.seats, self.schedule.pairings
        earlier = len(scheduled) - (len(seats) - seats.count(None) + 1) // 2
        schedule = Schedule(seats, scheduled[:earlier] + swap(scheduled[earlier:]))
        return replace(self, pairings=swap(self.pairings), schedule=schedule)


Costs = dict[Pairing, int]
Meetings = Counter[frozenset[int | None]]  # A bye is a meeting with None.
_STEP = 10**9  # Each consideration outweighs any sum of the next.


def round_robin(
    players: Sequence[int], games: Sequence[GameResult], round_number: int, schedule: Schedule
) -> tuple[list[Pairing], Schedule]:
    """Everybody meets everybody, and then again. Rounds count from 1.

    One who leaves keeps his seat, and those who were to meet him have a bye:

    >>> pairings, schedule = round_robin([1, 2, 3, 4], [], 1, Schedule())
    >>> games = [GameResult(*pairing) for pairing in pairings]
    >>> [tuple(pairing) for pairing in pairings + round_robin([1, 2, 3], games, 2, schedule)[0]]
    [(1, 4), (2, 3), (1, 2), (3, None)]
    """
    if not set(players) <= set(schedule.seats) or _have_all_met(players, games):
        played = tuple(Pairing(game.one, game.other) for game in games)
        schedule = Schedule(_reseat(schedule.seats, players), played)
    met, planned = _meetings(schedule.pairings), _circle(schedule.seats, round_number)

    def cost(pairing: Pairing) -> int:
        return met[frozenset(pairing)] ** 2 * _STEP + (frozenset(pairing) not in planned)

    seated = [seat for seat in schedule.seats if seat is not None]
    scheduled = _cheapest_round(_costs(seated, met, cost), met)
    pairings = [pair for pair in scheduled if pair.one in players and pair.other in players]
    byes = [Pairing(one, None) for one in players if not any(one in pair for pair in pairings)]
    return pairings + byes, Schedule(schedule.seats, (*schedule.pairings, *scheduled))


def swiss(
    players: Sequence[int],
    games: Sequence[GameResult],
    numbers: CampaignNumbers,
    tie_breaks: Sequence[TieBreak] = CAMPAIGN_TIE_BREAKS,
    bonuses: Mapping[int, int] | None = None,
) -> list[Pairing]:
    """As few rematches as can be; then the lowest-ranked bye; then the nearest in points."""
    met = _meetings(games)
    everybody = dict.fromkeys([*players, *(player for game in games for player in game.players)])
    ranked = standings([*everybody], games, numbers, tie_breaks, bonuses)
    table = [one for one in ranked if one.player in players]
    rank = {one.player: place for place, one in enumerate(table)}
    points = {one.player: one.points for one in table}

    def cost(pairing: Pairing) -> int:
        one, other = pairing
        if other is None:
            return (len(table) - rank[one]) * _STEP**2
        gap = (points[one] - points[other]) ** 2 * _STEP + (rank[one] - rank[other]) ** 2
        return met[frozenset(pairing)] ** 2 * _STEP**3 + gap

    return _cheapest_round(_costs([*rank], met, cost), met)


def _meetings(games: Iterable[GameResult | Pairing]) -> Meetings:
    return Counter(frozenset((game.one, game.other)) for game in games)


def _have_all_met(players: Sequence[int], games: Sequence[GameResult]) -> bool:
    """Equally often, so that a new cycle begins."""
    met = _meetings(games)
    times = {met[frozenset(pair)] for pair in combinations(players, 2)}
    return len(times) == 1 and 0 not in times


def _reseat(seats: Sequence[int | None], players: Sequence[int]) -> tuple[int | None, ...]:
    """Newcomers take the vacant seats first, which leaves the others' schedule as it was."""
    unseated: list[int | None] = [player for player in players if player not in seats]
    unseated += [None] * (len(players) % 2)
    filled = []
    for seat in seats:
        if seat in players:
            filled.append(seat)
        elif unseated:
            filled.append(unseated.pop(0))
    return (*filled, *unseated)


def _circle(seats: Sequence[int | None], round_number: int) -> set[frozenset[int | None]]:
    """The classic schedule: one stays in his seat, and the rest move round him."""
    turn = 1 + (round_number - 1) % max(1, len(seats) - 1)
    moved = [*seats[:1], *seats[turn:], *seats[1:turn]]
    return {frozenset(pair) for pair in zip(moved, reversed(moved), strict=True)}


def _costs(players: Sequence[int], met: Meetings, cost: Callable[[Pairing], int]) -> Costs:
    """Of every pairing that may be made.

    11.8: the bye is for those who have had the fewest, and not for a late joiner's first round.
    """
    possible = [Pairing(*pair) for pair in combinations(players, 2)]
    if len(players) % 2:
        paired = frozenset[int | None]().union(*met)
        candidates = [player for player in players if player in paired] or players
        byes = {player: met[frozenset((player, None))] for player in candidates}
        possible += [Pairing(one, None) for one in byes if byes[one] == min(byes.values())]
    return {pairing: cost(pairing) for pairing in possible}


def _cheapest_round(costs: Costs, met: Meetings) -> list[Pairing]:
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
