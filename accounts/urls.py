from django.urls import path
from django.views.generic import TemplateView

app_name = "accounts"
urlpatterns = [
    path("sign-in/", TemplateView.as_view(template_name="base.html"), name="sign_in"),
    path("sign-up/", TemplateView.as_view(template_name="base.html"), name="sign_up"),
    path("", TemplateView.as_view(template_name="base.html"), name="profile"),
]
