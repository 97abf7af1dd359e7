from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("", TemplateView.as_view(template_name="base.html"), name="tables"),
    path("<slug:slug>/", TemplateView.as_view(template_name="base.html"), name="ruleset"),
]
