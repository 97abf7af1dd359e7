from dataclasses import replace

from rules.dice import parse_dice
from rules.warband.storage import price_of
from tests.warbands.helpers import (
    Tab,
    house_rules,
    kit_of,
    publish_items,
    stored,
    text_of,
    warband_of,
    with_items,
)
from warbands.impact import Impact, impact_of
from warbands.services import copy_warband, delete_warband


def test_new_prices_wait_until_the_owner_accepts_them(tab, warband, ruleset):
    revision = publish_items(
        ruleset, sword={"price": 25}, spear={"damage": parse_dice("2D3")}, maul={"note": "Unused"}
    )
    assert stored(warband).roster.total == 138
    assert "Priced on older tables. 138 → 153" in text_of(tab.client.get(tab.url).text)
    preview = text_of(tab.client.get(f"{tab.url}tables/default/").text)
    assert "Fighter 1 80 → 95 Sword 10 → 25" in preview
    assert "1D3 → 2D3" in preview
    assert "Maul" not in preview

    tab.post("tables/default/", revision=revision.pk)
    assert (stored(warband).roster.total, stored(warband).is_outdated) == (153, False)
    assert Tab(tab.client, warband).undo()["HX-Refresh"] == "true"
    assert (stored(warband).roster.total, stored(warband).is_outdated) == (138, True)


def test_tables_that_changed_after_the_preview_are_shown_again(tab, warband, ruleset):
    seen = publish_items(ruleset, sword={"price": 25})
    publish_items(ruleset, sword={"price": 400})
    response = tab.post("tables/default/", revision=seen.pk)
    assert response.status_code == 409
    assert "Over budget by 28" in response.text
    assert stored(warband).roster.total == 138


def test_a_copy_has_the_total_of_its_original_on_older_tables_too(owner, warband, ruleset):
    publish_items(ruleset, sword={"price": 25})
    copy = copy_warband(stored(warband), owner)
    assert (copy.name, copy.roster.total) == ("Rust Hounds (copy)", 138)


def test_a_retired_item_stays_on_the_roster_but_leaves_the_shop(tab, warband, ruleset):
    tab.post("tables/default/", revision=publish_items(ruleset, sword={"retired": True}).pk)
    assert (kit_of(warband, "f1"), stored(warband).roster.total) == (["sword"], 138)
    assert "buy-item-sword" not in tab.client.get(f"{tab.url}outfit/f1/").text
    assert tab.buy("f3", "sword").status_code == 409
    tab.do("give", fighter="f1", item="sword", to="f3")
    assert kit_of(warband, "f3") == ["sword"]


def test_a_move_names_what_the_other_ruleset_lacks_and_can_be_undone(tab, warband, tables):
    lacking = with_items(tables, spear=None)
    club = house_rules(replace(lacking, profiles=lacking.profiles[1:]))
    link = f"https://club.example{club.get_absolute_url()}?from=chat"
    preview = text_of(tab.client.get(f"{tab.url}settings/", {"link": link}, follow=True).text)
    assert "Leader 70 → left out" in preview
    assert "Spear 8 → left out" in preview
    assert stored(warband).version == 0

    tab.post(f"tables/{club.slug}/", revision=club.head_id)
    assert (stored(warband).ruleset, stored(warband).roster.total) == (club, 50)
    Tab(tab.client, warband).undo()
    assert (stored(warband).ruleset, stored(warband).roster) == (warband.ruleset, warband.roster)


def test_a_link_to_no_ruleset_is_refused_beside_its_field(tab):
    for link in ("https://club.example/arsenal/nothing/", "http://["):
        assert 'id="id_link_error"' in tab.client.get(f"{tab.url}settings/", {"link": link}).text


