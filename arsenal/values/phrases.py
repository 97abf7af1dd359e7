"""The values that name other rows, as plain phrases: written in one language, read in either.

Grenades ×2, Dagger                          a list
Leadership 7                                 extra characteristics
+1 to hit with Musket, Rifle; −1 Mobility    effects
Wolf: up to 3; Recruit                       a faction's members
Captain, Priest: exactly 1                   a group limit
"""

import re
from collections import Counter
from typing import Any

from django.utils.translation import gettext

from arsenal.values.directory import ANYTHING, NOTHING, Directory, split
from arsenal.values.errors import Unreadable, shown
from arsenal.values.vocabulary import DASHES, is_dash, name_key
from rules.effects import Boost, When
from rules.tables import STAT_NAMES
from rules.tables_format import links
from rules.tables_format.kinds import Json, Kind
from rules.text import Text
from web.wording import local, signed

_EXACTLY = Text("exactly {}", "ровно {}")
_AT_MOST = Text("up to {}", "не больше {}")
_AT_LEAST = Text("at least {}", "не меньше {}")
_ANY_NUMBER = Text("any number", "сколько угодно")
_SPAN = re.compile(rf"(\d{{0,6}}) ?[{DASHES}] ?(\d{{0,6}})")
_AMOUNT = re.compile(rf"(?:^|(?<=\s))(\+|[{DASHES}]) ?(\d{{1,6}})\b")
_TIMES = re.compile(r"(.*?)(?: ?×| [xх]) ?(\d{1,2})", re.DOTALL)
_LONGEST_PHRASE = 12  # words


def _keys(*texts: Text) -> list[str]:
    return [name_key(words) for text in texts for words in (text.en, text.ru)]


_BOOST_PHRASES = {boost.value: boost.phrase for boost in Boost}
_WHEN_PHRASES = {when.value: when.phrase for when in When}
_BOOSTS = {key: boost.value for boost in Boost for key in (name_key(boost), *_keys(boost.phrase))}
_BOOSTS |= {key: stat for stat, name in STAT_NAMES.items() for key in _keys(name)}
_CONDITIONS = {key: when for when in When for key in _keys(when.phrase)}
_CONDITIONS[name_key("when shooting")] = When.SHOOTING


def write_phrase(kind: Kind, value: Json, names: Directory) -> str:
    match kind:
        case links.Permission() if not value:
            return local(ANYTHING if value is None else NOTHING)
        case links.Links():
            counted = ((names.spelling(kind.target, s), n) for s, n in Counter[str](value).items())
            return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in counted)
        case links.Ratings():
            rated = value.items()
            return ", ".join(f"{names.spelling(links.CHARACTERISTICS, s)} {n}" for s, n in rated)
        case links.Effects():
            return "; ".join(_effect_text(effect, names) for effect in value)
        case links.Members():
            return "; ".join(_quota_text([each["profile"]], each, names) for each in value)
        case links.Groups():
            return "; ".join(_quota_text(each["profiles"], each, names) for each in value)
    raise TypeError(kind)


def read_phrase(kind: Kind, text: str, names: Directory) -> Json:
    """The value as a tables file would hold it; raises Unreadable."""
    match kind:
        case links.Permission() if not text or is_dash(text) or name_key(text) in _keys(ANYTHING):
            return None
        case links.Permission() if name_key(text) in _keys(NOTHING):
            return []
        case links.Links() if kind.most_with_repeats:
            return [slug for entry in split(text) for slug in _repeated(kind.target, entry, names)]
        case links.Links():
            return names.slugs(kind.target, text)
        case links.Ratings():
            return dict(_rating(entry, names) for entry in split(text))
        case links.Effects():
            entries = split(re.sub(rf", *(?=[+{DASHES}] ?\d[^«»]*(?:«|$))", ";", text), ";\n")
            return [_effect(entry, names) for entry in entries]
        case links.Members():
            quotas = (_quota(entry, names) for entry in split(text))
            return [{"profile": slug, **span} for slugs, span in quotas for slug in slugs]
        case links.Groups():
            quotas = (_quota(entry, names) for entry in split(text, ";\n"))
            return [{"profiles": slugs, **span} for slugs, span in quotas]
    raise TypeError(kind)


