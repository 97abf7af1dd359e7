"""From sending a step to the other device having its fragment, as a ratio to the trivial view.

uv run python -m benchmarks.other_device

Each device talks to a different worker, so every step crosses Postgres's LISTEN/NOTIFY.
"""

import random
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from benchmarks.devices import open_battle
from benchmarks.harness import (
    TRIVIAL,
    bench_site,
    get,
    new_client,
    report,
    verdict,
    worker_behind,
    workers_of,
)
from benchmarks.tactics import is_over, next_move

TARGET = 15
STEPS, WARM_UP = 500, 50
OWN, OTHER = "the own device has it", "the other device has it"


def client_of_worker(site, worker):
    """A connection stays with the worker that accepted it."""
    for _ in range(1000):
        client = new_client(site)
        if worker_behind(client) == worker.pid:
            return client
        client.close()
    raise RuntimeError("The worker accepts no connection.")


def await_step(device, events, version):
    next(data for name, data in events if name == "version" and int(data) >= version)
    device.fetch()
    return time.perf_counter()


def play_battle(site, workers, source, other_thread):
    """Yields each step's times, by name."""
    devices = open_battle(*(client_of_worker(site, worker) for worker in workers))
    streams = {}
    for device, worker in zip(devices, workers, strict=True):
        streams[device] = device.events(client_of_worker(site, worker))
        next(streams[device])
    while not is_over(devices[0].page):
        while not (move := next_move(devices[0].page, devices[0].look, source)):
            devices.reverse()
        mover, other = devices
        before = time.perf_counter()
        get(mover.client, "/trivial/")()
        trivial = time.perf_counter() - before
        shown = other_thread.submit(await_step, other, streams[other], mover.version + 1)
        sent = time.perf_counter()
        mover.page = mover.post(move).raise_for_status().text
        yield {TRIVIAL: trivial, OWN: time.perf_counter() - sent, OTHER: shown.result() - sent}
        assert other.version == mover.version
    assert len({worker_behind(device.client) for device in devices}) == 2


def main():
    source, times = random.Random(1), defaultdict(list)
    with bench_site() as site, ThreadPoolExecutor(1) as other_thread:
        workers = workers_of(site)
        while len(times[OTHER]) < WARM_UP + STEPS:
            for step in play_battle(site, workers, source, other_thread):
                for name, taken in step.items():
                    times[name].append(taken)
    times = {name: times[name][WARM_UP:] for name in (TRIVIAL, OWN, OTHER)}
    report(times)
    ratio = quantiles(times[OTHER], n=20)[-1] / median(times[TRIVIAL])
    print(f"The other device's p95 of {len(times[OTHER])} steps, to the trivial view's median:")
    print(f"{ratio:.2f}, {verdict(ratio <= TARGET, TARGET)}")
    return 0 if ratio <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
