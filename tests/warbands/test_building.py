import re
from dataclasses import replace

import pytest

from rules.kit import ProblemKind
from rules.options import ArmourRule
from tests.warbands.helpers import Tab, kit_of, roster_of, stored, text_of, warband_of
from warbands import edits, limits
from warbands.cards import render_cards
from warbands.shop import shelves


def hands_of(warband, fighter):
    return tuple(item and item.slug for item in stored(warband).roster.fighter(fighter).sheet.hands)


def test_one_tap_hires_a_fighter_with_a_name(tab, warband):
    response = tab.do("hire", profile="veteran")
    hired = stored(warband).roster.fighters[-1]
    assert (hired.key, hired.price) == ("f4", 55)
    assert hired.name in response.text
    assert response.text.count("<article") == 1


def test_every_kind_of_kit_is_in_the_total(tab, warband):
    for item in ("axe", "javelin", "pistol", "light-armour", "shield"):
        tab.buy("f3", item)
    tab.do("learn", fighter="f3", skill="hardy")
    response = tab.buy("stash", "musket")
    total = 138 + 6 + 5 + 15 + 4 + 8 + 6 + 18
    assert stored(warband).roster.total == total
    assert f"{total} / 500 Left: {500 - total}" in text_of(response.text)
    breakdown = text_of(tab.client.get(f"{tab.url}prices/").text)
    assert "Fighter 3 Fighter 25 6 20 12 6 69" in breakdown
    assert f"Stash – – 18 – – 18 Total 120 24 38 12 6 {total}" in breakdown


def test_a_purchase_sends_back_only_that_card_and_the_totals(tab):
    response = tab.buy("f2", "shield")
    replaced = re.findall(r"<[^>]*hx-swap-oob[^>]*>", response.text)
    assert [re.search(r' id="([^"]+)"', tag)[1] for tag in replaced] == [
        "card-f2",
        "kinds",
        "totals",
    ]


def test_hands_follow_purchases_until_the_player_chooses_them(tab, warband):
    tab.buy("f1", "shield")
    assert hands_of(warband, "f1") == ("sword", "shield")
    tab.do("hold", fighter="f1", main="", off="shield")
    tab.buy("f1", "axe")
    assert hands_of(warband, "f1") == (None, "shield")
    tab.do("sell", fighter="f1", item="shield")
    assert hands_of(warband, "f1") == ("sword", "axe")


def test_illegal_hands_are_saved_and_named_at_the_fighter(tab, warband):
    tab.buy("f2", "axe")
    response = tab.do("hold", fighter="f2", main="spear", off="axe")
    assert hands_of(warband, "f2") == ("spear", "axe")
    assert "Fighter 2: Spear allows only a shield" in response.text


@pytest.mark.parametrize(
    ("kit", "problem"),
    [
        ("sword axe dagger", None),
        ("sword dagger dagger", None),
        ("sword axe mace", ProblemKind.TOO_MANY_MELEE_WEAPONS),
        ("sword axe dagger dagger", ProblemKind.TOO_MANY_MELEE_WEAPONS),
        ("pistol pistol", None),
        ("pistol pistol musket", ProblemKind.TOO_MANY_RANGED_WEAPONS),
        ("pistol grenade grenade grenade", None),
        ("pistol grenade grenade grenade grenade", ProblemKind.TOO_MANY_RANGED_WEAPONS),
        ("light-armour shield greatsword", None),
        ("light-armour heavy-armour", ProblemKind.TOO_MANY_ARMOURS),
        ("shield tower-shield", ProblemKind.TOO_MANY_SHIELDS),
    ],
)
def test_the_shop_foretells_the_problem_that_the_card_then_names(tables, kit, problem):
    *owned, last = kit.split()
    before = roster_of(tables, " ".join(["leader", *owned]), "fighter", "fighter")
    offers = {o.row.slug: o for shelf in shelves(before, before.fighters[:1]) for o in shelf.offers}
    after, _ = edits.Buy(1, last).apply(before)
    assert bool(offers[last].warning) == bool(problem)
    assert [(p.fighter.key, p.breach.kind) for p in after.problems] == [("f1", problem)] * bool(
        problem
    )


