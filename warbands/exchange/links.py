"""The link that opens a warband to others."""

from warbands.models import Warband
from web.tokens import new_token


def share(warband: Warband) -> None:
    """Make a link, unless there is one: a second tap must not break what the first gave out."""
    Warband.objects.filter(pk=warband.pk, share_token=None).update(share_token=new_token())


def revoke(warband: Warband) -> None:
    """The link stops working for good; sharing again makes another."""
    Warband.objects.filter(pk=warband.pk).update(share_token=None)
