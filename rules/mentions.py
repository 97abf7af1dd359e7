"""How our own wording names one of the six characteristics, which a ruleset may rename.

The standard name stands between ‹ ›, in Russian with its case: "тест на ‹Стойкость:acc›".
"""

import re

MENTION = re.compile(
    r"‹(?P<words>(?P<current>Current |Текущ\w+ )?(?:"
    r"(?P<mobility>Mobility|Подвижност\w+)|(?P<melee>Melee|Боев\w+ умени\w+)"
    r"|(?P<shooting>Shooting|Стрелков\w+ умени\w+)|(?P<toughness>Toughness|Стойкост\w+)"
    r"|(?P<attacks>Attacks?|Атак\w*)|(?P<wounds>[Ww]ounds?|[Рр]ан\w*)"
    r"))(?::(?P<case>acc|gen|dat))?›"
)


def standard_names(words: str) -> str:
    """The words as a ruleset that renames nothing has them."""
    return MENTION.sub(r"\g<words>", words) if "‹" in words else words
