from dataclasses import replace
from random import Random

import pytest

from arsenal.revisions import example_tables
from computer import Level, campaigning
from rules.campaign import limits
from rules.campaign.ranking import GameResult
from rules.campaign.warband import Company
from rules.playout import random_faction, random_warband
from tests.rules.campaign.bands import after, band, funded, injured
from tests.rules.game import TABLES, sheet
from tools.season import Season
from tools.seasons import audit


def refitted(warband, tables=TABLES):
    return campaigning.refit(warband, tables).warband


def founded(tables, source):
    faction = random_faction(tables, source)
    sheets = random_warband(tables, source, faction=faction)
    return limits.join([("", one) for one in sheets], tables, 600, faction=faction)


def test_it_takes_the_advance_that_suits_his_kit():
    def chosen(*kit):
        warband = band(sheet(*kit), experience=TABLES.campaign.advance_1)
        question = after(warband, advance=[[3, 4]]).question
        return campaigning.choose(question, warband, TABLES).value

    assert (chosen("marksman", "rifle"), chosen("fighter", "sword")) == ("keen-eye", "thick-hide")


def test_it_rearms_the_robbed_before_it_hires():
    warband = band(sheet("marksman", "dagger"), sheet("leader", "sword"), sheet("fighter", "axe"))

    now = refitted(funded(warband, 30))

    assert any(item.is_ranged for item in now.find(1).sheet.items)
    assert len(now.fighters) == 3


def test_it_replaces_a_dead_leader_on_credit():
    now = refitted(injured(band(sheet("leader")), 2).warband)

    assert now.treasury < 0
    assert limits.why_not_fight(now, TABLES) is None


@pytest.mark.parametrize("tables", [TABLES, example_tables()], ids=["standard", "example"])
def test_from_nobody_and_a_fortune_it_makes_a_legal_armed_warband(tables):
    for faction in tables.factions or [None]:
        rich = funded(Company(faction=faction), 3000)

        now = refitted(rich, tables)

        assert limits.why_not_fight(now, tables) is None
        assert all(one.sheet.items for one in now.fighters)
        assert 0 <= now.treasury < 2700
        assert now == refitted(rich, tables)


def test_it_sheds_what_a_new_revision_forbids():
    warband = band(sheet("fighter", "rifle", "pistol"), *[sheet()] * 4)
    strict = replace(TABLES, limits=replace(TABLES.limits, ranged_weapons=1, max_fighters=4))

    assert limits.why_not_fight(warband, strict)
    assert limits.why_not_fight(refitted(warband, strict), strict) is None


@pytest.mark.parametrize("tables", [TABLES, example_tables()], ids=["standard", "example"])
def test_a_short_season_with_a_bye_has_no_dead_end_and_balances(tables):
    source = Random(1)
    season = Season(tables, [founded(tables, source) for _ in range(3)], 1, Level.EASY)

    for _ in range(3):
        season.play_round()
        audit(season)

    assert sum(game.other is None for game in season.games) == 3
    assert all(any(one.battles for one in warband.fighters) for warband in season.warbands)


def test_a_warband_with_nobody_fit_forfeits_and_is_back_for_the_next_round():
    season = Season(TABLES, [founded(TABLES, Random(seed)) for seed in (1, 2)], 1)
    for fighter in season.warbands[0].fighters:
        season.warbands[0] = season.warbands[0].put(replace(fighter, is_laid_up=True))

    season.play_round()

    assert season.games == [GameResult(0, 1, winner=1, is_forfeit=True)]
    assert limits.why_not_fight(season.warbands[0], TABLES) is None
