import pytest
from django.utils.html import strip_tags
from playwright.sync_api import expect

from rules.book.edition import Edition
from rules.book.structure import ours, printed
from rules.properties import PROPERTIES
from web.templatetags.book import explained, marked


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_page_has_every_rule_and_property_under_its_anchor(client, ruleset, tables, language):
    page = client.get("/rules/", headers={"accept-language": language}).text
    words = strip_tags(page)
    for rule in (edited.played for edited in Edition(tables).rules.values()):
        assert f'id="rule-{rule.id}"' in page
        for sentence in rule.sentences:
            assert sentence.text.say(language) in words
    for key in PROPERTIES:
        assert f'id="p-{key}"' in page


def test_each_run_of_sentences_names_its_source():
    paragraph = marked([printed("A.", "А."), printed("B.", "Б."), ours("C.", "В.")])
    assert strip_tags(paragraph) == "Printed: A. B. Our ruling: C."
    assert paragraph.index('class="theirs"') < paragraph.index('class="ours"')


def test_a_reference_becomes_a_link():
    assert 'href="/rules/#rule-4.10"' in marked([ours("See §4.10.", "См. §4.10.")])


def test_the_glossary_leaves_a_slot_for_the_number():
    assert explained(PROPERTIES["bulky"]) == "Lowers Mobility by <var>N</var>."


def test_the_tables_of_campaigns_follow_their_chapter(client, ruleset):
    chapter = client.get("/rules/").text.partition('id="chapter-11"')[2]

    assert "Income is 10 + 3D6" in chapter
    assert "2–3</b>" in chapter
    assert "+1 Melee, at most\u00a0×2" in chapter


@pytest.mark.parametrize(
    ("language", "words", "found"), [("ru", "НАДЕЖНОСТИ оружие", "4.6"), ("en", "Blocking", "5.4")]
)
def test_the_rules_are_searched_with_no_connection(open_page, language, words, found):
    page = open_page("/rules/", locale=language)
    page.context.set_offline(True)
    wanted, other = (page.locator(f'[id="rule-{rule}"]') for rule in (found, "1.1"))
    page.get_by_role("searchbox").fill(words)
    expect(other).to_be_hidden()
    expect(wanted).to_be_visible()

    page.get_by_role("searchbox").fill("меч")
    expect(page.locator("#item-sword")).to_be_in_viewport()
    expect(page.locator("#item-musket")).to_be_hidden()

    page.get_by_role("searchbox").fill("(xyzzy")
    expect(page.locator(".rule:visible")).to_have_count(0)
    expect(page.locator("#found")).to_be_visible()

    page.evaluate("location.hash = 'rule-1.1'")
    expect(other).to_be_in_viewport()
