"""The unit of work: two games between two warbands. `json.dumps` writes these as they are."""

from typing import Any, NamedTuple, Self

from computer.balance.market import Muster, Outfit
from computer.matches import GameResult


class Fixture(NamedTuple):
    """The two change zones, on one battlefield."""

    a: Muster
    b: Muster
    scenario: str
    seed: int
    is_retest: bool = False  # `a` was chosen before any of these games, so they score it fairly

    @property
    def games(self) -> tuple[int, int]:
        """Their numbers in the match."""
        return 2 * self.seed, 2 * self.seed + 1

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        a, b, *rest = stored
        return cls(_muster(a), _muster(b), *rest)


class Played(NamedTuple):
    """Each field after the first has a value for each game. 0 stands for `a`, and 1 for `b`."""

    fixture: Fixture
    winners: tuple[int | None, ...]
    leads: tuple[int, ...]  # of `a`, in points
    first_movers: tuple[int, ...]

    @classmethod
    def of(cls, fixture: Fixture, games: list[GameResult]) -> Self:
        return cls(fixture, *zip(*[(g.winner, g.lead, g.first_mover) for g in games], strict=True))

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        fixture, *rest = stored
        return cls(Fixture.from_json(fixture), *map(tuple, rest))


def _muster(stored: Any) -> Muster:
    faction, outfits = stored
    return Muster(faction, tuple(Outfit(one, tuple(kit), tuple(own)) for one, kit, own in outfits))
