"""Proposing one scenario, battlefield or ready-made warband, from an editor of its own."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError

from accounts.models import User
from arsenal.models import Proposal, Ruleset, Source
from arsenal.revisions import grid_at, tables_at
from arsenal.revisions.proposals import edited_row_of, edits_of, propose_edits
from arsenal.values.grid import RowKey, edits_between, grid_of, tables_of, with_edits
from arsenal.values.problems import new_namesakes
from arsenal.values.slugs import UNNAMED, free_slug
from rules.described import Described
from rules.ready_made import ReadyMade
from rules.scenario_tables import NamedBattlefield, Scenario
from rules.tables import Tables
from rules.tables_format import SECTIONS, InvalidTables, TableProblem
from rules.text import Text

Row = TypeVar("Row", Scenario, NamedBattlefield, ReadyMade)
_SECTIONS = {Scenario: "scenarios", NamedBattlefield: "battlefields", ReadyMade: "ready_made"}
# The page that lists the rows from each source.
LISTS = {
    Source.SCENARIOS.value: "scenarios:list",
    Source.READY_MADE.value: "warbands:ready_made",
    Source.BOOK.value: "arsenal:book",
}


def with_row(tables: Tables, row: Row) -> tuple[Tables, Row]:
    """The tables with the row in them, and the row as they have it. Raises InvalidTables.

    A row with no slug is new. One name serves for both languages.
    """
    old = grid_of(tables)
    name = Text.either(row.name.en, row.name.ru)
    slug = row.slug or free_slug(name.en, {key.slug for key in old})
    key = RowKey(_SECTIONS[type(row)], slug)
    new = old | {key: SECTIONS[key.section].whole_row(replace(row, slug=slug, name=name))}
    if namesakes := new_namesakes(old, new):
        raise InvalidTables(
            [TableProblem(*cell, None, Text(why, why)) for cell, why in namesakes.items()]
        )
    changed = tables_of(new)
    return changed, _row_at(changed, key)


def propose_row(
    ruleset: Ruleset,
    row: Row,
    *,
    base: UUID,
    author: User,
    editor_url: str,
    notices: Sequence[str] = (),
) -> Proposal:
    """Store how the row differs from the revision `base`, for a preview. Raises InvalidTables.

    The preview leads back to `editor_url`, with the proposal's id as `?proposal=`.
    """
    after, stored = with_row(tables_at(base), row)
    section, new = _SECTIONS[type(row)], grid_of(after)
    # A new row gets its slug when it is applied, as somebody may take this one first.
    slug = row.slug or f"{UNNAMED}row"
    if not row.slug:
        new[RowKey(section, slug)] = new.pop(RowKey(section, stored.slug)) | {"slug": slug}
    return propose_edits(
        ruleset,
        edits_between(grid_at(base), new),
        author=author,
        source=Source.READY_MADE if isinstance(row, ReadyMade) else Source.SCENARIOS,
        notices=notices,
        edited_row=(section, slug, editor_url),
    )


def proposed_row(ruleset: Ruleset, proposal_id: str) -> Described | None:
    """The row again, to go on editing it; None if its proposal is gone, or no longer fits."""
    try:
        proposal = ruleset.proposals.get(pk=proposal_id, source__in=LISTS, applied_as=None)
        key, _ = edited_row_of(proposal)
        grid = with_edits(grid_at(ruleset.newest_revision_id), edits_of(proposal))
        row: Described = _row_at(tables_of(grid), key)
    except (Proposal.DoesNotExist, ValidationError, InvalidTables):
        return None
    return replace(row, slug="") if row.slug.startswith(UNNAMED) else row


def _row_at(tables: Tables, key: RowKey) -> Any:
    return next(row for row in getattr(tables, key.section) if row.slug == key.slug)
