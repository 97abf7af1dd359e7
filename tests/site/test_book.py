import re

import pytest

from rules.book import CHAPTERS, RULES, Origin
from rules.book.edition import Edition
from rules.book.primer import PRIMER
from rules.book.reference import REFERENCE
from rules.properties import PROPERTIES

RULES_IN_CHAPTER = {1: 8, 2: 9, 3: 6, 4: 13, 5: 8, 6: 11, 7: 2, 8: 4, 9: 13, 10: 5, 11: 9}
LINES = [line for lines in REFERENCE.values() for line in lines]
SENTENCES = [sentence for part in (*RULES.values(), *PRIMER, *LINES) for sentence in part.sentences]


def bare(words):
    return re.sub(r"\{\w+\}|:\w+›", "", words)


def test_rules_are_numbered_in_order_with_no_gap():
    assert [rule.id for chapter in CHAPTERS for rule in chapter.rules] == [
        f"{chapter}.{number}"
        for chapter, count in RULES_IN_CHAPTER.items()
        for number in range(1, count + 1)
    ]


def test_every_sentence_and_title_is_in_both_languages():
    for text in [each.text for each in SENTENCES] + [rule.title for rule in RULES.values()]:
        assert re.search("[а-я]{2}", text.ru), text
        assert not re.search("[a-z]{2}", bare(text.ru)), text
        assert not re.search("[а-я]{2}", text.en), text


def test_both_languages_name_the_same_dice_modifiers_and_rules():
    figures = re.compile(r"§\d+\.\d+|D\d+|[+−]\d+|\{\w+\}")
    for text in (sentence.text for sentence in SENTENCES):
        assert set(figures.findall(text.en)) == set(figures.findall(text.ru)), text


def test_every_reference_leads_to_a_rule():
    references = re.findall(r"§(\d+\.\d+)", " ".join(each.text.en for each in SENTENCES))
    assert {*references, *(prop.rule for prop in PROPERTIES.values())} <= set(RULES)


def test_players_are_shown_no_property_keys():
    assert not [each for each in SENTENCES if "_" in bare(each.text.en + each.text.ru)]


@pytest.mark.parametrize("rule_id", ["4.7", "4.8"])
def test_a_misfire_table_has_each_face_once(rule_id):
    faces = [face for outcome in RULES[rule_id].outcomes for face in outcome.faces]
    assert faces == [1, 2, 3, 4, 5, 6]


def test_only_what_the_excerpt_touches_claims_to_be_printed():
    claimed = " ".join(rule.id for rule in RULES.values() if Origin.PRINTED in rule.origins)
    assert claimed == (
        "1.4 1.5 2.3 4.1 4.3 4.7 4.8 4.9 4.10 4.11 4.12 4.13 5.1 5.2 5.4 5.5 5.7 "
        "6.2 6.3 6.5 6.6 6.7 6.8 6.9 6.10 6.11 7.1 8.3"
    )


def test_the_primer_takes_two_minutes_and_calls_printed_only_what_its_rules_do(tables):
    sentences = [sentence for lesson in Edition(tables).primer for sentence in lesson.sentences]
    assert sum(len(each.text.en.split()) for each in sentences) <= 300
    for sentence in filter(lambda each: each.origin is Origin.PRINTED, sentences):
        cited = re.findall(r"§(\d+\.\d+)", sentence.text.en)
        assert cited
        assert all(Origin.PRINTED in RULES[rule].origins for rule in cited)


def test_the_reference_calls_printed_only_what_its_rule_does():
    for line in LINES:
        [origin] = {sentence.origin for sentence in line.sentences}
        assert origin in RULES[line.rule].origins
