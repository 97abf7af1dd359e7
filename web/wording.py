"""Texts and numbers as a reader sees them."""

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import get_language, gettext, override
from django_stubs_ext import StrOrPromise

from rules.text import Text


def local(text: Text) -> str:
    """The text in the reader's language."""
    return text.say(get_language() or "en")


def in_every_language(words: StrOrPromise) -> list[str]:
    """A lazy translation's wordings, for reading what people type."""
    wordings = []
    for language, _ in settings.LANGUAGES:
        with override(language):
            wordings.append(str(words))
    return wordings


def decimal(number: float, places: int = 1) -> str:
    """Rounded, with the reader's decimal mark."""
    return number_format(f"{number:.{places}f}")


def steps(distance: float) -> str:
    return number_format(f"{distance:g}")


def wounds_left(left: int, total: int) -> str:
    return gettext("Wounds left: %(left)d of %(total)d") % {"left": left, "total": total}
