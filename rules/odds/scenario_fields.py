"""A scenario's JSON, declared once: it checks what is sent, and it is the API's schema.

The context of validation is the tables, in which slugs are looked up.
"""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainValidator,
    SkipValidation,
    StrictBool,
    ValidationInfo,
    WithJsonSchema,
    create_model,
    field_validator,
    model_validator,
)

from rules.effects import Boost, Named, Trait
from rules.kit import Problem, ProblemKind, items_on_sale, kit_problems
from rules.odds.limits import size_problem
from rules.odds.scenarios import Contender, Kind
from rules.options import OPTIONS, SIX_CHARACTERISTICS, RuleOption
from rules.refusals import NO_DAGGER
from rules.sheet import Sheet, without
from rules.tables import Item, Profile, Skill, Tables
from rules.text import Text, shown
from rules.validation import (
    ONE_OF,
    TOO_MANY,
    WHOLE_NUMBER,
    Fields,
    Invalid,
    not_a_flag,
    one_of,
    refused_as,
    whole_number,
)

_MOST_TRAITS = 100
_STEPS = Text("Must be 0 steps or more.", "Нужно число шагов, от 0.")


def suggesting(cause: Text, written: str, meanings: Mapping[str, str]) -> Text:
    """With what he may have meant. `meanings` gives it for each lower-case spelling."""
    for close in get_close_matches(shown(written).lower(), meanings, n=1, cutoff=0.75):
        return Text("{} Did you mean “{}”?", "{} Может быть, «{}»?").format(cause, meanings[close])
    return cause


def _slug(table: str, misfit: Callable[[Any], Text | None] = lambda row: None) -> PlainValidator:
    def find(slug: object, info: ValidationInfo) -> object:
        known = getattr(info.context, f"{table}_by_slug")
        if not isinstance(slug, str):
            raise Invalid(Text("Must be a slug, in quotes.", "Нужен код в кавычках."))
        if slug not in known:
            unknown = Text("Unknown slug “{}”.", "Неизвестный код «{}».").format(shown(slug))
            spellings = {
                spelling.lower(): one.slug
                for one in known.values()
                for spelling in (one.name.en, one.name.ru, one.slug)
            }
            raise Invalid(suggesting(unknown, slug, spellings))
        if cause := misfit(known[slug]):
            raise Invalid(cause)
        return known[slug]

    return PlainValidator(find, json_schema_input_type=str)


def _item(fits: Callable[[Item], bool], english: str, russian: str) -> PlainValidator:
    otherwise = Text(english, russian)
    return _slug("items", lambda item: None if fits(item) else otherwise.format(item.name))


_HELD = _item(lambda one: one.can_be_held, "{} is not held in a hand.", "{}: это не держат в руке.")
_WORN = _item(lambda one: one.is_armour, "{} is not armour.", "{} — не доспех.")
_FIRED = _item(
    lambda one: one.is_ranged, "{} is not a ranged weapon.", "{} — не стрелковое оружие."
)
_CARRIED = _item(lambda one: one.is_gear, "{} is not gear.", "{} — не снаряжение.")
_COVER = refused_as(WHOLE_NUMBER.format(0, 2))


