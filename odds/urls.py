from django.urls import path
from django.views.generic import TemplateView

app_name = "odds"
urlpatterns = [
    path("", TemplateView.as_view(template_name="base.html"), name="page"),
    path(
        "hints/<slug:key>/<slug:fighter>/",
        TemplateView.as_view(template_name="base.html"),
        name="offer_hints",
    ),
    path("lab/<slug:slug>/", TemplateView.as_view(template_name="base.html"), name="lab"),
]
