"""Texts and numbers as a reader sees them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.http import urlencode
from django.utils.translation import get_language, gettext, override
from django_stubs_ext import StrOrPromise

from rules.naming import STANDARD_NAMING, Naming
from rules.tables import Tables
from rules.text import Text

View = Callable[[HttpRequest], HttpResponse]
Reader = tuple[str, Naming]

# Like the language, the names of the characteristics are set once for all that a request says.
NAMING: ContextVar[Naming] = ContextVar("naming", default=STANDARD_NAMING)
BOOK: ContextVar[str] = ContextVar("book", default="")  # the query of its ruleset's rules page


@contextmanager
def standard_names() -> Iterator[None]:
    """Start from the standard names and book, and leave none of a ruleset's in the thread."""
    naming, book = NAMING.set(STANDARD_NAMING), BOOK.set("")
    try:
        yield
    finally:
        NAMING.reset(naming)
        BOOK.reset(book)


def standard_names_first(view: View) -> View:
    """Middleware."""
    return standard_names()(view)


def use_names(tables: Tables) -> None:
    """From here on, the characteristics are called as in these tables."""
    NAMING.set(tables.names)


def use_book(**query: Any) -> None:
    """A tap on a rule quotes the rules page with this query, or with none the standard one."""
    BOOK.set(f"?{urlencode(query)}" if query else "")


def reader() -> Reader:
    """All that words depend on, and so the key of any cache of them."""
    return get_language(), NAMING.get()


def named(words: StrOrPromise) -> str:
    """A translation, with the ruleset's names in place of its mentions."""
    return NAMING.get()(str(words))


named_lazily = lazy(named, str)


def local(text: Text) -> str:
    """The text in the reader's language."""
    return text.say(get_language() or "en", NAMING.get())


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
    return named(gettext("‹Wounds› left: %(left)d of %(total)d") % {"left": left, "total": total})