@pytest.mark.parametrize(
    ("main", "off", "problem"),
    [
        ("sword", "axe", None),
        ("spear", "shield", None),
        ("flail", "pistol", None),
        ("spear", "pistol", ProblemKind.UNWIELDY),
        ("flail", "dagger", ProblemKind.DIFFICULT),
        ("halberd", "shield", ProblemKind.TWO_HANDED),
        ("sword", "musket", ProblemKind.CANNOT_BE_HELD),
    ],
)
def test_hands_are_accepted_or_their_problem_is_named(tables, main, off, problem):
    roster = roster_of(tables, f"leader {main} {off}", "fighter", "fighter")
    roster, _ = edits.Hold(1, main, off).apply(roster)
    assert [p.breach.kind for p in roster.problems] == [problem] * bool(problem)


def test_a_second_leader_is_named_and_the_first_is_not(tables):
    roster = roster_of(tables, "leader", "fighter", "leader")
    assert [problem.fighter.key for problem in roster.problems] == ["f3"]


def test_a_warband_over_its_own_budget_is_saved_and_says_so(as_owner, warband):
    url = warband.get_absolute_url()
    page = as_owner.post(f"{url}settings/", {"name": "Poor", "budget": 100}, follow=True)
    assert "Over budget by 38" in page.text


def test_a_card_shows_the_values_in_force(tables):
    roster = roster_of(tables, "veteran sword tower-shield heavy-armour hardy javelin")
    card = text_of(render_cards(roster)["f1"])
    assert "Mob 1 Mel 4 Sho 3 Tou 4 Att 2 Wnd 9" in card
    assert "Attack dice 2 Blocks 2 Melee save 3+ Shooting save 2+" in card
    assert "Throwing range 8" in card
    assert "swim" in card


def test_a_card_shows_no_save_where_armour_soaks(tables):
    soaking = replace(tables, options=replace(tables.options, armour=ArmourRule.SOAK))
    card = text_of(render_cards(roster_of(soaking, "fighter medium-armour shield"))["f1"])
    assert "Melee soak 2 Shooting soak 3" in card


def test_fighters_are_copied_reordered_and_dismissed(tab, warband):
    tab.do("copy", fighter="f2")
    assert kit_of(warband, "f4") == ["spear"]
    tab.do("reorder", is_up=1, fighter="f4")
    tab.do("reorder", is_up=0, fighter="f1")
    tab.do("reorder", is_up=1, fighter="f4")
    response = tab.do("dismiss", fighter="f2")
    assert [fighter.key for fighter in stored(warband).roster.fighters] == ["f4", "f1", "f3"]
    assert re.findall(r'id="card-(\w+)"', response.text) == ["f4", "f1", "f3"]


def test_kit_moves_between_fighters_and_the_stash_at_no_cost(tab, warband):
    tab.do("give", fighter="f1", item="sword", to="stash")
    assert (kit_of(warband, "f1"), hands_of(warband, "f1")) == ([], (None, None))
    tab.do("give", fighter="stash", item="sword", to="f3")
    tab.do("give", fighter="f2", item="spear", to="f1")
    assert [kit_of(warband, one) for one in ("f1", "f2", "f3")] == [["spear"], [], ["sword"]]
    assert stored(warband).roster.total == 138


def test_a_skill_is_bought_once_and_can_be_removed(tab, warband):
    tab.do("learn", fighter="f1", skill="hardy")
    assert tab.do("learn", fighter="f1", skill="hardy").status_code == 409
    assert stored(warband).roster.total == 144
    tab.do("forget", fighter="f1", skill="hardy")
    assert stored(warband).roster.total == 138


def test_names_and_notes_stay_text(tab, warband):
    response = tab.post("outfit/f1/name/", name=" <script>  🐺 ", notes="=1+1\r\n<b>\x07")
    fighter = stored(warband).roster.fighters[0]
    assert (fighter.name, fighter.notes) == ("<script> 🐺", "=1+1\n<b>")
    for page in (response, *(tab.client.get(tab.url + p) for p in ("", "history/", "outfit/f1/"))):
        assert "&lt;script&gt; 🐺" in page.text
        assert "<script> " not in page.text


@pytest.mark.parametrize("name", ["", "x" * 10_000, "a\0b"], ids=["empty", "long", "nul"])
def test_a_bad_name_is_refused_beside_its_field_and_the_notes_are_kept(tab, warband, name):
    for path in ("outfit/f1/name/", "settings/"):
        response = tab.post(path, name=name, notes="Still here")
        assert response.status_code == 422
        assert 'id="id_name_error"' in response.text
        assert "Still here" in response.text
    assert stored(warband).version == 0


