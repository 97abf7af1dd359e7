"""Reading and publishing a ruleset's tables."""

import json
from functools import lru_cache
from uuid import UUID

from django.db import transaction

from accounts.models import User
from arsenal.lessons import lesson_tables
from arsenal.models import (
    BUILT_IN,
    COMMENT_LENGTH,
    DEFAULT_SLUG,
    EXAMPLE_SLUG,
    LESSONS_SLUG,
    Revision,
    Ruleset,
    Source,
)
from arsenal.revisions.rows import store_rows
from arsenal.shipped import example_tables, shipped_tables
from arsenal.values.grid import Grid, edits_between, grid_of, tables_of, with_edits
from rules.tables import Tables
from rules.tables_format import read_tables, write_tables


class EditConflict(Exception):
    """Someone else published a change after the revision that this one was made on."""


@lru_cache(maxsize=128)
def tables_at(revision_id: UUID) -> Tables:
    document = Revision.objects.values_list("document", flat=True).get(pk=revision_id)
    return read_tables(json.loads(document))


@lru_cache(maxsize=16)
def grid_at(revision_id: UUID) -> Grid:
    """It is shared, so change it only by `with_edits`."""
    return grid_of(tables_at(revision_id))


def newest_tables(ruleset: Ruleset) -> Tables:
    return tables_at(ruleset.newest_revision_id)


def default_ruleset() -> Ruleset:
    return Ruleset.objects.get(slug=DEFAULT_SLUG)


def lock(ruleset: Ruleset) -> Ruleset:
    """The ruleset as it is now; other editors wait until this transaction ends."""
    return Ruleset.objects.select_for_update(no_key=True).get(pk=ruleset.pk)


@transaction.atomic
def publish(
    ruleset: Ruleset,
    tables: Tables,
    *,
    base: UUID | None,
    author: User | None,
    comment: str = "",
    source: Source = Source.EDITOR,
    reverts: Revision | None = None,
) -> Revision:
    """Make `tables` the newest revision, if `base` still is. The only way that tables change."""
    locked = lock(ruleset)
    if locked.head_id != base:
        raise EditConflict
    old = grid_at(base) if base else {}
    # Going through the edits keeps the old rows, and validates what is stored.
    new = with_edits(old, edits_between(old, grid_of(tables)))
    tables = tables_of(new)
    ruleset.head = Revision.objects.create(
        ruleset=ruleset,
        number=locked.head.number + 1 if locked.head else 1,
        author=author,
        source=source,
        comment=clean_comment(comment),
        reverts=reverts,
        document=json.dumps(write_tables(tables), ensure_ascii=False),
    )
    ruleset.save(update_fields=["head"])
    if ruleset.slug not in BUILT_IN:  # The rows are for editing it in the admin.
        store_rows(ruleset, old, new)
    ruleset.warbands.add_demos(ruleset, tables)
    return ruleset.head


def clean_comment(comment: str) -> str:
    """One line that a page or a terminal can show."""
    return "".join(filter(str.isprintable, " ".join(comment.split())))[:COMMENT_LENGTH]


@transaction.atomic
def load_shipped_rulesets() -> None:
    """The standard tables are the site's own once stored. The others follow the version."""
    ruleset, is_new = Ruleset.objects.get_or_create(slug=DEFAULT_SLUG, defaults={"name": "Osechka"})
    if is_new:
        publish(ruleset, shipped_tables(), base=None, author=None, source=Source.SHIPPED)
    for slug, tables in ((EXAMPLE_SLUG, example_tables()), (LESSONS_SLUG, lesson_tables())):
        ruleset, is_new = Ruleset.objects.get_or_create(slug=slug, defaults={"name": slug.title()})
        if is_new or edits_between(grid_at(ruleset.newest_revision_id), grid_of(tables)):
            publish(ruleset, tables, base=ruleset.head_id, author=None, source=Source.SHIPPED)
