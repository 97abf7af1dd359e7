from django.urls import path

from prices import views

app_name = "prices"
urlpatterns = [
    path("<slug:slug>/", views.lab, name="lab"),
    path("<slug:slug>/run/", views.start, name="start"),
    path("<slug:slug>/suggest/", views.suggest, name="suggest"),
    path("<slug:slug>/<uuid:key>/", views.run_page, name="run"),
    path("<slug:slug>/<uuid:key>/stop/", views.stop, name="stop"),
    path("<slug:slug>/<uuid:key>/take/", views.take, name="take"),
    path("<slug:slug>/<uuid:key>/copy/<int:place>/", views.copy, name="copy"),
]
