import re
import socket

import pytest
from django.test import Client

from accounts.models import User
from notices.models import Notice, Subscription


def links_in(letter):
    return re.findall(r"http://testserver(\S+)", letter.get_content())


@pytest.fixture
def confirmation(mailbox, blue, send):
    blue.client.post("/notices/mail/")
    send()
    return links_in(mailbox.letters.pop())[0]


@pytest.fixture
def confirmed(confirmation):
    assert "is confirmed" in Client().post(confirmation, follow=True).text


def test_an_address_gets_nothing_until_it_is_confirmed_by_a_tap(
    mailbox, red, blue, confirmation, send
):
    assert confirmation.split("/")[-2] not in blue.client.get("/notices/").text
    Client().get(confirmation)
    red.tap("end")
    send(hours=1)
    assert mailbox.letters == []


def test_a_mail_leads_to_the_battle_and_is_in_his_language(mailbox, red, blue, confirmed, send):
    blue.client.post("/language/", {"language": "ru"})
    red.battle.seats.filter(side=0).update(name="<Red>\nBcc: x")
    red.tap("end")
    send(minutes=3)
    (letter,) = mailbox.letters
    # Python 3.11 reads the space of a fold at the header's very start as part of it.
    assert letter["Subject"].lstrip() == "Ваша очередь: <Red> Bcc: x — Blue (Vera)"
    assert (letter["To"], letter["Bcc"]) == ("vera@club.example", None)
    assert links_in(letter)[0] == blue.url


def test_one_who_is_at_the_game_gets_no_mail(mailbox, red, blue, confirmed, send):
    red.tap("end")
    send(minutes=1)
    blue.tap("end")
    send(minutes=5)
    assert mailbox.letters == []


def test_one_post_unsubscribes_with_no_cookie(mailbox, red, confirmed, send):
    red.tap("end")
    send(minutes=3)
    (letter,), mail_service = mailbox.letters, Client(enforce_csrf_checks=True)
    stop = links_in(letter)[1]
    assert letter["List-Unsubscribe"].strip() == f"<http://testserver{stop}>"
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    mail_service.get(stop)
    assert Subscription.objects.exists()
    for _ in range(2):
        answer = mail_service.post(stop, {"List-Unsubscribe": "One-Click"})
        assert "You are unsubscribed" in answer.text
    assert (Subscription.objects.count(), Notice.objects.count()) == (0, 0)


def test_a_refused_mail_is_offered_again_as_the_same_one(mailbox, red, confirmed, send):
    mailbox.answers = ["451 Try later"]
    red.tap("end")
    send(minutes=3)
    assert mailbox.letters == []
    send(minutes=1)
    (letter,) = mailbox.letters
    assert letter["Message-ID"] == mailbox.offered[-2]["Message-ID"]


def test_a_silent_mail_server_is_tried_again(mailbox, red, confirmed, send, settings):
    red.tap("end")
    port = settings.EMAIL_PORT
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.1
        send(minutes=3)
    assert mailbox.letters == []
    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = port, 10
    send(minutes=1)
    assert len(mailbox.letters) == 1


def test_a_new_email_must_be_confirmed_anew(mailbox, red, blue, confirmed, send):
    User.objects.filter(pk=blue.user.pk).update(email="new@club.example")
    red.tap("end")
    send(minutes=3)
    assert mailbox.letters == []
    assert "Notify me by mail" in blue.client.get("/notices/").text
    blue.client.post("/notices/mail/")
    send()
    assert [letter["To"] for letter in mailbox.letters] == ["new@club.example"]
    assert not Subscription.objects.get().is_confirmed


def test_a_site_with_no_mail_offers_none(blue):
    assert "By mail" not in blue.client.get("/notices/").text
    assert "no email" in blue.client.post("/notices/mail/", follow=True).text
    assert not Subscription.objects.exists()
