"""Showing the rules in words, with the rulebook's sentences told apart from ours."""

import re
from collections.abc import Iterable
from itertools import groupby

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from rules.book import Sentence
from rules.options import Options
from rules.properties import Property
from web.markup import rule_link
from web.wording import local

register = template.Library()

REFERENCE = re.compile(r"§(\d+\.\d+)")


@register.filter
def marked(sentences: Iterable[Sentence]) -> SafeString:
    """A paragraph, in runs of one source each, with its cross-references as links."""
    runs = groupby(sentences, key=lambda sentence: sentence.printed)
    return mark_safe(" ".join(_run(run, printed) for printed, run in runs))


def _run(sentences: Iterable[Sentence], printed: bool) -> SafeString:
    text = escape(" ".join(local(sentence.text) for sentence in sentences))
    return format_html(
        '<span class="{}"><span class="visually-hidden">{}: </span>{}</span>',
        "theirs" if printed else "ours",
        gettext("Printed") if printed else gettext("Our ruling"),
        mark_safe(REFERENCE.sub(lambda match: rule_link(match[1]), text)),
    )


@register.filter
def explained(prop: Property, options: Options | None = None) -> SafeString:
    """The property's general rule. The rule card puts an item's own number into the <var>."""
    slot = format_html("<var>{}</var>", local(prop.wording(None)))
    return mark_safe(escape(local(prop.text_under(options))).replace("{value}", slot))
