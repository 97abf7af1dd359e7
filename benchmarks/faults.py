"""Fifty two-device battles and ten with the computer go on while a worker or Postgres fails.

uv run python -m benchmarks.faults

It starts its own Postgres and its own site on loopback, and ignores DATABASE_URL.
"""

import argparse
import re
import sys
import time
from collections import Counter
from contextlib import ExitStack

import psycopg
from playwright.sync_api import sync_playwright

from benchmarks import defects
from benchmarks.beside_play import BesidePlay, mail_server
from benchmarks.cluster import scratch_cluster
from benchmarks.devices import open_battle, open_battle_with_computer
from benchmarks.harness import bench_site, machine, new_client, workers_of
from benchmarks.live_device import LiveDevice, SoloDevice, log_of
from tests.browser import find_chromium

BATTLES, BROWSER_PAGES = 50, 4
LEVELS = ("hard", "normal", "easy")
STEPS_BETWEEN_FAULTS = 3  # a battle
OUTAGE_SECONDS = 3
PATIENCE_SECONDS = 120


class BrowserPage:
    """The real page, as a second tab of a scripted player."""

    def __init__(self, browser, device):
        self.url, site = device.url, str(device.client.base_url)
        context = browser.new_context(base_url=site)
        session = device.client.cookies["sessionid"]
        context.add_cookies([{"name": "sessionid", "value": session, "url": site}])
        self.page, self.mishaps = context.new_page(), []
        self.page.goto(self.url)
        self.page.on("load", lambda _: self.mishaps.append("a reload"))
        self.page.on("pageerror", lambda error: self.mishaps.append(error.message))

    @property
    def version(self):
        """None while the page says that it has no connection."""
        self.mishaps += self.page.locator(".toast").all_inner_texts()
        if self.page.locator("#live .notice").is_visible():
            return None
        return int(self.page.locator("#battle").get_attribute("data-live-version"))


