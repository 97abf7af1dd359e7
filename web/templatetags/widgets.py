"""A form's choices as strings. Django renders two or three templates for each one."""

from collections.abc import Callable
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()
Option = dict[str, Any]
Groups = list[tuple[str | None, list[Option], int]]  # as `ChoiceWidget.optgroups` gives them


@register.filter
def as_options(groups: Groups) -> SafeString:
    return _drawn(groups, _option, '<optgroup label="{}">{}</optgroup>')


@register.filter
def as_boxes(groups: Groups) -> SafeString:
    return _drawn(groups, _box, "<div><label>{}</label>{}</div>")


def _drawn(groups: Groups, draw: Callable[[Option], SafeString], in_a_group: str) -> SafeString:
    parts = []
    for name, options, _ in groups:
        drawn = mark_safe("".join(map(draw, options)))
        parts.append(format_html(in_a_group, name, drawn) if name else drawn)
    return mark_safe("".join(parts))


def _option(option: Option) -> SafeString:
    attributes = flatatt(option["attrs"]) if option["attrs"] else ""
    return format_html(
        '<option value="{}"{}>{}</option>', option["value"], attributes, option["label"]
    )


def _box(option: Option) -> SafeString:
    id_ = option["attrs"].get("id")
    return format_html(
        '<div><label{for_}><input type="{type}" name="{name}" value="{value}"{rest}> '
        "{label}</label></div>",
        for_=format_html(' for="{}"', id_) if id_ else "",
        rest=flatatt(option["attrs"]),
        **{key: option[key] for key in ("type", "name", "value", "label")},
    )
