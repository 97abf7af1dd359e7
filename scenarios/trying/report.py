"""A scenario's trial in plain words."""

from dataclasses import dataclass
from functools import cached_property
from statistics import median_low
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from arsenal.revisions import newest_tables
from computer import Level
from computer.matches import OWN_SCENARIO_TURNS, Score
from rules.battle import Ending
from rules.scenario_tables import NamedBattlefield
from rules.scenarios.wording import objective_names
from rules.text import Text, percent
from scenarios.models import ScenarioTrial
from trials.noise import Estimate
from trials.report import EVEN, EstimateBar
from web.wording import decimal

FAIR_WITHIN = 0.05  # of an even score
WIDEST_TELLING = 0.2  # An interval wider than this that spans an even score tells nothing.


class EdgeBar(EstimateBar):
    """Here neither end is the good one."""

    @property
    def tone(self) -> str:
        _, low, high = self.estimate
        if low > EVEN + FAIR_WITHIN or high < EVEN - FAIR_WITHIN:
            return "bad"
        return "warn" if self.side else ""


class Edge(NamedTuple):
    """The score of the first of two parties. Each name can begin a sentence."""

    score: Score
    one: str
    other: str

    @property
    def bar(self) -> EdgeBar:
        return EdgeBar(Estimate.of_score(self.score))

    @property
    def is_telling(self) -> bool:
        _, low, high = self.bar.estimate
        return bool(self.bar.side) or high - low <= WIDEST_TELLING

    @property
    def verdict(self) -> str:
        if not self.is_telling:
            return gettext("Too few games to tell")
        words = {
            "bad": gettext("%(party)s has a clear edge"),
            "warn": gettext("%(party)s has an edge, perhaps a small one"),
            "": gettext("No edge found"),
        }[self.bar.tone]
        return words % {"party": self.one if self.bar.side > 0 else self.other}

    @property
    def reading(self) -> str:
        value, low, high = map(percent, self.bar.estimate)
        return gettext(
            "%(party)s scored %(value)s. Dice are fickle: the true figure is most likely between "
            "%(low)s and %(high)s."
        ) % {"party": self.one, "value": value, "low": low, "high": high}


class Share(NamedTuple):
    label: str
    games: int
    share: float


class Earned(NamedTuple):
    """Points by one objective in an average game. A side that it is not for has None."""

    name: Text
    points: list[str | None]
    is_idle: bool


@dataclass(frozen=True)
class TrialReport:
    trial: ScenarioTrial

    @property
    def games(self) -> int:
        return self.trial.findings.games

    @property
    def level(self) -> Level:
        return Level(self.trial.level)

    @property
    def battlefield(self) -> NamedBattlefield | None:
        return self.trial.tables.battlefields_by_slug.get(self.trial.battlefield_slug)

    @property
    def is_current(self) -> bool:
        return self.trial.tables == newest_tables(self.trial.revision.ruleset)

    @property
    def parties(self) -> tuple[str, str]:
        if self.trial.scenario.has_roles:
            return pgettext("party", "The attacker"), pgettext("party", "The defender")
        return pgettext("party", "The side in zone A"), pgettext("party", "The side in zone B")

    @cached_property
    def sides(self) -> Edge:
        return Edge(self.trial.findings.first_side, *self.parties)

    @cached_property
    def first_mover(self) -> Edge:
        movers = pgettext("party", "The first mover"), pgettext("party", "The second mover")
        return Edge(self.trial.findings.first_mover, *movers)

    @property
    def tone(self) -> str:
        edges = (self.sides, self.first_mover)
        tones = {edge.bar.tone for edge in edges}
        if any(edge.bar.tone == "bad" for _, edge in self.by_battlefield):
            tones.add("warn")  # Two battlefields may cancel out, and nobody plays on their average.
        if worst := next((tone for tone in ("bad", "warn") if tone in tones), None):
            return worst
        return "good" if all(edge.is_telling for edge in edges) else ""

    @property
    def verdict(self) -> str:
        return {
            "bad": gettext("It is not fair as it stands"),
            "warn": gettext("It is not quite even"),
            "good": gettext("It looks fair"),
            "": gettext("Too few games to tell"),
        }[self.tone]

    @property
    def by_battlefield(self) -> list[tuple[NamedBattlefield, Edge]]:
        rows, scores = self.trial.tables.battlefields, self.trial.findings.battlefields
        return [(row, Edge(scores[row.slug], *self.parties)) for row in rows if row.slug in scores]

    @property
    def left_out(self) -> list[Text]:
        """The battlefields on which no warband could play it."""
        slugs = self.trial.battlefield_slugs if self.trial.status == "done" else []
        rows, played = self.trial.tables.battlefields_by_slug, self.trial.findings.battlefields
        return [rows[slug].name for slug in slugs if slug not in played]

    @property
    def endings(self) -> list[Share]:
        words = {
            Ending.TURN_LIMIT: gettext("On points, after the last turn"),
            Ending.BROKEN: gettext("A side was broken"),
            Ending.WIPE_OUT: gettext("A side was wiped out"),
            Ending.ROUT: gettext("A side failed its rout test"),
            Ending.HEADHUNT: gettext("A side lost its dearest fighter"),
            Ending.OBJECTIVE: gettext("A deciding objective was met"),
            Ending.ALL_GONE: gettext("A side had left the field"),
        }
        counts = self.trial.findings.endings.most_common()
        return [Share(words[ending], games, games / self.games) for ending, games in counts]

    @property
    def draws(self) -> float:
        return self.sides.score.draws / self.games

    @property
    def last_turn(self) -> int:
        return self.trial.scenario.turns or OWN_SCENARIO_TURNS

    @property
    def median_turns(self) -> int:
        return median_low(self.trial.findings.turns.elements())

    @property
    def reach_the_last_turn(self) -> float:
        return self.trial.findings.turns[self.last_turn] / self.games

    @property
    def lengths(self) -> list[Share]:
        """Each turn in which a game ended."""
        counts = sorted(self.trial.findings.turns.items())
        label = gettext("Turn %(turn)d")
        return [Share(label % {"turn": turn}, games, games / self.games) for turn, games in counts]

    @property
    def earned(self) -> list[Earned]:
        scenario, rows = self.trial.scenario, []
        for number, objective in enumerate(scenario.objectives):
            totals = [points[number] for points in self.trial.findings.points]
            means = [
                decimal(total / self.games, 1) if scenario.is_for(objective, side) else None
                for side, total in enumerate(totals)
            ]
            if objective.points:
                rows.append(Earned(objective_names(scenario)[number], means, not any(totals)))
        return rows
