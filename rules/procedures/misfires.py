"""4.6–4.9: what firing does to the weapon, and what a failing weapon does to its owner."""

from rules.bonuses import IN_SHOOTING
from rules.effects import Boost
from rules.events import Misfired, TemplateCovered, Tested
from rules.fighter import Fighter, Fighters, Gear, Who
from rules.modifiers import Modifiers, modifiers, total
from rules.outcomes import Cause, Misfire
from rules.procedures.hits import Blow, added_by, wound
from rules.procedures.impacts import hit_fighter
from rules.procedures.play import Play
from rules.procedures.surroundings import blast_over
from rules.properties.ranged import RELIABILITY, RELOAD
from rules.purposes import Purpose
from rules.tables import Item, MisfireTable

RELIABILITY_TARGET = 7  # whatever the total for a test

_TABLES = {
    MisfireTable.FIREARM: (
        Purpose.FIREARM_MISFIRE,
        {
            1: Misfire.EXPLODES,
            2: Misfire.JAMS,
            3: Misfire.FIZZLES,
            4: Misfire.CLICKS,
            5: Misfire.CLICKS,
            6: Misfire.ROARS,
        },
    ),
    MisfireTable.FLAMER: (
        Purpose.FLAMER_MISFIRE,
        {
            1: Misfire.ENGULFS,
            2: Misfire.ENGULFS,
            3: Misfire.RUNS_DRY,
            4: Misfire.RUNS_DRY,
            5: Misfire.RUNS_DRY,
            6: Misfire.SURGES,
        },
    ),
}
_DISABLED = {
    Misfire.USELESS: Gear.USELESS,
    Misfire.EXPLODES: Gear.EXPLODED,
    Misfire.JAMS: Gear.JAMMED,
    Misfire.RUNS_DRY: Gear.EMPTY,
}


def discharge(
    play: Play, fighters: Fighters, shooter: int, index: int, fumbled: bool
) -> tuple[Fighters, Misfire | None]:
    """Use a weapon's shot. After a natural 1 it must hold, or misfire."""
    who, weapon = fighters[shooter].body.who, fighters[shooter].item(index)
    misfire = None
    if fumbled:
        effects = fighters[shooter].sheet.boost(Boost.RELIABILITY, IN_SHOOTING, (weapon,))
        misfire = play.resolve(_check_reliability, who, weapon, effects)
    fighters = fighters.put(spend_shot(fighters[shooter], index, misfire))
    if misfire is Misfire.EXPLODES:
        damage = play.roll(Purpose.EXPLOSION, who)
        fighters = fighters.put_body(
            wound(play, fighters[shooter].body, damage, Cause.EXPLOSION, who)
        )
    elif misfire is Misfire.ENGULFS:
        fighters = _engulf(play, fighters, who, weapon)
    return fighters, misfire


def spend_shot(shooter: Fighter, index: int, misfire: Misfire | None = None) -> Fighter:
    weapon = shooter.item(index)
    reloads = weapon.properties.has(RELOAD)
    if misfire in _DISABLED:
        shooter = shooter.with_gear(index, _DISABLED[misfire])
    elif misfire is Misfire.FIZZLES:  # one more reload action than usual
        shooter = shooter.with_gear(index, Gear.FOULED if reloads else Gear.UNLOADED)
    elif weapon.is_single_use:
        shooter = shooter.with_gear(index, Gear.SPENT)
    elif reloads and misfire is not Misfire.CLICKS:
        shooter = shooter.with_gear(index, Gear.UNLOADED)

    used = {index}
    if weapon.is_single_use:  # one throw a turn, however many he has
        used.update(i for i, item in enumerate(shooter.sheet.items) if item == weapon)
    return shooter._replace(used=shooter.used | used, has_fired=True)


def _check_reliability(play: Play, who: Who, weapon: Item, effects: Modifiers) -> Misfire | None:
    """4.6: not a test, since a natural 1 can hold. A weapon that cannot fail needs no roll."""
    parts = modifiers(reliability=weapon.properties.number(RELIABILITY)) + effects
    reliability = total(parts)
    if not weapon.properties.has(RELIABILITY) or 1 + reliability >= RELIABILITY_TARGET:
        return None
    score = play.roll(Purpose.RELIABILITY, who) + reliability
    holds = score >= RELIABILITY_TARGET
    play.report(Tested, who.id, Purpose.RELIABILITY, parts, score, holds)
    if holds:
        return None
    misfire = Misfire.USELESS
    if weapon.misfire_table and play.options.misfire_tables:
        purpose, table = _TABLES[weapon.misfire_table]
        misfire = table[play.roll(purpose, who)]
    play.report(Misfired, who.id, weapon.slug, misfire)
    return misfire


def _engulf(play: Play, fighters: Fighters, shooter: Who, weapon: Item) -> Fighters:
    """4.8: a blast over the shooter. He takes a critical hit, and others under it a normal one."""
    blast = blast_over(play, fighters, shooter)
    play.report(TemplateCovered, *blast)
    adds = added_by(fighters[shooter.id].sheet, weapon)
    for fighter in blast.covered:
        blow = Blow(shooter, weapon, critical=fighter == shooter.id, shooting=True, adds=adds)
        fighters = hit_fighter(play, fighters, fighter, blow, blast.centre)
    return fighters
