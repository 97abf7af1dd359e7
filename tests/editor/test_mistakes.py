"""What can never apply is refused when it is typed, and let be where it was stored."""

import json

import pytest

from arsenal.importing.reading import read_file
from arsenal.models import Source
from arsenal.revisions import example_tables
from arsenal.revisions.house_rules import copy_ruleset
from arsenal.revisions.proposals import preview_of, propose
from rules.tables_format import write_tables
from rules.tables_format.mistakes import mistakes, new_mistakes
from tests.editor.helpers import EditorTab, change, changed, errors_in, now

EXAMPLE = example_tables()
SKILL, AMMUNITION = "skills.hardy.effects", "items.hardened-shot.effects"


def effect(what, *weapons, when="always"):
    condition = {"when": "weapon", "weapons": list(weapons)} if weapons else {"when": when}
    return [{"what": what, "amount": 3, **condition}]


STORED = {SKILL: effect("to_hit", "sword"), "campaign..advance_1": 20}


@pytest.fixture
def club(ruleset, owner):
    return copy_ruleset(ruleset, owner, "Club")


@pytest.mark.parametrize(
    ("cell", "value", "why"),
    [
        (SKILL, effect("to_hit", "sword"), "Sword is not a ranged weapon"),
        (SKILL, effect("shooting", "rifle", "sword"), "Sword is not a ranged weapon"),
        (SKILL, effect("reliability", "axe"), "Axe is not a ranged weapon"),
        (SKILL, effect("attacks", "pistol"), "Pistol is not a melee weapon"),
        (SKILL, effect("melee", "rifle"), "Rifle is not a melee weapon"),
        (SKILL, effect("combat_result", "sling"), "Sling is not a melee weapon"),
        (SKILL, effect("reliability", "javelin"), "never misfires"),
        (SKILL, effect("to_hit", "flamer"), "hits with no modifiers"),
        (AMMUNITION, effect("damage", when="charging"), "Pistol is not a melee weapon"),
        (AMMUNITION, effect("attacks"), "Pistol is not a melee weapon"),
        (AMMUNITION, effect("damage", "sling"), "not ammunition for Sling"),
        ("items.bitter-root.use_effects", effect("to_hit", "axe"), "not a ranged weapon"),
        ("profiles.wolf.effects", effect("damage", "axe"), "cannot have Axe"),
        ("advances.fleet.effects", effect("to_hit", "axe"), "not a ranged weapon"),
        ("injuries.dead.effects", effect("mobility"), "he is dead"),
        ("campaign..advance_3", 8, "Advance 2 needs 9 experience"),
        ("campaign..advance_2", 4, "Advance 1 needs 4 experience"),
    ],
)
def test_a_mistake_is_named_with_its_reason(cell, value, why):
    (mistake,) = mistakes(changed(EXAMPLE, {cell: value}))
    assert f"{mistake.section}.{mistake.slug}.{mistake.field}" == cell
    assert why in mistake.reason.en


@pytest.mark.parametrize(
    "values",
    [
        {},
        {SKILL: effect("damage", "sword", "rifle")},
        {SKILL: effect("to_hit", "pistol", "javelin")},
        {"profiles.wolf.effects": effect("attacks", "fangs")},
        {AMMUNITION: effect("to_hit"), "items.hardened-shot.ammunition_for": ["sword", "rifle"]},
        {SKILL: effect("to_hit", "sword"), "skills.hardy.retired": True},
        {"campaign..advance_2": None},
    ],
)
def test_what_can_apply_is_no_mistake(values):
    assert mistakes(changed(EXAMPLE, values)) == []


def test_a_change_to_a_weapon_can_leave_an_effect_idle():
    old = changed(EXAMPLE, {SKILL: effect("armour_piercing", "sword")})
    new = changed(old, {"items.sword.properties": {"ignores_armour": True}})
    assert [(one.slug, one.field) for one in new_mistakes(old, new)] == [("hardy", "effects")]


def test_dodging_can_be_switched_off_but_then_gains_no_bonus():
    undodged = changed(EXAMPLE, {"options..dodge": False})
    assert new_mistakes(EXAMPLE, undodged) == []
    (mistake,) = new_mistakes(undodged, changed(undodged, {SKILL: effect("dodge")}))
    assert "no dodging" in mistake.reason.en


def test_the_editor_refuses_them_and_publishes_nothing(as_owner, club):
    tab, before = EditorTab(as_owner, club), now(club)
    errors = errors_in(tab.type({SKILL: "+3 to hit with Sword", "campaign..advance_2": "3"}))
    assert errors == {
        SKILL: "“+3 to hit with Sword” can never apply: Sword is not a ranged weapon.",
        "campaign..advance_2": "Advance 1 needs 4 experience, so this one must need more.",
    }
    assert "Location" not in tab.press("preview")
    assert now(club) == before


def test_two_edits_that_make_one_together_stop_at_the_preview(as_owner, club):
    tab = EditorTab(as_owner, club)
    tab.type({"campaign..advance_1": "8"})
    url = tab.preview()
    change(club, {"campaign..advance_2": 6})
    assert "Advance 1 needs 8 experience" in as_owner.get(url).text


def test_the_owner_of_stored_ones_goes_on_editing(as_owner, club):
    change(club, STORED)
    tab = EditorTab(as_owner, club)
    assert errors_in(tab.type({"items.sword.name_en": "Sabre", "skills.hardy.price": "9"})) == {}
    tab.publish()
    assert now(club).item("sword").name.en == "Sabre"
    assert len(mistakes(now(club))) == 2


def test_a_file_that_holds_them_is_imported_with_notices(club, owner):
    old = now(club)
    document = write_tables(changed(old, STORED))
    read = read_file(json.dumps(document).encode(), old)
    assert len(mistakes(read.tables)) == 2
    first, second = map(str, read.notices)
    assert "can never apply" in first
    assert "Advance 1 needs 20" in second
    proposal = propose(club, read.tables, base=club.head_id, author=owner, source=Source.IMPORT)
    assert preview_of(proposal, {}).is_ready
