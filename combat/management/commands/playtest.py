import os
import traceback
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any

import django
from django.core.management import CommandError
from django.db import transaction

from accounts.models import User
from arsenal.models import DEFAULT_SLUG, Ruleset
from arsenal.revisions import newest_tables
from combat.playtest import DatabaseStore, Fault, JsonStore, Totals, Where, play_random_battle
from combat.playtest.odds import check_all_together, check_random_odds
from combat.playtest.stores import Store
from computer.variants import random_variant
from rules.tables import Tables
from web.commands import BadInput, SiteCommand
from web.tokens import new_token

BATCH = 50
ODDS_EVERY = 3  # battles

Playing = Callable[..., Totals]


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
            "--options",
            choices=("own", "random", "both"),
            default="both",
            help="the ruleset's own, a random mix for each battle, or half of each; default: both",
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
        one = partial(_play, where=options["where"], mix=options["options"])
        for report in play(ruleset, seeds, one):
            total.add(report)
            if total.battles % 1000 == 0:
                self.stderr.write(f"{total.battles} of {len(seeds)}", style_func=str)
        try:
            check_all_together(total)
        except Fault as fault:
            raise CommandError(str(fault)) from None
        odds = ", ".join(f"{count} {outcome}" for outcome, count in sorted(total.odds.items()))
        scenarios = ", ".join(f"{name} {count}" for name, count in sorted(total.scenarios.items()))
        self.stdout.write(
            f"{total.battles} battles ({total.on_battlefields} on battlefields; {scenarios}), "
            f"{total.actions} actions, {total.questions} questions, "
            f"{total.undos} undos, {len(total.items)} of {len(newest_tables(ruleset).items)} "
            "items: no faults.\n"
            f"{total.variants} had random options. Exact odds against sampled play: "
            f"{odds or 'none tried'}; {total.deviations:+.1f} standard deviations in all."
        )


def _in_database(ruleset: Ruleset, seeds: range, one: Playing) -> Iterator[Totals]:
    for seed in seeds:
        with transaction.atomic():
            store = DatabaseStore(User.objects.create_user(f"playtest-{new_token()}"), ruleset)
            report = one(seed, newest_tables(ruleset), store)
            transaction.set_rollback(True)
        yield report


def _as_json(ruleset: Ruleset, seeds: range, one: Playing) -> Iterator[Totals]:
    play = partial(one, tables=newest_tables(ruleset), store=JsonStore())
    if len(seeds) <= BATCH:
        yield from map(play, seeds)
        return
    # Spawned, so that no worker inherits this process's database connection.
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn"), django.setup) as pool:
        yield from pool.map(play, seeds, chunksize=BATCH)


def _play(seed: int, tables: Tables, store: Store, where: Where, mix: str) -> Totals:
    is_variant = mix == "random" or (mix == "both" and seed % 2 == 1)
    try:
        tables = random_variant(tables, Random(f"options {seed}")) if is_variant else tables
        total = replace(play_random_battle(seed, tables, store, where), variants=int(is_variant))
        if seed % ODDS_EVERY == 0:
            total.add(check_random_odds(seed, tables))
        return total
    except Exception:
        again = f"osechka playtest --seed {seed} --battles 1 --where {where} --options {mix}"
        raise CommandError(f"{traceback.format_exc()}To see it again: {again}") from None
