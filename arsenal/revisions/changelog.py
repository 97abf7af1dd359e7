"""What each revision changed, and taking it back."""

from collections.abc import Iterable
from dataclasses import dataclass

from accounts.models import User
from arsenal.models import Proposal, Revision, Ruleset, Source
from arsenal.revisions import grid_at
from arsenal.revisions.proposals import propose_edits
from arsenal.values.changes import Change, described
from arsenal.values.grid import Edit, Grid, edits_between


@dataclass(frozen=True)
class ChangelogEntry:
    revision: Revision
    changes: list[Change]
    not_shown: int


def changelog_entries(
    ruleset: Ruleset, revisions: Iterable[Revision], most_changes: int | None = None
) -> list[ChangelogEntry]:
    found = []
    for revision, before, edits in edits_by_revision(ruleset, list(revisions)):
        changes = described(edits, before)
        shown = changes[:most_changes]
        found.append(ChangelogEntry(revision, shown, len(changes) - len(shown)))
    return found


def propose_revert(revision: Revision, author: User, only_cell: str = "") -> Proposal:
    """Take back one cell of a revision, or all of it, leaving later changes alone."""
    [(_, _, edits)] = edits_by_revision(revision.ruleset, [revision])
    wanted = [edit.reversed() for edit in edits if only_cell in ("", str(edit.cell))]
    return propose_edits(
        revision.ruleset, wanted, author=author, source=Source.REVERT, reverts=revision
    )


def edits_by_revision(
    ruleset: Ruleset, revisions: list[Revision]
) -> Iterable[tuple[Revision, Grid, list[Edit]]]:
    earlier = ruleset.revisions.filter(number__in=[each.number - 1 for each in revisions])
    previous = dict(earlier.values_list("number", "pk"))
    for revision in revisions:
        before = grid_at(previous.get(revision.number - 1, revision.pk))
        yield revision, before, edits_between(before, grid_at(revision.pk))
