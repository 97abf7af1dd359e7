"""Django's admin, fitted to this site."""

import re
from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver
from django.utils.translation import gettext_noop

ROW_ID = re.compile(r"[0-9]{1,18}")  # A longer number overflows SQLite.
ID_LISTS = ("_selected_action", "groups", "user_permissions", "permissions")

# Django's Russian puts a model's name into these undeclined. Our catalogue words them around it.
REWORDED = (
    gettext_noop("Select %s to change"),
    gettext_noop("Select %s to view"),
    gettext_noop("Add %s"),
    gettext_noop("Add %(name)s"),
    gettext_noop("Change %s"),
    gettext_noop("View %s"),
)


class AdminSite(admin.AdminSite):
    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Without "view on site", which tells any member of staff the secret address of any row."""
        return [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        answer = super().password_change(request, extra_context)
        if answer.status_code == HTTPStatus.FOUND:  # It is changed.
            request.user.end_push()  # type: ignore[union-attr]
        return answer

    def has_permission(self, request: HttpRequest) -> bool:
        """Every page asks this first, so it also stops the parameters that crash Django's views."""
        is_staff = super().has_permission(request)
        if is_staff and _is_malformed(request):
            raise BadRequest("A malformed date, row id, filter or _to_field.")
        return is_staff


def _is_malformed(request: HttpRequest) -> bool:
    dates = (name for name in request.GET if name.endswith(("__year", "__month", "__day")))
    is_far_off = any(len(request.GET[name]) > 4 for name in dates)
    is_nameless = "" in (request.GET.get("_to_field"), request.POST.get("_to_field"))
    is_table = request.path.startswith("/admin/arsenal/")  # A faction's "groups" are words.
    lists = (name for name in ID_LISTS if not (is_table and name == "groups"))
    ticked = [each for name in lists for each in request.POST.getlist(name)]
    # These ids are typed, so the form itself names any other slip.
    ticked += re.findall(r"[\d_]{19,}", request.POST.get("editors", ""))
    is_listed = any(name.endswith("__in") for name in request.GET)  # None of our filters is.
    return is_far_off or is_nameless or is_listed or not all(map(ROW_ID.fullmatch, ticked))


class SiteAdminConfig(AdminConfig):
    default_site = "osechka.admin_site.AdminSite"
