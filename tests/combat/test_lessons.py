"""The lessons: each teaches its rule, and a player's wins are kept."""

from dataclasses import replace

import pytest
from django.utils.html import escape
from playwright.sync_api import expect

from arsenal.lessons import PUPIL, lesson_tables, lessons
from arsenal.models import LESSONS_SLUG, Ruleset
from arsenal.revisions import newest_tables, publish
from combat.lineup import lineup_of
from combat.models import Battle
from combat.play import actions
from combat.play.access import Computer
from combat.play.moves import make_move
from computer import Level
from computer.games import play_game
from osechka.setup import load_first_content
from rules.battle import Purpose
from rules.battle.actions import Concede
from tests.conftest import PASSWORD
from tools.lessons import share_won

LESSONS = "/battles/lessons/"
FIRST, SECOND, *LATER = lessons().values()
ROLLS_TAUGHT = {
    "first-shot": Purpose.REACTION,
    "grenade": Purpose.INTERCEPT,
    "misfires": Purpose.FIREARM_MISFIRE,
    "flamer": Purpose.TEMPLATE,
    "spears": Purpose.BLOCKED_DIE,
    "lunge": Purpose.LUNGE_DIE,
    "sniper": Purpose.TO_HIT,
    "armour": Purpose.SAVE,
}


def start(client, lesson):
    address = client.post(LESSONS, {"lesson": lesson.slug}).url
    return Battle.objects.get(key=address.split("/")[-2])


def finish(client, lesson, winner):
    """The page of a lesson that the other side has conceded."""
    battle, loser = start(client, lesson), 1 - winner
    make_move(
        Computer(loser),
        battle.key,
        battle.step,
        lambda game: actions.begin(game, Concede(loser), loser),
    )
    return client.get(battle.get_absolute_url()).text


def offers(page, lesson):
    return f'form="lesson" name="lesson" value="{lesson.slug}"' in page


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_a_lesson_opens_on_the_pupils_move_with_its_briefing_and_a_prompt(client, ruleset, lesson):
    battle = start(client, lesson)
    assert (battle.awaited, battle.turn, battle.computer_due) == (PUPIL, 1, None)
    for language in ("en", "ru"):
        page = client.get(battle.get_absolute_url(), headers={"Accept-Language": language}).text
        assert escape(getattr(lesson.scenario.briefing, language).splitlines()[0]) in page
        assert any(escape(getattr(one, language)) in page for one in lesson.prompts.values())
    for part in ("result", "replay", "dice"):
        assert client.get(f"{battle.get_absolute_url()}{part}/").status_code == 200


@pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
def test_most_games_of_a_lesson_come_to_its_rule(lesson):
    def has_the_roll(seed):
        game = play_game(lesson.opening(), (Level.HARD, lesson.opponent), seed)
        asked = (answer.purpose for _, progress in game for answer in progress.answers)
        return ROLLS_TAUGHT[lesson.slug] in asked

    assert sum(map(has_the_roll, range(10))) > 5


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LATER, ids=lambda lesson: lesson.slug)
def test_a_later_lesson_rewards_thought(lesson):
    assert share_won(lesson, Level.HARD, games=100) >= 0.6
    assert share_won(lesson, Level.EASY, games=100) <= 0.35


def test_a_win_offers_the_next_lesson_and_a_defeat_a_hint_and_another_try(client, ruleset):
    lost = finish(client, FIRST, winner=1)
    assert FIRST.hint.en in lost
    assert offers(lost, FIRST)
    assert offers(client.get("/").text, FIRST)

    won = finish(client, FIRST, winner=PUPIL)
    assert FIRST.hint.en not in won
    assert offers(won, SECOND)
    assert offers(client.get("/").text, SECOND)
    assert "That was the last lesson" in finish(client, LATER[-1], winner=PUPIL)


def test_an_unfinished_lesson_is_taken_up_again(client, as_stranger):
    assert start(client, FIRST) == start(client, FIRST) != start(as_stranger, FIRST)


def test_a_guests_wins_join_those_of_the_account_that_he_signs_in_to(client, as_owner, as_stranger):
    finish(as_owner, SECOND, winner=PUPIL)
    finish(client, FIRST, winner=PUPIL)
    assert "Won: 1 of 8." in client.get(LESSONS).text
    client.post("/accounts/sign-in/", {"username": "owner", "password": PASSWORD})
    assert "Won: 2 of 8." in client.get(LESSONS).text
    assert "Won:" not in as_stranger.get(LESSONS).text


def test_the_home_page_leads_to_a_lesson_until_he_plays_something_else(client, ruleset):
    assert offers(client.get("/").text, FIRST)
    client.post("/battles/try/")
    page = client.get("/").text
    assert not offers(page, FIRST)
    assert f'href="{LESSONS}"' in page


def test_an_unknown_lesson_starts_nothing(client, ruleset):
    assert client.post(LESSONS, {"lesson": "hold"}).status_code == 404
    assert not Battle.objects.exists()


def test_a_spectator_is_offered_no_lesson(client, as_stranger):
    finish(client, FIRST, winner=1)
    page = as_stranger.get(f"/battles/{Battle.objects.get().watch_key}/").text
    assert not offers(page, FIRST)


def test_an_older_site_gains_the_lessons_and_its_edits_do_not_reach_them(client, ruleset):
    Ruleset.objects.filter(slug=LESSONS_SLUG).update(head=None)
    Ruleset.objects.filter(slug=LESSONS_SLUG).delete()
    tables = newest_tables(ruleset)
    items = tuple(replace(item, price=item.price + 1) for item in tables.items)
    publish(ruleset, replace(tables, items=items), base=ruleset.head_id, author=None)
    load_first_content()
    load_first_content()
    assert Ruleset.objects.get(slug=LESSONS_SLUG).revisions.count() == 1
    assert lineup_of(start(client, FIRST)).tables.item("rifle") == lesson_tables().item("rifle")


def test_the_lessons_are_in_no_list_of_scenarios_and_nobody_edits_them(as_admin):
    start(as_admin, FIRST)
    for address in ("/battles/new/", "/arsenal/default/scenarios/", "/campaigns/new/"):
        page = as_admin.get(address)
        assert page.status_code == 200
        assert FIRST.scenario.name.en not in page.text
    assert as_admin.get(f"/arsenal/{LESSONS_SLUG}/edit/").status_code == 403


def test_a_newcomer_is_led_from_the_home_page_to_his_first_shot(open_page):
    page = open_page("/")
    page.get_by_role("button", name="Learn in three minutes").click()
    hint = page.locator("#field-hint")
    expect(hint).to_have_text(FIRST.prompts["start"].en)
    box, token = hint.bounding_box(), page.locator(".token.side-a").first.bounding_box()
    assert box["y"] + box["height"] < token["y"]
    for fighter, hex_, prompt in ((0, "2,8", "orders"), (1, "4,9", "end")):
        page.goto(f"{page.url.partition('?')[0]}?fighter={fighter}&hex={hex_}")
        expect(hint).to_have_text(FIRST.prompts["move"].en)
        page.locator("#confirm").click()
        expect(hint).to_have_text(FIRST.prompts[prompt].en)
    page.get_by_role("button", name="End the activation").click()
    expect(hint).to_have_text(FIRST.prompts["preempt"].en)
