"""A club that has used every part of the site."""

from dataclasses import replace

from django.contrib.auth.tokens import default_token_generator
from django.test import override_settings
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from accounts.models import User
from arsenal.revisions import default_ruleset, example_tables, newest_tables
from arsenal.revisions.proposals import propose
from combat.lineup import SideRoster
from combat.starting import setup
from computer import Level
from computer.balance import FEWEST_GAMES
from prices.services import start_run
from scenarios.trying import services as trying
from tests.battlefield.helpers import TERMS, in_the_yard
from tests.campaigns import helpers as campaigns
from tests.combat.helpers import BLUE, REAL_DICE, RED, Player, on_one_device, on_two_devices
from tests.conftest import PASSWORD
from tests.jobs import run_jobs
from tests.warbands.helpers import house_rules, publish_items, roster_of, warband_of, with_items
from trials.services import start_trial
from warbands.models import Warband
from warbands.roster import Roster
from warbands.samples import filled
from warbands.services import create_warband, delete_warband

LAB_ITEMS = {"sword", "axe", "musket", "light-armour", "shield"}


@override_settings(ALLOWED_HOSTS=["testserver"])
def found_club():
    """Fill the database, and return the addresses that no link on the site leads to."""
    keeper = User.objects.create_superuser("keeper", password=PASSWORD)
    member = User.objects.create_user("Жанна", password=PASSWORD)
    ruleset = default_ruleset()
    tables = newest_tables(ruleset)

    delete_warband(warband_of(keeper, "leader", name="Disbanded"))
    shared = warband_of(member, "leader sword pistol hardy", *RED, name="Ржавые псы")
    Warband.objects.filter(pk=shared.pk).update(share_token="shared-by-link")
    _finish(on_one_device(keeper))
    in_the_yard(keeper)
    red, _ = on_two_devices(keeper, member)
    red.tap("shoot:0:0:3", distance=8)  # It waits for the target's answer.
    hosts = warband_of(keeper, *RED, name="Hosts")
    own = setup.invite(keeper, hosts)
    theirs = setup.invite(member, shared)
    duellists = [SideRoster(roster_of(tables, side[0])) for side in (RED, BLUE)]
    quick = setup.start_quick_fight(keeper, ruleset, duellists, (None, None))

    few = tuple(item for item in tables.items if item.slug in LAB_ITEMS)  # for a quick lab run
    house = house_rules(replace(tables, items=few), keeper)
    house.editors.add(member)
    start_run(house, keeper, FEWEST_GAMES)
    start_trial(hosts, 2, "foundry", Level.EASY)
    run_jobs()
    trial = start_trial(hosts, 2, "foundry", Level.EASY)
    tried = trying.start_trial(keeper, ruleset, "raid", "", 2, Level.EASY)
    run_jobs()

    of_campaigns = _campaign_addresses(keeper, member)
    revision = publish_items(ruleset, sword={"price": 12})
    dearer = with_items(newest_tables(ruleset), musket={"price": 25})
    proposal = propose(ruleset, dearer, base=revision.pk, author=keeper, comment="Dearer muskets")

    reset = [
        urlsafe_base64_encode(force_bytes(member.pk)),
        default_token_generator.make_token(member),
    ]
    return [
        reverse("warbands:detail", args=["shared-by-link"]),
        reverse("combat:seat", args=[theirs.seats.get(side=1).token]),
        reverse("combat:seat", args=[red.battle.seats.get(side=0).token]),
        reverse("combat:battle", args=[red.battle.watch_key]),
        reverse("prices:lab", args=[house.slug]),
        reverse("warbands:print", args=[hosts.key], query={"layout": "sheet"}),
        reverse("accounts:choose_password", args=reset),
        *(each.get_absolute_url() for each in (hosts, own, quick, proposal, trial, tried)),
        *of_campaigns,
    ]


@override_settings(ALLOWED_HOSTS=["testserver"])
def meet_the_computer():
    """A battle between the factions of some house rules, which it returns."""
    keeper, tables = User.objects.get(username="keeper"), example_tables()
    ruleset = house_rules(tables, keeper)
    rosters = [filled(Roster(one.slug, tables, faction=one)) for one in tables.factions]
    warbands = [create_warband(keeper, ruleset, roster) for roster in rosters]
    battle = setup.start_battle(keeper, warbands, TERMS, REAL_DICE, Level.HARD)
    Player(keeper, battle).tap("begin")
    return ruleset


def _campaign_addresses(keeper, member):
    """In one he has a game to play and money to spend, and in another dice to roll."""
    playing, rolling = campaigns.gather(keeper, 4), campaigns.gather(keeper, 2)
    campaigns.play_round(playing)
    campaigns.begin_round(playing)
    [game] = campaigns.begin_round(rolling)
    campaigns.settle(game)
    return [
        playing.get_absolute_url(),
        reverse("campaigns:after", args=[rolling.key, game.one_id]),
        reverse("campaigns:invitation", args=[campaigns.found(member).invitation]),
        reverse("campaigns:list"),
    ]


def _finish(player):
    """An exploded musket, an undone charge, a round of melee and a concession."""
    player.tap("shoot:0:0:5", distance=12)
    for face in (1, 1, 1, 2):
        player.roll(face)
    player.tap("charge:2:3")
    player.tap("undo")
    player.tap("charge:2:4")
    player.tap("fight:2:4")
    for face in (5, 5, 3):
        player.roll(face)
    player.tap("concede:1")
