from django.urls import path

from warbands.views import importing, printing, sharing

urlpatterns = [
    path("files/import/", importing.import_warband, name="import"),
    path("table/reference/", printing.rules_reference, name="reference"),
    path("table/templates/", printing.templates, name="templates"),
    path("<slug:key>/print/", printing.roster, name="print"),
    path("<slug:key>/share/", sharing.share_page, name="share"),
    path("<slug:key>/share/link/", sharing.make_link, name="make_link"),
    path("<slug:key>/share/revoke/", sharing.revoke_link, name="revoke_link"),
    path("<slug:key>/export.<slug:extension>", sharing.export, name="export"),
]
