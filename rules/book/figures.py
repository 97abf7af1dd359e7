"""What fills the braces in the book's sentences."""

from dataclasses import fields
from functools import lru_cache
from typing import Any

from rules.campaign_tables import CampaignNumbers
from rules.naming import STAT_NAMES, characteristic_name
from rules.options import OPTIONS, MeleeHitsRule, Options
from rules.tables import Limits
from rules.text import Phrased, Text, counted, join, signed

_CHARGES = {
    1: Text("as far", "на столько же"),
    2: Text("twice as far", "вдвое дальше"),
    3: Text("three times as far", "втрое дальше"),
}
_BLASTS = {
    1: Text("its hex and the six around it", "свою клетку и шесть соседних"),
    2: Text(
        "every hex within 2 that its centre sees",
        "все клетки не дальше двух от центра, которые из него видны",
    ),
}
_FIRST_HITS = {
    MeleeHitsRule.MARGIN: Text("his first hit, and only that,", "первый удар, и только он,"),
    MeleeHitsRule.ONE: Text("the hit", "удар"),
}
_TARGETS = {
    True: Text("the nearest enemy", "ближайшего врага"),
    False: Text("any enemy", "любого врага"),
}


@lru_cache(maxsize=256)
def figures(options: Options, limits: Limits, campaign: CampaignNumbers) -> dict[str, object]:
    """Each option and each number of campaigns by its key, and the phrases made of them."""
    plain = {one.name: getattr(row, one.name) for row in (options, campaign) for one in fields(row)}
    thresholds = ", ".join(map(str, campaign.thresholds))
    return plain | _of_options(options) | _of_limits(limits) | {"thresholds": thresholds}


def _of_options(options: Options) -> dict[str, object]:
    penalties = ("moved_penalty", "light_cover", "heavy_cover")
    changed = [_setting(key, value) for key, value in options.changed.items()]
    return {key: signed(-getattr(options, key)) for key in penalties} | {
        "under": options.under_shift,
        "move": _move(options),
        "charge": _CHARGES[options.charge_factor],
        "throw": options.throw,
        "target": _TARGETS[options.nearest_target],
        "critical_total": options.test_target + options.critical_margin,
        "blast": counted(options.blast_width, ("step", "steps"), ("шаг", "шага", "шагов")),
        "blast_hexes": _BLASTS[options.blast_radius],
        "first_hit": _FIRST_HITS[options.melee_hits],
        "changed": join(changed, "; ") if changed else Text("nothing", "нет"),
    }


def _of_limits(limits: Limits) -> dict[str, object]:
    def weapons(number: int, en: str, ru: str) -> Text:
        units = (f"единица {ru} оружия", f"единицы {ru} оружия", f"единиц {ru} оружия")
        return counted(number, (f"{en} weapon", f"{en} weapons"), units)

    return {
        "melee_weapons": weapons(limits.melee_weapons, "melee", "рукопашного"),
        "ranged_weapons": weapons(limits.ranged_weapons, "ranged", "стрелкового"),
        "daggers": counted(
            limits.daggers, ("dagger", "daggers"), ("кинжал", "кинжала", "кинжалов")
        ),
        "single_use_stack": limits.single_use_stack,
    }


def _move(options: Options) -> Text:
    times = f" × {options.move_factor}" if options.move_factor > 1 else ""
    plus = f" + {options.move_bonus}" if options.move_bonus else ""
    return Text("{}{}{}", "{}{}{}").format(STAT_NAMES["mobility"], times, plus)


def _setting(key: str, value: Any) -> Text:
    option = OPTIONS[key]
    if option.is_characteristic:
        value = characteristic_name(value)
    elif isinstance(value, Phrased):
        value = value.phrase
    elif isinstance(value, bool):
        value = Text("yes", "да") if value else Text("no", "нет")
    return Text("“{}”, {} (§{})", "«{}» — {} (§{})").format(option.label, value, option.rule)
