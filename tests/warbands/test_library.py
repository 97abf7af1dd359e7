import re
from datetime import timedelta

import pytest
from django.utils import timezone, translation

from accounts.models import User
from osechka.setup import load_first_content
from rules.shipped_warbands import SHIPPED_WARBANDS
from tests.warbands.helpers import house_rules, publish_items, stored, warband_of, with_items
from warbands import services
from warbands.models import Edit, Warband
from warbands.ready_made import start_of


def names_listed(response):
    return re.findall(r"<strong>(.*?)</strong>", response.text.split("Demo warbands")[0])


def test_looking_makes_no_guest_and_a_first_warband_does(client, ruleset):
    for url in ("/warbands/", "/warbands/new/", "/warbands/deleted/", "/warbands/demo-garrison/"):
        assert client.get(url).status_code == 200
    assert client.post("/warbands/new/", {"budget": "-5"}).status_code == 422
    assert not User.objects.exists()
    assert "Hire fighters" in client.post("/warbands/new/", follow=True).text
    assert Warband.objects.get(is_demo=False).owner.is_guest


@pytest.mark.parametrize("start", SHIPPED_WARBANDS, ids=lambda start: start.slug)
def test_a_ready_made_warband_is_whole_legal_and_in_the_readers_language(as_owner, owner, start):
    as_owner.post("/warbands/new/", {"start": start.slug}, headers={"Accept-Language": "ru"})
    roster = owner.warbands.get().roster
    assert roster.is_legal
    assert roster.total > 450
    bought = [1 + len(one.sheet.items) + len(one.sheet.skills) for one in roster.fighters]
    assert bought == [1 + len(one.kit) + len(one.skills) for one in start.fighters]
    assert not any(name.isascii() for name in (roster.name, *(f.name for f in roster.fighters)))


def test_a_ready_made_warband_shrinks_to_fit_other_tables(tables):
    edited = with_items(tables, sword={"price": 60}, pistol={"retired": True}, musket=None)
    roster = start_of(tables.ready_made[0], edited)
    assert roster.is_legal
    assert 3 <= len(roster.fighters) < 8


def test_a_new_warband_can_start_on_a_clubs_link(as_stranger, stranger, owner, tables):
    club = house_rules(with_items(tables, sword={"price": 1}), owner)
    assert "Cellar Club" not in as_stranger.get("/warbands/new/").text
    form = as_stranger.get("/warbands/new/", {"ruleset": club.slug})
    assert f'value="{club.slug}" selected' in form.text
    as_stranger.post("/warbands/new/", {"ruleset": club.slug})
    assert stranger.warbands.get().revision == club.head
    assert as_stranger.post("/warbands/new/", {"ruleset": "gone"}).status_code == 422


def test_the_demos_are_eight_a_side_and_named_in_both_languages(ruleset):
    garrison, raiders, _hunters, _foundry = Warband.objects.demos()
    assert [len(demo.roster.fighters) for demo in (garrison, raiders)] == [8, 8]
    assert garrison.roster.fighters[0].name == "Captain Gromov"
    with translation.override("ru"):
        assert garrison.roster.fighters[0].name == "Капитан Громов"
        assert garrison.title == "Латунный гарнизон"


def test_the_demos_follow_the_tables_and_say_when_they_are_over_budget(ruleset, client):
    publish_items(
        ruleset, sword={"price": 90_000}, mace={"price": 90_000}, pistol={"retired": True}
    )
    for demo in Warband.objects.demos():
        assert demo.roster.total > 90_000
        assert demo.roster.budget == 500
        page = client.get(demo.get_absolute_url()).text
        assert f"Over budget by {demo.roster.total - 500}." in page
        assert "Legal" not in page
        assert not demo.is_outdated


def test_an_edited_demo_is_not_overwritten_at_the_next_start(ruleset):
    Warband.objects.filter(key="demo-garrison").update(name="Ours now")
    load_first_content()
    assert [demo.title for demo in Warband.objects.demos()[:2]] == ["Ours now", "The Soot Raiders"]


def test_my_warbands_are_searched_by_any_name_whatever_the_case(as_owner, owner, stranger, tab):
    warband_of(owner, name="Чёрные Мечи")
    warband_of(stranger, name="Чёрные мечи соседа")
    tab.post("outfit/f1/name/", name="Лука Сыч")
    for query, found in {"МЕЧИ черные": ["Чёрные Мечи"], "сыч": ["Rust Hounds"], "%": []}.items():
        assert names_listed(as_owner.get("/warbands/", {"q": query})) == found


def test_my_warbands_are_paged_with_the_latest_first(as_owner, owner):
    for number in range(14):
        warband_of(owner, name=f"Band {number}")
    first = as_owner.get("/warbands/", {"q": "band"})
    assert names_listed(first) == [f"Band {number}" for number in range(13, 1, -1)]
    assert "?q=band&amp;page=2" in first.text
    assert names_listed(as_owner.get("/warbands/?page=2")) == ["Band 1", "Band 0"]
    for out_of_range in ("-1", "0", "3"):
        assert names_listed(as_owner.get("/warbands/", {"page": out_of_range}))[0] == "Band 1"
    for junk in ("x", "²", "9" * 5000):
        assert names_listed(as_owner.get("/warbands/", {"page": junk}))[0] == "Band 13"


