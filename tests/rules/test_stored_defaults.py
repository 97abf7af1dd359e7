"""Stored JSON leaves defaults out, so to change one would silently change every old battle.

RECORD=1 adds the defaults of new fields to the file. It never changes a line that is there.
"""

import os
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

from pydantic_core import to_json

import rules.campaign.storage as campaign_storage
from rules.battle import Answer, storage
from rules.battle.actions import ACTIONS
from rules.campaign.reporting import Report, Scorecard
from rules.campaign.warband import Veteran
from rules.events import EVENTS
from rules.scenario_tables import Scenario
from rules.warband import Warrior

PINNED = Path(__file__).with_name("stored-defaults.txt")


def defaults_in(hint):
    """Those of a stored type, and of every type inside it."""
    inside = get_args(hint)
    if is_dataclass(hint) or hasattr(hint, "_fields"):
        own = getattr(hint, "_field_defaults", None)
        if own is None:
            own = {one.name: one.default for one in fields(hint) if one.default is not MISSING}
        for name, value in own.items():
            yield f"{hint.__name__}.{name}", to_json(value).decode()
        inside = get_type_hints(hint).values()
    for part in inside:
        yield from defaults_in(part)


def test_no_stored_default_has_changed():
    names = [*vars(storage).items(), *vars(campaign_storage).items()]
    stored = [one for name, one in names if name.startswith("_Stored")]
    stored += [Scorecard, Report]
    stored += [Answer, Scenario, *ACTIONS.values(), *EVENTS.values()]
    actual = dict(pair for kind in stored for pair in defaults_in(kind))
    added = fields(Veteran)[len(fields(Warrior)) :]
    actual |= {f"Veteran.{one.name}": to_json(one.default).decode() for one in added}
    pinned = dict(line.split(" = ") for line in PINNED.read_text("utf-8").splitlines())
    if os.environ.get("RECORD"):
        pinned = actual | pinned
        PINNED.write_text("".join(f"{name} = {pinned[name]}\n" for name in sorted(pinned)), "utf-8")

    assert actual == pinned
