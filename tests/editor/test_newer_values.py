from dataclasses import replace

import pytest

from arsenal.revisions import publish
from arsenal.revisions.changelog import propose_revert
from arsenal.revisions.newer_values import newer_values
from osechka.setup import load_first_content
from tests.editor.helpers import now
from tests.warbands.helpers import with_items
from warbands.models import Warband

URL, OFFER = "/arsenal/default/newer-values/", "offers_newer_values"


@pytest.fixture
def ship(monkeypatch):
    def ship(tables):
        for module in ("arsenal.revisions", "arsenal.revisions.newer_values"):
            monkeypatch.setattr(f"{module}.shipped_tables", lambda: tables)
        load_first_content()

    return ship


def rearmed(tables, **kits):
    """With other kit for the first fighter of these ready-made warbands."""

    def with_kit(ready):
        first, *rest = ready.fighters
        return replace(ready, fighters=(replace(first, kit=kits.get(ready.slug, first.kit)), *rest))

    return replace(tables, ready_made=tuple(map(with_kit, tables.ready_made)))


def apply(client, ruleset, url):
    client.post(url, {"apply": "", "seen": ruleset.head_id})
    ruleset.refresh_from_db()


def test_only_what_is_provisional_and_untouched_is_offered(as_admin, ruleset, tables, ship):
    confirmed, edited = {"provisional": ()}, {"price": 7}  # The second is still marked.
    his = rearmed(with_items(tables, sword=confirmed, axe=edited), hunters=("sling",))
    publish(ruleset, his, base=ruleset.head_id, author=None)
    cheap = {"price": 1}
    newer = with_items(tables, sword=cheap, axe=cheap, mace=cheap | {"note": "Not provisional"})
    heavy = ("sword", "sword", "exoskeleton", "rifle")  # legal only at the prices that he declines
    newer = rearmed(newer, raiders=("mace",), hunters=("mace",), garrison=heavy)
    ship(newer)
    assert now(ruleset) == his

    assert as_admin.get("/arsenal/").context[OFFER]
    apply(as_admin, ruleset, as_admin.post(URL).url)
    assert now(ruleset) == rearmed(with_items(his, mace=cheap), raiders=("mace",))
    assert Warband.objects.get(key="demo-raiders").roster.sheets[0].main.slug == "mace"
    assert "newer-values" not in as_admin.get("/arsenal/").text

    ship(with_items(newer, mace={"price": 2}))  # What came with an offer is still ours.
    assert [str(edit.cell) for edit in newer_values(ruleset)] == ["items.mace.price"]


def test_he_is_asked_once_for_each_version(as_admin, site_admin, as_owner, ruleset, tables, ship):
    assert not newer_values(ruleset)
    ship(with_items(tables, mace={"price": 1}))
    assert "newer-values" not in as_owner.get("/arsenal/").text
    page = as_admin.post(URL, {"decline": ""}, follow=True)
    assert (page.context[OFFER], page.context["has_newer_values"]) == (False, True)
    assert now(ruleset) == tables

    ship(with_items(tables, mace={"price": 2}))
    assert as_admin.get("/arsenal/").context[OFFER]
    apply(as_admin, ruleset, as_admin.post(URL).url)
    apply(as_admin, ruleset, propose_revert(ruleset.head, site_admin).get_absolute_url())
    assert (now(ruleset), newer_values(ruleset)) == (tables, ())
