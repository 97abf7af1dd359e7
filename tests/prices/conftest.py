from dataclasses import replace
from functools import cache

import pytest

from computer.balance import FEWEST_GAMES, Study
from prices.models import PriceRun
from prices.services import start_run
from rules.tables import Tables
from tests.jobs import run_jobs
from tests.warbands.helpers import house_rules

ON_SALE = {"sword", "musket", "light-armour"}


def small(tables: Tables) -> Tables:
    """Three items, and warbands of three or four, for quick games."""
    items = tuple(replace(item, retired=item.slug not in ON_SALE) for item in tables.items)
    return replace(tables, items=items, limits=replace(tables.limits, budget=250))


def finished(ruleset, games=FEWEST_GAMES):
    run = start_run(ruleset, ruleset.owner, games)
    run_jobs()
    return PriceRun.objects.get(pk=run.pk)


_play, _plan = cache(Study.play), cache(Study.plan)


@pytest.fixture(autouse=True)
def games_played_once(monkeypatch):
    """Every run has one seed, so the tests can share its games."""
    monkeypatch.setattr("prices.services.randbits", lambda bits: 7)
    monkeypatch.setattr(Study, "play", _play)
    monkeypatch.setattr(Study, "plan", lambda one, at, played: _plan(one, at, frozenset(played)))


@pytest.fixture
def club(owner, tables):
    return house_rules(small(tables), owner)


@pytest.fixture
def run(club):
    return finished(club)
