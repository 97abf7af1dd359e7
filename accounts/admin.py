from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin as DjangoGroupAdmin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.contrib.auth.forms import AdminPasswordChangeForm
from django.contrib.auth.models import Group
from django.db.models import ManyToManyField, Q, QuerySet
from django.db.models.functions import Lower
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from web.admin import ShortPaginator
from web.search import search_key

admin.site.site_header = admin.site.site_title = _("Osechka")
admin.site.unregister(Group)

# Not the admin's two-box widget, whose hints do not reach a screen reader.
CHECKBOXES: dict[Any, Any] = {ManyToManyField: {"widget": CheckboxSelectMultiple}}


@admin.register(Group)
class GroupAdmin(DjangoGroupAdmin):
    filter_horizontal = []
    formfield_overrides = CHECKBOXES


class PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> Any:
        self.user.end_push()
        return super().save(commit)


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    change_password_form = PasswordForm
    list_display = ["username", "email", "is_guest", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_guest", "is_staff", "is_superuser", "is_active"]
    search_fields = ["name_key", "email"]
    search_help_text = _("The beginning of a name, or a whole email address.")
    ordering = ["is_guest", "name_key"]
    list_per_page = 12
    paginator = ShortPaginator
    show_full_result_count = False
    filter_horizontal = []
    formfield_overrides = CHECKBOXES
    readonly_fields = ["is_guest", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "nickname", "email", *readonly_fields]}),
        (None, {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        wanted = Q(name_key__startswith=search_key(term)) | Q(folded_email=term.lower())
        return queryset.alias(folded_email=Lower("email")).filter(wanted), False
