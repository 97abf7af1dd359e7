"""Founding a campaign, and what its organisers set."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from accounts.models import User
from arsenal.models import Revision, Ruleset
from arsenal.revisions import tables_at
from campaigns.models import MOST_ANNOUNCEMENTS, MOST_CO_ORGANISERS, Campaign, Player, System
from campaigns.services import notifying
from campaigns.services.aftermath import refit
from campaigns.services.chronicle import add_record
from campaigns.services.entering import add_computer, join
from campaigns.services.rounds import next_round
from campaigns.services.warbands import require_idle, save_warband
from combat.models import Battle, Pace
from rules.campaign import limits, storage
from rules.campaign.ranking import CAMPAIGN_TIE_BREAKS, LEAGUE_TIE_BREAKS
from rules.campaign.warband import Company
from rules.formats import Unreadable
from rules.kit import Problem
from rules.scenarios.offers import suits_a_series
from warbands.roster import Roster
from web.refusals import Refused
from web.tokens import new_token

MOST_FOUNDED = 100
RIVALS_ALONE = 5


@transaction.atomic
def found(
    founder: User, ruleset: Ruleset, computers: int = 0, level: str = "", **terms: Any
) -> Campaign:
    if founder.campaigns.count() >= MOST_FOUNDED:
        raise Refused(gettext("You have too many campaigns. Delete an old one first."))
    revision_id = ruleset.newest_revision_id
    terms["budget"] = terms.get("budget") or tables_at(revision_id).limits.budget
    terms["tie_breaks"] = list(LEAGUE_TIE_BREAKS if terms.get("is_league") else CAMPAIGN_TIE_BREAKS)
    revisions = dict.fromkeys(("revision_id", "scenario_revision_id"), revision_id)
    campaign = Campaign.objects.create(founder=founder, **revisions, **terms)
    for _ in range(computers):
        add_computer(campaign, level)
    return campaign


@transaction.atomic
def found_alone(founder: User, ruleset: Ruleset, roster: Roster, level: str) -> Campaign:
    """He meets each computer warband once, and his first game is ready."""
    offered = tables_at(ruleset.newest_revision_id).scenarios
    campaign = found(
        founder,
        ruleset,
        RIVALS_ALONE,
        level,
        name=gettext("The long war"),
        system=System.ROUND_ROBIN,
        rounds=RIVALS_ALONE,
        missions=[one.slug for one in offered if suits_a_series(one) and not one.retired],
    )
    join(campaign, founder, roster)
    next_round(campaign, 0)
    return campaign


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
    description: str,
    rounds: int,
    pace: Pace,
    ruleset: Ruleset,
    missions: list[str],
    battlefields: list[str],
) -> None:
    """More rounds open a finished campaign again. The scenarios are the ruleset's newest."""
    if rounds < campaign.round:
        raise Refused(gettext("That many rounds have already begun."))
    campaign.is_over &= rounds == campaign.round
    campaign.name, campaign.description = name, description
    campaign.rounds, campaign.missions, campaign.pace = rounds, missions, pace
    campaign.scenario_revision_id, campaign.battlefields = ruleset.newest_revision_id, battlefields
    campaign.save()


def set_tie_breaks(campaign: Campaign, tie_breaks: list[str]) -> None:
    if campaign.round and tie_breaks != campaign.tie_breaks:
        add_record(campaign, gettext_lazy("An organiser has changed the tie-breaks."))
    campaign.tie_breaks = tie_breaks
    campaign.save()


def set_deadline(campaign: Campaign, round_number: int, moment: datetime | None) -> None:
    if moment:
        campaign.deadlines[str(round_number)] = moment.isoformat()
    else:
        campaign.deadlines.pop(str(round_number), None)
    campaign.save()
    if round_number == campaign.round:
        notifying.after_deadline_set(campaign)


def start_timer(campaign: Campaign, minutes: int) -> None:
    if not campaign.round or campaign.is_over:
        raise Refused(gettext("No round is being played."))
    campaign.timer_minutes = minutes
    set_deadline(campaign, campaign.round, timezone.now() + timedelta(minutes=minutes))


def announce(campaign: Campaign, text: str) -> None:
    if campaign.announcements.count() >= MOST_ANNOUNCEMENTS:
        message = gettext("A campaign keeps at most %(most)d announcements. Take one down first.")
        raise Refused(message % {"most": MOST_ANNOUNCEMENTS})
    campaign.announcements.create(text=text)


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
    players = campaign.players.filter(has_warband=True)
    try:
        moved = {one: storage.moved_to(one.warband, tables) for one in players}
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
