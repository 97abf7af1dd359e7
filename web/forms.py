"""A page that shows a form and takes it at one address."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm
from django.http import HttpRequest, QueryDict
from django.views.decorators.http import require_http_methods

from web.refusals import Refused

form_page = require_http_methods(["GET", "HEAD", "POST"])


def posted(request: HttpRequest) -> QueryDict | None:
    """A form's data: None while it is only being shown."""
    return request.POST if request.method == "POST" else None


@contextmanager
def refusals_in(form: BaseForm, field: str | None = None) -> Iterator[None]:
    """A refusal ends the block, and becomes the form's error."""
    try:
        yield
    except Refused as refusal:
        form.add_error(field, str(refusal))


def number_in(text: str) -> int:
    """0, which names nothing, for what is not a small whole number."""
    return int(text) if text.isdecimal() and len(text) < 10 else 0
