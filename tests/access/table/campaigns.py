"""The owner founds and plays, against the opponent. The co-editor is a co-organiser."""

from dataclasses import replace

from campaigns.models import Campaign, Game, System
from campaigns.services import aftermath, entering, founding, results, rounds
from tests.access.roles import ANYONE, COEDITOR, OPPONENT, OWNER, PLAYERS, SPECTATOR
from tests.access.rule import COUNTED, get, post
from tests.campaigns.helpers import BAND, WON, begin_round, found, settle
from tests.warbands.helpers import roster_of

ORGANISERS = {OWNER, COEDITOR}
MEMBERS = {*ORGANISERS, OPPONENT}
READERS = {*MEMBERS, SPECTATOR}

TERMS = {"name": "Rust War", "rounds": "5", "missions": "hold"}
FOUNDING = TERMS | {"is_league": "no", "system": "swiss", "ruleset": "default", "budget": "300"}
FOUNDING |= {"computers": "0", "level": "easy"}
RESULT = {"winner": "1", "fate-0-1": "2"}


def furnish(world):
    """Three campaigns, whose game has not begun, waits for the opponent's word, and is over."""
    _found(world, "campaign")
    settle(_found(world, "claimed"), sides=[0])
    settle(game := _found(world, "fought"))
    due = game.other.aftermath_due
    world.values["ticket"] = aftermath.ticket_of(due, aftermath.update_of(game.other, due))
    world.values["digest"] = results.digest_of(WON)


def _found(world, name):
    markup = world.club.name
    campaign = found(world.owner, world.club, name=markup, system=System.CHALLENGES, budget=400)
    campaign.revision = world.club.revisions.get(number=2)  # The club has newer tables.
    campaign.save()
    roster = roster_of(campaign.tables, *BAND, name=markup)
    roster = replace(roster, fighters=tuple(replace(one, name=markup) for one in roster.fighters))
    roles = (OWNER, OPPONENT, COEDITOR)
    players = {role: entering.join(campaign, world.users[role], roster) for role in roles}
    players["computer"] = entering.add_computer(campaign, "easy")
    founding.add_organiser(campaign, world.users[COEDITOR])
    entering.enter_by_name(campaign, [markup[:40]])
    players["entrant"] = campaign.players.last()
    founding.announce(campaign, markup)
    begin_round(campaign)
    game = rounds.challenge(players[OWNER], players[OPPONENT])
    world.values |= {f"{name}_{role}": player.pk for role, player in players.items()}
    world.values |= {f"{name}_game": game.pk, f"{name}_version": players[OWNER].version}
    # Only its members get in by the first key, but a stranger is not shown it either.
    world.keep(name, campaign.key, *MEMBERS)
    world.keep(f"{name}_watch_key", campaign.watch_key, *READERS)
    world.keep(f"{name}_invitation", campaign.invitation, *ORGANISERS)
    world.keep(f"{name}_place", players["entrant"].place_key, *ORGANISERS)
    world.spectators_keys[name] = campaign.watch_key
    return game


def without_the_owners_warband(visit):
    Campaign.objects.get(key=visit.world.values["campaign"]).players.first().delete()


def with_a_forfeit(visit):
    games = Game.objects.filter(pk=visit.world.values["campaign_game"])
    games.update(is_settled=True, is_forfeit=True, winner=0)


HOME = "/campaigns/{campaign}/"
GAME, PLAYER = HOME + "games/{campaign_game}/", HOME + "players/{campaign_owner}/"
CLAIMED = "/campaigns/{claimed}/games/{claimed_game}/"
FOUGHT = "/campaigns/{fought}/games/{fought_game}/"
LOSER = "/campaigns/{fought}/players/{fought_opponent}/"
INVITATION = "/campaigns/invitation/{campaign_invitation}/"
PLACE, ENTRANT = "/campaigns/place/{campaign_place}/", HOME + "players/{campaign_entrant}/"
JOINING = {"warband": "garrison"}


def order(command, changes, **data):
    return post(HOME + "order/", ORGANISERS, changes, {"do": command, **data})


def trade(url, command):
    fields = {"do": command, "version": "{campaign_version}"}
    return post(url + "trade/", {OWNER}, "Player", fields)


