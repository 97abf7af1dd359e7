import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from threading import Barrier

import pytest
from django.db import connection
from django.urls import reverse

from arsenal.models import Source
from arsenal.revisions.proposals import propose
from combat.lineup import lineup_of
from combat.models import Battle
from combat.starting.setup import start_battle
from tests.editor.helpers import EditorTab, apply, change, changed, errors_in, now
from tests.warbands.helpers import warband_of


def prices(ruleset, *slugs):
    return [now(ruleset).item(slug).price for slug in slugs]


def revert(client, ruleset, number, cell=""):
    url = reverse("arsenal:revert", args=[ruleset.slug, number])
    return client.post(url, {"cell": cell})["Location"]


def test_a_preview_shows_old_and_new_and_counts_the_warbands(ruleset, owner, as_admin):
    warband_of(owner, "leader exoskeleton", "fighter", "fighter")
    warband_of(owner, "leader", "fighter", "fighter")
    counts = {}
    for price in (41, 4000):
        tab = EditorTab(as_admin, ruleset)
        tab.type({"items.exoskeleton.price": price})
        assert f"<del>40</del> → <ins>{price}</ins>" in as_admin.get(tab.preview()).text
        counts[price] = re.findall(r">(\d+)</dd>", as_admin.post(tab.impact()).text)
    assert counts == {41: ["1", "0"], 4000: ["1", "1"]}


def test_many_warbands_are_counted_in_batches_and_the_count_says_how_far_it_is(
    ruleset, owner, as_admin, monkeypatch
):
    monkeypatch.setattr("warbands.impact.BATCH", 3)
    for loadout in ["leader", "leader", *["leader exoskeleton", "leader"] * 3]:
        warband_of(owner, loadout, "fighter", "fighter")
    tab = EditorTab(as_admin, ruleset)
    tab.type({"items.exoskeleton.price": 4000})
    url, seen = tab.impact(), []
    for _ in range(3):
        text = as_admin.post(url).text
        seen.append((*re.findall(r">(\d+)</dd>", text), *re.findall(r"Only the (\d+)", text)))
        url = unescape("".join(re.findall(r'hx-post="([^"]+)"', text)))
    assert seen == [("1", "1", "3"), ("3", "3", "6"), ("3", "3")]
    assert not url


def test_the_next_battle_uses_an_edit_and_one_in_progress_does_not(ruleset, owner, as_admin):
    warband = warband_of(owner, "leader sword", "fighter", "fighter")
    total = warband.roster.total
    start_battle(owner, [warband, warband])
    tab = EditorTab(as_admin, ruleset)
    tab.type({"items.sword.damage": "1D6", "items.sword.price": "12"})
    tab.publish()
    warband = owner.warbands.get()
    start_battle(owner, [warband, warband])

    lineups = [lineup_of(battle) for battle in Battle.objects.order_by("pk")]
    assert [str(each.tables.item("sword").damage) for each in lineups] == ["1D3", "1D6"]
    assert [each.side_rosters[0].roster.total for each in lineups] == [total, total + 2]
    assert warband.roster.total == total


def test_edits_to_different_cells_merge(tab, other_tab, club):
    tab.type({"items.sword.price": "12", "items.axe.price": "7"})
    other_tab.type({"items.sword.damage": "1D6", "items.axe.price": "7"})
    other_tab.publish()
    tab.publish()
    assert prices(club, "sword", "axe") == [12, 7]
    assert str(now(club).item("sword").damage) == "1D6"


@pytest.mark.parametrize(("answer", "price"), [("ours", 12), ("theirs", 15)])
def test_a_clash_must_be_settled_and_loses_nothing(tab, other_tab, club, as_owner, answer, price):
    other_tab.type({"items.sword.price": "15"})
    other_tab.publish()
    tab.type({"items.sword.price": "12", "items.axe.price": "7"})
    assert "Someone else has since made it 15" in EditorTab(as_owner, club).html

    url = tab.preview()
    [clash] = as_owner.get(url).context["preview"].clashes
    assert (clash.change.old, clash.change.new) == (15, 12)
    assert apply(as_owner, url).status_code == 422
    assert prices(club, "sword", "axe") == [15, 6]
    apply(as_owner, url, {"items.sword.price": answer})
    assert prices(club, "sword", "axe") == [price, 7]


def test_a_change_made_during_the_preview_is_shown_before_applying(tab, club, as_owner):
    tab.type({"items.sword.price": "12"})
    url = tab.preview()
    change(club, {"items.sword.price": 15})
    form = {"seen": tab.seen, "apply": "", "comment": "Kept", "items.sword.price": "ours"}
    answer = as_owner.post(url, form)
    assert answer.status_code == 409
    assert 'value="Kept"' in answer.text
    assert prices(club, "sword") == [15]


def test_edits_that_make_no_sense_together_go_back_to_the_editor(tab, club, as_owner):
    tab.type({"limits..min_fighters": "10"})
    change(club, {"limits..max_fighters": 8})
    refused = apply(as_owner, tab.preview())
    assert (refused.status_code, now(club).limits.min_fighters) == (422, 3)
    assert "below the minimum" in refused.text
    assert "limits..max_fighters" in errors_in(EditorTab(as_owner, club).type({}))


