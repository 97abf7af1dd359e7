"""“Try it”: the job, its limits, and the words that it ends in."""

from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from arsenal.models import Ruleset
from arsenal.revisions import publish
from arsenal.revisions.house_rules import copy_ruleset, delete_ruleset
from combat.models import Battle
from computer import Level
from computer.matches import Score
from osechka.cleanup import clean_up
from osechka.personal_data import archive_of
from rules.battle import Ending
from rules.battlefield import read_battlefield
from rules.scenario_tables import Objective, Role, Scenario
from rules.text import Text
from scenarios.models import ScenarioTrial
from scenarios.trying.report import Edge, TrialReport
from scenarios.trying.services import start_trial
from tests.jobs import run_jobs
from tests.scenarios.rows import AMBUSH, YARD, club
from trials import services as limits
from trials.rivals import ready_made
from web.jobs.job import Status
from web.refusals import Refused

# Nobody can be broken in one turn on it, so the defender always wins.
WALKOVER = Scenario(
    slug="walkover",
    name=Text("Walkover", "Прогулка"),
    turns=1,
    objectives=(Objective("survive", 3, Role.DEFENDER), Objective("get_through", parts=1)),
    battlefields=("fords", "ash-flats"),
)
CRAMPED = replace(YARD, battlefield=read_battlefield("aaaaaa\n......\n..*...\n......\nbbbbbb"))


@pytest.fixture
def rules_with(ruleset, owner):
    def rules_with(*rows, **named):
        rules = copy_ruleset(ruleset, owner, "Rusty Nail")
        publish(rules, club(*rows, **named), base=rules.head_id, author=None)
        return Ruleset.objects.get(pk=rules.pk)

    return rules_with


def tried(owner, rules, scenario, games, battlefield=""):
    trial = start_trial(owner, rules, scenario, battlefield, games, Level.EASY)
    run_jobs()
    return ScenarioTrial.objects.get(pk=trial.pk)


def test_a_lopsided_scenario_is_called_unfair_with_its_true_figures(owner, as_owner, rules_with):
    trial = tried(owner, rules_with(WALKOVER), "walkover", 16)
    found, report = trial.findings, TrialReport(trial)
    assert found.battlefields == {"fords": Score(losses=8), "ash-flats": Score(losses=8)}
    assert (found.endings, found.turns) == ({Ending.TURN_LIMIT: 16}, {1: 16})
    assert 0 < found.first_mover.wins < 16
    assert [(row.points, row.is_idle) for row in report.earned] == [
        ([None, "3.0"], False),
        (["0.0", "0.0"], True),
    ]
    page = as_owner.get(trial.get_absolute_url()).text
    for words in (
        "It is not fair as it stands",
        "The defender has a clear edge",
        "The attacker scored 0%",
        "A typical game ends in turn 1 of 1, and 100% of games",
    ):
        assert words in page
    assert as_owner.get(reverse("combat:replay", args=[trial.replay.watch_key])).status_code == 200


def test_the_first_movers_score_is_that_of_whoever_went_first(owner, rules_with):
    trial = tried(owner, rules_with(WALKOVER), "walkover", 8)
    ends = [list(pairing.match.steps(0))[-1][1].battle for pairing in trial.pairings]
    assert trial.findings.first_mover.wins == sum(end.first == 1 for end in ends)


@pytest.mark.parametrize(
    ("score", "verdict"),
    [
        (Score(2, 0, 1), "Too few games to tell"),
        (Score(250, 0, 230), "No edge found"),
        (Score(270, 0, 210), "One has an edge, perhaps a small one"),
        (Score(150, 60, 270), "Other has a clear edge"),
    ],
)
def test_an_edge_is_named_only_beyond_the_noise(score, verdict):
    assert Edge(score, "One", "Other").verdict == verdict


def test_two_unfair_battlefields_do_not_add_up_to_a_fair_scenario(owner, ruleset):
    trial = start_trial(owner, ruleset, "hold", "", 400, Level.HARD)
    trial.findings.first_mover = Score(200, 0, 200)
    for scores, verdict in (((100, 100), "It looks fair"), ((150, 50), "It is not quite even")):
        fields = zip(("fords", "ash-flats"), scores, strict=True)
        trial.findings.battlefields = {slug: Score(wins, 0, 200 - wins) for slug, wins in fields}
        assert TrialReport(trial).verdict == verdict


def test_fixed_warbands_play_and_are_in_the_replay(owner, as_owner, rules_with):
    trial = tried(owner, rules_with(), AMBUSH.slug, 2)
    assert (trial.status, trial.findings.games) == (Status.DONE, 2)
    page = as_owner.get(reverse("combat:replay", args=[trial.replay.watch_key]))
    assert "Old | Tom" in page.text


def test_the_form_queues_it_and_one_at_a_time(as_owner, as_stranger, rules_with):
    url = reverse("scenarios:try_scenario", args=[rules_with().slug, "hold"])
    terms = {"games": 160, "level": "normal", "battlefield": "yard"}
    started = as_owner.post(url, terms)
    assert "data-live-url" in as_owner.get(started.url).text
    again = as_owner.post(url, terms | {"games": 480})
    assert (again.status_code, "still being tried" in again.text) == (422, True)
    assert as_stranger.post(url, terms | {"battlefield": "nowhere"}).status_code == 422
    assert as_stranger.post(url, terms | {"level": "easy"}).status_code == 422
    assert as_stranger.post(url, terms).status_code == 302

    as_owner.post(started.url + "stop/")
    assert "You stopped this trial" in as_owner.get(started.url).text
    assert as_owner.post(url, terms | {"games": 960}).status_code == 302


def test_a_days_games_are_limited(owner, ruleset):
    start_trial(owner, ruleset, "hold", "", limits.GAMES_A_DAY - 1, Level.EASY).cancel()
    with pytest.raises(Refused, match="too many games for one day"):
        start_trial(owner, ruleset, "hold", "", 2, Level.EASY)


def test_a_battlefield_with_no_room_is_refused_or_left_out(owner, rules_with, monkeypatch):
    def only_large(tables):
        return [one for one in ready_made(tables) if len(one.side_roster.roster.fighters) > 6]

    monkeypatch.setattr("scenarios.trying.pairings.ready_made", only_large)
    rules = rules_with(replace(WALKOVER, battlefields=("yard", "fords")), CRAMPED)
    with pytest.raises(Refused, match="room for 6"):
        start_trial(owner, rules, "walkover", "yard", 1, Level.EASY)
    assert not ScenarioTrial.objects.exists()
    assert TrialReport(tried(owner, rules, "walkover", 2)).left_out == [YARD.name]


def test_a_trial_goes_on_where_its_worker_died(owner, rules_with):
    trial = tried(owner, rules_with(WALKOVER), "walkover", 3)
    ScenarioTrial.objects.update(games=5, status=Status.WAITING)
    trial.enqueue()
    run_jobs()
    assert (ScenarioTrial.objects.get().findings.games, Battle.objects.count()) == (5, 1)


def test_the_replay_lasts_as_long_as_its_trial_and_blocks_no_deletion(owner, stranger, rules_with):
    rules = rules_with(WALKOVER)
    for user in (owner, stranger):
        tried(user, rules, "walkover", 1)
    assert "scenario-trials.json" in ZipFile(BytesIO(archive_of(owner))).namelist()
    stranger.delete()
    clean_up()
    assert Battle.objects.get() == ScenarioTrial.objects.get().replay
    delete_ruleset(rules)
    assert (Battle.objects.count(), ScenarioTrial.objects.count()) == (0, 0)
