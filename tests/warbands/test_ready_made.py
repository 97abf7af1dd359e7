from dataclasses import replace

import pytest
from django.core.management import call_command
from django.utils import translation

from arsenal.exporting import FORMATS, write_file
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables, publish
from arsenal.revisions.house_rules import delete_ruleset
from arsenal.revisions.proposals import propose
from combat.lineup import lineup_of
from combat.models import Battle
from osechka.setup import load_first_content
from rules.tables_format import InvalidTables, read_tables, write_tables
from rules.text import Text
from tests.files.helpers import imported
from tests.warbands.helpers import Tab, house_rules, warband_of, with_items
from trials.rivals import ready_made
from warbands.models import Warband

RUSSIAN = {"Accept-Language": "ru"}


@pytest.fixture
def club(owner, tables):
    return house_rules(tables, owner)


def applied(client, ruleset, page, **fields):
    """The preview that the editor's form leads to, which is then applied."""
    preview = client.post(f"/warbands/ready-made/{ruleset.slug}/{page}", fields, follow=True)
    done = client.post(preview.request["PATH_INFO"], {"apply": "", "seen": ruleset.head_id})
    assert done.url.startswith(f"/warbands/ready-made/{ruleset.slug}/list/#ready_made-")
    ruleset.refresh_from_db()
    return preview.text


def test_an_editors_warband_becomes_one_that_everybody_starts_from_and_fights(
    as_owner, owner, as_stranger, stranger, club
):
    own = warband_of(
        owner, "leader sword shield pistol hardy", "fighter axe", "recruit", ruleset=club
    )
    Tab(as_owner, own).post("do/hold/", fighter=1, main="pistol", off="shield")
    own.refresh_from_db()
    assert own.roster.sheets[0].main.slug == "pistol"
    assert f"/add/?warband={own.key}" in as_owner.get(own.get_absolute_url()).text
    preview = applied(as_owner, club, "add/", warband=own.key, name_en="Hounds", name_ru="Псы")
    assert "Fighter 2: Fighter, Axe" in preview

    tables, fields = newest_tables(club), {"ruleset": club.slug, "start": "hounds"}
    as_stranger.post("/warbands/new/", fields, headers=RUSSIAN)
    his = stranger.warbands.get()
    assert (his.name, his.crest, his.roster.sheets) == ("Псы", own.crest, own.roster.sheets)
    assert ready_made(tables)[-1].key == "hounds"
    for format in FORMATS:
        assert imported(write_file(tables, format)).tables == tables
    call_command("match", "hounds", "raiders", ruleset=club.slug, games=1)

    sides = {"warband": his.key, "opponent": Warband.objects.demos(club)[-1].key}
    as_stranger.post("/battles/new/", {"devices": "one", **sides})
    applied(as_owner, club, "edit/hounds/", name_en="Curs")
    battle = Battle.objects.get()
    for language, name in {"en": "Hounds", "ru": "Псы"}.items():
        with translation.override(language):
            assert lineup_of(battle).side_names[1] == battle.seats.get(side=1).title == name


def test_replacing_and_retiring_keep_the_link_and_change_who_the_computer_fields(
    as_admin, site_admin, client, ruleset
):
    own = warband_of(site_admin, "leader maul", "fighter axe")
    preview = applied(as_admin, ruleset, "edit/raiders/", warband=own.key)
    assert own.roster.problems[0].text in preview
    applied(as_admin, ruleset, "edit/garrison/", retired="on")
    load_first_content()

    assert client.get("/warbands/demo-garrison/").status_code == 200
    assert "Brass Garrison" not in client.get("/warbands/new/").text
    client.post("/battles/try/")
    lineup = lineup_of(Battle.objects.get())
    assert lineup.side_names == ("The Soot Raiders", "The Marsh Hunters")
    assert lineup.side_rosters[0].roster.sheets == own.roster.sheets


def test_a_namesake_and_an_empty_warband_are_refused(as_owner, owner, club):
    add = f"/warbands/ready-made/{club.slug}/add/"
    twin = {"warband": warband_of(owner, "leader").key, "name_en": "The Soot Raiders"}
    assert "Another row of this table has the name" in as_owner.post(add, twin).text
    assert "needs fighters" in as_owner.post(add, {"warband": warband_of(owner).key}).text
    assert not club.proposals.exists()


def test_an_editor_is_told_which_a_change_spoils(as_owner, owner, club, tables):
    dearer = with_items(tables, flamer={"price": 150})
    proposal = propose(club, dearer, base=club.head_id, author=owner)
    told = as_owner.post(f"/warbands/impact/{club.slug}/{proposal.pk}/").text
    assert ("The Foundry Guard" in told, "Garrison" in told) == (True, False)
    publish(club, dearer, base=club.head_id, author=owner)
    page = as_owner.get(f"/warbands/ready-made/{club.slug}/list/").text
    assert page.count("Needs mending") == 1
    assert "fighters 3 of 4" in page


def test_a_ruleset_may_have_none(as_owner, ruleset, tables):
    publish(ruleset, replace(tables, ready_made=()), base=ruleset.head_id, author=None)
    assert "have no ready-made warbands" in as_owner.get("/warbands/new/").text
    assert as_owner.post("/battles/try/").url == "/battles/new/"


def test_its_demos_do_not_keep_a_ruleset_from_being_deleted(club):
    assert len(Warband.objects.demos(club)) == 4
    delete_ruleset(club)
    assert not Ruleset.objects.filter(name=club.name).exists()


def test_house_rules_of_an_older_version_get_their_demos(club):
    club.warbands.all().delete()
    load_first_content()
    assert [demo.roster.total for demo in Warband.objects.demos(club)] == [496, 489, 476, 487]


def test_a_file_may_name_only_what_its_tables_have(tables):
    garrison = replace(tables.ready_made[0], name=Text("Ours", "Наши"))
    document = write_tables(replace(tables, ready_made=(garrison,)))
    document["ready_made"][0]["roster"][0]["kit"] = ["swrod"]
    with pytest.raises(InvalidTables, match="swrod"):
        read_tables(document)


def test_a_visitor_builds_on_the_example_and_plays(client, ruleset):
    assert '<option value="example">' in client.get("/warbands/new/").text
    assert client.post("/warbands/new/", {"ruleset": "example"}).status_code == 422  # no faction
    client.post("/warbands/new/", {"ruleset": "example", "start": "winter-hunt"})
    his = Warband.objects.get(is_demo=False)
    assert (his.owner.is_guest, his.roster.is_legal, his.roster.faction.slug) == (
        True,
        True,
        "pack",
    )
    form = client.get("/battles/new/", {"warband": his.key}).context["form"]
    client.post("/battles/new/", {field.name: field.value() for field in form if field.value()})
    assert lineup_of(Battle.objects.get()).side_names == ("The Winter Hunt", "The Night Watch")


def test_back_to_a_deleted_warband_says_where_it_is(as_owner, as_stranger, warband):
    as_owner.post(f"{warband.get_absolute_url()}delete/", follow=True)
    for page in ("", "history/"):
        his, other = (one.get(warband.get_absolute_url() + page) for one in (as_owner, as_stranger))
        assert his.status_code == other.status_code == 404
        assert ["/warbands/deleted/" in one.text for one in (his, other)] == [True, False]
