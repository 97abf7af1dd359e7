import pytest

from tests.access.visits import taken_back
from tests.access.world import World
from web.stream import endpoint


@pytest.fixture(scope="module")
def world(django_db_setup, django_db_blocker):
    """Built once for a module, whose tests must be marked `django_db`."""
    with django_db_blocker.unblock(), taken_back():
        yield World()


@pytest.fixture(autouse=True)
def mail_and_no_background_work(settings, monkeypatch):
    settings.EMAIL_HOST = "mail.club.example"  # Tests keep their mail in memory.
    monkeypatch.setattr(endpoint, "start_listening", lambda: None)
