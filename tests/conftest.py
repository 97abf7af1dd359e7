import os
import shutil

import pytest
from django.db import connection
from django.test import Client
from django.utils import translation
from hypothesis import settings

from accounts.models import User
from arsenal.models import Ruleset
from arsenal.revisions import default_ruleset, shipped_tables
from osechka.setup import load_first_content
from tests.browser import browser_type_launch_args, open_page, own_site, site  # noqa: F401
from tests.schema import empty_schema
from web.wording import standard_names

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

PASSWORD = "powder and rust"

collect_ignore = ["other_browsers"]  # They need more than Chromium, so they run only when named.


def depends_on_the_database(item):
    """True of a test that uses the database or a real server, and no browser."""
    if item.get_closest_marker("postgres") or item.get_closest_marker("sqlite"):
        return True
    imports = {getattr(value, "__module__", None) for value in vars(item.module).values()}
    return "browser" not in item.fixturenames and bool(
        item.get_closest_marker("django_db")
        or {"db", "transactional_db", "site", "own_site"} & set(item.fixturenames)
        or "tests.server" in imports
    )


@pytest.hookimpl(tryfirst=True)  # Before `-m` chooses.
def pytest_collection_modifyitems(config, items):
    """Mark what is slow or depends on the database, and leave out what needs the other one."""
    for item in items:
        if "browser" in item.fixturenames and not item.get_closest_marker("main_job"):
            item.add_marker("slow")
    for item in filter(depends_on_the_database, items):
        item.add_marker("database")
    other = "postgres" if connection.vendor == "sqlite" else "sqlite"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other)])
    items[:] = [item for item in items if not item.get_closest_marker(other)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return forbid_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return forbid_skip_in_ci((yield))


def forbid_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings, django_db_keepdb):
    """On SQLite, start from a copy of the schema, in which `migrate` has only content to load."""
    if connection.vendor != "sqlite":
        return django_db_keepdb
    shutil.copy(empty_schema(), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(autouse=True)
def english():
    """A test leaves a language and a ruleset's names in the thread. The next must not see them."""
    with translation.override("en"), standard_names():
        yield


@pytest.fixture(scope="session")
def tables():
    return shipped_tables()


@pytest.fixture
def ruleset(db):
    if not Ruleset.objects.exists():  # A transactional test before this one has emptied it.
        load_first_content()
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
