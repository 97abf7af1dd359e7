"""Chapter 8, where the worked examples of test_odds.py do not reach."""

from dataclasses import replace

import pytest

from rules import events
from rules.battle import actions, legal_targets
from rules.battle.whereabouts import charge_reach, move_reach, template_on, threats
from rules.battlefield import Hex
from rules.odds import InvalidScenarios
from rules.options import OPTIONS, STANDARD, InitiativeRule, Options
from rules.sheet import Sheet
from rules.tables_format import InvalidTables, read_tables, write_tables
from tests.rules.game import TABLES, Game, answer_all, document, on_ground, parts, row, sheet

FIGHTER = {"profile": "fighter"}
STRENGTH = {"slug": "strength", "name_en": "Strength", "name_ru": "Сила"}


def options(**given):
    return read_tables(document() | {"options": given}).options


def strong(damage="1D3+strength", like="sword", **given):
    """Tables in which a veteran has Strength 4, and one weapon adds it."""
    doc = document() | {"characteristics": [STRENGTH], "options": given}
    row(doc, "veteran")["characteristics"] = {"strength": 4}
    row(doc, like).update(damage=damage, critical_damage="2+melee")
    return read_tables(doc)


def holding(tables, profile, slug):
    item = tables.item(slug)
    return Sheet(tables.profile(profile), items=(item,), main=item if item.is_melee else None)


def open_ground(columns, rows, **fighters):
    cells = [["."] * columns for _ in range(rows)]
    for sign, (column, line) in fighters.items():
        cells[line][column] = "#" if sign == "wall" else sign[-1]
    return "\n".join(" ".join(line) for line in cells)


def test_the_standard_values_never_change_since_files_leave_them_out():
    assert {key: getattr(STANDARD, key) for key in OPTIONS} == {
        "dodge": True,
        "armour": "save",
        "misfire_tables": True,
        "test_target": 7,
        "naturals": True,
        "roll_under": False,
        "current_toughness": "lower",
        "criticals": "six",
        "critical_margin": 3,
        "extra_sixes": False,
        "melee_hits": "margin",
        "charge_bonus": 1,
        "friend_bonus": 1,
        "second_weapon_dice": 1,
        "moved_penalty": 1,
        "light_cover": 1,
        "heavy_cover": 2,
        "thrown_factor": 2,
        "thrown_by": "toughness",
        "move_factor": 1,
        "move_bonus": 2,
        "charge_factor": 2,
        "blast_radius": 1,
        "teardrop_length": 8,
        "nearest_target": True,
        "initiative": "once",
    }
    assert list(write_tables(TABLES)["options"]) == ["armour", "dodge", "misfire_tables"]


def test_every_value_has_its_words_and_survives_a_file():
    for option in OPTIONS.values():
        assert all("{" not in option.explain(value).ru for value in option.values)
    for place in (0, -1):
        mix = Options(**{key: option.values[place] for key, option in OPTIONS.items()})
        assert read_tables(write_tables(replace(TABLES, options=mix))).options == mix


@pytest.mark.parametrize(
    "wrong",
    [{"test_target": 13}, {"naturals": "no"}, {"criticals": "five"}, {"thrown_by": "dodge"}],
)
def test_a_value_out_of_bounds_is_refused_in_tables_and_in_scenarios(wrong):
    with pytest.raises(InvalidTables) as in_tables:
        options(**wrong)
    with pytest.raises(InvalidScenarios) as in_odds:
        answer_all([{"kind": "duel", "a": FIGHTER, "b": FIGHTER, "options": wrong}], TABLES)
    assert [one.field for one in in_tables.value.problems] == [*wrong]
    assert [one.field for one in in_odds.value.problems] == [f"options.{key}" for key in wrong]


@pytest.mark.parametrize(
    ("given", "value", "needs"),
    [
        ({"roll_under": True}, 3, "≤3"),
        ({"roll_under": True, "test_target": 9}, 4, "≤2"),
        ({"roll_under": True}, 9, "≤5"),
        ({"roll_under": True}, 0, "≤1"),
        ({"roll_under": True, "naturals": False}, 9, "≤6"),
        ({"naturals": False, "test_target": 12}, 5, "–"),
    ],
)
def test_the_faces_that_pass_a_test(given, value, needs):
    assert options(**given).needs(value) == needs


