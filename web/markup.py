"""Pieces of the design system that Python draws too. Templates have each as a tag."""

from collections.abc import Iterable
from functools import cache, lru_cache

from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from rules.book import Origin
from rules.naming import STAT_NAMES
from rules.tables import STATS
from web.wording import NAMING, Reader, local, reader

# Past this many, a row of pips is harder to read than the number beside it.
MOST_PIPS = 20

ORIGIN_NAMES = {
    Origin.PRINTED: gettext_lazy("Printed"),
    Origin.RULING: gettext_lazy("Our ruling"),
    Origin.CONFIRMED: gettext_lazy("Confirmed by the editor"),
    Origin.OWN: gettext_lazy("This ruleset’s own"),
}


@cache
def url_of(name: str) -> str:
    return reverse(name)


@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


def joined(parts: Iterable[StrOrPromise], separator: str = "") -> SafeString:
    """Whatever is not yet markup is escaped."""
    return mark_safe(conditional_escape(separator).join(map(conditional_escape, parts)))


def die(face: int, faces: int = 6, struck: bool = False, tone: str = "") -> SafeString:
    label = f"D{faces}: {face}"
    classes = ["die", f"d{faces}", f"f{face}", tone]
    if struck:
        label += ", " + gettext("re-rolled")
        classes.append("struck")
    return format_html(
        '<span class="{}" role="img" aria-label="{}">{}</span>',
        " ".join(filter(None, classes)),
        label,
        face,
    )


def stat_name(stat: str) -> str:
    return local(STAT_NAMES[stat])


def stat_abbreviation(stat: str) -> str:
    return NAMING.get().by_stat[stat].abbreviation(get_language())


def stat_names() -> list[tuple[str, str]]:
    """Each characteristic's name and abbreviation, in the order of a stat line."""
    return [(stat_name(stat), stat_abbreviation(stat)) for stat in STATS]


def stat_heading(stat: str) -> SafeString:
    return format_html('<dt title="{}">{}</dt>', stat_name(stat), stat_abbreviation(stat))


def stat_line(*values: int) -> SafeString:
    """Mobility, Melee, Shooting, Toughness, Attacks and Wounds, in that order."""
    return _stat_line(reader(), values)


@lru_cache(maxsize=512)
def _stat_line(reader: Reader, values: tuple[int, ...]) -> SafeString:
    cells = format_html_join(
        "",
        "<div>{}<dd>{}</dd></div>",
        zip(map(stat_heading, STATS), values, strict=True),
    )
    return format_html('<dl class="stats">{}</dl>', cells)


def rule_link(rule_id: str) -> SafeString:
    return format_html(
        '<a class="rule-link" href="{0}#rule-{1}">§{1}</a>', url_of("rules"), rule_id
    )


def provisional() -> SafeString:
    return format_html(
        '<span class="provisional" role="img" title="{}">*</span>', gettext("provisional value")
    )
