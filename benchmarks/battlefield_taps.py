"""The taps that a recorded 8 v 8 game takes on a battlefield, on a phone of 360 x 740.

uv run python -m benchmarks.battlefield_taps

The player gives both sides' orders by the shortest way that the page offers, with the settings that
a new battle has. Every fighter must end on his recorded hex, however he is sent there.
"""

import json
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from itertools import takewhile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import bench_site, signed_in, verdict
from benchmarks.taps import EVERY_ROLL, GAMES, Player, button
from tests.browser import PHONE, find_chromium
from tests.server import Site

BEFORE = 141  # taps: see docs/benchmarks.md
TABLES = Path(__file__).parent.parent / "tests/releases/1.1.0/tables.json"
STORE_THE_OPENING = """
import json, pathlib
from accounts.models import User
from arsenal.revisions import default_ruleset, publish, read_tables
from combat.lineup import read_lineup
from combat.models import Battle, Seat
from combat.play.steps import state_of
from combat.starting.setup import store_opening
from rules.battle import read_scenario
tables, opening = (json.loads(pathlib.Path(one).read_bytes()) for one in {paths})
tables, ruleset, terms = read_tables(tables), default_ruleset(), opening["terms"]
publish(ruleset, tables, base=ruleset.head_id, author=None)
scenario = read_scenario(terms["scenario"])
lineup = read_lineup(opening["lineup"], tables, terms["battlefield"], scenario)
battle = Battle(revision_id=default_ruleset().head_id, shared_by=0, **terms)
seats = [Seat(user=User.objects.get(username="player")), Seat()]
print(store_opening(battle, seats, opening["lineup"], state_of(lineup, opening["state"])).key)
"""

Order = dict[str, Any]  # an action as it is stored, with its answers


def address(hex_: list[int]) -> str:
    return ",".join(map(str, hex_))


class FieldPlayer(Player):
    def selected(self) -> int | None:
        tokens = self.page.locator("#tokens .selected")
        name = tokens.get_attribute("id") if tokens.count() == 1 else None
        return int(name.removeprefix("token-")) if name else None

    def select(self, fighter: int, counts: bool = True) -> None:
        if self.selected() != fighter:
            self.tap(f"#token-{fighter}")

    def point_at(self, hex_: list[int]) -> None:
        self.tap(f'[data-hex="{address(hex_)}"]')

    def give(self, orders: list[Order]) -> None:
        """The first of them, or several at once."""
        match orders[0]:
            case {"kind": "move"}:
                self.move(orders)
            case {"kind": "leave", "fighter": fighter, "to": to}:
                self.select(fighter)
                self.point_at(to)
                self.tap(button("leave", fighter, address(to)))
            case {"kind": "shoot", "fighter": fighter, "weapon": weapon, "target": target}:
                self.fire(fighter, weapon, target, orders[0].get("to"))
            case {"kind": "charge", "fighter": fighter, "target": target, "to": to}:
                self.charge(fighter, target, to)
            case {"kind": "fight", "fighter": one, "opponent": other}:
                self.tap_if_there('[href*="panel=melee"]')
                if not self.tap_if_there("#fight-all"):
                    self.tap(button("fight", one, other))
            case order:
                self.order(**{name: one for name, one in order.items() if name != "answers"})

    def move(self, orders: list[Order]) -> None:
        """Moves in a row may come in any order, so whoever the page has selected goes first."""
        run = takewhile(lambda order: order["kind"] == "move", orders)
        hexes = {order["fighter"]: order["to"] for order in run}
        following = orders[len(hexes)]["kind"]
        are_the_last = following in ("fight", "end_activation")
        while hexes:
            selected = self.selected()
            fighter = selected if selected in hexes else min(hexes)
            self.select(fighter)
            self.point_at(to := hexes.pop(fighter))
            if len(hexes) > 1 and are_the_last and self.sees("#advance"):
                self.advance(hexes, and_end=following == "end_activation")
            else:
                self.tap(button("move", fighter, address(to)))

    def advance(self, hexes: dict[int, list[int]], and_end: bool) -> None:
        """Each gets his recorded hex by a tap, even if the page proposes that very one."""
        self.tap("#advance")
        while hexes:
            self.point_at(hexes.pop(self.selected() or 0))
        if not (and_end and self.tap_if_there("#advance-and-end")):
            self.tap('[name=do][value^="march:"]')

    def fire(self, fighter: int, weapon: int, target: int, to: list[int] | None) -> None:
        shoot = button("shoot", fighter, weapon, target, *([address(to)] if to else []))
        self.select(fighter)
        if to:
            self.point_at(to)
        if not self.sees(shoot):
            self.tap(f"#token-{target}")
        if not (self.sees(shoot) or self.tap_if_there(f'.strip [href*="weapon={weapon}"]')):
            # Of two like pistols the page offers the spare. The other is counted as a tap.
            self.page.goto(f"{self.page.url}&weapon={weapon}")
            self.count.taps += 1
        self.tap(shoot)

    def charge(self, fighter: int, target: int, to: list[int]) -> None:
        charge = button("charge", fighter, target, address(to))
        self.select(fighter)
        if not self.sees(charge):
            self.tap(f"#token-{target}")
        if not self.sees(charge):
            self.point_at(to)
        self.tap(charge)


