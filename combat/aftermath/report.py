"""A battle's report, from its stored steps. One that goes on has a report of how it stands."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import capfirst
from django.utils.translation import gettext

from combat.aftermath.lucky_roll import LuckyRoll, luckiest_roll
from combat.aftermath.moments import Moment, moments_of
from combat.aftermath.points import PointsTable, points_table
from combat.aftermath.scores import FighterScore, SideScore, best_fighter, scores_of
from combat.aftermath.turning_points import TurningPoint, turning_points
from combat.aftermath.undone import rolls_taken_back
from combat.log.endings import ending_of
from combat.log.lines import Names, Phrase
from combat.log.turn import result_phrase
from combat.play.loaded import LoadedBattle
from combat.screens.battlefield.picture import Overlay, picture
from combat.terms import terms_of
from rules.battle import Standing, read_standing
from web.wording import local


@dataclass
class BattleReport:
    game: LoadedBattle
    reader: int | None = None  # What is passed on to others has none.

    @cached_property
    def moments(self) -> list[Moment]:
        return moments_of(self.game.battle, self.game.lineup)

    @cached_property
    def standing(self) -> Standing:
        return read_standing(self.game.battle.state, self.game.lineup.scenario)

    @property
    def title(self) -> str:
        first, second = self.game.lineup.side_names
        return "{} {} : {} {}".format(first, *self.standing.score, second)

    @property
    def occasion(self) -> str:
        if self.game.battle.is_quick:
            return gettext("Quick fight")
        return f"{local(self.game.state.scenario.name)} · {terms_of(self.game.battle).place}"

    @property
    def verdict(self) -> Phrase:
        if result := self.game.state.result:
            return result_phrase(result.winner, Names(self.game.lineup))
        return Phrase(gettext("The battle goes on"))

    @property
    def ending(self) -> str:
        state, names = self.game.state, self.game.lineup.side_names
        parts = [ending_of(state, names, self.reader)] if state.result else []
        if state.turn and not self.game.battle.is_quick:
            parts.append(gettext("turn %(turn)s") % {"turn": state.turn})
        return str(capfirst(" · ".join(parts)))

    @cached_property
    def sides(self) -> list[SideScore]:
        return scores_of(self.game, (event for moment in self.moments for event in moment.events))

    @cached_property
    def points(self) -> PointsTable | None:
        return points_table(self.game.lineup.scenario, self.moments)

    @cached_property
    def best_fighter(self) -> FighterScore | None:
        return best_fighter(self.sides)

    @cached_property
    def lucky_roll(self) -> LuckyRoll | None:
        return luckiest_roll(self.moments, self.game.state.options)

    @property
    def lucky_fighter(self) -> str:
        assert self.lucky_roll
        return self.game.lineup.names[self.lucky_roll.roll.fighter or 0]

    @cached_property
    def rolls_taken_back(self) -> int:
        return rolls_taken_back(self.game)

    @cached_property
    def turning_points(self) -> list[TurningPoint]:
        return turning_points(self.game.lineup, self.game.state, self.moments)

    @cached_property
    def picture(self) -> dict[str, object] | None:
        lineup, state = self.game.lineup, self.game.state
        return (
            picture(lineup, state, (), Overlay(), with_scenery=True) if state.battlefield else None
        )
