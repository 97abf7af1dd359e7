"""Who may see a warband. What is private answers 404, as if it were not there."""

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from arsenal.access import use_ruleset
from arsenal.revisions import tables_at
from warbands.models import Warband
from web.refusals import Gone
from web.wording import use_book, use_names


def visible_or_404(request: HttpRequest, key: str) -> Warband:
    if warband := Warband.objects.open_to(request.user, key):
        if warband.priced_on == warband.ruleset.head_id:
            use_ruleset(warband.ruleset)
        else:
            use_names(tables_at(warband.priced_on))
            use_book(revision=warband.priced_on)
        return warband
    if Warband.objects.restorable_by(request.user).filter(key=key).exists():
        advice = gettext("The warband is now under “Recently deleted”.")
        way_on = gettext("Recently deleted"), reverse("warbands:deleted")
        raise Gone(gettext("You have deleted this warband"), advice, way_on)
    raise Http404


def owned_or_404(request: HttpRequest, key: str) -> Warband:
    warband = visible_or_404(request, key)
    if warband.key != key or not warband.is_owned_by(request.user):
        raise Http404
    return warband
