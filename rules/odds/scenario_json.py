"""Scenarios from JSON, or everything that is wrong with them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from pydantic import ValidationError

from rules.odds.limits import MAX_SCENARIOS, TooLarge
from rules.odds.results import Odds
from rules.odds.scenario_fields import FighterFields, OptionFields, ScenarioFields, suggesting
from rules.odds.scenarios import Kind, OddsScenario, answer, objections
from rules.options import OPTIONS
from rules.tables import Tables
from rules.text import Text, shown
from rules.validation import NO_SUCH_FIELD, REQUIRED, Problem, problems_in

MAX_PROBLEMS = 200

_FOR_SHOTS = ("distance", "moved", "cover", "preempt")
_UNQUOTED = ("distance", "moved", "cover", "preempt", "wounds", "lunge")
_UNQUOTED_OPTIONS = [key for key, option in OPTIONS.items() if isinstance(option.standard, int)]
_ONLY_SHOTS = Text("Only a shot has this field.", "Это поле есть только у выстрела.")
_UNLISTED = Text(
    "Expected a list: put the scenario in square brackets.",
    "Нужен список: возьмите сценарий в квадратные скобки.",
)


@dataclass(frozen=True, slots=True)
class ScenarioProblem:
    position: int | None  # in the list, from 0; None for the list itself
    field: str  # such as "distance" or "b.armour"; "" for the whole scenario
    cause: Text

    @property
    def number(self) -> int | None:
        """People count scenarios from 1."""
        return None if self.position is None else self.position + 1

    @property
    def text(self) -> Text:
        if self.position is None:
            return self.cause
        field = f", {self.field}" if self.field else ""
        wording = Text("Scenario {}{}: {}", "Сценарий {}{}: {}")
        return wording.format(self.number, field, self.cause)


class InvalidScenarios(ValueError):
    def __init__(self, problems: Sequence[ScenarioProblem]) -> None:
        super().__init__("\n".join(problem.text.say("en") for problem in problems))
        self.problems = tuple(problems)


def answer_at(position: int, scenario: OddsScenario) -> Odds:
    """The answer to one scenario of a list. Raises InvalidScenarios."""
    try:
        return answer(scenario)
    except TooLarge as error:
        raise InvalidScenarios([ScenarioProblem(position, "kind", error.reason)]) from error


def read_scenarios(document: object, tables: Tables) -> list[OddsScenario]:
    if isinstance(document, Mapping) and "kind" in document:
        raise InvalidScenarios([ScenarioProblem(None, "", _UNLISTED)])
    if not isinstance(document, list) or len(document) > MAX_SCENARIOS:
        cause = Text(
            "Expected a list of at most {} scenarios.", "Нужен список сценариев, до {} шт."
        )
        raise InvalidScenarios([ScenarioProblem(None, "", cause.format(MAX_SCENARIOS))])
    scenarios: list[OddsScenario] = []
    problems = (
        ScenarioProblem(position, field, cause)
        for position, data in enumerate(document)
        for field, cause in _read(data, tables, scenarios)
    )
    if found := list(islice(problems, MAX_PROBLEMS)):
        raise InvalidScenarios(found)
    return scenarios


def _read(
    data: object, tables: Tables, scenarios: list[OddsScenario]
) -> Iterator[tuple[str, Text]]:
    """Add the scenario to the list, or yield each field at fault with its cause."""
    misplaced = list(_misplaced(data)) if isinstance(data, Mapping) else []
    try:
        read = ScenarioFields.model_validate(data, context=tables)
    except ValidationError as error:
        yield from map(_with_remedy, problems_in(error))
    else:
        given = {key: value for key, value in read.options if value is not None}
        options = replace(tables.options, **given)
        a, b = read.a.contender(tables), read.b.contender(tables)
        a, b = (replace(one, sheet=one.sheet.under(options)) for one in (a, b))
        shot = read.distance, read.cover, read.moved, read.preempt
        scenarios.append(OddsScenario(read.kind, a, b, options, tables.unarmed, *shot))
        if not misplaced:
            yield from ((field, refusal.text) for field, refusal in objections(scenarios[-1]))
    yield from misplaced


def _misplaced(data: Mapping[str, object]) -> Iterator[tuple[str, Text]]:
    if data.get("kind") == Kind.SHOT and data.get("distance") is None:
        yield "distance", REQUIRED
    if data.get("kind") in (Kind.ROUND, Kind.DUEL):
        yield from ((field, _ONLY_SHOTS) for field in _FOR_SHOTS if data.get(field))


def _with_remedy(problem: Problem) -> tuple[str, Text]:
    path, cause = [shown(part) for part in problem.path if isinstance(part, str)], problem.reason
    name = path[-1] if path else ""
    if cause == NO_SUCH_FIELD:
        models = {"a": FighterFields, "b": FighterFields, "options": OptionFields}
        model = models.get(".".join(path[:-1]), ScenarioFields)
        cause = suggesting(cause, name, {one: one for one in model.model_fields if one != name})
    elif name in (*_UNQUOTED, *_UNQUOTED_OPTIONS) and isinstance(problem.value, str):
        cause = Text("{} Write it without quotes.", "{} Пишите без кавычек.").format(cause)
    return ".".join(path), cause
