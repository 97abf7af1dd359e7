import re
import threading
from contextlib import closing

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.db import connection
from django.utils.http import urlsafe_base64_decode

from accounts.models import User
from notices import push
from notices.models import Notice, Subscription
from notices.sending import RETRIES, send_notice
from notices.subscribing import MOST_BROWSERS
from osechka import cleanup
from osechka import settings as shipped
from tests.accounts.helpers import sign_in
from tests.conftest import PASSWORD, client_of
from tests.notices.conftest import subscribed
from tests.notices.stand_ins import HANG, Browser


def test_a_push_is_signed_by_the_key_on_the_page_and_outlasts_a_phone_that_is_off(
    service, red, blue, phone, send
):
    for _ in range(2):
        red.tap("end")
        send()
        blue.tap("end")
    first, second = (one.headers for one in service.accepted)
    token, key = re.fullmatch("vapid t=(.*), k=(.*)", first["Authorization"]).groups()
    assert f'data-key="{key}"' in blue.client.get("/notices/").text
    public = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_base64_decode(key)
    )
    claims = jwt.decode(token, public, ["ES256"], audience="https://127.0.0.1")
    assert claims["sub"] == "mailto:osechka@testserver"
    assert (int(first["TTL"]), len(first["Topic"])) == (7 * 24 * 3600, 32)
    assert first["Topic"] == second["Topic"]


@pytest.mark.parametrize("answer", [(500, {}), (403, {}), (429, {}), HANG, "redirect"])
def test_a_failure_is_tried_again(service, red, phone, send, monkeypatch, caplog, answer):
    elsewhere = (307, {"Location": f"{service.url}/elsewhere"})
    service.answers = [elsewhere if answer == "redirect" else answer]
    red.tap("end")
    with monkeypatch.context() as patch:
        if answer is HANG:
            patch.setattr(push, "TIMEOUT_SECONDS", 0.5)
        send()
    assert phone.titles == []
    send(minutes=1)
    assert phone.titles == ["Your turn"]
    assert {one.path for one in service.asked} == {phone.path}
    assert "not delivered" in caplog.text
    assert phone.path not in caplog.text


def test_a_service_is_given_the_pause_that_it_asks_for(service, red, phone, send):
    service.answers = [(429, {"Retry-After": "600"})]
    red.tap("end")
    send()
    send(minutes=9)
    assert len(service.asked) == 1
    send(minutes=2)
    assert phone.titles == ["Your turn"]


def test_attempts_have_an_end(service, red, phone, send):
    service.answers = [(503, {})] * 20
    red.tap("end")
    for _ in range(9):
        send(days=1, seconds=1)
    assert len(service.asked) == len(RETRIES) + 1
    assert not Notice.objects.filter(kind="your_turn").exists()


