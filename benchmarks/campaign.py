"""The page of a campaign of 16, as its organiser and a spectator see it, against the trivial view.

uv run python -m benchmarks.campaign

Four rounds are played and the fifth is open. Each process draws the board once after a change and
keeps it, so the first view after a change is held to the same target. The shop is tried with a
warband of 12, and with 120 fighters and ten times the items.
"""

import sys
from itertools import cycle
from random import Random

from benchmarks.harness import TRIVIAL, bench_site, get, measure, report, signed_in

TARGET = 3
ORGANISER, SPECTATOR = "the organiser, who plays", "a spectator"
AFTER_OTHERS, AFTER_OWN = "first view, a result and a rating", "first view, his own warband"
LAMING_AND_HEALING = ("inflict:1:lame", "remove:1:injury:lame")

SEED = """
from itertools import cycle
from accounts.models import User
from campaigns.rosters import ready_made
from campaigns.services import entering, founding
from rules.campaign.reporting import Scorecard
from rules.campaign.reporting import Casualty
from tests.campaigns.helpers import begin_round, found, roll_for, settle
founder = User.objects.get(username="player")
users = [founder, *(User.objects.create(username=f"member{n}") for n in range(15))]
campaign = found(founder, rounds=8, system="swiss")
for user, roster in zip(users, cycle(ready_made(campaign).values())):
    entering.join(campaign, user, roster)
for _ in range(4):
    for game in begin_round(campaign):
        ours, theirs = (line_up.fighters for line_up in game.line_ups)
        fallen = [Casualty(1, theirs[-1].id, ours[0].id)] if len(theirs) > 3 else []
        settle(game, Scorecard(0, tuple(fallen)))
    for player in campaign.players.all():
        roll_for(player)
begin_round(campaign)
print(campaign.key, campaign.watch_key)
for rows in (campaign.players.all(), campaign.games.filter(is_settled=True)):
    print(",".join(str(row.pk) for row in rows))
"""

SHOPS = {"the shop": 5, "the shop, ten times the size": 15}
SEED_SHOPS = """
from dataclasses import replace
from accounts.models import User
from arsenal.shipped import shipped_tables
from rules.text import Text
from tests.campaigns.helpers import BAND, enter, found
from tests.warbands.helpers import house_rules
founder, tables = User.objects.get(username="player"), shipped_tables()
for size in (1, 10):
    copies = [
        replace(one, slug=f"{one.slug}-{n}", name=Text(*[f"{one.slug} {n}"] * 2), aliases=())
        for n in range(1, size)
        for one in tables.items
    ]
    limits = replace(tables.limits, max_fighters=12 * size)
    ruleset = house_rules(replace(tables, items=(*tables.items, *copies), limits=limits), founder)
    campaign = found(founder, ruleset, budget=600 * size)
    player = enter(campaign, founder, loadouts=[*BAND, *["recruit spear"] * (12 * size - 4)])
    print(player.get_absolute_url())
"""


def main() -> int:
    with bench_site() as site:
        client = signed_in(site, "player")
        key, watch_key, players, settled = site.python(SEED).split()
        home = f"/campaigns/{key}/"
        cases = {
            TRIVIAL: get(client, "/trivial/"),
            ORGANISER: get(client, home),
            SPECTATOR: get(client, f"/campaigns/{watch_key}/"),
        }
        holds = report(measure(cases), {ORGANISER: TARGET, SPECTATOR: TARGET})

        def post(path, **data):
            assert client.post(home + path, data=data).status_code == 302

        lots, games = Random(1), settled.split(",")
        marks = {one: cycle(LAMING_AND_HEALING) for one in players.split(",")}
        own, *others = marks

        def change_a_rating(player):
            post(f"players/{player}/correct/?fighter=1", do=next(marks[player]), reason="A slip")

        def change_both():
            """Between them they touch every part of the page."""
            winner = lots.choice(["0", "draw", "1"])
            post(f"games/{lots.choice(games)}/report/", winner=winner, reason="A slip")
            change_a_rating(lots.choice(others))

        changing = {
            "two changes": change_both,
            AFTER_OTHERS: cases[ORGANISER],
            "one change": lambda: change_a_rating(own),
            AFTER_OWN: cases[ORGANISER],
            TRIVIAL: cases[TRIVIAL],
        }
        holds &= report(measure(changing, rounds=100), {AFTER_OTHERS: TARGET, AFTER_OWN: TARGET})

        homes = zip(SHOPS, site.python(SEED_SHOPS).split(), strict=True)
        shops = {name: get(client, f"{home}fighters/1/") for name, home in homes}
        holds &= report(measure({TRIVIAL: cases[TRIVIAL], **shops}, rounds=100), SHOPS)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
