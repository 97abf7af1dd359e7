"""Invitations that their hosts have listed for anybody to accept."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User, Visitor
from combat.models import Battle, Challenge, Pace, Status
from combat.play.access import view_battle
from combat.play.loaded import HOST
from web.refusals import Refused

SLOW_LIFETIME = timedelta(days=7)
LIVE_LIFETIME = timedelta(hours=1)  # Its host must still be at his screen.
MOST_A_HOST = 3


def open_challenges() -> QuerySet[Challenge]:
    """The latest first."""
    return Challenge.objects.filter(
        expires_at__gt=timezone.now(),
        is_removed=False,
        battle__status=Status.WAITING,
        battle__seats__side=HOST,
        battle__seats__user__is_active=True,
    ).order_by("-pk")


def why_not_list(host: Visitor, battle: Battle) -> str | None:
    ruleset = battle.revision.ruleset
    if not ruleset.is_default and ruleset.owner_id != host.pk:  # A listing shows them to anybody.
        return gettext("Only the owner of these house rules can list a challenge on them.")
    if Challenge.objects.filter(battle=battle, is_removed=True).exists():
        return gettext("An admin has taken this challenge off the list.")
    return None


@transaction.atomic
def list_challenge(host: User, key: str) -> None:
    battle = hosted_battle(host, key, lock=True)
    if battle.status != Status.WAITING or open_challenges().filter(battle=battle).exists():
        return
    if reason := why_not_list(host, battle):
        raise Refused(reason)
    his = open_challenges().filter(battle__in=host.seats.values("battle"))
    if his.count() >= MOST_A_HOST:
        words = gettext("Your challenges already listed: %(most)d. Take one off the list first.")
        raise Refused(words % {"most": MOST_A_HOST})
    Challenge.objects.filter(battle=battle).delete()
    lifetime = SLOW_LIFETIME if Pace(battle.pace).is_slow else LIVE_LIFETIME
    Challenge.objects.create(battle=battle, expires_at=timezone.now() + lifetime)


def unlist_challenge(host: Visitor, key: str) -> None:
    Challenge.objects.filter(battle=hosted_battle(host, key), is_removed=False).delete()


def remove_challenge(admin: Visitor, key: str) -> None:
    if not may_remove(admin):
        raise PermissionDenied
    Challenge.objects.filter(key=key).update(is_removed=True)


def may_remove(user: Visitor) -> bool:
    return user.is_staff and user.has_perm("combat.delete_challenge")


def hosted_battle(host: Visitor, key: str, *, lock: bool = False) -> Battle:
    viewer = view_battle(host, key, lock=lock)
    if HOST not in viewer.held:
        raise PermissionDenied
    return viewer.battle
