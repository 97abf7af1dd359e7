"""11.3 to 11.6: a warband after a battle, a bye or a forfeit.

`run` pauses a procedure at the first question that nobody answers. To go on, run it again with the
same warband and the answers so far. A question's `fighter` is a `Veteran.id`, and its `side` is 0.
"""

from dataclasses import replace

from rules.battle.questions import Question
from rules.campaign.advances import gains_open_to, roll_advances
from rules.campaign.entries import Entry, What
from rules.campaign.injuries import roll_injury, with_experience
from rules.campaign.reporting import Deeds, Report
from rules.campaign.updates import log
from rules.campaign.warband import Company, Veteran
from rules.fighter import NOBODY, Who
from rules.procedures.play import Play
from rules.purposes import Purpose
from rules.sheet import without
from rules.tables import Tables
from rules.text import Text


def option_words(question: Question, warband: Company, tables: Tables) -> list[Text]:
    """For each of a paused question's options."""
    if question.dice or question.fighter is None:
        return []
    if question.purpose is Purpose.ROBBED:
        return [tables.item(str(slug)).name for slug in question.options]
    gains = gains_open_to(warband.get(question.fighter), tables)
    return [gains[str(key)].words for key in question.options]


def experience_for(deeds: Deeds, report: Report, tables: Tables) -> int:
    """11.5: if he lives."""
    numbers = tables.campaign
    if report.earns_nothing:
        return 0
    for_win = numbers.experience_for_win if report.has_won else 0
    return numbers.experience_for_battle + for_win + numbers.experience_for_kill * deeds.kills


def after_battle(play: Play, warband: Company, tables: Tables, report: Report) -> Company:
    fighters = tuple(replace(fighter, refund=None) for fighter in warband.fighters)
    warband = replace(warband, fighters=fighters, receipts=())
    if report.serves_absence:
        warband = _serve_absences(play, warband)
    for deeds in report.deeds:
        if fighter := warband.find(deeds.fighter):
            fighter = _lose_kit(play, fighter, deeds)
            battles, kills = fighter.battles + 1, fighter.kills + deeds.kills
            warband = warband.put(replace(fighter, battles=battles, kills=kills))
    if report.earns_nothing:
        log(play, Entry(What.GAVE_UP))
        return warband
    for deeds in report.deeds:
        if deeds.is_out and (fighter := warband.find(deeds.fighter)):
            warband = roll_injury(play, warband, tables, fighter)
    for deeds in report.deeds:
        gained = experience_for(deeds, report, tables)
        if gained and (fighter := warband.find(deeds.fighter)):
            warband = warband.put(with_experience(play, fighter, gained))
    warband = roll_advances(play, warband, tables)
    _roll_income(play, tables)
    _add_bonuses(play, tables, report)
    return warband


def after_bye(play: Play, warband: Company, tables: Tables) -> Company:
    """11.8: also for the side whose opponent forfeits."""
    log(play, Entry(What.BYE))
    warband = _serve_absences(play, warband)
    _roll_income(play, tables)
    return warband


def after_forfeit(play: Play, warband: Company, tables: Tables) -> Company:
    """11.2: it earns nothing, but the laid-up have served their absence."""
    log(play, Entry(What.FORFEITED))
    return _serve_absences(play, warband)


def _serve_absences(play: Play, warband: Company) -> Company:
    for fighter in (one for one in warband.fighters if one.is_laid_up):
        log(play, fighter.entry(What.CAME_BACK))
        warband = warband.put(replace(fighter, is_laid_up=False))
    return warband


def _lose_kit(play: Play, fighter: Veteran, deeds: Deeds) -> Veteran:
    """2.9: a loss is taken from his starting kit first, and that is whole again."""
    for slug in without(deeds.lost, (item.slug for item in fighter.sheet.starting_kit)):
        if item := next((one for one in fighter.sheet.bought if one.slug == slug), None):
            log(play, fighter.entry(What.KIT_LOST, item))
            fighter = fighter.losing(item)
    return fighter


def _roll_income(play: Play, tables: Tables) -> None:
    dice = tables.campaign.income_dice
    rolled = play.roll(Purpose.INCOME, Who(0, NOBODY), dice) if dice else 0
    log(play, Entry(What.INCOME, money=tables.campaign.income + rolled))


def _add_bonuses(play: Play, tables: Tables, report: Report) -> None:
    numbers = tables.campaign
    if report.has_won and numbers.income_for_win:
        log(play, Entry(What.WIN_BONUS, money=numbers.income_for_win))
    if (bonus := (report.enemy_rating - report.rating) * numbers.underdog_percent // 100) > 0:
        log(play, Entry(What.UNDERDOG_BONUS, money=bonus))
