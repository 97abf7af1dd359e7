"""The tables that a new site really gets. Every other test runs on a frozen copy."""

import json
from hashlib import sha256

import pytest

from arsenal import shipped
from computer.balance.sense import outclassed
from rules.tables_format import SECTIONS
from rules.tables_format.mistakes import mistakes
from rules.warband.ready_made import as_sold, as_written, starting_warbands
from tests.frozen_tables import REAL_FILE
from web.figures import COLOURS, FIGURES


@pytest.fixture
def real(monkeypatch):
    monkeypatch.setattr(shipped, "TABLES_FILE", REAL_FILE)
    return {
        "standard": shipped.shipped_tables.__wrapped__(),
        "example": shipped.example_tables.__wrapped__(),
    }


@pytest.mark.parametrize("name", ["standard", "example"])
def test_each_ready_made_warband_is_whole_legal_and_in_both_languages(real, name):
    tables = real[name]
    assert not mistakes(tables)
    assert len(starting_warbands(tables)) == 4
    for ready in starting_warbands(tables):
        whole = as_written(ready, tables)
        assert (ready.slug, whole.breaches(tables)) == (ready.slug, [])
        assert whole == as_sold(ready, tables)
        assert whole.total > 0.8 * tables.limits.budget
        assert ready.picture in FIGURES
        assert ready.colour in COLOURS
        texts = (ready.name, ready.style, *(one.name for one in ready.fighters))
        assert all(text.en != text.ru for text in texts)


def test_every_slug_of_the_last_release_is_still_there(real, tables):
    for section in ("items", "profiles", "skills", "ready_made"):
        old, new = (
            [row.slug for row in getattr(one, section)] for one in (tables, real["standard"])
        )
        assert set(old) <= set(new)


def test_what_an_old_revision_leaves_out_never_changes():
    """New values go in tables.json. To edit these would change every site that exists."""
    implied = {
        key: SECTIONS[key].shipped for key in ("campaign", "injuries", "advances", "ready_made")
    }
    digests = {
        key: sha256(json.dumps(one).encode()).hexdigest()[:8] for key, one in implied.items()
    }
    assert digests == {
        "campaign": "6bafff20",
        "injuries": "35a041b1",
        "advances": "ece80292",
        "ready_made": "3c8ed82e",
    }


def test_the_price_list_makes_sense_to_a_reader(real):
    tables = real["standard"]
    pairs = outclassed([*tables.profiles, *tables.skills, *tables.items])
    assert len(pairs) > 5
    assert [(a.slug, b.slug) for a, b in pairs if a.price < b.price] == []
    assert tables.item("sling").price < tables.item("rifle").price
    carried = {slug for one in tables.ready_made for each in one.fighters for slug in each.kit}
    assert len(carried) > 0.9 * len(tables.items)
