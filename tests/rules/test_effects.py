"""1.7: effects hold when they should, are named in the events, and reach the odds."""

import random
from dataclasses import replace

import pytest

from arsenal.revisions import example_tables
from rules import events
from rules.battle import Purpose, actions, perform
from rules.battle.characteristics import testable as rolls_of
from rules.effects import Boost, Effect, Named, When
from rules.modifiers import total
from rules.odds import Contender, Kind, OddsScenario, answer, objections
from rules.odds.limits import size_problem
from rules.options import ArmourRule
from rules.playout import random_sheet
from rules.properties import Properties
from rules.scenarios.released import as_a_scenario
from rules.tables import Skill
from rules.text import Text
from tests.rules.game import TABLES, Game, invented, item, sheet
from tests.rules.test_odds import assert_agrees_with_play
from tests.rules.test_playouts import OF_HOUSE_RULES, play_stored, random_battle

KNACK = Text("Knack", "Сноровка")
STUNNING = invented("sword", properties={"stun": True})
MUSKET = replace(item("musket"), properties=Properties({"reliability": 3}))
DART = invented("sling", properties={"knock_down": True})


def named(*slugs):
    return tuple(Named(slug, item(slug).name) for slug in slugs)


def gifted(plain, what, amount=1, when=When.ALWAYS, weapons=("sword", "musket")):
    effect = Effect(what, amount, when, named(*weapons) if when is When.WEAPON else ())
    skill = Skill(slug="knack", name=KNACK, effects=(effect,))
    return replace(plain, skills=(*plain.skills, skill))


def knack_in(parts):
    return sum(part.value for part in parts if part.reason.label == KNACK)


def armed(weapon="sword", gun=MUSKET):
    return sheet("fighter", gun, "light-armour", main=weapon)


def moments(hero):
    """Which of five situations name his effect in some event."""
    enemy = armed(STUNNING, DART)
    shot, fight = actions.Shoot(0, 1, 1, 2), actions.Fight(0, 1)
    situations = {
        "shoots": (Game([hero], [enemy]), shot),
        "is shot": (Game([enemy], [hero]), shot),
        "charges": (Game([hero], [enemy]).charge(), fight),
        "is charged": (Game([enemy], [hero]).charge(), fight),
        "fights on": (Game([hero], [enemy]).engage(), fight),
    }
    return {
        name
        for name, (game, action) in situations.items()
        for lucky in (0, 1)
        for event in perform(game.battle, action, answerer=favouring(lucky)).events
        if knack_in(getattr(event, "modifiers", ()) or getattr(event, "effects", ()))
    }


def favouring(lucky):
    """He hits and wins. Every other die is a 1, and nobody blocks or fires first."""

    def answerer(question):
        if not question.dice:
            return question.answer(None if question.purpose is Purpose.PREEMPT else False)
        is_high = question.fighter == lucky and question.purpose in (Purpose.TO_HIT, Purpose.ATTACK)
        return question.answer([5 if is_high else 1] * question.dice.count)

    return answerer


SHOOTS, SHOT = {"shoots"}, {"is shot"}
ROUNDS = {"charges", "is charged", "fights on"}
WHERE_IT_COUNTS = {
    Boost.TO_HIT: SHOOTS,
    Boost.SHOOTING: SHOOTS,
    Boost.RELIABILITY: SHOOTS,
    Boost.DODGE: SHOT,
    Boost.SAVE: SHOT | ROUNDS,
    Boost.TOUGHNESS_TEST: SHOT | ROUNDS,
    Boost.ANY_TEST: SHOT | ROUNDS,
    Boost.DAMAGE: SHOOTS | ROUNDS,
    Boost.ARMOUR_PIERCING: SHOOTS | ROUNDS,
    Boost.COMBAT_RESULT: ROUNDS,
    Boost.MELEE: ROUNDS,
    Boost.ATTACKS: ROUNDS,
    Boost.MOBILITY: SHOT,
    Boost.TOUGHNESS: SHOT | ROUNDS,
}
WHEN_IT_HOLDS = {
    When.ALWAYS: SHOOTS | SHOT | ROUNDS,
    When.WEAPON: SHOOTS | ROUNDS,
    When.SHOOTING: SHOOTS | SHOT,
    When.MELEE: ROUNDS,
    When.FIRST_ROUND: {"charges", "is charged"},
    When.CHARGING: {"charges"},
}
ALLOWED = [(what, when) for what in WHERE_IT_COUNTS for when in what.conditions]


