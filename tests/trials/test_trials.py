import json
from dataclasses import replace
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone, translation

from accounts.guests import absorb
from accounts.models import User
from arsenal.revisions import example_tables, publish
from combat.aftermath.results import results_of
from combat.models import Battle
from computer import Level
from computer.matches import Match, Score
from osechka.cleanup import clean_up
from rules.battle import Result, quick_fight
from rules.events import Wounded
from rules.events.hits import Cause
from rules.scenario_tables import Role
from rules.state import Ending
from rules.text import Text
from tests.accounts.test_my_data import download
from tests.combat.helpers import SCENARIOS
from tests.editor.helpers import change
from tests.jobs import run_jobs
from tests.scenarios.rows import club
from tests.warbands.helpers import Tab, house_rules, sheet_of, stored, text_of, warband_of
from trials import models, services
from trials.comparison import Comparison
from trials.findings import Findings
from trials.models import Trial
from trials.noise import Estimate
from trials.report import TrialReport
from trials.services import start_trial
from warbands.roster import Roster
from warbands.samples import filled
from warbands.services import create_warband, delete_warband, restore_warband
from web.jobs import job
from web.refusals import Refused

TERMS = {"against": "all", "games": 160, "level": "normal", "mission": "hold"}


@pytest.fixture
def warband(owner):
    return warband_of(owner, "leader sword pistol", "marksman rifle", "fighter axe")


def tried(warband, games=2, against="foundry", **terms):
    trial = start_trial(stored(warband), games, against, Level.EASY, **terms)
    run_jobs()
    return Trial.objects.get(pk=trial.pk)


def with_score(warband, *score):
    """A finished trial that found this, without the games."""
    trial = start_trial(stored(warband), sum(score), "foundry")
    trial.findings.scores = [Score(*score)]
    Trial.objects.filter(pk=trial.pk).update(status="done", sums=trial.findings.as_json())
    return trial


def read(client, trial, query=""):
    return text_of(client.get(trial.get_absolute_url() + query).text)


def form_of(warband):
    return f"/warbands/trials/{warband.key}/"


def test_the_builder_leads_to_a_trial_that_waits_and_can_be_stopped(as_owner, warband):
    form = form_of(warband)
    assert form in as_owner.get(warband.get_absolute_url()).text
    page = as_owner.post(form, TERMS, follow=True)
    assert "The warbands are mustering" in page.text
    assert len(Trial.objects.get().rivals) == 4

    page = as_owner.post(f"{form}1/stop/", follow=True)
    run_jobs()
    assert "You stopped this trial." in page.text
    assert "data-live-url" not in page.text
    assert Trial.objects.get().findings.overall.games == 0


def test_the_score_is_that_of_the_games_from_both_ends(as_owner, warband):
    trial = tried(warband, 8, "all")
    expected = [Score.of(match.play(game).winner for game in (0, 1)) for match in trial.matches]
    assert (trial.status, trial.findings.scores) == ("done", expected)
    page = read(as_owner, trial)
    assert all(words in page for words in ("The Marsh Hunters", "Fighter 3", "not people’s"))
    as_owner.cookies["django_language"] = "ru"
    assert "The Marsh Hunters" not in read(as_owner, trial)


def test_it_offers_the_rulesets_scenarios_that_a_computer_can_play(ruleset, as_owner, warband):
    well = replace(
        SCENARIOS["raid"], slug="w" * 60, name=Text("Well", "Колодец"), battlefields=("yard",)
    )
    tables = club()
    publish(
        ruleset,
        replace(tables, scenarios=(*tables.scenarios, well)),
        base=ruleset.head_id,
        author=None,
    )
    offered = {one.slug for one in as_owner.get(form_of(warband)).context["form"].scenarios}
    assert offered == set(SCENARIOS) - {"own"} | {well.slug}
    assert as_owner.post(form_of(warband), TERMS | {"mission": "ambush"}).status_code == 422

    trial = tried(warband, mission=well.slug)
    assert trial.findings.overall.games == 2
    (match,) = trial.matches
    assert [match.opening(game).scenario.role_of(match.side_of_a(game)) for game in (0, 1)] == [
        *Role
    ]
    assert "from both ends: Yard." in read(as_owner, trial)


def test_one_who_has_left_the_battlefield_has_survived(tables):
    end = quick_fight(tables, *[sheet_of("fighter axe", tables)] * 2)
    runner = end.fighters[0]
    end = end.put(runner._replace(body=runner.body._replace(wounds=0), has_left=True))
    findings = Findings.blank(rivals=1, fighters=1)
    findings.add_game(0, 0, replace(end, result=Result(0, Ending.ALL_GONE)), [])
    assert findings.fighters[0].survived == 1


