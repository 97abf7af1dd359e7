from arsenal.models import Ruleset
from computer import Level
from scenarios.models import ScenarioTrial
from scenarios.trying.services import start_trial
from tests.access.roles import EDITORS, OWNER, SIGNED_IN
from tests.access.rule import get, post
from tests.jobs import run_jobs
from tests.scenarios.rows import YARD
from warbands.models import Warband
from web.jobs.job import Status

MAP = {"map": YARD.battlefield.text}
FORM = MAP | {"base": "{head}", "name_en": "Ours"}
TERMS = {"games": "160", "level": "normal"}


def furnish(world):
    owner = Warband.objects.get(pk=world.values["warband_id"]).owner
    club = Ruleset.objects.get(slug=world.values["club"])
    trial = start_trial(owner, club, "hold", "fords", 1, Level.EASY)
    run_jobs()
    trial.refresh_from_db()
    world.values["scenario_trial"] = str(trial.key)
    world.keep("scenario_replay", trial.replay.watch_key, OWNER)


def under_way(visit):
    ScenarioTrial.objects.update(status=Status.RUNNING)


RULES = [
    get("/arsenal/{club}/new-battlefield/?copy=fords", EDITORS),
    post("/arsenal/{club}/new-battlefield/", EDITORS, "Proposal", FORM),
    get("/arsenal/{club}/battlefields/fords/", EDITORS),
    post("/arsenal/{club}/battlefields/fords/", EDITORS, "Proposal", FORM),
    post("/arsenal/{club}/draw-battlefield/", EDITORS, "", MAP),
    get("/arsenal/{club}/scenarios/hold/try/", SIGNED_IN),
    post("/arsenal/{club}/scenarios/hold/try/", SIGNED_IN, "ScenarioTrial", TERMS),
    get("/arsenal/{club}/trials/{scenario_trial}/", {OWNER}),
    post(
        "/arsenal/{club}/trials/{scenario_trial}/stop/", {OWNER}, "ScenarioTrial", given=under_way
    ),
]
