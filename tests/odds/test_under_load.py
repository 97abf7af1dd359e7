"""A real server whose one pool process is stopped, so that heavy work piles up at will."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import httpx
import psutil
import pytest

from osechka.environment import THREADS
from tests.odds.test_command_and_api import SHOT
from tests.server import running_site
from web.pool import QUEUE_LIMITS, Priority

pytestmark = pytest.mark.sqlite  # One worker, so that every request meets the same pool.


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("load"), OSECHKA_POOL="1") as site:
        yield site


@pytest.fixture
def http(site):
    with httpx.Client(base_url=site.url, timeout=60) as client:
        yield client


@pytest.fixture
def stopped(site, http):
    http.get("/odds/").raise_for_status()
    children = psutil.Process(site.process.pid).children()
    [process] = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
    process.suspend()
    yield process
    process.resume()


@pytest.mark.slow
def test_waiting_for_odds_takes_no_place_from_other_requests(http, stopped):
    room = QUEUE_LIMITS[Priority.PAGE]
    assert room > THREADS
    with ThreadPoolExecutor(room + 1) as visitors:
        answers = as_completed([visitors.submit(http.get, "/odds/") for _ in range(room + 1)])
        assert next(answers).result().status_code == 429
        assert http.get("/healthz").status_code == 200
        stopped.resume()
        assert {answer.result().status_code for answer in answers} == {200}


@pytest.mark.slow
def test_only_the_last_of_a_visitors_changes_is_worked_out(http, stopped):
    def change(distance):
        return http.get(f"/odds/?distance={distance}", headers={"HX-Request": "true"})

    with ThreadPoolExecutor(12) as browser:
        answers = as_completed([browser.submit(change, distance) for distance in range(12)])
        assert all("A newer request" in answer.result().text for answer in islice(answers, 11))
        stopped.resume()
        assert next(answers).result().status_code == 200


@pytest.mark.slow
def test_lists_whose_senders_have_gone_give_their_room_up(http, stopped):
    for _ in range(QUEUE_LIMITS[Priority.LIST] + 1):
        with pytest.raises(httpx.ReadTimeout):  # With no room, a refusal would come at once.
            http.post("/api/v1/odds", json=[SHOT], timeout=httpx.Timeout(60, read=0.5))
        time.sleep(0.2)