def stored_orders(site: Site) -> list[Order]:
    """An advance counts as its moves."""
    (path,) = site.data.glob("*.sqlite3")
    query = "SELECT action, answers FROM combat_step WHERE kind = 'action' ORDER BY number"
    orders = []
    with closing(sqlite3.connect(path)) as database:
        for action, answers in (map(json.loads, row) for row in database.execute(query)):
            del action["version"]
            given = [[purpose, value] for purpose, _side, _fighter, value, *_ in answers["answers"]]
            moves = [{"kind": "move", **move} for move in action.get("moves", ())]
            orders += [one | {"answers": given} for one in moves or [action]]
    return orders


def play(site: Site, browser: Browser) -> Counter[str]:
    """The taps, by the kind of order."""
    game = list(map(json.loads, (GAMES / "battlefield.jsonl").read_text().splitlines()))
    session = signed_in(site, "player").cookies["sessionid"]
    paths = [str(TABLES), str(GAMES / "battlefield-opening.json")]
    key = site.python(STORE_THE_OPENING.format(paths=paths))
    rolls = [faces for step in game for what, faces in step["answers"] if what in EVERY_ROLL]
    page = browser.new_page(base_url=site.url, viewport=PHONE, locale="en", service_workers="block")
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    page.emulate_media(reduced_motion="reduce")
    page.request.get("/load-dice/", params={"faces": json.dumps(rolls)})
    for odds in ("**/odds/*", "**/chances/*"):
        page.route(odds, lambda route: route.fulfill(status=204))
    page.goto(f"/battles/{key}/")
    player, taps = FieldPlayer(page), Counter[str]()
    while len(played := stored_orders(site)) < len(game):
        order, so_far = game[len(played)], player.count.taps
        if is_asked := player.sees(".dock-question"):
            player.answer(order["answers"])
        else:
            player.give(game[len(played) :])
        taps["question" if is_asked else order["kind"]] += player.count.taps - so_far
    assert sorted(played, key=_as_text) == sorted(game, key=_as_text), "Another game was played."
    assert player.sees(".verdict")
    return taps


def _as_text(order: Order) -> str:
    return json.dumps(order, sort_keys=True)


def main() -> int:
    chromium = shutil.which("chromium-headless-shell") or find_chromium()
    with bench_site(database_url="") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        taps = play(site, browser)
    for kind, count in taps.most_common():
        print(f"{kind:<16}{count:>4}")
    total, most = taps.total(), BEFORE * 3 // 4
    print(f"{'all':<16}{total:>4}, and {BEFORE} before: {verdict(total <= most, most)}")
    return 0 if total <= most else 1


if __name__ == "__main__":
    sys.exit(main())
