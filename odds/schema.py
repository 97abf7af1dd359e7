"""The odds route as OpenAPI describes it. Requests are checked by `rules.odds`, not by this."""

from pydantic import BaseModel, Field

from rules.odds import MAX_SCENARIOS, Kind
from rules.tables import ArmourRule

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


def _field(kind: str, description: str, **more: object) -> dict[str, object]:
    return {"type": kind, "description": description, **more}


def _object(description: str, *required: str, **fields: object) -> dict[str, object]:
    return _field(
        "object", description, properties=fields, required=required, additionalProperties=False
    )


def _fighter(description: str) -> dict[str, object]:
    return _object(
        description,
        "profile",
        profile=_field("string", "The slug of a profile."),
        main=_field("string", "The melee weapon or pistol in his main hand."),
        off=_field("string", "The melee weapon, pistol or shield in his off hand."),
        armour=_field("string", "The armour that he wears."),
        ranged=_field("string", "The weapon that he fires in a shot."),
        skills=_field("array", "Skills on top of the profile's.", items={"type": "string"}),
        wounds=_field("integer", "Wounds left; all of them if left out.", minimum=1),
        lunge=_field("boolean", "He draws a spare dagger and lunges in the first round."),
    )


_SCENARIO = _object(
    "Items, profiles and skills are named by their slugs in the default ruleset.",
    *("kind", "a", "b"),
    kind=_field(
        "string",
        "`shot`: a fires at b. `round`: a charges b, and they fight one round. "
        "`duel`: they go on until one is out.",
        enum=list(Kind),
    ),
    a=_fighter("The one who shoots or charges."),
    b=_fighter("His target."),
    distance=_field("number", "In steps. A shot must have it; nothing else may.", minimum=0),
    cover=_field("integer", "Shots only: b's cover, light (1) or heavy (2).", enum=[0, 1, 2]),
    moved=_field("boolean", "Shots only: a has moved."),
    preempt=_field("boolean", "Shots only: b answers with pre-emptive fire."),
    options=_object(
        "Optional rules for this scenario, in place of the ruleset's.",
        armour=_field("string", "Armour is a saving test, or soaks damage.", enum=list(ArmourRule)),
        dodge=_field("boolean", "A target rolls to dodge."),
        misfire_tables=_field("boolean", "A misfire is rolled on its table."),
    ),
)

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


class ScenarioFault(BaseModel):
    position: int | None = Field(description="In the list, from 1; null for the whole request.")
    field: str = Field(description="Empty for the whole scenario.", examples=["b.armour"])
    cause: str = Field(description="In the language of the Accept-Language header.")


class RefusedScenarios(BaseModel):
    detail: str = Field(description="All the problems in words, one on a line.")
    problems: list[ScenarioFault]


class TooManyRequests(BaseModel):
    detail: str
