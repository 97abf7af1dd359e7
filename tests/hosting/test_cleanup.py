from datetime import timedelta
from time import monotonic

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Allowance, User
from arsenal.models import Proposal
from combat.models import Battle
from combat.starting import setup
from osechka import cleanup
from tests.combat.helpers import bare_battle
from tests.conftest import client_of
from tests.warbands.helpers import warband_of
from warbands.models import Warband


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def guest(name, days_old=31):
    return User.objects.create_user(name, is_guest=True, date_joined=days_ago(days_old))


def test_only_old_guests_who_own_nothing_go(ruleset, capsys):
    User.objects.create_user("member", date_joined=days_ago(400))
    guest("idle")
    guest("new", days_old=29)
    warband_of(guest("builder"), "leader sword")
    bare_battle(ruleset).seats.create(side=0, stand_in=guest("player"))

    call_command("cleanup")
    names = set(User.objects.values_list("username", flat=True))
    assert names == {"member", "new", "builder", "player"}
    assert "idle guests 1" in capsys.readouterr().out


@pytest.mark.parametrize("keeps", [None, "session", "link", "warband", "result", "move", "person"])
def test_a_guest_who_tapped_once_goes_with_his_battle_when_he_cannot_return(owner, keeps):
    visitor = guest("visitor", days_old=400)
    battle = setup.start_demo(visitor, Warband.objects.demos()[:2])
    client_of(visitor)
    if keeps != "session":
        Session.objects.update(expire_date=days_ago(1))
    if keeps != "move":
        Battle.objects.update(played_at=days_ago(400))
    match keeps:
        case "link":
            User.objects.filter(pk=visitor.pk).update(carry_token="token")
        case "warband":
            warband_of(visitor, "leader sword")
        case "result":
            Battle.objects.update(status="over")
        case "person":
            battle.seats.filter(side=1).update(computer="", user=owner)
    cleanup.clean_up()
    assert User.objects.filter(pk=visitor.pk).exists() == Battle.objects.exists() == bool(keeps)


def test_an_expired_deletion_goes_and_takes_its_guest_along(ruleset):
    for name, days in [("expired", 31), ("restorable", 29)]:
        warband = warband_of(guest(name), "leader sword", name=name)
        Warband.objects.filter(pk=warband.pk).update(deleted_at=days_ago(days))
    cleanup.clean_up()
    assert [warband.name for warband in Warband.objects.filter(is_demo=False)] == ["restorable"]
    assert User.objects.get().username == "restorable"


def test_a_battle_goes_only_with_its_last_player(ruleset, owner, stranger):
    battle = bare_battle(ruleset)
    for side, user in enumerate([owner, stranger]):
        battle.seats.create(side=side, user=user)
    for user, left in [(owner, 1), (stranger, 0)]:
        user.delete()
        cleanup.clean_up()
        assert Battle.objects.count() == left


def test_what_has_expired_goes_and_the_rest_stays(ruleset, owner):
    for days in (31, -1):
        Session.objects.filter(pk=client_of(owner).session.session_key).update(
            expire_date=days_ago(days)
        )
        Allowance.objects.create(key=str(days), renews_at=days_ago(days))
        proposal = Proposal.objects.create(ruleset=ruleset, author=owner)
        Proposal.objects.filter(pk=proposal.pk).update(created_at=days_ago(days))
    cleanup.clean_up()
    assert Session.objects.get().expire_date > timezone.now()
    assert Allowance.objects.get().renews_at > timezone.now()
    assert Proposal.objects.get().created_at > timezone.now()


def test_the_server_cleans_up_five_minutes_after_its_start(db):
    guest("idle")
    assert cleanup.CLEAN_UP.next_run <= monotonic() + 5 * 60
    cleanup.CLEAN_UP.run(0)
    assert not User.objects.exists()
