from django.urls import path
from django.views.generic import TemplateView

_placeholder = TemplateView.as_view(template_name="base.html")

urlpatterns = [
    path("of/<slug:key>/", _placeholder, name="of_warband"),
    path("<slug:key>/result/", _placeholder, name="result"),
    path("<slug:key>/replay/", _placeholder, name="replay"),
    path("<slug:key>/dice/", _placeholder, name="dice"),
    path("<slug:key>/log.txt", _placeholder, name="log_text"),
]
