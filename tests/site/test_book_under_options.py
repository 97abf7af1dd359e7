"""Under each option the book says what is played, and nothing that the option has changed."""

import re
from dataclasses import replace

import pytest

from rules.book import RULES, Origin
from rules.book.edition import Edition
from rules.naming import Naming, StatName
from rules.options import OPTIONS, Options
from rules.properties import PROPERTIES
from rules.text import Text

# For each option: its new value, what only the standard book says, and what the rules and the
# reference must both say instead.
CHANGES = [
    ("dodge", False, "to dodge|s dodge|his D6 . Mobility|shot dodges", r"On 2–5.{,60}7 or more"),
    ("armour", "soak", "a save \\(|the save|Save\\.|stops a hit|is stopped", "Protection off it"),
    ("misfire_tables", False, "roll on its|rolls on a table|Jammed for|a 6 on the misf", "useless"),
    ("test_target", 9, r"(?<!weapon’s Reliability: on )7 or more|makes 7", "9 or more"),
    ("naturals", False, "1 on the die always|natural 1 fails", "7 or more"),
    ("roll_under", True, "and add the value|passes on 7|Protection (makes|is 7)", "no more than"),
    ("current_toughness", "wounded", "the lower of|if lower", "less 1"),
    ("current_toughness", "wounds", "the lower of|if lower", "Toughness.{,2} is (the|his) wounds"),
    ("criticals", "margin", "a critical hit \\(|6 is a critical|die is a 6|shows 6", "won by 3"),
    ("criticals", "never", "6 is (a )?critical|die is a 6|shows 6|On a 6 all", "6 (always )?hits"),
    ("extra_sixes", True, None, "each 6 past the first"),
    ("melee_hits", "one", "as many hits|strikes the difference|alternat|first hit", "main hand\\W"),
    ("charge_bonus", 3, r"\+1 in the first round (if he|for) charg", r"\+3 in the first round"),
    ("charge_bonus", 0, r"in the first round (if he|for) charg", "ighest die . Melee"),
    ("friend_bonus", 2, r"\+1 for each (standing )?friend", r"\+2 for each (standing )?friend"),
    ("friend_bonus", 0, "for each (standing )?friend", "ighest die . Melee"),
    ("second_weapon_dice", 2, "weapons adds? 1", "weapons adds? 2"),
    ("second_weapon_dice", 0, "weapons adds? [01]", "D6 as his Attacks"),
    ("moved_penalty", 3, "(moved has|Moved) −1", "(moved has|Moved) −3"),
    ("light_cover", 4, "ight cover (gives )?−1", "ight cover (gives )?−4"),
    ("heavy_cover", 3, "heavy (cover )?−2", "heavy (cover )?−3"),
    ("thrown_factor", 5, "Toughness × 2", "Toughness × 5"),
    ("thrown_by", "melee", "Toughness × 2", "Melee × 2"),
    ("move_factor", 3, r"Mobility \+ 2", r"Mobility × 3 \+ 2"),
    ("move_bonus", 0, r"Mobility \+ [02]", r"(up to |\()Mobility\W"),
    ("charge_factor", 3, "twice as far", "three times as far"),
    ("blast_radius", 2, "3 steps across|Blast,.. 3|the six around", "5 steps"),
    ("teardrop_length", 11, r"(?<![\d.])8\b(?!\.\d)", "11 steps"),
    ("nearest_target", False, "the nearest (such|enemy)", "any enemy"),
    ("initiative", "each_turn", "always in that order", "new roll-off|Roll off again"),
]


def under(tables, **values):
    typed = {key: type(OPTIONS[key].standard)(value) for key, value in values.items()}
    return Edition(replace(tables, options=Options(**typed)))


def parts_of(edition):
    """The texts of the rules, the reference, the primer and the glossary."""
    rules = (rule.played for rule in edition.rules.values())
    return (
        [sentence.text for rule in rules for sentence in rule.sentences],
        [line.text for _, lines in edition.reference for _, line in lines],
        [sentence.text for lesson in edition.primer for sentence in lesson.sentences],
        [prop.explain(None, edition.tables.options) for prop in PROPERTIES.values()],
    )


def english(edition):
    return [" ".join(text.say("en") for text in part) for part in parts_of(edition)]


def test_each_option_is_tried():
    assert {key for key, *_ in CHANGES} | {"critical_margin"} == set(OPTIONS)


@pytest.mark.parametrize(("key", "value", "gone", "said"), CHANGES)
def test_an_option_replaces_the_standard_words(tables, key, value, gone, said):
    edition = under(tables, **{key: value})
    rules, reference, *_ = parts = english(edition)
    assert re.search(said, rules)
    assert re.search(said, reference)
    if gone:
        assert re.search(gone, " ".join(english(Edition(tables))))
        assert not re.search(gone, " ".join(parts))
    assert OPTIONS[key].label.en in edition.rules["8.4"].played.sentences[-1].text.en
    assert edition.written_for(RULES["8.4"]) == (f"{key}={str(value).lower()}",)
    assert not [text for part in parts_of(edition) for text in part if "{" in text.en + text.ru]


def test_options_that_meet_in_one_sentence(tables):
    mix = {"roll_under": True, "test_target": 9, "dodge": False, "criticals": "margin"}
    rules, reference, primer, _ = english(under(tables, critical_margin=2, **mix))
    assert "no more than the value + modifiers − 2. A 1 on the die always passes" in rules
    assert "is 9 or more. A hit is critical if that total is 11 or more." in rules
    assert "From 11 it is critical" in reference
    assert "must make 9 (§4.4). With 2 to spare" in primer


def test_only_what_an_option_changes_is_the_rulesets_own(tables):
    assert Edition(tables).origins == [Origin.PRINTED, Origin.RULING]
    rule = under(tables, heavy_cover=3).rules["4.3"].played
    assert [one.origin for one in rule.sentences] == ["ruling", "own", "printed", "ruling"]


def test_no_standard_name_is_left_when_all_six_are_renamed(tables):
    renamed = (StatName(slug=row.slug, name=Text("Grit", "Хватка")) for row in tables.stat_names)
    names = Naming(tuple(renamed))
    standard = r"Mobility|Melee|Shooting|Toughness|Attack|Wound|Подвижн|умени|Стойкос|Атак|\bРан"
    for text in (text for part in parts_of(Edition(tables)) for text in part):
        assert not re.search(standard, text.say("en", names) + text.say("ru", names)), text


def test_limits_and_campaigns_have_the_rulesets_numbers(tables):
    limits, numbers = replace(tables.limits, daggers=5), replace(tables.campaign, income=77)
    rules = parts_of(Edition(replace(tables, limits=limits, campaign=numbers)))[0]
    assert any("5 кинжалов" in text.ru for text in rules)
    assert any("Income is 77 + " in text.en for text in rules)
