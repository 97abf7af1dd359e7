"""What the calculator answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType

from rules.fighter import Body, Posture

PLACES = 12


@dataclass(frozen=True, slots=True)
class Fate:
    """How one fighter ends up."""

    start: int  # his wounds before
    wounds: Mapping[int, float]  # the chance of each number left, rising from 0 (out)
    down: float  # in action, but knocked down

    @classmethod
    def of(cls, start: Body, ends: Iterable[tuple[Body, float]]) -> "Fate":
        wounds: dict[int, float] = {}
        down, standing = 0.0, Posture.STANDING
        for body, chance in ends:
            wounds[body.wounds] = wounds.get(body.wounds, 0.0) + chance
            if body.posture is not standing:
                down += chance
        return _fate(start.wounds, wounds, down)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle cannot carry a read-only mapping."""
        return _fate, (self.start, dict(self.wounds), self.down)

    @property
    def out(self) -> float:
        return self.wounds.get(0, 0.0)

    @property
    def wounded(self) -> float:
        """The chance of losing any wound."""
        return sum(chance for left, chance in self.wounds.items() if left < self.start)

    @property
    def damage(self) -> dict[int, float]:
        """The chance of losing each number of wounds, rising from none."""
        return {self.start - left: self.wounds[left] for left in reversed(list(self.wounds))}

    @property
    def expected_damage(self) -> float:
        """In wounds lost, so without overkill."""
        return sum(lost * chance for lost, chance in self.damage.items())

    def as_json(self) -> dict[str, object]:
        rounded = {str(left): round(chance, PLACES) for left, chance in self.wounds.items()}
        wounds = {left: chance for left, chance in rounded.items() if chance}
        return {"wounds": wounds, "down": round(self.down, PLACES)}


def _fate(start: int, wounds: dict[int, float], down: float) -> Fate:
    return Fate(start, MappingProxyType(dict(sorted(wounds.items()))), down)


@dataclass(frozen=True, slots=True)
class Odds:
    """`a` is the one who shoots or strikes first, and `b` his opponent."""

    a: Fate
    b: Fate

    def as_json(self) -> dict[str, object]:
        return {"a": self.a.as_json(), "b": self.b.as_json()}


@dataclass(frozen=True, slots=True)
class ShotOdds(Odds):
    hit: float  # that a hits b at least once
    misfire: float  # that a's weapon fails its reliability


@dataclass(frozen=True, slots=True)
class RoundOdds(Odds):
    """A round is won by the higher combat result, or by being alone in action after the pistols."""

    a_wins: float
    b_wins: float

    def turned(self) -> "RoundOdds":
        return RoundOdds(self.b, self.a, self.b_wins, self.a_wins)


@dataclass(frozen=True, slots=True)
class DuelOdds(Odds):
    """A duel is won by being the only one left in action."""

    a_wins: float
    b_wins: float
    first_round: RoundOdds
    endless: float = 0.0  # that it comes to where neither can hurt the other

    def as_json(self) -> dict[str, object]:
        endless = round(self.endless, PLACES)
        return Odds.as_json(self) | ({"endless": endless} if endless else {})

    def turned(self) -> "DuelOdds":
        """The same odds from b's side."""
        first = self.first_round.turned()
        return DuelOdds(self.b, self.a, self.b_wins, self.a_wins, first, self.endless)
