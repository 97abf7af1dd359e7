"""Keeping a ruleset's ordinary rows equal to its newest revision."""

from typing import Any

from arsenal.cells import Grid, Row
from arsenal.models import ROW_MODELS, Ruleset, TableRow


def store_rows(ruleset: Ruleset, old: Grid, new: Grid) -> None:
    """Write the rows that differ. A row keeps its primary key for life."""
    for section, model in ROW_MODELS.items():
        rows = {key: row for key, row in new.items() if key.section == section}
        model.objects.bulk_create(
            model(ruleset=ruleset, **_columns(model, row))
            for key, row in rows.items()
            if key not in old
        )
        for key, row in rows.items():
            if old.get(key, row) != row:
                which = {"slug": key.slug} if key.slug else {}
                model.objects.filter(ruleset=ruleset, **which).update(**_columns(model, row))


def _columns(model: type[TableRow], row: Row) -> dict[str, Any]:
    fields = (field for field in model._meta.fields if field.name not in ("id", "ruleset"))
    return {
        field.name: field.get_default() if row.get(field.name) is None else row[field.name]
        for field in fields
    }
