"""What an organiser may set right. No limit stops him; the app keeps his reason."""

from collections.abc import Mapping
from dataclasses import replace

from rules.battle.questions import follow_policy
from rules.campaign import refusals
from rules.campaign.advances import gains_open_to
from rules.campaign.entries import Entry, What
from rules.campaign.injuries import suffer
from rules.campaign.updates import Update, done, run
from rules.campaign.warband import Company, Veteran
from rules.campaign_tables import Injury
from rules.procedures.play import Play
from rules.refusals import NO_SUCH_FIGHTER, Forbidden
from rules.sheet import without
from rules.tables import Item, Tables


def add_money(warband: Company, amount: int) -> Update:
    return done(warband, Entry(What.MONEY_CORRECTED, money=amount))


def add_experience(warband: Company, fighter: int, amount: int) -> Update:
    """It takes no advance away, and may make one due."""
    before = warband.get(fighter)
    after = replace(before, experience=max(0, before.experience + amount))
    change = after.experience - before.experience
    return done(warband.put(after), after.entry(What.EXPERIENCE, number=change))


def inflict(warband: Company, tables: Tables, fighter: int, injury: Injury) -> Update:
    """As if he had rolled it, death included."""

    def procedure(play: Play, warband: Company, tables: Tables) -> Company:
        return suffer(play, warband, warband.get(fighter), injury)

    return run(procedure, warband, tables, answerer=follow_policy)


def grant(warband: Company, tables: Tables, fighter: int, key: str) -> Update:
    """One of `gains_open_to` him, on top of those that he earns."""
    veteran = warband.get(fighter)
    if not (gain := gains_open_to(veteran, tables).get(key)):
        raise Forbidden(refusals.CANNOT_GAIN)
    return done(warband.put(gain.given_to(veteran)), gain.entry(veteran))


def remove(warband: Company, fighter: int, slug: str) -> Update:
    """One of his traits, or a skill that is not his profile's. He does not roll for it again."""
    veteran = warband.get(fighter)
    sheet = veteran.sheet
    if trait := next((one for one in sheet.traits if one.slug == slug), None):
        sheet = replace(sheet, traits=without(sheet.traits, [trait]))
    elif skill := next((one for one in sheet.skills if one.slug == slug), None):
        sheet = replace(sheet, skills=without(sheet.skills, [skill]))
    else:
        raise Forbidden(refusals.NO_SUCH_TRAIT)
    entry = veteran.entry(What.REMOVED, trait or skill)
    return done(warband.put(replace(veteran, sheet=sheet)), entry)


def set_laid_up(warband: Company, fighter: int, is_laid_up: bool) -> Update:
    veteran = replace(warband.get(fighter), is_laid_up=is_laid_up)
    return done(warband.put(veteran), veteran.entry(What.LAID_UP if is_laid_up else What.CAME_BACK))


def revive(warband: Company, fighter: int) -> Update:
    """With the kit that he died with."""
    if not (veteran := next((one for one in warband.fallen if one.id == fighter), None)):
        raise Forbidden(NO_SUCH_FIGHTER)
    fighters = tuple(sorted((*warband.fighters, veteran), key=lambda one: one.id))
    revived = replace(warband, fighters=fighters, fallen=without(warband.fallen, [veteran]))
    return done(revived, veteran.entry(What.REVIVED))


def with_kills(warband: Company, kills: Mapping[int | None, int]) -> Company:
    """By their ids, for the dead too. The experience that they were given stays."""

    def counted(fighters: tuple[Veteran, ...]) -> tuple[Veteran, ...]:
        return tuple(replace(one, kills=kills.get(one.id, 0)) for one in fighters)

    return replace(warband, fighters=counted(warband.fighters), fallen=counted(warband.fallen))


def give_item(warband: Company, item: Item) -> Update:
    """Into the stash."""
    return done(warband.with_item(item, None), Entry(What.KIT_GIVEN, slug=item.slug, it=item.name))


def take_item(warband: Company, item: Item, owner: int | None) -> Update:
    entry = Entry(What.KIT_TAKEN, owner, slug=item.slug, it=item.name)
    return done(warband.without_item(item, owner), entry)