def test_a_save_rolls_under_but_the_shot_and_reliability_still_roll_high():
    def shot(**dice):
        sides = [sheet("fighter", "musket")], [sheet("fighter", "exoskeleton")]
        game = Game(*sides, roll_under=True, test_target=4)
        return game.shoot(0, "musket", 1, **dice).one(events.Tested)

    assert shot(to_hit=5, dodge=1, save=1).passed
    assert not shot(to_hit=5, dodge=1, save=6, damage=[1, 1]).passed
    assert shot(to_hit=1, reliability=6).passed
    assert not shot(to_hit=1, reliability=2, firearm_misfire=4).passed


def test_each_friend_adds_the_bonus():
    game = Game([sheet(), sheet()], [sheet()], friend_bonus=3).engage(0, 2).engage(1, 2)
    game.fight(0, 2, attack=[4, 4]).fight(1, 2, attack=[2, 5])
    assert parts(game.all(events.CombatResult)[0])["friends"] == 3
    assert game.one(events.RoundDecided).winner is None


def test_with_initiative_each_turn_a_side_may_act_twice_running():
    game = Game([sheet()], [sheet()], turn_limit=2, initiative=InitiativeRule.EACH_TURN)
    game.end().end(roll_off=[3, 3, 2, 5])
    assert (game.battle.turn, game.battle.first, game.battle.active) == (2, 1, 1)
    assert game.end().battle.active == 0
    assert game.end().battle.result  # Nobody rolls for a turn that is not played.


def test_moves_and_charges():
    rules = options(move_factor=2, move_bonus=1, charge_factor=3)
    fighter = sheet().under(rules)
    assert (fighter.mobility, fighter.move, fighter.charge) == (3, 7, 21)
    game = on_ground(
        open_ground(30, 1, f0=(0, 0), f1=(22, 0)), [sheet()], [sheet()], **rules.changed
    )
    assert max(move_reach(game.battle, 0).moves()) == Hex(7, 0)
    assert list(charge_reach(game.battle, 0).charges(Hex(22, 0))) == [Hex(21, 0)]


def test_one_with_no_move_at_all_can_still_enter_one_hex_that_is_not_barred():
    slow = sheet("brute", "heavy-armour", off="tower-shield")
    game = on_ground("~ 0 o . . 1", [slow], [sheet()], move_bonus=0, charge_factor=3)
    assert (game[0].mobility, game[0].move, game[0].charge) == (0, 1, 1)
    assert list(move_reach(game.battle, 0).moves()) == [Hex(2, 0)]
    assert game.do(actions.Move(0, Hex(2, 0))).one(events.Moved).path == (Hex(1, 0), Hex(2, 0))


def test_a_wide_blast_covers_what_its_centre_sees_within_two():
    def covered(**wall):
        drawing = open_ground(11, 7, f0=(1, 3), f1=(6, 3), f2=(8, 3), **wall)
        game = on_ground(drawing, [sheet("fighter", "grenade")], [sheet(), sheet()], blast_radius=2)
        template = template_on(game.battle, 0, 0, 1)
        return len(template.hexes), template.covered

    assert covered() == (19, (2, 1))
    assert covered(wall=(7, 3)) == (17, (1,))


@pytest.mark.parametrize("length", [5, 12])
def test_a_teardrop_is_as_long_as_its_range_and_widens_before_its_end(length):
    drawing = open_ground(16, 5, f0=(0, 2), f1=(3, 2))
    game = on_ground(drawing, [sheet("fighter", "flamer")], [sheet()], teardrop_length=length)
    hexes = template_on(game.battle, 0, 0, 1).hexes
    assert [column for column, line in hexes if line == 2] == [*range(1, length + 1)]
    assert [column for column, line in hexes if line == 1] == [*range(length - 3, length)]
    assert game[0].sheet.range_of(game[0].item(0)) == length


