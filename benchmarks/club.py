"""The access tests' club, with things of the size that people make, or of ten times that."""

from dataclasses import replace
from itertools import cycle, islice

from accounts.models import User
from arsenal.revisions import default_ruleset, example_tables, newest_tables, publish
from arsenal.revisions.house_rules import copy_ruleset
from campaigns.models import System
from combat.lineup import SideRoster, write_lineup
from combat.starting.watching import store_game
from computer.matches import Match
from rules.campaign.reporting import Scorecard
from rules.tables import Characteristic
from rules.text import Text
from tests.access.world import World
from tests.campaigns.helpers import begin_round, gather, play_round
from tests.combat.helpers import RED
from tests.warbands.helpers import roster_of

WARBAND = (
    *RED,
    "leader sword pistol medium-armour",
    "fighter rifle dagger",
    "fighter mace grenade light-armour",
    "fighter spear tower-shield",
    "recruit halberd",
)
MOST_ON_A_SIDE, MOST_PLAYERS = 60, 64


class Club(World):
    def __init__(self, scale):
        self.scale = scale
        super().__init__()
        # The writes' rules name rows of the small ones, so only pages are asked about these.
        self.for_reading = self._whole_battles() | self._long_campaign()

    def _ruleset(self, name):
        ruleset = copy_ruleset(default_ruleset(), self.owner, name)
        tables = newest_tables(ruleset)
        copies = [
            replace(one, slug=f"{one.slug}-{n}", name=Text(*[f"{one.slug} {n}"] * 2), aliases=())
            for n in range(1, self.scale)
            for one in tables.items
        ]
        items = [replace(one, price=60) if one.slug == "sword" else one for one in tables.items]
        nerve = Characteristic(slug="nerve", name=Text("Nerve", "Выдержка"))
        tables = replace(tables, items=(*items, *copies), characteristics=(nerve,))
        tables = replace(tables, club_rules=example_tables().club_rules[:1])
        publish(ruleset, tables, base=ruleset.head_id, author=self.owner)
        return ruleset

    def _warband(self, user, ruleset, loadouts, name, notes=""):
        large = (WARBAND * self.scale)[:MOST_ON_A_SIDE]  # It must be fit for a trial.
        return super()._warband(user, ruleset, large if name == "Shared" else loadouts, name, notes)

    def _whole_battles(self):
        ruleset = default_ruleset()
        tables, size = newest_tables(ruleset), min(MOST_ON_A_SIDE, len(WARBAND) * self.scale)
        roster = roster_of(tables, *islice(cycle(WARBAND), size))
        match = Match(tables, (tuple(roster.sheets),) * 2, tables.scenario("hold"))
        lineup, steps = write_lineup([SideRoster(roster)] * 2), list(match.steps(0))
        keys = {}
        for name, played in (("finished", steps), ("battle", steps[: len(steps) // 2])):
            battle = store_game(ruleset.head_id, lineup, ["", ""], match.opening(0), played)
            battle.seats.update(user=self.owner)
            keys |= {name: battle.key, f"{name}_watch_key": battle.watch_key}
        return keys

    def _long_campaign(self):
        size = min(MOST_PLAYERS, 8 * self.scale)
        campaign = gather(self.owner, size, rounds=8, system=System.SWISS)
        for _ in range(4):
            play_round(campaign, Scorecard(0, ()))
        game = begin_round(campaign)[0]
        own = campaign.players.get(user=User.objects.get(pk=self.owner.pk))
        return {"campaign": campaign.key, "campaign_game": game.pk, "campaign_owner": own.pk}
