from dataclasses import replace

import pytest
from django.utils import translation

from arsenal.models import Item, Limits, Options, Profile, Skill, Unarmed
from arsenal.revisions import EditConflict, load_shipped_rulesets, publish, tables_at
from arsenal.values.changes import ChangeKind, changes_between
from rules.tables_format import InvalidTables
from tests.editor.helpers import change, changed, now


def test_all_the_shipped_tables_are_rows(ruleset, tables):
    assert [row.slug for row in Item.objects.order_by("pk")] == [i.slug for i in tables.items]
    assert (Profile.objects.count(), Skill.objects.count()) == (6, 2)
    rifle = Item.objects.get(slug="rifle")
    assert (rifle.range, rifle.critical_damage) == ("24", "2D3+2")
    assert rifle.properties["reliability"] == 4
    assert Limits.objects.get().budget == 500
    assert Options.objects.get().armour == "save"
    assert Unarmed.objects.get().critical_damage == "1D2"


def test_rows_follow_their_own_rulesets_newest_revision(ruleset, club):
    sword = Item.objects.get(ruleset=club, slug="sword")
    change(club, {"items.sword.price": 12, "limits..budget": 600, "profiles.brute.max": None})
    sword.refresh_from_db()
    assert (sword.price, sword.provisional) == (12, [])
    assert Limits.objects.get(ruleset=club).budget == 600
    assert Profile.objects.get(ruleset=club, slug="brute").max is None
    assert Item.objects.get(ruleset=ruleset, slug="sword").price == 10


def test_an_old_revision_stays_as_it_was(ruleset, tables):
    first = ruleset.head_id
    change(ruleset, {"items.sword.price": 12})
    tables_at.cache_clear()
    assert tables_at(first) == tables
    assert [*tables_at(first).item("musket").properties] == [*tables.item("musket").properties]


def test_a_later_start_keeps_edits(ruleset):
    change(ruleset, {"items.sword.price": 12})
    load_shipped_rulesets()
    assert now(ruleset).item("sword").price == 12


def test_publishing_on_an_old_revision_is_refused(ruleset, tables):
    first = ruleset.head_id
    change(ruleset, {"items.sword.price": 12})
    with pytest.raises(EditConflict):
        publish(ruleset, tables, base=first, author=None)


def test_tables_that_would_not_open_are_never_stored(ruleset, tables):
    broken = replace(tables, items=(replace(tables.items[0], price=-1), *tables.items[1:]))
    with pytest.raises(InvalidTables):
        publish(ruleset, broken, base=ruleset.head_id, author=None)
    assert ruleset.revisions.count() == 1


def test_a_row_left_out_is_retired_not_deleted(ruleset, tables):
    publish(ruleset, replace(tables, items=tables.items[1:]), base=ruleset.head_id, author=None)
    assert now(ruleset).item("dagger").retired
    assert Item.objects.get(slug="dagger").retired


def test_a_comment_from_a_file_name_is_made_safe(ruleset):
    revision = change(ruleset, {"items.sword.price": 12}, comment="a\0\ud800\nb" + "c" * 500)
    assert revision.comment == "a b" + "c" * 197


def test_changes_are_typed_and_worded_in_the_readers_language(tables):
    values = {"items.sword.price": 12, "items.axe.price": 6, "items.mace.retired": True}
    new = changed(tables, values | {"items.spear.properties": {"armour_piercing": 2}})
    sword, spear, axe, mace = changes_between(tables, new)
    assert (sword.kind, sword.old, sword.new) == (ChangeKind.CHANGED, 10, 12)
    assert str(axe) == "Axe. Price: 6 (confirmed)"
    assert (mace.kind, spear.new_text) == (ChangeKind.RETIRED, "Armour piercing 2")
    with translation.override("ru"):
        assert str(changes_between(tables, new)[0]) == "Меч. Цена: 10 → 12"
