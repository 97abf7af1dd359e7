"""The core rules in the editor, and what the preview says of a change."""

import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from rules.options import OPTIONS, CriticalRule
from rules.text import percent
from tests.editor.helpers import EditorTab, change, errors_in, now
from tests.rules.game import answer_all


def rule_of(key, html):
    return unescape(strip_tags(re.search(f'<p id="rule-of-{key}".*?</p>', html)[0]))


def samples(tab):
    preview = tab.client.get(tab.preview()).text
    url = re.search(r'id="samples" hx-post="([^"]+)"', preview)
    return url and " ".join(unescape(strip_tags(tab.client.post(url[1]).text)).split())


def test_each_option_is_a_question_whose_rule_follows_its_answer(tab, club, as_owner):
    assert re.findall(r'name="options\.\.(\w+)"', tab.html) == list(OPTIONS)
    assert "natural 6" in rule_of("criticals", tab.html)

    answer = tab.type({"options..criticals": "by margin", "options..test_target": "9"}).text
    for page in (answer, EditorTab(as_owner, club).html):
        assert "by the critical margin" in rule_of("criticals", page)
        assert "must reach 9" in rule_of("test_target", page)
    tab.publish()
    assert now(club).options.changed == {"test_target": 9, "criticals": CriticalRule.MARGIN}


@pytest.mark.parametrize(("key", "text"), [("blast_radius", "3"), ("thrown_by", "Luck")])
def test_a_pasted_answer_that_is_not_offered_is_refused(tab, club, as_owner, key, text):
    assert list(errors_in(tab.type({f"options..{key}": text}))) == [f"options..{key}"]
    assert f'value="{text}" selected' in EditorTab(as_owner, club).html


def test_the_preview_shows_the_odds_before_and_after(tab, tables):
    shot = {"kind": "shot", "distance": 0, "a": {"profile": "fighter", "ranged": "rifle"}}
    shot["b"] = {"profile": "fighter", "main": "sword", "armour": "light-armour"}
    changes = {"dodge": False, "test_target": 11}
    before, after = answer_all([shot, shot | {"options": changes}], tables)
    tab.type({"options..dodge": "no", "options..test_target": "11"})
    page = samples(tab)
    assert re.search(f"hits ?{percent(before.hit)} → {percent(after.hit)}", page)
    assert "hurt" not in page
    assert "zone" not in page


def test_new_prices_need_no_samples(tab):
    tab.type({"items.sword.price": "99"})
    assert samples(tab) is None


def test_the_preview_warns_of_a_fighter_whom_nothing_hurts_and_of_a_long_charge(tab, club):
    spared = ("sword", "rifle", "heavy-armour")
    retired = {f"items.{one.slug}.retired": one.slug not in spared for one in now(club).items}
    plain = {f"items.{slug}.{of}properties": {} for slug in spared[:1] for of in ("", "critical_")}
    change(club, retired | plain | {"items.rifle.retired": True})
    answers = {"naturals": "no", "test_target": "4", "move_factor": "3", "charge_factor": "3"}
    tab = EditorTab(tab.client, club)
    tab.type({f"options..{key}": text for key, text in answers.items()})
    page = samples(tab)
    assert re.search(r"Nothing on sale can hurt: \w+ \(Heavy armour\)", page)
    assert re.search(r"a charge of \d+ steps reaches from one side’s zone into the other’s", page)
