"""A step and a selection on a battlefield, as ratios to the trivial view, and what they send.

uv run python -m benchmarks.battlefield

A script rushes one side at the other by what each page offers, at 8 v 8 and at 60 v 60.
"""

import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any

import httpx

from benchmarks.battlefield_tactics import next_move, selected
from benchmarks.devices import Device, submit
from benchmarks.harness import TRIVIAL, bench_site, get, report, signed_in, verdict
from benchmarks.tactics import is_over

TARGET, MOST_BYTES = 2, 12_000
FEW, MANY = 8, 60
STEPS, WARM_UP = 300, 60
STEP, SELECTING, AIMING = "a step", "selecting a fighter", "choosing a hex or a target"
CHANCES = "the chances, afterwards"

HORDES = """
from dataclasses import replace
from accounts.models import User
from warbands.models import Warband
from warbands.services import create_warband
for demo in Warband.objects.demos()[:2]:
    few = demo.roster.fighters
    many = [replace(few[n % len(few)], id=f"f{{n + 1}}") for n in range({size})]
    roster = replace(demo.roster, fighters=tuple(many), last_id={size})
    print(create_warband(User.objects.get(username="player"), demo.ruleset, roster).key)
"""


class Player:
    def __init__(self, client: httpx.Client, warbands: Sequence[str]) -> None:
        self.client, self.warbands = client, warbands
        self.times = defaultdict[str, list[float]](list)
        self.sizes: list[int] = []
        self.start_battle()

    def start_battle(self) -> None:
        sides = dict(zip(("warband", "opponent"), self.warbands, strict=True))
        terms = {"where": "screen", "battlefield": "ruined-street", "mission": "hold"}
        url = submit(self.client, "/battles/new/", devices="one", **sides, **terms)
        self.device = Device(self.client, url)

    def timed(self, name: str, request: Callable[..., Any], *arguments: object) -> Any:
        started = time.perf_counter()
        answer = request(*arguments)
        self.times[name].append(time.perf_counter() - started)
        return answer

    def step(self) -> None:
        device = self.device
        if is_over(device.page):
            return self.start_battle()
        # Not the one whom the step selected: his reach has just been worked out.
        if selected(device.page) and (
            other := re.search(r'id="next-fighter" href="([^"]+)"', device.page)
        ):
            device.page = self.timed(SELECTING, device.look, other[1])
        if chances := re.search(r'hx-get="(chances/[^"]+)"', device.page):
            self.timed(CHANCES, device.look, chances[1].replace("&amp;", "&"))
        move = next_move(device.page, lambda link: self.timed(AIMING, device.look, link))
        response = self.timed(STEP, device.post, move).raise_for_status()
        self.sizes.append(response.num_bytes_downloaded)
        device.page = response.text
        return None


def play(client: httpx.Client, warbands: Sequence[str]) -> Player:
    player, trivial = Player(client, warbands), get(client, "/trivial/")
    for number in range(WARM_UP + STEPS):
        if number == WARM_UP:
            player.times.clear()
        player.timed(TRIVIAL, trivial)
        player.step()
    return player


def ratio(player: Player, name: str) -> float:
    return median(player.times[name]) / median(player.times[TRIVIAL])


def main() -> int:
    with bench_site() as site:
        client = signed_in(site, "player")
        few = play(client, ("demo-garrison", "demo-raiders"))
        many = play(client, site.python(HORDES.format(size=MANY)).split())
    print(f"{FEW} v {FEW}")
    verdicts = [report(few.times, {STEP: TARGET, SELECTING: TARGET}), max(few.sizes) <= MOST_BYTES]
    print(
        f"A step sends {median(few.sizes):.0f} bytes, and at most {max(few.sizes)}:",
        verdict(verdicts[-1], MOST_BYTES),
    )
    print(f"\n{MANY} v {MANY}")
    report(many.times)
    growth = {name: ratio(many, name) / ratio(few, name) for name in (STEP, SELECTING)}
    growth["a step's bytes"] = median(many.sizes) / median(few.sizes)
    for name, factor in growth.items():
        verdicts.append(factor <= MANY / FEW)
        print(
            f"{name}: {factor:.1f} times that at {FEW} v {FEW},", verdict(verdicts[-1], MANY / FEW)
        )
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
