import re

from combat.terms import Terms
from rules.battlefield import read_battlefield
from rules.scenarios.released import as_a_scenario
from tests.combat.helpers import on_one_device
from tests.warbands.helpers import text_of

YARD = read_battlefield("""
a a a a a a a a a a
 . . . . . . . . . .
. . . . . . . . . .
 . . . . . . . . . .
. . . . * . . # # #
 . . . . . . . . . .
. . . . . . . . . .
 . . o . . . . . . .
. . . . . . . . . .
 b b b b b b b b b b
""")
TERMS = Terms(scenario=as_a_scenario("hold", rout=True), battlefield=YARD)
RED = ("marksman rifle", "veteran sword grenade", "fighter axe")
BLUE = ("fighter pistol", "fighter axe", "recruit spear dagger")


def in_the_yard(owner, terms=TERMS, **places):
    """Real dice, and Red to act. A fighter is in his zone unless he is given a hex: f3="2,7"."""
    player = on_one_device(owner, RED, BLUE, terms)
    player.deploy((2, 0), (4, 0), (8, 0))
    player.deploy((2, 9), (5, 9), (9, 9))
    for fighter, hex_ in places.items():
        player.tap(f"place:{fighter[1:]}:{hex_}")
    return player


def dock_of(page):
    return text_of(re.search(r'<section class="dock.*?</section>', page, re.DOTALL)[0])


def lit_hexes(page):
    return set(re.findall(r'data-hex="([^"]+)"', page))


def marked(page, mark):
    tokens = re.findall(r'id="token-(\d+)" class="([^"]+)"', page)
    return {int(fighter) for fighter, classes in tokens if mark in classes.split()}


def commands(page):
    return re.findall(r'name="do" value="([^"]+)"', page)
