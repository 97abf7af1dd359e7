"""Removing what has expired."""

import logging
import threading
import time

from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from accounts.guests import remove_idle_guests
from accounts.models import Allowance
from warbands.services import purge_deleted

FIRST_RUN_SECONDS = 5 * 60
PERIOD_SECONDS = 6 * 60 * 60

log = logging.getLogger(__name__)


def clean_up() -> dict[str, int]:
    """How many of each kind were removed."""
    now = timezone.now()
    return {
        "deleted warbands": purge_deleted(),
        "idle guests": remove_idle_guests(),  # After what they may have owned.
        "expired sessions": Session.objects.filter(expire_date__lt=now).delete()[0],
        "rate limit counters": Allowance.objects.filter(renews_at__lt=now).delete()[0],
    }


def report(removed: dict[str, int]) -> str:
    return "Removed: " + ", ".join(f"{kind} {count}" for kind, count in removed.items())


def clean_up_periodically() -> None:
    threading.Thread(target=keep_cleaning, name="cleanup", daemon=True).start()


def keep_cleaning() -> None:
    time.sleep(FIRST_RUN_SECONDS)
    while True:
        try:
            log.info(report(clean_up()))
        except Exception:
            log.exception("The clean-up failed, and will be tried again.")
        finally:
            connection.close()
        time.sleep(PERIOD_SECONDS)
