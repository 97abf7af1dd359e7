"""Starting battles, and taking a seat in one."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext

from accounts.models import User, Visitor
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from combat.lineup import SideRoster, StoredSideRoster, write_lineup
from combat.models import SECOND, Battle, Seat, Status, StepKind
from combat.play import actions
from combat.play.access import view_battle
from combat.play.loaded import HOST, LoadedBattle
from combat.stream import announce
from combat.terms import Terms, terms_of
from computer import Level
from rules.battle import SIDES, BattleState, new_battle, quick_fight, write_battle, write_scenario
from rules.battle.actions import Begin, Deploy
from rules.shipped_scenarios import DEFAULT_SCENARIO
from warbands.models import Warband
from web.refusals import Refused
from web.tokens import new_token

MOST_FIGHTERS = 60  # a side


@dataclass(frozen=True)
class Preferences:
    """What each player chooses for himself."""

    real_dice: bool = False
    decide_for_me: bool = True
    app_rolls_the_rest: bool = False


USUAL_TERMS, USUAL_PREFERENCES = Terms(), Preferences()


def side_roster(warband: Warband) -> SideRoster:
    """The warband as it would take the field now."""
    return SideRoster(warband.roster_on(newest_tables(warband.ruleset)), warband.is_outdated)


def why_unfit(warband: Warband) -> str | None:
    """An illegal warband may play, since its opponent is told. These may not."""
    size = len(side_roster(warband).roster.fighters)
    if not size:
        return gettext("This warband has no fighters yet.")
    if size > MOST_FIGHTERS:
        return gettext("A battle takes at most %(most)d fighters a side.") % {"most": MOST_FIGHTERS}
    return None


def opening_state(side_rosters: Sequence[SideRoster], terms: Terms) -> BattleState:
    sides = [[fighter.sheet for fighter in side.roster.fighters] for side in side_rosters]
    return new_battle(
        side_rosters[0].roster.tables,
        sides,
        terms.last_turn,
        scenario=terms.scenario,
        battlefield=terms.battlefield,
    )


@transaction.atomic
def start_battle(
    host: User,
    warbands: Sequence[Warband],
    terms: Terms = USUAL_TERMS,
    preferences: Preferences = USUAL_PREFERENCES,
    computer: Level | None = None,
) -> Battle:
    """The computer plays the second warband, or else both are on the host's device."""
    battle = Battle(shared_by=None if computer else HOST, **terms.stored)
    other = Seat(computer=computer) if computer else Seat(**vars(preferences))
    return _field_warbands(battle, [Seat(user=host, **vars(preferences)), other], warbands)


@transaction.atomic
def start_demo(host: User, warbands: Sequence[Warband]) -> Battle:
    """Against the computer, rolled off and deployed, so that a newcomer's first tap is an order."""
    tables = newest_tables(warbands[0].ruleset)
    scenario = tables.scenario(DEFAULT_SCENARIO)
    terms = Terms(scenario=scenario).on(tables.battlefields_for(scenario)[0])
    battle = start_battle(host, warbands, terms, computer=Level.NORMAL)
    game = LoadedBattle(view_battle(host, battle.key))
    actions.begin(game, Begin(), HOST)
    for _ in SIDES:
        actions.begin(game, Deploy(), game.state.active)
    game.save()
    return game.battle


@transaction.atomic
def invite(
    host: User,
    warband: Warband,
    terms: Terms = USUAL_TERMS,
    preferences: Preferences = USUAL_PREFERENCES,
) -> Battle:
    """A battle that waits for whoever opens the link of its second seat."""
    battle = Battle.objects.create(revision_id=warband.ruleset.newest_revision_id, **terms.stored)
    bringing = {"warband": warband, "name": warband.name, "is_demo": warband.is_demo}
    battle.seats.create(side=HOST, user=host, **bringing, **vars(preferences))
    battle.seats.create(side=1 - HOST)
    return battle


@transaction.atomic
def join(
    user: User, token: str, warband: Warband, preferences: Preferences = USUAL_PREFERENCES
) -> Battle:
    seat = _lock_seat(token)
    battle, host = seat.battle, seat.battle.seats.get(side=0)
    if battle.status != Status.WAITING:
        raise Http404
    if host.warband is None or host.warband.deleted_at or why_unfit(host.warband):
        raise Refused(gettext("The host’s warband can no longer play. Ask for a new invitation."))
    seat.user, seat.token = user, new_token()
    seat.real_dice, seat.decide_for_me = preferences.real_dice, preferences.decide_for_me
    seat.app_rolls_the_rest = preferences.app_rolls_the_rest
    seat.save()
    _field_warbands(battle, [host, seat], [host.warband, warband])
    announce(battle.pk, battle.version)
    return battle


