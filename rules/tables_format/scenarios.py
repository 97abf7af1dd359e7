"""The sections of a ruleset that chapter 10 reads."""

from collections.abc import Iterator
from functools import lru_cache

from rules.battlefield import Battlefield
from rules.battlefield.problems import problems_of
from rules.scenario_tables import EarlyEnd, NamedBattlefield, Scenario, TieBreak
from rules.scenarios import scorers
from rules.shipped_battlefields import SHIPPED_BATTLEFIELDS
from rules.shipped_scenarios import DEFAULT_SCENARIO, SHIPPED_SCENARIOS
from rules.state import SIDES
from rules.tables import Tables
from rules.tables_format import bounds, kinds, links
from rules.tables_format.problems import TableProblem
from rules.tables_format.scenario_kinds import FixedFighters, Map, Objectives, Share
from rules.tables_format.sense import Faults
from rules.tables_format.structure import Column, one_table
from rules.text import Text


def in_both_languages(key: str, label: Text, longest: int) -> Iterator[Column]:
    languages = {
        "ru": Text("{} (Russian)", "{} (рус.)"),
        "en": Text("{} (English)", "{} (англ.)"),
    }
    either = Text("One language is enough.", "Достаточно одного языка.")
    for code, words in languages.items():
        kind = kinds.Prose(longest)
        yield Column(f"{key}_{code}", words.format(label), kind, either, f"{key}.{code}")


def _of_scenario(scenario: Scenario) -> Faults:
    for scorer in scorers(scenario):
        if scenario.turns and scorer.first_turn > scenario.turns:
            reason = Text(
                "“{}” could never score: it begins in turn {}, and the last turn is {}.",
                "Задача «{}» не принесёт очков: она действует с хода {}, а последний ход — {}.",
            )
            yield "objectives", reason.format(scorer.name, scorer.first_turn, scenario.turns)
    if any(0 < len(scenario.places(side)) < len(scenario.fixed(side)) for side in SIDES):
        reason = Text(
            "Give a place to every fighter of a side, or to none.",
            "Укажите места всем бойцам стороны или никому.",
        )
        yield "fixed_fighters", reason
    places = [place for side in SIDES for place in scenario.places(side)]
    if len(set(places)) < len(places):
        yield "fixed_fighters", Text("Two fighters share a hex.", "Два бойца на одной клетке.")
    if places and len(scenario.battlefields) != 1:
        reason = Text(
            "Fixed places need exactly one battlefield.",
            "Для заданных мест нужно ровно одно поле боя.",
        )
        yield "battlefields", reason


def _of_battlefield(named: NamedBattlefield) -> Faults:
    return (("map", words) for words in _fatal_problems(named.battlefield))


@lru_cache(maxsize=128)
def _fatal_problems(battlefield: Battlefield) -> list[Text]:
    """Kept, since the editor checks the whole ruleset for each cell that is typed."""
    return [problem.words for problem in problems_of(battlefield) if problem.is_fatal]


def _of_scenarios(tables: Tables) -> Iterator[TableProblem]:
    always = Text(
        "The scenario “{}” is the default, and cannot be taken out of use.",
        "Сценарий «{}» — основной, его нельзя убрать.",
    )
    if DEFAULT_SCENARIO not in tables.scenarios_by_slug:
        yield TableProblem("", "", "scenarios", None, always.format(DEFAULT_SCENARIO))
    for position, scenario in enumerate(tables.scenarios):
        faults = [] if scenario.retired else [*_on_battlefields(scenario, tables)]
        if scenario.retired and scenario.slug == DEFAULT_SCENARIO:
            faults.append(("retired", always.format(scenario.name)))
        for field, reason in faults:
            yield TableProblem("scenarios", scenario.slug, field, None, reason, position)


