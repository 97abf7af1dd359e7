"""The warband pages with 100,000 warbands stored, against a site with ten, taking turns.

DATABASE_URL=postgres://... uv run python -m benchmarks.many_warbands
"""

import sys
from statistics import median

from benchmarks.harness import bench_site, get, measure, signed_in

TARGET = 1.5

# The player has as many warbands as one account may. The others repeat his, which are random.
SEED = """
import random
from django.db import connection
from accounts.models import User
from tests.warbands.helpers import warband_of
from warbands.ready_made import READY_MADE
loadouts = [slugs for start in READY_MADE for slugs in start.fighters.values()]
random.seed(1)
player = User.objects.create_superuser("player")
mine = [warband_of(player, *random.sample(loadouts, 8)) for _ in range({own})]
for number in range({others}):
    User.objects.create_user(f"other-{{number}}")
same = "ruleset_id, revision_id, name, search_key, document, is_demo, version, undo_number"
with connection.cursor() as cursor:
    cursor.execute(
        f"INSERT INTO warbands_warband (key, owner_id, created_at, updated_at, {{same}}) "
        f"SELECT w.id || '-' || u.id, u.id, now(), now(), {{same}} "
        "FROM warbands_warband w, accounts_user u WHERE NOT is_demo AND u.id <> w.owner_id"
    )
    cursor.execute("ANALYZE")
print(mine[0].get_absolute_url())
"""
IMPACT = """
import time
from dataclasses import replace
from arsenal.impact import impact_of
from arsenal.revisions import default_ruleset, shipped_tables
from tests.warbands.helpers import with_items
old = shipped_tables()
for name, new in {
    "a price": with_items(old, sword={"price": 25}),
    "a kit limit": replace(old, limits=replace(old.limits, melee_weapons=1)),
}.items():
    started = time.perf_counter()
    impact = impact_of(default_ruleset(), old, new)
    print(f"Counting the impact of {name}: {time.perf_counter() - started:.1f} s, {impact}")
"""
PAGES = {
    "my warbands": "/warbands/",
    "search": "/warbands/?q=rust",
    "search, nothing found": "/warbands/?q=nobody",
    "recently deleted": "/warbands/deleted/",
    "new warband": "/warbands/new/",
    "a demo": "/warbands/demo-garrison/",
    "roster": "{}",
    "shop": "{}outfit/f1/",
    "settings": "{}settings/",
    "history": "{}history/",
    "prices": "{}prices/",
    "admin list": "/admin/warbands/warband/",
}


def main():
    with bench_site() as small, bench_site() as large:
        cases = {}
        for site, own, others in ((small, 10, 0), (large, 500, 199)):
            url = site.python(SEED.format(own=own, others=others))
            client = signed_in(site, "player")
            cases |= {(name, site): get(client, path.format(url)) for name, path in PAGES.items()}
        times, worst = measure(cases, rounds=50, warm_up=6), 0
        print(f"{'median ms':<24}{'ten':>8}{'100,000':>9}{'ratio':>7}")
        for name in PAGES:
            few, many = (median(times[name, site]) * 1000 for site in (small, large))
            worst = max(worst, many / few)
            print(f"{name:<24}{few:>8.2f}{many:>9.2f}{many / few:>7.2f}")
        print(large.python(IMPACT))
    return 0 if worst <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
