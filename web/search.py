"""Comparing names as people type them."""

import unicodedata


def search_key(text: str) -> str:
    """Fold case, spacing, Unicode form and ё, which SQLite cannot do for Cyrillic.

    >>> search_key("  Лёгкий   ДОСПЕХ ")
    'легкий доспех'
    """
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())
