from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from arsenal.revisions import newest_tables, publish
from arsenal.revisions.house_rules import copy_ruleset
from rules.battle.opening import fixed_sheets
from rules.battlefield import Hex
from rules.scenario_tables import Objective, Role
from rules.text import Text
from rules.warband.ready_made import as_written
from tests.editor.helpers import EditorTab
from tests.scenarios import rows


@pytest.fixture
def club(ruleset, owner):
    copy = copy_ruleset(ruleset, owner, "Rusty Nail")
    publish(copy, rows.club(), base=copy.head_id, author=owner)
    return copy


class Page:
    """Sends a page's form as a browser without scripts would."""

    def __init__(self, client, club, path):
        self.client, self.club = client, club
        self.show(client.get(f"/arsenal/{club.slug}/{path}"))

    def show(self, response):
        self.status, self.soup = response.status_code, BeautifulSoup(response.text, "html.parser")
        self.text = " ".join(self.soup.main.text.split())
        return self

    def send(self, **changes):
        form, data = self.soup.select_one("form#scenario, form#preview"), {}
        for field in form.select("input[name], textarea"):
            if field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
                usual = "on" if field.get("type") == "checkbox" else field.text.strip()
                data.setdefault(field["name"], []).append(field.get("value", usual))
        changes = {name.replace("__", "-"): value for name, value in changes.items()}
        return self.show(self.client.post(form["action"], data | changes, follow=True))

    def publish(self, **changes):
        self.send(preview="1", **changes).send(apply="")
        return newest(self.club)


def newest(club):
    club.refresh_from_db()
    return newest_tables(club)


@pytest.fixture
def open_(as_owner, club):
    return lambda path: Page(as_owner, club, path)


def test_a_scenario_is_made_by_picking_objectives_whose_rules_are_shown_in_words(open_):
    page = open_("new-scenario/").send(do="add:leader").send(do="add:hold").send(do="add:losses")
    assert "each full quarter" in page.text
    page.send(objective__2__points=3, objective__2__role="defender", do="remove:1")
    assert "For the defender. At the end of each of your activations, score 3" in (page.text)
    made = page.publish(name_en="Last stand", briefing_en="Stay.", turns=4).scenario("last-stand")
    assert made.objectives == (Objective("hold", 3, Role.DEFENDER), Objective("losses", parts=4))
    assert (made.name.ru, made.briefing.ru, made.turns) == ("Last stand", "Stay.", 4)
    assert page.soup.select_one("#scenarios-last-stand")


def test_to_send_any_scenario_untouched_changes_nothing(open_, club):
    for scenario in newest(club).scenarios:
        assert "Nothing changes" in open_(f"scenarios/{scenario.slug}/edit/").send(preview="1").text


