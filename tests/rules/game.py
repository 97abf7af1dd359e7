"""A battle driven by scripted dice.

    game = Game([sheet("fighter", "rifle")], [sheet()])
    game.shoot(0, "rifle", 1, to_hit=4, dodge=2, damage=[1, 3])

Each keyword names a purpose, and gives its faces or choices in order. A die that the script lacks
fails the test, and so does one left over. Choices follow the policy, but nobody pre-empts unasked.
"""

import json
import re
from dataclasses import replace
from pathlib import Path

from rules.battle import Gear, Purpose, actions, new_battle, perform, why_not
from rules.battle.opening import TO_THE_LAST
from rules.battlefield import Hex, read_battlefield
from rules.kit import Sheet
from rules.odds.scenario_json import answer_at, read_scenarios
from rules.tables_format import read_tables

# The worked odds rest on these tables. The shipped ones move on.
DOCUMENT_TEXT = Path(__file__).with_name("worked-tables.json").read_text("utf-8")
TABLES = read_tables(json.loads(DOCUMENT_TEXT))


def document():
    return json.loads(DOCUMENT_TEXT)


def row(doc, slug):
    rows = [*doc["items"], *doc["profiles"], *doc["skills"]]
    return next(entry for entry in rows if entry["slug"] == slug)


def invented(like, **fields):
    """A house-rule item, which must pass validation."""
    doc = document()
    doc["items"].append(row(doc, like) | {"slug": "invented"} | fields)
    return read_tables(doc).item("invented")


def item(slug):
    return TABLES.item(slug) if isinstance(slug, str) else slug


def sheet(profile="fighter", *carried, main=None, off=None, skills=()):
    """He owns what he holds, and the rest besides."""
    items = tuple(item(slug) for slug in (main, off, *carried) if slug)
    return Sheet(
        TABLES.profile(profile), tuple(map(TABLES.skill, skills)), items, item(main), item(off)
    )


class Game:
    """Side 0 has won the roll-off, unless `begin` is False."""

    def __init__(self, ours, theirs, turn_limit=None, begin=True, terms=None, **options):
        tables = replace(TABLES, options=replace(TABLES.options, **options))
        self.battle = new_battle(tables, (ours, theirs), turn_limit, **terms or {})
        self.events, self.asked = (), []
        if begin:
            self.do(actions.Begin(), roll_off=[6, 1])

    @classmethod
    def of(cls, battle):
        game = cls([], [], begin=False)
        game.battle = battle
        return game

    def __getitem__(self, fighter):
        return self.battle.fighters[fighter]

    def do(self, action, **script):
        queues = {
            Purpose(key): list(given) if isinstance(given, list) else [given]
            for key, given in script.items()
        }
        self.asked = []

        def answerer(question):
            self.asked.append(question)
            queue = queues.get(question.purpose)
            if question.dice:
                assert len(queue or ()) >= question.dice.count, f"no dice for {question.purpose}"
                return question.answer([queue.pop(0) for _ in range(question.dice.count)])
            default = None if question.purpose is Purpose.PREEMPT else question.suggestion
            return question.answer(queue.pop(0) if queue else default)

        progress = perform(self.battle, action, answerer=answerer)
        assert not any(queues.values()), f"never asked for {queues}"
        self.battle, self.events = progress.battle, progress.events
        return self

    def index(self, fighter, slug):
        """Where he keeps this item, preferring one that is ready."""
        found = [i for i, owned in enumerate(self[fighter].sheet.items) if owned == item(slug)]
        return next((i for i in found if self[fighter].gear[i] is Gear.READY), found[0])

    def gear(self, fighter, slug):
        return self[fighter].gear[self[fighter].sheet.items.index(item(slug))]

    def shot(self, fighter, slug, target, distance=1, in_cover=0, moved=False):
        return actions.Shoot(fighter, self.index(fighter, slug), target, distance, in_cover, moved)

    def shoot(self, fighter, slug, target, distance=1, in_cover=0, moved=False, **script):
        return self.do(self.shot(fighter, slug, target, distance, in_cover, moved), **script)

    def charge(self, fighter=0, target=1):
        return self.do(actions.Charge(fighter, target))

    def engage(self, fighter=0, opponent=1):
        """Engaged as after their first round: no charge bonus and no pistols."""
        return self.do(actions.Correct(engage=((fighter, opponent),)))

    def fight(self, fighter=0, opponent=1, **script):
        return self.do(actions.Fight(fighter, opponent), **script)

    def set(self, fighter, **values):
        return self.do(actions.Correct(changes=(actions.Change(fighter, **values),)))

    def end(self, **script):
        return self.do(actions.EndActivation(), **script)

    def next_turn(self):
        return self.end().end()

    def why_not(self, action):
        return why_not(self.battle, action)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def one(self, kind):
        (event,) = self.all(kind)
        return event

    @property
    def purposes(self):
        return [question.purpose for question in self.asked]


def on_ground(drawing, ours, theirs, turn_limit=None, scenario=TO_THE_LAST, **options):
    """Side 0 to act, on a battlefield whose digits are open ground with that fighter on it."""
    battle = Game(ours, theirs, turn_limit, terms={"scenario": scenario}, **options).battle
    for row, line in enumerate(drawing.splitlines()):
        for column, sign in enumerate(line.split()):
            if sign.isdigit():
                battle = battle.put(battle.fighters[int(sign)]._replace(hex=Hex(column, row)))
    battlefield = read_battlefield(re.sub(r"\d", ".", drawing))
    return Game.of(replace(battle, battlefield=battlefield))


def parts(event):
    return {modifier.reason.value: modifier.value for modifier in event.modifiers}


def answer_all(document, tables):
    """The odds of a JSON list of scenarios, as the API answers it."""
    return [answer_at(*numbered) for numbered in enumerate(read_scenarios(document, tables))]
