from combat.urls import aftermath, live, play, quick

app_name = "combat"
urlpatterns = [
    *live.urlpatterns,
    *quick.urlpatterns,
    *aftermath.urlpatterns,
    *play.urlpatterns,
]
