from functools import cached_property
from uuid import uuid4

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse

from arsenal.revisions import tables_at
from combat.lineup import write_lineup
from combat.models import Battle
from combat.starting.watching import Played, store_game
from computer import Level
from rules.scenario_tables import Scenario
from rules.scenarios.offers import own_battlefields
from rules.tables import Tables
from scenarios.trying.findings import Findings
from scenarios.trying.pairings import Pairing, pairings
from trials.models import Games


class ScenarioTrial(Games):
    """Games of one scenario, as one revision has it. Only whoever asked for it sees it."""

    key = models.UUIDField(default=uuid4, unique=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="scenario_trials"
    )
    scenario_slug = models.CharField(max_length=60)
    battlefield_slug = models.CharField(max_length=60, blank=True)  # With none, all that suit it.
    # The first game. It is stored, since a later computer would play another.
    replay = models.OneToOneField(Battle, models.SET_NULL, null=True, related_name="scenario_trial")

    def __str__(self) -> str:
        return f"{self.scenario_slug} {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("scenarios:trial", args=[self.revision.ruleset.slug, self.key])

    @property
    def asker(self) -> int:
        return int(self.author_id)

    @property
    def tables(self) -> Tables:
        return tables_at(self.revision_id)

    @property
    def scenario(self) -> Scenario:
        return self.tables.scenario(self.scenario_slug)

    @property
    def battlefield_slugs(self) -> list[str]:
        if self.battlefield_slug:
            return [self.battlefield_slug]
        return [named.slug for named in own_battlefields(self.scenario, self.tables)]

    @cached_property
    def findings(self) -> Findings:
        return Findings.read(self.sums)

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Raises Refused if nobody can play it."""
        slugs, level = self.battlefield_slugs, Level(self.level)
        return pairings(self.tables, self.scenario, slugs, level, seed=self.pk)

    def work(self) -> dict[str, object]:
        """The pairings take turns, so that a trial which is cut short is still a fair sample."""
        for done in self.for_one_turn(range(self.findings.games, self.games)):
            game, number = divmod(done, len(self.pairings))
            pairing = self.pairings[number]
            steps = self.play(pairing.match, game, done, self.findings.as_json())
            if done == 0 and self.replay_id is None:
                self._keep_replay(pairing, steps)
            events = (event for _, progress in steps for event in progress.events)
            self.findings.add_game(pairing.battlefield, steps[-1][1].battle, events)
        return {"sums": self.findings.as_json()}

    @transaction.atomic
    def _keep_replay(self, pairing: Pairing, steps: Played) -> None:
        lineup, levels = write_lineup(pairing.sides), [Level(self.level)] * 2
        battle = store_game(self.revision_id, lineup, levels, pairing.match.opening(0), steps)
        Battle.objects.filter(pk=battle.pk).update(tested_ruleset=self.revision.ruleset_id)
        self._record(replay=battle)
