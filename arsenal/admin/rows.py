"""The rows of the tables. Saving one publishes a revision; none can be deleted."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy

from arsenal.access import editable_rulesets, editor_of
from arsenal.admin.forms import RowForm, form_for, tables_to_add
from arsenal.admin.rulesets import BY_RULESET, ForEditors
from arsenal.models import (
    Item,
    Limits,
    Options,
    OtherRow,
    Profile,
    Skill,
    Source,
    TableRow,
    Unarmed,
)
from arsenal.revisions import newest_tables, publish
from arsenal.values.wording import LABELS, TITLES, WORDS
from web.search import search_key


class RowAdmin(ForEditors[TableRow]):
    list_select_related = ["ruleset"]
    ordering = ["ruleset", "pk"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(tables_to_add(self.model)) and self.has_module_permission(request)

    def get_queryset(self, request: HttpRequest) -> QuerySet[TableRow]:
        return super().get_queryset(request).filter(ruleset__in=editable_rulesets(request.user))

    def get_form(
        self, request: HttpRequest, obj: TableRow | None = None, change: bool = False, **kwargs: Any
    ) -> type[forms.ModelForm[TableRow]]:
        form = form_for(self.model, obj, request.user)
        return forms.modelform_factory(self.model, form, fields=[])

    def get_readonly_fields(self, request: HttpRequest, obj: TableRow | None = None) -> list[str]:
        if obj is None:
            return []
        return [name for name in ("ruleset", "slug", "table") if hasattr(obj, name)]

    def save_model(self, request: HttpRequest, obj: TableRow, form: RowForm, change: bool) -> None:
        ruleset = form.ruleset
        if form.tables != newest_tables(ruleset):
            publish(
                ruleset,
                form.tables,
                base=ruleset.head_id,
                author=editor_of(request),
                comment=form.cleaned_data["comment"],
                source=Source.ADMIN,
            )
        if not change:
            obj.pk = self.model.objects.filter(ruleset=ruleset).latest("pk").pk
        obj.refresh_from_db()

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        """Rows have no relations of their own."""

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        """The admin's own log would miss every change made outside it."""
        row = self.get_object(request, object_id)
        if row is None:
            raise Http404
        return redirect("arsenal:changes", row.ruleset.slug)


class ListedRowAdmin(RowAdmin):
    list_display = ["__str__", "price", "is_on_offer", "ruleset"]
    list_filter = ["retired", BY_RULESET]
    search_fields = ["slug"]

    @admin.display(boolean=True, description=gettext_lazy("On offer"), ordering="-retired")
    def is_on_offer(self, row: Item | Profile | Skill | OtherRow) -> bool:
        return not row.retired

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Compared here, because SQLite does not fold the case of Cyrillic."""
        if wanted := search_key(search_term):
            names = queryset.values_list("name_en", "name_ru", "slug").order_by().distinct()
            found = {slug for *both, slug in names if wanted in search_key(" ".join([*both, slug]))}
            queryset = queryset.filter(slug__in=found)
        return queryset, False


@admin.register(Item)
class ItemAdmin(ListedRowAdmin):
    list_display = ["__str__", "table", "damage", "reach", "price", "is_on_offer", "ruleset"]
    list_filter = ["table", "retired", BY_RULESET]

    @admin.display(description=LABELS["range"])
    def reach(self, item: Item) -> str:
        return str(WORDS["range"].get(item.range, item.range))


@admin.register(OtherRow)
class OtherRowAdmin(ListedRowAdmin):
    list_display = ["__str__", "table_title", "is_on_offer", "ruleset"]
    ordering = ["ruleset", "section", "pk"]

    @admin.display(description=LABELS["table"], ordering="section")
    def table_title(self, row: OtherRow) -> str:
        return str(TITLES[row.section])


admin.site.register([Profile, Skill], ListedRowAdmin)
admin.site.register([Unarmed], RowAdmin, list_display=["ruleset", "damage", "critical_damage"])
admin.site.register([Limits], RowAdmin, list_display=["ruleset", "budget", "max_fighters"])
admin.site.register([Options], RowAdmin, list_display=["ruleset", "armour", "dodge"])
