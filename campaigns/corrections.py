"""What an organiser may set right in a warband. No limit stops him."""

from dataclasses import replace

from rules.battle.questions import follow_policy
from rules.campaign.advances import gains_open_to
from rules.campaign.entries import Entry, What
from rules.campaign.injuries import suffer
from rules.campaign.updates import Update, done, run
from rules.campaign.warband import Company
from rules.procedures.play import Play
from rules.sheet import without
from rules.tables import Tables
from web.buttons import ButtonCommand, NotAChoice


class Correction(ButtonCommand):
    fighter: int  # 0 for the treasury and the stash

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        raise NotImplementedError


class Money(Correction, verb="money"):
    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        return done(warband, Entry(What.MONEY_CORRECTED, money=amount))


class Experience(Correction, verb="experience"):
    """It takes no advance away, and may make one due."""

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        veteran = warband.get(self.fighter)
        change = max(amount, -veteran.experience)
        after = replace(veteran, experience=veteran.experience + change)
        return done(warband.put(after), after.entry(What.EXPERIENCE, number=change))


class Heal(Correction, verb="heal"):
    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        veteran = replace(warband.get(self.fighter), is_laid_up=False)
        return done(warband.put(veteran), veteran.entry(What.CAME_BACK))


class Revive(Correction, verb="revive"):
    """With the kit that he died with."""

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        if not (veteran := next((one for one in warband.fallen if one.id == self.fighter), None)):
            raise NotAChoice
        fighters = tuple(sorted((*warband.fighters, veteran), key=lambda one: one.id))
        revived = replace(warband, fighters=fighters, fallen=without(warband.fallen, [veteran]))
        return done(revived, veteran.entry(What.REVIVED))


class OfRow(Correction):
    slug: str


class Inflict(OfRow, verb="inflict"):
    """As if he had rolled it, death included."""

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        return run(self._suffer, warband, tables, answerer=follow_policy)

    def _suffer(self, play: Play, warband: Company, tables: Tables) -> Company:
        injuries = {injury.slug: injury for injury in tables.injuries}
        return suffer(play, warband, warband.get(self.fighter), injuries[self.slug])


class Grant(OfRow, verb="grant"):
    """One of `gains_open_to` him, on top of those that he earns."""

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        veteran = warband.get(self.fighter)
        if not (gain := gains_open_to(veteran, tables).get(self.slug)):
            raise NotAChoice
        return done(warband.put(gain.given_to(veteran)), gain.entry(veteran))


class Remove(OfRow, verb="remove"):
    """One of his traits, or a skill that is not his profile's. He does not roll for it again."""

    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        veteran = warband.get(self.fighter)
        sheet = veteran.sheet
        if trait := next((one for one in sheet.traits if one.slug == self.slug), None):
            sheet = replace(sheet, traits=without(sheet.traits, [trait]))
        elif skill := next((one for one in sheet.skills if one.slug == self.slug), None):
            sheet = replace(sheet, skills=without(sheet.skills, [skill]))
        else:
            raise NotAChoice
        entry = veteran.entry(What.REMOVED, trait or skill)
        return done(warband.put(replace(veteran, sheet=sheet)), entry)


class Give(OfRow, verb="give"):
    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        item = tables.item(self.slug)
        entry = Entry(What.KIT_GIVEN, slug=item.slug, it=item.name)
        return done(warband.with_item(item, None), entry)


class Seize(OfRow, verb="seize"):
    def apply(self, warband: Company, tables: Tables, amount: int = 0) -> Update:
        item, owner = tables.item(self.slug), self.fighter or None
        entry = Entry(What.KIT_TAKEN, owner, slug=item.slug, it=item.name)
        return done(warband.without_item(item, owner), entry)
