"""Each side's dice against what fair dice would be expected to show."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from combat.play.loaded import LoadedBattle
from combat.play.steps import events_in
from rules.battle import SIDES


class FaceCount(NamedTuple):
    face: int
    times: int
    width: int  # of its bar, in percent


@dataclass
class Histogram:
    """All that one side has rolled on one kind of die. Where low is good, it is kept apart."""

    die: int
    rolls_under: bool = False
    counts: Counter[int] = field(default_factory=Counter)
    typed: int = 0

    @property
    def rolled(self) -> int:
        return self.counts.total()

    @property
    def mean(self) -> float:
        return sum(self.counts.elements()) / self.rolled

    @property
    def expected_mean(self) -> float:
        return (self.die + 1) / 2

    @property
    def expected_count(self) -> float:
        return self.rolled / self.die

    @property
    def expected_width(self) -> int:
        return self._width(self.expected_count)

    @property
    def faces(self) -> list[FaceCount]:
        counts = ((face, self.counts[face]) for face in range(1, self.die + 1))
        return [FaceCount(face, count, self._width(count)) for face, count in counts]

    def _width(self, count: float) -> int:
        return round(100 * count / max(*self.counts.values(), 1.5 * self.expected_count))


class SideDice(NamedTuple):
    name: str
    histograms: list[Histogram]  # the D6 first


def dice_of(game: LoadedBattle) -> list[SideDice]:
    """Undone actions count too: those dice were rolled all the same."""
    by_side: defaultdict[int, dict[tuple[int, bool], Histogram]] = defaultdict(dict)
    for event in events_in(game.battle.steps.all()):
        for roll in event.rolls:
            if not roll.faces:  # Only its total was entered.
                continue
            kind = roll.die, game.state.options.rolls_under(roll.purpose)
            histogram = by_side[roll.side].setdefault(kind, Histogram(*kind))
            histogram.counts.update(roll.faces)
            histogram.typed += len(roll.faces) * roll.typed
    return [
        SideDice(
            game.lineup.side_names[side],
            sorted(
                by_side[side].values(), key=lambda each: (each.die != 6, each.die, each.rolls_under)
            ),
        )
        for side in SIDES
    ]
