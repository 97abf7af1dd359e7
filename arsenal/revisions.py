"""Reading and publishing a ruleset's tables."""

import json
from functools import lru_cache
from importlib.resources import files
from uuid import UUID

from django.db import transaction
from rules.tables import Tables
from rules.tables_format import read_tables, write_tables

from accounts.models import User
from arsenal.models import DEFAULT_SLUG, Revision, Ruleset


class EditConflict(Exception):
    """Someone else published a change after the revision that this one was made on."""


@lru_cache(maxsize=128)
def tables_at(revision_id: UUID) -> Tables:
    return read_tables(Revision.objects.values_list("document", flat=True).get(pk=revision_id))


def newest_tables(ruleset: Ruleset) -> Tables:
    return tables_at(ruleset.newest_revision_id)


def default_ruleset() -> Ruleset:
    return Ruleset.objects.get(slug=DEFAULT_SLUG)


@transaction.atomic
def publish(
    ruleset: Ruleset, tables: Tables, *, base: UUID | None, author: User | None, comment: str = ""
) -> Revision:
    """Make `tables` the newest revision, if `base` still is. The only way that tables change."""
    locked = Ruleset.objects.select_for_update().get(pk=ruleset.pk)
    if locked.head_id != base:
        raise EditConflict
    document = write_tables(tables)
    read_tables(document)  # Nothing is stored that would not open again.
    ruleset.head = Revision.objects.create(
        ruleset=ruleset,
        number=locked.head.number + 1 if locked.head else 1,
        author=author,
        comment=comment,
        document=document,
    )
    ruleset.save(update_fields=["head"])
    return ruleset.head


def shipped_tables() -> Tables:
    return read_tables(json.loads(files("arsenal").joinpath("data/tables.json").read_bytes()))


@transaction.atomic
def load_default_ruleset() -> Ruleset:
    ruleset, is_new = Ruleset.objects.get_or_create(slug=DEFAULT_SLUG, defaults={"name": "Osechka"})
    if is_new:
        publish(ruleset, shipped_tables(), base=None, author=None)
    return ruleset
