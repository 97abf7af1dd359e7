"""The taps that a recorded 8 v 8 game takes at a real table, on a phone of 360 x 740.

uv run python -m benchmarks.taps

The player gives the recorded orders by the shortest way that the page offers, with the settings
that a new battle has, and on the terms that the games were recorded on.
"""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import bench_site, verdict
from benchmarks.thumb import Count, Thumb
from rules.battle import Form, Purpose
from tests.browser import PHONE, find_chromium
from tests.server import Site

GAMES = Path(__file__).parent / "games"
EVERY_ROLL = frozenset(purpose for purpose in Purpose if purpose.form is Form.DICE)
TO_HIT_AND_ATTACK = frozenset(["to_hit", "template", "throw", "intercept", "attack"])
ADD_THE_RECORDED_TERMS = """
import json
from dataclasses import replace
from arsenal.revisions import default_ruleset, publish
from rules.scenarios.released import as_a_scenario
from rules.tables_format import read_tables
with open("tests/rules/worked-tables.json", encoding="utf-8") as file:
    tables, ruleset = read_tables(json.load(file)), default_ruleset()
others = [one for one in tables.scenarios if one.slug != "skirmish"]
recorded = as_a_scenario("skirmish", rout=False)
publish(ruleset, replace(tables, scenarios=(*others, recorded)), base=ruleset.head_id, author=None)
"""

Answers = list[tuple[str, Any]]  # each with its purpose


class Way(NamedTuple):
    """A game, and how its dice are rolled."""

    game: str
    dice: str  # as the form of a new battle has it
    typed: frozenset[str]
    before: int  # taps: see docs/benchmarks.md
    must_be_cut: bool = True


WAYS = {
    "app dice": Way("app-dice", "app", frozenset(), before=141),
    "real dice to hit and attack": Way("real-dice", "attacks", TO_HIT_AND_ATTACK, before=377),
    "real dice for every roll": Way("real-dice", "real", EVERY_ROLL, before=377, must_be_cut=False),
}


def button(*command: object) -> str:
    return f'[name=do][value="{":".join(map(str, command))}"]'


class Player(Thumb):
    def select(self, fighter: int, counts: bool = True) -> None:
        if not self.sees(f"#unit-{fighter}.selected"):
            self.tap(f"#unit-{fighter}", counts)

    def order(self, kind: str, fighter: Any = None, **details: Any) -> None:
        match kind:
            case "begin":
                self.tap(button("begin"))
            case "end_activation":
                self.tap_if_there("#end-early")
                self.tap(button("end"))
            case "fight":
                self.fight(fighter, details["opponent"])
            case "move":
                self.select(fighter, counts=False)
                self.tap(button("move", fighter), counts=False)
            case "charge":
                self.select(fighter)
                if not self.sees(charge := button("charge", fighter, details["target"])):
                    self.select(details["target"])
                self.tap(charge)
            case "shoot":
                self.shoot(fighter, **details)
            case "change_hands":
                self.select(fighter)
                self.tap('[href*="panel=hands"]')
                held = (details.get(hand) for hand in ("main", "off"))
                self.tap(button("hands", fighter, *(-1 if one is None else one for one in held)))
            case _:
                self.select(fighter)
                self.tap(button(kind, fighter, *details.values()))

    def shoot(
        self,
        fighter: int,
        weapon: int,
        target: int,
        distance: float,
        cover: int = 0,
        moved: bool = False,
    ) -> None:
        self.select(fighter)
        self.select(target)
        if not self.sees(shoot := button("shoot", fighter, weapon, target)):
            self.tap(f'.buttons [href*="weapon={weapon}"]')
        self.tap_if_there(f'[name=distance][value="{distance}"]:not(:checked)')
        self.tap_if_there(f'[name=cover][value="{cover}"]:not(:checked)')
        if moved:
            self.tap("[name=moved]")
        self.tap(shoot)

    def fight(self, one: int, other: int) -> None:
        self.tap_if_there("#to-melee")
        if not self.tap_if_there("#fight-all"):
            self.tap_if_there(f"details:not([open]):has({button('fight', one, other)}) > summary")
            self.tap(button("fight", one, other))

    def question(self) -> str:
        """It ends with the number of answers that the action has had."""
        return self.page.locator("#move").get_attribute("data-about") or ""

    def answer(self, answers: Answers) -> None:
        asked = self.question()
        (purpose, value), *later = answers[int(asked.split()[-1]) :]
        if Purpose(purpose).form is Form.DICE:
            self.enter(value)
            if self.question() == asked:
                self.enter(later[0][1], "next-")
        elif Purpose(purpose).form is Form.FIGHTERS:
            for box in self.page.locator("[name=covered]").all():
                fighter = int(box.get_attribute("value") or "")
                if box.is_checked() != (fighter in value):
                    self.tap(f'[name=covered][value="{fighter}"]')
            self.tap(button("covered"))
        else:
            self.tap(f'#move [value^="choose:"] >> nth={place_of(Purpose(purpose), value)}')

    def enter(self, faces: list[int], prefix: str = "") -> None:
        total = f'[name={prefix}total][value="{sum(faces)}"], {button("total", sum(faces))}'
        if not (self.tap_if_there(total) or self.tap_if_there(button("face", faces[0]))):
            for number, face in enumerate(faces):
                self.tap(f'[name={prefix}die{number}][value="{face}"]')


