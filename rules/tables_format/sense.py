"""The combinations of well-formed values that make no sense."""

from collections.abc import Iterator

from rules.effects import Boost, When, conditions_of
from rules.properties import PROPERTIES
from rules.properties.ranged import RAPID_FIRE, RELIABILITY, TEARDROP_TEMPLATE
from rules.tables import Faction, Item, Limits, MisfireTable, Profile, Tables, WrittenRule
from rules.tables_format.problems import TableProblem
from rules.text import Text, join
from rules.validation import REQUIRED, Fault

# The fields of a well-formed row that contradict the rest of it, with the reasons.
Faults = Iterator[Fault]

BELOW_MINIMUM = Text("The maximum is below the minimum.", "Максимум меньше минимума.")
_NO_ROOM = Text(
    "The profiles’ minimums add up to {}, but a warband holds at most {}.",
    "Минимумы профилей в сумме дают {}, а бойцов в отряде не больше {}.",
)
_CONFLICT = Text("“{}” cannot be combined with “{}”.", "Свойства «{}» и «{}» несовместимы.")


def of_weapon(item: Item) -> Faults:
    keys = [*dict.fromkeys([*item.properties, *item.critical_properties])]
    for key in keys:
        for other in PROPERTIES[key].excludes:
            if other in keys:
                normal = key in item.properties and other in item.properties
                reason = _CONFLICT.format(PROPERTIES[key].name, PROPERTIES[other].name)
                yield "properties" if normal else "critical_properties", reason

    teardrop = item.properties.has(TEARDROP_TEMPLATE)
    if teardrop != (item.range == "template"):
        reason = Text(
            "The range “template” and the property “{}” go only together.",
            "Дистанция «шаблон» и свойство «{}» бывают только вместе.",
        )
        yield "range", reason.format(TEARDROP_TEMPLATE.name)
    if teardrop and (item.short_modifier or item.long_modifier):
        reason = Text(
            "A teardrop template hits with no modifiers.",
            "Каплевидный шаблон попадает без модификаторов.",
        )
        yield "short_modifier" if item.short_modifier else "long_modifier", reason
    if item.misfire_table and not item.properties.has(RELIABILITY):
        reason = Text(
            "A misfire table needs the property “{}”.", "Для таблицы осечек нужно свойство «{}»."
        )
        yield "misfire_table", reason.format(RELIABILITY.name)
    if item.misfire_table is MisfireTable.FLAMER and not teardrop:
        reason = Text(
            "The flamer's misfire table needs the property “{}”.",
            "Для таблицы осечек огнемёта нужно свойство «{}».",
        )
        yield "misfire_table", reason.format(TEARDROP_TEMPLATE.name)
    if item.is_single_use and item.properties.has(RAPID_FIRE):
        reason = Text(
            "A single-use weapon is thrown once a turn, so it cannot have “{}”.",
            "Одноразовое оружие бросают раз в ход, поэтому свойство «{}» ему не подходит.",
        )
        yield "properties", reason.format(RAPID_FIRE.name)


def of_gear(gear: Item) -> Faults:
    if gear.ammunition_for and not gear.effects:
        reason = Text(
            "Ammunition needs an effect: what it changes in the weapon.",
            "Боеприпасу нужен эффект: что он меняет в оружии.",
        )
        yield "effects", reason
    for effect in gear.effects if gear.ammunition_for else ():
        if When.WEAPON not in conditions_of(effect.what):
            reason = Text(
                "“{}” is not something that ammunition can change in a weapon.",
                "«{}»: боеприпас не может изменить это в оружии.",
            )
            yield "effects", reason.format(effect.phrase)
    if any(effect.what is Boost.WOUNDS for effect in gear.use_effects):
        reason = Text(
            "‹Wounds› cannot grow during a battle. To give lost ones back, fill in “Heals”.",
            "Запас ‹Ран:gen› в бою не растёт. Чтобы вернуть потерянные, заполните «Лечит».",
        )
        yield "use_effects", reason


def of_profile(profile: Profile) -> Faults:
    if profile.max is not None and profile.max < profile.min:
        yield "max", BELOW_MINIMUM
    kit = profile.starting_kit
    if sum(item.is_armour for item in kit) > 1 or sum(item.is_shield for item in kit) > 1:
        reason = Text(
            "A fighter has at most one armour and one shield.",
            "У бойца не больше одного доспеха и одного щита.",
        )
        yield "starting_kit", reason


def of_limits(limits: Limits) -> Faults:
    if limits.max_fighters < limits.min_fighters:
        yield "max_fighters", BELOW_MINIMUM


def of_written_rule(rule: WrittenRule) -> Faults:
    if not rule.text.en and not rule.text.ru:
        yield "text_en", REQUIRED


def of_faction(faction: Faction) -> Faults:
    members = {member.profile.slug: member for member in faction.members}
    if not members:
        reason = Text(
            "A faction needs at least one profile.", "Фракции нужен хотя бы один профиль."
        )
        yield "members", reason
    for group in faction.groups:
        for profile in (each for each in group.profiles if each.slug not in members):
            reason = Text(
                "“{}” is not among this faction’s fighters.", "«{}» нет среди бойцов этой фракции."
            )
            yield "groups", reason.format(profile.name)
            return
        counted = [members[each.slug] for each in group.profiles if not each.retired]
        least = sum(member.min for member in counted)
        most = sum(group.min if member.max is None else member.max for member in counted)
        if (counted and most < group.min) or (group.max is not None and least > group.max):
            reason = Text(
                "No warband can keep both this limit and the fighters’ own numbers: {}.",
                "Ни один отряд не уложится и в это ограничение, и в численность бойцов: {}.",
            )
            yield "groups", reason.format(join(profile.name for profile in group.profiles))


def of_profiles(tables: Tables) -> Iterator[TableProblem]:
    if not tables.profiles:
        reason = Text("At least one profile is needed.", "Нужен хотя бы один профиль.")
        yield TableProblem("", "", "profiles", [], reason)


def of_warband_size(tables: Tables) -> Iterator[TableProblem]:
    """The ruleset itself, or a faction, asks for more fighters than fit."""
    room = tables.limits.max_fighters
    required = sum(profile.min for profile in tables.profiles if not profile.retired)
    if required > room:
        yield TableProblem("limits", "", "max_fighters", room, _NO_ROOM.format(required, room))
    for position, faction in enumerate(tables.factions):
        required = sum(member.min for member in faction.members if not member.profile.retired)
        required = max([required, *(group.min for group in faction.groups)])
        if required > room and not faction.retired:
            reason = _NO_ROOM.format(required, room)
            yield TableProblem("factions", faction.slug, "members", None, reason, position)
