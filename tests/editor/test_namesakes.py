from django.urls import reverse

from tests.editor.helpers import apply, change, errors_in, now
from tests.files.helpers import error, sets

TAKEN = "Another row of this table has the name “{}”."


def test_a_name_that_its_table_has_already_is_refused_beside_the_cell(tab):
    response = tab.type({"items.mace.name_ru": "КОПЬЕ", "items.pistol.name_en": "Sword"})
    assert errors_in(response) == {"items.mace.name_ru": TAKEN.format("КОПЬЕ")}


def test_the_name_of_a_retired_row_is_free_until_it_is_brought_back(club, as_owner):
    retirement = change(club, {"items.sword.retired": True})
    change(club, {"items.mace.name_en": "Sword"})
    url = as_owner.post(reverse("arsenal:revert", args=[club.slug, retirement.number])).url
    assert TAKEN.format("Sword") in apply(as_owner, url).text
    assert now(club).item("sword").retired


def test_two_editors_cannot_each_give_the_same_name(tab, other_tab, club, as_owner):
    tab.type({"items.mace.name_en": "Club"})
    waiting = tab.preview()
    other_tab.type({"items.maul.name_en": "Club"})
    other_tab.publish()
    assert apply(as_owner, waiting).status_code == 422
    assert now(club).item("mace").name.en == "Mace"


def test_an_import_names_the_cell_that_repeats_a_name():
    complaint = error("slug,name_en\nmace,Sword")
    assert "row 2" in complaint.lower()
    assert TAKEN.format("Sword") in complaint


def test_an_import_may_swap_two_names():
    swapped = sets("slug,name_en\nmace,Sword\nsword,Mace")
    assert swapped == {"mace.name_en": "Sword", "sword.name_en": "Mace"}
