"""The last form that an author sent stays in his session, so that a reload loses nothing."""

from django.http import HttpRequest, QueryDict

from arsenal.models import Proposal

_KEY = "scenario_draft"


def save_draft(request: HttpRequest, data: QueryDict, proposal: Proposal | None = None) -> None:
    request.session[_KEY] = {
        "address": request.get_full_path(),
        "data": data.urlencode(),
        "proposal": proposal and str(proposal.pk),
    }


def load_draft(request: HttpRequest) -> QueryDict | None:
    """Of this address, unless it has been applied since."""
    draft = request.session.get(_KEY)
    if not draft or draft["address"] != request.get_full_path():
        return None
    applied = Proposal.objects.filter(pk=draft["proposal"], applied_as__isnull=False)
    return None if applied.exists() else QueryDict(draft["data"])


def discard_draft(request: HttpRequest) -> None:
    request.session.pop(_KEY, None)
