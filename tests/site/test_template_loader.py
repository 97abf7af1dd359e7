import pytest
from django.conf import settings
from django.template import Context, Template
from django.template.loader import get_template
from django.utils.translation.template import templatize

from tools.translations import CALL
from web.template_loader import on_one_line


@pytest.mark.parametrize(
    ("source", "page"),
    [
        ("<p>\n  one\n  <b>two</b>\n  three\n</p>", "<p>one <b>two</b> three</p>"),
        ("<div>\n  {% if no %}\n    <p>one</p>\n  {% endif %}\n</div>", "<div></div>"),
        ("one\n<button>\n  two\n</button>\nthree", "one <button>two</button> three"),
        ("<p>\n  \N{NO-BREAK SPACE}\n</p>", "<p>\N{NO-BREAK SPACE}</p>"),
        ('<p\n  title="a > b"\n>\n  one\n</p>', '<p title="a > b">one</p>'),
        ("<i\n  {% if no %}one{% endif %}\n  {% if 2 > 1 %}two{% endif %}\n>", "<i two>"),
        ("<i {% if no %}one{% else %}two{% endif %} three>", "<i two three>"),
        ('<i class="one {% if no %}two{% endif %}s">', '<i class="one s">'),
        ("{% if 1 < 2 %}one {% if no %}two{% endif %}s{% endif %}<br>", "one s<br>"),
        ("<textarea\n>{{ lines }}</textarea>", "<textarea>one\n  two</textarea>"),
        ("{% partialdef a %}\n  one\n{% endpartialdef %}({% partial a %})", "(one)"),
    ],
)
def test_only_the_spaces_that_a_browser_draws_are_sent(source, page):
    assert Template(on_one_line(source)).render(Context({"lines": "one\n  two"})) == page


@pytest.mark.parametrize("name", ["accounts/reset_letter.txt", "offline/worker.js"])
def test_what_is_not_html_keeps_its_lines(name):
    source = (settings.ASSETS_DIR / "templates" / name).read_text("utf-8")
    assert get_template(name).template.source == source


def test_a_loaded_template_asks_for_the_messages_that_the_catalogues_have():
    for path in (settings.ASSETS_DIR / "templates").rglob("*.html"):
        source = path.read_text("utf-8")
        as_loaded, as_written = templatize(on_one_line(source)), templatize(source)
        assert CALL.findall(as_loaded) == CALL.findall(as_written), path
