"""The link that opens a warband to others."""

from django.db import transaction

from warbands.models import Warband
from web.tokens import new_token


@transaction.atomic
def share(warband: Warband, *, with_notes: bool = False) -> None:
    """Make a link, unless there is one: a second tap must not break what the first gave out."""
    row = Warband.objects.filter(pk=warband.pk)
    row.update(link_hides_notes=not with_notes)
    row.filter(share_token=None).update(share_token=new_token())


def show_notes(warband: Warband, are_shown: bool) -> None:
    Warband.objects.filter(pk=warband.pk).update(link_hides_notes=not are_shown)


def revoke(warband: Warband) -> None:
    """The link stops working for good; sharing again makes another."""
    Warband.objects.filter(pk=warband.pk).update(share_token=None)
