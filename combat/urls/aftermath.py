from django.urls import path

from combat.aftermath import views

urlpatterns = [
    path("of/<slug:key>/", views.of_warband, name="of_warband"),
    path("<slug:key>/result/", views.result, name="result"),
    path("<slug:key>/result/losses/<int:side>/", views.losses, name="losses"),
    path("<slug:key>/replay/", views.replay, name="replay"),
    path("<slug:key>/dice/", views.dice, name="dice"),
    path("<slug:key>/log.txt", views.log_text, name="log_text"),
]
