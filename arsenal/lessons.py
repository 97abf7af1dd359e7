"""The lessons: a file for each, and tables of their own that no edit moves. They need no Django."""

import json
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from pathlib import Path

from computer import Level
from rules.battle import SIDES, Answer, BattleState, Question, actions, new_battle, perform
from rules.battle.opening import fixed_sheets
from rules.battlefield import distance
from rules.formats import Document
from rules.scenario_tables import Scenario
from rules.state import Pair
from rules.tables import Tables
from rules.tables_format import read_tables
from rules.text import Text

FOLDER = Path(__file__).with_name("data") / "lessons"
PUPIL = 0


@dataclass(frozen=True, eq=False)
class Lesson:
    number: int
    slug: str  # of its scenario and its battlefield too
    rule: str
    figure: str
    opponent: Level
    topic: Text
    hint: Text  # after a defeat
    prompts: dict[str, Text]  # by moment: see combat.screens.battlefield.hints

    @property
    def scenario(self) -> Scenario:
        return lesson_tables().scenario(self.slug)

    @property
    def following(self) -> "Lesson | None":
        return next((one for one in lessons().values() if one.number > self.number), None)

    def opening(self) -> BattleState:
        """The pupil goes first, and enemies who are placed side by side are in melee."""
        tables, scenario = lesson_tables(), self.scenario
        sides = [fixed_sheets(scenario, side, tables) for side in SIDES]
        ground = tables.battlefields_by_slug[self.slug].battlefield
        battle = new_battle(tables, sides, scenario=scenario, battlefield=ground)
        battle = perform(battle, actions.Begin(), answerer=_win_the_roll_off).battle
        pairs = (
            Pair(one.id, other.id)
            for one, other in product(*map(battle.side, SIDES))
            if distance(one.place, other.place) == 1
        )
        return replace(battle, pairs=tuple(pairs))


def _win_the_roll_off(roll: Question) -> Answer:
    return roll.answer([6 if roll.side == PUPIL else 1])


@cache
def lessons() -> dict[str, Lesson]:
    """By slug, in their order."""
    return {
        slug: Lesson(
            number,
            slug,
            file["rule"],
            file["figure"],
            Level(file["opponent"]),
            Text(**file["topic"]),
            Text(**file["hint"]),
            {moment: Text(**words) for moment, words in file["prompts"].items()},
        )
        for number, (slug, file) in enumerate(_files().items(), 1)
    }


@cache
def lesson_tables() -> Tables:
    document = json.loads((FOLDER / "tables.json").read_bytes())
    for slug, file in _files().items():
        document["scenarios"].append(file["scenario"] | {"slug": slug, "battlefields": [slug]})
        document["battlefields"].append(file["battlefield"] | {"slug": slug})
    return read_tables(document)


@cache
def _files() -> dict[str, Document]:
    """“3-misfires.toml” is the third, and its slug is “misfires”."""
    return {
        path.stem.partition("-")[2]: tomllib.loads(path.read_text(encoding="utf-8"))
        for path in sorted(FOLDER.glob("*.toml"))
    }
