"""Fixtures for tests in a real browser, against a real server."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.server import running_site

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
PHONE_ON_ITS_SIDE, NOTCH = {"width": 844, "height": 390}, 47
# Whatever scrolls sideways in a box of its own is clipped by that box.
NEAR_THE_SIDES = """notch => {
    const isInScroller = ({parentElement: box}) => box !== document.body
        && (box.scrollWidth > box.clientWidth && getComputedStyle(box).overflowX !== 'visible'
            || isInScroller(box));
    return [...document.querySelectorAll('a, button, input, select, textarea, h1')].filter(one => {
        const {left, right, width} = one.getBoundingClientRect();
        return (left < notch - 1 || right > innerWidth - notch + 1) && width > 1
            && one.checkVisibility({visibilityProperty: true}) && !isInScroller(one);
    }).map(one => one.outerHTML.slice(0, 80));
}"""
# Whatever is still fading in would be judged by the contrast that it has for a moment.
END_ANIMATIONS = """() => document.getAnimations()
    .filter(each => Number.isFinite(each.effect.getComputedTiming().endTime))
    .forEach(each => each.finish())"""
# Chosen in the page, since axe's whole report takes long to bring over.
SERIOUS_VIOLATIONS = """async options => (await axe.run(options)).violations
    .filter(each => ['serious', 'critical'].includes(each.impact))
    .map(each => `${each.id}: ${each.nodes[0].html}`)"""

expect.set_options(timeout=15_000)


def serious_violations(page):
    """What axe finds serious or critical, each with its first element."""
    # Preloading would copy the admin's @imports into inline styles, which the CSP forbids.
    options = {"resultTypes": ["violations"], "preload": False}
    page.evaluate(Axe().axe_script)
    page.evaluate(END_ANIMATIONS)
    return page.evaluate(SERIOUS_VIOLATIONS, options)


def under_the_notch(page):
    """The controls that an iPhone on its side would hide."""
    viewport, devtools = page.viewport_size, page.context.new_cdp_session(page)
    page.set_viewport_size(PHONE_ON_ITS_SIDE)
    insets = {"left": NOTCH, "right": NOTCH}
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    hidden = page.evaluate(NEAR_THE_SIDES, NOTCH)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    devtools.detach()
    page.set_viewport_size(viewport)
    return hidden


def find_chromium():
    names = ["chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    # The shell has no window to build for each profile, which makes a short test much cheaper.
    chromium = shutil.which("chromium-headless-shell") or find_chromium()
    if chromium is None:
        pytest.skip("No Chromium on PATH. Install it, for example with `apt-get install chromium`.")
    no_emulated_gpu = ["--disable-gpu", "--disable-software-rasterizer"]
    return browser_type_launch_args | {"executable_path": chromium, "args": no_emulated_gpu}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server for all browser tests: a test must not change its default ruleset.

    A worker may enter a module twice, so a module fixture that writes here must be repeatable.
    """
    with running_site(tmp_path_factory.mktemp("site")) as running:
        yield running


@pytest.fixture
def own_site(tmp_path):
    """A new server, for a test that restarts it or changes what everybody sees."""
    with running_site(tmp_path) as running:
        yield running


@pytest.fixture
def open_page(browser, request):
    """Opens a page in a new browser profile. A script error or a CSP breach fails the test."""
    contexts, errors = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(path="/", *, on=None, viewport=PHONE, locale="en", **options):
        base_url = (on or request.getfixturevalue("site")).url
        # A service worker saves the site anew in each profile, and hides requests from `route`.
        options.setdefault("service_workers", "block")
        context = browser.new_context(
            base_url=base_url, viewport=viewport, locale=locale, **options
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", note_breach)
        # As a player would, if a battle's briefing is over what he wants to tap.
        page.add_locator_handler(
            page.locator("#briefing:popover-open"), lambda: page.keyboard.press("Escape")
        )
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
