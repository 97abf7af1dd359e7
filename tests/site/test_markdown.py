import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import html

from rules.text import Text
from web.markdown import as_html
from web.templatetags.book import own_words


def parsed(text):
    return html.fromstring(f"<div>{as_html(text)}</div>")


def test_lists_tables_emphasis_and_links():
    page = as_html("## Fog\n- *a*\n- **b**\n\nD6 | Is\n-|-:\n1 | [far](https://example.org/я)")
    for part in ("<h3>Fog", "<li><em>a", "<strong>b", '<td class="align-right"><a href="https://'):
        assert part in page


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "Roll <T and roll> again &amp; again",
        "[a](javascript:alert(1)) [b](JaVa&#115;cript:x) [c](data:text/html,x) [d](//example.org)",
        "[note]: what a footnote says",
        "2*D6*3 `x` Нож\\Кинжал",
        "+ 1 to hit\n> 6 fails",
        "| a | b |\n|---|---|\n| 1 | 2 | extra |",
        "> " * 150 + "deep",
        "a|" * 200 + "\n" + "-|" * 200 + "\nb" * 200,
    ],
)
def test_what_is_not_our_markdown_is_shown_as_typed(text):
    page = parsed(text)
    assert "".join(page.text_content().split()) == "".join(text.split())
    assert {element.tag for element in page.iter()} <= {"div", "p", "br"}


def test_a_numbered_list_keeps_its_numbers():
    assert parsed("1. Fog\n4. Rain\n6. Sun").xpath("//li/@value") == ["1", "4", "6"]


def test_a_rule_is_linked_unless_it_is_unknown_or_in_a_link():
    words = own_words(Text("", '§4.4 §99.1 [§1.1](/x "§1.2")'))
    assert html.fromstring(words).xpath("@lang | //@href") == ["ru", "/rules/#rule-4.4", "/x"]


PIECES = ["\n", "\n\n", "|", "---", " ", "    ", "- ", "> ", "#", "*", "[", "]", "(", ")", ":", "`"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*PIECES, "!", "<", "\\", "a|b\n-|-\n", "ж", "ж", "ж"]), max_size=30)
)
def test_no_letter_is_lost(pieces):
    text = "".join(pieces)
    assert len(re.findall("ж", as_html(text))) == text.count("ж")
