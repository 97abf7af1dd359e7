"""Every case of field-examples.json, through the functions that battles use."""

import json
from pathlib import Path

import pytest

from rules import battlefield as geometry
from rules.battlefield import Hex, Reach, read_battlefield

EXAMPLES = json.loads(Path(__file__).with_name("field-examples.json").read_text("utf-8"))


def work_out(case):
    field = read_battlefield(EXAMPLES["fields"][case["field"]])
    start, end = (Hex(*case[key]) if key in case else None for key in ("from", "to"))
    friends, enemies, others = (
        [Hex(*place) for place in case.get(key, ())] for key in ("friends", "enemies", "others")
    )

    def reach():
        return Reach(
            field,
            start,
            case["steps"],
            field.grid.pack(friends),
            field.grid.pack(enemies),
            case["heavy"],
        )

    def knock_back():
        lands, met = geometry.knock_back(field, start, end, case["steps"], others)
        return lands, met if met is None or met in others else "obstacle"

    return {
        "distance": lambda: geometry.distance(start, end),
        "cover": lambda: geometry.cover(field, start, end),
        "moves": lambda: sorted(reach().moves()),
        "charges": lambda: sorted(reach().charges(end)),
        "blast": lambda: geometry.blast(field, end),
        "scatter": lambda: geometry.scatter(field, end, case["hour"], case["steps"]),
        "teardrop": lambda: geometry.teardrop(field, start, end, case["shift"]),
        "behind": lambda: geometry.behind(field, start, end, others),
        "knock_back": knock_back,
    }[case["kind"]]()


@pytest.mark.parametrize("case", EXAMPLES["cases"], ids=lambda case: case["kind"])
def test_the_answer_is_the_worked_one(case):
    assert json.loads(json.dumps(work_out(case))) == case["answer"]
