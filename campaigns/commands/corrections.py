"""An organiser's corrections of a warband."""

from rules.campaign import corrections
from rules.campaign.updates import Update
from rules.campaign.warband import Company
from rules.tables import Tables
from web.buttons import ButtonCommand


class Correction(ButtonCommand):
    fighter: int  # 0 for the treasury and the stash

    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        raise NotImplementedError


class Money(Correction, verb="money"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.add_money(warband, amount)


class Experience(Correction, verb="experience"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.add_experience(warband, self.fighter, amount)


class Heal(Correction, verb="heal"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.set_laid_up(warband, self.fighter, False)


class Revive(Correction, verb="revive"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.revive(warband, self.fighter)


class OfRow(Correction):
    slug: str


class Inflict(OfRow, verb="inflict"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        injuries = {injury.slug: injury for injury in tables.injuries}
        return corrections.inflict(warband, tables, self.fighter, injuries[self.slug])


class Grant(OfRow, verb="grant"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.grant(warband, tables, self.fighter, self.slug)


class Remove(OfRow, verb="remove"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.remove(warband, self.fighter, self.slug)


class Give(OfRow, verb="give"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.give_item(warband, tables.item(self.slug))


class Seize(OfRow, verb="seize"):
    def apply(self, warband: Company, tables: Tables, amount: int) -> Update:
        return corrections.take_item(warband, tables.item(self.slug), self.fighter or None)
