from django.urls import path

from combat.views import play, setup

urlpatterns = [
    path("<slug:key>/", play.battle_page, name="battle"),
    path("<slug:key>/before/<int:before>/", play.older_steps, name="older_steps"),
    path("<slug:key>/withdraw/", setup.withdraw, name="withdraw"),
]
