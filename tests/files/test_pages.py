import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from accounts import throttle
from arsenal.exporting import FORMATS
from arsenal.models import Proposal, Ruleset
from arsenal.revisions import default_ruleset, example_tables, newest_tables, publish
from arsenal.revisions.proposals import edits_of
from rules.tables_format import read_tables, write_tables
from tests.files.helpers import imported, workbook

IMPORT = "/arsenal/default/import/"
PRICES = "Оружие\tЦена\nМеч\t12"


@pytest.fixture
def club(owner):
    club = Ruleset.objects.create(name='Клуб "Ржа"', owner=owner)
    publish(club, imported(PRICES).tables, base=None, author=owner)
    return club


def test_a_pasted_table_leads_to_a_preview_and_changes_nothing_yet(as_admin, tables):
    response = as_admin.post(IMPORT, {"text": PRICES})
    proposal = Proposal.objects.get()
    assert response.url == proposal.get_absolute_url()
    assert [edit.new.value for edit in edits_of(proposal)] == [12]
    assert newest_tables(default_ruleset()) == tables


def test_an_upload_is_read_by_its_content_whatever_its_name(as_admin):
    content = workbook({"Лист1": [["Оружие", "Цена"], ["Меч", 12]]})
    as_admin.post(IMPORT, {"file": SimpleUploadedFile("цены.csv", content)})
    assert [edit.new.value for edit in edits_of(Proposal.objects.get())] == [12]


def test_a_files_name_is_not_offered_as_the_public_comment(as_admin):
    file = SimpleUploadedFile("from-ivan-petrov.csv", PRICES.encode())
    assert "petrov" not in as_admin.post(IMPORT, {"file": file}, follow=True).text
    assert Proposal.objects.get().comment == ""


@pytest.fixture
def with_effects():
    """The example, with each detail that the arsenal's page shows among the properties."""
    document = write_tables(example_tables())
    effect = {"what": "to_hit", "amount": 1}
    rule = document["special_rules"][0]["slug"]
    document["items"][1] |= {"special_rules": [rule], "most_per_warband": 2}
    document["skills"][0] |= {"effects": [effect, effect | {"what": "mobility"}]}
    return read_tables(document)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_our_own_arsenal_page_is_read_with_its_effects(client, club, with_effects, language):
    publish(club, with_effects, base=club.head_id, author=None)
    page = client.get(club.get_absolute_url(), headers={"Accept-Language": language}).text
    assert imported(page, with_effects).tables == with_effects
    assert imported(page, example_tables()).tables == with_effects


def test_errors_are_listed_as_text_and_the_paste_is_kept(as_admin):
    response = as_admin.post(IMPORT, {"text": "Оружие;Цена\nМеч;<b>\nЩит;x"})
    assert response.status_code == 422
    assert "2 errors" in response.text
    assert "<code>&lt;b&gt;</code>" in response.text
    assert "Меч;&lt;b&gt;\nЩит;x</textarea>" in response.text
    assert not Proposal.objects.exists()


def test_a_long_list_of_errors_shows_its_first_hundred_and_the_count(as_admin):
    page = as_admin.post(IMPORT, {"text": "Оружие;Цена" + "\nМеч;x" * 4000}).text
    assert ("4000 errors" in page, page.count("<code>x</code>")) == (True, 100)
    assert "the first 100 of 4000" in page


def test_the_chosen_encoding_is_for_a_file_and_not_for_a_paste(as_admin):
    file = SimpleUploadedFile("a.csv", PRICES.encode("utf-16-be"))
    for given in ({"file": file}, {"text": PRICES}):
        assert as_admin.post(IMPORT, given | {"encoding": "UTF-16BE"}).status_code == 302


def test_what_was_skipped_is_shown_on_the_preview(as_admin):
    response = as_admin.post(IMPORT, {"text": "Оружие;Вес;Цена\nМеч;1;12"})
    assert response.url == Proposal.objects.get().get_absolute_url()
    assert "“Вес”" in as_admin.get(response.url).text


def test_a_long_list_of_notices_is_cut_short_too(as_admin):
    page = as_admin.post(IMPORT, {"text": "Оружие;Цена" + "\nМеч;12¹" * 500}, follow=True).text
    assert page.count("A footnote mark") == 100
    assert page.partition("More notices: 492")[2].count("A footnote mark") == 92


def test_a_table_that_changes_nothing_says_so(as_admin):
    assert "Nothing changed" in as_admin.post(IMPORT, {"text": "Оружие;Цена\nМеч;10"}).text


@pytest.mark.parametrize("text", ["", "\x00", "🗡" * 10_000])
def test_bad_text_gets_a_message(as_admin, text):
    assert as_admin.post(IMPORT, {"text": text}).status_code == 422


def test_a_file_and_a_paste_together_are_not_chosen_between(as_admin):
    file = SimpleUploadedFile("a.csv", PRICES.encode())
    assert "one at a time" in as_admin.post(IMPORT, {"text": PRICES, "file": file}).text


def test_only_editors_may_import(client, as_owner, as_stranger, club):
    url = reverse("arsenal:import", args=[club.slug])
    assert as_owner.get(url).status_code == 200
    assert as_stranger.post(url, {"text": PRICES}).status_code == 403
    assert as_owner.post(IMPORT, {"text": PRICES}).status_code == 403
    assert client.get(url).url.startswith(reverse("accounts:sign_in"))


def test_imports_are_rate_limited(as_admin, monkeypatch, settings):
    settings.RATE_LIMIT_SCALE = 1
    monkeypatch.setitem(throttle.LIMITS, "imports", throttle.Limit(1, minutes=1))
    assert [as_admin.post(IMPORT, {"text": PRICES}).status_code for _ in range(2)] == [302, 429]


@pytest.mark.parametrize("format", FORMATS)
def test_anyone_with_the_link_downloads_the_tables(client, club, format):
    response = client.get(reverse("arsenal:export", args=[club.slug, format]))
    assert response["Content-Disposition"].startswith("attachment")
    assert imported(response.content).tables == newest_tables(club)


def test_an_unknown_format_is_not_found(client, ruleset):
    assert client.get("/arsenal/default/export.xls").status_code == 404


def test_the_api_gives_house_rules_by_slug_but_never_lists_them(client, club):
    assert [each["slug"] for each in client.get("/api/v1/rulesets").json()] == ["default"]
    answer = client.get(f"/api/v1/rulesets/{club.slug}").json()
    assert (answer["name"], answer["tables"]["items"][1]["price"]) == (club.name, 12)
    assert client.post(f"/api/v1/rulesets/{club.slug}").status_code == 405


def test_the_api_gives_every_section(client, club):
    publish(club, example_tables(), base=club.head_id, author=None)
    document = client.get(f"/api/v1/rulesets/{club.slug}").json()["tables"]
    assert read_tables(document) == example_tables()


def test_the_api_gives_earlier_revisions(client, club, tables):
    publish(club, tables, base=club.head_id, author=None)
    url = f"/api/v1/rulesets/{club.slug}"
    assert client.get(url).json()["revision"] == 2
    assert client.get(f"{url}?revision=1").json()["tables"]["items"][1]["price"] == 12


@pytest.mark.parametrize("path", ["nowhere", "не-то", "default?revision=" + "9" * 30])
def test_the_api_does_not_find_what_is_not_there(client, ruleset, path):
    assert client.get(f"/api/v1/rulesets/{path}").status_code == 404