@pytest.mark.parametrize("budget", ["-1", "9" * 30, "1.5", "many"])
def test_a_bad_budget_changes_nothing(tab, warband, budget):
    assert 'id="id_budget_error"' in tab.post("settings/", name="New", budget=budget).text
    assert stored(warband).name == "Rust Hounds"


@pytest.mark.parametrize("junk", ["", "\0", "x" * 10_000], ids=["empty", "nul", "long"])
def test_an_edit_that_names_nothing_real_is_refused(tab, warband, junk):
    responses = [
        tab.do("hire", profile=junk, seen=junk),
        tab.buy("f1", junk),
        tab.buy(junk, "sword"),
        tab.do("give", fighter="f1", item="sword", to=junk),
        tab.do("hold", fighter="f1", main="halberd", off=junk),
        tab.do("dismiss", fighter="stash"),
        tab.post(f"undo/{10**30}/"),
    ]
    assert {response.status_code for response in responses} == {409}
    assert all("toast" in response["HX-Trigger"] for response in responses)
    assert stored(warband).version == 0


def test_past_a_stated_limit_an_edit_is_refused(as_owner, owner):
    loaded = "leader" + " dagger" * limits.MAX_KIT
    warband = warband_of(owner, loaded, *["recruit"] * (limits.MAX_FIGHTERS - 1))
    tab = Tab(as_owner, warband)
    assert "at most 200 fighters" in tab.do("hire", profile="recruit")["HX-Trigger"]
    assert "at most 30 items" in tab.buy("f1", "sword")["HX-Trigger"]
    assert stored(warband).version == 0


def test_the_shop_shows_values_and_prices(tab):
    shop = tab.client.get(f"{tab.url}outfit/f1/").text
    assert "Range 24 Short/long 0/−1 Damage 2D3" in text_of(shop)
    assert "Musket 18" in text_of(shop)
    assert 'id="hint-f1-musket"' in shop


@pytest.mark.parametrize("size", [12, 120])
def test_the_page_takes_at_most_8_queries(as_owner, owner, size, django_assert_max_num_queries):
    warband = warband_of(owner, *["veteran sword pistol shield hardy"] * size)
    with django_assert_max_num_queries(8):
        assert as_owner.get(warband.get_absolute_url()).text.count("<article") == size


@pytest.mark.parametrize("language", ["en", "ru"])
def test_twelve_fully_laden_fighters_fit_in_60_kb(as_owner, owner, language):
    laden = "fighter greatsword mace dagger pistol grenade heavy-armour tower-shield hardy"
    warband = warband_of(owner, *[laden] * 12)
    page = as_owner.get(warband.get_absolute_url(), headers={"Accept-Language": language})
    assert page.text.count("<article") == 12
    assert len(page.content) <= 60_000


def test_hiring_starts_folded_only_for_a_finished_warband(as_owner, warband):
    url = warband.get_absolute_url()
    for budget, is_open in ((500, True), (150, False), (100, True)):
        as_owner.post(f"{url}settings/", {"name": "Band", "budget": budget})
        assert ('id="hire" open' in as_owner.get(url).text) is is_open, budget


def test_a_stale_form_changes_only_what_was_typed_into_it(tab, warband):
    shown = {"initial-name": "Rust Hounds", "initial-budget": "", "initial-notes": ""}
    assert all(f'name="{name}"' in tab.client.get(f"{tab.url}settings/").text for name in shown)
    tab.post("settings/", name="Ash Crows", budget="", notes="From the marsh", **shown)
    tab.post("settings/", name="Rust Hounds", budget="600", notes="", **shown)
    roster = stored(warband).roster
    assert (roster.name, roster.own_budget, roster.notes) == ("Ash Crows", 600, "From the marsh")

    tab.post("settings/", name="Rust Hounds", budget="", **shown | {"initial-budget": "600"})
    assert stored(warband).roster.own_budget is None


def test_a_card_says_how_many_are_held_and_what_is_a_template(tables):
    [card] = render_cards(roster_of(tables, "leader sword pistol pistol flamer hardy")).values()
    for words in ("Sword held", "Pistol ×2 1 held", "Flamer template · 2D3"):
        assert words in text_of(card)
    assert '#p-hardy">Hardy</a>' in card
