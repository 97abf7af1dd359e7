import re
from copy import deepcopy

import pytest
from django.test import Client

from accounts.models import User
from tests.conftest import PASSWORD
from tests.warbands.test_history import at_once
from warbands.models import Warband
from web import idempotency
from web.models import Receipt

NEW = "/warbands/new/"


class Form:
    """A plain form as a browser holds it. Each `send` goes with the cookies that the page had."""

    def __init__(self, path, **values):
        self.path, self.browser = path, Client()
        page = self.browser.get(path).text
        token = re.search(r'name="csrfmiddlewaretoken" value="([^"]+)"', page)[1]
        self.values = values | {"csrfmiddlewaretoken": token}

    def send(self, cookies=None, **values):
        client = Client(enforce_csrf_checks=True)
        client.cookies = deepcopy(self.browser.cookies if cookies is None else cookies)
        return client.post(self.path, self.values | values)


def test_a_visitors_first_write_sent_twice_makes_one_guest_and_both_answers_sign_him_in(ruleset):
    form = Form(NEW, name="Twice")
    first, second = form.send(), form.send()
    assert first["Location"] == second["Location"]
    assert Warband.objects.filter(name="Twice").count() == User.objects.count() == 1
    assert second.client.get(second["Location"]).status_code == 200
    assert second.cookies["sessionid"].OutputString() == first.cookies["sessionid"].OutputString()


@pytest.mark.django_db(transaction=True)
def test_a_repeat_that_comes_while_the_first_is_running_waits_for_its_answer(ruleset):
    form = Form(NEW, name="At once")
    assert at_once([form.send] * 4) == {302}
    assert Warband.objects.filter(name="At once").count() == User.objects.count() == 1


def test_other_values_or_another_page_are_another_write(ruleset):
    form = Form(NEW, name="One")
    form.send()
    form.send(name="Two")
    Form(NEW, name="One").send()
    assert Warband.objects.filter(owner__isnull=False).count() == 3


def test_a_program_that_names_no_tap_is_obeyed_each_time(as_owner, owner):
    for _ in range(2):
        as_owner.post(NEW, {"name": "Again"})
    assert Warband.objects.of(owner).count() == 2
    assert not Receipt.objects.exists()


def test_what_was_refused_leaves_no_receipt(ruleset):
    assert Form(NEW, budget="-1").send().status_code == 422
    assert not Receipt.objects.exists()


def test_a_sign_in_is_repeated_for_its_own_browser_alone(owner):
    form = Form("/accounts/sign-in/", username="owner", password=PASSWORD)
    first = form.send()
    assert form.send(cookies=first.client.cookies).status_code == 302
    elsewhere = form.send(cookies=Form(NEW).browser.cookies)
    assert elsewhere.status_code == 403
    assert "sessionid" not in elsewhere.cookies


def test_a_repeat_of_a_write_that_never_ends_is_told_so(ruleset, monkeypatch):
    monkeypatch.setattr(idempotency, "WAIT_SECONDS", 0)
    form = Form(NEW, name="Stuck")
    form.send()
    Receipt.objects.update(status=None)
    assert "still being done" in form.send().text
    assert Warband.objects.filter(name="Stuck").count() == 1
