import random
import re
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from arsenal.revisions import example_tables
from combat.lineup import Lineup, SideRoster
from combat.log import describe, headline, render_events
from rules import events
from rules.battle import (
    actions,
    follow_policy,
    new_battle,
    perform,
    quick_fight,
    read_events,
)
from rules.battlefield import Hex
from rules.options import ArmourRule
from rules.outcomes import Aim, Cause
from rules.playout import play_out, random_warband
from rules.purposes import Purpose
from rules.scenarios.released import as_a_scenario
from rules.warband import Warrior
from tests.warbands.helpers import sheet_of
from warbands.roster import Roster


def lineup_of(tables, *sides):
    """Each side is a dict of sheets by name."""
    rosters = (
        Roster(
            title,
            tables,
            fighters=tuple(Warrior(*one) for one in zip(count(1), side, side.values())),
        )
        for title, side in zip(("Rust", "Soot"), sides, strict=True)
    )
    return Lineup(tables, tuple(map(SideRoster, rosters)))


def happen(tables, a, b, action, *rolls, names=("Ivan", "Pyotr"), typed=False):
    """The events of an action between two fighters with these rolls, and their lineup."""
    sheets, script = (sheet_of(a, tables), sheet_of(b, tables)), list(rolls)

    def answer(question):
        return question.answer(script.pop(0), typed) if question.dice else follow_policy(question)

    progress = perform(quick_fight(tables, *sheets), action, answerer=answer)
    assert script == []
    return progress.events, lineup_of(tables, {names[0]: sheets[0]}, {names[1]: sheets[1]})


def texts(happened):
    return [line.text for line in describe(*happened)]


@pytest.fixture
def rifle_shot(tables):
    shot = actions.Shoot(0, 0, 1, distance=12, cover=1, moved=True)
    return happen(tables, "marksman rifle", "fighter heavy-armour", shot, [4], [3], [2], [3, 1])


def test_a_shot_shows_each_die_and_each_modifier_with_its_reason(rifle_shot):
    assert texts(rifle_shot) == [
        "Ivan fires at Pyotr (Rifle, range up to 12)",
        "Ivan · Roll to hit: D6 [4] +4 Shooting +1 short range −1 moved −1 cover = 7",
        "Pyotr · Dodge: D6 [3] +2 Mobility = 5 → does not beat 7",
        "Pyotr is hit (Rifle)",
        "Pyotr · Save: D6 [2] +3 armour −2 armour piercing = 3 → pierced",
        "Pyotr takes 4 damage: D3 [3 1] → 2 wounds left",
    ]


def test_the_same_events_read_in_russian(rifle_shot):
    with translation.override("ru"):
        assert texts(rifle_shot)[-1] == "Pyotr получает 4 ед. урона: D3 [3 1] → остались 2 раны"


def test_the_headline_gives_the_outcome(tables, rifle_shot):
    shot = actions.Shoot(0, 0, 1, distance=12)
    miss = happen(tables, "recruit rifle", "fighter", shot, [2], [6])
    saved = happen(tables, "recruit rifle", "fighter exoskeleton", shot, [5], [1], [6])
    jam = happen(tables, "recruit rifle", "fighter", shot, [1], [1], [2])
    assert [strip_tags(headline(*each)) for each in (rifle_shot, miss, saved, jam)] == [
        "Ivan hits Pyotr for 4 (2 wounds left)",
        "Ivan attacks, but Pyotr dodges",
        "Ivan hits Pyotr, but does no harm",
        "Ivan misfires (jammed for the rest of the battle)",
    ]


def test_the_headline_of_the_roll_off_is_who_goes_first(player):
    roll_off = read_events(player.battle.steps.filter(kind="action").earliest("number").events)

    # On a battlefield no activation begins yet.
    assert "First to deploy and to act" in headline(roll_off[:-1], player.game.lineup)


def test_a_rounds_headline_leads_with_who_did_what_to_whom(tables):
    def summary(*rolls):
        happened = happen(tables, "fighter axe", "fighter axe", actions.Fight(0, 1), *rolls)
        return strip_tags(headline(*happened))

    assert summary([5], [4], [1], [2]) == "Ivan strikes Pyotr for 3 (3 wounds left)"
    assert summary([5], [4], [3], [3]) == "Ivan cuts down Pyotr · Victory for Rust"
    assert summary([3], [4]) == "Ivan and Pyotr trade blows in vain"
    with translation.override("ru"):
        assert summary([5], [4], [1], [2]).startswith("Ivan бьёт, и Pyotr теряет 3 раны")


def test_the_gravest_outcome_leads_and_fire_is_nobodys_blow(rifle_shot):
    def wound(fighter, by, left, cause=Cause.HIT):
        return events.Wounded(fighter, by, cause, 2, 2, left)

    def shot(by):
        return events.Aimed(by, "rifle", 1 - by, Purpose.TO_HIT, (), 7, Aim.HIT)

    exchange = [events.FiredFirst(1), shot(1), wound(0, 1, 4), shot(0), wound(1, 0, 0)]
    assert strip_tags(headline(exchange, rifle_shot[1])) == (
        "Ivan brings down Pyotr · Pyotr hits Ivan for 2 (firing first, 4 wounds left)"
    )
    burn = headline([wound(0, 1, 4, Cause.FIRE)], rifle_shot[1])
    assert strip_tags(burn) == "Ivan loses 2 wounds (4 wounds left)"


