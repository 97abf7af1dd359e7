"""Warbands in Django's admin. A change made here is checked and recorded like any other."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.translation import gettext_lazy, pgettext_lazy

from warbands import edits, history, services
from warbands.forms import WarbandForm
from warbands.models import Warband
from warbands.prices import paid_for
from web.admin import MOST_LISTED, ShortPaginator
from web.refusals import Refused
from web.search import search_key
from web.wording import local


class WarbandAdminForm(forms.ModelForm[Warband]):
    name = WarbandForm.base_fields["name"]
    budget = WarbandForm.base_fields["budget"]
    notes = WarbandForm.base_fields["notes"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        roster = self.instance.roster
        self.initial.update(budget=roster.own_budget, notes=roster.notes)


@admin.register(Warband)
class WarbandAdmin(admin.ModelAdmin[Warband]):
    form = WarbandAdminForm
    fields = ["name", "budget", "notes", "owner", "ruleset", "total", "fighters", "edits"]
    readonly_fields = ["owner", "ruleset", "total", "fighters", "edits"]
    list_display = ["name", "owner", "ruleset", "total", "updated_at", "deleted_at"]
    list_filter = [("deleted_at", admin.EmptyFieldListFilter)]
    list_select_related = ["owner", "ruleset"]
    list_per_page = 12
    ordering = ["-id"]
    sortable_by = []
    search_fields = ["search_key"]
    search_help_text = gettext_lazy(
        "A whole name, an owner or a key finds any warband. "
        "A part of a name is looked for among the newest thousand."
    )
    paginator = ShortPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    view_on_site = False
    actions = ["move_to_deleted", "restore", "stop_sharing"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Warband | None = None) -> bool:
        is_fixed = obj and (obj.deleted_at or obj.is_demo)  # A demo is edited in its ruleset.
        return not is_fixed and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Warband | None = None) -> bool:
        return not (obj and obj.is_demo) and super().has_delete_permission(request, obj)

    def get_deleted_objects(
        self, objs: Sequence[Warband] | QuerySet[Warband], request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Only the warbands: Django would load and list every step of their trials' replays."""
        kind = str(self.opts.verbose_name_plural)
        refused = {kind for one in objs if not self.has_delete_permission(request, one)}
        return [str(one) for one in objs], {kind: len(objs)}, refused, []

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Warband], search_term: str
    ) -> tuple[QuerySet[Warband], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        # Each of these has an index to go by, so no search reads every warband.
        ids = Warband.objects.order_by("-id").values_list("id", flat=True)
        oldest = ids[MOST_LISTED - 1 :].first() or 0
        found = [
            *ids.filter(id__gte=oldest, search_key__contains=search_key(term)),
            *ids.filter(Q(name=term) | Q(key=term) | Q(share_token=term))[:MOST_LISTED],
            *ids.filter(owner__name_key=search_key(term))[:MOST_LISTED],
        ]
        return queryset.filter(id__in=found), False

    def save_model(self, request: HttpRequest, obj: Warband, form: Any, change: bool) -> None:
        history.change(partial(edits.describe_warband, **form.cleaned_data), pk=obj.pk)

    @admin.display(description=pgettext_lazy("price", "Total"))
    def total(self, warband: Warband) -> str:
        roster = warband.roster
        return f"{roster.total} / {roster.budget}"

    @admin.display(description=pgettext_lazy("roster", "Fighters"))
    def fighters(self, warband: Warband) -> str:
        rows = (
            (one.name, one.price, ", ".join(local(row.name) for row in paid_for(one.sheet)))
            for one in warband.roster.fighters
        )
        return format_html_join("", "<b>{}</b> ({}): {}<br>", rows)

    @admin.display(description=gettext_lazy("History of edits"))
    def edits(self, warband: Warband) -> str:
        rows = ((entry.edit.number, entry.text) for entry in history.entries(warband))
        return format_html_join("", "{}. {}<br>", rows)

    @admin.action(description=gettext_lazy("Move to “Recently deleted”"), permissions=["delete"])
    def move_to_deleted(self, request: HttpRequest, warbands: QuerySet[Warband]) -> None:
        for warband in warbands.filter(is_demo=False):
            services.delete_warband(warband)

    @admin.action(description=pgettext_lazy("roster", "Restore"), permissions=["change"])
    def restore(self, request: HttpRequest, warbands: QuerySet[Warband]) -> None:
        for warband in warbands.exclude(deleted_at=None):
            try:
                services.restore_warband(warband)
            except Refused as refusal:
                self.message_user(request, f"{warband}: {refusal}", messages.ERROR)

    @admin.action(description=gettext_lazy("Revoke the shared link"), permissions=["change"])
    def stop_sharing(self, request: HttpRequest, warbands: QuerySet[Warband]) -> None:
        warbands.update(share_token=None)
