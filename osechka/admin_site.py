"""Django's admin, fitted to this site."""

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver


class AdminSite(admin.AdminSite):
    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Without "view on site", which tells any member of staff the secret address of any row."""
        return [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]

    def has_permission(self, request: HttpRequest) -> bool:
        """Every page asks this first, so it also stops the one parameter that crashes Django's."""
        is_staff = super().has_permission(request)
        if is_staff and "" in (request.GET.get("_to_field"), request.POST.get("_to_field")):
            raise BadRequest("The field to select by has no name.")
        return is_staff


class SiteAdminConfig(AdminConfig):
    default_site = "osechka.admin_site.AdminSite"
