"""Starting battles, and taking a seat in one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext

from accounts.models import User, Visitor
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables
from combat.lineup import SideRoster, StoredSideRoster, fixed_side_roster, write_lineup
from combat.models import SECOND, Battle, Pace, Seat, Status, StepKind
from combat.play import actions, clock, notifying
from combat.play.access import view_battle
from combat.play.loaded import HOST, LoadedBattle
from combat.terms import Terms, terms_of
from computer import Level
from rules.battle import (
    SIDES,
    BattleState,
    Phase,
    new_battle,
    quick_fight,
    write_battle,
    write_scenario,
)
from rules.battle.actions import Begin, Deploy
from rules.scenarios.offers import own_battlefields
from rules.shipped_scenarios import DEFAULT_SCENARIO
from warbands.models import Warband
from web.refusals import Refused, refusing_the_forbidden
from web.stream import announce
from web.tokens import new_token

MOST_FIGHTERS = 60  # a side


@dataclass(frozen=True)
class Preferences:
    """What each player chooses for himself."""

    real_dice: bool = False
    decide_for_me: bool = True
    app_rolls_the_rest: bool = False


USUAL_TERMS, USUAL_PREFERENCES = Terms(), Preferences()


def as_chosen(seat: Seat) -> dict[str, str]:
    """Its preferences, as the form of another battle has them."""
    dice = "attacks" if seat.app_rolls_the_rest else "real"
    return {
        "dice": dice if seat.real_dice else "app",
        "decide_for_me": "on" if seat.decide_for_me else "",
    }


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
    warbands: Sequence[Warband | None],
    terms: Terms = USUAL_TERMS,
    preferences: Preferences = USUAL_PREFERENCES,
    computer: Level | None = None,
    ruleset: Ruleset | None = None,
) -> Battle:
    """The computer plays the second warband, or else both are on the host's device.

    A side that the scenario fixes needs no warband. With none at all, name the ruleset.
    """
    battle = Battle(shared_by=None if computer else HOST, **terms.stored)
    other = Seat(computer=computer) if computer else Seat(**vars(preferences))
    seats = [Seat(user=host, **vars(preferences)), other]
    return _field_warbands(battle, seats, warbands, ruleset or _ruleset_of(warbands))


@transaction.atomic
def start_demo(host: User, warbands: Sequence[Warband]) -> Battle:
    """Against the computer, rolled off and deployed, so that a newcomer's first tap is an order."""
    tables = newest_tables(warbands[0].ruleset)
    scenario = tables.scenario(DEFAULT_SCENARIO)
    terms = Terms(scenario=scenario).on(own_battlefields(scenario, tables)[0])
    battle = start_battle(host, warbands, terms, computer=Level.NORMAL)
    game = LoadedBattle(view_battle(host, battle.key))
    actions.begin(game, Begin(), HOST)
    while game.state.phase is Phase.DEPLOYMENT:
        actions.begin(game, Deploy(), game.state.active)
    game.save()
    return game.battle


@transaction.atomic
def invite(
    host: User,
    warband: Warband | None,
    terms: Terms = USUAL_TERMS,
    preferences: Preferences = USUAL_PREFERENCES,
    ruleset: Ruleset | None = None,
) -> Battle:
    """A battle that waits for whoever opens the link of its second seat."""
    ruleset = ruleset or _ruleset_of([warband])
    own = _side_roster_for(terms, HOST, warband, ruleset)
    nobody = SideRoster(replace(own.roster, fighters=()))
    guest = fixed_side_roster(terms.scenario, 1 - HOST, own.roster.tables) or nobody
    with refusing_the_forbidden():  # The host is told now, and not his guest later.
        opening_state([own, guest], terms)
    battle = Battle.objects.create(revision_id=ruleset.newest_revision_id, **terms.stored)
    bringing = {"name": own.roster.name, "is_demo": own.is_demo}
    warband = None if own.is_fixed else warband
    battle.seats.create(side=HOST, user=host, warband=warband, **bringing, **vars(preferences))
    battle.seats.create(side=1 - HOST)
    return battle


def invitation_sides(terms: Terms, ruleset: Ruleset, host: Seat) -> list[SideRoster | None]:
    """The host's as it is now, and the guest's if the scenario fixes it."""
    gone = Refused(gettext("The host’s warband can no longer play. Ask for a new invitation."))
    try:
        sides = [fixed_side_roster(terms.scenario, side, newest_tables(ruleset)) for side in SIDES]
    except KeyError:  # The tables have lost something that a fixed fighter has.
        raise gone from None
    if sides[HOST] is None:
        if host.warband is None or host.warband.deleted_at or why_unfit(host.warband):
            raise gone
        sides[HOST] = side_roster(host.warband)
    return sides


@transaction.atomic
def join(
    user: User, token: str, warband: Warband | None, preferences: Preferences = USUAL_PREFERENCES
) -> Battle:
    seat = _lock_seat(token)
    battle, host = seat.battle, seat.battle.seats.get(side=0)
    if battle.status != Status.WAITING:
        raise Http404
    ruleset = battle.revision.ruleset
    invitation_sides(terms_of(battle), ruleset, host)
    seat.user, seat.token, seat.used_invitation = user, new_token(), token
    seat.real_dice, seat.decide_for_me = preferences.real_dice, preferences.decide_for_me
    seat.app_rolls_the_rest = preferences.app_rolls_the_rest
    seat.save()
    _field_warbands(battle, [host, seat], [host.warband, warband], ruleset)
    announce(battle, battle.version)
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
        announce(viewer.battle, viewer.battle.version + 1)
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


def _ruleset_of(warbands: Sequence[Warband | None]) -> Ruleset:
    return next(warband.ruleset for warband in warbands if warband)


def _side_roster_for(
    terms: Terms, side: int, warband: Warband | None, ruleset: Ruleset
) -> SideRoster:
    """As it is stored: the scenario's, if it has one for this side."""
    with translation.override("en"):
        if fixed := fixed_side_roster(terms.scenario, side, newest_tables(ruleset)):
            return fixed
        if warband and warband.ruleset_id == ruleset.pk:
            return side_roster(warband)._replace(is_demo=warband.is_demo)
    raise Refused(gettext("Both warbands must belong to the same ruleset."))


def _field_warbands(
    battle: Battle, seats: Sequence[Seat], warbands: Sequence[Warband | None], ruleset: Ruleset
) -> Battle:
    terms = terms_of(battle)
    side_rosters = [_side_roster_for(terms, side, warbands[side], ruleset) for side in SIDES]
    for seat, warband, brought in zip(seats, warbands, side_rosters, strict=True):
        seat.warband = None if brought.is_fixed else warband
    battle.revision_id = ruleset.newest_revision_id
    with refusing_the_forbidden():
        state = opening_state(side_rosters, terms)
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
    battle.last_moves = {str(side): battle.step for side in SIDES}
    if battle.shared_by is None and not any(seat.computer for seat in seats):
        clock.run_for(battle, HOST, timezone.now())
    else:
        battle.pace = Pace.LIVE
    battle.save()
    for side, seat, stored in zip(SIDES, seats, battle.lineup, strict=True):
        seat.battle, seat.side = battle, side
        seat.name, seat.is_demo = stored["name"], stored["is_demo"]
        seat.save(update_fields=["warband", "name", "is_demo"] if seat.pk else None)
    battle.steps.create(number=battle.step, kind=StepKind.START, state=battle.state)
    if battle.on_clock is not None:
        notifying.after_opening(battle, seats[HOST])
    return battle
