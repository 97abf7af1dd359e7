import json
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from functools import cache

import pytest

from tests.browser import PHONE
from tests.pages.forms import sign_in
from tests.pages.link import link_to
from tests.server import QUICK_HASHES, new_site, running_site

BOOKKEEPING = ("web_receipt", "accounts_allowance", "axes_", "sqlite_", "django_", "auth_")
FOUNDING = """
import json
from tests.club import found_club
from tests.warbands.helpers import Warband
from warbands import edits, history
addresses = found_club()
hosts = Warband.objects.get(name="Hosts")
history.change(edits.Buy(None, "axe").apply, pk=hosts.pk)
print(json.dumps([hosts.get_absolute_url(), *addresses]))
"""
SMALL_FOUNDING = """
import json
from accounts.models import User
from tests.conftest import PASSWORD
from tests.warbands.helpers import warband_of
keeper = User.objects.create_user("keeper", password=PASSWORD)
print(json.dumps([warband_of(keeper, "leader sword", name="Hosts").get_absolute_url()]))
"""


class Club:
    """A running site with a keeper, which can be put back as it was."""

    def __init__(self, site, addresses):
        self.site, self.addresses, self.file = site, addresses, site.data / "osechka.sqlite3"
        self.original = sqlite3.connect(":memory:")

    def database(self):
        return closing(sqlite3.connect(self.file, timeout=30))

    def data(self):
        with self.database() as live:
            names = live.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            tables = [name for (name,) in names if not name.startswith(BOOKKEEPING)]
            return [live.execute(f'SELECT * FROM "{name}"').fetchall() for name in tables]

    def sign_in(self, page):
        page.goto("/accounts/sign-in/?next=/battles/")
        sign_in(page)
        self.battles = page.eval_on_selector_all("a.battle-row", "links => links.map(a => a.href)")
        self.cookies = page.context.cookies()
        page.goto("/robots.txt")

    def remember_data(self):
        with self.database() as live:
            live.backup(self.original)

    def reset(self, page, is_signed_in=True):
        page.goto("/robots.txt")
        page.evaluate("sessionStorage.clear()")
        self.link.mend()
        with self.link.one_write_at_a_time, self.database() as live:
            self.original.backup(live)
        page.context.clear_cookies()
        page.context.add_cookies(self.cookies if is_signed_in else [])


@pytest.fixture(scope="session")
def open_club(tmp_path_factory, browser):
    """Starts a club and opens a page on it. A full one has used every part of the site."""

    @cache
    def founded(code):
        # Never started, since a server's worker would take the founders' jobs.
        with new_site(tmp_path_factory.mktemp("founded"), **QUICK_HASHES) as site:
            return site, json.loads(site.python(code))

    @contextmanager
    def open_club(is_full=False, is_behind_link=False):
        original, addresses = founded(FOUNDING if is_full else SMALL_FOUNDING)
        with ExitStack() as stack:
            site = stack.enter_context(running_site(tmp_path_factory.mktemp("club"), original))
            club = Club(site, addresses)
            stack.enter_context(closing(club.original))
            if is_behind_link:
                club.link = stack.enter_context(link_to(site, club.data))
            url = club.link.url if is_behind_link else site.url
            options = {"base_url": url, "viewport": PHONE, "service_workers": "block"}
            page = stack.enter_context(closing(browser.new_page(locale="en", **options)))
            page.goto("/robots.txt")
            yield club, page

    return open_club


@pytest.fixture(scope="package")
def club(open_club):
    with open_club(is_behind_link=True) as (club, page):
        club.sign_in(page)
        club.remember_data()
        yield club


@pytest.fixture
def phone(club, open_page):
    page = open_page("/robots.txt", on=club.link)
    page.on("dialog", lambda dialog: dialog.accept())
    club.reset(page)
    return page
