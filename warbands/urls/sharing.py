from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("files/import/", TemplateView.as_view(template_name="base.html"), name="import"),
    path("<slug:key>/share/", TemplateView.as_view(template_name="base.html"), name="share"),
    path("<slug:key>/print/", TemplateView.as_view(template_name="base.html"), name="print"),
]
