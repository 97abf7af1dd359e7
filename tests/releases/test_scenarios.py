"""What a release stored with a mission goes on by the terms that it had."""

import json

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from accounts.models import User
from campaigns.models import Game
from combat.lineup import lineup_of
from combat.models import Battle, Status
from combat.starting import setup
from combat.terms import terms_of
from rules.scenarios.released import as_a_scenario
from tests.combat.helpers import BATTLEFIELDS
from tests.hosting.test_upgrade import RELEASES, old_site, run  # noqa: F401 - a fixture
from tests.releases.contents import site_contents
from tests.warbands.helpers import text_of
from trials.comparison import Comparison, baseline
from trials.models import Trial
from trials.report import TrialReport
from trials.services import start_trial
from warbands.models import Warband

pytestmark = pytest.mark.django_db(transaction=True)


def released_battles():
    """By the model as 1.1.0 had it."""
    state = MigrationLoader(connection).project_state(("combat", "0006_quicker_habits"))
    return state.apps.get_model("combat", "Battle").objects


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_every_battle_keeps_its_terms_and_an_invitation_can_be_taken(old_site, release):  # noqa: F811
    old_site(RELEASES / release / "backup.gz")
    missions = {}
    if release == "1.1.0":
        waiting = released_battles().filter(status=Status.WAITING)
        fords = BATTLEFIELDS["fords"].battlefield.text
        waiting.update(mission="headhunt", rout=True, battlefield=fords)
        missions = {
            key: old for key, *old in released_battles().values_list("key", "mission", "rout")
        }
    run("upgrade", "--no-backup")

    contents = json.loads((RELEASES / release / "contents.json").read_bytes())
    assert json.loads(json.dumps(site_contents()["battles"])) == contents["battles"]
    battles = list(Battle.objects.all())
    for battle in battles:
        old = missions.get(battle.key, ("own", False))
        assert terms_of(battle).scenario == as_a_scenario(*old)
    places = {terms_of(battle).place for battle in battles} - {"At a real table"}
    assert places == ({"Ruined street", "The fords", "A random battlefield"} if missions else set())

    invitation = Battle.objects.filter(status=Status.WAITING).earliest("pk")
    host, seat = invitation.seats.order_by("side")
    warband = Warband.objects.get(pk=host.warband_id)
    battle = setup.join(User.objects.create_user("latecomer"), seat.token, warband)
    assert lineup_of(battle).scenario == terms_of(invitation).scenario
    assert battle.turn_limit == (8 if missions else None)


def test_trials_and_campaigns_of_1_1_go_on(old_site, client):  # noqa: F811
    old_site(RELEASES / "1.1.0" / "backup.gz")
    run("upgrade", "--no-backup")
    contents, opened = (
        json.loads((RELEASES / "1.1.0" / "contents.json").read_bytes()),
        site_contents(),
    )
    for part in ("trials", "campaigns"):
        assert json.loads(json.dumps(opened[part])) == contents[part]

    old = Trial.objects.earliest("pk")
    assert (old.scenario, len(old.battlefields)) == (as_a_scenario("hold", rout=True), 4)
    new = start_trial(old.warband, 160, old.against, old.level, old.mission)
    assert baseline(new, [old]) is None
    assert (
        "the scenario’s rules" in Comparison(TrialReport(old), TrialReport(new)).other_differences
    )
    client.force_login(old.warband.owner)
    assert "Hold (earlier rules)" in text_of(client.get(old.get_absolute_url()).text)

    waiting = Game.objects.filter(is_settled=False, battle=None).earliest("pk")
    page = client.get(f"/campaigns/{waiting.campaign.watch_key}/games/{waiting.pk}/").text
    assert "The fords" in page
