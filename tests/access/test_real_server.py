"""Awkward requests that Django's test client cannot make, or whose log it does not write."""

import httpx
import pytest


@pytest.mark.parametrize("charset", ["utf-7", "utf-16", "unicode_escape", "hex"])
def test_a_request_is_read_as_utf_8_whatever_charset_it_names(site, charset):
    headers = {"Content-Type": f"text/plain; charset={charset}"}
    response = httpx.get(f"{site.url}/arsenal/?q=%2B2AA-%5Cud800", headers=headers, timeout=30)
    assert 'value="+2AA-\\ud800"' in response.text


def test_nothing_that_a_visitor_sends_gets_into_the_log(site):
    logged = len(site.log.read_text())
    forged = "%0D%0AFORGED%20%3Cscript%3E%1B%5B2J%FF"
    with httpx.Client(base_url=site.url, headers={"User-Agent": "FORGED"}, timeout=30) as browser:
        token = browser.get("/accounts/sign-in/").cookies["csrftoken"]
        wrong = {"username": "a\nFORGED", "password": "FORGED", "csrfmiddlewaretoken": token}
        answers = [
            browser.get(f"/{forged}/"),
            browser.get(f"/streams/{forged}"),
            browser.get(f"/warbands/FORGED/?q={forged}"),
            browser.post("/warbands/FORGED/delete/"),
            browser.post("/accounts/sign-in/", data=wrong),
        ]
    assert [answer.status_code for answer in answers] == [404, 404, 404, 403, 200]
    log = site.log.read_text()[logged:]
    assert "POST /accounts/sign-in/ 200" in log
    assert "FORGED" not in log
