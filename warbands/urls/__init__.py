from warbands.urls import builder, sharing

app_name = "warbands"
urlpatterns = [
    *builder.urlpatterns,
    *sharing.urlpatterns,
]
