"""A battle step (the POST and the fragment it returns), as a ratio to the trivial view.

DATABASE_URL=postgres://... uv run python -m benchmarks.battle

A script plays whole 8 v 8 battles of the demo warbands with app dice, by the buttons that each
page offers. So every step rolls new dice, changes cards and draws a log entry for the first time.
"""

import random
import re
import sys
import time
from collections import defaultdict

from benchmarks.harness import HTMX, TRIVIAL, bench_site, get, report, signed_in

TARGET = 6
STEPS, WARM_UP = 1000, 100
EVERY_STEP = "any step"
KINDS = {"shoot": "a shot", "fight": "a melee round", "choose": "an answer"}


class Player:
    def __init__(self, client):
        self.client, self.random, self.times = client, random.Random(1), defaultdict(list)
        self.page = 'class="verdict"'

    def timed(self, names, method, query="", **options):
        started = time.perf_counter()
        response = self.client.request(method, self.url + query, headers=HTMX, **options)
        taken = time.perf_counter() - started
        self.page = response.raise_for_status().text
        for name in filter(None, names):
            self.times[name].append(taken)

    def offered(self, *verbs):
        buttons = re.findall(r'name="do" value="(([a-z_]+)[^"]*)"(?! disabled)', self.page)
        return [command for command, verb in buttons if verb in verbs]

    def pick(self, tiles):
        link = self.random.choice(tiles).replace("&amp;", "&")
        self.timed(["picking a fighter or a target"], "GET", link)

    def next_command(self):
        if 'class="verdict"' in self.page:
            self.url = self.client.post("/battles/try/").headers["Location"]
            self.timed([], "GET")
        if answers := self.offered("begin", "choose", "covered"):
            return answers[0]
        closing = self.offered("fight", "end")[0]
        acting = re.search(r'<section class="ranks side-. acting">.*?</section>', self.page)[0]
        free = re.findall(r'<a class="unit  " [^>]*href="([^"]+)">(?:(?!#swords).)*?</a>', acting)
        if "idle" not in self.page or not free:
            return closing
        self.pick(free)
        plain = self.offered("stand", "reload")
        targets = re.findall(r'in-sights" [^>]*href="([^"]+)"', self.page)
        if targets and not plain:
            self.pick(targets)
            plain = self.offered("shoot") or [
                self.random.choice(self.offered("charge", "fall_short"))
            ]
        return plain[0] if plain else closing

    def step(self):
        command = self.next_command()
        data = {"do": command, "step": re.search(r'name="step" value="(\d+)"', self.page)[1]}
        if bands := re.findall(r'name="distance" value="([^"]+)"', self.page):
            data["distance"] = self.random.choice(bands)
        kind = KINDS.get(command.partition(":")[0], "another action")
        self.timed([EVERY_STEP, kind], "POST", data=data)


def main():
    with bench_site() as site:
        client = signed_in(site, "player")
        player, trivial = Player(client), get(client, "/trivial/")
        for number in range(WARM_UP + STEPS):
            if number == WARM_UP:
                player.times.clear()
            started = time.perf_counter()
            trivial()
            player.times[TRIVIAL].append(time.perf_counter() - started)
            player.step()
        holds = report(player.times, dict.fromkeys([EVERY_STEP, *KINDS.values()], TARGET))
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
