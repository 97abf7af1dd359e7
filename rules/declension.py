"""The Russian cases of a name that an editor gave to a characteristic.

>>> [declined("Боевой дух", case) for case in ("acc", "gen", "dat")]
['Боевой дух', 'Боевого духа', 'Боевому духу']

A name whose endings do not settle its forms is quoted after a noun that takes the case for it.

>>> declined("Рассудок", "dat"), declined("HP", "acc", current=True)
('характеристике «Рассудок»', 'текущую характеристику «HP»')
"""

import re
from typing import Literal

Gender = Literal["masculine", "feminine", "neuter", "plural"]

_CASES = ("nom", "acc", "gen", "dat")
# The first that fits: what the noun ends in, its gender, and its endings in the other three cases.
_NOUNS: tuple[tuple[str, Gender, str], ...] = (
    ("(?:ени|ани|стви)(я)", "plural", "я й ям"),
    ("(?:хит|удар|рефлекс|нерв|мускул|манёвр|маневр)(ы)", "plural", "ы ов ам"),
    ("(?:очк|навык|броск|шаг)(и)", "plural", "и ов ам"),
    ("жизн(и)", "plural", "и ей ям"),
    ("(?:ран|сил|травм)(ы)", "plural", "ы - ам"),
    ("атак(и)", "plural", "и - ам"),
    ("и(я)", "feminine", "ю и и"),
    ("[бвдзлмнпрстфь](я)(?<!мя)", "feminine", "ю и е"),
    ("[гкхжшчщ](а)", "feminine", "у и е"),
    ("[бвдзлмнпрстфц](а)", "feminine", "у ы е"),
    ("(?:ст|[жшчщ]|жизн|прыт|удал|кров)(ь)", "feminine", "ь и и"),
    ("[иь](е)", "neuter", "е я ю"),
    ("(?:ств|тел)(о)", "neuter", "о а у"),
    ("[аеоу](й)", "masculine", "й я ю"),
    ("[бвгджзклмнпрстфхчшщ]()(?<![оеё]к)", "masculine", "- а у"),
)
# By gender: each ending of an adjective, and what it becomes in the other three cases.
_ADJECTIVES: dict[Gender, dict[str, str]] = {
    "masculine": {
        "(?<=[гкх])ий": "ий ого ому",
        "ий": "ий его ему",
        "ый": "ый ого ому",
        "ой": "ой ого ому",
    },
    "feminine": {"(?<=[жшчщ])ая": "ую ей ей", "ая": "ую ой ой", "яя": "юю ей ей"},
    "neuter": {"ое": "ое ого ому", "ее": "ее его ему"},
    "plural": {"ые": "ые ых ым", "ие": "ие их им"},
}
_CURRENT: dict[Gender, str] = {
    "masculine": "Текущий",
    "feminine": "Текущая",
    "neuter": "Текущее",
    "plural": "Текущие",
}
# Adjectives, the noun, and whatever depends on it, as in "Сила воли".
_PHRASE = re.compile(
    r"((?:[А-ЯЁа-яё][а-яё]+(?:[ыио]й|ая|яя|[оеы]е|[гкхжшчщ]ие) )*)([А-ЯЁа-яё][а-яё]+)( .+)?"
)


def declined(name: str, case: str, *, current: bool = False) -> str:
    """The name in one of the four cases, perhaps as "Current …"."""
    if case == "nom" and not current:
        return name
    noun = f"{'текущая ' * current}характеристика «{name}»"
    words = _declined(name, case, current) or _declined(noun, case, current=False) or name
    return words[0].upper() + words[1:] if case == "nom" else words


def _declined(name: str, case: str, current: bool) -> str | None:
    if not (phrase := _PHRASE.fullmatch(name)):
        return None
    adjectives, noun, rest = phrase.groups("")
    for pattern, gender, endings in _NOUNS:
        if ending := re.search(f"{pattern}$", noun, re.IGNORECASE):
            words = [_CURRENT[gender]] * current + adjectives.split()
            agreed = [_adjective(word, gender, case) for word in words]
            whole = " ".join([*agreed, _with_ending(noun, ending.start(1), endings, case)]) + rest
            return whole if all(agreed) else None
    return None


def _adjective(word: str, gender: Gender, case: str) -> str:
    """Empty if it does not agree with its noun."""
    for pattern, endings in _ADJECTIVES[gender].items():
        if ending := re.search(f"{pattern}$", word):
            return _with_ending(word, ending.start(), endings, case)
    return ""


def _with_ending(word: str, stem: int, endings: str, case: str) -> str:
    return word[:stem] + [word[stem:], *endings.split()][_CASES.index(case)].strip("-")
