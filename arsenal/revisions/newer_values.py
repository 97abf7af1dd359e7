"""The values that this version ships, offered to a site whose standard tables are older."""

import json
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from uuid import UUID

from accounts.models import User
from arsenal.models import DEFAULT_SLUG, Proposal, Ruleset, Source
from arsenal.revisions import default_ruleset, grid_at, tables_at
from arsenal.revisions.changelog import edits_by_revision
from arsenal.revisions.proposals import propose_edits
from arsenal.shipped import shipped_tables
from arsenal.values.grid import Edit, Grid, RowKey, content_of, edits_between, grid_of, with_edits
from arsenal.values.problems import checked
from rules.ready_made import ReadyMade
from rules.tables import Tables
from rules.tables_format import write_tables
from rules.warband.ready_made import as_written


def newer_values(ruleset: Ruleset) -> tuple[Edit, ...]:
    """For cells that are still provisional, and that nobody here has changed."""
    return _newer(ruleset.newest_revision_id, shipped_tables()) if ruleset.is_default else ()


def is_offered(ruleset: Ruleset) -> bool:
    return bool(newer_values(ruleset)) and ruleset.declined_values != _digest(shipped_tables())


def propose_newer_values(ruleset: Ruleset, author: User) -> Proposal:
    return propose_edits(ruleset, newer_values(ruleset), author=author, source=Source.SHIPPED)


def decline_newer_values() -> None:
    """Until a version ships others."""
    Ruleset.objects.filter(slug=DEFAULT_SLUG).update(declined_values=_digest(shipped_tables()))


@lru_cache(maxsize=4)
def _newer(head: UUID, shipped: Tables) -> tuple[Edit, ...]:
    site, received = grid_at(head), _as_received(default_ruleset())
    differences = edits_between(site, grid_of(shipped))
    values = [
        edit
        for edit in differences
        if edit.old.provisional
        and edit.old.value != edit.new.value
        and edit.old == content_of(received, edit.cell)
    ]
    merged, _ = checked(site, with_edits(site, values), is_typed=False)
    slugs = _warbands_that_come_along(merged or tables_at(head), shipped)
    rows = {RowKey("ready_made", slug) for slug in slugs}
    unedited = {row for row in rows if site.get(row) == received.get(row)}
    return (*values, *(edit for edit in differences if edit.cell.row in unedited))


def _as_received(ruleset: Ruleset) -> Grid:
    """The tables as they would be if only we had ever changed them."""
    ours = ruleset.revisions.filter(source=Source.SHIPPED).order_by("number").defer("document")
    grid: Grid = {}
    for _, before, edits in edits_by_revision(ruleset, list(ours)):
        grid = with_edits(before | grid, edits)
    return grid


def _warbands_that_come_along(tables: Tables, shipped: Tables) -> Iterator[str]:
    """Not one whose new kit is illegal at the prices that the site keeps, if its old is legal."""

    def is_legal(ready: ReadyMade | None) -> bool:
        return ready is not None and not as_written(ready, tables).breaches(tables)

    for new in shipped.ready_made:
        if is_legal(new) or not is_legal(tables.ready_made_by_slug.get(new.slug)):
            yield new.slug


@lru_cache(maxsize=1)
def _digest(tables: Tables) -> str:
    return sha256(json.dumps(write_tables(tables)).encode()).hexdigest()
