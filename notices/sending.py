"""Emptying the outbox, in the scheduler's threads."""

import logging
from datetime import timedelta

from django.db import connection
from django.db.models import F
from django.utils import timezone, translation

from notices import mail, push
from notices.models import Channel, Notice
from notices.outbox import KINDS, Message, Undelivered, Unsubscribed
from web.scheduler import LEASE, DueRows

SENDING_TIME = timedelta(minutes=5)  # Longer than all the timeouts of one attempt.
RETRIES = [timedelta(minutes=minutes) for minutes in (0.5, 2, 10, 60, 6 * 60, 24 * 60)]

log = logging.getLogger(__name__)


def send_notice(notice_id: int) -> None:
    row, now = Notice.objects.filter(pk=notice_id), timezone.now()
    # An attempt may outlast the scheduler's lease. Of two workers, only one can put it off so far.
    if not row.filter(due__lte=now + LEASE).update(
        due=now + SENDING_TIME, attempts=F("attempts") + 1
    ):
        return
    notice = row.select_related("subscription__user").first()
    if not notice or notice.attempts > len(RETRIES) + 1 or not notice.subscription.is_current:
        row.delete()
        return
    with translation.override(notice.subscription.language):
        message = KINDS[notice.kind](notice)
        if not message:
            row.delete()
        elif message.not_before and message.not_before > now:
            row.update(due=message.not_before, attempts=0)
        else:
            _attempt(notice, message)


def _attempt(notice: Notice, message: Message) -> None:
    row, to = Notice.objects.filter(pk=notice.pk), notice.subscription
    send = push.send if to.channel == Channel.PUSH else mail.send
    connection.close()  # A service that hangs must not keep it from the requests.
    try:
        send(notice, message)
    except Unsubscribed:
        to.delete()
    except Undelivered as failure:
        log.warning("A notice was not delivered, at attempt %d: %s", notice.attempts, failure)
        if notice.attempts <= len(RETRIES):
            wait = max(RETRIES[notice.attempts - 1], min(failure.retry_after, RETRIES[-1]))
            row.update(due=timezone.now() + wait)
            return
    row.delete()


DUE_NOTICES = DueRows(Notice.objects.all(), "due", send_notice)
