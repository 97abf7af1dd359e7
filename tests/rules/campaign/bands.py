"""Campaign warbands, and what follows a battle driven by scripted dice."""

from dataclasses import replace

from rules.battle import Purpose
from rules.campaign import aftermath, limits, updates
from rules.campaign.entries import Entry, What
from rules.campaign.reporting import Deeds, Report
from rules.campaign.warband import Company, Veteran
from tests.rules.game import TABLES, sheet

LEADER = next(profile for profile in TABLES.profiles if profile.min)


def band(*sheets, money=0, **of_the_first):
    """These fighters with ids from 1, and after them whoever makes the warband legal."""
    warband = Company(
        fighters=tuple(Veteran(id_, "", one) for id_, one in enumerate(sheets or [sheet()], 1))
    )
    warband = warband.put(replace(warband.fighters[0], **of_the_first))
    for profile in limits.cheapest_recruits(warband, TABLES):
        recruit = Veteran(len(warband.fighters) + 1, "", sheet(profile.slug))
        warband = replace(warband, fighters=(*warband.fighters, recruit))
    return funded(replace(warband, last_id=len(warband.fighters)), money)


def funded(warband, money):
    return warband.booked(Entry(What.MONEY_CORRECTED, money=money))


def scripted(**script):
    """An answerer with a list of values for each purpose. It pauses when one has run out."""
    left = {Purpose(key): list(values) for key, values in script.items()}

    def answer(question):
        values = left.get(question.purpose)
        return question.answer(values.pop(0)) if values else None

    return answer


def after(warband, deeds=None, tables=TABLES, report=None, **script):
    """A battle in which only fighter 1 took part, unless `deeds` says otherwise."""
    answerer = scripted(**{"income": [[1, 1, 1]]} | script)
    whole = Report((deeds or Deeds(1),), **report or {})
    return updates.run(aftermath.after_battle, warband, tables, whole, answerer=answerer)


def injured(warband, roll, **script):
    return after(warband, Deeds(1, is_out=True), injury=[[roll // 2, roll - roll // 2]], **script)


def whats(update):
    return [entry.what.value for entry in update.entries]
