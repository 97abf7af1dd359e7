"""A fighter's own advances and injuries."""

import json
from dataclasses import replace

from rules.battle import read_sheet, write_sheet
from rules.effects import Boost, Effect, Named, Trait, When
from rules.sheet import Sheet
from rules.tables import Rating
from rules.text import Text
from rules.warband import Warrior
from rules.warband.storage import price_of
from tests.rules.game import TABLES
from warbands.document import read_roster, write_roster
from warbands.roster import Roster

PLAIN = Sheet(TABLES.profile("fighter"))
NERVE = Named("nerve", Text("Nerve", "Выдержка"))
KEEN = Trait("keen", Text("Keen", "Зоркий"), (Effect(Boost.SHOOTING, 1),), 6)
LAME = Trait("lame", Text("Lame", "Хромой"), (Effect(Boost.MOBILITY, -1),), -5)
AXEMAN = Trait(
    "axeman",
    Text("Axeman", "Рубака"),
    (Effect(Boost.MELEE, 1, When.WEAPON, (Named("axe", Text("Axe", "Топор")),)), Effect(NERVE, 2)),
)
VETERAN = replace(PLAIN, traits=(KEEN, KEEN, LAME, AXEMAN))


def test_traits_add_up_in_stats_and_price():
    was = PLAIN.stats

    assert VETERAN.stats == replace(was, shooting=was.shooting + 2, mobility=was.mobility - 1)
    assert VETERAN.characteristics == (Rating(NERVE, 2),)
    assert VETERAN.price == PLAIN.price + 7


def test_injuries_make_nobody_cheaper_than_his_kit():
    sword = TABLES.item("sword")

    assert replace(PLAIN, items=(sword,), traits=(LAME,) * 50).price == sword.price


def test_traits_are_stored_with_a_sheet_and_with_a_roster():
    roster = Roster(name="Old hands", tables=TABLES, fighters=(Warrior(1, "Ann", VETERAN, ""),))
    document = json.loads(json.dumps(write_roster(roster)))

    assert read_sheet(json.loads(json.dumps(write_sheet(VETERAN))), TABLES) == VETERAN
    assert read_roster("Old hands", document, TABLES).fighters[0].sheet == VETERAN
    assert price_of(document, TABLES) == VETERAN.price
