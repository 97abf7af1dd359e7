from django.urls import path

from notices import views

app_name = "notices"
urlpatterns = [
    path("", views.choices, name="choices"),
    path("push/", views.add_browser, name="add_browser"),
    path("mail/", views.add_mailbox, name="add_mailbox"),
    path("off/", views.turn_off, name="turn_off"),
    path("confirm/<slug:token>/", views.confirm, name="confirm"),
    path("stop/<slug:token>/", views.stop, name="stop"),
]
