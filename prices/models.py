"""A run is many small jobs, its slices. One waits in the queue, and its taker queues the next.

So every idle worker joins in, while the run has only one place in the queue.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from math import inf
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import models, transaction
from django.urls import reverse
from django.utils import timezone, translation

from arsenal.models import Revision
from arsenal.revisions import tables_at
from combat.lineup import SideRoster, write_lineup
from combat.models import Battle
from combat.starting.watching import store_game
from computer.balance import Challenger, Fixture, Played, Study, findings_of
from prices.findings import write_findings
from prices.rosters import rival_roster, roster_of
from rules.tables_format import read_tables
from web.jobs.job import PENDING, Job, Status
from web.stream import announce

MOST_IN_A_SLICE = 8  # fixtures
FITS, FEWEST_GAMES_TO_FIT = 20, 100  # how often the results fill in
UNQUEUED = ""  # the status of a slice until it is the next to be played


class PriceRun(models.Model):
    """Of a whole revision; or, with a `focus`, of one row of an editor's draft."""

    key = models.UUIDField(default=uuid4, unique=True)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    asker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="price_runs"
    )
    asked_at = models.DateTimeField(default=timezone.now)
    language = models.CharField(max_length=10)  # of the names in its replays
    status = models.CharField(max_length=10, choices=Status, default=Status.RUNNING)
    games = models.PositiveIntegerField()  # None were played by 1.0 and 1.1, which fought duels.
    seed = models.PositiveIntegerField(default=0)
    rounds_planned = models.PositiveSmallIntegerField(default=0)
    played = models.PositiveIntegerField(default=0)
    pins = models.JSONField(default=dict)
    findings = models.JSONField(null=True)
    focus = models.TextField(blank=True)
    draft_row = models.TextField(blank=True)  # The editor's name for it: a new row has no slug yet.
    draft_tables = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"{self.revision}: {self.status}"

    def get_absolute_url(self) -> str:
        return reverse("prices:run", args=[self.revision.ruleset.slug, self.key])

    @property
    def study(self) -> Study:
        return _study(self.key)

    @cached_property
    def next_slice(self) -> "Slice | None":
        """With none, nothing more will happen."""
        pending = self.slices.filter(status__in=PENDING).defer("fixtures", "played")
        return pending.order_by("status", "pk").first()

    def results(self) -> list[Played]:
        done = self.slices.filter(status=Status.DONE).values_list("played", flat=True)
        return [Played.from_json(one) for played in done for one in played]

    def queue(self, kind: "Slice.Kind") -> None:
        self.slices.create(kind=kind).enqueue()

    def advance(self) -> None:
        """Queue what comes next, if anything can. The run must be locked."""
        slices = self.slices.exclude(kind=Slice.Kind.FIT).exclude(status=Status.DONE)
        statuses = set(slices.values_list("status", flat=True))
        if self.status != Status.RUNNING or statuses & {Status.WAITING, Status.FAILED}:
            return
        if following := slices.filter(status=UNQUEUED).defer("fixtures").order_by("pk").first():
            slices.filter(pk=following.pk).update(status=Status.WAITING)
            following.enqueue()
        elif not statuses and self.rounds_planned < self.study.rounds:
            self.queue(Slice.Kind.PLAN)
        elif not statuses:
            self.status = Status.DONE
            self.queue(Slice.Kind.FIT)


@contextmanager
def locked(run_id: int) -> Iterator[PriceRun]:
    """The run as it is now. What the block changes is saved, and its page is told."""
    with transaction.atomic():
        runs = PriceRun.objects.select_for_update(no_key=True).defer("draft_tables", "findings")
        run = runs.get(pk=run_id)
        yield run
        run.save()
        announce(run)


@lru_cache(maxsize=8)
def _study(key: UUID) -> Study:
    run = PriceRun.objects.get(key=key)
    draft = run.draft_tables
    tables = read_tables(json.loads(draft)) if draft else tables_at(run.revision_id)
    return Study(tables, run.games, run.seed, run.focus)


