"""What a site holds, in plain values that no later wording or schema can change."""

from django.db.models import Q

from accounts.models import User
from arsenal.models import BUILT_IN, DEFAULT_SLUG, Revision
from arsenal.revisions import tables_at
from campaigns.board import Board
from campaigns.models import Campaign
from combat.lineup import lineup_of
from combat.models import Battle, Status, StepKind
from combat.play.pending import read_pause
from combat.play.steps import state_of
from rules.battle import read_events
from rules.events import Scored
from trials.models import Trial
from warbands.models import Warband


def site_contents():
    since_1_1 = {
        "campaigns": {one.key: _campaign(one) for one in Campaign.objects.all()},
        "trials": {one.get_absolute_url(): one.findings.scores for one in Trial.objects.all()},
    }
    return {name: part for name, part in since_1_1.items() if part} | {
        "users": sorted(User.objects.values_list("username", flat=True)),
        "revisions": {str(pk): prices_in(tables_at(pk)) for pk in _own_revisions()},
        "warbands": {one.key: roster_contents(one.roster) for one in _own_warbands()},
        "battles": {
            _key(one): _battle(one) for one in Battle.objects.exclude(status=Status.WAITING)
        },
    }


def prices_in(tables):
    return {row.slug: row.price for row in (*tables.items, *tables.profiles, *tables.skills)}


def roster_contents(roster):
    fighters = [
        [one.name, one.sheet.profile.slug, *(item.slug for item in one.sheet.items), one.price]
        for one in roster.fighters
    ]
    return {"total": roster.total, "fighters": fighters}


def _own_warbands():
    """Only the standard rules had demos. A later version makes rows for those of the others."""
    return Warband.objects.filter(Q(is_demo=False) | Q(ruleset__slug=DEFAULT_SLUG))


def _own_revisions():
    """The example and the lessons are not the site's: they follow the version."""
    return Revision.objects.exclude(ruleset__slug__in=BUILT_IN).values_list("pk", flat=True)


def _key(battle):
    """A trial's replay has no players, so it can only be watched."""
    return battle.key if battle.seats.exclude(user=None).exists() else battle.watch_key


def _battle(battle):
    lineup = lineup_of(battle)
    state = state_of(lineup, battle.state)
    steps = battle.steps.filter(kind=StepKind.ACTION).order_by("number")
    hexes = {"hexes": [fighter.hex for fighter in state.fighters]} if state.battlefield else {}
    return hexes | {
        "wounds": [fighter.wounds for fighter in state.fighters],
        "winner": battle.winner,
        "waits_for": battle.paused and read_pause(battle.paused, state).progress.question.purpose,
        "log": [_events(step) for step in steps],
    }


def _campaign(campaign):
    rows = Board(campaign).rows
    return {
        "standings": [[row.player.name, row.standing.points] for row in rows],
        "treasuries": [row.player.warband.treasury for row in rows],
        "fighters": [_veteran(one) for row in rows for one in row.player.warband.fighters],
        "chronicle": [len(record.entries) for record in campaign.records.all()],
    }


def _veteran(fighter):
    return [fighter.name, fighter.experience, *(trait.slug for trait in fighter.sheet.traits)]


def _events(step):
    """Points were part of the event that earned them, until they got one of their own."""
    return [_event(event) for event in read_events(step.events) if not isinstance(event, Scored)]


def _event(event):
    return " ".join([event.kind, *(str(face) for roll in event.rolls for face in roll.faces)])
