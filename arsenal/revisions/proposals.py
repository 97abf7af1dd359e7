"""Changes that wait for an editor to look at them: previewed on the newest tables, then applied."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from accounts.models import User
from arsenal.models import Proposal, Revision, Ruleset, Source
from arsenal.revisions import (
    EditConflict,
    clean_comment,
    grid_at,
    lock,
    newest_tables,
    publish,
)
from arsenal.values.changes import Change, described
from arsenal.values.grid import (
    Cell,
    Edit,
    Grid,
    RowKey,
    content_of,
    edits_between,
    grid_of,
    with_edits,
    with_every_column,
)
from arsenal.values.problems import checked
from arsenal.values.slugs import with_free_slugs
from arsenal.values.wording import field_label, row_name
from rules.formats import Format
from rules.tables import Tables

FORMAT = Format(
    "a proposal",
    1,
    key="format_version",
    fill_in=lambda stored: stored | {"edits": [with_every_column(one) for one in stored["edits"]]},
    unstamped=1,
)
_OF_PLAY = ("options", "items", "profiles", "skills", "unarmed")
_NOT_OF_PLAY = ("price", "name_en", "name_ru", "aliases", "note", "picture", "min", "max")
KEPT_NOTICES = 100
KEPT_UNAPPLIED = 20  # For each author and ruleset; older previews are forgotten.


@dataclass(frozen=True)
class Clash:
    """A cell that someone else has changed since. `change` runs from their value to ours."""

    change: Change
    keep_ours: bool | None


@dataclass(frozen=True)
class Preview:
    changes: list[Change]
    clashes: list[Clash]
    problems: list[str]
    tables: Tables | None  # None when the two sides' edits make no sense together

    @property
    def changes_play(self) -> bool:
        """Whether a fight may go otherwise."""
        cells = (one.cell for one in self.changes if one.old != one.new)
        return any(cell.section in _OF_PLAY and cell.field not in _NOT_OF_PLAY for cell in cells)

    @property
    def is_ready(self) -> bool:
        decided = all(clash.keep_ours is not None for clash in self.clashes)
        return decided and self.tables is not None


def propose(
    ruleset: Ruleset,
    tables: Tables,
    *,
    base: UUID,
    author: User | None,
    comment: str = "",
    source: Source = Source.IMPORT,
    notices: Sequence[str] = (),
) -> Proposal:
    """Store how `tables` differ from the revision `base`, for a preview."""
    edits = edits_between(grid_at(base), grid_of(tables))
    return propose_edits(
        ruleset, edits, author=author, comment=comment, source=source, notices=notices
    )


@transaction.atomic
def propose_edits(
    ruleset: Ruleset,
    edits: Iterable[Edit],
    *,
    author: User | None,
    source: Source,
    comment: str = "",
    reverts: Revision | None = None,
    notices: Sequence[str] = (),
    edited_row: tuple[str, str, str] | None = None,
) -> Proposal:
    waiting = ruleset.proposals.filter(author=author, applied_as=None).order_by("-created_at")
    forgotten = list(waiting.values_list("pk", flat=True)[KEPT_UNAPPLIED - 1 :])
    waiting.filter(pk__in=forgotten).delete()
    remarks = {"notices": notices[:KEPT_NOTICES], "notice_count": len(notices), "row": edited_row}
    return ruleset.proposals.create(
        author=author,
        source=source,
        comment=clean_comment(comment),
        reverts=reverts,
        document=json.dumps(FORMAT.write({"edits": list(edits), **remarks})),
    )


def edits_of(proposal: Proposal) -> list[Edit]:
    return [Edit.from_json(edit) for edit in FORMAT.read(json.loads(proposal.document))["edits"]]


def notices_of(proposal: Proposal) -> tuple[list[str], int]:
    """The first of an import's remarks on what it skipped or guessed, and the count of all."""
    document = FORMAT.read(json.loads(proposal.document))
    return document.get("notices", []), document.get("notice_count", 0)


def edited_row_of(proposal: Proposal) -> tuple[RowKey, str]:
    """Of one from a row's own editor: which row, and that editor's address."""
    section, slug, editor_url = FORMAT.read(json.loads(proposal.document))["row"]
    return RowKey(section, slug), editor_url


def choices_in(answers: Mapping[str, object]) -> dict[str, bool]:
    """Whether to keep our value, by cell, from a form that has "ours" or "theirs" for each."""
    return {cell: side == "ours" for cell, side in answers.items()}


def preview_of(proposal: Proposal, answers: Mapping[str, object]) -> Preview:
    """On the newest tables, with these answers to its clashes."""
    grid, is_typed = grid_at(proposal.ruleset.newest_revision_id), proposal.source == Source.EDITOR
    return preview(edits_of(proposal), grid, choices_in(answers), is_typed=is_typed)


def preview(
    edits: list[Edit], grid: Grid, keep_ours: Mapping[str, bool], *, is_typed: bool = True
) -> Preview:
    """Lay edits over the current tables. `keep_ours` settles clashes, by cell."""
    edits = with_free_slugs(edits, grid)
    clashing = {
        edit.cell: Edit(edit.cell, content_of(grid, edit.cell), edit.new)
        for edit in edits
        if edit.clashes_with(grid)
    }
    taken = [edit for edit in edits if edit.cell not in clashing or keep_ours.get(str(edit.cell))]
    merged = with_edits(grid, taken)
    tables, faults = checked(grid, merged, is_typed=is_typed)
    problems = [f"{_place(cell, merged)}: {why}" for cell in faults for why in faults[cell]]
    clashes = [
        Clash(change, keep_ours.get(str(change.cell)))
        for change in described(clashing.values(), grid)
    ]
    return Preview(described(edits_between(grid, merged), grid), clashes, problems, tables)


def _place(cell: Cell, grid: Grid) -> str:
    return ", ".join(filter(None, [row_name(grid, cell.row), field_label(cell.field)]))


@transaction.atomic
def apply(
    proposal: Proposal, tables: Tables, *, seen: UUID, author: User, comment: str
) -> Revision:
    """Publish `tables`, the proposal as previewed on the revision `seen`, at most once."""
    ruleset = lock(proposal.ruleset)
    try:
        proposal.refresh_from_db(fields=["applied_as"])
    except Proposal.DoesNotExist:  # Its author has gone on typing in another tab.
        raise EditConflict from None
    if proposal.applied_as:
        return proposal.applied_as
    if ruleset.head_id != seen:
        raise EditConflict
    if tables == newest_tables(ruleset):
        proposal.applied_as = Revision.objects.get(pk=seen)
    else:
        proposal.applied_as = publish(
            ruleset,
            tables,
            base=seen,
            author=author,
            comment=comment,
            source=Source(proposal.source),
            reverts=proposal.reverts,
        )
    proposal.save(update_fields=["applied_as"])
    if proposal.source == Source.EDITOR:
        ruleset.drafts.filter(author=proposal.author).delete()
    return proposal.applied_as
