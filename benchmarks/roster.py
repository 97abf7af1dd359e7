"""The roster page and a purchase, as ratios to the trivial view.

uv run python -m benchmarks.roster
"""

import itertools
import random
import re
import sys
from uuid import uuid4

from benchmarks.harness import HTMX, TRIVIAL, bench_site, get, measure, report, signed_in

TARGETS = {
    "page, 12 fighters": 5,
    "page, 12 fighters, first visit": 5,
    "print, first visit": 5,
    "print, one sheet": 5,
    "print, 120 fighters": 15,
    "purchase": 2,
    "removal": 2,
}
ROUNDS, WARM_UP = 220, 20  # Each round takes two of the 500 warbands that a player may keep.

SEED = """
from dataclasses import replace
from itertools import cycle, islice
from uuid import uuid4
from accounts.models import User
from arsenal.revisions import default_ruleset, newest_tables
from tests.warbands.helpers import roster_of
from arsenal.shipped import shipped_tables
from warbands.services import create_warband
fighters = [one for ready in shipped_tables().ready_made for one in ready.fighters]
loadouts = [" ".join([one.profile, *one.kit, *one.skills]) for one in fighters]
owner = User.objects.get(username="player")
ruleset = default_ruleset()
for size in {sizes}:
    roster = roster_of(newest_tables(ruleset), *islice(cycle(loadouts), size))
    named = tuple(replace(one, name=uuid4().hex[:10]) for one in roster.fighters)
    print(create_warband(owner, ruleset, replace(roster, fighters=named)).get_absolute_url())
"""


class Tab:
    """An open builder page, which sends back the version that it last got."""

    def __init__(self, client, url):
        self.client, self.url, self.random = client, url, random.Random(1)
        self.items = re.findall(r'id="buy-item-([^"]+)"', client.get(f"{url}outfit/f1/").text)
        self.keep_version(client.get(url))

    def keep_version(self, response):
        self.seen = re.search(r'name="seen" value="([^"]+)"', response.raise_for_status().text)[1]
        self.size = len(response.content)

    def send(self, action, choice):
        data = {"seen": self.seen, **choice}
        headers = HTMX | {"Idempotency-Key": uuid4().hex}
        self.keep_version(self.client.post(f"{self.url}do/{action}/", data=data, headers=headers))

    def buy(self):
        self.bought = {
            "fighter": self.random.randint(1, 12),
            "item": self.random.choice(self.items),
        }
        self.send("buy", self.bought)

    def remove(self):
        self.send("sell", self.bought)


def main():
    with bench_site() as site:
        client = signed_in(site, "player")
        small, large, shopping = site.python(SEED.format(sizes=[12, 120, 12])).split()
        # No worker has drawn a card of these: each fighter has a name of his own.
        unseen = iter(site.python(SEED.format(sizes=[12] * (ROUNDS + WARM_UP))).split())
        unprinted = iter(site.python(SEED.format(sizes=[12] * (ROUNDS + WARM_UP))).split())
        tab, fighters = Tab(client, shopping), itertools.cycle(range(1, 13))
        cases = {
            TRIVIAL: get(client, "/trivial/"),
            "page, 12 fighters": get(client, small),
            "page, 12 fighters, first visit": lambda: get(client, next(unseen))(),
            "page, 120 fighters": get(client, large),
            "print, first visit": lambda: get(client, f"{next(unprinted)}print/")(),
            "print, one sheet": get(client, f"{small}print/?layout=sheet"),
            "print, 120 fighters": get(client, f"{large}print/"),
            "purchase": tab.buy,
            "removal": tab.remove,
            "opening the shop": lambda: get(client, f"{small}outfit/f{next(fighters)}/")(),
            "refreshing the shop": get(client, f"{small}outfit/f1/state/"),
        }
        holds = report(measure(cases, ROUNDS, WARM_UP), TARGETS)
        tab.buy()
        sizes = [len(client.get(url).content) for url in (small, large)]
        print("HTML bytes: {} at 12 fighters, {} at 120, {} a purchase".format(*sizes, tab.size))
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