def _on_battlefields(scenario: Scenario, tables: Tables) -> Faults:
    """One that names none is played on any that it fits, so one is enough."""
    suited = tables.battlefields_for(scenario)
    misfits = [[*_misfits(scenario, one.battlefield, one.name)] for one in suited]
    if not suited:
        reason = Text(
            "“{}” needs a battlefield that is in use.", "Сценарию «{}» нужно действующее поле боя."
        )
        yield "battlefields", reason.format(scenario.name)
    elif scenario.battlefields or all(misfits):
        yield from (fault for faults in misfits for fault in faults)


def _misfits(scenario: Scenario, battlefield: Battlefield, name: Text) -> Faults:
    for scorer in scorers(scenario):
        if scorer.needs_markers and not battlefield.markers:
            reason = Text(
                "“{}” could never score on “{}”, which has no markers.",
                "Задача «{}» не принесёт очков на поле «{}»: там нет меток.",
            )
            yield "battlefields", reason.format(scorer.name, name)
    for side in SIDES:
        fixed, room = scenario.fixed(side), len(battlefield.zone(side))
        if len(fixed) > room and not scenario.places(side):
            reason = Text(
                "The zone on “{}” has room for only {} of the fixed fighters.",
                "В зоне на поле «{}» поместятся не все заданные бойцы: мест всего {}.",
            )
            yield "fixed_fighters", reason.format(name, room)
        enemy_deploys_in = () if scenario.places(1 - side) else battlefield.zone(1 - side)
        for fighter in fixed:
            if fighter.hex and battlefield.terrain(fighter.hex).is_solid:
                reason = Text(
                    "{} would stand in a wall, or off the edge of “{}”.",
                    "{} окажется в стене или за краем поля «{}».",
                )
                yield "fixed_fighters", reason.format(fighter.name, name)
            elif fighter.hex in enemy_deploys_in:
                reason = Text(
                    "{} would stand in the zone where the enemy deploys.",
                    "{} окажется в зоне, где расставляется противник.",
                )
                yield "fixed_fighters", reason.format(fighter.name)


SCENARIOS = one_table(
    "scenarios",
    Scenario,
    Text("Scenarios", "Сценарии"),
    *in_both_languages("briefing", Text("Briefing", "Вводная"), bounds.NOTE_LENGTH),
    Column(
        "turns",
        Text("Turn limit", "Число ходов"),
        kinds.Ceiling(bounds.TURN),
        Text("Empty for no limit.", "Пусто — без ограничения."),
    ),
    Column("objectives", Text("Objectives", "Задачи сценария"), Objectives()),
    Column("early_end", Text("Ends early", "Досрочный конец"), kinds.Choice(EarlyEnd)),
    Column(
        "breaks_at",
        Text("Losses that break a side", "Потери, ломающие отряд"),
        Share(),
        Text("A share of its price.", "Доля его стоимости."),
    ),
    Column("tie_break", Text("On equal points", "При равных очках"), kinds.Choice(TieBreak)),
    Column(
        "battlefields",
        Text("Played on", "Где играется"),
        links.Links(links.BATTLEFIELDS, held_as="slug"),
    ),
    Column(
        "markers",
        Text("Markers at a real table", "Меток на настоящем столе"),
        kinds.Number(bounds.MARKERS, default=Scenario.markers),
    ),
    Column(
        "fixed_fighters",
        Text("Fixed fighters", "Заданные бойцы"),
        FixedFighters(),
        attribute="fighters",
        optional=True,
    ),
    most=50,
    faults=_of_scenario,
    check=_of_scenarios,
    check_reads=("battlefields",),
    has_own_editor=True,
).shipping(SHIPPED_SCENARIOS)

BATTLEFIELDS = one_table(
    "battlefields",
    NamedBattlefield,
    Text("Battlefields", "Поля боя"),
    *in_both_languages("character", Text("What it is like", "Каково оно"), bounds.NOTE_LENGTH),
    Column("map", Text("Map", "Карта поля"), Map(), attribute="battlefield"),
    most=50,
    reserved=("random",),
    faults=_of_battlefield,
    has_own_editor=True,
).shipping(SHIPPED_BATTLEFIELDS)
