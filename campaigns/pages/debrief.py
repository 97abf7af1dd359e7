"""The after-battle page: what has befallen each fighter so far, and the question that waits."""

from typing import NamedTuple

from campaigns.commands.rolls import Choose
from campaigns.models import Aftermath, Player
from campaigns.services.aftermath import ticket_of, update_of
from rules.campaign import storage
from rules.campaign.aftermath import experience_for, option_words
from rules.campaign.entries import Entry, What
from rules.campaign.reporting import Deeds, Report
from rules.campaign.warband import Veteran
from rules.text import Text


class FighterResult(NamedTuple):
    veteran: Veteran
    deeds: Deeds
    experience: int  # that this game brings him
    entries: list[Entry]
    is_dead: bool


class Debrief:
    def __init__(self, player: Player, aftermath: Aftermath) -> None:
        self.warband, self.tables = player.warband, player.campaign.tables
        self.report = storage.FORMAT.decode(Report, aftermath.report) if aftermath.report else None
        if aftermath.record:
            self.entries, self.question, self.ticket = aftermath.record.entries, None, ""
        else:
            update = update_of(player, aftermath)
            self.entries, self.question = update.entries, update.question
            self.ticket = ticket_of(aftermath, update)

    @property
    def subject(self) -> Veteran | None:
        return self.warband.find(self.question.fighter) if self.question else None

    @property
    def options(self) -> list[tuple[Choose, Text]]:
        if not self.question:
            return []
        words = option_words(self.question, self.warband, self.tables)
        return list(zip(map(Choose, map(str, self.question.options)), words, strict=False))

    @property
    def dice(self) -> list[range]:
        """The faces of each die that the question asks for."""
        dice = self.question.dice if self.question else None
        return [range(1, dice.faces + 1)] * dice.count if dice else []

    @property
    def fighters(self) -> list[FighterResult]:
        """Those who fell come first, in the order in which they roll."""
        deeds = {one.fighter: one for one in self.report.deeds} if self.report else {}
        named = {*deeds, *(entry.fighter for entry in self.entries)}
        everybody = sorted((*self.warband.fighters, *self.warband.fallen), key=lambda one: one.id)
        found = [self._result_of(one, deeds.get(one.id)) for one in everybody if one.id in named]
        return sorted(found, key=lambda result: not result.deeds.is_out)

    @property
    def warband_entries(self) -> list[Entry]:
        """What befell the whole warband: mostly money."""
        return [entry for entry in self.entries if entry.fighter is None]

    @property
    def income(self) -> int:
        return sum(entry.money for entry in self.entries)

    def _result_of(self, veteran: Veteran, deeds: Deeds | None) -> FighterResult:
        own = [entry for entry in self.entries if entry.fighter == veteran.id]
        is_dead = any(entry.what is What.DIED for entry in own)
        gained = sum(entry.number for entry in own if entry.what is What.EXPERIENCE)
        if deeds and self.report and not is_dead:  # It is shown before the rules have booked it.
            gained = max(gained, experience_for(deeds, self.report, self.tables))
        shown = [entry for entry in own if entry.what is not What.EXPERIENCE]
        return FighterResult(veteran, deeds or Deeds(veteran.id), gained, shown, is_dead)