@transaction.atomic
def take_seat(user: User, token: str) -> Battle:
    """Carry on from another device. The side of a one-device battle leaves for this one."""
    seat = _lock_seat(token)
    other = seat.battle.seats.get(side=1 - seat.side)
    if other.is_held_by(user.pk) and not seat.is_held_by(user.pk):
        raise Refused(gettext("You already play the other side. Open this link on another device."))
    if seat.user_id is None:
        seat.user = user
    elif seat.user_id != user.pk:
        seat.stand_in = user
    seat.token = new_token()
    seat.save()
    game = LoadedBattle(view_battle(user, seat.battle.key))
    if game.battle.shared_by == other.side:
        game.share(None, by=seat.side)
    game.save()
    return game.battle


@transaction.atomic
def withdraw_invitation(user: Visitor, key: str) -> None:
    viewer = view_battle(user, key, lock=True)
    if viewer.is_spectator:
        raise PermissionDenied
    if viewer.battle.status == Status.WAITING:
        announce(viewer.battle.pk, viewer.battle.version + 1)
        viewer.battle.delete()


@transaction.atomic
def start_quick_fight(
    user: User,
    ruleset: Ruleset,
    side_rosters: Sequence[SideRoster],
    wounds: tuple[int | None, int | None],
    preferences: Preferences = USUAL_PREFERENCES,
) -> Battle:
    """Each of `side_rosters` has one fighter, on the ruleset's newest tables."""
    battle = Battle(revision_id=ruleset.newest_revision_id, shared_by=HOST, is_quick=True)
    seats = [Seat(user=holder, **vars(preferences)) for holder in (user, None)]
    one, other = (side.roster.fighters[0].sheet for side in side_rosters)
    state = quick_fight(newest_tables(ruleset), one, other, wounds)
    return store_opening(battle, seats, write_lineup(side_rosters), state)


def _lock_seat(token: str) -> Seat:
    """The battle is locked first, as for a move; the link may have been used meanwhile."""
    battle = Battle.objects.select_for_update(of=["self"]).filter(seats__token=token).first()
    seat = battle and battle.seats.filter(token=token, computer="").first()
    if not seat:
        raise Http404
    return seat


def _field_warbands(battle: Battle, seats: Sequence[Seat], warbands: Sequence[Warband]) -> Battle:
    ruleset = warbands[0].ruleset
    if warbands[1].ruleset != ruleset:
        raise Refused(gettext("Both warbands must belong to the same ruleset."))
    tables = newest_tables(ruleset)
    with translation.override("en"):
        side_rosters = [SideRoster(w.roster_on(tables), w.is_outdated, w.is_demo) for w in warbands]
    seats[0].warband, seats[1].warband = warbands
    battle.revision_id = ruleset.newest_revision_id
    state = opening_state(side_rosters, terms_of(battle))
    return store_opening(battle, seats, write_lineup(side_rosters), state)


def store_opening(
    battle: Battle, seats: Sequence[Seat], lineup: Sequence[StoredSideRoster], state: BattleState
) -> Battle:
    """Every battle starts here. It and its seats need not have been saved before."""
    if state.battlefield is None and any(seat.computer for seat in seats):
        raise Refused(gettext("The computer plays only on screen: it cannot see a real table."))
    battle.lineup = [side.copy() for side in lineup]
    if battle.lineup[0]["name"] == battle.lineup[1]["name"]:
        battle.lineup[1]["name"] += SECOND
    battle.state, battle.turn_limit = write_battle(state), state.turn_limit
    battle.scenario = write_scenario(state.scenario)
    battle.status, battle.awaited = Status.PLAYING, HOST
    battle.step += 1
    battle.version += 1
    battle.save()
    for side, seat, stored in zip(SIDES, seats, battle.lineup, strict=True):
        seat.battle, seat.side = battle, side
        seat.name, seat.is_demo = stored["name"], stored["is_demo"]
        seat.save(update_fields=["warband", "name", "is_demo"] if seat.pk else None)
    battle.steps.create(number=battle.step, kind=StepKind.START, state=battle.state)
    return battle