class FighterFields(Fields):
    profile: Annotated[Profile, _slug("profiles")] = Field(description="The slug of a profile.")
    skills: list[Annotated[Skill, _slug("skills")]] = Field(
        [], description="Skills on top of the profile's."
    )
    main: Annotated[Item, _HELD] | None = Field(
        None, description="The melee weapon or pistol in his main hand."
    )
    off: Annotated[Item, _HELD] | None = Field(
        None, description="The melee weapon, pistol or shield in his off hand."
    )
    armour: Annotated[Item, _WORN] | None = Field(None, description="The armour that he wears.")
    ranged: Annotated[Item, _FIRED] | None = Field(
        None, description="The weapon that he fires in a shot."
    )
    gear: list[Annotated[Item, _CARRIED]] = Field([], description="The gear that he carries.")
    traits: list[Annotated[Trait, _slug("traits")]] = Field(
        [], description="A campaign's advances and injuries: `advance:SLUG`, `injury:SLUG`."
    )
    lunge: StrictBool = Field(
        False, description="He draws a spare dagger and lunges in the first round."
    )
    # Checked with the whole fighter, since its limit is his own.
    wounds: SkipValidation[Annotated[int, Field(ge=1)] | None] = Field(
        None, description="Wounds left; all of them if left out."
    )

    @field_validator("skills", "gear", "traits", mode="before")
    @classmethod
    def _not_too_many(cls, slugs: object, info: ValidationInfo) -> object:
        tables = _tables(info)
        most = 2 * len(tables.skills if info.field_name == "skills" else tables.items) + 1
        most = _MOST_TRAITS if info.field_name == "traits" else most
        if isinstance(slugs, list) and len(slugs) > most:
            raise Invalid(TOO_MANY.format(max_length=most))
        return slugs

    @model_validator(mode="after")
    def _is_legal(self, info: ValidationInfo) -> Self:
        contender, causes = self.contender(_tables(info)), []
        for problem in kit_problems(contender.sheet, _tables(info).limits):
            causes.append((self._field_of(problem), problem.text))
        if reason := size_problem(contender.sheet):
            causes.append(("profile", reason))
        most = contender.sheet.stats.wounds
        if isinstance(contender.wounds, bool) or contender.wounds not in range(1, most + 1):
            causes.append(("wounds", WHOLE_NUMBER.format(1, most)))
        if causes:
            raise Invalid(faults=causes)
        self.wounds = int(contender.wounds or most)  # JSON's 3.0 is a whole number too.
        return self

    def _field_of(self, problem: Problem) -> str:
        if problem.kind is ProblemKind.TOO_MANY_RANGED_WEAPONS:
            return "ranged"
        if problem.kind is ProblemKind.NOT_ON_SKILL_LISTS:
            return "skills"
        slots = {"main": self.main, "off": self.off, "armour": self.armour, "ranged": self.ranged}
        named = (*slots.items(), *(("gear", item) for item in self.gear))
        at_fault = (field for field, item in named if item and item.slug == problem.slug)
        return problem.hand or next(at_fault, "main")

    def contender(self, tables: Tables) -> Contender:
        dagger = self._spare_dagger(tables) if self.lunge else None
        # 2.9: what works without being held or fired is his, whether or not it is named.
        starting_kit = self.profile.starting_kit
        armour = self.armour or next((one for one in starting_kit if one.is_armour), None)
        gear = dict.fromkeys((*self.gear, *(one for one in starting_kit if one.is_gear)))
        # A pistol that is both held and named as `ranged` is one pistol.
        hands = self.main, self.off
        slung = None if self.ranged in hands else self.ranged
        owned = (*hands, armour, slung, dagger, *gear)
        bought = dict.fromkeys(skill for skill in self.skills if skill not in self.profile.skills)
        sheet = Sheet(
            self.profile, tuple(bought), tuple(filter(None, owned)), *hands, tuple(self.traits)
        )
        wounds = sheet.stats.wounds if self.wounds is None else self.wounds
        return Contender(sheet, self.ranged, wounds, self.lunge)

    def _spare_dagger(self, tables: Tables) -> Item:
        """His own if he has one, else one that he could buy, else any."""
        own = without(self.profile.starting_kit, (self.main, self.off))
        for item in (*own, *items_on_sale(tables, [self.profile]), *tables.items):
            if item and item.is_dagger:
                return item
        raise Invalid(faults=[("lunge", NO_DAGGER.text)])


def _characteristic(slug: object, info: ValidationInfo) -> Boost | Named:
    known: dict[str, Boost | Named] = {one.value: one for one in SIX_CHARACTERISTICS}
    known |= {one.slug: Named(one.slug, one.name) for one in _tables(info).characteristics}
    if not isinstance(slug, str) or slug not in known:
        raise Invalid(ONE_OF.format(", ".join(known)))
    return known[slug]


def _option_field(option: RuleOption) -> Any:
    kind: Any = type(option.standard)
    if option.bounds:
        low, high = option.bounds
        schema = WithJsonSchema({"type": "integer", "minimum": low, "maximum": high})
        kind = Annotated[whole_number(low, high), schema]
    elif option.is_characteristic:
        kind = Annotated[Any, PlainValidator(_characteristic, json_schema_input_type=str)]
    else:
        kind = StrictBool if kind is bool else Annotated[kind, one_of(kind)]
    return kind | None, Field(None, description=f"Rule {option.rule}. {option.question.en}")


OptionFields: Any = create_model(
    "OptionFields", __base__=Fields, **{key: _option_field(one) for key, one in OPTIONS.items()}
)


class ScenarioFields(Fields):
    """Items, profiles and skills are named by their slugs in the default ruleset."""

    kind: Annotated[Kind, one_of(Kind)] = Field(
        description="`shot`: a fires at b. `round`: a charges b, and they fight one round. "
        "`duel`: they go on until one is out."
    )
    a: FighterFields = Field(description="The one who shoots or charges.")
    b: FighterFields = Field(description="His target.")
    options: OptionFields = Field(
        default_factory=OptionFields.model_construct,
        description="Optional rules for this scenario, in place of the ruleset's.",
    )
    distance: Annotated[float, Field(ge=0, strict=True), refused_as(_STEPS)] = Field(
        0, description="In steps. A shot must have it; nothing else may."
    )
    cover: Annotated[Literal[0, 1, 2], BeforeValidator(not_a_flag), _COVER] = Field(
        0, description="Shots only: b's cover, light (1) or heavy (2)."
    )
    moved: StrictBool = Field(False, description="Shots only: a has moved.")
    preempt: StrictBool = Field(False, description="Shots only: b answers with pre-emptive fire.")

    @field_validator("distance", mode="wrap")
    @classmethod
    def _is_read_in_a_shot(
        cls, distance: object, check: Callable[[object], float], info: ValidationInfo
    ) -> float:
        return check(distance) if info.data.get("kind") is Kind.SHOT else 0


def _tables(info: ValidationInfo) -> Tables:
    assert isinstance(info.context, Tables)
    return info.context