def test_a_copy_has_all_but_the_name(open_):
    copy = open_("new-scenario/?copy=ambush").publish().scenario("ambush-copy")
    texts = {"name": rows.AMBUSH.name, "briefing": rows.AMBUSH.briefing}
    assert replace(copy, slug="ambush", **texts) == rows.AMBUSH


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name_en": "", "name_ru": ""}, "Name in English: This value is required"),
        ({"name_en": "Hold"}, "Another row of this table has the name"),
        ({"turns": "2"}, "could never score"),
        ({"turns": "many"}, "Turns: Enter a whole number"),
        ({"objective__1__points": "-1"}, "Points: Ensure this value is greater"),
        ({"battlefields": []}, "exactly one battlefield"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing(open_, club, change, reason):
    page = open_("scenarios/ambush/edit/").send(preview="1", briefing_en="Kept.", **change)
    assert (page.status, reason in page.text, "Kept." in page.text) == (422, True, True)
    assert not club.proposals.exists()


def test_a_warband_is_fixed_and_placed(open_):
    page = open_("new-scenario/").send(do="fix:attacker:foundry").send(do="line-up:attacker")
    assert "exactly one battlefield" in page.soup.select_one("#scenario-bar").text
    page.send(battlefields="yard", do="line-up:attacker").send(do="dismiss:3")
    assert "Nobody can stand in a wall" in page.send(do="place", hex="F5").text
    page.send(do="place", hex="c3").send(do="tap:26:120", fighter=1)
    tables = page.send(do="place", hex="C3", fighter=1).publish(name_en="Ironworks")
    made = tables.scenario("ironworks")
    assert made.places(0)[:2] == (Hex(0, 2), Hex(2, 2))
    assert made.places(0)[2] in rows.YARD.battlefield.zone(0)
    assert made.fighters[0].name == Text("Master Demidov", "Мастер Демидов")
    assert [*fixed_sheets(made, 0, tables)] == as_written(tables.ready_made[3], tables).sheets[:3]


def test_only_his_own_warbands_can_be_fixed(open_, as_owner, as_stranger, owner, stranger):
    for client in (as_owner, as_stranger):
        client.post("/warbands/new/", {"start": "hunters", "ruleset": "default", "name": "Ours"})
    page = open_("new-scenario/").send(do=f"fix:defender:{stranger.warbands.get().pk}")
    assert "not one of the choices" in page.text
    assert "Old Yermolay" in page.send(do=f"fix:defender:{owner.warbands.get().pk}").text


def test_a_draft_outlives_a_reload_until_it_is_applied(open_):
    open_("new-scenario/").send(name_en="Duel", do="add:leader")
    page = open_("new-scenario/").send(preview="1")
    back = page.soup.select_one(".action-bar a")["href"].split("/", 3)[3]
    assert open_(back).soup.select_one("#in-words h2").text == "Duel"
    page.send(apply="")
    assert "Duel" not in open_("new-scenario/").soup.select_one("#in-words").text


def test_two_editors_changes_to_one_scenario_are_merged(open_):
    first, second = open_("scenarios/ambush/edit/"), open_("scenarios/ambush/edit/")
    first.publish(turns=7)
    merged = second.publish(markers=3).scenario("ambush")
    assert (merged.turns, merged.markers) == (7, 3)


def test_two_new_scenarios_never_share_a_slug(open_):
    first = open_("new-scenario/").send(name_en="Duel", preview="1")
    open_("new-scenario/").publish(name_en="Duel!", turns=9)
    assert first.send(apply="").status == 409  # He looks again, as the tables have changed.
    tables = newest(first.send(apply="").club)
    assert [(one.slug, one.turns) for one in tables.scenarios[-2:]] == [("duel", 9), ("duel-2", 5)]


def test_applying_one_leaves_the_table_editors_draft(open_, as_owner, club):
    EditorTab(as_owner, club).type({"items.sword.price": "77"})
    open_("scenarios/ambush/edit/").publish(retired="on")
    assert club.drafts.exists()
    assert newest(club).scenario("ambush").retired


def test_the_history_draws_a_map_and_reverts_a_scenario(open_, as_owner, club):
    assert open_("changes/2/").soup.select(".plans svg")
    open_("scenarios/ambush/edit/").publish(turns=9)
    page = open_("changes/3/")
    assert "Turn limit: 4 → 9" in page.text
    page.show(as_owner.post(f"/arsenal/{club.slug}/changes/3/revert/", follow=True)).send(apply="")
    assert newest(club) == rows.club()


def test_a_revert_of_a_scenario_can_go_on_in_the_table_editor(open_, as_owner, club):
    assert not open_("edit/").soup.select("#rows-scenarios")
    preview = as_owner.post(f"/arsenal/{club.slug}/changes/2/revert/").url
    as_owner.post(f"{preview}adjust/")
    assert len(open_("edit/").soup.select("#rows-scenarios tr, #rows-battlefields tr")) == 2


def test_anybody_reads_them_on_the_pages_and_through_the_api(client, club):
    assert "Ambush" in Page(client, club, "scenarios/").text
    assert "Old | Tom" in Page(client, club, "scenarios/ambush/").text
    printed = Page(client, club, "scenarios/ambush/print/?step=20").text
    for words in ("12 × 9, or 24 × 18 cm", "between the zones: 6", "5 → 4 ↓", "(4 → 6 ↓)"):
        assert words in printed
    shipped = client.get(f"/api/v1/rulesets/{club.slug}/scenarios?revision=1").json()
    assert [row["slug"] for row in shipped["scenarios"]] == [s.slug for s in rows.SHIPPED.scenarios]
    own = client.get(f"/api/v1/rulesets/{club.slug}").json()["tables"]
    assert own["battlefields"][-1]["map"] == rows.YARD.battlefield.text.splitlines()


def test_a_scenarios_page_leads_to_its_battle_and_its_trial(open_, as_owner):
    links = {a.text.strip(): a["href"] for a in open_("scenarios/ambush/").soup.select("main a")}
    assert "They wait" in as_owner.get(links["Play it"]).text
    assert "Ambush" in as_owner.get(links["Try it"]).text
