"""The lock under which a campaign changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404

from campaigns.models import Campaign
from web.refusals import refusing_the_forbidden
from web.stream import announce
from web.tokens import new_token


@contextmanager
def locked(id_or_key: int | str) -> Iterator[Campaign]:
    """One transaction, in which nobody else changes this campaign. Raises Refused."""
    lookup = {"key" if isinstance(id_or_key, str) else "pk": id_or_key}
    with transaction.atomic():
        campaign = get_object_or_404(Campaign.objects.select_for_update(), **lookup)
        with refusing_the_forbidden():
            yield campaign
        campaign.stamp = new_token()
        Campaign.objects.filter(pk=campaign.pk).update(stamp=campaign.stamp)
        announce(campaign)
