"""The lasting slug of a new row."""

from collections.abc import Container
from itertools import count
from typing import Any

from django.utils.text import slugify

from arsenal.values.grid import WHOLE_ROW, Edit, Grid, RowKey
from rules.tables_format import COLUMNS, SECTIONS, bounds

# A new row has no name to make a slug of until it is previewed.
UNNAMED = "unnamed_"
_RESERVED = {slug for section in SECTIONS.values() for slug in section.reserved}
_LATIN = {
    **str.maketrans("абвгдеёзийклмнопрстуфыэ_", "abvgdeeziyklmnoprstufye ", "ъь"),
    **str.maketrans({"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch"}),
    **str.maketrans({"ю": "yu", "я": "ya"}),
}


def free_slug(name: str, taken: Container[str]) -> str:
    """The name in Latin letters, numbered if need be.

    >>> free_slug("Боевая коса", {"boevaya-kosa"})
    'boevaya-kosa-2'
    """
    stem = slugify(name.lower().translate(_LATIN))[: bounds.SLUG_LENGTH - 10].strip("-") or "new"
    slugs = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(slug for slug in slugs if slug not in taken and slug not in _RESERVED)


def with_free_slugs(edits: list[Edit], grid: Grid) -> list[Edit]:
    """Give each new row its lasting slug: it has none yet, or another table has since taken it."""
    taken = {key.slug for key in grid} | {edit.cell.slug for edit in edits}
    slugs = {}
    for edit in (edit for edit in edits if edit.cell.field == WHOLE_ROW):
        key, row = edit.cell.row, edit.new.value
        if key.slug.startswith(UNNAMED) or grid.get(key, row).get("table") != row.get("table"):
            slugs[key] = free_slug(row["name_en"], taken)
            taken.add(slugs[key])

    def rename(section: str, slug: str) -> str:
        return slugs.get(RowKey(section, slug), slug)

    def renamed(section: str, field: str, value: Any) -> Any:
        if field == WHOLE_ROW:
            return {name: renamed(section, name, each) for name, each in value.items()}
        if field == "slug":
            return rename(section, value)
        return COLUMNS[field].kind.renamed(value, rename) if field in COLUMNS else value

    def with_slugs(edit: Edit) -> Edit:
        cell, old, new = edit
        value = renamed(cell.section, cell.field, new.value)
        return Edit(cell._replace(slug=rename(*cell.row)), old, new._replace(value=value))

    return [with_slugs(edit) for edit in edits]
