import gzip
import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from rules.text import percent, signed
from web.markup import die
from web.templatetags.ui import pips, property_chip


def asset(name):
    return Path(finders.find(name)).read_text(encoding="utf-8")


def test_the_home_page_with_its_scripts_and_styles_is_within_60_kb_compressed(client):
    page = client.get("/", headers={"accept-language": "ru"}).text
    names = re.findall(rf'"{settings.STATIC_URL}([^"]+\.(?:css|js))"', page)
    assert "django_htmx/htmx-2.min.js" in names
    assert sum(len(gzip.compress(text.encode())) for text in [page, *map(asset, names)]) <= 60_000


def test_the_layout_asks_the_database_only_who_is_signed_in(
    as_owner, django_assert_max_num_queries
):
    with django_assert_max_num_queries(2):  # The session and the user.
        assert "owner" in as_owner.get("/accounts/password/").text


@pytest.mark.parametrize(("cookie", "themes"), [("dark", ["dark"]), ("sepia", [])])
def test_the_chosen_theme_comes_with_the_page(client, cookie, themes):
    client.cookies["theme"] = cookie
    assert re.findall(r'data-theme="(\w+)"', client.get("/").text) == themes


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500"])
def test_an_error_page_needs_no_request_and_speaks_both_languages(name):
    def heading():
        return re.search("<h1>(.*)</h1>", render_to_string(f"{name}.html"))[1]

    assert re.match("[A-Z]", heading())
    with translation.override("ru"):
        assert re.match("[А-Я]", heading())


def test_a_stale_form_says_that_nothing_changed(db):
    response = Client(enforce_csrf_checks=True).post("/language/", {"language": "ru"})
    assert response.status_code == 403
    assert "nothing was changed" in response.text


def test_every_icon_that_a_template_names_is_in_the_sprite():
    templates = (settings.ASSETS_DIR / "templates").rglob("*.html")
    source = "".join(path.read_text(encoding="utf-8") for path in templates)
    named = set(re.findall(r"""{% icon ["']([\w-]+)["']""", source))
    assert named - set(re.findall(r'<symbol id="([\w-]+)"', asset("icons.svg"))) == set()


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_every_text_colour_has_aa_contrast_on_every_background(theme):
    """axe cannot judge text that lies on the paper's grain, so the tokens are checked here."""
    pairs = re.findall(r"--([\w-]+): light-dark\(#(\w{6}), #(\w{6})\)", asset("css/site.css"))
    light = {name: luminance(colours[theme]) + 0.05 for name, *colours in pairs}
    grounds = ["bg", "surface", "raised", "sunken", "accent-bg", "good-bg", "bad-bg", "warn-bg"]
    for ink in ["text", "muted", "accent", "brass", "good", "bad", "warn", "side-b"]:
        for ground in grounds:
            darker, lighter = sorted([light[ink], light[ground]])
            assert lighter / darker >= 4.5, (ink, ground)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (0.0004, "<1%"), (0.256, "26%"), (0.9996, ">99%"), (1 - 1e-15, "100%")],
)
def test_a_chance_is_never_rounded_to_impossible_or_certain(chance, shown):
    assert percent(chance) == shown


def test_a_modifier_has_its_sign():
    assert [signed(number) for number in (2, 0, -1)] == ["+2", "0", "−1"]


def test_dice_and_pips_are_put_into_words_for_a_screen_reader():
    assert 'aria-label="D6: 5, re-rolled"' in die(5, struck=True)
    assert 'aria-label="Wounds left: 2 of 5"' in pips(2, 5)
    assert pips(2, 5).count('class="lost"') == 3


def test_a_chip_follows_the_readers_language():
    assert ">Bulky 1<" in property_chip("bulky", 1)
    with translation.override("ru"):
        assert ">Громоздкий 1<" in property_chip("bulky", 1)
