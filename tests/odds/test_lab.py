from dataclasses import replace

import pytest
from django.urls import reverse

from arsenal.revisions import newest_tables
from arsenal.revisions.house_rules import copy_ruleset
from odds import models
from odds.lab.measuring import Trials
from odds.lab.pricing import Appraisal, Verdict, appraise
from odds.models import LabRun
from odds.runs import ask_for_run, runs_of
from rules.dice import parse_dice
from rules.properties import Properties
from tests.jobs import run_jobs
from tests.odds.helpers import edit_items, publish_tables, with_items, with_stats
from tests.rules.game import answer_all
from web.jobs.job import Status

KEPT = ("sword", "axe", "musket", "rifle", "javelin", "light-armour", "shield")


@pytest.fixture(scope="module")
def few(tables):
    """Tables that are quick to measure. The retired items still arm the panel."""
    items = tuple(replace(item, retired=item.slug not in KEPT) for item in tables.items)
    return replace(tables, items=items)


@pytest.fixture
def club(ruleset, owner, few):
    club = copy_ruleset(ruleset, owner, "Rusty Nail")
    publish_tables(club, few)
    return club


def url(name, ruleset, *more):
    return reverse(f"odds:{name}", args=[ruleset.slug, *more])


def measure(ruleset):
    ask_for_run(ruleset)
    run_jobs()
    return runs_of(ruleset).first()


def appraisals(tables):
    groups = appraise(tables, Trials(tables).run().worth).values()
    return {one.item.slug: one for group in groups for one in group}


def test_the_maps_hold_the_calculators_answers(few):
    findings = Trials(few).run()
    recruit = {"profile": "recruit", "main": "spear"}
    bearers = [{"profile": profile, "main": "axe"} for profile in ("fighter", "veteran")]
    charging = answer_all([{"kind": "duel", "a": one, "b": recruit} for one in bearers], few)
    charged = answer_all([{"kind": "duel", "a": recruit, "b": one} for one in bearers], few)
    wins = [odds.a_wins for odds in charging] + [odds.b_wins for odds in charged]
    axe = next(row for row in findings.melee if row.kit == ["axe"])
    assert axe.wins[0] == pytest.approx(sum(wins) / 4)
    assert [row.weapon for row in findings.ranged] == ["javelin", "musket", "rifle"]
    assert findings.armours == [None, "light-armour"]
    assert set(findings.worth) == set(KEPT)


def test_a_weapon_made_stronger_becomes_a_cheap_outlier(few):
    before = appraisals(few)["musket"]
    changes = {"properties": Properties({"rapid_fire": 3, "reliability": 6})}
    after = appraisals(with_items(few, musket=changes))["musket"]
    assert (before.is_outlier, after.is_outlier, after.verdict) == (False, True, Verdict.CHEAP)
    assert after.item.price < after.suggested < after.worth


def test_tables_with_no_prices_at_all_get_some(few):
    free = replace(few, items=tuple(replace(item, price=0) for item in few.items))
    suggested = {slug: one.suggested for slug, one in appraisals(free).items()}
    assert 0 < suggested["javelin"] < suggested["musket"] < suggested["rifle"]
    assert 0 < suggested["axe"] < suggested["sword"]


def test_what_the_trials_leave_out_makes_a_verdict_doubtful(tables):
    dear, cheap = (Appraisal(tables.item("flamer"), worth) for worth in (30, 140))
    assert [prop.key for prop in dear.doubts] == ["teardrop_template", "burning"]
    assert (dear.is_advised, cheap.is_advised) == (False, True)


def test_missing_reference_rows_are_done_without(few):
    odd = replace(
        few,
        profiles=(few.profile("marksman"),),
        items=(few.item("axe"), few.item("rifle"), few.item("shield")),
    )
    assert all(one.worth > 0 for one in appraisals(odd).values())


def test_rows_past_the_limits_are_passed_over(club, few, as_owner):
    giants = with_stats(few, "veteran", wounds=100)
    publish_tables(club, with_items(giants, axe={"damage": parse_dice("9D6")}))
    run = measure(club)
    assert run.findings["bearers"] == ["fighter", "leader"]
    assert run.findings["worth"]["axe"] is None
    assert "too large to measure" in as_owner.get(url("lab", club)).text


def test_tables_with_no_measurable_profile_say_so(club, few, as_owner):
    publish_tables(club, with_stats(few, *few.profiles_by_slug, attacks=10))
    assert measure(club).failure == "unmeasurable"
    assert "too many Attacks or Wounds" in as_owner.get(url("lab", club)).text


@pytest.mark.parametrize(
    ("limit", "failure"), [("MAX_ITEMS", "too_many_items"), ("MAX_MINUTES", "too_slow")]
)
def test_a_run_past_a_limit_fails_and_can_be_tried_again(club, monkeypatch, limit, failure):
    with monkeypatch.context() as patch:
        patch.setattr(models, limit, -1)
        assert measure(club).failure == failure
    assert measure(club).status == Status.DONE


def test_an_editor_starts_a_run_and_anyone_reads_its_result(club, as_owner, client):
    assert client.post(url("lab_run", club)).status_code == 403
    assert "An editor of this ruleset" in client.get(url("lab", club)).text
    for _ in range(2):
        as_owner.post(url("lab_run", club))
    assert LabRun.objects.get().revision_id == club.newest_revision_id
    assert "<progress" in client.get(url("lab_progress", club)).text

    run_jobs()
    assert client.get(url("lab_progress", club))["HX-Refresh"] == "true"
    page = client.get(url("lab", club)).text
    assert "Worth against price" in page
    assert 'type="checkbox"' not in page


def test_only_the_default_rulesets_first_run_is_open_to_all(ruleset, client):
    assert 'hx-trigger="load' in client.get(url("lab", ruleset)).text
    assert not LabRun.objects.exists()
    client.post(url("lab_run", ruleset))
    assert LabRun.objects.count() == 1
    edit_items(ruleset, sword={"price": 11})
    assert client.post(url("lab_run", ruleset)).status_code == 403


def test_a_result_is_marked_once_the_tables_change(club, as_owner):
    measure(club)
    edit_items(club, sword={"price": 11})
    page = as_owner.get(url("lab", club)).text
    assert "The tables have changed" in page
    assert "Measured on revision 2." in page


def test_findings_of_another_method_are_measured_again(club):
    measure(club)
    LabRun.objects.update(format_version=0, findings={})
    assert not runs_of(club).exists()
    assert measure(club).findings["melee"]


def test_only_ticked_suggestions_reach_the_preview(club, as_owner, as_stranger):
    edit_items(club, musket={"price": 100}, axe={"price": 50})
    take = url("lab_take", club, measure(club).revision.number)
    assert as_stranger.post(take, {"item": "musket"}).status_code == 403
    assert "Tick the prices" in as_owner.post(take, {"item": "nothing"}, follow=True).text

    preview = as_owner.post(take, {"item": "musket"}, follow=True).text
    assert "Musket" in preview
    assert "Axe" not in preview
    club.refresh_from_db()
    assert newest_tables(club).item("musket").price == 100
