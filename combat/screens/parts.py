"""The small pieces that a page repeats. A step changes few, so each is cached by its values."""

from collections.abc import Hashable
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


@lru_cache(maxsize=4096)
def part(template: str, /, **context: Hashable) -> SafeString:
    """`template` is in combat/. If it has words of its own, give it the `language` too."""
    return render_to_string(f"combat/{template}", context)
