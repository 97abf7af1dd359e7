"""A campaign's shop answers a trade with only what has changed."""

import re

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.campaigns.helpers import BAND, field
from tests.warbands.helpers import Tab, text_of, warband_of

HTMX = {"HX-Request": "true", "Idempotency-Key": "tap"}


def cost_of(*requests):
    """The queries and the bytes of these requests together."""
    with CaptureQueriesContext(connection) as queries:
        size = sum(len(request().content) for request in requests)
    return sum("SAVEPOINT" not in one["sql"] for one in queries), size


def tap_on(member, path):
    """The page as it is now, and a function that presses one of its buttons."""
    page = member.page(member.home + path)
    ticket = {name: field(page, name) for name in ("version", "seen")}
    address = f"{member.base}{member.home}{path}trade/"
    return lambda do: member.client.post(address, {"do": do, **ticket}, headers=HTMX)


def test_a_sale_costs_no_more_than_a_purchase_in_the_builder(red, organiser):
    # With an empty treasury, a sale changes what the shop says of every item: the dearest case.
    organiser.correct(red, "money:0", number=-red.warband.treasury)
    tab, tap = Tab(red.client, warband_of(red.player.user, *BAND)), tap_on(red, "fighters/3/")
    shop = f"{tab.url}outfit/f3/state/"  # The builder's open shop asks for this after each edit.

    purchase = cost_of(lambda: tab.buy("f3", "sword"), lambda: red.client.get(shop))
    sale = cost_of(lambda: tap("sell:3:axe"))

    assert red.warband.find(3).sheet.items == ()
    assert sale[0] <= purchase[0] <= 10
    assert sale[1] <= min(purchase[1], 8_000)


def test_the_answer_keeps_the_page_from_fetching_itself_again(red):
    answer = tap_on(red, "fighters/3/")("sell:3:axe").text
    asking = red.campaign.get_absolute_url() + re.search(r'data-live-url="(.*?)"', answer)[1]
    assert red.client.get(asking, headers={"HX-Request": "true"}).status_code == 204
    assert "Sold: Axe" in text_of(answer)


def test_a_hire_sends_the_new_card_and_not_the_page(red):
    tap, rating = tap_on(red, ""), red.warband.rating
    answer = tap("hire:recruit").text

    *_, recruit = red.warband.fighters
    assert (answer.count("<article"), "<h1" in answer) == (1, False)
    assert recruit.name in answer
    assert f">{rating + recruit.price}</b>" in answer


def test_a_page_that_is_behind_gets_the_whole_page(red, blue):
    tap = tap_on(red, "fighters/3/")
    blue.trade("sell:3:axe")
    assert tap("sell:3:axe").url.endswith("fighters/3/")
    assert red.warband.find(3).sheet.items == ()


def test_the_builders_other_commands_are_refused(red):
    for command in ("copy:1", "learn:1:hardy", "hold:-1:sword:-1"):
        assert "not one of the choices" in red.trade(command)