def test_a_wound_is_worth_its_share_of_the_victims_price(tables):
    hero, victim = sheet_of("leader sword", tables), sheet_of("fighter axe", tables)
    end = replace(quick_fight(tables, victim, hero), result=Result(1, Ending.ROUT))
    wounds = victim.stats.wounds
    events = [
        Wounded(0, 1, next(iter(Cause)), damage=2, lost=2, left=wounds - 2),
        Wounded(1, 1, next(iter(Cause)), damage=1, lost=1, left=1, friendly=True),
    ]
    findings = Findings.blank(rivals=2, fighters=1)
    findings.add_game(1, 1, end, events)
    (deeds,) = findings.fighters
    assert findings.scores == [Score(), Score(wins=1)]
    assert (deeds.damage, deeds.kills, deeds.survived) == (2, 0, 1)
    assert deeds.worth == pytest.approx(2 * victim.price / wounds)


def test_a_replay_outlives_the_computer_that_played_it(as_owner, warband, monkeypatch):
    trial = tried(warband)
    played = list(trial.matches[0].steps(0))
    monkeypatch.delattr(Match, "steps")
    clean_up()
    battle = trial.replays.get().battle
    address = f"/battles/{battle.watch_key}/"
    assert f"{address}replay/" in as_owner.get(trial.get_absolute_url()).text
    frame = as_owner.get(f"{address}replay/?step=999").context["frame"]
    assert frame.last == len(played)
    assert (battle.status, battle.winner) == ("over", played[-1][1].battle.result.winner)
    assert battle.computer_due is None
    assert [as_owner.get(address + page).status_code for page in ("", "result/")] == [200, 200]
    assert as_owner.get("/battles/").context["rows"] == []
    assert results_of(warband) == (0, 0, 0)


def test_results_fill_in_and_a_new_worker_goes_on_from_them(as_owner, warband, monkeypatch):
    whole, steps = tried(warband, 4), Match.steps
    Trial.objects.all().delete()

    def dying(match, game):
        if game == 3:
            raise SystemExit
        return steps(match, game)

    monkeypatch.setattr(job, "REPORT_SECONDS", 0)
    monkeypatch.setattr(Match, "steps", dying)
    with pytest.raises(SystemExit):
        tried(warband, 4)
    page = read(as_owner, Trial.objects.get())
    assert "Games played: 2 of 4" in page
    assert "The score so far" in page

    monkeypatch.setattr(Match, "steps", steps)
    Trial.objects.update(seen_at=timezone.now() - 2 * job.LEASE)
    run_jobs()
    assert Trial.objects.get().findings == whole.findings


def test_a_trial_that_takes_too_long_makes_way(as_owner, warband, monkeypatch):
    monkeypatch.setattr(models, "MOST_MINUTES", 0)
    assert "to let others have their turn" in read(as_owner, tried(warband))


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [(54, "Too close to call"), (61, "It wins more than"), (39, "It loses more than")],
)
def test_a_score_is_called_only_past_the_noise(as_owner, warband, wins, verdict):
    assert verdict in read(as_owner, with_score(warband, wins, 0, 100 - wins))


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [(60, "+10 Within the noise"), (65, "+15 It does better now"), (35, "−15 It does worse now")],
)
def test_a_change_is_set_against_the_version_before(as_owner, warband, wins, verdict):
    before = with_score(warband, 50, 0, 50)
    Tab(as_owner, warband).buy("f3", "shield")
    with_score(warband, 1, 0, 1)
    after = with_score(warband, wins, 0, 100 - wins)
    page = read(as_owner, after)
    assert verdict in page
    assert "Fighter 3 + Shield" in page
    assert "Not like for like" not in page
    assert verdict in read(as_owner, before, "?with=3")
    assert [item.slug for item in Trial.objects.get(number=1).roster.fighters[2].sheet.items] == [
        "axe"
    ]


def test_a_comparison_says_what_else_differed(as_owner, warband):
    with_score(warband, 5, 0, 5)
    trial = tried(warband, against="hunters")
    assert "Before and after" not in read(as_owner, trial)
    assert "differed too: the rivals, the computer’s level." in read(as_owner, trial, "?with=1")


def test_the_interval_of_a_difference_is_newcombes():
    one, other = (Estimate.of_score(Score(w, 0, n - w)) for w, n in ((56, 70), (48, 80)))
    assert one.minus(other) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_the_rival_may_be_his_own_warband_but_not_anothers(as_owner, owner, stranger, warband):
    his, theirs = warband_of(owner, "leader", name="Mine"), warband_of(stranger, "leader")
    refused = as_owner.post(form_of(warband), TERMS | {"against": f"own-{theirs.pk}"})
    assert (refused.status_code, Trial.objects.count()) == (422, 0)
    assert [rival.name for rival in tried(warband, against=f"own-{his.pk}").rivals] == ["Mine"]


@pytest.mark.parametrize("games", [1_000_000, 0, "many", ""])
def test_only_the_offered_sizes_are_taken(as_owner, warband, games):
    assert as_owner.post(form_of(warband), TERMS | {"games": games}).status_code == 422