@pytest.mark.parametrize(("what", "when"), ALLOWED)
def test_an_effect_is_named_just_where_it_holds_and_changes_the_odds_there(what, when):
    hero = gifted(armed(), what, -1 if what is Boost.RELIABILITY else 1, when)
    expected = WHERE_IT_COUNTS[what] & WHEN_IT_HOLDS[when]

    assert moments(hero) == expected
    trials = {
        "shoots": shot_odds,
        "is shot": shot_odds,
        "charges": duel_odds,
        "is charged": duel_odds,
    }
    changed = {name for name, odds in trials.items() if odds(name, hero) != odds(name, armed())}
    assert changed == expected - {"fights on"}


def rounded(fate):
    return {left: round(p, 9) for left, p in fate.wounds.items()}, round(fate.down, 9)


def shot_odds(name, hero):
    a, b = (hero, armed(STUNNING, DART))[:: 1 if name == "shoots" else -1]
    odds = answer(scenario(Kind.SHOT, Contender(a, a.items[1]), Contender(b), distance=2))
    return rounded(odds.a), rounded(odds.b)


def duel_odds(name, hero):
    """Of the whole duel, since a stun tells only in later rounds."""
    a, b = (hero, armed(STUNNING, DART))[:: 1 if name == "charges" else -1]
    odds = answer(scenario(Kind.DUEL, Contender(a, wounds=4), Contender(b, wounds=4)))
    return rounded(odds.a), rounded(odds.b)


def scenario(kind, a, b, **details):
    return OddsScenario(kind, a, b, TABLES.options, TABLES.unarmed, **details)


def test_every_boost_is_tried():
    assert set(Boost) - set(WHERE_IT_COUNTS) == {Boost.WOUNDS, Boost.MOBILITY_TEST}


@pytest.mark.parametrize("what", [Boost.DAMAGE, Boost.TO_HIT, Boost.ATTACKS])
def test_an_effect_with_another_weapon_never_holds(what):
    assert moments(gifted(armed(), what, 1, When.WEAPON, ("axe", "rifle"))) == set()


def test_wounds_are_on_the_card():
    assert Game([gifted(sheet(), Boost.WOUNDS, 2)], [sheet()])[0].wounds == sheet().stats.wounds + 2


@pytest.mark.parametrize(
    ("what", "key"),
    [
        (Boost.TOUGHNESS, "current_toughness"),
        (Boost.ATTACKS, "attacks"),
        (Boost.WOUNDS, "wounds"),
        (Named("will", Text("Will", "Воля")), "extra-will"),
    ],
)
def test_a_test_that_the_players_call_for_names_the_effect(what, key):
    plain, hero = (
        rolls_of(Game([one], [sheet()])[0].body) for one in (sheet(), gifted(sheet(), what))
    )

    assert knack_in(hero[key].parts) == 1
    assert total(hero[key].parts) == 1 + (total(plain[key].parts) if key in plain else 0)


def test_a_bonus_to_toughness_is_not_named_once_his_wounds_are_the_lower():
    hurt = Game([gifted(sheet(), Boost.TOUGHNESS)], [sheet()])[0].body._replace(wounds=2)

    assert [part.value for part in rolls_of(hurt)["current_toughness"].parts] == [2]


@pytest.mark.parametrize("what", [Boost.MOBILITY_TEST, Boost.ANY_TEST, Boost.MOBILITY])
def test_leaving_a_melee(what):
    game = Game([gifted(sheet(), what, 2)], [sheet()]).engage().do(actions.Leave(0), leave=2)

    test = game.one(events.Tested)
    assert (knack_in(test.modifiers), test.total) == (2, 2 + sheet().mobility + 2)


