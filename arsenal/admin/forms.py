"""A row's form in the admin: the editor's cells, read and checked as the editor does it."""

from typing import Any

from django import forms
from django.utils.translation import gettext

from accounts.models import Visitor
from arsenal.access import editable_rulesets
from arsenal.editor.columns import EDITABLE, GROWING_TABLES, NAMES, table_of
from arsenal.editor.worksheet import Worksheet
from arsenal.models import COMMENT_LENGTH, ROW_MODELS, OtherRow, Ruleset, TableRow
from arsenal.revisions import grid_at, lock
from arsenal.revisions.proposals import Preview, preview
from arsenal.values.grid import LISTS, Cell, RowKey
from arsenal.values.typed_cells import CellNotation, value_text
from arsenal.values.wording import TITLES, WORDS, field_label
from rules.tables import Tables
from rules.tables_format import COLUMNS, SECTION_OF
from web.wording import local


class RowForm(forms.ModelForm[TableRow]):
    """Leaves the row alone: a valid form holds the `tables` to publish on `ruleset`."""

    columns: list[str]
    ruleset: Ruleset
    key: RowKey
    tables: Tables

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            sheet = self._worksheet() if self.instance.pk else self._worksheet_with_new_row()
            merged = preview(sheet.edits(), grid_at(self.ruleset.newest_revision_id), {})
            is_unread = any(one.complaint for one in sheet.entries.values())
            is_sound = merged.is_ready and not is_unread
            for cell, reasons in ({} if is_sound else sheet.problems()).items():
                is_here = cell.row == self.key and cell.field in self.fields
                self.add_error(cell.field if is_here else None, forms.ValidationError(reasons))
            if not self.errors:
                self._take(merged)
        return self.cleaned_data

    def _post_clean(self) -> None:
        """The fields hold text, not the columns' values; `publish` writes the row."""

    def _worksheet(self) -> Worksheet:
        self.ruleset = lock(self.instance.ruleset)
        self.key = key_of(self.instance)
        sheet = Worksheet(grid_at(self.cleaned_data["seen"].pk))
        if self.key not in sheet.grid:
            raise forms.ValidationError(gettext("This form is out of date. Open the row again."))
        names = CellNotation(sheet.base)
        for field in self.columns:
            cell, text = Cell(*self.key, field), self.cleaned_data[field]
            if text != value_text(field, sheet.original(cell).value, names):
                sheet.write(cell, text)
        for field in self.cleaned_data.get("confirm", ()):
            sheet.confirm(Cell(*self.key, field))
        if self.cleaned_data.get("retired") != sheet.base[self.key].get("retired"):
            sheet.toggle_retired(self.key)
        return sheet

    def _worksheet_with_new_row(self) -> Worksheet:
        self.ruleset = lock(self.cleaned_data["ruleset"])
        sheet = Worksheet(grid_at(self.ruleset.newest_revision_id))
        table = self.cleaned_data.get("table") or tables_to_add(type(self.instance))[0]
        self.key = sheet.add_row(table, "admin")
        for field in self.columns:
            if text := self.cleaned_data[field]:
                if field in EDITABLE[table]:
                    sheet.write(Cell(*self.key, field), text)
                else:
                    self.add_error(field, gettext("This table has no such column."))
        return sheet

    def _take(self, merged: Preview) -> None:
        clash = gettext(
            "Someone else has just changed this to “%(value)s”. "
            "Open the row again to see the newest values."
        )
        for each in merged.clashes:
            self.add_error(each.change.cell.field, clash % {"value": each.change.old_text})
        if merged.tables is None:
            raise forms.ValidationError(merged.problems)
        self.tables = merged.tables


def key_of(row: TableRow) -> RowKey:
    sections = {model: section for section, model in ROW_MODELS.items()}
    section = row.section if isinstance(row, OtherRow) else sections[type(row)]
    return RowKey(section, getattr(row, "slug", ""))


def tables_to_add(model: type[TableRow]) -> list[str]:
    """The tables whose new rows would be of this model."""
    return [t for t in GROWING_TABLES if ROW_MODELS.get(SECTION_OF[t].key, OtherRow) is model]


def form_for(model: type[TableRow], row: TableRow | None, user: Visitor) -> type[RowForm]:
    """Each row has a form of its own, since its columns depend on its table."""
    fields = _fields_to_change(row) if row else _fields_to_add(tables_to_add(model), user)
    fields["comment"] = forms.CharField(
        label=gettext("A word for the players"), max_length=COMMENT_LENGTH, required=False
    )
    columns = [name for name in fields if any(name in each for each in EDITABLE.values())]
    return type("RowForm", (RowForm,), {**fields, "columns": columns})


def _fields_to_add(tables: list[str], user: Visitor) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {
        "ruleset": forms.ModelChoiceField(editable_rulesets(user), label=gettext("Ruleset"))
    }
    if len(tables) > 1:
        choices = {table: TITLES[table] for table in tables}
        fields["table"] = forms.ChoiceField(label=field_label("table"), choices=choices)
    columns = dict.fromkeys([*NAMES, *(field for table in tables for field in EDITABLE[table])])
    return fields | {field: _cell_field(field, "") for field in columns}


def _fields_to_change(row: TableRow) -> dict[str, forms.Field]:
    ruleset, key = row.ruleset, key_of(row)
    grid = grid_at(ruleset.newest_revision_id)
    columns = sorted(EDITABLE[table_of(grid, key)], key=lambda field: field not in NAMES)
    names = CellNotation(grid)
    texts = {field: value_text(field, grid[key][field], names) for field in columns}
    fields = {field: _cell_field(field, text) for field, text in texts.items()}
    if marked := grid[key].get("provisional"):
        fields["confirm"] = forms.MultipleChoiceField(
            label=gettext("Confirm provisional values"),
            choices=[(field, field_label(field)) for field in marked],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
    if key.section in LISTS:
        fields["retired"] = forms.BooleanField(
            label=field_label("retired"), initial=grid[key]["retired"], required=False
        )
    fields["seen"] = forms.ModelChoiceField(
        ruleset.revisions.all(), initial=ruleset.head_id, widget=forms.HiddenInput
    )
    return fields


def _cell_field(field: str, text: str) -> forms.Field:
    hint, control = COLUMNS[field].help, COLUMNS[field].kind.control
    shown: dict[str, Any] = {"label": field_label(field), "help_text": local(hint) if hint else ""}
    if control == "select":
        words = dict.fromkeys(["", *map(str, WORDS[field].values())])
        choices = [(word, word) for word in words]
        return forms.ChoiceField(**shown, initial=text, choices=choices, required=False)
    widget = forms.Textarea({"rows": 3}) if control == "prose" else forms.TextInput({"size": 70})
    return forms.CharField(**shown, initial=text, widget=widget, required=False)