def test_a_service_with_a_false_certificate_gets_nothing(service, red, phone, send, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    red.tap("end")
    send()
    assert (service.asked, Notice.objects.get(kind="your_turn").attempts) == ([], 1)


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_deleted(service, red, phone, send, status):
    service.answers = [(status, {})]
    red.tap("end")
    send()
    assert (Subscription.objects.count(), Notice.objects.count()) == (0, 0)


def test_a_second_worker_leaves_a_notice_that_is_being_sent(
    transactional_db, service, red, blue, phone, send
):
    def first_worker():
        with closing(connection):
            send()

    service.answers = [HANG]
    red.tap("end")
    notice, worker = Notice.objects.get(kind="your_turn"), threading.Thread(target=first_worker)
    worker.start()
    assert service.is_hanging.wait(30)
    send(seconds=20)  # The scheduler's lease has run out.
    send_notice(notice.pk)  # So had that of a worker who stalled before he began.
    blue.tap("move:4")  # The game is not held up.
    service.released.set()
    worker.join()
    assert len(service.asked) == 1


@pytest.mark.parametrize(
    ("address", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.club.example/a", False),
        ("https://fcm.googleapis.com@club.example/a", False),
        ("https://club.example/.push.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nb", False),
        ("https://127.0.0.1:8000/a", False),
    ],
)
def test_only_the_browsers_services_are_known(settings, address, is_known):
    """Only the text is looked at: nothing here is sent."""
    settings.PUSH_HOSTS = shipped.PUSH_HOSTS
    assert push.is_known_service(address) == is_known


def test_a_bad_subscription_is_refused_with_a_message(service, as_owner):
    browser = Browser(service)
    plain = browser.subscription().replace("https:", "http:")
    no_point = browser.subscription(keys={"p256dh": "AAAA", "auth": "A" * 22})
    for text in ("", "[]", plain, no_point, browser.subscription(keys={})):
        page = as_owner.post("/notices/push/", {"subscription": text}, follow=True)
        assert "cannot send notices to this browser" in page.text
    assert not Subscription.objects.exists()


def test_a_browser_serves_its_last_reader_once(service, red, blue, phone, as_stranger, send):
    phone.subscribe(blue.client)
    red.tap("end")
    assert Notice.objects.filter(kind="your_turn").count() == 1
    phone.subscribe(as_stranger)
    send()
    assert (phone.messages, Subscription.objects.get().user.username) == ([], "stranger")


def test_browsers_are_limited_and_turned_off_one_or_all(service, as_owner, as_stranger):
    browsers = [subscribed(service, as_owner) for _ in range(MOST_BROWSERS + 1)]
    last = {"channel": "push", "address": service.url + browsers[-1].path}
    as_stranger.post("/notices/off/", last)
    assert Subscription.objects.count() == MOST_BROWSERS
    as_owner.post("/notices/off/", last)
    kept = Subscription.objects.values_list("address", flat=True)
    assert set(kept) == {service.url + one.path for one in browsers[1:-1]}
    as_owner.post("/notices/off/", {"channel": "push"})
    assert not Subscription.objects.exists()


def test_a_guests_notices_follow_him_into_an_account_and_end_with_it(
    service, red, blue, stranger, send
):
    User.objects.filter(pk=blue.user.pk).update(is_guest=True)
    phone = subscribed(service, blue.client)
    red.tap("end")
    sign_in(blue.client, "stranger")
    send()
    assert (phone.titles, Subscription.objects.get().user) == (["Your turn"], stranger)
    blue.client.post("/accounts/delete/", {"password": PASSWORD})
    assert (Subscription.objects.count(), Notice.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    "address",
    ["/accounts/password/", "/admin/password_change/", "/admin/accounts/user/{}/password/"],
)
def test_a_new_password_ends_push_on_every_device(service, site_admin, as_admin, address):
    subscribed(service, client_of(site_admin))
    names = ("new_password1", "new_password2", "password1", "password2")
    fields = dict.fromkeys(names, "quite another phrase") | {"old_password": PASSWORD}
    as_admin.post(address.format(site_admin.pk), fields | dict.fromkeys(names[1::2], "a typo"))
    assert Subscription.objects.count() == 1
    as_admin.post(address.format(site_admin.pk), fields)
    assert Subscription.objects.count() == 0


def test_a_guest_who_signs_his_other_devices_out_ends_their_push(service, blue, phone):
    User.objects.filter(pk=blue.user.pk).update(is_guest=True)
    blue.client.post("/accounts/link/", {"revoke": ""})
    assert Subscription.objects.count() == 1
    blue.client.post("/accounts/link/", {"revoke": "", "everywhere": ""})
    assert Subscription.objects.count() == 0


def test_a_subscription_alone_does_not_keep_an_idle_guest(service, blue, phone, send):
    User.objects.filter(pk=blue.user.pk).update(is_guest=True)
    idle = User.objects.create_user("idle", is_guest=True)
    subscribed(service, client_of(idle))
    send(days=31)
    cleanup.clean_up()
    assert Subscription.objects.get().user == blue.user
    assert not User.objects.filter(pk=idle.pk).exists()
