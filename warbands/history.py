"""Changing a stored warband: under its row lock, and always so that it can be undone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, ngettext, pgettext

from arsenal.models import Revision
from arsenal.revisions import tables_at
from rules.text import Text
from warbands import limits
from warbands.document import read_roster, stored_fields
from warbands.edits import Edited
from warbands.events import Event, Kind, describe, event, kind_of
from warbands.models import Edit, Warband
from warbands.roster import Roster
from web import rows
from web.refusals import Refused, refusing_the_forbidden

_PRUNE_EVERY = 10


@dataclass(frozen=True)
class EditResult:
    """`is_fresh`: the page that asked was showing `before`, and needs only the difference."""

    warband: Warband
    before: Roster
    after: Roster
    is_fresh: bool


def check_size(roster: Roster) -> None:
    if len(roster.fighters) > limits.MAX_FIGHTERS:
        raise Refused(gettext("A warband holds at most %d fighters.") % limits.MAX_FIGHTERS)
    if len(roster.stash) > limits.MAX_STASH:
        raise Refused(gettext("The stash holds at most %d items.") % limits.MAX_STASH)
    if any(len(fighter.sheet.bought) > limits.MAX_KIT for fighter in roster.fighters):
        raise Refused(gettext("A fighter carries at most %d items.") % limits.MAX_KIT)
    if any(len(fighter.sheet.traits) > limits.MAX_TRAITS for fighter in roster.fighters):
        message = gettext("A fighter has at most %d advances and injuries.")
        raise Refused(message % limits.MAX_TRAITS)


def _lock(**lookup: object) -> Warband:
    """Call inside a transaction. Raises Warband.DoesNotExist."""
    return Warband.objects.select_for_update().get(deleted_at=None, **lookup)


@transaction.atomic
def change(edit: Callable[[Roster], Edited], *, seen: str = "", **lookup: object) -> EditResult:
    """Apply `edit` to the warband as it is now, so that two tabs lose nothing of each other's.

    `seen` is the version that the page showed.
    """
    warband = _lock(**lookup)
    before = read_roster(warband.name, warband.document, tables_at(warband.priced_on))
    is_fresh = seen == str(warband.version)
    with refusing_the_forbidden():
        after, happened = edit(before)
    if after != before:
        check_size(after)
        _record(warband, after, happened)
    return EditResult(warband, before, after, is_fresh)


@transaction.atomic
def undo(number: int, *, seen: str, **lookup: object) -> EditResult:
    """Go back to just before an edit. That is an edit too, so it can be undone in turn."""
    warband = _lock(**lookup)
    if seen != str(warband.version):
        raise Refused(gettext("The warband has changed since this page was loaded. Look again."))
    edits = warband.edits.select_related("revision").defer("revision__document")
    edit = edits.filter(number=number).first()
    if edit is None or edit.revision is None:
        raise Refused(gettext("That edit can no longer be undone."))
    before = warband.roster
    earlier = read_roster(edit.name, edit.document, tables_at(edit.revision.pk))
    after, happened = (
        replace(earlier, last_id=before.last_id),
        event(Kind.UNDONE, other=str(number)),
    )
    _record(warband, after, happened, revision=edit.revision, undo_number=edit.undo_number)
    return EditResult(warband, before, after, is_fresh=True)


@transaction.atomic
def reprice(warband: Warband, revision: Revision) -> None:
    """Put a warband on newer tables of its ruleset, or on another ruleset's."""
    warband = _lock(pk=warband.pk)
    if warband.revision_id == revision.pk:
        return
    after = warband.roster_on(tables_at(revision.pk))
    kind = Kind.REPRICED if revision.ruleset_id == warband.ruleset_id else Kind.MOVED
    ruleset = Text(str(revision.ruleset), str(revision.ruleset))
    totals = f"{warband.roster.total} → {after.total}"
    _record(warband, after, event(kind, thing=ruleset, other=totals), revision=revision)


def _record(
    warband: Warband,
    roster: Roster,
    happened: Event,
    *,
    revision: Revision | None = None,
    undo_number: int | None = None,
) -> None:
    number = warband.version + 1
    edit = Edit(
        warband=warband,
        number=number,
        event=happened,
        name=warband.name,
        document=warband.document,
        revision_id=warband.revision_id,
        undo_number=warband.undo_number,
    )
    rows.insert(edit)
    fields = stored_fields(roster) | {
        "version": number,
        "undo_number": number if undo_number is None else undo_number,
        "updated_at": timezone.now(),
    }
    if revision:
        fields |= {"revision_id": revision.pk, "ruleset_id": revision.ruleset_id}
    for name, value in fields.items():
        setattr(warband, name, value)
    rows.update(warband, fields)
    if number > limits.EDITS_KEPT and number % _PRUNE_EVERY == 0:
        warband.edits.filter(number__lte=number - limits.EDITS_KEPT).delete()


@dataclass(frozen=True)
class PastEdit:
    edit: Edit
    text: str
    is_undone: bool

    @property
    def age(self) -> str:
        """Django's `timesince` words a duration, and Russian declines one that is "ago"."""
        minutes = (timezone.now() - self.edit.created_at) // timedelta(minutes=1)
        hours, days = minutes // 60, minutes // (24 * 60)
        if minutes < 1:
            return pgettext("edit", "just now")
        if not hours:
            return ngettext("%d minute ago", "%d minutes ago", minutes) % minutes
        if not days:
            return ngettext("%d hour ago", "%d hours ago", hours) % hours
        return ngettext("%d day ago", "%d days ago", days) % days


def entries(warband: Warband) -> list[PastEdit]:
    """The history, newest first. The edits in force are those that undo would walk through."""
    listed, in_force = [], warband.undo_number
    for edit in warband.edits.defer("document").order_by("-number"):
        is_undone = edit.number != in_force and kind_of(edit.event) is not Kind.UNDONE
        listed.append(PastEdit(edit, describe(edit.event), is_undone))
        if edit.number == in_force:
            in_force = edit.undo_number
    return listed
