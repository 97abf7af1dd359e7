"""Campaigns set up through the services, and members who then use the pages."""

import re
from functools import partial
from unittest.mock import patch

from accounts.models import User
from arsenal.revisions import default_ruleset
from campaigns.commands.rolls import Choose, RollAll
from campaigns.models import Campaign, Player, System
from campaigns.services import aftermath, entering, founding, results, rounds
from campaigns.services.locking import locked
from rules.campaign.reporting import Casualty, Scorecard
from tests.conftest import client_of
from tests.warbands.helpers import roster_of, text_of

# Fighters 1 to 4.
BAND = ("leader sword", "marksman musket", "fighter axe", "recruit spear")
# The first side wins, and its leader takes out the other's third fighter.
WON = Scorecard(0, (Casualty(1, 3, 1),))


def found(founder, ruleset=None, **terms):
    usual = {"name": "Rust War", "rounds": 4, "missions": ["hold"], "system": System.ROUND_ROBIN}
    return founding.found(founder, ruleset or default_ruleset(), **usual | terms)


def enter(campaign, user, name=None, loadouts=BAND):
    roster = roster_of(campaign.tables, *loadouts, name=name or f"{user.username}’s band")
    with locked(campaign.pk) as fresh:
        return entering.join(fresh, user, roster)


def gather(founder, size, **terms):
    """A campaign of `size` players, of whom the founder is the first."""
    campaign = found(founder, **terms)
    others = [User.objects.create(username=f"p{campaign.pk}-{n}") for n in range(2, size + 1)]
    for user in (founder, *others):
        enter(campaign, user)
    return campaign


def begin_round(campaign):
    """Returns its games. The lots fall in the order of joining."""
    with locked(campaign.pk) as fresh, patch.object(rounds, "draw_lots", list):
        rounds.next_round(fresh, fresh.round)
    campaign.refresh_from_db()
    return list(campaign.games.filter(round=campaign.round))


def settle(game, account=WON, sides=(0, 1)):
    with locked(game.campaign_id) as fresh:
        results.report(fresh.games.get(pk=game.pk), account, sides)
    game.refresh_from_db()


def roll_for(player):
    """All that he owes, with the app's dice and the first of each choice."""
    while due := player.aftermath_due:
        update = aftermath.update_of(player, due)
        reply = Choose(update.question.options[0]) if update.question.options else RollAll()
        aftermath.answer(player, aftermath.ticket_of(due, update), partial(reply.respond, {}))


def play_round(campaign, account=WON):
    for game in begin_round(campaign):
        if not game.is_settled:
            settle(game, account)
    for player in campaign.players.all():
        roll_for(player)


def field(page, name):
    return re.search(rf'name="{name}" value="([^"]*)"', page)[1]


def values(page, name):
    """Of the buttons with this name that can be pressed."""
    return re.findall(rf'<button[^>]* name="{name}" value="([^"]*)"(?![^>]*disabled)', page)


class Member:
    """A player with a browser. A tap returns the words of the page that it leads to."""

    def __init__(self, player, client=None):
        self.pk, self.client = player.pk, client or client_of(player.user)
        self.base = player.campaign.get_absolute_url()
        self.home = f"players/{self.pk}/"

    @property
    def player(self):
        return Player.objects.get(pk=self.pk)

    @property
    def campaign(self):
        return Campaign.objects.get(players=self.pk)

    @property
    def warband(self):
        return self.player.warband

    def page(self, path=""):
        response = self.client.get(self.base + path)
        assert response.status_code == 200
        return response.text

    def reads(self, path=""):
        return text_of(self.page(path))

    def post(self, path, **data):
        return self.client.post(self.base + path, data, follow=True)

    def tap(self, path, **data):
        response = self.post(path, **data)
        assert response.status_code == 200, text_of(response.text)
        return text_of(response.text)

    def order(self, command, **data):
        return self.tap("order/", do=command, **data)

    def move(self, game, command, **data):
        return self.tap(f"games/{game.pk}/move/", do=command, **data)

    def report(self, game, winner, **fates):
        """`fates` are such as `fate_1_3=1`."""
        fields = {name.replace("_", "-"): value for name, value in fates.items()}
        path = f"games/{game.pk}/report/"
        seen = self.client.get(self.base + path, follow=True).context.get("digest", "")
        return self.tap(path, winner=winner, **{"digest": seen} | fields)

    def confirm(self, game, command="confirm"):
        return self.move(game, command, digest=field(self.page(f"games/{game.pk}/"), "digest"))

    def answer(self, command, **data):
        after = f"{self.home}after/"
        return self.tap(after, do=command, ticket=field(self.page(after), "ticket"), **data)

    def roll(self, *faces):
        return self.answer("faces", **{f"die{n}": face for n, face in enumerate(faces)})

    def roll_everything(self):
        """Keeps the first advance on offer, and returns the number of taps."""
        after, taps = f"{self.home}after/", 0
        page = self.page(after)
        while 'name="ticket"' in page:
            page = self.post(after, do=values(page, "do")[0], ticket=field(page, "ticket")).text
            taps += 1
        return taps

    def trade(self, command, **data):
        fields = {"do": command, "version": self.player.version} | data
        return self.tap(f"{self.home}trade/", **fields)

    def correct(self, other, command, reason="A slip of the pen", **data):
        verb, who, *_ = command.split(":")
        path = f"{other.home}correct/?fighter={0 if verb == 'revive' else who}"
        return self.tap(path, do=command, reason=reason, **data)


def members_of(campaign):
    return [Member(player) for player in campaign.players.exclude(user=None)]


def sides_of(game):
    return [Member(player) for player in game.players]
