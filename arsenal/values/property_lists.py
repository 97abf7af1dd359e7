"""Lists of properties as the rulebook prints them: a name, a number, and words of explanation."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext

from arsenal.values.errors import Unreadable
from arsenal.values.parsing import plain, read_dice
from arsenal.values.vocabulary import BULLETS, YES_OR_NO, name_key, nearest
from rules.properties import IGNORES_ARMOUR_VALUE, PROPERTIES, Parameter, Property
from rules.properties.hits import ARMOUR_PIERCING, IGNORES_ARMOUR
from rules.tables_format.notation import is_dash
from rules.text import shown
from web.search import search_key
from web.wording import local

_SPELLINGS = {
    name: prop
    for prop in PROPERTIES.values()
    for name in (prop.key, prop.name.en, prop.name.ru, *prop.aliases, *prop.named_values)
}
_BY_KEY = {name_key(name): name for name in _SPELLINGS}
_STEMS = {name.lower()[:6] for name in _SPELLINGS}
_WORD = re.compile(r"[^\W\d_]+")
_FIRST_WORDS = {_WORD.findall(search_key(name))[0] for name in _SPELLINGS}
_MOST_NAMES = 60
_NAME = re.compile(
    r"(?<![^\W\d])(?:{})(?![^\W\d])".format(
        "|".join(
            r"[\s_-]+".join(re.sub("[её]", "[её]", word) for word in re.split(r"[\W_]+", name))
            for name in sorted(_SPELLINGS, key=len, reverse=True)
        )
    ),
    re.IGNORECASE,
)
_FILLER = f" \t\n,;.*/|-{BULLETS}"
_DICE = r"\d{0,3} ?[dдкk] ?\d{1,3}(?: ?[+-] ?\d{1,3})?"
_PARAMETER = re.compile(
    rf"(?: - |[ ]*[:=(]?\s*)({_DICE}|[+-]? ?\d{{1,6}})(?![.,]?\d)\+?\)?"
    rf"(?= *(?:$|[\n,;.:(/|{BULLETS}]|- ))",
    re.IGNORECASE,
)
_EXPLANATION = re.compile(r" *(?::|- (?=[^\W\d]))|\s*\((?![^)]*\))")
_ASIDE = re.compile(r"\s*\([^)]*\)")
_ENDS = re.compile(rf" *(?:[+-]? ?\d+)? *(?:$|[\n,;.:(/|{BULLETS}])")
# The rulebook gives these properties' numbers only in their explanations.
_TOLD_IN_WORDS = ("bulky", "sturdy_helmet", "walking_fortress", "fumble", "knock_out")


def begins_with_property(text: str) -> bool:
    return bool(_NAME.match(plain(text)))


def read_properties(text: str, current: Mapping[str, Any]) -> dict[str, Any]:
    """A name without the parameter that it could have keeps its `current` one.

    >>> read_properties("· Бронебойность 3 · Громоздкий: Подвижность ниже на 2", {})
    {'armour_piercing': 3, 'bulky': 2}
    """
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"\n\s+", "\n", plain(text)))
    found: dict[str, Any] = {}
    if is_dash(text) or name_key(text) in (name_key("нет"), name_key("none")):
        return found
    heads = list(_heads(text))
    if not heads or text[: heads[0].start()].strip(_FILLER):
        raise _unknown(text)
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), None], strict=True):
        name = _name(head)
        prop = _SPELLINGS[name]
        value = _value(prop, name, text[head.end() : end], current)
        if found.setdefault(prop.key, value) != value:
            message = gettext("“%(name)s” is given twice, with different values.")
            raise Unreadable(message % {"name": local(prop.name)})
    return found


def _name(head: re.Match[str]) -> str:
    if (name := _BY_KEY.get(name_key(head[0]))) is None:
        raise _unknown(head[0])
    return name


def _names_in(text: str) -> Iterator[re.Match[str]]:
    """As `_NAME.finditer`, but much quicker on long explanations."""
    end = 0
    for word in _WORD.finditer(text):
        may_begin = word[0].lower().replace("ё", "е") in _FIRST_WORDS and word.start() >= end
        if may_begin and (match := _NAME.match(text, word.start())):
            end = match.end()
            yield match


def _heads(text: str) -> Iterator[re.Match[str]]:
    """The names that begin a property, and not those that an explanation mentions."""
    last = None
    for count, match in enumerate(_names_in(text)):
        if count == _MOST_NAMES:
            raise Unreadable(gettext("This list of properties is too long."))
        if last is None or _begins_anew(match, last, text):
            last = match
            yield match


def _begins_anew(match: re.Match[str], last: re.Match[str], text: str) -> bool:
    between = text[last.end() : match.start()]
    takes_piercing = _SPELLINGS[_name(last)].parameter is Parameter.PIERCING
    if parameter := _PARAMETER.match(between):
        between, takes_piercing = between[parameter.end() :], False
    if not _EXPLANATION.match(between):
        return True
    before = between.rstrip(" \t")
    if before.endswith(tuple(BULLETS)):
        return True
    if takes_piercing and _SPELLINGS[_name(match)] in (ARMOUR_PIERCING, IGNORES_ARMOUR):
        return _piercing(between) is not None  # The first such name is the parameter.
    if before.endswith((":", "«", '"', "“", "(")):
        return False
    if match[0][0].isupper() and not between.isupper():
        return True
    return before.endswith(tuple("\n,;.")) and bool(_ENDS.match(text, match.end()))


def _value(prop: Property, name: str, tail: str, current: Mapping[str, Any]) -> object:
    parameter = _PARAMETER.match(tail)
    words = tail[parameter.end() :] if parameter else tail
    _check_explanation(name, words)
    if parameter:
        given = parameter[1].replace(" ", "")
        is_dice = prop.parameter is Parameter.DICE or re.search(r"[^\d+-]", given)
        return read_dice(given) if is_dice else int(given)
    if prop.parameter is Parameter.NONE:
        return True
    if (told := _told(prop, words)) is not None:
        return told
    if prop.named_values:
        return prop.named_values.get(name, prop.default)
    if prop.parameter is Parameter.NUMBER and prop.key not in _TOLD_IN_WORDS:
        raise Unreadable(gettext("“%(name)s” needs its number.") % {"name": local(prop.name)})
    default = str(prop.default) if prop.parameter is Parameter.DICE else prop.default
    return current.get(prop.key, default)


def _told(prop: Property, words: str) -> object:
    """The parameter, where the explanation gives it."""
    if prop.parameter is Parameter.PIERCING:
        return _piercing(words)
    if prop.parameter is Parameter.DICE:
        told = [read_dice(dice) for dice in re.findall(rf"\b{_DICE}", words, re.IGNORECASE)]
    elif prop.key in _TOLD_IN_WORDS:
        words = re.sub(r"(?:не|вместо|instead of|not) \+?1\b|each 1\b", "", words)
        told = re.findall(r"\d{1,6}", words)
    else:
        return None
    if len(set(told)) > 1:
        raise Unreadable(gettext("“%(name)s” needs its number.") % {"name": local(prop.name)})
    if not told:
        return None
    return told[0] if prop.parameter is Parameter.DICE else int(told[0])


def _piercing(words: str) -> int | str | None:
    for match in _names_in(words):
        prop = _SPELLINGS[_name(match)]
        if prop is IGNORES_ARMOUR:
            return IGNORES_ARMOUR_VALUE
        if prop is ARMOUR_PIERCING and (number := re.match(r"\s*(\d{1,6})", words[match.end() :])):
            return int(number[1])
    return None


def _check_explanation(name: str, words: str) -> None:
    """An explanation may say anything, but must not hide a property that we do not know."""
    if aside := _ASIDE.match(words):
        words = words[aside.end() :]
    first, *listed = re.split(f"[{BULLETS}]", words)
    for entry in listed:
        if entry.strip(_FILLER):
            raise _unknown(entry)
    if not first.strip(_FILLER):
        return
    if not _EXPLANATION.match(first):
        raise _unknown(first if first.lstrip(" ")[0] in _FILLER else name + first)
    if YES_OR_NO.read(first) is False:
        raise _unknown(name + first)
    for mark, phrase in re.findall(r"([\n;.,])[ \n]*([^\n;.,]+)", first):
        if _looks_like_a_property(phrase.strip(_FILLER), starts_line=mark in "\n;"):
            raise _unknown(phrase)


def _looks_like_a_property(phrase: str, *, starts_line: bool) -> bool:
    title, colon, _ = phrase.partition(":")
    words = title.split()
    if not 0 < len(words) < 5 or _piercing(phrase) is not None:
        return False
    if len(words) <= 2 and words[0].lower()[:6] in _STEMS:
        return True
    if phrase[0].isupper():
        return starts_line or bool(colon) or words[-1].lstrip("+").isdigit()
    return starts_line and bool(colon)


def _unknown(text: str) -> Unreadable:
    name = shown(re.split("[:\n]", text.strip(_FILLER))[0] or text)
    message = gettext("There is no property “%(name)s”.") % {"name": name}
    start = name[:2].lower()  # Comparing with every name is slow, and slips are rarely this early.
    if close := nearest(name, [known for known in _SPELLINGS if known.lower().startswith(start)]):
        message += " " + did_you_mean(close)
    return Unreadable(message)


def did_you_mean(name: str) -> str:
    return gettext("Did you mean “%(name)s”?") % {"name": name}
