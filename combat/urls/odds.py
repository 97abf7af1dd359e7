from django.urls import path

from combat.views.odds import battle_odds

urlpatterns = [path("<slug:key>/odds/", battle_odds, name="odds")]
