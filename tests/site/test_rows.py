"""The plain SQL of web.rows reads and writes what the ORM does."""

import pytest
from django.db import transaction

from combat.models import Battle, Step
from tests.combat.helpers import on_one_device
from web import rows

pytestmark = pytest.mark.django_db

AWKWARD = "'); DROP TABLE combat_step; -- %s 100% Ёж"


@pytest.fixture
def battle(owner):
    return on_one_device(owner).battle


def values_of(row, *left_out):
    fields = (field for field in row._meta.concrete_fields if field.name not in left_out)
    return {field.name: getattr(row, field.attname) for field in fields}


def test_a_row_is_read_as_by_the_orm(battle):
    with transaction.atomic():
        (found,) = rows.select(Battle, "key = %s", battle.key, lock=True, deferred="lineup")

    assert found.get_deferred_fields() == {"lineup"}
    assert values_of(found) == values_of(Battle.objects.get())
    assert rows.select(Battle, "key = %s", AWKWARD) == []


def test_a_new_row_is_stored_as_by_the_orm(battle):
    record = {"battle": battle, "state": battle.state, "note": AWKWARD, "events": [{"a": AWKWARD}]}
    rows.insert(Step(number=900, **record))
    Step.objects.create(number=901, **record)

    ours, theirs = Step.objects.filter(number__gte=900, action__isnull=True).order_by("number")
    assert values_of(ours, "id", "number", "created_at") == values_of(
        theirs, "id", "number", "created_at"
    )


def test_an_update_writes_only_the_named_fields_of_its_own_row(owner, battle):
    other = on_one_device(owner).battle
    battle.last_request, battle.paused, battle.turn = AWKWARD[:32], {"a": [1]}, 99
    rows.update(battle, ["last_request", "paused"])

    stored = Battle.objects.get(pk=battle.pk)
    assert (stored.last_request, stored.paused) == (AWKWARD[:32], {"a": [1]})
    assert stored.turn != 99
    assert values_of(Battle.objects.get(pk=other.pk)) == values_of(other)


@pytest.mark.django_db(transaction=True)
def test_a_lock_needs_a_transaction():
    with pytest.raises(transaction.TransactionManagementError):
        rows.select(Battle, "key = %s", "any", lock=True)
