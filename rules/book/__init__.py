"""The whole game in words, under any options. Readers get a `rules.book.edition`.

>>> RULES["4.7"].title.en
'Firearm misfires'
"""

from rules.book import (
    battlefield,
    campaigns,
    closing,
    fighters,
    gear,
    hits,
    melee,
    misfires,
    preemptive,
    scenarios,
    shooting,
    turn,
    warbands,
)
from rules.book.structure import Chapter, Origin, Rule, Sentence
from rules.text import Text

__all__ = ["CHAPTERS", "RULES", "Chapter", "Origin", "Rule", "Sentence"]

CHAPTERS = (
    Chapter(1, Text("Fighters and tests", "Бойцы и тесты"), (*fighters.FIGHTERS, *gear.EFFECTS)),
    Chapter(
        2,
        Text("Kit and hands", "Снаряжение и руки"),
        (*fighters.KIT, *gear.GEAR, *warbands.WARBANDS),
    ),
    Chapter(3, Text("The turn", "Ход"), (*turn.TURN, *gear.USING)),
    Chapter(
        4,
        Text("Shooting", "Стрельба"),
        (*shooting.SHOOTING, *misfires.MISFIRES, *shooting.RATE_OF_FIRE, *preemptive.PREEMPTIVE),
    ),
    Chapter(5, Text("Melee", "Рукопашная"), melee.MELEE),
    Chapter(6, Text("A hit", "Попадание"), hits.HITS),
    Chapter(7, Text("After the battle", "После боя"), (*closing.AFTERMATH, *gear.USED_UP)),
    Chapter(8, Text("Options", "Варианты правил"), closing.OPTIONS),
    Chapter(9, Text("The battlefield", "Поле боя"), battlefield.BATTLEFIELD),
    Chapter(10, Text("Scenarios", "Сценарии"), scenarios.SCENARIOS),
    Chapter(11, Text("Campaigns", "Кампании"), campaigns.CAMPAIGNS),
)

RULES = {rule.id: rule for chapter in CHAPTERS for rule in chapter.rules}