def test_only_the_named_one_of_two_weapons_hits_harder():
    hero = gifted(sheet(main="axe", off="dagger"), Boost.DAMAGE, 2, When.WEAPON, ("axe",))
    game = Game([hero], [sheet()]).engage()
    game.fight(attack=[5, 2, 3], save=1, damage=[1, 1])

    assert [hit.weapon for hit in game.all(events.Hit)] == ["axe", "dagger"]
    assert [wound.damage for wound in game.all(events.Wounded)] == [
        item("axe").damage.minimum + 2,
        item("dagger").damage.minimum,
    ]


def test_damage_is_boosted_before_it_is_soaked_and_never_falls_below_zero():
    def damage(amount):
        shooter = gifted(sheet("fighter", "rifle"), Boost.DAMAGE, amount)
        game = Game([shooter], [sheet("fighter", "light-armour")], armour=ArmourRule.SOAK)
        game.shoot(0, "rifle", 1, to_hit=5, dodge=1, damage=[1, 1])
        return game.one(events.DamageRolled).total

    assert (damage(3), damage(-5)) == (5, 0)


def test_a_bonus_to_saves_needs_no_armour():
    lucky = gifted(sheet(), Boost.SAVE, 2, When.MELEE)

    assert (lucky.melee_save, lucky.shooting_save) == ("5+", "–")


def test_the_rout_test_is_taken_by_whoever_has_the_best_chance():
    steady = gifted(sheet("recruit"), Boost.TOUGHNESS_TEST, 3)
    game = Game(
        [sheet()],
        [sheet(), sheet(), sheet("veteran"), steady],
        terms={"scenario": as_a_scenario("own", rout=True)},
    )
    game.set(1, wounds=0).set(2, wounds=0).end(rout=4)

    assert (game.one(events.Tested).fighter, knack_in(game.one(events.Tested).modifiers)) == (4, 3)


def test_the_limits_of_the_odds_count_conditional_effects():
    assert size_problem(gifted(sheet(), Boost.ATTACKS, 8, When.CHARGING))


def with_random_effects(source):
    tables = example_tables()
    weapons = [Named(one.slug, one.name) for one in tables.items if one.damage]

    def effects(but=None):
        found = []
        for _ in range(source.randrange(3)):
            what = source.choice([one for one in Boost if one is not but])
            when = source.choice(what.conditions)
            with_ = tuple(source.sample(weapons, 12)) if when is When.WEAPON else ()
            found.append(Effect(what, source.choice([-2, -1, 1, 1]), when, with_))
        return tuple(found)

    def changed(gear):
        if not gear.is_gear or gear.ammunition_for:
            return gear
        return replace(gear, effects=effects(), use_effects=effects(but=Boost.WOUNDS))

    items = {one.slug: changed(one) for one in tables.items}
    profiles = [
        replace(one, effects=effects(), starting_kit=tuple(items[i.slug] for i in one.starting_kit))
        for one in tables.profiles
    ]
    return replace(
        tables,
        items=tuple(items.values()),
        skills=tuple(replace(skill, effects=effects()) for skill in tables.skills),
        profiles=tuple(profiles),
    )


@pytest.mark.slow
def test_random_players_use_gear_and_effects_with_everything_stored():
    kinds = set()
    for seed in range(20):
        source = random.Random(seed)
        tables, battle = random_battle(with_random_effects(source), source)
        kinds.update(event.kind for event in play_stored(tables, battle, source))

    assert kinds >= OF_HOUSE_RULES


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_odds_with_random_effects_agree_with_sampled_play(seed):
    source, kind = random.Random(seed), list(Kind)[seed % 3]
    tables = with_random_effects(source)
    options = replace(tables.options, armour=source.choice(list(ArmourRule)))
    while True:
        sheets = random_sheet(tables, source), random_sheet(tables, source)
        a, b = (Contender(s, next((i for i in s.items if i.is_ranged), None)) for s in sheets)
        preempt = kind is Kind.SHOT and seed % 2 == 0
        found = OddsScenario(kind, a, b, options, tables.unarmed, distance=2, preempt=preempt)
        if not any(objections(found)) and not any(map(size_problem, sheets)):
            break

    assert_agrees_with_play(found, times=400)
