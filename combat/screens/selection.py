"""What a player has tapped so far. It lives in the page's address, so a reload keeps it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from combat.play.commands import BattleCommand, orders, settings
from rules.battle import BattleState
from rules.battle.actions import ChangeHands
from rules.battlefield import Hex


class Panel(StrEnum):
    CARD = "card"
    HANDS = "hands"
    GEAR = "gear"
    TEST = "test"
    LUNGE = "lunge"
    RECORD = "record"
    CORRECT = "correct"
    PREFERENCES = "preferences"
    STANDING_ORDERS = "standing_orders"
    DEVICES = "devices"
    SCENARIO = "scenario"
    BRIEFING = "briefing"
    KEYS = "keys"
    FINISH = "finish"
    END = "end"  # of the activation, while some have yet to act
    PLACES = "places"  # The rest are only on a battlefield.
    MELEE = "melee"
    MARCH = "march"  # Several advance on the scenario's goal,
    FOLLOW = "follow"  # or go the way of the first who was given a hex.


class Pick(NamedTuple):
    """What the player has said of one fighter of a march."""

    fighter: int
    hex: Hex | None  # None if he stays out of it

    def __str__(self) -> str:
        return ",".join(map(str, (self.fighter, *(self.hex or ()))))


class Selection(NamedTuple):
    fighter: int | None = None
    target: int | None = None
    weapon: int | None = None
    panel: Panel | None = None
    hex: Hex | None = None
    picks: tuple[Pick, ...] = ()

    def __str__(self) -> str:
        """As the query of an address."""
        hex_ = self.hex and f"{self.hex.column},{self.hex.row}"
        picks = "_".join(map(str, self.picks)) or None
        chosen = (self._asdict() | {"hex": hex_, "picks": picks}).items()
        return "?" + "&".join(f"{name}={value}" for name, value in chosen if value is not None)


NOTHING = Selection()


def read_selection(query: Mapping[str, object], state: BattleState) -> Selection:
    """Whatever names nothing in this battle is dropped."""
    fighter = _index(query.get("fighter"), len(state.fighters))
    target = weapon = panel = hex_ = None
    with suppress(ValueError):
        panel = Panel(str(query.get("panel")))
    if fighter is not None:
        one = state.fighters[fighter]
        weapon = _index(query.get("weapon"), len(one.gear))
        target = _index(query.get("target"), len(state.fighters))
        if target is not None and state.fighters[target].side == one.side:
            target = None
        hex_ = _hex(query.get("hex"), state)
    picks = {}
    for text in str(query["picks"]).split("_") if "picks" in query else ():
        who, _, where = text.partition(",")
        if (id_ := _index(who, len(state.fighters))) is not None:
            picks[id_] = Pick(id_, _hex(where, state))
    return Selection(fighter, target, weapon, panel, hex_, tuple(picks.values()))


def after_move(selection: Selection, command: BattleCommand) -> Selection:
    """A move ends the selection, unless it only prepared for what the player is about to do."""
    match command:
        case orders.Order(ChangeHands()):
            return Selection(selection.fighter)
        case settings.UseDice() | settings.DecideForMe() | BattleCommand(is_aside=True):
            return selection
    return NOTHING


def _hex(text: object, state: BattleState) -> Hex | None:
    found = re.fullmatch("([0-9]{1,2}),([0-9]{1,2})", str(text))
    hex_ = Hex(int(found[1]), int(found[2])) if found else None
    return hex_ if state.battlefield and hex_ in state.battlefield.hexes else None


def _index(text: object, size: int) -> int | None:
    with suppress(ValueError):
        if 0 <= (number := int(str(text))) < size:
            return number
    return None
