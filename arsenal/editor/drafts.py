"""Keeping a worksheet between requests, one for each editor of each ruleset."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from accounts.models import User
from arsenal.editor.worksheet import TypedEdit, Worksheet
from arsenal.models import Proposal, Ruleset, Source
from arsenal.revisions import grid_at, lock
from arsenal.revisions.proposals import edits_of, propose_edits
from arsenal.values.grid import Edit, with_every_column
from rules.formats import Document, Format


def _with_every_column(draft: Document) -> Document:
    return {"entries": [[with_every_column(edit), *rest] for edit, *rest in draft["entries"]]}


FORMAT = Format("a draft", 1, key="format_version", fill_in=_with_every_column, unstamped=1)


def open_draft(ruleset: Ruleset, author: User, seen: UUID) -> Worksheet:
    """The author's entries over the revision that his page shows."""
    draft = ruleset.drafts.filter(author=author).first()
    stored = FORMAT.read(json.loads(draft.document))["entries"] if draft else []
    entries = (TypedEdit(Edit.from_json(edit), *rest) for edit, *rest in stored)
    return Worksheet(grid_at(seen), entries)


@contextmanager
def editing_draft(ruleset: Ruleset, author: User, seen: UUID) -> Iterator[Worksheet]:
    """Store whatever the block does to the worksheet, in one transaction."""
    with transaction.atomic():
        lock(ruleset)
        sheet = open_draft(ruleset, author, seen)
        before = dict(sheet.entries)
        yield sheet
        if sheet.entries == before:
            return
        discard_draft(ruleset, author)
        if stored := list(sheet.entries.values()):
            document = json.dumps(FORMAT.write({"entries": stored}))
            ruleset.drafts.create(author=author, document=document)


@transaction.atomic
def discard_draft(ruleset: Ruleset, author: User) -> None:
    ruleset.drafts.filter(author=author).delete()
    # Applying a preview ends the draft, so no preview may outlive the entries that it shows.
    ruleset.proposals.filter(author=author, source=Source.EDITOR, applied_as=None).delete()


@transaction.atomic
def propose_draft(ruleset: Ruleset, author: User, seen: UUID) -> Proposal | None:
    """A preview of the draft, unless it has mistakes."""
    newest = lock(ruleset).newest_revision_id
    if open_draft(ruleset, author, seen).problems():
        return None
    edits = open_draft(ruleset, author, newest).edits()
    return propose_edits(ruleset, edits, author=author, source=Source.EDITOR)


def take_into_draft(proposal: Proposal, author: User, keep_ours: Mapping[str, bool]) -> None:
    """Go on with a preview in the editor, with its clashes settled as he chose there."""
    ruleset, edits = proposal.ruleset, edits_of(proposal)
    with editing_draft(ruleset, author, ruleset.newest_revision_id) as sheet:
        if (proposal.source, proposal.author) != (Source.EDITOR, author):  # Else it is there.
            sheet.take(edits)
        sheet.settle(keep_ours)
