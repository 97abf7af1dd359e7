"""What each side and each fighter did."""

from collections.abc import Iterable
from typing import NamedTuple

from combat.play.loaded import LoadedBattle
from rules.battle import SIDES, Fighter
from rules.battle.tallies import Tally, tally
from rules.events import Event
from web.figures import Crest


class FighterScore(NamedTuple):
    name: str
    fighter: Fighter
    damage: int
    kills: int
    is_best: bool  # of his side


class SideScore(NamedTuple):
    name: str
    crest: Crest
    fighters: list[FighterScore]

    @property
    def damage(self) -> int:
        return sum(score.damage for score in self.fighters)

    @property
    def kills(self) -> int:
        return sum(score.kills for score in self.fighters)

    @property
    def standing(self) -> int:
        return sum(not score.fighter.has_fallen for score in self.fighters)


def scores_of(game: LoadedBattle, events: Iterable[Event]) -> list[SideScore]:
    tallies, lineup = tally(events), game.lineup

    def merit(fighter: Fighter) -> tuple[int, int]:
        damage, kills = tallies.get(fighter.id, Tally())
        return kills, damage

    def score_side(side: int) -> SideScore:
        fighters = game.state.side(side)
        best = max(map(merit, fighters))
        scores = [
            FighterScore(
                lineup.names[fighter.id],
                fighter,
                *tallies.get(fighter.id, Tally()),
                is_best=any(best) and merit(fighter) == best,
            )
            for fighter in fighters
        ]
        return SideScore(lineup.side_names[side], lineup.crests[side], scores)

    return [score_side(side) for side in SIDES]


def best_fighter(sides: Iterable[SideScore]) -> FighterScore | None:
    """By kills, then damage; then one who is still in action, and then the cheaper."""
    return max(
        (score for side in sides for score in side.fighters if score.is_best),
        key=lambda one: (
            one.kills,
            one.damage,
            not one.fighter.has_fallen,
            -one.fighter.sheet.price,
        ),
        default=None,
    )
