from django.urls import path

from arsenal.views import public

urlpatterns = [
    path("", public.tables_page, name="tables"),
    path("<slug:slug>/", public.tables_page, name="ruleset"),
]
