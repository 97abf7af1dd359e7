from django.urls import path

from scenarios import pages
from scenarios.editor.views import edit

app_name = "scenarios"
urlpatterns = [
    path("<slug:slug>/scenarios/", pages.scenario_list, name="list"),
    path("<slug:slug>/new-scenario/", edit, name="new_scenario"),
    path("<slug:slug>/scenarios/<slug:scenario>/", pages.scenario_page, name="scenario"),
    path("<slug:slug>/scenarios/<slug:scenario>/print/", pages.print_page, name="print"),
    path("<slug:slug>/scenarios/<slug:scenario>/edit/", edit, name="edit_scenario"),
    # Stand-ins until the painter and "Try it" have their views.
    path("<slug:slug>/scenarios/", pages.scenario_list, name="new_battlefield"),
    path("<slug:slug>/battlefields/<slug:battlefield>/", edit, name="edit_battlefield"),
    path("<slug:slug>/scenarios/<slug:scenario>/", pages.scenario_page, name="try_scenario"),
]
