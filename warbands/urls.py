from django.urls import path

from warbands.views import (
    builder,
    impact,
    importing,
    library,
    outfit,
    printing,
    ready_made,
    sharing,
    upkeep,
)

app_name = "warbands"
urlpatterns = [
    path("", library.mine, name="list"),
    path("new/", library.new, name="new"),
    path("deleted/", library.deleted, name="deleted"),
    path("files/import/", importing.import_warband, name="import"),
    path("table/reference/", printing.rules_reference, name="reference"),
    path("table/templates/", printing.templates, name="templates"),
    # For the editors of a ruleset.
    path("impact/<slug:slug>/<uuid:pk>/", impact.impact, name="impact"),
    path("ready-made/<slug:slug>/list/", ready_made.listed, name="ready_made"),
    path("ready-made/<slug:slug>/add/", ready_made.edit, name="new_ready_made"),
    path("ready-made/<slug:slug>/edit/<slug:ready_made>/", ready_made.edit, name="edit_ready_made"),
    # For anyone who can see the warband: a share token may stand in for the key.
    path("<slug:key>/", builder.detail, name="detail"),
    path("<slug:key>/prices/", upkeep.breakdown, name="prices"),
    path("<slug:key>/copy/", library.copy, name="copy"),
    path("<slug:key>/print/", printing.roster, name="print"),
    path("<slug:key>/share/", sharing.share_page, name="share"),
    path("<slug:key>/export.<slug:extension>", sharing.export, name="export"),
    # For its owner.
    path("<slug:key>/share/link/", sharing.make_link, name="make_link"),
    path("<slug:key>/share/revoke/", sharing.revoke_link, name="revoke_link"),
    path("<slug:key>/do/<str:command>/", builder.act, name="act"),
    path("<slug:key>/undo/<int:number>/", builder.undo, name="undo"),
    path("<slug:key>/outfit/<slug:holder>/", outfit.panel, name="outfit"),
    path("<slug:key>/outfit/<slug:holder>/state/", outfit.panel_state, name="outfit_state"),
    path("<slug:key>/outfit/<slug:fighter>/name/", builder.describe_fighter, name="describe"),
    path("<slug:key>/outfit/<slug:holder>/figure/", outfit.figures, name="figures"),
    path("<slug:key>/crest/", upkeep.crest, name="crest"),
    path("<slug:key>/settings/", upkeep.settings, name="settings"),
    path("<slug:key>/history/", upkeep.edit_history, name="history"),
    path("<slug:key>/tables/<slug:slug>/", upkeep.other_tables, name="tables"),
    path("<slug:key>/delete/", library.delete, name="delete"),
    path("<slug:key>/restore/", library.restore, name="restore"),
]
