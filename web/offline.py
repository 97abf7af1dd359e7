from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("manifest.webmanifest", TemplateView.as_view(template_name="base.html"), name="manifest"),
    path(
        "service-worker.js", TemplateView.as_view(template_name="base.html"), name="service_worker"
    ),
]
