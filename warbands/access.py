"""Who may see a warband. What is private answers 404, as if it were not there."""

from django.db.models import Q
from django.http import Http404, HttpRequest

from warbands.models import Warband


def visible_or_404(request: HttpRequest, key: str) -> Warband:
    """By its key for its owner, or for anyone if it is a demo; by its share token for anyone."""
    for warband in Warband.objects.live().filter(Q(key=key) | Q(share_token=key)):
        if warband.is_demo or warband.share_token == key or warband.is_owned_by(request.user):
            return warband
    raise Http404


def owned_or_404(request: HttpRequest, key: str) -> Warband:
    warband = visible_or_404(request, key)
    if warband.key != key or not warband.is_owned_by(request.user):
        raise Http404
    return warband
