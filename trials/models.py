from dataclasses import replace
from functools import cached_property
from time import monotonic

from django.db import models, transaction
from django.urls import reverse

from arsenal.models import Revision
from arsenal.revisions import tables_at
from combat.lineup import Lineup, SideRoster, read_lineup
from combat.models import Battle
from combat.starting.watching import Played, store_game
from computer import Level
from computer.matches import Match
from rules.battle import read_scenario
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.tables_format.bounds import SLUG_LENGTH
from trials.findings import Findings
from warbands.models import Warband
from warbands.ready_made import names_in
from warbands.roster import Roster
from web.jobs.job import PENDING, Failed, Job, Stopped
from web.wording import local

MOST_MINUTES = 10  # for one game, since a turn cannot end within it


class Games(Job):
    """A job of games between two computers. Only sums are kept, so it can go on after a stop."""

    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    release = models.CharField(max_length=40)  # Another may have a different computer.
    level = models.CharField(max_length=10)
    games = models.PositiveIntegerField()
    sums = models.JSONField()

    class Meta:
        abstract = True

    @property
    def is_pending(self) -> bool:
        return self.status in PENDING

    def play(self, match: Match, game: int, done: int, sums: object) -> Played:
        """One game, after `done` others that add up to `sums`."""
        steps, deadline = [], monotonic() + MOST_MINUTES * 60
        for step in match.steps(game):
            steps.append(step)
            self.report(done, self.games, sums=sums)
            if monotonic() > deadline:
                raise Failed("too_slow")
        return steps


class Trial(Games):
    """Games of one version of a warband against its rivals. It belongs to the warband's owner."""

    warband = models.ForeignKey(Warband, models.CASCADE, related_name="trials", db_index=False)
    number = models.PositiveIntegerField()
    version = models.PositiveIntegerField()  # of the warband
    mission = models.CharField(max_length=SLUG_LENGTH)
    stored_scenario = models.JSONField()  # Its own copy: one of 1.1.0 is in no revision.
    battlefields = models.JSONField()  # The slugs of those that its games go round.
    against = models.CharField(max_length=40)  # As it was picked: see trials.rivals.
    # The warband and then each rival, copied as for a battle: see combat.lineup.
    rosters = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["warband", "number"], name="one_trial_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.warband} #{self.number}"

    def get_absolute_url(self) -> str:
        return reverse("trials:trial", args=[self.warband.key, self.number])

    @property
    def asker(self) -> int | None:
        return self.warband.owner_id

    @cached_property
    def findings(self) -> Findings:
        return Findings.read(self.sums)

    @cached_property
    def scenario(self) -> Scenario:
        return read_scenario(self.stored_scenario)

    @property
    def named_battlefields(self) -> list[NamedBattlefield]:
        tables = tables_at(self.revision_id)
        return [tables.battlefields_by_slug[slug] for slug in self.battlefields]

    @cached_property
    def lineup(self) -> Lineup:
        lineup = read_lineup(self.rosters, tables_at(self.revision_id))
        return replace(lineup, side_rosters=tuple(map(_in_readers_language, lineup.side_rosters)))

    @property
    def rival_keys(self) -> list[str]:
        """The same in every language: a sample's faction, or else the name as it is stored."""
        ready = names_in(tables_at(self.revision_id))
        sides = ((side["name"], side["roster"].get("faction")) for side in self.rosters[1:])
        return [name if name in ready else faction or name for name, faction in sides]

    @property
    def roster(self) -> Roster:
        return self.lineup.side_rosters[0].roster

    @property
    def rivals(self) -> list[Roster]:
        return [side.roster for side in self.lineup.side_rosters[1:]]

    @cached_property
    def matches(self) -> list[Match]:
        own, *rivals = (
            tuple(fighter.sheet for fighter in side.roster.fighters)
            for side in self.lineup.side_rosters
        )
        terms = self.scenario, (Level(self.level), Level(self.level)), tuple(self.battlefields)
        return [
            # Each has dice of its own, or the intervals would promise too much.
            Match(self.lineup.tables, (own, rival), *terms, seed=100 * self.number + place)
            for place, rival in enumerate(rivals)
        ]

    def work(self) -> dict[str, object]:
        """The rivals take turns, so that all bars fill together. It goes on where it stopped."""
        for done in self.for_one_turn(range(self.findings.overall.games, self.games)):
            self._stop_if_deleted()
            game, rival = divmod(done, len(self.matches))
            match = self.matches[rival]
            steps = self.play(match, game, done, self.findings.as_json())
            if game == 0:
                self._keep_replay(rival, steps)
            events = [event for _, progress in steps for event in progress.events]
            self.findings.add_game(rival, match.side_of_a(game), steps[-1][1].battle, events)
        return {"sums": self.findings.as_json()}

    def _stop_if_deleted(self) -> None:
        """A deleted warband keeps its row for a while, so no cascade ends its trial."""
        if not Warband.objects.filter(pk=self.warband_id, deleted_at=None).exists():
            self.cancel()
            raise Stopped

    @transaction.atomic
    def _keep_replay(self, rival: int, steps: Played) -> None:
        if not self.replays.filter(rival=rival).exists():
            sides = [self.rosters[0], self.rosters[1 + rival]]
            opening = self.matches[rival].opening(0)
            battle = store_game(self.revision_id, sides, [Level(self.level)] * 2, opening, steps)
            Battle.objects.filter(pk=battle.pk).update(tested_warband=self.warband_id)
            self.replays.create(rival=rival, battle=battle)


def _in_readers_language(side: SideRoster) -> SideRoster:
    """A faction's sample is stored under the name that the one who asked for the trial saw."""
    faction = side.roster.faction
    if side.is_demo and faction and side.roster.name in (faction.name.en, faction.name.ru):
        return side._replace(roster=replace(side.roster, name=local(faction.name)))
    return side


class Replay(models.Model):
    """The first game against a rival. It is stored, since a later computer would play another."""

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="replays", db_index=False)
    rival = models.PositiveSmallIntegerField()
    battle = models.OneToOneField(Battle, models.CASCADE, related_name="trial_replay")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["trial", "rival"], name="one_replay_per_rival")
        ]

    def __str__(self) -> str:
        return f"{self.trial}: {self.rival}"
