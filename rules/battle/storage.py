"""Battles, actions, answers and events as versioned JSON.

A dataclass becomes an object without its defaults, and any tuple becomes a list. So a default is
part of the format: tests/rules/stored-defaults.txt pins them all.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import TypeVar

from rules.battle.actions import ACTIONS, Action
from rules.battle.questions import Answer
from rules.battle.standing import Standing
from rules.battlefield import Battlefield, Hex
from rules.effects import Trait
from rules.events import EVENTS, Event
from rules.fighter import Body, Fighter, Fighters, Gear, Posture, Who, with_what_is_left
from rules.formats import Document, Format, Json, Unreadable, decode, encode
from rules.scenario_tables import Scenario
from rules.scenarios.released import as_a_scenario
from rules.sheet import Sheet
from rules.state import SIDES, BattleState, Pair, Phase, Result
from rules.tables import Tables


def _without_missions(old: Document) -> Document:
    """A battle's scenario is stored once, and an event that scores is followed by its points."""
    new = {name: value for name, value in old.items() if name not in ("mission", "rout")}
    if isinstance(events := old.get("events"), list):
        new["events"] = [one for event in events for one in _with_points_apart(event)]
    return new


def _with_points_apart(event: Json) -> list[Json]:
    scored = {"kind": "scored", "number": 0}
    match event:
        case {"kind": "markers_held", "side": side, "markers": points} if points:
            return [event, {**scored, "side": side, "objective": "hold", "points": points}]
        case {"kind": "broke_through", "points": points, **rest}:
            scored |= {"side": rest.get("side"), "objective": "get_through", "points": points}
            return [{"kind": "broke_through", **rest}, *[scored] * bool(points)]
    return [event]


FORMAT = Format("a battle", 2, upgrades={1: _without_missions})
# Version 1 is {"mission": its slug, "rout": whether it was on}.
SCENARIO_FORMAT = Format("a scenario", 2, upgrades={1: lambda old: encode(as_a_scenario(**old))})

T = TypeVar("T")


@dataclass(frozen=True)
class _StoredSheet:
    profile: str
    skills: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    main: str | None = None
    off: str | None = None
    traits: tuple[Trait, ...] = ()
    figure: str = ""


@dataclass(frozen=True)
class _StoredFighter:
    side: int
    wounds: int
    main: int | None = None
    off: int | None = None
    posture: Posture = Posture.STANDING
    stunned: bool = False
    burning: int = 0
    lit_by: Who | None = None
    gear: tuple[tuple[int, Gear], ...] = ()  # only what is not ready
    used: tuple[int, ...] = ()
    has_fired: bool = False
    moved: bool = False
    acted: bool = False
    may_fire: bool = False
    hex: Hex | None = None
    applied: tuple[str, ...] = ()  # the gear that was used on him
    carries: bool = False
    has_left: bool = False


@dataclass(frozen=True)
class _StoredBattle:
    fighters: tuple[_StoredFighter, ...]
    phase: Phase
    turn: int = 0
    first: int = 0
    active: int = 0
    pairs: tuple[Pair, ...] = ()
    fought: tuple[tuple[int, int], ...] = ()
    turn_limit: int | None = None
    points: tuple[int, int] = (0, 0)
    result: Result | None = None
    met: tuple[tuple[int, int], ...] = ()
    loose: tuple[Hex | None, ...] | None = None
    delivered: tuple[int, int] = (0, 0)


# What is stored under the same name, just as it is.
_OF_BODY = ("wounds", "main", "off", "posture", "stunned", "burning", "lit_by")
_OF_FIGHTER = ("has_fired", "moved", "acted", "may_fire", "hex", "carries", "has_left")
_OF_BATTLE = tuple(field.name for field in fields(_StoredBattle) if field.name != "fighters")


def write_sheet(sheet: Sheet) -> Document:
    main, off = (item.slug if item else None for item in sheet.hands)
    skills = tuple(skill.slug for skill in sheet.skills)
    items = tuple(item.slug for item in sheet.items)
    stored = _StoredSheet(sheet.profile.slug, skills, items, main, off, sheet.traits, sheet.figure)
    return FORMAT.encode(stored)


def read_sheet(document: Json, tables: Tables) -> Sheet:
    stored = FORMAT.decode(_StoredSheet, document)
    try:
        main, off = (tables.item(slug) if slug else None for slug in (stored.main, stored.off))
        skills, items = map(tables.skill, stored.skills), map(tables.item, stored.items)
        profile = tables.profile(stored.profile)
        return Sheet(
            profile, tuple(skills), tuple(items), main, off, stored.traits, figure=stored.figure
        )
    except KeyError as error:
        raise Unreadable(f"these tables have no {error}") from error


