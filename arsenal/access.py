"""Who may do what with a ruleset. Reading one needs only its link."""

from django.core.exceptions import PermissionDenied
from django.core.validators import slug_re
from django.db.models import Case, Q, QuerySet, When
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User, Visitor
from arsenal.models import BUILT_IN, DEFAULT_SLUG, EXAMPLE_SLUG, Ruleset
from arsenal.revisions import newest_tables
from web.wording import use_book, use_names


def example_ruleset() -> Ruleset:
    return Ruleset.objects.get(slug=EXAMPLE_SLUG)


def use_ruleset(ruleset: Ruleset) -> None:
    """The rest of the request is in its names, and quotes its rules."""
    use_names(newest_tables(ruleset))
    use_book(**{} if ruleset.is_default else {"ruleset": ruleset.slug})


def readable_ruleset(slug: str) -> Ruleset:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    use_ruleset(ruleset)
    return ruleset


def editable_ruleset(request: HttpRequest, slug: str) -> Ruleset:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if not ruleset.may_be_edited_by(request.user):
        raise PermissionDenied
    use_ruleset(ruleset)
    return ruleset


def managed_ruleset(request: HttpRequest, slug: str) -> Ruleset:
    ruleset = get_object_or_404(Ruleset, slug=slug)
    if not ruleset.may_be_managed_by(request.user):
        raise PermissionDenied
    return ruleset


def editor_of(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def rulesets_of(user: Visitor, also: str = DEFAULT_SLUG) -> QuerySet[Ruleset]:
    """The default ruleset, then those that he owns or co-edits, and `also` one by its slug."""
    wanted = Q(slug=DEFAULT_SLUG)
    if slug_re.fullmatch(also):
        wanted |= Q(slug=also)
    if user.is_authenticated:
        wanted |= Q(owner=user) | Q(pk__in=user.edited_rulesets.values("pk"))
    default_first = Case(When(slug=DEFAULT_SLUG, then=0), default=1)
    return Ruleset.objects.filter(wanted).order_by(default_first, "name", "pk")


def editable_rulesets(user: Visitor) -> QuerySet[Ruleset]:
    if user.is_superuser:
        return Ruleset.objects.exclude(slug__in=BUILT_IN).order_by("pk")
    return rulesets_of(user) if user.is_staff else rulesets_of(user).exclude(slug=DEFAULT_SLUG)