def test_the_impact_counts_only_this_rulesets_live_warbands(owner, ruleset, tables):
    warband_of(owner, "leader sword", "fighter", "fighter")
    club = house_rules(tables)
    for loadout in ("leader sword sword", "leader sword", "leader axe", "leader sword sword sword"):
        warband_of(owner, loadout, "fighter", "fighter", ruleset=club)
    delete_warband(warband_of(owner, "leader sword", ruleset=club))
    dearer = with_items(tables, sword={"price": 200})
    assert impact_of(club, tables, dearer) == Impact(repriced=3, illegal=1, counted=4)
    stricter = replace(tables, limits=replace(tables.limits, melee_weapons=1))
    assert impact_of(club, tables, stricter) == Impact(repriced=0, illegal=1, counted=4)


def test_the_quick_total_is_the_rosters_total_on_any_tables(tab, warband, tables):
    tab.buy("stash", "musket")
    tab.do("learn", fighter="f2", skill="hardy")
    lacking = replace(with_items(tables, spear=None), profiles=tables.profiles[1:], skills=())
    for other, total in ((tables, 162), (lacking, 68)):
        document = stored(warband).document
        assert price_of(document, other) == stored(warband).roster_on(other).total == total


def test_a_change_of_damage_reads_no_warband(warband, ruleset, tables, django_assert_num_queries):
    stronger = with_items(tables, sword={"damage": parse_dice("2D6")})
    with django_assert_num_queries(0):
        assert impact_of(ruleset, tables, stronger) == Impact()


def test_a_fighter_with_a_retired_item_cannot_be_copied(tab, warband, ruleset):
    tab.post("tables/default/", revision=publish_items(ruleset, sword={"retired": True}).pk)
    refusal = tab.do("copy", fighter="f1")
    assert "No longer on offer: Sword." in refusal["HX-Trigger"]
    assert len(stored(warband).roster.fighters) == 3


def test_an_items_note_reaches_the_card_and_the_paper(tab, warband, ruleset):
    notes = {"sword": {"note": "Rusts in the rain"}, "axe": {"note": "Nobody has one"}}
    tab.post("tables/default/", revision=publish_items(ruleset, **notes).pk)
    for path in ("", "print/", "print/?layout=sheet"):
        page = text_of(tab.client.get(tab.url + path).text)
        assert "Sword: Rusts in the rain" in page
        assert "Nobody has one" not in page


def test_the_impact_leaves_out_the_demo_warbands(warband, ruleset, tables):
    dearer = with_items(tables, sword={"price": 200})
    assert impact_of(ruleset, tables, dearer) == Impact(repriced=1, illegal=0, counted=1)


def test_older_tables_warn_of_a_retired_weapon_and_tell_of_a_new_one(owner, as_owner, ruleset):
    publish_items(ruleset, flail={"retired": True})
    tab = Tab(as_owner, warband_of(owner, "leader"))
    assert "newest tables" not in as_owner.get(f"{tab.url}outfit/f1/").text
    publish_items(ruleset, flail={"retired": False}, maul={"retired": True})

    for page in ("", "tables/default/"):
        shown = text_of(as_owner.get(tab.url + page).text)
        assert "New on offer: Flail. No longer on offer: Maul." in shown
    shop = as_owner.get(f"{tab.url}outfit/f1/").text
    assert shop.count("Retired in the newest tables.") == 1
    assert "Retired in" in shop.split('id="stock-item-maul"')[1].split("</li>")[0]
    assert "The newest tables have more on offer." in shop


def test_a_ready_made_warband_with_nobody_left_to_hire_is_not_offered(as_owner, owner, tables):
    left = tuple(replace(p, retired=p.slug != "marksman") for p in tables.profiles)
    club = house_rules(replace(tables, profiles=left), owner)
    page = as_owner.get("/warbands/new/", {"ruleset": club.slug}).text
    assert "The Marsh Hunters" in page
    assert "The Foundry Guard" not in page
    refused = as_owner.post("/warbands/new/", {"ruleset": club.slug, "start": "foundry"})
    assert "cannot field that warband" in refused.text
