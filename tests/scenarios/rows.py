"""A club's own battlefield and scenario, which use every column."""

from dataclasses import replace
from fractions import Fraction

from arsenal.revisions import shipped_tables
from rules.battlefield import Hex, read_battlefield
from rules.scenario_tables import (
    EarlyEnd,
    FixedFighter,
    NamedBattlefield,
    Objective,
    Role,
    Scenario,
    TieBreak,
)
from rules.tables_format import bounds
from rules.text import Text

SHIPPED = shipped_tables()
YARD = NamedBattlefield(
    slug="yard",
    name=Text("Yard", "Двор"),
    character=Text("Cramped.", "Тесно."),
    battlefield=read_battlefield(
        """
        = a a a a a a a a a a #
         a a a a a a a a a a a a
        . . . . . . . . . . . .
         . ~ ~ . * . . . ~ ~ . .
        . . . . . # # . . . . .
         . . o . . . . * . o . .
        . . . . . . . . . . . .
         b b b b b b b b b b b b
        # b b b b b b b b b b =
        """
    ),
)
GUARD = FixedFighter(
    Role.DEFENDER,
    Text("Old | Tom\\", "«Том»; сторож"),
    "fighter",
    ("rifle",),
    Hex(3, 5),
    ("hardy",),
)
AMBUSH = Scenario(
    slug="ambush",
    name=Text("Ambush", "Засада"),
    briefing=Text("They wait.\n* Go in.", "Они ждут."),
    turns=4,
    objectives=(
        Objective("hold", 2, Role.DEFENDER, from_turn=3, at_turn_end=True),
        Objective("get_through", 1, Role.ATTACKER, parts=3, stays=True),
        Objective("leader", 0, sudden=True),
        Objective("losses"),
        Objective("by_hand"),
    ),
    early_end=EarlyEnd.ROUT,
    breaks_at=Fraction(1, 2),
    tie_break=TieBreak.NONE,
    battlefields=("yard",),
    markers=2,
    fighters=(GUARD, FixedFighter(Role.ATTACKER, Text("-", "7"), "brute", ("dagger", "dagger"))),
)


def club(scenario=AMBUSH, battlefield=YARD):
    return replace(
        SHIPPED,
        scenarios=(*SHIPPED.scenarios, scenario),
        battlefields=(*SHIPPED.battlefields, battlefield),
    )


def the_largest():
    """A scenario and its battlefield at the limits."""
    middle = ["~~oo==#." + "." * 52] * 44 + ["*...." * 12] + ["." * 60] * 11
    battlefield = read_battlefield("\n".join(["a" * 60] * 2 + middle + ["b" * 60] * 2))
    kit = ("sword", "pistol", "medium-armour")
    fighters = tuple(
        FixedFighter(role, Text("Ataman Sych", "Атаман Сыч"), "leader", kit, Hex(2 * n, row))
        for role, row in zip(Role, (1, 58), strict=True)
        for n in range(bounds.FIXED_FIGHTERS // 2)
    )
    briefing = ("Долгая история. " * 70)[: bounds.NOTE_LENGTH]
    scenario = replace(
        AMBUSH,
        briefing=Text(briefing, briefing),
        turns=100,
        objectives=(Objective("carry", sudden=True), Objective("hold")) * (bounds.OBJECTIVES // 2),
        fighters=fighters,
    )
    return scenario, replace(YARD, battlefield=battlefield)
