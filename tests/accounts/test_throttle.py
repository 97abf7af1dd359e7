from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.http import HttpResponse
from django.test import Client
from django.urls import include, path
from django.utils import timezone
from ninja import NinjaAPI

from accounts.guests import user_for_write
from accounts.models import Allowance, User
from accounts.throttle import LIMITS, Limit, throttled

api = NinjaAPI(urls_namespace="throttled")


@api.get("/double")
@throttled("odds")
def double(request, number: int):
    return number * 2


urlpatterns = [
    path("import/", throttled("imports")(lambda request: HttpResponse())),
    path("write/", lambda request: HttpResponse(user_for_write(request).pk)),
    path("api/test/", api.urls),
    path("", include("osechka.urls")),
]
pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db]


@pytest.fixture(autouse=True)
def two_an_hour(monkeypatch):
    for scope, limit in LIMITS.items():
        monkeypatch.setitem(LIMITS, scope, Limit(2, 60, limit.counts_reads))


def statuses(path, times=3, **extra):
    return [Client().post(path, **extra).status_code for _ in range(times)]


@pytest.mark.parametrize(
    "path",
    [
        "/import/",
        "/write/",
        "/accounts/sign-up/",
        "/accounts/sign-in/",
        "/accounts/reset/",
        "/admin/login/",
    ],
)
def test_past_the_limit_a_page_says_when_to_come_back(client, path):
    assert statuses(path, 2) == [200, 200]
    response = client.post(path)
    assert response.status_code == 429
    assert 3500 < int(response["Retry-After"]) <= 3600
    assert "<html" in response.text
    assert "in 60 minutes" in response.text


def test_htmx_gets_a_sentence_and_the_api_gets_json(client):
    statuses("/import/")
    refused = client.post("/import/", headers={"HX-Request": "true"})
    assert refused.text.startswith("Too many attempts")
    answers = [client.get("/api/test/double?number=4").json() for _ in range(3)]
    assert answers == [8, 8, {"detail": refused.text}]


def test_showing_a_form_is_free(client):
    statuses("/import/")
    assert client.get("/import/").status_code == 200


def test_only_new_guests_count(client):
    assert {client.post("/write/").status_code for _ in range(5)} == {200}
    assert statuses("/write/") == [200, 429, 429]
    assert User.objects.count() == 2


def test_forms_already_on_screen_still_work_after_a_guest_is_made():
    client = Client(enforce_csrf_checks=True)
    fields = {"csrfmiddlewaretoken": client.get("/accounts/sign-in/").cookies["csrftoken"].value}
    assert [client.post("/write/", fields).status_code for _ in range(2)] == [200, 200]


def test_the_allowance_renews():
    statuses("/import/")
    Allowance.objects.update(renews_at=timezone.now())
    assert statuses("/import/") == [200, 200, 429]


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("127.0.0.1", "127.0.0.2", 200),
        ("127.0.0.1", "::ffff:127.0.0.1", 429),
        ("2001:db8::1", "2001:db8::2", 429),
        ("2001:db8::1", "2001:db8:0:1::1", 200),
    ],
)
def test_each_subscriber_has_an_allowance(first, second, status):
    statuses("/import/", REMOTE_ADDR=first)
    assert statuses("/import/", 1, REMOTE_ADDR=second) == [status]


def test_the_operator_can_scale_the_limits(settings):
    settings.RATE_LIMIT_SCALE = 2
    assert statuses("/import/", 5) == [200] * 4 + [429]


@pytest.mark.django_db(transaction=True)
def test_requests_that_arrive_together_are_all_counted():
    def ask(_):
        try:
            return statuses("/import/", 1)[0]
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        assert sorted(threads.map(ask, range(6))) == [200] * 2 + [429] * 4
