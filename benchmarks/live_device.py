"""A device that keeps up as static/js/live.js does, with a player who taps until he is answered."""

import random
import re
import threading
from collections import Counter
from contextlib import suppress

import httpx

from benchmarks import battlefield_tactics
from benchmarks.devices import Device
from benchmarks.tactics import next_move

RETRY_SECONDS = 1.5  # as in live.js
THINKING_SECONDS = 0.5
LOST_ANSWERS = 0.1  # Besides the faults, the player misses this share of answers and taps again.


class LiveDevice(Device):
    def __init__(self, client, url):
        super().__init__(client, url)
        self.first_version = self.newest_version = self.version
        self.must_check = self.is_playing = self.is_tapping = False
        self.woken, self.closed = threading.Event(), threading.Event()
        self.counts = Counter()
        self.logs_shown = set()

    def start(self):
        for job in (self.listen, self.run):
            threading.Thread(target=job, daemon=True).start()

    def listen(self):
        while not self.closed.is_set():
            with suppress(httpx.HTTPError):
                for name, data in self.events(self.client):
                    if name in ("open", "check"):
                        self.must_check = True
                    elif name == "version":
                        self.newest_version = max(self.newest_version, int(data))
                    self.woken.set()
            self.counts["streams lost"] += 1
            self.closed.wait(RETRY_SECONDS * random.uniform(0.5, 1.5))

    def run(self):
        while not self.closed.is_set():
            self.woken.wait(random.uniform(0, 2 * THINKING_SECONDS))
            self.woken.clear()
            try:
                self.catch_up()
                self.play()
            except httpx.HTTPError:
                self.counts["failed reads"] += 1
                self.must_check = True
                self.closed.wait(RETRY_SECONDS)

    def catch_up(self):
        while self.must_check or self.version < self.newest_version:
            self.must_check, self.newest_version = False, 0
            self.fetch()
            self.logs_shown.add(log_of(self.page))

    def play(self):
        self.is_tapping = True
        try:
            if self.is_playing and (move := self.next_move()):
                self.tap(move)
        finally:
            self.is_tapping = False

    def next_move(self):
        return next_move(self.page, self.look, random)

    def tap(self, move):
        is_repeat = False
        while (response := self.answer_to(move)) is None:
            is_repeat = self.must_check = True
            self.counts["taps repeated"] += 1
            if self.closed.wait(RETRY_SECONDS):
                return
        # Only he could move, so if the battle has gone on without him, an earlier try was stored.
        if response.status_code == 200 or (is_repeat and response.status_code == 409):
            self.counts["steps"] += 1
        else:
            self.counts["taps refused"] += 1
        if response.status_code in (200, 409):
            self.page = response.text
            self.logs_shown.add(log_of(self.page))

    def answer_to(self, move):
        with suppress(httpx.TransportError):
            response = self.post(move)
            if not response.is_server_error and random.random() >= LOST_ANSWERS:
                return response
        return None


class SoloDevice(LiveDevice):
    """On a battlefield, against the computer."""

    orders_given = 0

    def next_move(self):
        if "dock-computer" in self.page:
            return None
        return battlefield_tactics.next_move(self.page, self.look)

    def tap(self, move):
        acknowledged = self.counts["steps"]
        super().tap(move)
        if not move["do"].startswith("choose"):  # An answer is part of an action.
            self.orders_given += self.counts["steps"] - acknowledged


def log_of(page):
    """The log's entries as shown, with every die, the latest first."""
    page = re.sub(r'(?s)<details class="last".*?</details>', "", page)  # The dock repeats some.
    return tuple(re.findall(r'<li class="step .*?</ul></li>', page, re.DOTALL))
