"""What a trial's games add up to. Only sums are kept, so a game can be added at any time."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel

from computer.matches import Score
from rules.battle import BattleState
from rules.battle.tallies import Tally, tally
from rules.events import Event, Wounded
from rules.formats import Document, Format

FORMAT = Format("a trial", 1, key="format")


class FighterSums(BaseModel):
    """One fighter's, over all the games."""

    damage: int = 0
    kills: int = 0
    survived: int = 0
    # Enemy points destroyed: each wound is worth its share of its owner's price.
    worth: float = 0
    worth_squared: float = 0  # game by game, for the interval


class Findings(BaseModel):
    scores: list[Score]  # against each rival
    fighters: list[FighterSums]

    @classmethod
    def blank(cls, rivals: int, fighters: int) -> Self:
        return cls(scores=[Score()] * rivals, fighters=[FighterSums() for _ in range(fighters)])

    @classmethod
    def read(cls, stored: Document) -> Self:
        return cls.model_validate(FORMAT.read(stored))

    def as_json(self) -> Document:
        return FORMAT.write(self.model_dump(mode="json"))

    @property
    def overall(self) -> Score:
        return Score(*map(sum, zip(*self.scores, strict=True)))

    def add_game(self, rival: int, side: int, end: BattleState, events: Sequence[Event]) -> None:
        """`side` is the one that the warband had in this game."""
        assert end.result is not None
        self.scores[rival] = score_after(self.scores[rival], end.result.winner, side)
        tallies, worth = tally(events), _worth_destroyed(end, events)
        for deeds, fighter in zip(self.fighters, end.side(side), strict=True):
            damage, kills = tallies.get(fighter.id, Tally())
            deeds.damage += damage
            deeds.kills += kills
            deeds.survived += not fighter.has_fallen
            deeds.worth += worth[fighter.id]
            deeds.worth_squared += worth[fighter.id] ** 2


def score_after(score: Score, winner: int | None, side: int) -> Score:
    """The side's, with one more game."""
    wins, draws, losses = score
    return Score(wins + (winner == side), draws + (winner is None), losses + (winner == 1 - side))


def _worth_destroyed(end: BattleState, events: Sequence[Event]) -> defaultdict[int, float]:
    """By the id of the fighter who did it."""
    wounds = [event for event in events if isinstance(event, Wounded)]
    worth = defaultdict[int, float](float)
    for victim in end.fighters:
        price_of_a_wound = victim.sheet.price / victim.sheet.stats.wounds
        for by, (damage, _) in tally(one for one in wounds if one.fighter == victim.id).items():
            worth[by] += damage * price_of_a_wound
    return worth
