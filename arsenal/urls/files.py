from django.urls import path

from arsenal.views import files

urlpatterns = [
    path("<slug:slug>/import/", files.import_tables, name="import"),
    path("<slug:slug>/export.<slug:format>", files.export_tables, name="export"),
]
