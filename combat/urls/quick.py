from django.urls import path

from combat.views.quick import quick_fight

urlpatterns = [
    path("quick/", quick_fight, name="quick"),
    path("quick/<slug:slug>/", quick_fight, name="quick"),
]
