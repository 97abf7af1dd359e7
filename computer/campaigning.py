"""A computer's warband between battles: its choices, its recruits and its shopping."""

from collections.abc import Callable, Sequence
from random import Random

from computer.outfitting import GUN, Need, comforts, essentials, is_gunman, shortlist
from rules.battle import Answer, Answerer, Forbidden, Purpose, Question, RandomSource, roll_dice
from rules.campaign import advances, limits
from rules.campaign.advances import Gain
from rules.campaign.entries import Entry
from rules.campaign.trade import buy, dismiss, hand_over, hire, sell
from rules.campaign.updates import Update
from rules.campaign.warband import Company, Veteran
from rules.effects import Boost
from rules.kit import Sheet, items_on_sale, kit_problems
from rules.kit.hiring import needed_profiles, open_profiles
from rules.procedures.play import Args
from rules.tables import Profile, Tables

Namer = Callable[[Company], str]  # for its next recruit

MOST_FIGHTERS = 15  # More would crowd a battlefield's zone, whatever the ruleset allows.
_WITH_KIT = 1.3  # It hires only when it can also arm him.
_OF_SHOOTING = (Boost.SHOOTING, Boost.TO_HIT, Boost.RELIABILITY)
_OF_MELEE = (Boost.MELEE, Boost.ATTACKS, Boost.COMBAT_RESULT)


def choose(question: Question, warband: Company, tables: Tables) -> Answer:
    """For a choice after a battle. Dice are not the computer's to answer."""
    fighter = warband.find(question.fighter)
    if question.purpose is not Purpose.KEEP_ADVANCE or not fighter:
        return question.answer(question.suggestion)
    gains = advances.gains_open_to(fighter, tables)
    best = max(question.options, key=lambda key: _use_of(gains[str(key)], fighter.sheet))
    return question.answer(best)


def answerer(warband: Company, tables: Tables, dice: RandomSource) -> Answerer:
    """It never pauses."""
    return lambda question: roll_dice(question, dice) or choose(question, warband, tables)


def _use_of(gain: Gain, sheet: Sheet) -> float:
    """Its price, by how much of his fighting it touches."""
    shooting = 0.0 if not GUN.owned_by(sheet) else 0.8 if is_gunman(sheet) else 0.5
    effects = gain.skill.effects if gain.skill else gain.advance.effects
    if effects and all(effect.what in _OF_SHOOTING for effect in effects):
        return 2 * shooting * gain.price
    if effects and all(effect.what in _OF_MELEE for effect in effects):
        return 2 * (1 - shooting) * gain.price
    return gain.price


def refit(warband: Company, tables: Tables, seed: int = 0, namer: Namer | None = None) -> Update:
    """All of its trading before the next battle. One seed gives one result."""
    quartermaster = _Quartermaster(warband, tables, Random(seed), namer)
    quartermaster.shed_what_is_illegal()
    quartermaster.fill_the_ranks()
    quartermaster.supply(essentials)
    while quartermaster.recruit():
        quartermaster.supply(essentials)
    quartermaster.supply(comforts)
    quartermaster.sell_the_stash()
    if not quartermaster.hirable():
        quartermaster.trade_up()
    return Update(quartermaster.warband, tuple(quartermaster.entries))


