"""Seeded random players, who store and reload everything at every question."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rules import battle as engine
from rules.battle import Phase
from rules.battlefield import random_battlefield
from rules.events import EVENTS
from rules.kit import kit_problems, warband_problems
from rules.options import ArmourRule, Options
from rules.playout import play_out, random_action, random_answer, random_warband
from rules.properties import Place, allowed
from rules.tables_format import InvalidTables, read_tables
from tests.rules.game import TABLES, document

BATTLES = 200
# The standard tables cannot cause these. test_effects.py plays them.
OF_HOUSE_RULES = {"gear_used", "healed", "benefited", "test_called", "damage_rolled"}


def through_json(stored):
    return json.loads(json.dumps(stored))


def random_battle(tables, source, **terms):
    sides = [random_warband(tables, source) for _ in engine.SIDES]
    armour, dodge, misfires = source.choice(list(ArmourRule)), *source.choices([True, False], k=2)
    tables = replace(tables, options=Options(armour=armour, dodge=dodge, misfire_tables=misfires))
    return tables, engine.new_battle(tables, sides, **{"turn_limit": 30} | terms)


def check(battle):
    for fighter in battle.fighters:
        assert 0 <= fighter.wounds <= fighter.sheet.stats.wounds
        assert not any(fighter.gear[index].is_gone for index in fighter.body.held)
        assert not fighter.body.thrown
        assert battle.opponents(fighter.id) or not fighter.stunned
        if fighter.is_out:
            assert not any((fighter.is_down, fighter.burning, battle.opponents(fighter.id)))


def play_stored(tables, battle, source):
    """Play to the end as a server would, keeping nothing but JSON between two questions."""
    sheets = [fighter.sheet for fighter in battle.fighters]
    while battle.phase is not Phase.OVER:
        state = through_json(engine.write_battle(battle))
        action = through_json(engine.write_action(random_action(battle, source)))
        assert (
            engine.read_battle(state, tables, sheets, battle.scenario, battle.battlefield) == battle
        )
        answers = ()
        while True:
            progress = engine.perform(
                engine.read_battle(state, tables, sheets, battle.scenario, battle.battlefield),
                engine.read_action(action),
                engine.read_answers(through_json(engine.write_answers(answers))),
            )
            if not (question := progress.question):
                break
            assert question.dice or len(question.options) > (question.form != "fighters")
            answers = (*answers, random_answer(question, source))

        assert (
            engine.read_events(through_json(engine.write_events(progress.events)))
            == progress.events
        )
        logged = [roll.faces for event in progress.events for roll in event.rolls]
        assert logged == [answer.value for answer in answers if answer.purpose.form == "dice"]
        battle = progress.battle
        check(battle)
        yield from progress.events


@pytest.mark.slow
def test_random_battles_end_with_every_item_used_and_every_die_logged():
    kinds, owned = set(), set()
    for seed in range(BATTLES):
        source = random.Random(seed)
        tables, battle = random_battle(TABLES, source)
        owned.update(item for fighter in battle.fighters for item in fighter.sheet.items)
        kinds.update(event.kind for event in play_stored(tables, battle, source))
    for seed, scenario in enumerate(TABLES.scenarios * 3):
        source = random.Random(seed)
        terms = {"scenario": scenario, "turn_limit": 3, "battlefield": random_battlefield(source)}
        tables, battle = random_battle(TABLES, source, **terms)
        kinds.update(event.kind for event in play_stored(tables, battle, source))
    for seed, scenario in enumerate(TABLES.scenarios * 2):  # at a table, and long enough to break
        source = random.Random(seed)
        tables, battle = random_battle(TABLES, source, scenario=scenario)
        kinds.update(event.kind for event in play_stored(tables, battle, source))
    assert owned == set(TABLES.items)
    unseen = set(EVENTS) - kinds - OF_HOUSE_RULES
    assert unseen <= {"points_set", "turn_limit_set", "grenade_shot_down"}


def test_random_warbands_are_legal():
    for seed in range(50):
        sheets = random_warband(TABLES, random.Random(seed))
        assert not warband_problems(sheets, TABLES)
        assert not any(kit_problems(one, TABLES.limits) for one in sheets)


def house_rules(source):
    """The default tables with random properties added wherever validation lets them stand."""
    doc = document()
    for row in doc["items"]:
        place = Place(row.get("slot", row["table"]))
        for field in ("properties", "critical_properties"):
            choices = allowed(place, critical=field != "properties")
            for prop in source.sample(choices, min(3, len(choices))):
                value = prop.default if isinstance(prop.default, int) else str(prop.default)
                changed = row | {field: row[field] | {prop.key: value}}
                with suppress(InvalidTables):
                    read_tables(doc | {"items": [changed]})
                    row.update(changed)
    return read_tables(doc)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_whatever_validation_accepts_can_be_played(seed):
    source = random.Random(seed)
    tables = house_rules(source)
    assert tables != TABLES
    for _ in range(8):
        for _, progress in play_out(random_battle(tables, source)[1], source):
            check(progress.battle)
