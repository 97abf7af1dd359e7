from arsenal.models import Draft
from computer.balance import FEWEST_GAMES
from prices.models import PriceRun
from prices.services import start_run
from tests.access.roles import ANYONE, EDITORS, OWNER
from tests.access.rule import get, post
from tests.jobs import run_jobs
from web.jobs.job import Status

RUN, SUGGESTION = "/odds/lab/{club}/{price_run}/", "/odds/lab/{club}/{suggestion}/"
FULL = {"games": "8000"}


def furnish(world):
    run = start_run(world.club, world.owner, FEWEST_GAMES)
    run_jobs()
    suggestion = PriceRun.objects.create(
        revision=run.revision, asker=world.owner, games=1, focus="items:sword", status=Status.DONE
    )
    world.values["price_run"] = str(run.key)
    world.keep("suggestion", str(suggestion.key), OWNER)


def under_way(visit):
    PriceRun.objects.update(status=Status.RUNNING)


def without_mistakes(visit):
    Draft.objects.all().delete()


RULES = [
    get("/odds/lab/{club}/", ANYONE),
    get(RUN, ANYONE),
    get(SUGGESTION, {OWNER}),
    post("/odds/lab/{club}/run/", EDITORS, "PriceRun", FULL),
    post("/odds/lab/default/run/", ANYONE, "PriceRun", FULL),  # Only its first.
    post(
        "/odds/lab/{club}/suggest/",
        EDITORS,
        "PriceRun",
        {"row": "items.sword"},
        given=without_mistakes,
    ),
    post(RUN + "stop/", EDITORS, "PriceRun", given=under_way),
    post(RUN + "take/", EDITORS, "PriceRun", {"items:sword": "7"}),
    post(RUN + "copy/0/", ANYONE, "Warband"),
]