RULES = [
    get("/campaigns/", ANYONE),
    get("/campaigns/new/", ANYONE),
    post("/campaigns/new/", ANYONE, "Campaign", FOUNDING),
    get("/campaigns/alone/", ANYONE),
    post("/campaigns/alone/", ANYONE, "Campaign", JOINING | {"level": "easy"}),
    get(PLACE, ANYONE),
    post(PLACE, ANYONE - MEMBERS, "Player", tells=("campaign",)),
    get(INVITATION, ANYONE),
    post(INVITATION, ANYONE - MEMBERS, "Player", JOINING, tells=("campaign",)),
    get("/campaigns/{fought_watch_key}/", ANYONE),
    get("/api/v1/campaigns/{fought_watch_key}", ANYONE),
    get("/api/v1/campaigns/{fought}", {SPECTATOR}),
    get(HOME, READERS),
    get(HOME + "chronicle/", READERS),
    get("/campaigns/{fought}/standings.csv", READERS, **COUNTED),
    get("/campaigns/{fought}/games.csv", READERS, **COUNTED),
    get(HOME + "join/", ORGANISERS),
    post(HOME + "join/", {OWNER}, "Player", JOINING, given=without_the_owners_warband),
    get(HOME + "organise/", ORGANISERS),
    post(HOME + "organise/", ORGANISERS, "Campaign", TERMS),
    get(HOME + "projector/", READERS),
    get(HOME + "desk/", ORGANISERS),
    post(HOME + "desk/", ORGANISERS, "Announcement", {"form": "announcement", "text": "Lunch"}),
    post(HOME + "desk/order/", ORGANISERS, "Player", {"do": "renew:{campaign_entrant}"}),
    get(ENTRANT, READERS),
    get(ENTRANT + "bring/", ORGANISERS),
    post(ENTRANT + "bring/", ORGANISERS, "Player", JOINING),
    order("revoke", "Campaign"),
    order("computer", "Player", level="easy"),
    order("promote:{campaign_opponent}", "CoOrganiser"),
    post(HOME + "organisers/", ORGANISERS, "CoOrganiser", {"username": "stranger"}),
    order("drop:{campaign_opponent}", "Player"),
    order("delete", "Campaign"),
    post("/campaigns/{fought}/order/", ORGANISERS, "Campaign", {"do": "round:1"}),
    get(HOME + "tables/", ORGANISERS),
    post(HOME + "tables/", ORGANISERS, "Player", {"revision": "3"}),
    get(GAME, READERS),
    post(GAME + "move/", PLAYERS, "Battle", {"do": "table"}),
    post(GAME + "move/", ORGANISERS, "Game", {"do": "forfeit:0"}),
    post(GAME + "move/", MEMBERS, "Game", {"do": "forfeit:1"}),
    get(GAME + "report/", MEMBERS),
    post(GAME + "report/", MEMBERS, "Game", RESULT),
    get(CLAIMED, READERS),
    post(CLAIMED + "move/", ORGANISERS, "Game", {"do": "confirm_for_both", "digest": "{digest}"}),
    post(CLAIMED + "move/", ORGANISERS, "Game", {"do": "start_over"}),
    get(FOUGHT, READERS),
    post(FOUGHT + "report/", ORGANISERS, "Game", RESULT | {"reason": "Sides were swapped"}),
    get(GAME + "reopen/", ORGANISERS),
    post(GAME + "reopen/", ORGANISERS, "Game", {"reason": "He came"}, given=with_a_forfeit),
    get(PLAYER, READERS),
    get(PLAYER + "fighters/1/", READERS),
    get(PLAYER + "print/", READERS, **COUNTED),
    trade(PLAYER, "hire:recruit"),
    trade(PLAYER + "fighters/1/", "buy:1:axe"),
    get(PLAYER + "fighters/1/looks/", {OWNER}),
    post(PLAYER + "fighters/1/looks/", {OWNER}, "Player", {"name": "Luka", "figure": "rat"}),
    post(PLAYER + "copy/", MEMBERS, "Warband"),
    post(PLAYER + "leave/", {OWNER}, "Player"),
    get(PLAYER + "correct/", ORGANISERS),
    post(PLAYER + "correct/", ORGANISERS, "Player", {"do": "money:0", "number": 5, "reason": "A"}),
    post(
        HOME + "players/{campaign_coeditor}/challenge/",
        {COEDITOR},
        "Game",
        {"rival": "{campaign_computer}"},
    ),
    get(LOSER + "after/", MEMBERS),
    post(LOSER + "after/", MEMBERS, "Aftermath", {"do": "roll", "ticket": "{ticket}"}),
]