class Club:
    """All the battles, and what must hold of them."""

    def __init__(self, site, cluster, browser, battles, mailbox):
        self.cluster, self.workers = cluster, workers_of(site)
        self.pairs = [
            open_battle(new_client(site), new_client(site), LiveDevice, pace="20m")
            for _ in range(battles)
        ]
        self.solos = [
            open_battle_with_computer(new_client(site), LEVELS[number % len(LEVELS)], SoloDevice)
            for number in range(max(2, battles // 5))
        ]
        self.devices = [device for pair in self.pairs for device in pair] + self.solos
        watched = [*self.devices[: BROWSER_PAGES - 1], self.solos[0]]
        self.browser_pages = [BrowserPage(browser, one) for one in watched]
        self.beside = BesidePlay(site, self.query, mailbox)
        self.query("CHECKPOINT")
        for device in self.devices:
            device.start()

    def close(self):
        for device in self.devices:
            device.closed.set()

    def query(self, sql):
        with psycopg.connect(self.cluster.url, autocommit=True) as database:
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def stored_versions(self):
        rows = self.query("SELECT key, version FROM combat_battle")
        return {f"/battles/{key}/": version for key, version in rows}

    def stored_orders(self):
        """How many actions the host has begun in each battle, with the one in progress."""
        rows = self.query(
            "SELECT key, (paused->>'side' IS NOT DISTINCT FROM '0')::int + (SELECT count(*)"
            " FROM combat_step WHERE battle_id = battle.id AND side = 0 AND kind = 'action')"
            " FROM combat_battle battle"
        )
        return {f"/battles/{key}/": orders for key, orders in rows}

    def computers_to_move(self):
        return self.query(
            "SELECT count(*) FROM combat_battle battle JOIN combat_seat"
            " ON battle_id = battle.id AND side = awaited WHERE computer <> ''"
        )[0][0]

    def counts(self):
        return sum((device.counts.copy() for device in self.devices), Counter())

    def set_playing(self, is_playing):
        for device in self.devices:
            device.is_playing = is_playing

    def play_through(self, fault):
        """Returns what went wrong."""
        self.set_playing(True)
        goal = self.counts()["steps"] + STEPS_BETWEEN_FAULTS * len(self.pairs)
        if not wait_until(lambda: self.counts()["steps"] >= goal and self.computers_to_move()):
            return ["play has stalled", *self.problems()]
        before, thinking = self.counts(), self.computers_to_move()
        is_pricing = self.beside.is_running()
        self.beside.hurry()
        fault(self)
        struck = time.monotonic()
        time.sleep(1)
        # With no new step to bring it up to date, a page must find for itself what it has missed.
        self.set_playing(False)
        outcome = "Settled in" if wait_until(self.is_settled) else "Not settled after"
        seconds = time.monotonic() - struck
        print(f"{fault.__doc__} {outcome} {seconds:.1f} s; {listed(self.counts() - before)}.")
        print(f"  Battles waiting for the computer: {thinking}. Price run on: {is_pricing}.")
        return self.problems()

    def is_settled(self):
        is_tapping = any(device.is_tapping for device in self.devices)
        return not (is_tapping or self.computers_to_move() or self.pages_behind())

    def pages_behind(self):
        stored = self.stored_versions()
        return sum(page.version != stored[page.url] for page in self.devices + self.browser_pages)

    def steps_over_the_acknowledged(self):
        versions, orders = self.stored_versions(), self.stored_orders()
        for host, guest in self.pairs:
            acknowledged = host.counts["steps"] + guest.counts["steps"]
            yield versions[host.url] - host.first_version - acknowledged
        for solo in self.solos:
            yield orders[solo.url] - solo.orders_given

    def problems(self):
        found = Counter()
        for surplus in self.steps_over_the_acknowledged():
            found["steps applied twice"] += max(surplus, 0)
            found["acknowledged steps lost"] += max(-surplus, 0)
        for devices in [*self.pairs, *([solo] for solo in self.solos)]:
            log = whole_log(devices[0])
            shown = set().union(*(device.logs_shown for device in devices))
            found["logs that lack dice once shown"] += not all(is_part(one, log) for one in shown)
        found["battles that the computer has left waiting"] = self.computers_to_move()
        found["pages behind"] = self.pages_behind()
        found["taps refused"] = self.counts()["taps refused"]
        mishaps = [f"Chromium: {one}" for page in self.browser_pages for one in page.mishaps]
        return [f"{name}: {count}" for name, count in (+found).items()] + mishaps


def whole_log(device):
    page = device.look("")
    log = log_of(page)
    while older := re.search(r'hx-get="[^"]+/(before/\d+/)"', page):
        page = device.look(older[1])
        log += log_of(page)
    return log


def is_part(entries, log):
    return any(log[start : start + len(entries)] == entries for start in range(len(log) + 1))


def listed(counts):
    return ", ".join(f"{count} {name}" for name, count in sorted(counts.items())) or "nothing new"


def wait_until(is_done):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True


def kill_a_worker(club):
    """Killed the worker with more connections."""
    max(club.workers, key=lambda worker: worker.num_fds()).kill()


def restart_postgres(club):
    """Restarted Postgres."""
    club.cluster.stop("fast")
    time.sleep(OUTAGE_SECONDS)
    club.cluster.start()


def crash_postgres(club):
    """Crashed Postgres and started it again."""
    club.cluster.stop("immediate")
    club.cluster.start()


def nothing(club):
    """Played on with no fault."""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--defect", choices=defects.NAMES, help="plant one; the run must then fail")
    parser.add_argument("--battles", type=int, choices=range(2, 101), default=BATTLES, metavar="N")
    options = parser.parse_args()
    defect = options.defect or ""
    settings = defects.FORGETFUL_POSTGRES if defect == "forgetful" else {}
    with ExitStack() as stack:
        cluster = stack.enter_context(scratch_cluster(**settings))
        mail = stack.enter_context(mail_server())
        environment = {
            defects.VARIABLE: defect,
            "OSECHKA_SMTP_URL": f"smtp://127.0.0.1:{mail.port}",
        }
        site = stack.enter_context(bench_site(cluster.url, **environment))
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=find_chromium())
        club = Club(site, cluster, browser, options.battles, mail.handler)
        stack.callback(club.close)
        for fault in (kill_a_worker, restart_postgres, crash_postgres, nothing):
            if problems := club.play_through(fault):
                print("FAILED", *problems, sep="\n  ")
                return 1
        wait_until(club.beside.is_finished)
        if problems := club.beside.problems():
            print("FAILED", *problems, sep="\n  ")
            return 1
        print(machine())
        print(f"{options.battles} + {len(club.solos)} battles: {listed(club.counts())}.")
        print("No step was lost or applied twice, and every page caught up.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
