import pytest
from django.test import Client
from django.utils import translation
from hypothesis import settings

from accounts.models import User
from arsenal.revisions import default_ruleset, shipped_tables
from osechka.first_start import load_first_content
from tests.browser import browser_type_launch_args, open_page, own_site, site  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

PASSWORD = "powder and rust"


@pytest.fixture(autouse=True)
def english():
    """A request leaves its language active in the thread, which the next test must not see."""
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def tables():
    return shipped_tables()


@pytest.fixture
def ruleset(db):
    load_first_content()  # A transactional test before this one has emptied the database.
    return default_ruleset()


@pytest.fixture
def owner(ruleset):
    return User.objects.create_user("owner", password=PASSWORD)


@pytest.fixture
def stranger(ruleset):
    return User.objects.create_user("stranger", password=PASSWORD)


@pytest.fixture
def site_admin(ruleset):
    return User.objects.create_superuser("keeper", password=PASSWORD)


def client_of(user):
    client = Client()
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def as_owner(owner):
    return client_of(owner)


@pytest.fixture
def as_stranger(stranger):
    return client_of(stranger)


@pytest.fixture
def as_admin(site_admin):
    return client_of(site_admin)