def write_trait(trait: Trait) -> Document:
    """As a part of another document, whose version it shares."""
    written: Document = encode(trait)
    return written


def read_trait(document: Json) -> Trait:
    return decode(Trait, document)


def write_scenario(scenario: Scenario) -> Document:
    return SCENARIO_FORMAT.encode(scenario)


def read_scenario(document: Json) -> Scenario:
    return SCENARIO_FORMAT.decode(Scenario, document)


def write_battle(battle: BattleState) -> Document:
    """Only what changes: the sheets, tables, scenario and battlefield are stored once."""
    fighters = tuple(_store_fighter(fighter) for fighter in battle.fighters)
    return FORMAT.encode(_StoredBattle(fighters, **_copy(battle, _OF_BATTLE)))


def read_battle(
    document: Json,
    tables: Tables,
    sheets: Sequence[Sheet],
    scenario: Scenario,
    battlefield: Battlefield | None = None,
) -> BattleState:
    """`sheets` are the fighters', in the order of their ids."""
    stored = FORMAT.decode(_StoredBattle, document)
    if len(stored.fighters) != len(sheets):
        raise Unreadable("the battle has another number of fighters")
    fighters = Fighters(
        _load_fighter(id_, one, sheets[id_], tables) for id_, one in enumerate(stored.fighters)
    )
    return BattleState(
        tables.options,
        tables.unarmed,
        fighters,
        scenario,
        battlefield=battlefield,
        **_copy(stored, _OF_BATTLE),
    )


def read_standing(document: Json, scenario: Scenario) -> Standing:
    """As much of a battle as can be read without its sheets and tables."""
    stored = FORMAT.decode(_StoredBattle, document)
    fallen = {
        id_: one.side for id_, one in enumerate(stored.fighters) if not (one.wounds or one.has_left)
    }
    first, second = (sum(other != side for other in fallen.values()) for side in SIDES)
    ending = stored.result.ending if stored.result else None
    return Standing(
        scenario, stored.turn, stored.points, (first, second), frozenset(fallen), ending
    )


def write_action(action: Action) -> Document:
    return FORMAT.write({"kind": action.kind, **encode(action)})


def read_action(document: Json) -> Action:
    return _of_its_kind(FORMAT.read(document), ACTIONS)


def write_answers(answers: Iterable[Answer]) -> Document:
    return FORMAT.write({"answers": [encode(answer) for answer in answers]})


def read_answers(document: Json) -> tuple[Answer, ...]:
    return tuple(decode(Answer, answer) for answer in _listed(document, "answers"))


def write_events(events: Iterable[Event]) -> Document:
    return FORMAT.write({"events": [{"kind": event.kind, **encode(event)} for event in events]})


def read_events(document: Json) -> tuple[Event, ...]:
    return tuple(_of_its_kind(event, EVENTS) for event in _listed(document, "events"))


def _store_fighter(fighter: Fighter) -> _StoredFighter:
    return _StoredFighter(
        side=fighter.side,
        gear=tuple((i, state) for i, state in enumerate(fighter.gear) if state is not Gear.READY),
        used=tuple(sorted(fighter.used)),
        applied=tuple(gear.slug for gear in fighter.sheet.applied),
        **_copy(fighter.body, _OF_BODY),
        **_copy(fighter, _OF_FIGHTER),
    )


def _load_fighter(id_: int, stored: _StoredFighter, sheet: Sheet, tables: Tables) -> Fighter:
    states = dict(stored.gear)
    gear = tuple(states.get(index, Gear.READY) for index in range(len(sheet.items)))
    if not all(slug in tables.items_by_slug for slug in stored.applied):
        raise Unreadable("these tables lack the gear that was used on a fighter")
    if (applied := tuple(map(tables.item, stored.applied))) != sheet.applied:
        sheet = replace(sheet, applied=applied)
    sheet = with_what_is_left(sheet, gear) if states else sheet
    body = Body(Who(stored.side, id_), sheet, **_copy(stored, _OF_BODY))
    if not all(0 <= index < len(sheet.items) for index in body.held):
        raise Unreadable("a fighter holds what he does not own")
    return Fighter(body, gear, frozenset(stored.used), **_copy(stored, _OF_FIGHTER))


def _copy(source: object, names: tuple[str, ...]) -> Document:
    return {name: getattr(source, name) for name in names}


def _listed(document: Json, name: str) -> list[Json]:
    entries = FORMAT.read(document).get(name)
    if not isinstance(entries, list):
        raise Unreadable(f"no list of {name}")
    return entries


def _of_its_kind(data: Json, kinds: Mapping[str, type[T]]) -> T:
    kind = data.get("kind") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in kinds:
        raise Unreadable(f"unknown kind: {kind!r}")
    return decode(kinds[kind], {name: value for name, value in data.items() if name != "kind"})
