"""Keeping a ruleset's ordinary rows equal to its newest revision."""

from arsenal.models import ROW_MODELS, OtherRow, Ruleset, TableRow
from arsenal.values.grid import Grid


def store_rows(ruleset: Ruleset, old: Grid, new: Grid) -> None:
    """Write the rows that differ. A row keeps its primary key for life."""
    models: list[type[TableRow]] = [*ROW_MODELS.values(), OtherRow]
    for model in models:
        fields = [field.name for field in model._meta.fields if field.name not in ("id", "ruleset")]
        rows = (
            row | key._asdict()
            for key, row in new.items()
            if ROW_MODELS.get(key.section, OtherRow) is model
            # A shipped section is in an older revision's grid before it has rows.
            if row != old.get(key) or model is OtherRow
        )
        values = ({name: row[name] for name in fields if row.get(name) is not None} for row in rows)
        model.objects.bulk_create(
            (model(ruleset=ruleset, **each) for each in values),
            update_conflicts=True,
            update_fields=fields,
            unique_fields=["ruleset", *(name for name in fields if name in ("section", "slug"))],
        )
