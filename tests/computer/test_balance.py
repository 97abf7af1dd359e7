"""Fitting prices. The statistics are tried on made-up results, and the whole on real games."""

import json
from dataclasses import replace
from random import Random

import pytest

from arsenal.shipped import example_tables
from computer.balance import (
    FULL_GAMES,
    GAMES_FOR_ONE_ROW,
    CannotStudy,
    Deal,
    Fixture,
    Played,
    Study,
    findings_of,
    key_of,
)
from computer.balance.findings import Unjudged
from computer.balance.sense import outclassed
from computer.levels import Level
from rules.tables_format import read_tables
from tests.rules.game import TABLES, document, row


def small_ruleset(**railgun):
    """Few rows, small warbands and short games, and a gun for next to nothing."""
    doc = document()
    doc["limits"] |= {"budget": 130, "max_fighters": 5, "min_fighters": 2}
    doc["profiles"] = [row(doc, "fighter"), row(doc, "recruit")]
    gun = row(doc, "rifle") | {"slug": "railgun", "name_en": "Railgun", "name_ru": "Рельсотрон"}
    gun |= {"damage": "6", "properties": {"armour_piercing": 3}, "misfire_table": None, "price": 2}
    doc["items"] = [row(doc, "axe") | {"price": 40}, row(doc, "light-armour"), gun | railgun]
    doc["skills"] = []
    tables = read_tables(doc)
    return replace(tables, scenarios=(tables.scenario("skirmish"), tables.scenario("own")))


def run(study, play=None):
    played = []
    for number in range(study.rounds):
        played += map(play or study.play, study.plan(number, played))
    return played


def by_worth(tables, worth):
    """Plays no game: the margin is the difference in true worth, and luck."""

    def play(fixture):
        a, b = (sum(map(worth, one.sheets(tables))) for one in (fixture.a, fixture.b))
        luck = Random(fixture.seed)
        leads = tuple(round(a - b + luck.gauss(0, tables.limits.budget / 5)) for _ in range(2))
        return Played(fixture, tuple(int(lead < 0) for lead in leads), leads, (0, 1))

    return play


def by_slug(findings):
    return {one.row.slug: one for one in findings.appraisals}


@pytest.fixture(scope="module")
def real_run():
    study = Study(small_ruleset(), games=200, level=Level.NORMAL)
    return study, run(study)


def test_a_gun_for_next_to_nothing_is_found_and_so_is_a_warband_that_it_breaks(real_run):
    study, played = real_run
    findings = findings_of(study, played)
    gun, best = by_slug(findings)["railgun"], findings.challengers[0]
    assert findings.games == 200
    assert (gun.deal, gun.low > 6, gun.suggested > 10) == (Deal.CHEAP, True, True)
    assert by_slug(findings)["axe"].deal is Deal.DEAR
    assert best.breaks_prices
    assert best.muster.is_legal(study.tables)
    assert best.muster.purchases(study.tables)[gun.row] >= 3
    assert [(one.slug, why) for one, why in findings.unjudged] == [("own", Unjudged.NOT_PLAYED)]


def test_a_challenger_is_scored_on_games_that_did_not_choose_it_and_its_win_replays(real_run):
    study, played = real_run
    findings = findings_of(study, played)
    assert sum(one.score.games for one in findings.challengers) == 2 * study.sizes[-1]
    assert len({one.fixture.seed for one in played}) == len(played)
    fixture, game = findings.challengers[0].replay
    match = study.match(fixture)
    *_, (_, last) = match.steps(game)
    assert last.battle.result.winner == match.side_of_a(game)


def test_games_may_be_stored_and_come_back_in_any_order(real_run):
    study, played = real_run
    stored = [Played.from_json(one) for one in json.loads(json.dumps(played))]
    first, second = study.sizes[:2]
    planned = Study(study.tables, 200, level=Level.NORMAL).plan(1, stored[:first][::-1])
    assert planned == [one.fixture for one in played[first : first + second]]
    assert Fixture.from_json(json.loads(json.dumps(planned[0]))) == planned[0]
    assert findings_of(study, stored[::-1]) == findings_of(study, played)


