"""Showing the rules in words, with the origin of each sentence."""

import re
from collections.abc import Iterable
from itertools import groupby

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from rules.book import RULES, Origin, Sentence
from rules.options import Options
from rules.properties import Property
from rules.text import Text
from web.markdown import as_html
from web.markup import ORIGIN_NAMES, rule_link
from web.wording import local

register = template.Library()

_CITATION = re.compile(r"<a .*?</a>|§(\d+\.\d+)", re.DOTALL)  # No link goes inside another.
_CLASSES = {Origin.PRINTED: "theirs", Origin.RULING: "ours"}
_SIGNS = {Origin.PRINTED: "■", Origin.RULING: "◇", Origin.CONFIRMED: "◆", Origin.OWN: "●"}


@register.filter
def marked(sentences: Iterable[Sentence]) -> SafeString:
    """A paragraph, in runs of one origin each, with its cross-references as links."""
    runs = groupby(sentences, key=lambda sentence: sentence.origin)
    return mark_safe(" ".join(_run(run, origin) for origin, run in runs))


def _run(sentences: Iterable[Sentence], origin: Origin) -> SafeString:
    return format_html(
        '<span class="{}"><span class="visually-hidden">{}: </span>{}</span>',
        origin_class(origin),
        ORIGIN_NAMES[origin],
        _linked(escape(" ".join(local(sentence.text) for sentence in sentences))),
    )


def _linked(html: str) -> SafeString:
    def link(citation: re.Match[str]) -> str:
        return rule_link(citation[1]) if citation[1] in RULES else citation[0]

    return mark_safe(_CITATION.sub(link, html))


@register.filter
def origin_class(origin: Origin) -> str:
    return _CLASSES.get(origin, origin.value)


@register.filter
def origin_name(origin: Origin) -> str:
    return str(ORIGIN_NAMES[origin])


@register.filter
def origin_sign(origin: Origin) -> SafeString:
    """For the reference, which has no colours."""
    sign = '<span class="source" role="img" aria-label="{}">{}</span>'
    return format_html(sign, ORIGIN_NAMES[origin], _SIGNS[origin])


@register.filter
def with_lead(sentence: Sentence) -> SafeString:
    return mark_safe(re.sub(r"^\*\*(.+?)\*\*", r"<b>\1</b>", escape(local(sentence.text))))


@register.filter
def own_words(text: Text) -> SafeString:
    """In the reader's language, or else in the one that it has."""
    language = "ru" if text.ru and (get_language().startswith("ru") or not text.en) else "en"
    return _own_words(text, language)


@register.filter
def in_each_language(text: Text) -> SafeString:
    return mark_safe("".join(_own_words(text, code) for code in ("ru", "en") if text.say(code)))


def _own_words(text: Text, language: str) -> SafeString:
    html = _linked(as_html(getattr(text, language)))
    return format_html('<div class="own-words" lang="{}">{}</div>', language, html)


@register.filter
def explained(prop: Property, options: Options | None = None) -> SafeString:
    """The property's general rule. The rule card puts an item's own number into the <var>."""
    slot = format_html("<var>{}</var>", local(prop.wording(None)))
    return mark_safe(escape(local(prop.text_under(options))).replace("{value}", slot))
