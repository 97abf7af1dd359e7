"""Follows the site's links in a browser, and checks one page of each kind."""

import pytest

from tests.browser import DESKTOP, PHONE, serious_violations, under_the_notch
from tests.pages.forms import SURVEY, TEXT
from tests.pages.sitemap import SECTIONS, kind_of, new_kinds, of_section, section_of

pytestmark = pytest.mark.sqlite

UNLINKED = ["/offline/", "/no/such/page/", "/accounts/reset/sent/", "/api/v1/docs"]
OWN = ["/warbands/", "/battles/", "/arsenal/", "/arsenal/rulesets/", "/accounts/"]
DEEP = {"combat:replay", "warbands:print", "warbands:history", "arsenal:revision"}
DEEP |= {f"campaigns:{name}" for name in ("report", "fighter", "correct", "tables", "print")}
LINKS = "links => links.map(link => link.href).filter(href => href.startsWith(location.origin))"
SMALL_FIELDS = """[...document.querySelectorAll('input, textarea, select')]
    .filter(field => !/^(radio|checkbox|range|file|submit|button)$/.test(field.type))
    .filter(field => field.checkVisibility() && parseFloat(getComputedStyle(field).fontSize) < 16)
    .slice(0, 1).map(field => field.outerHTML.slice(0, 80))"""


def follow_links(page, addresses, seen):
    """The addresses, and one of each new kind that they lead to. No page is drawn."""
    queue = list(addresses)
    seen.update(map(kind_of, queue))
    for address in queue:
        if found := page.evaluate(SURVEY, [address, False, TEXT]):
            queue += new_kinds(found["links"], seen)
    return queue


@pytest.fixture(scope="module")
def club(open_club):
    """With a server of its own, since some pages start jobs, which would disturb the forms."""
    with open_club(is_full=True) as (club, page):
        club.kinds = set()
        club.pages = {False: follow_links(page, ["/", *UNLINKED], club.kinds)}
        club.sign_in(page)
        club.pages[True] = follow_links(page, [*OWN, *club.battles, *club.addresses], club.kinds)
        yield club


def tour(page, club, section):
    """Open the section's pages, and any new kind that only a drawn page has a link to."""
    seen = set(club.kinds)
    for is_signed_in, addresses in club.pages.items():
        page.context.add_cookies(club.cookies if is_signed_in else [])
        queue = [each for each in addresses if section_of(kind_of(each)[0]) == section]
        for address in queue:
            page.goto(address)
            page.wait_for_function("() => !document.querySelector('.htmx-request')")
            yield address
            queue += new_kinds(page.eval_on_selector_all("a[href]", LINKS), seen)


def faults_of(page):
    yield from serious_violations(page)
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        yield "scrolls sideways"
    # The admin and the API's page are not of our design, and Safari keeps them off the notch.
    if page.viewport_size == PHONE and page.locator("[content*='viewport-fit=cover']").count():
        yield from (f"an iPhone zooms in on {field}" for field in page.evaluate(SMALL_FIELDS))
        yield from (f"under the notch: {control}" for control in under_the_notch(page)[:1])


@pytest.mark.parametrize("section", SECTIONS)
@pytest.mark.parametrize(
    ("viewport", "locale", "theme"),
    [(PHONE, "ru", "dark"), (DESKTOP, "en", "light")],
    ids=["phone", "desktop"],
)
def test_every_page_is_accessible_and_fits_the_screen(
    open_page, club, section, viewport, locale, theme
):
    options = {"locale": locale, "color_scheme": theme, "service_workers": "allow"}
    page = open_page("/robots.txt", on=club.site, viewport=viewport, **options)
    faults = [(address, list(faults_of(page))) for address in tour(page, club, section)]

    found = [f"{address}: {fault}" for address, each in faults for fault in each]
    assert not found, "\n".join(found)
    assert faults
    assert of_section(section, DEEP) <= {kind_of(address)[0] for address, _ in faults}
    assert "Traceback" not in club.site.log.read_text()
