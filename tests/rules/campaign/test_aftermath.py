from dataclasses import replace
from random import Random

import pytest

from rules.battle import AnswersDoNotFit, Purpose, automatic, read_answers, write_answers
from rules.campaign import advances, aftermath, updates
from rules.campaign.entries import Entry, What
from rules.campaign.reporting import Deeds, Report
from tests.rules.campaign.bands import after, band, injured, scripted, whats
from tests.rules.game import TABLES, item, sheet

NUMBERS = TABLES.campaign
FIRST, SECOND, *_ = NUMBERS.thresholds
ADVANCES = {row.slug: row for row in TABLES.advances}
INJURIES = {row.slug: row for row in TABLES.injuries}


def with_traits(*rows):
    return replace(sheet(), traits=tuple(row.trait for row in rows))


@pytest.mark.parametrize("roll", [2, 3])
def test_the_dead_take_their_kit_with_them_and_gain_nothing(roll):
    warband = injured(band(sheet("fighter", "rifle")), roll).warband

    assert (warband.find(1), warband.stash) == (None, ())
    assert [(one.id, one.experience, one.battles) for one in warband.fallen] == [(1, 0, 1)]


@pytest.mark.parametrize(
    ("roll", "stat", "slug"),
    [(4, "mobility", "lame"), (5, "wounds", "old-wound"), (11, "shooting", "lost-an-eye")],
)
def test_a_lasting_injury_lowers_a_characteristic_and_his_price(roll, stat, slug):
    before, now = sheet(), injured(band(), roll).warband.find(1).sheet

    assert getattr(now.stats, stat) == getattr(before.stats, stat) - 1
    assert now.price == before.price + INJURIES[slug].worth < before.price


def test_an_injury_that_would_take_a_characteristic_below_one_is_a_recovery():
    lame = with_traits(*[INJURIES["lame"]] * (sheet().stats.mobility - 1))

    update = injured(band(lame), 4)

    assert update.warband.find(1).sheet == lame
    assert whats(update)[0] == "recovered"


@pytest.mark.parametrize("roll", [7, 8, 9])
def test_a_full_recovery_changes_nothing(roll):
    assert injured(band(), roll).warband.fighters == after(band()).warband.fighters


def test_the_laid_up_do_not_count_toward_the_rating_and_miss_one_round_of_any_kind():
    hurt = injured(band(), 6).warband
    dice = automatic(Random(0))

    assert hurt.rating == band().rating - sheet().price
    assert 1 not in [one.id for one in hurt.line_up.fighters]
    for served in (
        after(hurt, Deeds(2)),
        updates.run(aftermath.after_bye, hurt, TABLES, answerer=dice),
        updates.run(aftermath.after_forfeit, hurt, TABLES),
    ):
        assert served.warband.rating == band().rating
        assert served.warband.find(1).experience == hurt.find(1).experience


def test_robbers_take_his_dearest_weapon_and_never_his_armour():
    armour = max((one for one in TABLES.items if one.is_armour), key=lambda one: one.price)
    robbed = injured(band(sheet("fighter", "dagger", armour, main="sword")), 10).warband.find(1)

    assert set(robbed.sheet.items) == {item("dagger"), armour}
    assert robbed.sheet.main == item("dagger")
    assert "nothing_to_rob" in whats(injured(band(), 10))


def test_the_owner_picks_which_of_two_equal_weapons_is_taken():
    twin = replace(item("rifle"), price=item("sword").price)
    warband = band(sheet("fighter", twin, "sword"))

    question = injured(warband, 10).question
    kept = injured(warband, 10, robbed=["rifle"]).warband.find(1).sheet.items

    assert aftermath.option_words(question, warband, TABLES) == [twin.name, item("sword").name]
    assert kept == (item("sword"),)


def test_hardening_adds_to_the_experience_of_the_battle():
    assert injured(band(), 12).warband.find(1).experience == 3


def test_experience_is_for_taking_part_winning_and_each_enemy():
    slow = replace(TABLES, campaign=replace(NUMBERS, advance_1=8))

    warband = after(band(), Deeds(1, kills=2), slow, {"has_won": True}).warband

    assert (warband.find(1).experience, warband.find(1).kills) == (4, 2)
    assert warband.find(2).experience == 0


def test_he_keeps_either_of_two_rolls_and_pays_nothing():
    warband = band(experience=FIRST - 1)

    question = after(warband, advance=[[1, 3]]).question
    taken = after(warband, advance=[[1, 3]], keep_advance=["keen-eye"]).warband

    assert question.options == ("fleet", "keen-eye")
    assert (
        aftermath.option_words(question, warband, TABLES)[1].say("en") == "Keen eye (+1 Shooting)"
    )
    assert taken.find(1).sheet.stats.shooting == sheet().stats.shooting + 1
    assert taken.rating == warband.rating + ADVANCES["keen-eye"].worth
    assert taken.treasury == after(band()).warband.treasury
    assert advances.next_threshold(taken.find(1), TABLES) == SECOND


