import os
import traceback
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any

import django
from django.core.management import CommandError
from django.db import transaction

from accounts.models import User
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from combat.playtest import DatabaseStore, JsonStore, Totals, Where, play_random_battle
from combat.playtest.stores import Store
from rules.tables import Tables
from web.commands import BadInput, SiteCommand
from web.tokens import new_token

BATCH = 50


class Command(SiteCommand):
    help = "Let seeded random players finish whole battles, stored and reloaded at every question."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--battles", type=int, default=10_000, help="default: 10000")
        parser.add_argument("--seed", type=int, default=0, help="of the first battle; default: 0")
        parser.add_argument("--ruleset", default=DEFAULT_SLUG, help="default: the site's own")
        parser.add_argument(
            "--where",
            type=Where,
            choices=Where,
            default=Where.BOTH,
            help="on battlefields, at a real table, or half on each; default: both",
        )
        parser.add_argument(
            "--database",
            action="store_true",
            help="store in the database, which is much slower; each battle is rolled back",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["battles"] < 1:
            raise BadInput("--battles must be at least 1.")
        ruleset = Ruleset.objects.filter(slug=options["ruleset"]).first()
        if ruleset is None:
            raise BadInput(f"There is no ruleset {options['ruleset']!r}.")
        seeds = range(options["seed"], options["seed"] + options["battles"])
        total = Totals()
        play = _in_database if options["database"] else _as_json
        for report in play(ruleset, seeds, options["where"]):
            total.add(report)
            if total.battles % 1000 == 0:
                self.stderr.write(f"{total.battles} of {len(seeds)}", style_func=str)
        scenarios = ", ".join(f"{name} {count}" for name, count in sorted(total.scenarios.items()))
        self.stdout.write(
            f"{total.battles} battles ({total.on_battlefields} on battlefields; {scenarios}), "
            f"{total.actions} actions, {total.questions} questions, "
            f"{total.undos} undos, {len(total.items)} of {len(newest_tables(ruleset).items)} "
            "items: no faults."
        )


def _in_database(ruleset: Ruleset, seeds: range, where: Where) -> Iterator[Totals]:
    for seed in seeds:
        with transaction.atomic():
            store = DatabaseStore(User.objects.create_user(f"playtest-{new_token()}"), ruleset)
            report = _play(seed, newest_tables(ruleset), store, where)
            transaction.set_rollback(True)
        yield report


def _as_json(ruleset: Ruleset, seeds: range, where: Where) -> Iterator[Totals]:
    play = partial(_play, tables=newest_tables(ruleset), store=JsonStore(), where=where)
    if len(seeds) <= BATCH:
        yield from map(play, seeds)
        return
    # Spawned, so that no worker inherits this process's database connection.
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn"), django.setup) as pool:
        yield from pool.map(play, seeds, chunksize=BATCH)


def _play(seed: int, tables: Tables, store: Store, where: Where) -> Totals:
    try:
        return play_random_battle(seed, tables, store, where)
    except Exception:
        again = f"osechka playtest --seed {seed} --battles 1 --where {where}"
        raise CommandError(f"{traceback.format_exc()}To see it again: {again}") from None
