"""What may be picked for a cell. Each option knows the text that stands for it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from arsenal.values.grid import Cell, Grid, Row, content_of
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import TITLES, field_label
from rules.effects import Boost, When
from rules.properties import IGNORES_ARMOUR_VALUE, Parameter, Property, Value, allowed
from rules.properties.hits import IGNORES_ARMOUR
from rules.tables import STATS
from rules.tables_format import COLUMNS, bounds, entries, kinds, links
from rules.tables_format.notation import Target
from rules.tables_format.property_lists import PropertyList, place_of
from rules.text import signed
from web.figures import GROUPS, FigureGroup, figure_choices
from web.wording import local

Span = tuple[int, int | None]
Picker = dict[str, Any]  # "kind" chooses the part of picker.html that draws the rest

_MOST_ALIKE = 6  # in starting kit
_USUAL_RATING = 3
_FIRST_PICTURES = {
    "thrown": FigureGroup.RANGED,
    "firearm": FigureGroup.RANGED,
    "protection": FigureGroup.PROTECTION,
    "gear": FigureGroup.GEAR,
    "profiles": FigureGroup.FIGHTER,
    "factions": FigureGroup.EMBLEM,
}


@dataclass(frozen=True)
class PickerOption:
    name: str
    is_ticked: bool
    rule: str = ""
    variants: dict[str, str] = field(default_factory=dict)  # text in the cell → its parameter
    chosen: str = ""
    dice: str = ""  # or any other parameter that is typed
    span: Span | None = None


def picker_for(grid: Grid, cell: Cell) -> Picker:
    value, names = content_of(grid, cell).value, CellNotation.of_grid(grid)
    match kind := COLUMNS[cell.field].kind:
        case entries.Effects():
            return _effects(value, names)
        case entries.Groups():
            return _groups(value, grid[cell.row], names)
        case kinds.Picture():
            return _pictures(value, grid[cell.row].get("table", cell.section), names)
    picker: Picker = {"kind": "ticks", "options": options_for(grid, cell)}
    if isinstance(kind, links.Links | links.Ratings):
        target = kind.target if isinstance(kind, links.Links) else links.CHARACTERISTICS
        picker["source"] = TITLES.get(target.section)
    if isinstance(kind, links.Permission):
        words = {"anything": local(links.ANYTHING), "nothing": local(links.NOTHING)}
        picker["permission"] = words | {"is_anything": value is None, "is_nothing": value == []}
    return picker


def options_for(grid: Grid, cell: Cell) -> list[PickerOption]:
    """For a list that is ticked. Those that the cell has come first, in its order."""
    held, names = content_of(grid, cell).value or {}, CellNotation.of_grid(grid)
    match kind := COLUMNS[cell.field].kind:
        case links.Links():
            options = _rows(kind.target, held, names)
            if kind.most_with_repeats:
                counts = Counter[str](held)
                options = {slug: _counted(option, counts[slug]) for slug, option in options.items()}
        case links.Ratings():
            options = {
                slug: replace(option, dice=str(held.get(slug, _USUAL_RATING)))
                for slug, option in _rows(links.CHARACTERISTICS, held, names).items()
            }
        case entries.Members():
            held = {member["profile"]: member for member in held}
            # Not a profile's own minimum, which would leave no choice between two leaders.
            numbers = {slug: row | {"min": 0} for slug, row in names.rows(links.PROFILES).items()}
            numbers |= held
            options = {
                slug: replace(option, span=_span(numbers[slug]))
                for slug, option in _rows(links.PROFILES, held, names).items()
            }
        case kinds.Choices():
            options = {
                key: PickerOption(local(name), key in held) for key, name in kind.one.words.items()
            }
        case kinds.Bonuses():
            options = {stat: _bonus(stat, held.get(stat), names) for stat in STATS}
        case PropertyList() if place := place_of(cell.section, grid[cell.row]):
            properties = allowed(place, critical=kind.critical)
            properties.sort(key=lambda prop: local(prop.name))
            options = {prop.key: _property(prop, held.get(prop.key)) for prop in properties}
        case _:
            return []
    return [options[key] for key in dict.fromkeys([*held, *options]) if key in options]


def _rows(target: Target, held: Any, names: CellNotation) -> dict[str, PickerOption]:
    def about(row: Row) -> str:
        return str(TITLES[row["table"]] if "table" in row else row["note"])

    return {
        slug: PickerOption(names.spelling(target, slug), slug in held, about(row))
        for slug, row in names.rows(target).items()
        if slug in held or not row["retired"]
    }


def _span(numbers: Row) -> Span:
    return numbers.get("min") or 0, numbers.get("max")


def _counted(option: PickerOption, count: int) -> PickerOption:
    numbers = range(1, max(_MOST_ALIKE, count) + 1)
    texts = {n: f"{option.name} ×{n}" if n > 1 else option.name for n in numbers}
    variants = {text: f"×{n}" for n, text in texts.items()}
    return replace(option, variants=variants, chosen=texts[count or 1])


def _bonus(stat: str, held: int | None, names: CellNotation) -> PickerOption:
    def text(bonus: int) -> str:
        return value_text("bonuses", {stat: bonus}, names)

    low, high = bounds.BONUS
    variants = {text(bonus): f"{bonus:+}" for bonus in range(low, high + 1) if bonus}
    return PickerOption(
        field_label(stat), held is not None, variants=variants, chosen=text(held or 1)
    )


def _property(prop: Property, held: Value | None) -> PickerOption:
    value = prop.default if held is None else held

    def text(value: Value) -> str:
        return local(prop.label(value))

    variants = {}
    if prop.parameter in (Parameter.NUMBER, Parameter.PIERCING):
        variants = {text(n): str(n) for n in range(prop.bounds[0], prop.bounds[1] + 1)}
    if prop.parameter is Parameter.PIERCING:
        variants[text(IGNORES_ARMOUR_VALUE)] = local(IGNORES_ARMOUR.name)
    return PickerOption(
        name=local(prop.name),
        is_ticked=held is not None,
        rule=local(prop.explain()),
        variants=variants,
        chosen=text(value),
        dice=str(value) if prop.parameter is Parameter.DICE else "",
    )


def _effects(effects: list[Row], names: CellNotation) -> Picker:
    def line(effect: Row) -> Row:
        return {
            "amount": signed(effect["amount"]),
            "what": entries.BOOSTED.word(effect["what"], names),
            "when": effect.get("when", When.ALWAYS),
            "options": _rows(links.WEAPONS, effect.get("weapons", ()), names).values(),
        }

    low, high = bounds.EFFECT
    extras = _rows(links.CHARACTERISTICS, [effect["what"] for effect in effects], names)
    boosts = {boost.value: boost.conditions for boost in Boost}
    boosts |= dict.fromkeys(extras, (When.ALWAYS,))
    blank = line({"what": Boost.TO_HIT, "amount": 1})
    return {
        "kind": "effects",
        "amounts": [signed(amount) for amount in range(high, low - 1, -1) if amount],
        "boosts": {
            entries.BOOSTED.word(what, names): conditions for what, conditions in boosts.items()
        },
        "conditions": list(When),
        "lines": [line(effect) for effect in effects] or [blank],
        "blank": blank,
    }


def _groups(groups: list[Row], faction: Row, names: CellNotation) -> Picker:
    def line(group: Row) -> Row:
        slugs = [*group["profiles"], *(member["profile"] for member in faction["members"])]
        spelt = {slug: names.spelling(links.PROFILES, slug) for slug in slugs}
        options = [PickerOption(name, slug in group["profiles"]) for slug, name in spelt.items()]
        return {"span": _span(group), "options": options}

    blank = line({"profiles": [], "min": 1, "max": 1})
    return {"kind": "groups", "lines": [line(group) for group in groups] or [blank], "blank": blank}


def _pictures(chosen: str, table: str, names: CellNotation) -> Picker:
    likeliest_first = sorted(GROUPS, key=lambda group: group is not _FIRST_PICTURES.get(table))
    groups = [
        (title, [(name, label, names.picture_text(name)) for name, label in choices])
        for title, choices in figure_choices(*likeliest_first)
    ]
    return {"kind": "pictures", "groups": groups, "chosen": chosen}
