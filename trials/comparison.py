"""Two trials of one warband: what was changed between them, and whether it helped."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext

from rules.battlefield import Battlefield
from rules.effects import Trait
from rules.sheet import Sheet
from rules.tables import Item, Profile, Skill
from rules.warband import Warrior
from trials.models import Trial
from trials.noise import Estimate
from trials.report import TONES, TrialReport, rules_of
from web.jobs.job import Status
from web.wording import local

RowKey = tuple[type, str]  # Its table and its slug: a name changes with the language and by edits.


class FighterChange(NamedTuple):
    """What one fighter has gained and lost. His profile comes and goes with him."""

    name: str
    gained: list[str]
    lost: list[str]


class Shift(NamedTuple):
    """Of the score, in whole percentage points."""

    before: Estimate
    after: Estimate

    @property
    def difference(self) -> Estimate:
        return self.after.minus(self.before)

    @property
    def points(self) -> int:
        """Between the two figures as they are shown."""
        return round(100 * self.after.value) - round(100 * self.before.value)

    @property
    def noise(self) -> int:
        return round(100 * (self.difference.high - self.difference.low) / 2)

    @property
    def side(self) -> int:
        return self.difference.side_of(0)

    @property
    def tone(self) -> str:
        return TONES[self.side]


@dataclass(frozen=True)
class Comparison:
    before: TrialReport
    after: TrialReport

    @property
    def pair(self) -> tuple[TrialReport, TrialReport]:
        return self.before, self.after

    @cached_property
    def shift(self) -> Shift:
        return Shift(self.before.bar.estimate, self.after.bar.estimate)

    @property
    def by_rival(self) -> list[tuple[str, Shift]]:
        """With only one rival, it would repeat the whole."""
        earlier = {one.key: one.bar for one in self.before.meetings if one.score.games}
        return [
            (one.rival.name, Shift(earlier[one.key].estimate, one.bar.estimate))
            for one in self.after.meetings
            if one.key in earlier and one.score.games and len(self.after.meetings) > 1
        ]

    @cached_property
    def changes(self) -> list[FighterChange]:
        old, new = ({one.id: one for one in side.trial.roster.fighters} for side in self.pair)
        changes = []
        for id_, fighter in (old | new).items():
            had, has = _owned(old.get(id_)), _owned(new.get(id_))
            if had != has:
                gained, lost = _names(has - had, fighter), _names(had - has, old.get(id_))
                changes.append(FighterChange(fighter.name, gained, lost))
            elif _hands(old[id_].sheet) != _hands(fighter.sheet):
                changes.append(FighterChange(fighter.name, [gettext("another grip")], []))
        return changes

    @property
    def other_differences(self) -> list[str]:
        return list(_other_differences(self.before.trial, self.after.trial))


def baseline(trial: Trial, others: Sequence[Trial]) -> Trial | None:
    """The latest earlier trial on the same terms: if it can be, a whole one of another version."""
    alike = (one for one in others if one.number < trial.number and _terms(one) == _terms(trial))
    return max(
        alike,
        key=lambda one: (one.version != trial.version, one.status == Status.DONE, one.number),
        default=None,
    )


def _terms(trial: Trial) -> tuple[object, ...]:
    return trial.against, trial.level, trial.mission, rules_of(trial.scenario), _maps(trial)


def _maps(trial: Trial) -> set[Battlefield]:
    return {named.battlefield for named in trial.named_battlefields}


def _other_differences(one: Trial, other: Trial) -> Iterator[str]:
    if _line_ups(one) != _line_ups(other):
        yield gettext("the rivals")
    if one.level != other.level:
        yield gettext("the computer’s level")
    if one.mission != other.mission:
        yield gettext("the scenario")
    elif rules_of(one.scenario) != rules_of(other.scenario):
        yield gettext("the scenario’s rules")
    if _maps(one) != _maps(other):
        yield gettext("the battlefields")
    if one.revision_id != other.revision_id:
        yield gettext("the tables")
    if one.release != other.release:
        yield gettext("the site’s version")


def _line_ups(trial: Trial) -> list[list[Counter[RowKey]]]:
    return [[_owned(fighter) for fighter in rival.fighters] for rival in trial.rivals]


def _rows(fighter: Warrior | None) -> list[Profile | Item | Skill | Trait]:
    """Each thing that makes him what he is."""
    if fighter is None:
        return []
    sheet = fighter.sheet
    return [sheet.profile, *sheet.items, *sheet.skills, *sheet.traits]


def _owned(fighter: Warrior | None) -> Counter[RowKey]:
    return Counter((type(row), row.slug) for row in _rows(fighter))


def _names(owned: Counter[RowKey], fighter: Warrior | None) -> list[str]:
    names = {(type(row), row.slug): local(row.name) for row in _rows(fighter)}
    return [names[key] for key in owned.elements()]


def _hands(sheet: Sheet) -> list[str | None]:
    return [item.slug if item else None for item in (sheet.main, sheet.off)]