def test_an_empty_warband_is_sent_back_to_the_builder(as_owner, owner):
    page = as_owner.post(form_of(warband_of(owner)), TERMS)
    assert (page.status_code, Trial.objects.count()) == (422, 0)
    assert page.text.count("no fighters yet") == 1


def test_a_user_has_one_trial_at_a_time_and_so_many_games_a_day(owner, stranger, warband):
    other = warband_of(owner, "leader")
    first = start_trial(warband, services.GAMES_A_DAY - 100)
    with pytest.raises(Refused, match="still being tested"):
        start_trial(other, 1)
    start_trial(warband_of(stranger, "leader"), 160)
    first.cancel()
    with pytest.raises(Refused, match="Left for now: 100 "):
        start_trial(other, 160)
    Trial.objects.update(asked_at=timezone.now() - timedelta(hours=25))
    assert start_trial(other, 160).is_pending


def test_the_queue_has_an_end(stranger, warband, monkeypatch):
    monkeypatch.setattr(services, "MOST_IN_LINE", 1)
    start_trial(warband_of(stranger, "leader"), 160)
    with pytest.raises(Refused, match="Many trials are waiting"):
        start_trial(warband, 160)


def test_old_trials_make_way_and_their_replays_follow(warband, monkeypatch):
    monkeypatch.setattr(services, "TRIALS_KEPT", 1)
    tried(warband, 1)
    Trial.objects.update(asked_at=timezone.now() - timedelta(days=2))
    latest = tried(warband, 1)
    clean_up()
    assert Trial.objects.get() == latest
    assert Battle.objects.get() == latest.replays.get().battle


def test_a_guests_trials_follow_him_into_his_account_and_his_download(as_owner, owner):
    guest = User.objects.create_user("guest-1", is_guest=True)
    trial = tried(warband_of(guest, "leader sword", name="Strays"), 1)
    absorb(guest, owner)
    assert "Rival by rival" in read(as_owner, trial)
    (kept,) = json.loads(download(as_owner)["warbands/trials/1-Strays.json"])["trials"]
    assert kept["sums"] == trial.sums
    owner.delete()
    clean_up()
    assert (Trial.objects.count(), Battle.objects.count()) == (0, 0)


def replay_pages(trial):
    key = trial.replays.get().battle.watch_key
    return [
        reverse(f"combat:{page}", args=[key]) for page in ("battle", "replay", "result", "log_text")
    ]


def test_a_replay_closes_with_its_warband_and_opens_when_that_is_restored(client, warband):
    pages = replay_pages(tried(warband, 1))
    delete_warband(warband)
    assert {client.get(page).status_code for page in pages} == {404}
    restore_warband(warband)
    assert {client.get(page).status_code for page in pages} == {200}


def test_a_replay_goes_at_once_with_its_account(client, warband, owner):
    pages = replay_pages(tried(warband, 1))
    owner.delete()
    assert {client.get(page).status_code for page in pages} == {404}
    assert not Battle.objects.exists()


def test_the_migration_ties_older_replays_to_their_warbands(warband):
    tried(warband, 1)
    Battle.objects.update(tested_warband=None)
    migration = import_module("trials.migrations.0002_replays_end_with_their_warbands")
    migration.tie_replays_to_warbands(apps, connection.schema_editor())
    assert Battle.objects.get().tested_warband == warband


@pytest.mark.parametrize("games_before", [0, 2])
def test_deleting_a_warband_stops_its_trial(warband, monkeypatch, games_before):
    played, steps = [], Match.steps

    def deleting(match, game):
        played.append(game)
        if len(played) == games_before:
            delete_warband(warband)
        return steps(match, game)

    monkeypatch.setattr(Match, "steps", deleting)
    start_trial(stored(warband), 8, "foundry", Level.EASY)
    if not games_before:
        delete_warband(warband)
    run_jobs()
    assert (Trial.objects.get().status, len(played)) == ("cancelled", games_before)


def test_trials_are_compared_by_slugs_whatever_the_language_and_the_names(owner, as_owner):
    tables = replace(example_tables(), ready_made=())
    ruleset = house_rules(tables, owner)
    roster = filled(Roster("Ours", tables, faction=tables.faction("pack")))
    warband = create_warband(owner, ruleset, roster)

    def scored():
        trial = start_trial(stored(warband), 20)
        trial.findings.scores = [Score(5, 0, 5)] * 2
        Trial.objects.filter(pk=trial.pk).update(status="done", sums=trial.findings.as_json())
        return Trial.objects.get(pk=trial.pk)

    with translation.override("ru"):
        before = scored()
    change(ruleset, {"factions.pack.name_en": "The Wolves", "profiles.wolf.name_en": "Hound"})
    comparison = Comparison(TrialReport(before), TrialReport(scored()))
    assert [rival.name for rival in before.rivals] == ["The Outpost", "The Pack"]
    assert [name for name, _ in comparison.by_rival] == ["The Outpost", "The Wolves"]
    assert (comparison.changes, comparison.other_differences) == ([], ["the tables"])