def test_a_die_is_labelled_wherever_its_line_does_not_name_it(tables):
    fight = happen(tables, "fighter axe", "fighter axe", actions.Fight(0, 1), [3], [4])
    assert strip_tags(render_events(*fight)).count("attacks Attack dice") == 2
    assert "Combat result The die that counts 3" in strip_tags(render_events(*fight))


def test_the_headline_of_a_recorded_outcome_is_that_outcome(tables):
    shot = actions.RecordShot(0, 0, 1, False, (actions.Change(1, wounds=2),))
    happened = happen(tables, "recruit rifle", "fighter", shot)
    assert strip_tags(headline(*happened)) == "Pyotr: wounds changed from 6 to 2"


def test_a_javelin_is_thrown_and_not_fired(tables):
    throw = happen(tables, "recruit javelin", "fighter", actions.Shoot(0, 0, 1, 2), [2], [6])
    assert texts(throw)[0].startswith("Ivan throws at Pyotr")


def test_a_blocked_die_stays_visible_struck_through(tables):
    fight = happen(tables, "fighter axe", "fighter shield", actions.Fight(0, 1), [6], [3], [2])
    assert "Pyotr blocks, Ivan re-rolls: [6] ⇒ D6 [2]" in texts(fight)
    assert re.search(r'class="die d6 f6 struck".*?class="die d6 f2"', render_events(*fight))


def test_typed_dice_are_marked(tables, rifle_shot):
    shot = actions.Shoot(0, 0, 1, distance=12)
    typed = happen(tables, "recruit rifle", "fighter", shot, [2], [6], typed=True)
    assert render_events(*typed).count('title="real dice"') == 2
    assert "real dice" in texts(typed)[1]
    assert "real dice" not in render_events(*rifle_shot)


def test_names_and_notes_stay_text(tables):
    names = ("<script>{x}", "Pyotr")
    note = actions.Correct("<b>{fell}</b>", (actions.Change(0, wounds=1),))
    happened = happen(tables, "fighter", "fighter", note, names=names)
    html = render_events(*happened) + headline(*happened)
    assert "&lt;script&gt;{x}" in html
    assert "&lt;b&gt;{fell}&lt;/b&gt;" in html
    assert "<script>" not in html


def test_plain_text_tells_namesakes_apart(tables):
    fight = happen(tables, "fighter", "fighter", actions.Fight(0, 1), [2], [3], names=["Ivan"] * 2)
    assert "Ivan (1) charges Ivan (2)" in texts(fight)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (events.ThrownBack(0, 2, Hex(2, 0), 2), "Ivan is thrown 2 steps back → C1"),
        (events.ThrownBack(0, 2, Hex(2, 0), 1), "Ivan is thrown 1 step back → stopped short, C1"),
        (events.ThrownBack(0, 2, Hex(2, 0), 0), "Ivan is thrown back → stopped at once, C1"),
        (events.ThrownBack(0, 2), "Ivan is thrown up to 2 steps back"),
        (
            events.Scattered(6, 3, Hex(2, 0), 2),
            "It lands 2 steps off, at 3 o’clock → stopped short, C1",
        ),
        (events.Scattered(6, 3, Hex(2, 0), 0), "It scatters at 3 o’clock → stopped at once, C1"),
        (events.TemplateShifted(3, 1), "The template moves 1 step forward → stopped short"),
    ],
)
def test_a_flight_is_as_long_in_the_log_as_on_the_ground(tables, event, words):
    man = sheet_of("fighter", tables)
    (line,) = describe([event], lineup_of(tables, {"Ivan": man}, {"Prov": man}))
    assert line.text == words


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_kind_of_event_has_words_and_shows_its_dice(tables, language):
    geared = example_tables()
    soak = replace(tables, options=replace(tables.options, armour=ArmourRule.SOAK))
    by_hand = [
        events.PointsSet(0, 3),
        events.TurnLimitSet(5),
        events.GrenadeShotDown(0, 1),
        events.TemplateShifted(2),
        events.Collided(0, None, 2),
        events.ThrownBack(0, 2),
        events.Placed(0, Hex(3, 4)),
        events.Deployed(1),
        events.BrokeThrough(0, (0, 1)),
        events.MarkerDropped(0),
        events.DeedDone(0, "pick_up"),
    ]
    scenarios, seen = (*tables.scenarios, as_a_scenario("hold", rout=True)), Counter()
    for seed in range(55):
        source, rules = random.Random(seed), soak if seed % 4 == 0 else tables
        rules = geared if seed >= 40 else rules
        sides = [random_warband(rules, source) for _ in range(2)]
        lineup = lineup_of(rules, *({f"F{n}": s for n, s in enumerate(side)} for side in sides))
        battle = new_battle(rules, sides, 12, scenario=scenarios[seed % len(scenarios)])
        steps = [step.events for _, step in play_out(battle, source)]
        for happened in (*steps, by_hand):
            with translation.override(language):
                html = render_events(happened, lineup) + headline(happened, lineup)
            dice = sum(len(roll.faces) for event in happened for roll in event.rolls)
            assert html.count('class="die ') >= dice
            assert html.count("<li ") == len(happened)
            assert "{" not in html
            seen.update(event.kind for event in happened)
    assert set(seen) == set(events.EVENTS)
