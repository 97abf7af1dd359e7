from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("", TemplateView.as_view(template_name="base.html"), name="list"),
    path("new/", TemplateView.as_view(template_name="base.html"), name="new"),
    path("<slug:key>/", TemplateView.as_view(template_name="base.html"), name="detail"),
    path("<slug:key>/copy/", TemplateView.as_view(template_name="base.html"), name="copy"),
]
