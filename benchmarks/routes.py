"""Every page, write, download and command, at the usual size and at ten times it.

uv run python -m benchmarks.routes [--scale 1] [PART_OF_AN_ADDRESS ...]

The requests are those of tests/access/table/, and a route that has none there fails the run.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from statistics import median

import django
from django.test.utils import setup_test_environment

from benchmarks.harness import HTMX, machine, new_client, verdict
from osechka.cli import COMMANDS
from tests.server import Site

PAGE, FILE, TAP = {1: 5, 10: 15}, {1: 25, 10: 25}, {1: 2, 10: 15}
ROUNDS = 5
IS_TAP = re.compile(r"POST /(battles/\{(battle|rolling)\}/ |warbands/\S+/do/|\S+/trade/)")
IS_FILE = re.compile(r"\.(csv|xlsx|json|png|txt|zip)\b|^POST \S+/import/|/accounts/data/")
ARGUMENTS = {
    "odds": "{folder}/shot.json",
    "arsenal": "export --format xlsx {folder}/tables.xlsx",
    "match": "garrison raiders --games 20",
    "balance": "--games 40",
    "playtest": "--battles 10",
    "backup": "{folder}/club.gz",
    "restore": "{folder}/club.gz --replace",
    "upgrade": "--no-backup",
    "cleanup": "",
}
TIMED_ELSEWHERE = {"serve", "worker", "password"}  # The last waits for a person to type.


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def seconds_of(work):
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


class Timer:
    """Each write finds the database as it was before the first."""

    def __init__(self, site, club):
        self.club, self.client = club, new_client(site)
        self.database = site.data / "osechka.sqlite3"
        self.original, self.prepared = (site.data / name for name in ("original", "prepared"))
        copy_database(self.database, self.original)

    def ratio_of(self, rule):
        """To the trivial view, with the last answer."""
        from tests.access.roles import OWNER
        from tests.access.visits import Visit, insider

        is_read = rule.method == "GET"
        visit = insider(self.club, rule)
        visit = Visit(self.club, rule, OWNER) if is_read and OWNER in rule.allowed else visit
        if is_read and not rule.given and not re.search("entrant|reopen|/odds/\\?do", rule.url):
            visit.url = rule.url.format_map(visit.values | self.club.for_reading)
        visit.client = visit.new_client()
        if rule.given:
            rule.given(visit)
        copy_database(self.database, self.prepared)
        cookies = {name: one.value for name, one in visit.client.cookies.items()}
        own, trivial = [], []
        for _ in range(1 + ROUNDS):
            if not is_read:
                copy_database(self.prepared, self.database)
            for _ in range(3):  # The first two reread the schema.
                self.client.cookies = {"sessionid": self.club.sessions[OWNER]}
                taken, _ = seconds_of(lambda: self.client.get("/trivial/"))
            trivial.append(taken)
            self.client.cookies = cookies
            request = self.request_for(visit)
            taken, answer = seconds_of(lambda: self.client.send(request))  # noqa: B023
            own.append(taken)
        copy_database(self.original, self.database)
        return median(own[1:]) / median(trivial), answer

    def request_for(self, visit):
        from tests.access.visits import CSRF_TOKEN

        rule, headers = visit.rule, {"X-CSRFToken": CSRF_TOKEN}
        headers |= HTMX if IS_TAP.match(str(rule)) else {}
        fields = {k: v for k, v in (visit.defaults | visit.data).items() if v is not None}
        body = {"json": fields["json"]} if "json" in fields else {"data": fields}
        return self.client.build_request(rule.method, visit.url, headers=headers, **body)


def target_of(rule, scale):
    """A password's hash is slow on purpose."""
    if any("password" in field for field in rule.data):
        return None
    name = str(rule)
    return (TAP if IS_TAP.match(name) else FILE if IS_FILE.search(name) else PAGE)[scale]


def time_routes(site, scale, parts):
    from django.urls import get_resolver

    from benchmarks.club import Club
    from tests.access.table import RULES
    from tests.access.test_routes import route_of, routes_under
    from tests.access.visits import insider

    club = Club(scale)
    known = {route_of(insider(club, rule)) for rule in RULES} | {
        "trivial/",
        "worker/",
        "load-dice/",
    }
    assert not (unknown := set(routes_under(get_resolver())) - known), f"No rule for {unknown}"
    rules = [one for one in RULES if one.allowed and one.url != "{stream}"]
    site.start()
    try:
        timer = Timer(site, club)
        chosen = (one for one in rules if not parts or any(part in str(one) for part in parts))
        return [(rule, *timer.ratio_of(rule)) for rule in chosen]
    finally:
        site.stop()


def time_commands(site, folder):
    assert set(COMMANDS) == {*ARGUMENTS, *TIMED_ELSEWHERE}
    shot = {"kind": "shot", "distance": 8, "a": {"profile": "marksman", "ranged": "rifle"}}
    Path(folder, "shot.json").write_text(json.dumps([shot | {"b": {"profile": "fighter"}}]))
    for name, arguments in ARGUMENTS.items():
        words = arguments.format(folder=folder).split()
        taken, _ = seconds_of(lambda: site.run(name, *words, check=True))  # noqa: B023
        print(f"{taken:>7.1f} s  osechka {name} {arguments.replace('{folder}/', '')}")


def run(scale, parts):
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.settings", "OSECHKA_NICE": "19"}
        site = Site(Path(folder), **settings)
        site.run("upgrade", check=True)
        os.environ.update(site.environment)
        django.setup()
        setup_test_environment()  # The club is made through the test client.
        results, over = time_routes(site, scale, parts), 0
        print(f"{machine()}\nAt {scale} times the usual size: ratio, kB, status")
        for rule, ratio, answer in sorted(results, key=lambda result: -result[1]):
            target = target_of(rule, scale)
            is_met = answer.status_code < 400 and (not target or ratio <= target)
            over += not is_met
            figures = f"{ratio:>7.1f}{len(answer.content) / 1000:>7.0f} {answer.status_code}"
            print(f"{figures} {rule}  {verdict(is_met, target) if target else ''}")
        middle = median(ratio for _, ratio, _ in results)
        print(f"{len(results)} requests, median {middle:.1f}; {over} miss their target.")
        if not parts:
            django.db.connections.close_all()
            time_commands(site, folder)
    return bool(over)


def main():
    parser = ArgumentParser()
    parser.add_argument("--scale", type=int, choices=PAGE)
    parser.add_argument("parts", nargs="*")
    options = parser.parse_args()
    if options.scale:
        return run(options.scale, options.parts)
    # A process for each, since Django is set up on one database.
    command = [sys.executable, "-m", "benchmarks.routes", *options.parts, "--scale"]
    return max(subprocess.run([*command, str(scale)]).returncode for scale in PAGE)


if __name__ == "__main__":
    sys.exit(main())
