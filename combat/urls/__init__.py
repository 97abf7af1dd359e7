from combat.urls import live, play, quick

app_name = "combat"
urlpatterns = [
    *live.urlpatterns,
    *play.urlpatterns,
    *quick.urlpatterns,
]
