"""Lines as HTML. A page of the log holds hundreds of them, too many for a template."""

from collections.abc import Iterable, Iterator

from django.utils.html import conditional_escape, escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from combat.lineup import Lineup
from combat.log.lines import Line, Name, Phrase, Weapon, in_all, number, typed_dice_label
from combat.log.wording import describe
from rules.events import Event, Roll
from rules.text import signed
from web.figures import crest, figure
from web.markup import die, icon, joined, rule_link
from web.wording import local


def render_events(events: Iterable[Event], lineup: Lineup) -> SafeString:
    """One action's events, with every die and every modifier."""
    return format_html('<ul class="events">{}</ul>', joined(map(_line, describe(events, lineup))))


def render_phrase(phrase: Phrase) -> SafeString:
    values = {key: _value(value) for key, value in phrase.values.items()}
    return mark_safe(escape(phrase.pattern).format(**values))


def _render_roll(roll: Roll) -> SafeString:
    if not roll.faces:
        return format_html('<b class="nowrap">{}</b>', in_all(roll))
    return joined((die(face, roll.die) for face in roll.faces), " ")


def _value(value: object) -> str:
    match value:
        case Name(name, side, _, emblem):
            shield = crest(emblem) if emblem else ""
            return format_html('{}<b class="side-name side-{}">{}</b>', shield, "ab"[side], name)
        case Weapon(name, picture):
            return format_html('<span class="arm">{}{}</span>', figure(picture), name)
        case Phrase():
            return render_phrase(value)
        case list():
            return joined(map(_value, value), ", ")
    return conditional_escape(str(value))


def _line(line: Line) -> SafeString:
    parts = [render_phrase(line.phrase), *_dice(line), *_sum(line)]
    if line.outcome:
        parts.append(format_html("<em>→&nbsp;{}</em>", line.outcome))
    rule = rule_link(line.rule) if line.rule else ""
    return format_html('<li class="{}"><p>{}</p>{}</li>', line.weight, joined(parts, " "), rule)


def _dice(line: Line) -> Iterator[str]:
    if line.rerolled is not None:
        yield die(line.rerolled, struck=True)
    if line.kept is not None:
        yield _label(gettext("The die that counts"))
        yield die(line.kept)
    for roll in line.rolls:
        if (purpose := local(roll.purpose.text)).lower() not in str(line.phrase).lower():
            yield _label(purpose)
        yield _render_roll(roll)
        if roll.bonus:
            yield signed(roll.bonus)
    if any(roll.typed for roll in line.rolls):
        mark = '<span class="typed" role="img" title="{}">{}</span>'
        yield format_html(mark, typed_dice_label(), icon("hand"))


def _label(words: str) -> SafeString:
    return format_html("<small>{}</small>", words)


def _sum(line: Line) -> Iterator[str]:
    if line.relation:
        yield format_html("<small>{}</small>", line.relation)
    for reason, value in line.modifiers:
        yield format_html("<small><b>{}</b>&nbsp;{}</small>", signed(value), local(reason.label))
    if line.total is not None:
        yield format_html("<strong>=&nbsp;{}</strong>", number(line.total))
