from django.urls import path

from accounts.views import carrying, entry, passwords, profile

app_name = "accounts"
urlpatterns = [
    path("", profile.profile, name="profile"),
    path("delete/", profile.delete, name="delete"),
    path("name/", profile.change_name, name="name"),
    path("link/", carrying.own_link, name="own_link"),
    path("carry/", carrying.carry, name="carry"),
    path("sign-in/", entry.sign_in, name="sign_in"),
    path("sign-up/", entry.sign_up, name="sign_up"),
    path("sign-out/", entry.sign_out, name="sign_out"),
    path("first-admin/<slug:token>/", entry.first_admin, name="first_admin"),
    path("password/", passwords.change, name="change_password"),
    path("reset/", passwords.reset, name="reset"),
    path("reset/sent/", passwords.reset_sent, name="reset_sent"),
    path("reset/<slug:uidb64>/<slug:token>/", passwords.choose, name="choose_password"),
]
