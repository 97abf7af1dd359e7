"""A launch day: guests who tap "Play the computer now", give an order every 3 seconds, and Skip.

uv run python -m benchmarks.launch [sqlite | postgres | masters | games] [--games N]
"""

import random
import re
import sqlite3
import sys
import threading
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from statistics import median, quantiles

import httpx
import psutil

from benchmarks import battlefield_tactics
from benchmarks.devices import Device, open_battle_with_computer, submit
from benchmarks.harness import bench_site, machine, new_client, signed_in, verdict

ORDER_SECONDS, CROWD_SECONDS = 3, 75
FEWEST_STEPS = 3  # Fewer are a deployment or an answer, not an activation.
CROWDS = {"sqlite": (40, 0, 2), "postgres": (100, 0, 4), "masters": (30, 10, 4)}  # and the target
MOST_VIEWS, MOST_KB, MOST_MB = 140, 105, 400


class Guest(Device):
    def __init__(self, client, url):
        super().__init__(client, url)
        self.told, self.waits = threading.Event(), []
        self.listener = httpx.Client(base_url=client.base_url, verify=False, trust_env=False)
        self.has_left = False

    def listen(self):
        with suppress(httpx.HTTPError), self.listener:
            for name, data in self.events(self.listener):
                if self.has_left:
                    return
                if name != "version" or int(data) > self.version:
                    self.told.set()

    def play(self, pause=0, until=float("inf")):
        threading.Thread(target=self.listen, daemon=True).start()
        while time.monotonic() < until:
            if "dock-computer" in self.page:
                self.skip()
            elif move := battlefield_tactics.next_move(self.page, self.look):
                time.sleep(pause * random.uniform(0.5, 1.5))
                self.page = self.post(move).text
            else:
                break
        self.has_left = True

    def skip(self):
        """His wait is from the tap until his page asks something of him."""
        started, step = time.perf_counter(), battlefield_tactics.step_of(self.page)
        self.page = self.post({"do": "skip", "step": step}).text
        while "dock-computer" in self.page:
            assert self.told.wait(60), "The computer has left him waiting."
            self.told.clear()
            self.fetch()
        reached = re.search(r'name="step" value="(\d+)"', self.page)
        if reached and int(reached[1]) - int(step) > FEWEST_STEPS:
            self.waits.append(time.perf_counter() - started)


def play_now(site):
    client = new_client(site)
    return Guest(client, submit(client, "/battles/try/", opened="/"))


def waits_of(site, guests, masters):
    """They come over the time of one activation, as a crowd that has been coming all day."""
    until = time.monotonic() + CROWD_SECONDS

    def visit(is_master):
        time.sleep(random.uniform(0, 8 * ORDER_SECONDS))
        client = new_client(site)
        guest = open_battle_with_computer(client, "master", Guest) if is_master else play_now(site)
        guest.play(ORDER_SECONDS, until)
        return [] if is_master else guest.waits

    with ThreadPoolExecutor(guests + masters) as threads:
        each = threads.map(visit, [False] * guests + [True] * masters)
        return [wait for waits in each for wait in waits]


def crowd(name):
    guests, masters, target = CROWDS[name]
    with bench_site(None if name == "postgres" else "") as site:
        alone = []
        for _ in range(6):
            (guest := play_now(site)).play(pause=0.02)
            alone.append(guest.waits)
        one = median(wait for waits in alone[3:] for wait in waits)
        waits = waits_of(site, guests, masters)
    many, p95 = median(waits), quantiles(waits, n=20)[-1]
    print(f"{name}: one guest waits {one:.2f} s. {guests}, beside {masters} who play the master,")
    print(
        f"  wait {many:.2f} s (95%: {p95:.2f} s; {len(waits)} waits), {many / one:.1f} times that:"
    )
    print(f"  {verdict(many <= target * one, target)}")
    return many <= target * one


def long_day(games):
    """Whole games on random battlefields with no pause, on SQLite with one pool process."""
    with bench_site("", OSECHKA_POOL="1") as site:
        server, client = psutil.Process(site.process.pid), signed_in(site, "player")

        def processes():
            return [server, *server.children(recursive=True)]

        def seconds_for(work, times):
            before = sum(sum(one.cpu_times()[:2]) for one in processes())
            for _ in range(times):
                work()
            return (sum(sum(one.cpu_times()[:2]) for one in processes()) - before) / times

        def kilobytes():
            with closing(sqlite3.connect(site.data / "osechka.sqlite3")) as database:
                size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                return database.execute(size).fetchone()[0] / 1000

        def random_game(_):
            terms = {"battlefield": "random", "seed": random.randrange(10**6)}
            open_battle_with_computer(new_client(site), "normal", Guest, **terms).play()

        seconds_for(lambda: play_now(site).play(), 5)
        before = kilobytes()
        game = seconds_for(lambda: play_now(site).play(), 20)
        stored = (kilobytes() - before) / 20
        views = game / seconds_for(lambda: client.get("/trivial/"), 500)
        print(f"A game costs {views:.0f} trivial views: {verdict(views <= MOST_VIEWS, MOST_VIEWS)}")
        print(f"It takes {stored:.0f} kB: {verdict(stored <= MOST_KB, MOST_KB)}")
        held = 0
        for played in range(100, games + 1, 100):
            with ThreadPoolExecutor(3) as threads:
                list(threads.map(random_game, range(100)))
            each = [one.memory_info().rss / 1e6 for one in processes()]
            held = max(held, sum(each))
            print(f"After {played} games: {' + '.join(f'{one:.0f}' for one in each)} MB")
        print(f"At most {held:.0f} MB: {verdict(held <= MOST_MB, MOST_MB)}")
    return views <= MOST_VIEWS and stored <= MOST_KB and held <= MOST_MB


def main():
    parser = ArgumentParser()
    parser.add_argument("part", nargs="?", choices=[*CROWDS, "games"])
    parser.add_argument("--games", type=int, default=400)
    options = parser.parse_args()
    print(machine())
    parts = [options.part] if options.part else [*CROWDS, "games"]
    met = [crowd(part) if part in CROWDS else long_day(options.games) for part in parts]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
