"""What the games of a scenario add up to."""

from collections import Counter
from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel, Field

from computer.matches import Score
from rules.battle import BattleState, Ending
from rules.events import Event, Scored
from rules.formats import Document, Format
from trials.findings import score_after

FORMAT = Format("a scenario's trial", 1, key="format")


class Findings(BaseModel):
    # Side 0's score on each battlefield. It has zone A, and is the attacker if there is one.
    battlefields: dict[str, Score] = {}
    first_mover: Score = Score()
    endings: Counter[Ending] = Field(default_factory=Counter)
    turns: Counter[int] = Field(default_factory=Counter)
    points: tuple[Counter[int], Counter[int]] = (Counter(), Counter())  # by objective's number

    @classmethod
    def read(cls, stored: Document) -> Self:
        return cls.model_validate(FORMAT.read(stored))

    def as_json(self) -> Document:
        return FORMAT.write(self.model_dump(mode="json"))

    @property
    def games(self) -> int:
        return self.first_mover.games

    @property
    def first_side(self) -> Score:
        return Score(*map(sum, zip(*self.battlefields.values(), strict=True)))

    def add_game(self, battlefield: str, end: BattleState, events: Iterable[Event]) -> None:
        assert end.result is not None
        winner, so_far = end.result.winner, self.battlefields.get(battlefield, Score())
        self.battlefields[battlefield] = score_after(so_far, winner, side=0)
        self.first_mover = score_after(self.first_mover, winner, side=end.first)
        self.endings[end.result.ending] += 1
        self.turns[end.turn] += 1
        for event in events:
            if isinstance(event, Scored):
                self.points[event.side][event.number] += event.points