def test_a_private_warband_is_hidden_from_everyone_else(client, as_stranger, warband):
    url = warband.get_absolute_url()
    for visitor in (client, as_stranger):
        assert visitor.get(url).status_code == 404
        assert visitor.get(f"{url}prices/").status_code == 404
        assert visitor.post(f"{url}copy/").status_code == 404


def test_only_the_owner_edits_even_a_shared_or_demo_warband(client, as_stranger, warband):
    Warband.objects.filter(pk=warband.pk).update(share_token="shared")
    before = list(Warband.objects.values())
    data = {"profile": "recruit", "name": "Mine", "seen": "0"}
    writes = "do/hire/ undo/1/ outfit/f1/name/ settings/ tables/default/ delete/ restore/"
    reads = "outfit/f1/ outfit/f1/state/ settings/ history/ tables/default/"
    for visitor in (client, as_stranger):
        for key in (warband.key, "shared", "demo-garrison"):
            answers = [visitor.post(f"/warbands/{key}/{path}", data) for path in writes.split()]
            answers += [visitor.get(f"/warbands/{key}/{path}") for path in reads.split()]
            assert {answer.status_code for answer in answers} == {404}
    assert list(Warband.objects.values()) == before


def test_a_shared_warband_is_read_only_and_anyone_can_copy_it(client, warband):
    Warband.objects.filter(pk=warband.pk).update(share_token="shared")
    page = client.get("/warbands/shared/").text
    assert "Fighter 2" in page
    assert "hx-post" not in page
    assert warband.key not in page
    client.post("/warbands/shared/copy/")
    copy = Warband.objects.get(owner__is_guest=True)
    assert (copy.roster, copy.share_token) == (warband.roster, None)


def test_a_deleted_warband_is_restored_whole(as_owner, tab, warband):
    tab.post("delete/")
    assert as_owner.get(tab.url).status_code == 404
    assert tab.buy("f1", "axe").status_code == 404
    assert "Rust Hounds" in as_owner.get("/warbands/deleted/").text
    as_owner.post(f"{tab.url}restore/")
    assert Warband.objects.of(warband.owner).get().roster == warband.roster


def test_after_30_days_a_deleted_warband_is_gone_for_good(as_owner, owner, tab, warband):
    tab.buy("f1", "axe")
    recent = warband_of(owner)
    for one, days in ((warband, 30), (recent, 29)):
        Warband.objects.filter(pk=one.pk).update(deleted_at=timezone.now() - timedelta(days=days))
    assert as_owner.post(f"{tab.url}restore/").status_code == 404
    assert services.purge_deleted() == 1
    assert (list(owner.warbands.all()), Edit.objects.count()) == ([recent], 0)


def test_past_the_limit_no_warband_is_made(as_owner, owner, warband, monkeypatch):
    monkeypatch.setattr(services, "MAX_WARBANDS", 1)
    assert "Delete one first" in as_owner.post("/warbands/new/").text
    assert "Delete one first" in as_owner.post("/warbands/demo-raiders/copy/", follow=True).text
    assert owner.warbands.count() == 1


def test_copying_and_deleting_keeps_only_the_latest_deleted(owner, stranger, warband, monkeypatch):
    monkeypatch.setattr(services, "MAX_DELETED", 2)
    copies = [services.copy_warband(warband, user) for user in (stranger, *[owner] * 4)]
    for copy in copies:
        services.delete_warband(copy)
    assert set(owner.warbands.all()) == {warband, *copies[-2:]}
    assert stranger.warbands.count() == 1


def test_an_admins_change_is_checked_and_enters_the_history(as_admin, warband):
    url = f"/admin/warbands/warband/{warband.pk}/change/"
    assert "Leader, Sword" in as_admin.get(url).text
    assert "errorlist" in as_admin.post(url, {"name": "Renamed", "budget": "-1"}).text
    as_admin.post(url, {"name": "Renamed", "budget": "300"})
    assert (stored(warband).name, stored(warband).roster.budget) == ("Renamed", 300)
    assert warband.edits.get().name == "Rust Hounds"
    assert "138 / 300" in as_admin.get("/admin/warbands/warband/", {"q": "RENAMED"}).text


def test_an_admin_deletes_and_restores_warbands_but_never_a_demo(as_admin, warband):
    def apply(action):
        everything = list(Warband.objects.values_list("pk", flat=True))
        as_admin.post(
            "/admin/warbands/warband/", {"action": action, "_selected_action": everything}
        )
        return Warband.objects.live().count()

    demos = Warband.objects.filter(is_demo=True).count()
    assert apply("move_to_deleted") == demos >= 4
    assert as_admin.get(f"/admin/warbands/warband/{warband.pk}/change/").status_code == 200
    assert apply("restore") == demos + 1


def test_the_admin_finds_an_old_warband_by_its_whole_name_owner_or_key(
    owner, stranger, as_admin, monkeypatch
):
    monkeypatch.setattr("warbands.admin.MOST_LISTED", 1)
    old = warband_of(owner, "leader", name="Old Hounds")
    new = warband_of(stranger, "leader", name="New Hounds")
    for term, found in {"HOUND": new, "Old Hounds": old, "Owner": old, old.key: old}.items():
        page = as_admin.get("/admin/warbands/warband/", {"q": term})
        assert list(page.context["cl"].result_list) == [found]


def test_a_reader_is_told_what_the_skills_do_on_cards_with_no_asterisks(client, ruleset):
    page = client.get("/warbands/demo-garrison/").text
    assert "#p-master_shooter" in page
    assert "Leader" in page
    assert 'class="provisional"' not in page