def place_of(purpose: Purpose, value: Any) -> int:
    """Among the buttons. Yes and a weapon come first, and no and holding fire last."""
    if purpose.form is Form.COVER:
        return value
    return -1 if value is None or value is False else 0


def stored_answers(site: Site, key: str) -> list[list[list[Any]]]:
    """Those of each finished action."""
    (path,) = site.data.glob("*.sqlite3")
    query = """SELECT answers FROM combat_step JOIN combat_battle ON battle_id = combat_battle.id
        WHERE key = ? AND kind = 'action' ORDER BY number"""
    with closing(sqlite3.connect(path)) as database:
        return [json.loads(row)["answers"] for (row,) in database.execute(query, [key])]


def outcomes(answers: Answers) -> Answers:
    """Damage that is entered as a total keeps only that."""
    return [(purpose, sum(value) if purpose == "damage" else value) for purpose, value in answers]


def start(site: Site, browser: Browser, way: Way, game: list[dict[str, Any]]) -> Player:
    left_to_the_app = EVERY_ROLL - way.typed
    rolls = [faces for step in game for what, faces in step["answers"] if what in left_to_the_app]
    page = browser.new_page(base_url=site.url, viewport=PHONE, locale="en", service_workers="block")
    page.request.get("/load-dice/", params={"faces": json.dumps(rolls)})
    page.route("**/odds/*", lambda route: route.fulfill(status=204))  # Their place stays as tall.
    chosen = f"where=table&devices=one&mission=skirmish&dice={way.dice}&decide_for_me=on"
    page.goto(f"/battles/new/?{chosen}")
    page.get_by_role("button", name="Start the battle").click()
    page.wait_for_selector("#dock")
    page.wait_for_load_state()
    page.wait_for_selector(".tap-shield", state="detached")
    return Player(page)


def play(site: Site, browser: Browser, way: Way) -> Count:
    game = list(map(json.loads, (GAMES / f"{way.game}.jsonl").read_text().splitlines()))
    player = start(site, browser, way, game)
    key = player.page.url.split("/")[-2]
    while len(played := stored_answers(site, key)) < len(game):
        order = game[len(played)].copy()
        answers = order.pop("answers")
        if player.sees(".dock-dice, .dock-question"):
            player.answer(answers)
        else:
            player.order(**order)
    for step, stored in zip(game, played, strict=True):
        given = [(purpose, value) for purpose, _side, _fighter, value, *_ in stored]
        assert outcomes(given) == outcomes(step["answers"]), f"Another game was played at {step}."
    assert player.sees(".verdict")
    player.page.close()
    return player.count


def main(names: list[str]) -> int:
    chromium, holds = shutil.which("chromium-headless-shell") or find_chromium(), True
    with bench_site(database_url="") as site, sync_playwright() as playwright:
        site.python(ADD_THE_RECORDED_TERMS)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        print(f"{'':<30}{'before':>7}{'taps':>6}{'dock over half':>16}{'scrolls':>9}")
        for name in names or WAYS:
            way = WAYS[name]
            count, most = play(site, browser, way), way.before * 2 // 3
            figures = f"{way.before:>7}{count.taps:>6}{count.under_half:>16}{count.scrolls:>9}"
            remark = verdict(count.taps <= most, most) if way.must_be_cut else ""
            holds &= count.taps <= most or not way.must_be_cut
            print(f"{name:<30}{figures}  {remark}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
