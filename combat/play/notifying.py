"""The notices of a battle between two people: when each is queued, and whether it still holds."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext, pgettext

from combat.models import Battle, Pace, Seat, Status
from combat.play import clock
from combat.play.access import Viewer
from notices.models import Notice, Subscription
from notices.outbox import GRACE, Message, kind, queue, subscriptions_of

WARNING_SHARE = 1 / 4  # of a side's time


class Turn(NamedTuple):
    """What notices depend on. While it stays the same, a move costs them no query."""

    awaited: int | None
    on_clock: int | None
    warning_at: datetime | None
    is_over: bool


def turn_of(battle: Battle) -> Turn:
    awaited = None if battle.computer_due else battle.awaited
    warning_at = battle.deadline and battle.deadline - clock.limit_of(battle) * WARNING_SHARE
    return Turn(awaited, battle.on_clock, warning_at, battle.status == Status.OVER)


def after_opening(battle: Battle, host: Seat) -> None:
    """A campaign's battle has no invitation, and its host may be the one who opened it."""
    to, mark = _subscriptions(host), _last_move(battle, host.side)
    if battle.return_url:
        queue(your_turn, to, battle.pk, mark, GRACE)
    else:
        queue(opponent_joined, to, battle.pk, mark)
    _queue_warning(battle, to)


def after_change(viewer: Viewer, before: Turn) -> None:
    battle, now = viewer.battle, turn_of(viewer.battle)
    for seat in viewer.seats:
        is_away = bool(viewer.computer) or seat.side not in viewer.held
        is_called = is_away and now.awaited == seat.side != before.awaited
        has_ended = is_away and now.is_over and not before.is_over
        is_timed = now.on_clock == seat.side and _needs_new_warning(before, now)
        if not (is_called or has_ended or is_timed) or not (to := _subscriptions(seat)):
            continue
        mark, is_slow = _last_move(battle, seat.side), Pace(battle.pace).is_slow
        if is_called:
            queue(your_turn, to, battle.pk, mark, timedelta() if is_slow else GRACE)
        if has_ended and (is_slow or battle.return_url):
            queue(battle_over, to, battle.pk, mark, GRACE if battle.return_url else timedelta())
        if is_timed:
            _queue_warning(battle, to)


@kind
def your_turn(notice: Notice) -> Message | None:
    return _call(notice, gettext("Your turn"))


@kind
def opponent_joined(notice: Notice) -> Message | None:
    return _call(notice, gettext("Your opponent has joined"))


@kind
def time_running_out(notice: Notice) -> Message | None:
    for battle, seat in _seats_of_reader(notice):
        if seat.side == battle.on_clock and battle.deadline and clock.late_side(battle) is None:
            message = warning(_sides(battle), battle.get_absolute_url(), battle.deadline)
            return replace(message, not_before=turn_of(battle).warning_at)
    return None


@kind
def battle_over(notice: Notice) -> Message | None:
    for battle, seat in _seats_of_reader(notice):
        if battle.status == Status.OVER and _last_move(battle, seat.side) == notice.mark:
            if battle.return_url:
                return Message(
                    pgettext("notice", "Confirm the result"), _sides(battle), battle.return_url
                )
            return Message(gettext("The battle is over"), _sides(battle), battle.get_absolute_url())
    return None


def warning(game: str, path: str, deadline: datetime) -> Message:
    left = timeuntil(deadline, timezone.now() - timedelta(seconds=30))  # To the nearest minute.
    body = f"{game}. " + gettext("Time left: %(left)s.") % {"left": left}
    return Message(gettext("Time is running out"), body, path, expires=deadline)


def _needs_new_warning(before: Turn, now: Turn) -> bool:
    """One that is still queued puts itself off, if the deadline has only moved further away."""
    if not now.warning_at or now.warning_at <= timezone.now():
        return False
    if now.on_clock != before.on_clock or not before.warning_at:
        return True
    return not timezone.now() < before.warning_at <= now.warning_at


def _queue_warning(battle: Battle, to: list[Subscription]) -> None:
    if moment := turn_of(battle).warning_at:
        queue(time_running_out, to, battle.pk, wait=moment - timezone.now())


def _call(notice: Notice, title: str) -> Message | None:
    for battle, seat in _seats_of_reader(notice):
        if seat.side == turn_of(battle).awaited and _last_move(battle, seat.side) == notice.mark:
            return Message(title, _sides(battle), battle.get_absolute_url())
    return None


def _seats_of_reader(notice: Notice) -> list[tuple[Battle, Seat]]:
    """None once the battle is deleted, sealed or on one device."""
    battles = Battle.objects.filter(pk=notice.about, is_sealed=False, shared_by=None)
    return [
        (battle, seat)
        for battle in battles.defer("lineup", "state")
        for seat in battle.seats.all()
        if seat.is_held_by(notice.subscription.user_id)
    ]


def _subscriptions(seat: Seat) -> list[Subscription]:
    return subscriptions_of([seat.user_id, seat.stand_in_id])


def _last_move(battle: Battle, side: int) -> int:
    return int(battle.last_moves.get(str(side), 0))


def _sides(battle: Battle) -> str:
    seats = battle.seats.order_by("side")
    return " — ".join(f"{one} ({one.nickname})" if one.nickname else str(one) for one in seats)
