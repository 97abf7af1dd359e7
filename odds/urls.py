from django.urls import path

from odds.views import hints, lab, page, samples

app_name = "odds"
urlpatterns = [
    path("", page.odds_page, name="page"),
    path("hints/<slug:key>/<slug:fighter>/", hints.offer_hints, name="offer_hints"),
    path("samples/<slug:slug>/<uuid:pk>/", samples.samples, name="samples"),
    path("lab/<slug:slug>/", lab.price_lab, name="lab"),
    path("lab/<slug:slug>/run/", lab.start, name="lab_run"),
    path("lab/<slug:slug>/progress/", lab.progress, name="lab_progress"),
    path("lab/<slug:slug>/take/<int:number>/", lab.take_suggestions, name="lab_take"),
]
