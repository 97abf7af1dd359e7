"""Keeping a ruleset's ordinary rows equal to its newest revision."""

from typing import Any

from arsenal.models import ROW_MODELS, OtherRow, Ruleset, TableRow
from arsenal.values.grid import Grid, Row, RowKey


def store_rows(ruleset: Ruleset, old: Grid, new: Grid) -> None:
    """Write the rows that differ. A row keeps its primary key for life."""
    others = OtherRow.objects.filter(ruleset=ruleset).values_list("section", "slug")
    # A shipped section is in an older revision's grid before it has rows.
    stored = {key for key in old if key.section in ROW_MODELS} | {RowKey(*key) for key in others}
    models: list[type[TableRow]] = [*ROW_MODELS.values(), OtherRow]
    for model in models:
        rows = {k: row for k, row in new.items() if ROW_MODELS.get(k.section, OtherRow) is model}
        model.objects.bulk_create(
            model(ruleset=ruleset, **_columns(model, row | key._asdict()))
            for key, row in rows.items()
            if key not in stored
        )
        for key, row in rows.items():
            if key in stored and old.get(key) != row:
                which = {name: at for name, at in key._asdict().items() if hasattr(model, name)}
                values = _columns(model, row | which)
                model.objects.filter(ruleset=ruleset, **which).update(**values)


def _columns(model: type[TableRow], row: Row) -> dict[str, Any]:
    fields = (field for field in model._meta.fields if field.name not in ("id", "ruleset"))
    return {
        field.name: field.get_default() if row.get(field.name) is None else row[field.name]
        for field in fields
    }
