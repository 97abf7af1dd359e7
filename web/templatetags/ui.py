"""The design system's tags and filters, built into every template.

They return strings and render no templates, because a roster calls them hundreds of times.
"""

from functools import lru_cache

import segno
from django import template
from django.http import HttpRequest
from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext
from django_stubs_ext import StrOrPromise

from rules.book import Origin
from rules.mentions import MENTION
from rules.properties import PROPERTIES, Properties, Value
from rules.tables import Item, Profile, Skill
from rules.text import percent, signed
from web.markup import (
    MOST_PIPS,
    ORIGIN_NAMES,
    die,
    icon,
    provisional,
    rule_link,
    stat_heading,
    stat_line,
    stat_name,
    url_of,
)
from web.returning import page_address
from web.stream import stream_url
from web.wording import BOOK, NAMING, local, wounds_left

register = template.Library()
register.filter(local)
register.filter(percent)
register.filter(signed)
register.filter(stat_name)
register.filter(stream_url)
for tag in (die, icon, provisional, rule_link, stat_heading, stat_line):
    register.simple_tag(tag)


@register.simple_tag(name="page_address", takes_context=True)
def address_of_page(context: template.Context) -> str:
    request: HttpRequest | None = context.get("request")
    return page_address(request) if request else url_of("home")


@register.filter(name="named")
def with_names(words: StrOrPromise) -> SafeString:
    """A translation, with the ruleset's names in place of its mentions."""
    markup = str(conditional_escape(words))
    return mark_safe(MENTION.sub(lambda mention: escape(NAMING.get()(mention[0])), markup))


@register.filter
def page_title(title: str) -> SafeString:
    """Add the site's name to a rendered `title` block, which is already escaped."""
    parts = (title.strip(), gettext("Osechka"))
    return mark_safe(" · ".join(filter(None, parts)))


@register.simple_tag(takes_context=True)
def nav_link(context: template.Context, url_name: str, icon_name: str, label: str) -> SafeString:
    """A link to a section, marked as current on every page under its address."""
    url = url_of(url_name)
    request = context.get("request")
    current = mark_safe(' aria-current="true"') if request and request.path.startswith(url) else ""
    return format_html('<a href="{}"{}>{}{}</a>', url, current, icon(icon_name), label)


@register.simple_tag
def pips(left: int, total: int) -> SafeString:
    drops = "<i></i>" * left + '<i class="lost"></i>' * (total - left) if total <= MOST_PIPS else ""
    return format_html(
        '<span class="pips" role="img" aria-label="{}">{}<b>{}/{}</b></span>',
        wounds_left(left, total),
        mark_safe(drops),
        left,
        total,
    )


@register.simple_tag
def property_chip(key: str, value: Value = True) -> SafeString:
    """A property's name, linked to its entry in the glossary, which a tap shows in place."""
    return _property_chip(get_language(), key, value)


@lru_cache(maxsize=1024, typed=True)
def _property_chip(language: str, key: str, value: Value) -> SafeString:
    prop = PROPERTIES[key]
    return format_html(
        '<a class="prop{}" href="{}#p-{}"{}>{}</a>',
        "" if prop.printed else " unprinted",
        url_of("rules"),
        key,
        "" if value is True else format_html(' data-n="{}"', local(prop.wording(value))),
        local(prop.label(value)),
    )


@register.simple_tag
def property_chips(properties: Properties) -> SafeString:
    return mark_safe(" ".join(property_chip(key, value) for key, value in properties.items()))


@register.simple_tag
def skill_chip(skill: Skill) -> SafeString:
    """A skill's name, linked like a property's if it has just one."""
    if len(skill.properties) != 1:
        return format_html('<span class="chip">{}</span>', local(skill.name))
    [key] = skill.properties
    return format_html(
        '<a class="prop" href="{}#p-{}">{}</a>', url_of("rules"), key, local(skill.name)
    )


@register.filter
def mark(row: Item | Profile | Skill, field: str) -> str:
    """The provisional mark, if this field of the row has one."""
    return provisional() if field in row.provisional else ""


@register.simple_tag
def source_badge(origin: str) -> SafeString:
    name = ORIGIN_NAMES[Origin(origin)]
    return format_html('<span class="badge from-{}">{}</span>', origin, name)


@register.simple_tag
def book_address() -> str:
    """The rules page that this page's rule links quote."""
    return url_of("rules") + BOOK.get()


@register.simple_tag
def odds_bar(label: str, chance: float, tone: str = "") -> SafeString:
    return format_html(
        '<div class="odds-bar {}"><span>{}</span>'
        '<meter value="{}" aria-hidden="true"></meter><b>{}</b></div>',
        tone,
        label,
        f"{float(chance):.4f}",
        percent(chance),
    )


@register.simple_tag
def qr(url: str) -> SafeString:
    """Black on white in both themes: not every camera reads an inverted code."""
    # Choosing the best of the eight masks takes most of the time, and gains a random key nothing.
    svg = segno.make_qr(url, error="m", mask=0).svg_inline(
        omitsize=True, light="#fff", border=3, svgclass="qr", lineclass=None
    )
    label = escape(gettext("QR code of the link"))
    return mark_safe(svg.replace("<svg", f'<svg role="img" aria-label="{label}"', 1))
