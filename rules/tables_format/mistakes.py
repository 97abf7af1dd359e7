"""Values that the engine can play, but that cannot be what their author meant.

Stored revisions and files may hold them, so reading refuses none. The editor refuses new ones.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rules.campaign_tables import Fate, Injury
from rules.described import Described
from rules.effects import Boost, Effect, When, conditions_of
from rules.properties.hits import IGNORES_ARMOUR
from rules.properties.ranged import MASTER_PREEMPTIVE, RELIABILITY, TEARDROP_TEMPLATE
from rules.tables import Item, Profile, Tables
from rules.tables_format.problems import TableProblem
from rules.tables_format.sections import SECTIONS
from rules.text import Text

_NEVER = Text("“{}” can never apply: {}.", "«{}» никогда не сработает: {}.")
_DEAD = Text("he is dead", "боец погиб")
_NO_DODGING = Text("these rules have no dodging", "в этих правилах нет уклонения")
_NOT_FIRED = Text("{} is not a ranged weapon", "{} — не стрелковое оружие")
_NOT_MELEE = Text("{} is not a melee weapon", "{} — не рукопашное оружие")
_NO_MODIFIERS = Text("{} hits with no modifiers", "{} попадает без модификаторов")
_NO_MISFIRES = Text("{} never misfires", "{} не даёт осечек")
_NO_ARMOUR = Text("{} ignores armour already", "{} и так игнорирует доспехи")
_NOT_LOADED = Text("this is not ammunition for {}", "{} — не для этого боеприпаса")
_NOT_HIS = Text("this profile cannot have {}", "{} — не для этого профиля")
_OUT_OF_ORDER = Text(
    "Advance {} needs {} experience, so this one must need more.",
    "Опыт для повышения {} — {}, значит, здесь нужно больше.",
)

_IN_A_ROUND = (When.MELEE, When.CHARGING, When.FIRST_ROUND)


def mistakes(tables: Tables) -> list[TableProblem]:
    return [*_idle_effects(tables), *_advances_out_of_order(tables)]


def new_mistakes(old: Tables, new: Tables) -> list[TableProblem]:
    """Those that `old` lacks. To switch an option is no mistake, whatever it leaves idle."""
    known = {_identity(one) for one in mistakes(replace(old, options=new.options))}
    return [one for one in mistakes(new) if _identity(one) not in known]


def _identity(mistake: TableProblem) -> object:
    """Without its reason, which changes whenever a row is renamed."""
    return mistake.section, mistake.slug, mistake.field, mistake.value


def _idle_effects(tables: Tables) -> Iterator[TableProblem]:
    for section in (key for key, each in SECTIONS.items() if each.is_list):
        for position, row in enumerate(getattr(tables, section)):
            for field in () if row.retired else ("effects", "use_effects"):
                for effect in getattr(row, field, ()):
                    for weapon, why in _why_idle(effect, row, field, tables):
                        reason = _NEVER.format(effect.phrase, why)
                        what = effect.what if isinstance(effect.what, Boost) else effect.what.slug
                        value = f"{effect.amount:+} {what} {effect.when} {weapon}".strip()
                        yield TableProblem(section, row.slug, field, value, reason, position)


def _why_idle(
    effect: Effect, row: Described, field: str, tables: Tables
) -> Iterator[tuple[str, Text]]:
    """Each reason, with the slug of the weapon that it is about."""
    if isinstance(row, Injury) and row.fate is Fate.DIES:
        yield "", _DEAD
    if effect.what is Boost.DODGE and not tables.options.dodge:
        yield "", _NO_DODGING
    named = row.ammunition_for if isinstance(row, Item) and field == "effects" else ()
    loaded = [tables.item(one.slug) for one in named]
    for weapon in (tables.item(one.slug) for one in effect.weapons):
        why = _why_not_with(effect, weapon)
        if loaded and weapon not in loaded:
            why = _NOT_LOADED.format(weapon.name)
        if isinstance(row, Profile) and not (row.may_buy(weapon) or weapon in row.starting_kit):
            why = _NOT_HIS.format(weapon.name)
        if why:
            yield weapon.slug, why
    # Ammunition may have one effect for some of its weapons, and another for the rest.
    reasons = [why for weapon in loaded if (why := _why_not_with(effect, weapon))]
    if not effect.weapons and loaded and len(reasons) == len(loaded):
        yield "", reasons[0]


def _why_not_with(effect: Effect, weapon: Item) -> Text | None:
    """Why no procedure counts this effect for that weapon."""
    has, what, when = weapon.properties.has, effect.what, conditions_of(effect.what)
    is_aimed = not has(TEARDROP_TEMPLATE) or has(MASTER_PREEMPTIVE)
    reasons = {
        _NOT_FIRED: not weapon.is_ranged
        and (effect.when is When.SHOOTING or When.MELEE not in when),
        _NOT_MELEE: not weapon.is_melee
        and (effect.when in _IN_A_ROUND or When.SHOOTING not in when),
        _NO_MODIFIERS: what in (Boost.TO_HIT, Boost.SHOOTING) and not is_aimed,
        _NO_MISFIRES: what is Boost.RELIABILITY and not has(RELIABILITY),
        _NO_ARMOUR: what is Boost.ARMOUR_PIERCING and has(IGNORES_ARMOUR),
    }
    return next((why.format(weapon.name) for why, holds in reasons.items() if holds), None)


def _advances_out_of_order(tables: Tables) -> Iterator[TableProblem]:
    given = [(n, need) for n, need in enumerate(tables.campaign.advances, 1) if need is not None]
    for (earlier, less), (later, more) in pairwise(given):
        if more <= less:
            reason = _OUT_OF_ORDER.format(earlier, less)
            yield TableProblem("campaign", "", f"advance_{later}", f"{less}, {more}", reason)
