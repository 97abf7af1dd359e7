"""Founding a campaign, joining it, and what its organisers set."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from django.db import transaction
from django.utils.translation import get_language, gettext, gettext_lazy

from accounts.models import User
from arsenal.models import Revision, Ruleset
from arsenal.revisions import tables_at
from campaigns.models import MOST_CO_ORGANISERS, MOST_PLAYERS, Campaign, Player
from campaigns.rosters import disguised, joining, ready_made
from campaigns.services.aftermath import refit
from campaigns.services.chronicle import add_record
from campaigns.services.warbands import require_idle, save_warband
from combat.models import Battle
from combat.starting import arranged
from rules.campaign import limits, storage
from rules.campaign.warband import Company
from rules.formats import Unreadable
from rules.kit import Problem
from warbands.roster import Roster
from web.figures import COLOURS
from web.refusals import Refused
from web.tokens import new_token

MOST_FOUNDED = 100


@transaction.atomic
def found(
    founder: User, ruleset: Ruleset, computers: int = 0, level: str = "", **terms: Any
) -> Campaign:
    if founder.campaigns.count() >= MOST_FOUNDED:
        raise Refused(gettext("You have too many campaigns. Delete an old one first."))
    revision_id = ruleset.newest_revision_id
    terms["budget"] = terms.get("budget") or tables_at(revision_id).limits.budget
    revisions = dict.fromkeys(("revision_id", "scenario_revision_id"), revision_id)
    campaign = Campaign.objects.create(founder=founder, **revisions, **terms)
    for _ in range(computers):
        add_computer(campaign, level)
    return campaign


def join(campaign: Campaign, user: User, roster: Roster) -> Player:
    if campaign.players.filter(user=user).exists():
        raise Refused(gettext("You already have a warband in this campaign."))
    was_shared = campaign.is_shared
    player = _enter(campaign, roster, user=user)
    if campaign.is_shared and not was_shared:
        if campaign.games.filter(one__computer="", other__isnull=False).exclude(revision=None):
            words = gettext_lazy("The founder’s games so far were practice, played alone.")
            add_record(campaign, words)
        practice = campaign.games.filter(is_settled=False, battle__is_ranked=False)
        for battle_id in practice.values_list("battle", flat=True):
            arranged.rank(battle_id)
    return player


def add_computer(campaign: Campaign, level: str) -> Player:
    if not (rosters := list(ready_made(campaign).values())):
        raise Refused(gettext("No ready-made warband fits these tables and this budget."))
    roster = rosters[-1 - campaign.players.exclude(computer="").count() % len(rosters)]
    player = _enter(campaign, disguised(roster), computer=level)
    if not campaign.is_league:
        refit(player)
    return player


def set_invitation(campaign: Campaign, *, is_open: bool) -> None:
    """Either way, the old link stops working."""
    campaign.invitation = new_token() if is_open else None
    campaign.save()


def add_organiser(campaign: Campaign, user: User, by: int | None = None) -> None:
    """`by` names him. If he had only taken over, he becomes the founder, to keep his office."""
    named = campaign.co_organisers
    if user.pk == campaign.founder_id or named.filter(user=user).exists():
        return
    if named.count() >= MOST_CO_ORGANISERS:
        message = gettext("A campaign takes at most %(most)d co-organisers.")
        raise Refused(message % {"most": MOST_CO_ORGANISERS})
    if campaign.founder_id is None and not named.exists():
        campaign.founder_id = by
        campaign.save()
    if user.pk != campaign.founder_id:
        named.create(user=user)


def amend(
    campaign: Campaign,
    name: str,
    rounds: int,
    ruleset: Ruleset,
    missions: list[str],
    battlefields: list[str],
) -> None:
    """More rounds open a finished campaign again. The scenarios are the ruleset's newest."""
    if rounds < campaign.round:
        raise Refused(gettext("That many rounds have already begun."))
    campaign.is_over &= rounds == campaign.round
    campaign.name, campaign.rounds, campaign.missions = name, rounds, missions
    campaign.scenario_revision_id, campaign.battlefields = ruleset.newest_revision_id, battlefields
    campaign.save()


def delete(campaign: Campaign) -> None:
    """Its battles stay with their players."""
    battles = Battle.objects.filter(pk__in=campaign.games.values("battle"))
    battles.update(return_url="", is_ranked=False)
    campaign.delete()


@dataclass(frozen=True)
class MovedWarband:
    """A warband as it would be on other tables."""

    player: Player
    warband: Company
    problems: list[Problem]


def preview_tables(campaign: Campaign, revision: Revision) -> list[MovedWarband]:
    tables = tables_at(revision.pk)
    try:
        moved = {one: storage.moved_to(one.warband, tables) for one in campaign.players.all()}
    except Unreadable:
        raise Refused(gettext("The newer tables lack something that a warband has.")) from None
    return [MovedWarband(one, new, limits.problems(new, tables)) for one, new in moved.items()]


def move_to_tables(campaign: Campaign, revision: Revision) -> None:
    moves = preview_tables(campaign, revision)
    campaign.revision = revision
    campaign.save()
    for move in moves:
        require_idle(move.player)
        if move.problems and campaign.is_league:
            message = gettext("%(warband)s would be illegal, and a league’s warbands never change.")
            raise Refused(message % {"warband": move.player})
        save_warband(move.player, move.warband)
        if move.player.computer and not campaign.is_league:
            refit(move.player)
    words = gettext_lazy("Everybody moves to revision %(number)d of the tables.")
    add_record(campaign, words, number=revision.number)


def _enter(
    campaign: Campaign, roster: Roster, user: User | None = None, computer: str = ""
) -> Player:
    others = list(campaign.players.defer("document"))
    if campaign.is_over:
        raise Refused(gettext("The last round is played."))
    if len(others) >= MOST_PLAYERS:
        message = gettext("A campaign takes at most %(most)d warbands.")
        raise Refused(message % {"most": MOST_PLAYERS})
    update = joining(campaign, roster)
    # Two who bring the same ready-made warband must be told apart.
    names = (f"{roster.name} {n}" if n > 1 else roster.name for n in count(1))
    emblem, colour = roster.crest
    if computer or any(one.crest == roster.crest for one in others):
        colour = min(COLOURS, key=[one.colour for one in others].count)
    player = Player(
        campaign=campaign,
        user=user,
        computer=computer,
        language=get_language(),
        name=next(name for name in names if all(name != one.name for one in others)),
        emblem=emblem,
        colour=colour,
    )
    save_warband(player, update.warband)
    add_record(campaign, gettext_lazy("A new warband: %(warband)s."), player, update.entries)
    return player
