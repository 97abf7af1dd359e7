from combat.urls import aftermath, live, odds, play, quick

app_name = "combat"
urlpatterns = [
    *live.urlpatterns,
    *quick.urlpatterns,
    *aftermath.urlpatterns,
    *odds.urlpatterns,
    *play.urlpatterns,
]
