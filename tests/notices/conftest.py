import threading
from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone

from accounts.models import User
from notices.sending import DUE_NOTICES
from tests.combat import helpers
from tests.notices.stand_ins import Browser, Mailbox, PushService, write_certificate
from tests.server import free_port


@pytest.fixture
def service(tmp_path, monkeypatch):
    write_certificate(certificate := tmp_path / "stand-in.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with PushService(certificate) as running:
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.released.set()
        running.shutdown()


@pytest.fixture
def mailbox(settings):
    controller = Controller(Mailbox(), "127.0.0.1", free_port(), server_hostname="stand-in")
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", controller.port
    controller.start()
    yield controller.handler
    controller.stop()


@pytest.fixture
def send(monkeypatch, request):
    """Lets this much time pass, and sends what is due as the scheduler would."""
    real_now, passed = timezone.now, []
    monkeypatch.setattr(timezone, "now", lambda: sum(passed, start=real_now()))
    if "transactional_db" not in request.fixturenames:  # It would end the test's transaction.
        monkeypatch.setattr("notices.sending.connection", threading.local())
        monkeypatch.setattr("notices.sending.connection.close", lambda: None, raising=False)

    def send(**time):
        passed.append(timedelta(**time))
        while due := DUE_NOTICES.claim()[0]:
            for notice in due:
                DUE_NOTICES.run(notice)

    return send


@pytest.fixture
def opponent(ruleset):
    return User.objects.create_user("opponent", "vera@club.example", nickname="Vera")


@pytest.fixture
def slow_game(owner, opponent):
    """It is Red's activation."""
    return helpers.slow_game(owner, opponent)


@pytest.fixture
def red(slow_game):
    return slow_game[0]


@pytest.fixture
def blue(slow_game):
    return slow_game[1]


@pytest.fixture
def phone(service, blue):
    """Blue's."""
    return subscribed(service, blue.client)


def subscribed(service, client, **options):
    browser = Browser(service)
    browser.subscribe(client, **options)
    return browser
