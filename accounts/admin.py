from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as DjangoUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from web.search import search_key

admin.site.site_header = admin.site.site_title = _("Osechka")


@admin.register(User)
class UserAdmin(DjangoUserAdmin[User]):
    list_display = ["username", "email", "is_guest", "is_staff", "date_joined", "last_login"]
    list_filter = ["is_guest", "is_staff", "is_superuser", "is_active"]
    search_fields = ["name_key", "email"]
    ordering = ["is_guest", "name_key"]
    readonly_fields = ["is_guest", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", *readonly_fields]}),
        (None, {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        return super().get_search_results(request, queryset, search_key(search_term))
