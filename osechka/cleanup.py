"""Removing what has expired."""

import logging
from datetime import timedelta
from time import monotonic
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from accounts.guests import IDLE_AFTER, remove_idle_guests, remove_lost_guests
from accounts.models import Allowance
from arsenal.models import Proposal
from campaigns.models import Campaign, Game
from combat.models import Battle, Seat, Status
from notices.models import Subscription
from prices.services import old_runs
from warbands.services import purge_deleted
from web.idempotency import KEY_LIFETIME
from web.models import Receipt
from web.scheduler import Every

FIRST_RUN_SECONDS = 5 * 60
PERIOD_SECONDS = 6 * 60 * 60
PROPOSAL_LIFETIME = timedelta(days=30)
TASK_LIFETIME = timedelta(days=1)

log = logging.getLogger(__name__)


def clean_up() -> dict[str, int]:
    """How many of each kind were removed."""
    now = timezone.now()
    players = Seat.objects.filter(Q(user__isnull=False) | Q(stand_in__isnull=False))
    abandoned = Battle.objects.exclude(Exists(players.filter(battle=OuterRef("pk"))))
    unorganised = Campaign.objects.filter(founder=None, co_organisers=None)
    deserted = unorganised.exclude(players__user__isnull=False)
    in_no_campaign = ~Exists(Game.objects.filter(battle=OuterRef("pk")))
    is_no_replay = Q(trial_replay=None, scenario_trial=None, price_replay=None)
    forgiven = AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME)
    left_against_the_computer = Seat.objects.filter(
        stand_in=None,
        battle__status=Status.PLAYING,
        battle__played_at__lt=now - IDLE_AFTER,
        battle__seats__computer__gt="",
    )
    unneeded = Subscription.objects.filter(
        user__is_guest=True, created_at__lt=now - IDLE_AFTER, user__campaign_players=None
    ).exclude(Exists(Seat.objects.filter(Q(user=OuterRef("user")) | Q(stand_in=OuterRef("user")))))
    return {
        "deleted warbands": purge_deleted(),
        "campaigns with nobody left": remove(deserted),
        "old previews": remove(Proposal.objects.filter(created_at__lt=now - PROPOSAL_LIFETIME)),
        "subscriptions of guests with no game": remove(unneeded),
        "idle guests": remove_idle_guests(),  # After what they may have owned.
        "guests with no way back": remove_lost_guests(left_against_the_computer),
        "old price runs": remove(old_runs()),
        "battles with no player left": remove(abandoned.filter(in_no_campaign, is_no_replay)),
        "expired sessions": remove(Session.objects.filter(expire_date__lt=now)),
        "rate limit counters": remove(Allowance.objects.filter(renews_at__lt=now)),
        "failed sign-ins": remove(forgiven),
        "receipts": remove(Receipt.objects.filter(created_at__lt=now - KEY_LIFETIME)),
        "old tasks": remove(DBTaskResult.objects.filter(started_at__lt=now - TASK_LIFETIME)),
    }


def remove(rows: QuerySet[Any]) -> int:
    """Counts the rows asked for, and not those that go with them."""
    return rows.delete()[1].get(rows.model._meta.label, 0)


def report(removed: dict[str, int]) -> str:
    return "Removed: " + ", ".join(f"{kind} {count}" for kind, count in removed.items())


CLEAN_UP = Every(
    PERIOD_SECONDS, lambda: log.info(report(clean_up())), next_run=monotonic() + FIRST_RUN_SECONDS
)
