from django.urls import path

from arsenal.views import public

urlpatterns = [
    path("rules/", public.rules_page, name="rules"),
]
