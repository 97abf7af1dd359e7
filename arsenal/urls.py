from django.urls import path
from django.views.decorators.http import require_safe
from django.views.generic import RedirectView

from arsenal.views import book, changes, editor, files, house_rules, newer_values, public

app_name = "arsenal"
urlpatterns = [
    path("rulesets/", house_rules.rulesets, name="rulesets"),
    path("default/newer-values/", newer_values.answer, name="newer_values"),
    path("<slug:slug>/manage/", house_rules.manage, name="manage"),
    path("<slug:slug>/rename/", house_rules.rename, name="rename"),
    path("<slug:slug>/delete/", house_rules.delete, name="delete"),
    path("<slug:slug>/editors/", house_rules.add_editor, name="add_editor"),
    path("<slug:slug>/editors/<int:user_id>/", house_rules.remove_editor, name="remove_editor"),
    path("<slug:slug>/edit/", editor.edit, name="edit"),
    path("<slug:slug>/edit/draft/", editor.save_draft, name="save_draft"),
    path("<slug:slug>/edit/discard/", editor.discard, name="discard_draft"),
    path("<slug:slug>/edit/picker/", editor.picker, name="picker"),
    path("<slug:slug>/preview/<uuid:pk>/", changes.preview, name="preview"),
    path("<slug:slug>/preview/<uuid:pk>/adjust/", changes.adjust, name="adjust"),
    path("<slug:slug>/changes/", changes.changes, name="changes"),
    path("<slug:slug>/changes/<int:number>/", changes.changes, name="revision"),
    path("<slug:slug>/changes/<int:number>/revert/", changes.revert, name="revert"),
    path("<slug:slug>/book/", book.overview, name="book"),
    path("<slug:slug>/book/rules/<str:number>/", book.edit_rule, name="edit_rule"),
    path("<slug:slug>/book/new-chapter/", book.edit_chapter, name="new_chapter"),
    path("<slug:slug>/book/chapters/<slug:chapter>/", book.edit_chapter, name="edit_chapter"),
    path("<slug:slug>/import/", files.import_tables, name="import"),
    path("<slug:slug>/export.<slug:format>", files.export_tables, name="export"),
    path("", public.tables_page, name="tables"),
    path("<slug:slug>/", public.tables_page, name="ruleset"),
    path(
        "<slug:slug>/rules/",
        require_safe(RedirectView.as_view(url="/rules/?ruleset=%(slug)s")),
        name="rules",
    ),
]
