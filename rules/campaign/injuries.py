"""11.4: what becomes of a fighter who ended a battle out of action."""

from dataclasses import replace

from rules.campaign.entries import What
from rules.campaign.updates import log
from rules.campaign.warband import Company, Veteran
from rules.campaign_tables import INJURY_DICE, Fate, Injury
from rules.effects import Trait, When
from rules.fighter import Who
from rules.procedures.play import Play
from rules.purposes import Purpose
from rules.sheet import Sheet
from rules.tables import STATS, Tables


def roll_injury(play: Play, warband: Company, tables: Tables, fighter: Veteran) -> Company:
    roll = play.roll(Purpose.INJURY, Who(0, fighter.id), INJURY_DICE)
    injury = next((one for one in tables.injuries if roll in one.rolls and not one.retired), None)
    return suffer(play, warband, fighter, injury)


def suffer(play: Play, warband: Company, fighter: Veteran, injury: Injury | None) -> Company:
    if injury and injury.fate is Fate.DIES:
        log(play, fighter.entry(What.DIED))
        return replace(warband.without(fighter), fallen=(*warband.fallen, fighter))
    if not injury or _is_harmless(injury) or _takes_too_much(injury, fighter.sheet):
        log(play, fighter.entry(What.RECOVERED))
        return warband
    if injury.effects or injury.experience:
        log(play, fighter.entry(What.INJURED, injury.trait))
    if injury.effects:
        fighter = with_trait(fighter, injury.trait)
    if injury.experience:
        fighter = with_experience(play, fighter, injury.experience)
    if injury.fate is Fate.LAID_UP:
        log(play, fighter.entry(What.LAID_UP))
        fighter = replace(fighter, is_laid_up=True)
    if injury.fate is Fate.ROBBED:
        fighter = _rob(play, fighter)
    return warband.put(fighter)


def with_trait(fighter: Veteran, trait: Trait) -> Veteran:
    return replace(fighter, sheet=replace(fighter.sheet, traits=(*fighter.sheet.traits, trait)))


def with_experience(play: Play, fighter: Veteran, gained: int) -> Veteran:
    log(play, fighter.entry(What.EXPERIENCE, number=gained))
    return replace(fighter, experience=fighter.experience + gained)


def _is_harmless(injury: Injury) -> bool:
    return injury.fate is Fate.LIVES and not injury.effects and not injury.experience


def _takes_too_much(injury: Injury, sheet: Sheet) -> bool:
    """Whether a characteristic would fall below 1. His kit, which he may sell, does not count."""
    own = Sheet(sheet.profile, sheet.skills, traits=sheet.traits).stats.as_dict()
    always = [effect for effect in injury.effects if effect.when is When.ALWAYS]
    changes = {stat: sum(one.amount for one in always if one.what == stat) for stat in STATS}
    return any(change < 0 and own[stat] + change < 1 for stat, change in changes.items())


def _rob(play: Play, fighter: Veteran) -> Veteran:
    """Of his dearest weapon. Starting kit is never lost (2.9)."""
    sheet = fighter.sheet
    weapons = [item for item in dict.fromkeys(sheet.bought) if item.is_melee or item.is_ranged]
    if not weapons:
        log(play, fighter.entry(What.NOTHING_TO_ROB))
        return fighter
    dearest = max(weapon.price for weapon in weapons)
    options = {weapon.slug: weapon for weapon in weapons if weapon.price == dearest}
    slug = [*options][-1]
    if len(options) > 1:
        slug = play.choose(Purpose.ROBBED, Who(0, fighter.id), [*options], slug)
    log(play, fighter.entry(What.ROBBED, options[slug]))
    return fighter.losing(options[slug])