def test_a_roll_that_he_cannot_take_is_made_again():
    warband = band(with_traits(*[ADVANCES["fleet"]] * 2), experience=FIRST - 1)

    update = after(warband, advance=[[1, 4], [1], [4]])

    assert update.warband.find(1).sheet.traits[-1] == ADVANCES["thick-hide"].trait
    assert [roll.faces for entry in update.entries for roll in entry.rolls][:3] == [
        (1, 4),
        (1,),
        (4,),
    ]


def test_a_six_is_an_attack_once_or_a_skill_that_he_lacks():
    known, new = TABLES.skill("hardy"), TABLES.skill("master-shooter")
    veteran = replace(with_traits(ADVANCES["quick-hands"]), skills=(known,))

    options = after(band(experience=FIRST - 1), advance=[[6, 6]]).question.options
    taught = after(band(veteran, experience=FIRST - 1), advance=[[6, 6]]).warband.find(1).sheet

    assert options == ("quick-hands", "new-skill:master-shooter", "new-skill:hardy")
    assert (taught.skills, taught.price) == ((known, new), veteran.price + new.price)


def test_two_advances_can_come_at_once():
    update = after(band(experience=SECOND - 1), advance=[[2, 2], [5, 5]])

    assert whats(update).count("advanced") == update.warband.find(1).advances == 2


def test_one_with_nothing_left_to_learn_rolls_nothing():
    update = after(band(experience=FIRST), tables=replace(TABLES, advances=()))

    assert update.question is None
    assert advances.advances_due(update.warband.find(1), TABLES) == 0


@pytest.mark.parametrize(
    ("report", "more"),
    [
        ({}, 0),
        ({"has_won": True}, NUMBERS.income_for_win),
        ({"rating": 300, "enemy_rating": 334}, 34 * NUMBERS.underdog_percent // 100),
        ({"rating": 334, "enemy_rating": 300}, 0),
    ],
)
def test_income(report, more):
    warband = after(band(money=7), report=report, income=[[2, 3, 6]]).warband

    assert warband.treasury == 7 + NUMBERS.income + 11 + more


def test_a_bye_gives_plain_income_and_a_forfeit_none():
    bye = updates.run(
        aftermath.after_bye, band(), TABLES, answerer=scripted(income=[[1, 1, 1]])
    ).warband

    assert (bye.treasury, bye.fighters) == (NUMBERS.income + 3, band().fighters)
    assert updates.run(aftermath.after_forfeit, band(), TABLES).warband == band()


def test_an_early_concession_earns_nothing_but_still_loses_what_exploded():
    warband = band(sheet("fighter", "rifle"))

    now = after(warband, Deeds(1, lost=("rifle",)), report={"earns_nothing": True}).warband

    assert (now.treasury, now.find(1).experience, now.find(1).sheet.items) == (0, 0, ())


def test_a_loss_comes_out_of_starting_kit_first_and_robbers_leave_it():
    rifle = item("rifle")
    profile = replace(TABLES.profile("fighter"), starting_kit=(rifle,))
    warband = band(replace(sheet("fighter", rifle, rifle), profile=profile))

    once = after(warband, Deeds(1, lost=("rifle",))).warband
    twice = after(warband, Deeds(1, lost=("rifle", "rifle"))).warband

    assert once.find(1).sheet.items == (rifle, rifle)
    assert twice.find(1).sheet.items == injured(twice, 10).warband.find(1).sheet.items == (rifle,)


@pytest.mark.parametrize("seed", range(5))
def test_pausing_at_every_question_gives_what_one_run_gives(seed):
    warband = band(sheet("fighter", "rifle"), experience=SECOND)
    report = Report(tuple(Deeds(one.id, is_out=True, kills=3) for one in warband.fighters))
    whole = updates.run(
        aftermath.after_battle, warband, TABLES, report, answerer=automatic(Random(seed))
    )

    answer, update = (
        automatic(Random(seed)),
        updates.run(aftermath.after_battle, warband, TABLES, report),
    )
    while update.question:
        assert update.warband == warband
        stored = write_answers([*update.answers, answer(update.question)])
        update = updates.run(
            aftermath.after_battle, warband, TABLES, report, answers=read_answers(stored)
        )

    assert update == whole
    rolled = [one.value for one in whole.answers if one.purpose.form == "dice"]
    assert [roll.faces for entry in whole.entries for roll in entry.rolls] == rolled


def test_answers_for_another_battle_are_refused():
    answers = injured(band(), 7).answers

    assert answers[0].purpose is Purpose.INJURY
    with pytest.raises(AnswersDoNotFit):
        updates.run(aftermath.after_battle, band(), TABLES, Report((Deeds(1),)), answers=answers)


def test_a_name_stays_text_in_both_languages():
    entry = injured(band(name="{0} <b>"), 4).entries[0]

    assert (entry.words.say("en"), entry.words.say("ru")) == (
        "{0} <b>: Lame (−1 Mobility).",
        "{0} <b>: Хромота (−1 к Подвижности).",
    )
    assert all(
        Entry(what).words.ru != Entry(what).words.en for what in What if what is not What.INJURED
    )
