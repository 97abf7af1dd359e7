"""A warband's life: made, copied, shared, deleted, restored and purged. Edits are in `history`."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from arsenal.models import Ruleset
from warbands import edits, history
from warbands.document import stored_fields
from warbands.limits import MAX_DELETED, MAX_WARBANDS, NAME_LENGTH
from warbands.models import Warband, oldest_restorable
from warbands.roster import Roster
from web.refusals import Refused
from web.tokens import new_token


def create_warband(
    owner: User, ruleset: Ruleset, roster: Roster, *, revision_id: UUID | None = None
) -> Warband:
    """Store a roster, priced on the newest tables unless a revision is given."""
    _check_room(owner)
    history.check_size(roster)
    # A campaign may have named it after a faction, and him after a profile, which can be longer.
    fighters = tuple(
        replace(one, id=number, name=one.name[:NAME_LENGTH])
        for number, one in enumerate(roster.fighters, start=1)
    )
    kept = replace(roster, name=roster.name[:NAME_LENGTH], fighters=fighters, last_id=len(fighters))
    return Warband.objects.create(
        owner=owner,
        ruleset=ruleset,
        revision_id=revision_id or ruleset.newest_revision_id,
        **stored_fields(kept),
    )


def copy_warband(warband: Warband, owner: User) -> Warband:
    """The copy is priced on the same tables as its original, so their totals are the same."""
    roster = warband.roster
    if warband.is_owned_by(owner):
        mark = " " + gettext("(copy)")
        roster = replace(roster, name=roster.name[: NAME_LENGTH - len(mark)] + mark)
    return create_warband(owner, warband.ruleset, roster, revision_id=warband.priced_on)


@transaction.atomic
def share(warband: Warband, *, with_notes: bool = False) -> None:
    """Make a link, unless there is one: a second tap must not break what the first gave out."""
    row = Warband.objects.filter(pk=warband.pk)
    row.update(link_hides_notes=not with_notes)
    row.filter(share_token=None).update(share_token=new_token())


def show_notes(warband: Warband, are_shown: bool) -> None:
    Warband.objects.filter(pk=warband.pk).update(link_hides_notes=not are_shown)


def revoke_link(warband: Warband) -> None:
    """The link stops working for good; sharing again makes another."""
    Warband.objects.filter(pk=warband.pk).update(share_token=None)


def remove_lost_weapons(warband: Warband, losses: Iterable[tuple[int, str]]) -> int:
    """7.1: remove each (fighter id, item slug) that is still there, and say how many were."""

    def items_in(roster: Roster) -> int:
        return sum(len(fighter.sheet.items) for fighter in roster.fighters)

    try:
        outcome = history.change(lambda roster: edits.lose(roster, losses), pk=warband.pk)
    except Warband.DoesNotExist:
        return 0
    return items_in(outcome.before) - items_in(outcome.after)


@transaction.atomic
def delete_warband(warband: Warband) -> None:
    """The oldest deletions make way, or copying and deleting would store without end."""
    Warband.objects.filter(pk=warband.pk, deleted_at=None).update(deleted_at=timezone.now())
    if warband.owner:
        oldest = Warband.objects.restorable_by(warband.owner).values("pk")[MAX_DELETED:]
        Warband.objects.filter(pk__in=oldest).only("pk").delete()


def restore_warband(warband: Warband) -> None:
    _check_room(warband.owner)
    Warband.objects.filter(pk=warband.pk).update(deleted_at=None, updated_at=timezone.now())


@transaction.atomic
def purge_deleted() -> int:
    """Remove for good the warbands that can no longer be restored."""
    _, counts = Warband.objects.filter(deleted_at__lte=oldest_restorable()).only("pk").delete()
    return counts.get(Warband._meta.label, 0)


def _check_room(owner: User | None) -> None:
    if owner and Warband.objects.of(owner)[MAX_WARBANDS - 1 :].exists():
        raise Refused(gettext("You can keep %d warbands. Delete one first.") % MAX_WARBANDS)