class Slice(Job):
    class Kind(models.TextChoices):
        PLAN = "plan"  # chooses the next round's games
        PLAY = "play"
        FIT = "fit"  # works the findings out from the games so far

    price_run = models.ForeignKey(PriceRun, models.CASCADE, related_name="slices")
    kind = models.CharField(max_length=4, choices=Kind)
    fixtures = models.JSONField(default=list)  # those that are left
    played = models.JSONField(default=list)

    class Meta:
        indexes = [models.Index(fields=["status"], name="slices_by_status")]

    def __str__(self) -> str:
        return f"{self.price_run_id}: {self.kind}"

    @property
    def asker(self) -> int | None:
        return self.price_run.asker_id

    @property
    def is_short(self) -> bool:
        """The last fit, or one to new pins, for which somebody is waiting."""
        return self.price_run.status != Status.RUNNING

    def run(self, seconds: float = inf) -> None:
        try:
            super().run(seconds)
        finally:
            announce(self.price_run)  # It may have failed.

    def work(self) -> dict[str, Any]:
        run = self.price_run
        if self.kind == self.Kind.PLAN:
            return {"planned": run.study.plan(run.rounds_planned, run.results())}
        if self.kind == self.Kind.FIT:
            return {"findings": findings_of(run.study, run.results(), run.pins)}
        with locked(run.pk) as fresh:
            fresh.advance()
        fixtures = map(Fixture.from_json, self.fixtures)
        played = [run.study.play(fixture) for fixture in self.for_one_turn(fixtures)]
        return {"fixtures": self.fixtures[len(played) :], "played": self.played + played}

    def finish(self, fields: dict[str, Any]) -> None:
        with locked(self.price_run_id) as run:
            super().finish(fields if self.kind == self.Kind.PLAY else {})
            if self.kind == self.Kind.PLAN:
                Slice.objects.bulk_create(_slices_of(run, fields["planned"]))
                run.rounds_planned += 1
            elif self.kind == self.Kind.PLAY:
                _count_games(run, 2 * len(fields["played"]))
            elif (run.pins, run.status) == (self.price_run.pins, self.price_run.status):
                # Otherwise a later fit has been queued.
                run.findings = write_findings(fields["findings"], run.study.tables)
                if run.status != Status.RUNNING and not run.replays.exists():
                    for place, challenger in enumerate(fields["findings"].challengers):
                        run.replays.create(place=place, battle=_replay(run, challenger))
            run.advance()


def _slices_of(run: PriceRun, fixtures: list[Fixture]) -> Iterator[Slice]:
    """They get smaller towards the round's end, so that the workers finish it together."""
    while fixtures:
        size = min(MOST_IN_A_SLICE, 2 + len(fixtures) // 16 * 2)  # Two neighbours share odds.
        own, fixtures = fixtures[:size], fixtures[size:]
        yield Slice(price_run=run, kind=Slice.Kind.PLAY, status=UNQUEUED, fixtures=own)


def _count_games(run: PriceRun, games: int) -> None:
    step, before = max(run.games // FITS, FEWEST_GAMES_TO_FIT), run.played
    run.played += games
    is_fitting = run.slices.filter(kind=Slice.Kind.FIT, status__in=PENDING).exists()
    if before // step < run.played // step and run.played < run.games and not is_fitting:
        run.queue(Slice.Kind.FIT)


def _replay(run: PriceRun, challenger: Challenger) -> Battle:
    (fixture, game), study = challenger.replay, run.study
    match, tables = study.match(fixture), study.tables
    with translation.override(run.language):
        rosters = roster_of(fixture.a, tables), rival_roster(fixture.b, tables)
    sides = [SideRoster(one) for one in (rosters[::-1] if match.side_of_a(game) else rosters)]
    opening, steps = match.opening(game), list(match.steps(game))
    battle = store_game(run.revision_id, write_lineup(sides), [study.level] * 2, opening, steps)
    Battle.objects.filter(pk=battle.pk).update(tested_ruleset=run.revision.ruleset_id)
    return battle


class Replay(models.Model):
    """A game of one of the strongest warbands. Stored, as a later computer plays otherwise."""

    price_run = models.ForeignKey(PriceRun, models.CASCADE, related_name="replays")
    place = models.PositiveSmallIntegerField()  # of the warband in the findings
    battle = models.OneToOneField(Battle, models.CASCADE, related_name="price_replay")

    def __str__(self) -> str:
        return f"{self.price_run_id}: {self.place}"
