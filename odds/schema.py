"""The odds route as OpenAPI describes it."""

from typing import Any

from pydantic import BaseModel, Field

from rules.odds import MAX_SCENARIOS
from rules.odds.scenario_fields import ScenarioFields

EXAMPLE = [
    {
        "kind": "shot",
        "distance": 8,
        "cover": 1,
        "a": {"profile": "marksman", "ranged": "rifle"},
        "b": {"profile": "fighter", "armour": "medium-armour", "wounds": 4},
    },
    {
        "kind": "duel",
        "a": {"profile": "veteran", "main": "halberd"},
        "b": {"profile": "veteran", "main": "sword", "off": "shield"},
    },
]


def _inlined(part: Any, definitions: dict[str, Any]) -> Any:
    """A reference would be looked up from the top of the whole OpenAPI document."""
    if isinstance(part, list):
        return [_inlined(one, definitions) for one in part]
    if not isinstance(part, dict):
        return part
    whole = definitions.get(part.get("$ref", "").removeprefix("#/$defs/"), {}) | part
    return {key: _inlined(one, definitions) for key, one in whole.items() if key[0] != "$"}


_DECLARED = ScenarioFields.model_json_schema()
_SCENARIO = _inlined(_DECLARED, _DECLARED["$defs"])

REQUEST_BODY = {
    "required": True,
    "content": {
        "application/json": {
            "schema": {"type": "array", "maxItems": MAX_SCENARIOS, "items": _SCENARIO},
            "example": EXAMPLE,
        }
    },
}


class FighterOdds(BaseModel):
    wounds: dict[str, float] = Field(
        description="The chance of each number of wounds left, where 0 is out of action. "
        "What cannot happen is left out.",
        examples=[{"0": 0.25, "2": 0.125, "4": 0.625}],
    )
    down: float = Field(description="The chance that he ends in action, but knocked down.")


class ScenarioOdds(BaseModel):
    a: FighterOdds
    b: FighterOdds
    endless: float = Field(
        0, description="The chance that a duel never ends, since neither can hurt the other."
    )


class ScenarioFault(BaseModel):
    position: int | None = Field(description="In the list, from 1; null for the whole request.")
    field: str = Field(description="Empty for the whole scenario.", examples=["b.armour"])
    cause: str = Field(description="In the language of the Accept-Language header.")


class RefusedScenarios(BaseModel):
    detail: str = Field(description="All the problems in words, one on a line.")
    problems: list[ScenarioFault]


class TooManyRequests(BaseModel):
    detail: str
