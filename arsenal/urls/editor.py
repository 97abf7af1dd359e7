from django.urls import path
from django.views.generic import TemplateView

urlpatterns = [
    path("rulesets/", TemplateView.as_view(template_name="base.html"), name="rulesets"),
    path("<slug:slug>/edit/", TemplateView.as_view(template_name="base.html"), name="edit"),
    path("<slug:slug>/changes/", TemplateView.as_view(template_name="base.html"), name="changes"),
    path(
        "<slug:slug>/changes/<int:number>/",
        TemplateView.as_view(template_name="base.html"),
        name="revision",
    ),
    path(
        "<slug:slug>/preview/<uuid:pk>/",
        TemplateView.as_view(template_name="base.html"),
        name="preview",
    ),
    path("<slug:slug>/manage/", TemplateView.as_view(template_name="base.html"), name="manage"),
]
