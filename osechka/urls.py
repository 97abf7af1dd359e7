from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView

from accounts.views.entry import sign_in_view
from arsenal.views.rules import rules_page
from notices.views import set_language
from osechka import views
from osechka.api import api
from web.idempotency import safe_to_repeat

handler500 = views.server_error
urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("robots.txt", views.robots, name="robots"),
    path("favicon.ico", RedirectView.as_view(url=static("img/icon-192.png")), name="favicon"),
    path("language/", safe_to_repeat(set_language), name="set_language"),
    path("accounts/data/", views.my_data, name="my_data"),
    path("accounts/", include("accounts.urls")),
    path("notices/", include("notices.urls")),
    path("arsenal/", include("arsenal.urls")),
    path("arsenal/", include("scenarios.urls")),
    path("warbands/trials/", include("trials.urls")),
    path("warbands/", include("warbands.urls")),
    path("battles/", include("combat.urls")),
    path("campaigns/", include("campaigns.urls")),
    path("odds/lab/", include("prices.urls")),
    path("odds/", include("odds.urls")),
    path("api/v1/", api.urls),
    path("admin/login/", sign_in_view(admin.site.login)),
    path("admin/", admin.site.urls),
    path("rules/", rules_page, name="rules"),
    path("", include("osechka.offline")),
]
