from django.urls import path

from scenarios import pages
from scenarios.editor.views import edit
from scenarios.painter import views as painter
from scenarios.printed_book import printed_book
from scenarios.trying import views as trying

app_name = "scenarios"
urlpatterns = [
    path("<slug:slug>/scenarios/", pages.scenario_list, name="list"),
    path("<slug:slug>/book/print/", printed_book, name="book"),
    path("<slug:slug>/new-scenario/", edit, name="new_scenario"),
    path("<slug:slug>/scenarios/<slug:scenario>/", pages.scenario_page, name="scenario"),
    path("<slug:slug>/scenarios/<slug:scenario>/print/", pages.print_page, name="print"),
    path("<slug:slug>/scenarios/<slug:scenario>/edit/", edit, name="edit_scenario"),
    path("<slug:slug>/scenarios/<slug:scenario>/try/", trying.try_scenario, name="try_scenario"),
    path("<slug:slug>/trials/<uuid:key>/", trying.trial_page, name="trial"),
    path("<slug:slug>/trials/<uuid:key>/stop/", trying.stop, name="stop"),
    path("<slug:slug>/new-battlefield/", painter.edit, name="new_battlefield"),
    path("<slug:slug>/battlefields/<slug:battlefield>/", painter.edit, name="edit_battlefield"),
    path("<slug:slug>/draw-battlefield/", painter.draw, name="draw_battlefield"),
]
