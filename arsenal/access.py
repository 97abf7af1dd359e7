"""Who may do what with a ruleset. Reading one needs only its link."""

from django.core.exceptions import PermissionDenied
from django.db.models import Case, Q, QuerySet, When
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import Visitor
from arsenal.models import DEFAULT_SLUG, Ruleset


def editable_ruleset(request: HttpRequest, slug: str) -> Ruleset:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if not ruleset.may_be_edited_by(request.user):
        raise PermissionDenied
    return ruleset


def managed_ruleset(request: HttpRequest, slug: str) -> Ruleset:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if not ruleset.may_be_managed_by(request.user):
        raise PermissionDenied
    return ruleset


def rulesets_of(user: Visitor) -> QuerySet[Ruleset]:
    """The default ruleset, then those that he owns or co-edits."""
    wanted = Q(slug=DEFAULT_SLUG)
    if user.is_authenticated:
        wanted |= Q(owner=user) | Q(pk__in=user.edited_rulesets.values("pk"))
    default_first = Case(When(slug=DEFAULT_SLUG, then=0), default=1)
    return Ruleset.objects.filter(wanted).order_by(default_first, "name", "pk")
