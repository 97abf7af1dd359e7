import pytest
from django.urls import reverse

from arsenal.models import ROW_MODELS, Item, Limits, Ruleset, Source
from tests.editor.helpers import change, now


def page_of(row, action="change"):
    return reverse(f"admin:arsenal_{row._meta.model_name}_{action}", args=[row.pk])


def opened(client, row):
    """The row's form as a browser would send it back."""
    form = client.get(page_of(row)).context["adminform"].form
    return {field.name: field.value() for field in form if field.value() not in (None, False)}


def errors_of(response):
    return response.context["adminform"].form.errors


@pytest.fixture
def sword(ruleset):
    return Item.objects.get(ruleset=ruleset, slug="sword")


@pytest.mark.parametrize("model", ROW_MODELS.values())
def test_saving_an_untouched_row_changes_nothing_and_none_can_be_deleted(model, ruleset, as_admin):
    row = model.objects.last()
    assert page_of(row) in as_admin.get(page_of(row).removesuffix(f"{row.pk}/change/")).text
    assert as_admin.post(page_of(row), opened(as_admin, row)).status_code == 302
    assert ruleset.revisions.count() == 1
    assert as_admin.post(page_of(row, "delete"), {"post": "yes"}).status_code == 403


def test_a_price_and_a_damage_go_into_the_history(sword, ruleset, as_admin, site_admin):
    as_admin.post(page_of(sword), opened(as_admin, sword) | {"price": "12", "damage": "1к6"})
    item = now(ruleset).item("sword")
    assert (item.price, str(item.damage), item.provisional) == (12, "1D6", ())
    revision = ruleset.revisions.get(number=2)
    assert (revision.author, revision.source) == (site_admin, Source.ADMIN)
    assert "Sword. Price: 10 → 12" in as_admin.get(page_of(revision)).text
    assert "<ins>12</ins>" in as_admin.get(page_of(sword, "history"), follow=True).text


def test_a_row_is_confirmed_and_retired(sword, as_admin):
    as_admin.post(page_of(sword), opened(as_admin, sword) | {"confirm": "price", "retired": "on"})
    sword.refresh_from_db()
    assert (sword.provisional, sword.retired) == ([], True)


def test_the_editors_validation_holds(sword, ruleset, as_admin):
    answer = as_admin.post(page_of(sword), opened(as_admin, sword) | {"damage": "1D7"})
    assert "There is no D7" in errors_of(answer)["damage"][0]
    limits = Limits.objects.get()
    answer = as_admin.post(page_of(limits), opened(as_admin, limits) | {"min_fighters": "16"})
    assert "max_fighters" in errors_of(answer)
    assert ruleset.revisions.count() == 1


def test_a_stale_form_merges_or_is_told(sword, ruleset, as_admin):
    form = opened(as_admin, sword)
    change(ruleset, {"items.sword.price": 15})
    assert "“15”" in errors_of(as_admin.post(page_of(sword), form | {"price": "12"}))["price"][0]
    as_admin.post(page_of(sword), form | {"damage": "1D6"})
    sword.refresh_from_db()
    assert (sword.price, sword.damage) == (15, "1D6")


def test_an_item_is_added(ruleset, as_admin):
    url = reverse("admin:arsenal_item_add")
    form = {"ruleset": ruleset.pk, "table": "protection", "name_en": "Buckler", "price": "4"}
    form |= {"slot": "shield", "properties": "Block", "_continue": ""}
    assert as_admin.get(url).status_code == 200
    assert "damage" in errors_of(as_admin.post(url, form | {"damage": "1D6"}))
    assert as_admin.post(url, form).url == page_of(Item.objects.get(slug="buckler"))
    assert now(ruleset).item("buckler").is_shield


def test_search_folds_cyrillic(ruleset, as_admin):
    found = as_admin.get(reverse("admin:arsenal_item_changelist"), {"q": "копье"})
    assert [row.slug for row in found.context["cl"].result_list] == ["spear"]


def test_revisions_are_read_only(ruleset, as_admin):
    assert as_admin.post(page_of(ruleset.head), {"comment": "x"}).status_code == 403
    assert as_admin.post(page_of(ruleset.head, "delete"), {"post": "yes"}).status_code == 403
    assert ruleset.revisions.get().comment == ""


def test_a_ruleset_added_here_starts_from_the_default(ruleset, owner, as_admin, tables):
    as_admin.post(reverse("admin:arsenal_ruleset_add"), {"name": "Club", "owner": owner.pk})
    assert now(Ruleset.objects.get(owner=owner)) == tables


def test_staff_edit_the_default_ruleset_but_not_a_clubs(sword, club, stranger, as_stranger):
    stranger.is_staff = True
    stranger.save()
    assert as_stranger.get(page_of(sword)).status_code == 200
    assert as_stranger.get(page_of(Item.objects.get(ruleset=club, slug="sword"))).status_code == 302
    assert club.name not in as_stranger.get(reverse("admin:arsenal_item_changelist")).text


def test_the_list_of_items_is_in_the_readers_words(as_admin):
    page = as_admin.get("/admin/arsenal/item/", headers={"accept-language": "ru"}).text
    assert '<td class="field-reach">бросок</td>' in page
    assert "icon-no.svg" not in page
