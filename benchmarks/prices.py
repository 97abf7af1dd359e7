"""One price run shared by two workers on Postgres, against the same run by one.

uv run python -m benchmarks.prices
"""

import subprocess
import sys
import time
from contextlib import contextmanager

import psycopg

from benchmarks.harness import bench_site, machine, verdict

GAMES, TARGET = 4000, 0.6
START = """
from unittest.mock import patch
from arsenal.revisions import default_ruleset
from prices import services
with patch.object(services, "randbits", lambda _: 1):
    print(services.start_run(default_ruleset(), None, {games}).pk)
"""
IS_OVER = "SELECT NOT EXISTS (SELECT FROM prices_slice WHERE status <> 'done')"


@contextmanager
def workers_on(site, number):
    with site.log.open("a") as log:
        command = [*site.command, "worker"]
        workers = [
            subprocess.Popen(command, env=site.environment, stdout=log, stderr=log)
            for _ in range(number)
        ]
    try:
        yield
    finally:
        for worker in workers:
            worker.terminate()
            worker.wait(60)


def seconds_with(workers):
    with bench_site() as site:
        site.stop()  # It would start a worker of its own.
        with workers_on(site, workers), psycopg.connect(site.database_url, autocommit=True) as db:
            site.python(START.format(games=GAMES))
            started = time.perf_counter()
            while not db.execute(IS_OVER).fetchone()[0]:
                time.sleep(0.5)
            assert db.execute("SELECT played FROM prices_pricerun").fetchone() == (GAMES,)
            return time.perf_counter() - started


def main():
    one, two = seconds_with(1), seconds_with(2)
    print(f"{machine()}\n{GAMES} games take one worker {one:.0f} s, and two {two:.0f} s.")
    print(f"That is {two / one:.2f}: {verdict(two <= TARGET * one, TARGET)}")
    return 0 if two <= TARGET * one else 1


if __name__ == "__main__":
    sys.exit(main())
