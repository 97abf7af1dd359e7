"""The kinds of value that are a list of small objects, whose fields have kinds of their own."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field, ValidationInfo, create_model

from rules.effects import Boost, Effect, When, conditions_of
from rules.formats import Document, Json
from rules.tables import Group, Member
from rules.tables_format import bounds
from rules.tables_format.kinds import Ceiling, Choice, Kind, Number, Rename, list_of, ticks
from rules.tables_format.links import CHARACTERISTICS, PROFILES, WEAPONS, Link, Linked, Links
from rules.tables_format.notation import DASHES, Chip, Notation, Option, spelt, split
from rules.tables_format.sense import BELOW_MINIMUM
from rules.text import Text, shown, signed
from rules.validation import ONE_OF, Fields, Invalid

WEAPON_NAMES = Links(WEAPONS, held_as="name")

_EXACTLY = Text("exactly {}", "ровно {}")
_AT_MOST = Text("up to {}", "не больше {}")
_AT_LEAST = Text("at least {}", "не меньше {}")
_ANY_NUMBER = Text("any number", "сколько угодно")
_BOUNDS = {
    "exactly": f"{spelt(_EXACTLY)}|",
    "at least": f"{spelt(_AT_LEAST)}|+",
    "at most": f"{spelt(_AT_MOST)}|до",
}
_UNBOUNDED = {"any": spelt(_ANY_NUMBER)}
_SPAN = re.compile(rf"(\d{{0,6}}) ?[{DASHES}] ?(\d{{0,6}})")
_AMOUNT = re.compile(rf"(?:^|(?<=\s))(\+|[{DASHES}]) ?(\d{{1,6}})\b")
_LONGEST_PHRASE = 12  # words
_BOOSTS = {one.value: spelt(one.phrase) for one in Boost}
_WHEN = Choice(When, synonyms={"shooting": "when shooting"})
_COUNT = {"min": Number(bounds.PROFILE_COUNT, default=0), "max": Ceiling(bounds.PROFILE_COUNT)}


class Entries(Linked):
    fields: ClassVar[Mapping[str, Kind]]
    most: ClassVar[int]
    always_written: ClassVar[tuple[str, ...]] = ()  # Any other field is left out while it is blank.

    def build(self, **values: Any) -> Any:
        """The frozen value of one entry; raises Invalid."""
        raise NotImplementedError

    def phrase(self, entry: Document, notation: Notation) -> str:
        raise NotImplementedError

    def annotation(self) -> Any:
        fields: dict[str, Any] = {
            key: (kind.annotation(), Field(kind.blank(), validate_default=True))
            for key, kind in self.fields.items()
        }
        model = create_model(type(self).__name__, __base__=Fields, **fields)
        built = AfterValidator(lambda entry: self.build(**dict(entry)))
        return list_of(Annotated[model, built], self.most)

    def write(self, value: tuple[Any, ...]) -> Json:
        fields = self.fields.items()
        return [self.shortened({k: f.write(getattr(one, k)) for k, f in fields}) for one in value]

    def renamed(self, value: Json, rename: Rename) -> Json:
        return [{k: self.fields[k].renamed(v, rename) for k, v in one.items()} for one in value]

    def word(self, value: Json, notation: Notation) -> str:
        return "; ".join(self.phrase(entry, notation) for entry in value)

    def chips(self, value: Json, notation: Notation) -> Iterable[Chip]:
        return [Chip(self.phrase(entry, notation)) for entry in value]

    def shortened(self, entry: Document) -> Document:
        blank = {key: kind.blank() for key, kind in self.fields.items()}
        return {
            k: v for k, v in (blank | entry).items() if v != blank[k] or k in self.always_written
        }


class _Boosted(Link):
    """What an effect adds to: a `Boost`, or an extra characteristic."""

    def find(self, slug: object, info: ValidationInfo[Any]) -> Any:
        known = [*info.context.rows(self.target.section), *_BOOSTS]
        if slug not in known:
            raise Invalid(ONE_OF.format(", ".join(known)))
        return next((one for one in Boost if one == slug), None) or super().find(slug, info)

    def word(self, value: Json, notation: Notation) -> str:
        if boost := next((one for one in Boost if one == value), None):
            return notation.say(boost.phrase)
        name = notation.spelling(self.target, value)
        return f"{name} [{value}]" if _boost(name, notation) else name


class Effects(Entries):
    """[{"what": "damage", "amount": 1, "when": "melee"}] is "+1 damage in melee"."""

    fields = {
        "what": _Boosted(CHARACTERISTICS, held_as="name"),
        "amount": Number(bounds.EFFECT),
        "when": _WHEN,
        "weapons": WEAPON_NAMES,
    }
    most = bounds.EFFECTS
    picker = "effects"

    def build(self, **values: Any) -> Effect:
        effect = Effect(**values)
        if not effect.amount:
            raise Invalid(Text("A bonus of 0 does nothing.", "Бонус 0 ничего не даёт."))
        if effect.when not in conditions_of(effect.what):
            reason = Text(
                "“{}”: this condition does not go with this bonus.",
                "«{}»: это условие не сочетается с этим бонусом.",
            )
            raise Invalid(reason.format(effect.phrase))
        if (effect.when is When.WEAPON) != bool(effect.weapons):
            reason = Text(
                "An effect “with a weapon” names at least one, and no other effect names any.",
                "В эффекте «с оружием» называют хотя бы одно оружие, а в других — ни одного.",
            )
            raise Invalid(reason)
        return effect

    def parse(self, text: str, notation: Notation) -> Json:
        entries = split(re.sub(rf", *(?=[+{DASHES}] ?\d[^«»]*(?:«|$))", ";", text), ";\n")
        return [self.shortened(_effect(entry, notation)) for entry in entries]

    def phrase(self, entry: Document, notation: Notation) -> str:
        keys = (key for key in ("what", "when", "weapons") if key in entry)
        words = (self.fields[key].word(entry[key], notation) for key in keys)
        return " ".join([signed(entry["amount"]), *filter(None, words)])

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        boosted, (low, high) = self.fields["what"], bounds.EFFECT

        def line(effect: Document) -> Document:
            return {
                "amount": signed(effect["amount"]),
                "what": boosted.word(effect["what"], notation),
                "when": effect.get("when", When.ALWAYS),
                "options": notation.options(WEAPONS, effect.get("weapons", ())).values(),
            }

        extras = notation.options(CHARACTERISTICS, [effect["what"] for effect in value])
        boosts = {boost.value: boost.conditions for boost in Boost}
        boosts |= dict.fromkeys(extras, (When.ALWAYS,))
        blank = line({"what": Boost.TO_HIT, "amount": 1})
        return {
            "amounts": [signed(amount) for amount in range(high, low - 1, -1) if amount],
            "boosts": {boosted.word(what, notation): when for what, when in boosts.items()},
            "conditions": list(When),
            "lines": [*map(line, value)] or [blank],
            "blank": blank,
        }


def _boost(text: str, notation: Notation) -> str | None:
    return notation.stat(text) or notation.meaning(_BOOSTS, text)


def _effect(entry: str, notation: Notation) -> Document:
    if amount := _AMOUNT.search(entry):
        number = int(amount[2]) if amount[1] == "+" else -int(amount[2])
        words = entry.replace(amount[0], " ", 1).split()
        for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            head = " ".join(words[:size])
            what = _boost(head, notation) or notation.find(CHARACTERISTICS, head)
            if what and (condition := _condition(words[size:], notation)):
                return {"what": what, "amount": number, **condition}
    reason = Text(
        "“{}” is not an effect. Pick one, or write like “+1 damage in melee”.",
        "«{}» — не эффект. Выберите его из списка или напишите так: «+1 к урону в рукопашной».",
    )
    raise Invalid(reason.format(shown(entry)))


def _condition(words: list[str], notation: Notation) -> Document | None:
    if when := notation.meaning(_WHEN.spellings, "".join(words)):
        return {"when": when}
    for size in (1, 2):
        if (when := notation.meaning(_WHEN.spellings, "".join(words[:size]))) == When.WEAPON:
            return {"when": when, "weapons": notation.slugs(WEAPONS, " ".join(words[size:]))}
    return None


class Members(Entries):
    """[{"profile": "wolf", "min": 0, "max": 3}] is "Wolf: up to 3"."""

    fields = {"profile": Link(PROFILES), **_COUNT}
    most, always_written = bounds.PROFILES, (*_COUNT,)

    def annotation(self) -> Any:
        return Annotated[super().annotation(), AfterValidator(_each_once)]

    def build(self, **values: Any) -> Member:
        return Member(**_checked_span(values))

    def parse(self, text: str, notation: Notation) -> Json:
        quotas = (_quota(entry, notation) for entry in split(text))
        return [{"profile": slug, **span} for slugs, span in quotas for slug in slugs]

    def phrase(self, entry: Document, notation: Notation) -> str:
        return _quota_text([entry["profile"]], entry, notation)

    def chips(self, value: Json, notation: Notation) -> Iterable[Chip]:
        for member in value:
            how_many = notation.say(_span_text(member))
            if (chip := notation.chip(PROFILES, member["profile"], f": {how_many}")).anchor:
                yield chip

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        held = {member["profile"]: _span_of(member) for member in value}
        # Not a profile's own minimum, which would leave no choice between two leaders.
        spans = {slug: (0, one["max"]) for slug, one in notation.rows(PROFILES).items()} | held
        options = notation.options(PROFILES, held).items()
        return ticks({slug: option._replace(span=spans[slug]) for slug, option in options}, held)


def _each_once(members: tuple[Member, ...]) -> tuple[Member, ...]:
    slugs = [member.profile.slug for member in members]
    for member in members:
        if slugs.count(member.profile.slug) > 1:
            reason = Text("“{}” is listed twice.", "«{}» в списке дважды.")
            raise Invalid(reason.format(member.profile.name))
    return members


class Groups(Entries):
    """[{"profiles": ["captain", "priest"], "min": 1, "max": 1}] is "Captain, Priest: exactly 1"."""

    fields = {"profiles": Links(PROFILES), **_COUNT}
    most, always_written = bounds.GROUPS, (*_COUNT,)
    picker = "groups"

    def build(self, **values: Any) -> Group:
        group = Group(**_checked_span(values))
        if not (group.profiles and (group.min or group.max is not None)):
            reason = Text(
                "A group limit needs its profiles, and a minimum or a maximum.",
                "В общем ограничении нужны профили и минимум или максимум.",
            )
            raise Invalid(reason)
        return group

    def parse(self, text: str, notation: Notation) -> Json:
        quotas = (_quota(entry, notation) for entry in split(text, ";\n"))
        return [{"profiles": slugs, **span} for slugs, span in quotas]

    def phrase(self, entry: Document, notation: Notation) -> str:
        return _quota_text(entry["profiles"], entry, notation)

    def offer(self, value: Json, row: Document, notation: Notation) -> Document:
        def line(group: Document) -> Document:
            held = group["profiles"]
            slugs = dict.fromkeys([*held, *(member["profile"] for member in row["members"])])
            options = [Option(notation.spelling(PROFILES, slug), slug in held) for slug in slugs]
            return {"span": _span_of(group), "options": options}

        blank = line({"profiles": [], "min": 1, "max": 1})
        return {"lines": [*map(line, value)] or [blank], "blank": blank}


def _checked_span(values: dict[str, Any]) -> dict[str, Any]:
    if values["max"] is not None and values["max"] < values["min"]:
        raise Invalid(BELOW_MINIMUM)
    return values


def _span_of(entry: Document) -> tuple[int, int | None]:
    return entry.get("min") or 0, entry.get("max")


def _span_text(entry: Document) -> Text:
    """How many of them a warband has."""
    least, most = _span_of(entry)
    if most is None:
        return _AT_LEAST.format(least) if least else _ANY_NUMBER
    if least == most:
        return _EXACTLY.format(most)
    return Text("{}–{}", "{}–{}").format(least, most) if least else _AT_MOST.format(most)


def _quota_text(slugs: list[str], span: Document, notation: Notation) -> str:
    who = ", ".join(notation.spelling(PROFILES, slug) for slug in slugs)
    how_many = _span_text(span)
    return who if how_many == _ANY_NUMBER else f"{who}: {notation.say(how_many)}"


def _quota(entry: str, notation: Notation) -> tuple[list[str], Document]:
    who, *numbers = split(entry, ":") or [entry]
    least, most = _span(" ".join(numbers), notation)
    return notation.slugs(PROFILES, who), {"min": least, "max": most}


def _span(text: str, notation: Notation) -> tuple[int, int | None]:
    if not text or notation.meaning(_UNBOUNDED, text) == "any":
        return 0, None
    if span := _SPAN.fullmatch(text):
        return int(span[1] or 0), int(span[2]) if span[2] else None
    one = re.fullmatch(r"(\D*)(\d{1,6})(\+?)", text)
    if one and (bound := notation.meaning(_BOUNDS, one[1] + one[3])):
        number = int(one[2])
        return 0 if bound == "at most" else number, None if bound == "at least" else number
    reason = Text(
        "Write a number like “exactly 1”, “up to 3”, “at least 2” or “1–3”.",
        "Численность пишут так: «ровно 1», «не больше 3», «не меньше 2» или «1–3».",
    )
    raise Invalid(reason)
