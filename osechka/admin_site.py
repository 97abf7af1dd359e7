"""Django's admin, fitted to this site."""

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.urls import URLPattern, URLResolver


class AdminSite(admin.AdminSite):
    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Without "view on site", which tells any member of staff the secret address of any row."""
        return [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]


class SiteAdminConfig(AdminConfig):
    default_site = "osechka.admin_site.AdminSite"
