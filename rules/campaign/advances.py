"""11.5: what a fighter gains by his experience."""

from dataclasses import dataclass, replace

from rules.campaign.entries import Entry, What
from rules.campaign.injuries import with_trait
from rules.campaign.updates import log
from rules.campaign.warband import Company, Veteran, in_words
from rules.campaign_tables import Advance
from rules.dice import Dice
from rules.fighter import Who
from rules.procedures.play import Play
from rules.purposes import Purpose
from rules.tables import Skill, Tables
from rules.text import Text

_TWO_DICE = Dice(2, 6)


@dataclass(frozen=True)
class Gain:
    """One thing that a fighter can take: a row of the table, with the skill if it teaches one."""

    advance: Advance
    skill: Skill | None = None

    @property
    def key(self) -> str:
        """How an answer names it."""
        return f"{self.advance.slug}:{self.skill.slug}" if self.skill else self.advance.slug

    @property
    def words(self) -> Text:
        return in_words(self.skill or self.advance.trait)

    @property
    def price(self) -> int:
        return self.skill.price if self.skill else self.advance.worth

    def given_to(self, fighter: Veteran) -> Veteran:
        if not self.skill:
            return with_trait(fighter, self.advance.trait)
        sheet = fighter.sheet
        return replace(fighter, sheet=replace(sheet, skills=(*sheet.skills, self.skill)))

    def entry(self, fighter: Veteran) -> Entry:
        return fighter.entry(What.ADVANCED, self.skill or self.advance.trait)


def advances_due(fighter: Veteran, tables: Tables) -> int:
    earned = sum(fighter.experience >= needed for needed in tables.campaign.thresholds)
    return max(0, earned - fighter.advances)


def next_threshold(fighter: Veteran, tables: Tables) -> int | None:
    """The experience at which he gains his next advance, if he has any left to gain."""
    return next(iter(tables.campaign.thresholds[fighter.advances :]), None)


def gains_open_to(fighter: Veteran, tables: Tables) -> dict[str, Gain]:
    """By their keys."""
    sheet, gains = fighter.sheet, []
    skills = [
        skill
        for skill in tables.skills
        if not skill.retired and skill not in sheet.all_skills and sheet.profile.may_learn(skill)
    ]
    taken = [trait.slug for trait in sheet.traits]
    for advance in (row for row in tables.advances if not row.retired):
        if advance.teaches_skill:
            gains += [Gain(advance, skill) for skill in skills]
        elif advance.times is None or taken.count(advance.trait.slug) < advance.times:
            gains.append(Gain(advance))
    return {gain.key: gain for gain in gains}


def roll_advances(play: Play, warband: Company, tables: Tables) -> Company:
    for fighter in warband.fighters:
        advanced = fighter
        for _ in range(advances_due(fighter, tables)):
            advanced = _advance(play, replace(advanced, advances=advanced.advances + 1), tables)
        warband = warband.put(advanced)
    return warband


def _advance(play: Play, fighter: Veteran, tables: Tables) -> Veteran:
    """Roll a D6 twice, and keep either result. Re-roll one that he cannot take."""
    who, gains = Who(0, fighter.id), gains_open_to(fighter, tables)
    if not gains:
        log(play, fighter.entry(What.NOTHING_TO_LEARN))
        return fighter
    usable = {gain.advance.face for gain in gains.values()}
    faces = list(play.roll_each(Purpose.ADVANCE, who, _TWO_DICE))
    for die in range(len(faces)):
        while faces[die] not in usable:
            faces[die] = play.roll(Purpose.ADVANCE, who)
    log(play, fighter.entry(What.ADVANCE_DUE))
    options = [key for key, gain in gains.items() if gain.advance.face in faces]
    key = max(options, key=lambda key: gains[key].price)
    if len(options) > 1:
        key = play.choose(Purpose.KEEP_ADVANCE, who, options, key, tuple(faces))
    log(play, gains[key].entry(fighter))
    return gains[key].given_to(fighter)
