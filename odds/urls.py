from django.urls import path

from odds.views import hints, page, samples

app_name = "odds"
urlpatterns = [
    path("", page.odds_page, name="page"),
    path("hints/<slug:key>/<slug:fighter>/", hints.offer_hints, name="offer_hints"),
    path("samples/<slug:slug>/<uuid:pk>/", samples.samples, name="samples"),
]