def test_two_editors_new_items_never_share_a_slug(tab, other_tab, club):
    row = tab.new_row("copy", "items.sword")
    tab.type({f"{row}.name_en": "Sword copy", f"{row}.name_ru": "Копия меча"})
    other_tab.new_row("copy", "items.sword")
    other_tab.publish()
    tab.publish()
    assert [item.slug for item in now(club).items[29:]] == ["sword-copy", "sword-copy-2"]


def test_suggested_prices_can_be_adjusted_in_the_editor(club, owner, as_owner, tables):
    suggested = changed(tables, {"items.sword.price": 13, "items.axe.price": 8})
    proposal = propose(club, suggested, base=club.head_id, author=owner, source=Source.LAB)
    as_owner.post(proposal.get_absolute_url() + "adjust/")
    tab = EditorTab(as_owner, club)
    tab.type({"items.axe.price": "7"})
    tab.publish()
    assert prices(club, "sword", "axe") == [13, 7]


def test_a_proposal_that_changes_nothing_publishes_nothing(club, owner, as_owner, tables):
    url = propose(club, tables, base=club.head_id, author=owner).get_absolute_url()
    assert "Nothing changes" in as_owner.get(url).text
    apply(as_owner, url)
    assert club.revisions.count() == 1


def race(*requests):
    barrier = Barrier(len(requests))

    def run(request):
        barrier.wait()
        try:
            return request().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return sorted(pool.map(run, requests))


def applying(tab):
    url = tab.preview()
    return lambda: tab.client.post(url, {"seen": tab.seen, "apply": ""})


@pytest.mark.django_db(transaction=True)
def test_of_two_editors_applying_at_once_one_wins_and_one_is_told(tab, other_tab, club):
    tab.type({"items.sword.price": "12"})
    other_tab.type({"items.sword.price": "15"})
    assert race(applying(tab), applying(other_tab)) == [302, 409]
    assert (club.revisions.count(), club.drafts.count()) == (2, 1)


@pytest.mark.django_db(transaction=True)
def test_a_double_tap_applies_once(tab, club):
    tab.type({"items.sword.price": "12"})
    request = applying(tab)
    race(request, request)
    assert club.revisions.count() == 2


@pytest.mark.django_db(transaction=True)
def test_two_tabs_saving_at_once_lose_nothing(tab, club):
    race(lambda: tab.type({"items.sword.price": "12"}), lambda: tab.type({"items.axe.price": "7"}))
    tab.publish()
    assert prices(club, "sword", "axe") == [12, 7]


def test_players_read_the_changes_and_only_editors_see_who_made_them(
    ruleset, site_admin, client, as_admin
):
    change(ruleset, {"items.sword.price": 12}, author=site_admin, comment="From the <book>")
    url = reverse("arsenal:changes", args=[ruleset.slug])
    public = client.get(url).text
    assert "<del>10</del> → <ins>12</ins>" in public
    assert "From the &lt;book&gt;" in public
    assert "keeper" not in public
    assert "Revert" not in public
    assert "<strong>keeper</strong>" in as_admin.get(url).text


def test_one_change_is_reverted_with_its_mark_and_the_rest_stay(club, as_owner, tables):
    change(club, {"items.sword.price": 12, "items.axe.price": 7})
    change(club, {"items.mace.price": 11})
    url = revert(as_owner, club, 2, "items.sword.price")
    assert prices(club, "sword") == [12]
    apply(as_owner, url)
    assert now(club).item("sword") == tables.item("sword")
    assert prices(club, "axe", "mace") == [7, 11]
    assert club.revisions.get(number=4).reverts.number == 2


def test_reverting_a_whole_revision_retires_what_it_added(tab, club, as_owner, tables):
    tab.new_row("copy", "items.sword")
    tab.type({"items.sword.price": "12", "options..dodge": "no"})
    tab.press("retire", "items.axe")
    tab.publish()
    apply(as_owner, revert(as_owner, club, 2))
    assert (now(club).items[:29], now(club).options) == (tables.items, tables.options)
    assert now(club).item("sword-copy").retired


def test_a_revert_does_not_silently_undo_a_later_change(club, as_owner):
    change(club, {"items.sword.price": 12})
    change(club, {"items.sword.price": 15})
    assert apply(as_owner, revert(as_owner, club, 2)).status_code == 422
    assert prices(club, "sword") == [15]


def test_an_unknown_revision_is_not_found(club, client):
    assert client.get(reverse("arsenal:revision", args=[club.slug, 10**30])).status_code == 404


def test_an_import_with_notices_is_a_page_that_a_change_of_language_keeps(club, as_owner):
    url = reverse("arsenal:import", args=[club.slug])
    preview = as_owner.post(url, {"text": "Name;Price;Colour\nSword;12;red"}).url
    page = as_owner.get(preview, headers={"accept-language": "ru"}).text
    assert "<ins>12</ins>" in page
    assert "Colour" in page


@pytest.mark.parametrize(("answer", "price"), [("ours", 12), ("theirs", 15)])
def test_a_clash_stays_settled_in_the_editor(tab, other_tab, club, as_owner, answer, price):
    other_tab.type({"items.sword.price": "15"})
    other_tab.publish()
    tab.type({"items.sword.price": "12", "items.axe.price": "7"})
    club.refresh_from_db()
    as_owner.post(tab.preview() + "adjust/", {"seen": club.head_id, "items.sword.price": answer})

    tab = EditorTab(as_owner, club)
    assert "Someone else" not in tab.html
    tab.publish()
    assert prices(club, "sword", "axe") == [price, 7]
