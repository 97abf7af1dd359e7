"""Battles kept as files, which stand for the battles on people's servers and are never rewritten.

To record another from a seed, or to accept a new wording of the logs:

    RECORD=1 uv run pytest tests/combat/test_recorded.py
"""

import json
from pathlib import Path

from django.utils import translation

from arsenal.models import Ruleset
from combat.lineup import lineup_of
from combat.log import describe
from combat.models import Battle, StepKind
from combat.screens.journal import remark
from rules.battle import read_events
from tests.combat.helpers import REAL_DICE

FOLDER = Path(__file__).parent / "recorded"
BATTLE = ("format", "lineup", "state", "paused", "step", "status", "turn", "turn_limit", "winner")
TERMS = ("scenario", "battlefield", "origin")
STEP = ("number", "kind", "side", "action", "answers", "events", "state", "undone")


def record(battle, path):
    """One JSON document a line: the tables, the battle, then each step."""
    rows = [
        battle.revision.document,
        Battle.objects.values(*BATTLE, *TERMS).get(pk=battle.pk),
        *battle.steps.order_by("number").values(*STEP),
    ]
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    path.write_text("\n".join(lines) + "\n", "utf-8")


def restore(path, user):
    tables, fields, *steps = map(json.loads, path.read_text("utf-8").splitlines())
    revision = Ruleset.objects.create(name=path.stem).revisions.create(number=1, document=tables)
    if "scenario" not in fields:  # Recorded by 1.1.0 or before: this is what the migration does.
        old = {"mission": fields.pop("mission", "own"), "rout": fields.pop("rout", False)}
        fields["scenario"] = {"version": 1, **old}
    battle = Battle.objects.create(revision=revision, **fields)
    for side, side_roster in enumerate(battle.lineup):
        battle.seats.create(side=side, user=user, name=side_roster["name"], **vars(REAL_DICE))
    for step in steps:
        battle.steps.create(**step)
    return battle


def log_of(battle, language):
    lineup, lines = lineup_of(battle), []
    with translation.override(language):
        for step in battle.steps.exclude(kind=StepKind.START).order_by("number"):
            if step.kind == StepKind.ACTION:
                mark = "~ " if step.undone else ""
                lines += [mark + line.text for line in describe(read_events(step.events), lineup)]
            else:
                lines.append(remark(StepKind(step.kind), lineup, step.side))
    return "\n".join(lines) + "\n"