def test_a_shot_may_go_at_any_enemy_in_sight_who_is_not_in_melee():
    sides = [sheet("fighter", "musket"), sheet()], [sheet()] * 4
    drawing = "5 # 0 . 2 . 3 . 4 1"
    assert legal_targets(on_ground(drawing, *sides).engage(1, 4).battle, 0, 0) == [2]
    battle = on_ground(drawing, *sides, nearest_target=False).engage(1, 4).battle
    assert legal_targets(battle, 0, 0) == [2, 3]
    assert [threats(battle, one).shooters for one in (3, 4)] == [[0], []]


def test_a_throw_goes_by_any_characteristic_and_is_at_least_one_step():
    tables = strong(thrown_by="strength", thrown_factor=3)
    javelin = tables.item("javelin")
    ranges = [Sheet(tables.profile(one)).range_of(javelin) for one in ("veteran", "fighter")]
    assert ranges == [12, 1]

    shot = {"kind": "shot", "a": {"profile": "veteran", "ranged": "javelin"}, "b": FIGHTER}
    shot |= {"options": {"thrown_by": "strength", "thrown_factor": 1}}
    assert answer_all([shot | {"distance": 4}], strong())
    with pytest.raises(InvalidScenarios, match="distance"):
        answer_all([shot | {"distance": 5}], strong())


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("1D3+Strength", "1D3+strength"),
        ("strength + d3 − 1", "1D3-1+strength"),
        ("strength+1", "1+strength"),
        ("-2+wounds", "-2+wounds"),
        ("strength", "strength"),
    ],
)
def test_damage_names_its_characteristic_in_any_order(written, stored):
    assert row(write_tables(strong(written)), "sword")["damage"] == stored


@pytest.mark.parametrize(
    "written", ["1D3+luck", "strength+melee", "1D3-strength", "1D5+strength", "1D3+strength+1D3"]
)
def test_damage_that_cannot_be_rolled_is_refused(written):
    with pytest.raises(InvalidTables) as caught:
        strong(written)
    assert [one.field for one in caught.value.problems] == ["damage"]


@pytest.mark.parametrize(
    ("damage", "profile", "dealt"),
    [
        ("1D3+strength", "veteran", 5),
        ("1D3+strength", "fighter", 1),
        ("1D3-3+strength", "veteran", 2),
    ],
)
def test_damage_adds_the_value_on_the_strikers_card(damage, profile, dealt):
    striker = holding(strong(damage, "musket"), profile, "musket")
    game = Game([striker], [sheet("brute")]).set(0, wounds=1)
    game.do(actions.Shoot(0, 0, 1, 1), to_hit=5, dodge=1, damage=1)
    assert game.one(events.Wounded).damage == dealt


def test_the_odds_of_added_damage_are_those_of_the_number_that_it_comes_to():
    veteran = {"profile": "veteran", "main": "sword"}
    duel = [{"kind": "duel", "a": veteran, "b": {"profile": "brute", "main": "axe"}}]
    doc = document()
    melee = TABLES.profile("veteran").stats.melee
    row(doc, "sword").update(damage="1D3+2", critical_damage=str(2 + melee))
    added, plain = (
        answer_all(duel, one)[0] for one in (strong("1D3-2+strength"), read_tables(doc))
    )
    assert dict(added.b.wounds) == pytest.approx(dict(plain.b.wounds))


def test_a_duel_of_two_who_only_knock_each_other_down_ends_as_it_stands():
    doc = document() | {"options": {"test_target": 4, "naturals": False}}
    row(doc, "mace").update(properties={"knock_down": True}, critical_properties={})
    row(doc, "heavy-armour")["properties"] = {"protection": 3}
    tank = FIGHTER | {"armour": "heavy-armour", "main": "mace", "wounds": 1}
    scenarios = [{"kind": kind, "a": tank, "b": tank} for kind in ("duel", "round")]
    duel, first_round = answer_all(scenarios, read_tables(doc))
    assert duel.endless == pytest.approx(1)
    assert duel.b.down == pytest.approx(first_round.b.down)
    assert duel.b.down > 0
