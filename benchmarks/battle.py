"""A battle step (the POST and the fragment it returns), as a ratio to the trivial view.

uv run python -m benchmarks.battle

A script plays whole 8 v 8 battles of the demo warbands at a table with app dice, by the buttons
that each page offers. So every step rolls new dice, changes cards and draws a new log entry.
"""

import random
import sys
import time
from collections import defaultdict

from benchmarks.devices import Device, submit
from benchmarks.harness import TRIVIAL, bench_site, get, report, signed_in
from benchmarks.tactics import is_over, next_move

TARGET = 2
STEPS, WARM_UP = 1000, 100
EVERY_STEP = "any step"
KINDS = {"shoot": "a shot", "fight": "a melee round", "choose": "an answer"}


class Player:
    def __init__(self, client):
        self.client, self.random, self.times = client, random.Random(1), defaultdict(list)
        self.start_battle()

    def start_battle(self):
        demos = {"devices": "one", "warband": "demo-garrison", "opponent": "demo-raiders"}
        self.device = Device(self.client, submit(self.client, "/battles/new/", **demos))

    def timed(self, names, request, argument):
        started = time.perf_counter()
        answer = request(argument)
        for name in names:
            self.times[name].append(time.perf_counter() - started)
        return answer

    def pick(self, link):
        return self.timed(["picking a fighter or a target"], self.device.look, link)

    def step(self):
        if is_over(self.device.page):
            self.start_battle()
        move = next_move(self.device.page, self.pick, self.random)
        kind = KINDS.get(move["do"].partition(":")[0], "another action")
        response = self.timed([EVERY_STEP, kind], self.device.post, move)
        self.device.page = response.raise_for_status().text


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
