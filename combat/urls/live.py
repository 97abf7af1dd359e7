from django.urls import path

from combat.views import setup

urlpatterns = [
    path("", setup.battle_list, name="list"),
    path("new/", setup.new_battle, name="new"),
    path("try/", setup.try_battle, name="try"),
    path("seat/<slug:token>/", setup.seat_link, name="seat"),
]
