"""Reading properties, and refusing the combinations that make no sense."""

from collections.abc import Iterator

from rules.dice import InvalidDice
from rules.properties import (
    IGNORES_ARMOUR_VALUE,
    PROPERTIES,
    Parameter,
    Place,
    Properties,
    Property,
    Value,
)
from rules.properties.ranged import RAPID_FIRE, RELIABILITY, TEARDROP_TEMPLATE
from rules.tables import Item, MisfireTable
from rules.tables_format.fields import WHOLE_NUMBER, Row, read_dice, whole_number
from rules.text import Text

_UNKNOWN = Text("The engine has no such property.", "Такого свойства в правилах нет.")
_WRONG_PLACE = Text("“{}” cannot stand in this table.", "Свойство «{}» в этой таблице не бывает.")
_ONLY_CRITICAL = Text(
    "“{}” belongs to the critical hit.", "Свойство «{}» бывает только у критического попадания."
)
_NEVER_CRITICAL = Text(
    "“{}” cannot belong to the critical hit alone.",
    "Свойство «{}» не может относиться только к критическому попаданию.",
)
_CONFLICT = Text("“{}” cannot be combined with “{}”.", "Свойства «{}» и «{}» несовместимы.")


def read_properties(row: Row, field: str, place: Place) -> Properties:
    critical = field == "critical_properties"
    values: dict[str, Value] = {}
    for key, raw in row.mapping(field).items():
        prop = PROPERTIES.get(key)
        if prop is None:
            row.refuse(field, _UNKNOWN, key)
        elif place not in prop.places:
            row.refuse(field, _WRONG_PLACE.format(prop.name), key)
        elif not prop.may_stand(place, critical=critical):
            reason = _NEVER_CRITICAL if critical else _ONLY_CRITICAL
            row.refuse(field, reason.format(prop.name), key)
        elif isinstance(value := _parameter(prop, raw), Text):
            row.refuse(field, Text("{}: {}", "{}: {}").format(prop.name, value), {key: raw})
        else:
            values[key] = value
    return Properties(values)


def _parameter(prop: Property, raw: object) -> Value | Text:
    """The property's value, or what is wrong with it."""
    if prop.parameter is Parameter.NONE:
        return True if raw is True else Text("Takes no parameter.", "Параметр не нужен.")
    if prop.parameter is Parameter.DICE:
        try:
            return read_dice(raw)
        except InvalidDice as error:
            return error.reason
    if (number := whole_number(raw, prop.bounds)) is not None:
        return number
    if prop.parameter is Parameter.NUMBER:
        return WHOLE_NUMBER.format(*prop.bounds)
    if raw == IGNORES_ARMOUR_VALUE:
        return IGNORES_ARMOUR_VALUE
    return Text(
        "Must be armour piercing from {} to {}, or “ignores armour”.",
        "Нужна бронебойность от {} до {} или «игнорирует доспехи».",
    ).format(*prop.bounds)


def nonsense(item: Item) -> Iterator[tuple[str, Text]]:
    """The fields of a well-formed item that contradict the rest of it, with the reasons."""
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
