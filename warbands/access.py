"""Who may see a warband. What is private answers 404, as if it were not there."""

from django.http import Http404, HttpRequest

from arsenal.revisions import tables_at
from warbands.models import Warband
from web.wording import use_names


def visible_or_404(request: HttpRequest, key: str) -> Warband:
    if warband := Warband.objects.open_to(request.user, key):
        use_names(tables_at(warband.priced_on))
        return warband
    raise Http404


def owned_or_404(request: HttpRequest, key: str) -> Warband:
    warband = visible_or_404(request, key)
    if warband.key != key or not warband.is_owned_by(request.user):
        raise Http404
    return warband
