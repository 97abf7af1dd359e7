"""The odds page's address, which is the whole scenario and a public, shareable link.

    ?kind=shot&distance=8&a=marksman&a.ranged=rifle&a2=marksman&a2.ranged=musket&b=fighter

It names no warband: a fighter taken from a roster is spelt out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode

from django.http import QueryDict

from odds.page.first_look import first_fighters
from odds.page.kit import EMPTY_HAND
from odds.reference import own_gun
from rules.odds import Kind
from rules.options import OPTIONS
from rules.sheet import Sheet
from rules.tables import Tables

ATTACKERS = ("a", "a2", "a3", "a4")
TARGET = "b"
FOR_SHOTS = ("distance", "cover", "moved", "preempt")
SETTINGS = ("ruleset", "kind", *FOR_SHOTS, *OPTIONS)
KIT = ("main", "off", "ranged", "armour")
LISTS = ("skills", "gear", "traits")  # Slugs, with commas between.
OF_FIGHTER = ("profile", *KIT, *LISTS, "wounds", "lunge", "used", "name")
USUAL_DISTANCE = "3"

_LONGEST = 100  # Past any slug or name, so what is cut is still refused.
_GOES_WITHOUT_SAYING = (("ruleset", "default"), ("cover", "0"))

Fields = Mapping[str, str]


@dataclass(frozen=True)
class Address:
    settings: Fields
    attackers: tuple[Fields, ...] = ()
    target: Fields = field(default_factory=dict)

    @property
    def query(self) -> str:
        named = (*zip(ATTACKERS, self.attackers, strict=False), (TARGET, self.target))
        pairs = [(name, self.settings.get(name)) for name in SETTINGS] + [
            (parameter(who, name), fighter.get(name))
            for who, fighter in named
            for name in OF_FIGHTER
        ]
        said = [pair for pair in pairs if pair[1] and pair not in _GOES_WITHOUT_SAYING]
        if self.settings["kind"] != Kind.SHOT:
            said = [pair for pair in said if pair != ("distance", USUAL_DISTANCE)]
        return "?" + urlencode(said, safe=",:")

    @property
    def has_room(self) -> bool:
        return len(self.attackers) < len(ATTACKERS)

    def after(self, steps: Sequence[str]) -> "Address":
        """Each step is `add` (the last loadout again), `swap`, or `remove:` and a loadout."""
        named = zip(ATTACKERS, self.attackers, strict=False)
        kept = [fighter for who, fighter in named if f"remove:{who}" not in steps]
        attackers, target = kept or [self.attackers[0]], self.target
        for step in steps:
            if step == "add" and len(attackers) < len(ATTACKERS):
                attackers.append({**attackers[-1], "name": ""})
            elif step == "swap":
                attackers[0], target = target, attackers[0]
        return replace(self, attackers=tuple(attackers), target=target)


def parameter(who: str, name: str) -> str:
    return who if name == "profile" else f"{who}.{name}"


def read_address(
    query: QueryDict, ruleset: str, tables: Tables, picked: Mapping[str, Fields]
) -> Address:
    """Nothing is checked here. `picked` has the fighters just taken from rosters."""
    settings = {name: query.get(name, "")[:_LONGEST] for name in SETTINGS} | {"ruleset": ruleset}
    settings["kind"] = settings["kind"] or Kind.SHOT
    settings["distance"] = settings["distance"] or USUAL_DISTANCE  # A melee keeps it for later.
    a = [fighter for who in ATTACKERS if (fighter := picked.get(who) or _fighter(query, who))]
    b = picked.get(TARGET) or _fighter(query, TARGET)
    if not (a and b):
        *attackers, target = map(_first_look, first_fighters(tables))
        a, b = a or attackers, b or target
    return Address(settings, tuple(a), b).after(query.getlist("do"))


def fields_of(sheet: Sheet, name: str = "") -> Fields:
    kit = zip(KIT, (sheet.main, sheet.off, own_gun(sheet.items), sheet.armour), strict=True)
    fields = {slot: item.slug for slot, item in kit if item}
    if not sheet.hands.melee_weapons and any(item.can_be_held for item in sheet.starting_kit):
        fields = {"main": EMPTY_HAND, "off": EMPTY_HAND} | fields
    return {
        "profile": sheet.profile.slug,
        **fields,
        "skills": ",".join(skill.slug for skill in sheet.skills),
        "gear": ",".join(dict.fromkeys(item.slug for item in sheet.items if item.is_gear)),
        "traits": ",".join(trait.slug for trait in sheet.traits),
        "name": name,
    }


def _fighter(query: QueryDict, who: str) -> Fields | None:
    fields = {name: query.get(parameter(who, name), "")[:_LONGEST] for name in OF_FIGHTER}
    for name in LISTS:
        fields[name] = ",".join(filter(None, query.getlist(parameter(who, name))))
    return fields if any(fields.values()) else None


def _first_look(sheet: Sheet | None) -> Fields:
    fields = fields_of(sheet) if sheet else {"profile": "fighter"}
    if sheet and sheet.off and sheet.off.is_pistol:  # Left in his belt, until the reader asks.
        return {**fields, "off": ""}
    return fields
