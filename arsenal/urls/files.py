from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("<slug:slug>/import/", TemplateView.as_view(template_name="base.html"), name="import"),
    path(
        "<slug:slug>/export.<slug:format>",
        TemplateView.as_view(template_name="base.html"),
        name="export",
    ),
]
