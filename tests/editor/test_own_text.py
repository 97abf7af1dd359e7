"""An editor's own words: written through the pages, read, printed, exported and reverted."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from lxml import html

from arsenal.exporting import write_file
from arsenal.revisions import newest_tables
from arsenal.revisions.house_rules import copy_ruleset
from rules.tables_format import InvalidTables, read_tables, write_tables
from tests.editor.helpers import change
from tests.warbands.helpers import warband_of

SHOT = "Roll **low**.\r\n\r\n| D6 | Result |\r\n|---|---|\r\n| 1 | <Hit> |"


@pytest.fixture
def club(ruleset, owner):
    return copy_ruleset(ruleset, owner, "Club")


def propose(client, club, path, **fields):
    club.refresh_from_db()
    return client.post(f"/arsenal/{club.slug}/book/{path}", {"base": club.head_id, **fields})


def apply(client, club, answer):
    club.refresh_from_db()
    assert client.post(answer.url, {"seen": club.head_id, "apply": ""}).status_code == 302
    club.refresh_from_db()


def write(client, club, path, **fields):
    apply(client, club, propose(client, club, path, **fields))


def add_chapter(client, club, name, text="Words.", place="after", order=0):
    write(client, club, "new-chapter/", name_en=name, text_en=text, place=place, order=order)


def rules_of(client, club, language="en"):
    page = client.get(f"/rules/?ruleset={club.slug}", headers={"accept-language": language})
    return html.fromstring(page.text)


def origins(page, number):
    return {*page.xpath(f'//*[@id="rule-{number}"]/div/p/span/@class')}


def test_a_reworded_rule_is_previewed_and_keeps_how_the_app_plays_it(as_owner, club):
    proposed = propose(as_owner, club, "rules/4.4/", text_en=SHOT, name_ru="Выстрел")
    assert "<strong>low</strong>" in as_owner.get(proposed.url).text
    back = re.search(r'href="([^"]+\?proposal=[^"]+)"', as_owner.get(proposed.url).text)[1]
    assert "Roll **low**." in as_owner.get(back).text
    apply(as_owner, club, proposed)

    for language, title in (("en", "The roll to hit"), ("ru", "Выстрел")):
        rule = rules_of(as_owner, club, language).get_element_by_id("rule-4.4")
        assert rule.find(".//h3").text_content() == f"4.4 {title}"
        assert rule.xpath('.//*[@class="own-words"][@lang="en"]//td/text()') == ["1", "<Hit>"]
        assert rule.xpath('.//details[not(@open)]//*[@class="ours"]')
    assert "§4.4†" in as_owner.get(f"/warbands/table/reference/?ruleset={club.slug}").text
    assert "<strong>low</strong>" not in as_owner.get("/rules/").text

    write(as_owner, club, "rules/4.4/")
    assert origins(rules_of(as_owner, club), "4.4") == {"ours"}
    apply(as_owner, club, as_owner.post(f"/arsenal/{club.slug}/changes/3/revert/"))
    assert rules_of(as_owner, club).xpath('//strong[.="low"]')


def test_confirmed_rulings_are_told_from_the_excerpt_and_from_ours(as_owner, club):
    write(as_owner, club, "", confirmed=["1.3", "4.3"])
    page = rules_of(as_owner, club)
    assert [origins(page, n) for n in ("1.2", "4.3")] == [{"ours"}, {"confirmed", "theirs"}]

    write(as_owner, club, "", confirmed=["1.3"])
    assert origins(rules_of(as_owner, club), "4.3") == {"ours", "theirs"}


def test_a_changed_option_is_pointed_out_until_the_rule_is_saved_again(as_owner, club):
    write(as_owner, club, "", confirmed=["1.3", "1.2"])
    write(as_owner, club, "rules/4.5/", text_en="A test of 7.")
    proposed = as_owner.post(
        f"/arsenal/{club.slug}/import/", {"text": '{"options":{"test_target":8}}'}
    )

    def pointed_out(url):
        links = html.fromstring(as_owner.get(url).text).xpath('//*[@id="outdated"]//a/text()')
        return [link.split()[0] for link in links]

    assert pointed_out(proposed.url) == ["1.3", "4.5"]
    apply(as_owner, club, proposed)
    page = rules_of(as_owner, club)
    assert [origins(page, n) for n in ("1.2", "1.3")] == [{"confirmed"}, {"own", "ours"}]
    assert page.xpath('//*[@id="rule-4.5"]//details[@open]')

    write(as_owner, club, "rules/4.5/", text_en="A test of 7.")
    assert pointed_out(f"/arsenal/{club.slug}/book/") == ["1.3"]


def test_chapters_take_their_places_on_the_page_and_in_the_printed_book(as_owner, club):
    add_chapter(as_owner, club, "Weather", order=2)
    add_chapter(as_owner, club, "Night", order=1)
    add_chapter(as_owner, club, "Lore", place="before")
    add_chapter(as_owner, club, "Ashfall", text="", place="title")
    order = ["lore-section", "chapter-1", "chapter-11", "night-section", "weather-section"]

    page = rules_of(as_owner, club)
    assert page.xpath("//h1/text()") == ["Ashfall"]
    assert [one for one in page.xpath("//@id") if one in order] == order
    book = html.fromstring(as_owner.get(f"/arsenal/{club.slug}/book/print/").text)
    order += ["glossary", "item-sword", "scenario-hold", "reference"]
    assert book.xpath('//*[@class="leaf cover"]/h2/text()') == ["Ashfall"]
    assert [one for one in book.xpath("//@id") if one in order] == order
    assert {link[1:] for link in book.xpath("//nav[ol]//@href")} <= {*book.xpath("//@id")}
    assert as_owner.get(f"/arsenal/{club.slug}/rules/").url == f"/rules/?ruleset={club.slug}"


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [({"text_en": "Kept"}, "name_en"), ({"name_en": "Kept", "text_en": "ж" * 16_001}, "text_en")],
)
def test_a_refused_chapter_keeps_what_was_typed(as_owner, club, fields, at_fault):
    answer = propose(as_owner, club, "new-chapter/", place="after", order=0, **fields)
    assert (answer.status_code, [*answer.context["form"].errors]) == (422, [at_fault])
    assert all(value in answer.text for value in fields.values())


def test_two_editors_of_one_rule_are_asked_whose_words_stay(as_owner, club):
    began_with = club.head_id
    write(as_owner, club, "rules/1.1/", text_en="Theirs")
    late = propose(as_owner, club, "rules/1.1/", text_en="Mine", base=began_with)
    assert "Someone else changed the same cells" in as_owner.get(late.url).text


@pytest.mark.parametrize("format", ["json", "csv", "xlsx"])
def test_own_text_goes_through_a_file(as_owner, owner, ruleset, club, format):
    change(club, {"options..test_target": 8, "options..dodge": False})
    write(as_owner, club, "", confirmed=["1.3"])
    write(as_owner, club, "rules/4.4/", text_en=SHOT)
    add_chapter(as_owner, club, "Lore", "- **one**\n  - two*\n\n1. three¹", "before", 3)
    add_chapter(as_owner, club, "Ashfall", "", "title")
    other = copy_ruleset(ruleset, owner, "Other")
    file = SimpleUploadedFile(f"book.{format}", write_file(newest_tables(club), format))
    apply(as_owner, other, as_owner.post(f"/arsenal/{other.slug}/import/", {"file": file}))
    assert newest_tables(other) == newest_tables(club)


def test_a_sheet_of_club_rules_is_still_read_by_its_old_title(as_owner, club):
    text = "Правила клуба\nНазвание;Текст (рус.)\nТуман;Видно плохо"
    apply(as_owner, club, as_owner.post(f"/arsenal/{club.slug}/import/", {"text": text}))
    assert newest_tables(club).club_rules[0].text.ru == "Видно плохо"


def test_a_rewording_must_name_a_rule(tables):
    row = {"slug": "rule-4-99", "name_en": "A", "name_ru": "А", "text_en": "B"}
    with pytest.raises(InvalidTables, match="numbered rules"):
        read_tables(write_tables(tables) | {"rewordings": [row]})


def test_a_warband_quotes_the_revision_that_it_is_priced_on(as_owner, client, owner, club):
    def book_of(warband):
        return re.search('data-book="([^"]+)"', as_owner.get(warband.get_absolute_url()).text)[1]

    write(as_owner, club, "rules/5.4/", text_en="First words")
    warband = warband_of(owner, "leader sword", ruleset=club)
    assert book_of(warband) == f"/rules/?ruleset={club.slug}"
    write(as_owner, club, "rules/5.4/", text_en="Later words")

    page = client.get(book_of(warband)).text
    assert "First words" in page
    assert club.slug not in page