def span_text(least: int, most: int | None) -> str:
    """How many of them a warband has."""
    if most is None:
        return local(_AT_LEAST.format(least) if least else _ANY_NUMBER)
    if least == most:
        return local(_EXACTLY.format(most))
    return f"{least}–{most}" if least else local(_AT_MOST.format(most))


def boost_text(what: str, names: Directory) -> str:
    """What follows an effect's amount."""
    if what in _BOOST_PHRASES:
        return local(_BOOST_PHRASES[what])
    name = names.spelling(links.CHARACTERISTICS, what)
    return f"{name} [{what}]" if name_key(name) in _BOOSTS else name


def _repeated(target: links.Target, entry: str, names: Directory) -> list[str]:
    times = _TIMES.fullmatch(entry)
    if times and ("×" in entry or not names.find(target, entry)):
        return [names.slug(target, times[1])] * int(times[2])
    return [names.slug(target, entry)]


def _rating(entry: str, names: Directory) -> tuple[str, int]:
    name, _, number = entry.rpartition(" ")
    if not re.fullmatch("[0-9]{1,6}", number):
        raise Unreadable(gettext("Write each with its value, like “Leadership 7”."))
    return names.slug(links.CHARACTERISTICS, name), int(number)


def _effect_text(effect: Json, names: Directory) -> str:
    weapons = write_phrase(links.WEAPON_NAMES, effect.get("weapons", []), names)
    when = local(_WHEN_PHRASES[effect.get("when", When.ALWAYS)])
    words = (signed(effect["amount"]), boost_text(effect["what"], names), when, weapons)
    return " ".join(filter(None, words))


def _effect(entry: str, names: Directory) -> Json:
    if amount := _AMOUNT.search(entry):
        number = int(amount[2]) if amount[1] == "+" else -int(amount[2])
        words = entry.replace(amount[0], " ", 1).split()
        for size in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            head = " ".join(words[:size])
            what = _BOOSTS.get(name_key(head)) or names.find(links.CHARACTERISTICS, head)
            if what and (condition := _condition(words[size:], names)):
                return links.written_effect(what, number, *condition)
    message = gettext("“%(text)s” is not an effect. Pick one, or write like “+1 damage in melee”.")
    raise Unreadable(message % {"text": shown(entry)})


def _condition(words: list[str], names: Directory) -> tuple[When, list[str]] | None:
    if when := _CONDITIONS.get(name_key("".join(words))):
        return when, []
    for size in (1, 2):
        if _CONDITIONS.get(name_key("".join(words[:size]))) is When.WEAPON:
            return When.WEAPON, names.slugs(links.WEAPONS, " ".join(words[size:]))
    return None


def _quota_text(slugs: list[str], span: Json, names: Directory) -> str:
    who = ", ".join(names.spelling(links.PROFILES, slug) for slug in slugs)
    least, most = span.get("min", 0), span.get("max")
    return who if not least and most is None else f"{who}: {span_text(least, most)}"


def _quota(entry: str, names: Directory) -> tuple[list[str], dict[str, Any]]:
    who, *numbers = split(entry, ":") or [entry]
    least, most = _span(" ".join(numbers))
    return names.slugs(links.PROFILES, who), {"min": least, "max": most}


def _span(text: str) -> tuple[int, int | None]:
    if not text or name_key(text) in _keys(_ANY_NUMBER):
        return 0, None
    if span := _SPAN.fullmatch(text):
        return int(span[1] or 0), int(span[2]) if span[2] else None
    if one := re.fullmatch(r"(\D*)(\d{1,6})(\+?)", text):
        words, number = name_key(one[1] + one[3]), int(one[2])
        if words in ("", *_keys(_EXACTLY)):
            return number, number
        if words in ("+", *_keys(_AT_LEAST)):
            return number, None
        if words in _keys(_AT_MOST, Text("at most", "до")):
            return 0, number
    raise Unreadable(gettext("Write a number like “exactly 1”, “up to 3”, “at least 2” or “1–3”."))