class _Quartermaster:
    """It knows no rule of trade: it tries one, and the rules allow it or not."""

    def __init__(
        self, warband: Company, tables: Tables, source: Random, namer: Namer | None
    ) -> None:
        self.warband, self.tables, self.source, self.namer = warband, tables, source, namer
        self.entries: list[Entry] = []

    def shed_what_is_illegal(self) -> None:
        """A new revision of the ruleset, or the organiser, may have left it past a limit."""
        for fighter in self.warband.fighters:
            for item in fighter.sheet.bought:
                if kit_problems(self._sheet(fighter), self.tables.limits):
                    self._try(sell, item, fighter.id)
        for fighter in reversed(self.warband.fighters):
            if limits.problems(self.warband, self.tables) and self._is_surplus(fighter):
                self._try(dismiss, fighter.id)

    def fill_the_ranks(self) -> None:
        """With the dearest who mends each minimum, of those that it can pay for."""
        while cheapest := limits.cheapest_recruits(self.warband, self.tables):
            needed = needed_profiles(self.warband.profiles, self.tables, self.warband.faction)
            choices = sorted(needed, key=lambda profile: -profile.price) or cheapest
            if not any(self._hire(profile) for profile in choices):
                return

    def recruit(self) -> bool:
        """The dearer the likelier, and more so if it has had his like before."""
        known = [one.sheet.profile for one in (*self.warband.fighters, *self.warband.fallen)]
        means = self.warband.treasury / _WITH_KIT
        choices = [profile for profile in self.hirable() if profile.price <= means]
        weights = [(1 + profile.price) * (1 + known.count(profile)) for profile in choices]
        return bool(choices) and self._hire(self.source.choices(choices, weights)[0])

    def hirable(self) -> list[Profile]:
        if len(self.warband.fighters) >= min(MOST_FIGHTERS, self.tables.limits.max_fighters):
            return []
        return open_profiles(self.warband.profiles, self.tables, self.warband.faction)

    def supply(self, needs_of: Callable[[Sheet], Sequence[Need]]) -> None:
        for fighter in self._best_first():
            for need in needs_of(fighter.sheet):
                if not need.owned_by(self._sheet(fighter)):
                    self._meet(fighter, need)

    def sell_the_stash(self) -> None:
        for item in self.warband.stash:
            self._try(sell, item)

    def trade_up(self) -> None:
        """With nobody left to hire, its money goes on dearer kit."""
        for fighter in self._best_first():
            for need in (*essentials(fighter.sheet), *comforts(fighter.sheet)):
                sheet = self._sheet(fighter)
                if (old := need.owned_by(sheet)) and old in sheet.bought:
                    before = self.warband, [*self.entries]
                    self._try(sell, old, fighter.id)
                    if not self._meet(fighter, need, dearer_than=old.price * 3 // 2):
                        self.warband, self.entries = before

    def _hire(self, profile: Profile) -> bool:
        return self._try(hire, profile, self.namer(self.warband) if self.namer else "")

    def _meet(self, fighter: Veteran, need: Need, dearer_than: int = -1) -> bool:
        sheet = self._sheet(fighter)
        for item in shortlist(sheet, need, self.warband.stash):
            if self._try(hand_over, item, None, fighter.id):
                return True
        on_sale = items_on_sale(self.tables, [sheet.profile])
        priced = (item for item in on_sale if dearer_than < item.price <= self.warband.treasury)
        items = shortlist(sheet, need, priced)
        items[:2] = self.source.sample(items[:2], len(items[:2]))  # Not everybody the same.
        return any(self._try(buy, item, fighter.id) for item in items)

    def _is_surplus(self, fighter: Veteran) -> bool:
        """Whether he is past a limit, or illegal even with nothing left to sell."""
        place = [one.id for one in self.warband.fighters].index(fighter.id)
        is_crowded = len(self.warband.fighters) > self.tables.limits.max_fighters
        is_needed = limits.cheapest_recruits(self.warband.without(fighter), self.tables)
        problems = limits.problems(self.warband, self.tables)
        return (is_crowded and not is_needed) or any(place in one.culprits for one in problems)

    def _best_first(self) -> list[Veteran]:
        return sorted(self.warband.fighters, key=lambda one: (one.is_laid_up, -one.sheet.price))

    def _sheet(self, fighter: Veteran) -> Sheet:
        return self.warband.get(fighter.id).sheet

    def _try(self, trade: Callable[[Company, Tables, *Args], Update], *args: *Args) -> bool:
        try:
            update = trade(self.warband, self.tables, *args)
        except Forbidden:
            return False
        self.warband = update.warband
        self.entries += update.entries
        return True
