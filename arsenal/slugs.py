"""The lasting slug of a new row."""

from collections.abc import Container
from itertools import count

from django.utils.text import slugify

from rules.tables_format import bounds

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
    return next(slug for slug in slugs if slug not in taken and slug != "unarmed")
