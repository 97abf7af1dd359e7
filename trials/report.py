"""A trial's findings, as its page shows them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from arsenal.revisions import newest_tables
from combat.lineup import SideRoster
from combat.models import Battle
from computer import Level
from computer.matches import OWN_SCENARIO_TURNS, Score
from rules.scenario_tables import Scenario
from rules.scenarios.wording import rules_in_words
from rules.text import Text
from rules.warband import Warrior
from trials.findings import FighterSums
from trials.models import Trial
from trials.noise import Estimate
from warbands.roster import Roster
from web.wording import decimal, local

EVEN = 0.5
TONES = {1: "good", 0: "", -1: "bad"}


class EstimateBar(NamedTuple):
    """An estimate beside the mark that it is judged against, on a scale from 0 to `top`."""

    estimate: Estimate
    mark: float = EVEN
    top: float = 1

    @property
    def side(self) -> int:
        return self.estimate.side_of(self.mark)

    @property
    def tone(self) -> str:
        return TONES[self.side]

    @property
    def places(self) -> dict[str, str]:
        """As SVG lengths."""
        figures = self.estimate._asdict() | {"mark": self.mark}
        figures["spread"] = self.estimate.high - self.estimate.low
        return {name: f"{figure / self.top:.1%}" for name, figure in figures.items()}


def bar_of(score: Score) -> EstimateBar:
    return EstimateBar(Estimate.of_score(score))


def rules_of(scenario: Scenario) -> Scenario:
    """Without its words and its battlefields: equal for two that score and end alike."""
    blank = Text("", "")
    nameless = replace(scenario, slug="", name=blank, aliases=(), note="", briefing=blank)
    return replace(nameless, retired=False, battlefields=())


class Meeting(NamedTuple):
    key: str
    side_roster: SideRoster
    score: Score
    replay: Battle | None

    @property
    def rival(self) -> Roster:
        return self.side_roster.roster

    @property
    def bar(self) -> EstimateBar:
        return bar_of(self.score)

    @property
    def verdict(self) -> str:
        return {
            1: pgettext("trial", "Yours is stronger"),
            0: gettext("Within the noise"),
            -1: pgettext("trial", "Yours is weaker"),
        }[self.bar.side]


class FighterRow(NamedTuple):
    """His figures for an average game. One who costs nothing has no `bar`."""

    fighter: Warrior
    damage: str
    kills: str
    survival: float
    worth: int
    bar: EstimateBar | None

    @property
    def verdict(self) -> str:
        return {
            1: gettext("More than his share"),
            0: gettext("Within the noise"),
            -1: gettext("Less than his share"),
        }[self.bar.side if self.bar else 0]


@dataclass(frozen=True)
class TrialReport:
    trial: Trial

    @property
    def level(self) -> Level:
        return Level(self.trial.level)

    @property
    def is_by_other_rules(self) -> bool:
        """Than its scenario has today."""
        today = newest_tables(self.trial.warband.ruleset).scenarios_by_slug.get(self.trial.mission)
        return today is None or rules_of(today) != rules_of(self.trial.scenario)

    @property
    def battlefields(self) -> str:
        return ", ".join(local(named.name) for named in self.trial.named_battlefields)

    @property
    def rules(self) -> list[Text]:
        return rules_in_words(self.trial.scenario, self.trial.scenario.turns or OWN_SCENARIO_TURNS)

    @cached_property
    def score(self) -> Score:
        return self.trial.findings.overall

    @property
    def bar(self) -> EstimateBar:
        return bar_of(self.score)

    @property
    def is_current(self) -> bool:
        """Whether the warband would take the field today as it did then."""
        trial, warband = self.trial, self.trial.warband
        is_on_the_same_tables = trial.revision_id == warband.ruleset.newest_revision_id
        return is_on_the_same_tables and trial.version == warband.version

    @cached_property
    def meetings(self) -> list[Meeting]:
        trial = self.trial
        stored = trial.replays.select_related("battle").defer("battle__lineup", "battle__state")
        replays = {replay.rival: replay.battle for replay in stored}
        met = zip(
            trial.rival_keys, trial.lineup.side_rosters[1:], trial.findings.scores, strict=True
        )
        return [Meeting(*one, replays.get(place)) for place, one in enumerate(met)]

    @cached_property
    def usual_return(self) -> float:
        """Enemy points destroyed in a game, for each point spent on the whole warband."""
        price = sum(fighter.price for fighter in self.trial.roster.fighters)
        worth = sum(deeds.worth for deeds in self.trial.findings.fighters)
        return worth / self.score.games / price if price else 0

    @cached_property
    def fighters(self) -> list[FighterRow]:
        games = self.score.games
        pairs = list(zip(self.trial.roster.fighters, self.trial.findings.fighters, strict=True))
        returns = [self._return_of(*pair) for pair in pairs]
        top = max([1.0, *(one.high for one in returns if one)])
        return [
            FighterRow(
                fighter,
                decimal(deeds.damage / games),
                decimal(deeds.kills / games, 2),
                deeds.survived / games,
                round(deeds.worth / games),
                EstimateBar(estimate, self.usual_return, top) if estimate else None,
            )
            for (fighter, deeds), estimate in zip(pairs, returns, strict=True)
        ]

    def _return_of(self, fighter: Warrior, deeds: FighterSums) -> Estimate | None:
        worth = Estimate.of_mean(deeds.worth, deeds.worth_squared, self.score.games)
        return worth.over(fighter.price) if fighter.price else None
