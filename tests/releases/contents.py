"""What a site holds, in plain values that no later wording or schema can change."""

from accounts.models import User
from arsenal.models import Revision
from arsenal.revisions import tables_at
from combat.lineup import lineup_of
from combat.models import Battle, Status, StepKind
from combat.records import read_pause, state_of
from rules.battle import read_events
from warbands.models import Warband


def site_contents():
    return {
        "users": sorted(User.objects.values_list("username", flat=True)),
        "revisions": {str(pk): prices_in(tables_at(pk)) for pk in _ids(Revision)},
        "warbands": {one.key: roster_contents(one.roster) for one in Warband.objects.all()},
        "battles": {one.key: _battle(one) for one in Battle.objects.exclude(status=Status.WAITING)},
    }


def prices_in(tables):
    return {row.slug: row.price for row in (*tables.items, *tables.profiles, *tables.skills)}


def roster_contents(roster):
    fighters = [
        [one.name, one.sheet.profile.slug, *(item.slug for item in one.sheet.items), one.price]
        for one in roster.fighters
    ]
    return {"total": roster.total, "fighters": fighters}


def _ids(model):
    return model.objects.values_list("pk", flat=True)


def _battle(battle):
    lineup = lineup_of(battle)
    state = state_of(lineup, battle.state)
    steps = battle.steps.filter(kind=StepKind.ACTION).order_by("number")
    return {
        "wounds": [fighter.wounds for fighter in state.fighters],
        "winner": battle.winner,
        "waits_for": battle.paused and read_pause(battle.paused, state).progress.question.purpose,
        "log": [[_event(event) for event in read_events(step.events)] for step in steps],
    }


def _event(event):
    return " ".join([event.kind, *(str(face) for roll in event.rolls for face in roll.faces)])