@pytest.mark.parametrize("fixtures", [0, 1, 30])
def test_findings_fill_in(real_run, fixtures):
    study, played = real_run
    findings = findings_of(study, played[:fixtures])
    assert (findings.games, findings.challengers) == (2 * fixtures, [])
    assert bool(findings.appraisals) == bool(fixtures)
    assert all(one.low <= one.worth <= one.high for one in findings.appraisals)


@pytest.fixture(scope="module")
def made_up_run():
    """The gun is worth 15 to a recruit and nothing to a fighter, and the axe 10."""
    tables = small_ruleset(price=10)
    gun, axe = tables.item("railgun"), tables.item("axe")

    def worth(sheet):
        of_gun = 15 * (gun in sheet.items and sheet.profile.slug == "recruit")
        return sheet.profile.price + of_gun + 10 * (axe in sheet.items) + 4 * bool(sheet.armour)

    study = Study(tables, games=1500)
    return study, run(study, by_worth(tables, worth))


def test_a_row_is_priced_by_its_best_use_and_not_its_average_one(made_up_run):
    found = by_slug(findings_of(*made_up_run))
    # At its average worth, recruits with it would be a bargain.
    armed = found["railgun"].worth + found["recruit"].worth
    assert armed / found["fighter"].worth == pytest.approx((15 + 15) / 25, rel=0.07)


def test_nobody_would_buy_what_is_far_too_dear(made_up_run):
    assert [one.row.slug for one in findings_of(*made_up_run).unwanted] == ["axe"]


def test_pins_stay_and_set_the_scale_of_the_rest(made_up_run):
    free = by_slug(findings_of(*made_up_run))
    doubled = {key_of(free[one].row): round(2 * free[one].worth) for one in ("fighter", "recruit")}
    pinned = by_slug(findings_of(*made_up_run, doubled))
    assert pinned["fighter"].suggested == doubled["profiles:fighter"]
    assert pinned["railgun"].suggested == pytest.approx(2 * free["railgun"].worth, rel=0.15)


def test_one_row_is_priced_in_under_a_tenth_of_the_games():
    flamer = TABLES.item("flamer")
    study = Study(TABLES, GAMES_FOR_ONE_ROW, focus="items:flamer")
    true = by_worth(
        TABLES, lambda sheet: sheet.price - flamer.price / 2 * sheet.items.count(flamer)
    )
    findings = findings_of(study, run(study, true))
    (found,) = findings.appraisals
    assert findings.games < FULL_GAMES / 10
    assert found.suggested == pytest.approx(flamer.price / 2, rel=0.25)


def test_every_warband_keeps_to_its_faction_and_lists_and_every_row_is_accounted_for():
    tables = example_tables()
    study = Study(tables, games=400)
    played = run(study, by_worth(tables, lambda sheet: sheet.price))
    for muster in {muster for one in played for muster in one.fixture[:2]}:
        hires = {member.profile for member in tables.faction(muster.faction).members}
        assert {sheet.profile for sheet in muster.sheets(tables)} <= hires
        assert all(map(study.market.allows, muster.outfits))
    findings = findings_of(study, played)
    named = {one.row for one in findings.appraisals} | {one for one, _ in findings.unjudged}
    assert {*tables.profiles, *tables.skills, *tables.items} <= named
    assert findings.challengers
    assert all(one.muster.is_legal(tables) for one in findings.challengers)
    written = [one for one in findings.appraisals if one.row.special_rules]
    assert written
    assert all(one.suggested == one.row.price for one in written)


@pytest.mark.parametrize(
    ("change", "focus", "words"),
    [
        ({"scenarios": (TABLES.scenario("own"),)}, "", "No scenario"),
        ({"limits": replace(TABLES.limits, budget=20)}, "", "No legal warband"),
        ({}, "items:nothing", "No fighter can buy"),
    ],
)
def test_what_cannot_be_studied_is_refused(change, focus, words):
    with pytest.raises(CannotStudy, match=words):
        Study(replace(TABLES, **change), focus=focus).check()


def test_a_row_outclasses_another_only_if_it_is_no_worse_in_any_way():
    pairs = {(a.slug, b.slug) for a, b in outclassed([*TABLES.profiles, *TABLES.items])}
    assert {("rifle", "musket"), ("medium-armour", "light-armour"), ("leader", "veteran")} <= pairs
    assert not {("heavy-armour", "medium-armour"), ("leader", "brute"), ("rifle", "sling")} & pairs
