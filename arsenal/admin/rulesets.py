"""Rulesets, and their revisions, which can only be read."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import pgettext_lazy

from arsenal.access import editable_rulesets, editor_of
from arsenal.models import Revision, Ruleset, Source
from arsenal.revisions import default_ruleset, newest_tables, publish
from arsenal.revisions.changelog import changelog_entries

Shown = TypeVar("Shown", bound=Model)
# The plain filter would name every club's rules to any member of staff.
BY_RULESET = ("ruleset", admin.RelatedOnlyFieldListFilter)


class ForEditors(admin.ModelAdmin[Shown]):
    """Staff have the same rights here as on the site: each `get_queryset` narrows to them."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Shown | None = None) -> bool:
        return self.has_module_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Shown | None = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Shown | None = None) -> bool:
        return False

    def get_view_on_site_url(self, obj: Shown | None = None) -> str | None:
        return obj.get_absolute_url() if isinstance(obj, Ruleset | Revision) else None


@admin.register(Ruleset)
class RulesetAdmin(ForEditors[Ruleset]):
    list_display = ["__str__", "owner", "slug"]
    list_select_related = ["owner"]
    raw_id_fields = ["owner", "editors"]
    search_fields = ["name", "slug"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ruleset]:
        return editable_rulesets(request.user)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Ruleset | None = None) -> bool:
        return obj.may_be_managed_by(request.user) if obj else self.has_module_permission(request)

    def save_model(self, request: HttpRequest, obj: Ruleset, form: Any, change: bool) -> None:
        if change:
            obj.save(update_fields=["name", "owner"])  # Never `head`, which may have moved.
            return
        obj.save()
        tables = newest_tables(default_ruleset())
        publish(obj, tables, base=None, author=editor_of(request), source=Source.COPY)


@admin.register(Revision)
class RevisionAdmin(ForEditors[Revision]):
    list_display = ["__str__", "created_at", "author", "source", "comment"]
    list_select_related = ["ruleset", "author"]
    list_filter = ["source", BY_RULESET]
    ordering = ["-created_at"]
    fields = ["ruleset", "number", "created_at", "author", "source", "comment", "changes"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Revision]:
        revisions = super().get_queryset(request).defer("document")
        return revisions.filter(ruleset__in=editable_rulesets(request.user))

    def has_change_permission(self, request: HttpRequest, obj: Revision | None = None) -> bool:
        return False

    @admin.display(description=pgettext_lazy("tables", "Changes"))
    def changes(self, revision: Revision) -> str:
        [entry] = changelog_entries(revision.ruleset, [revision])
        lines = format_html_join("", "<div>{}</div>", ([change] for change in entry.changes))
        return format_html("<div>{}</div>", lines)
