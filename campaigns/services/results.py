"""A game from its start to its confirmed result."""

import hashlib
from collections.abc import Collection, Sequence
from itertools import zip_longest

from django.utils.translation import gettext, gettext_lazy

from campaigns.models import Campaign, Game, Occasion, System
from campaigns.rosters import roster_of
from campaigns.services import notifying
from campaigns.services.aftermath import finish_what_needs_nobody, queue_aftermath, queue_for_result
from campaigns.services.chronicle import add_record, record_result
from campaigns.services.scenarios import terms_of
from campaigns.services.warbands import require_idle
from combat.lineup import SideRoster, lineup_of
from combat.models import Battle, Seat
from combat.play import lateness
from combat.play.steps import events_in, standing_steps, state_of
from combat.starting import arranged
from rules.battle import SIDES
from rules.campaign import limits, reporting, storage
from rules.campaign.reporting import Report, Scorecard
from web.refusals import Refused
from web.wording import local


def fix_line_ups(game: Game) -> None:
    """11.2. The caller saves the game."""
    _require_open(game)
    if game.has_begun:
        return
    for player in (one for one in game.players if one.has_warband):
        if not game.campaign.is_league:  # Where no warband changes, games may overlap.
            require_idle(player)
        if refusal := limits.why_not_fight(player.warband, game.campaign.tables):
            raise Refused(f"{player}: {local(refusal.text)}")
    store_line_ups(game)


def store_line_ups(game: Game) -> None:
    if not game.has_begun:
        game.stored_line_ups = [storage.write_line_up(line_up) for line_up in game.line_ups]
        game.revision_id = game.campaign.revision_id


def side_rosters_of(game: Game) -> list[SideRoster]:
    sides = zip(game.players, game.line_ups, strict=True)
    return [SideRoster(roster_of(player, line_up)) for player, line_up in sides]


def start_battle(game: Game, *, at_table: bool) -> Battle:
    """If the opponent was quicker, this is the battle that he started."""
    if game.battle:
        return game.battle
    if game.is_on_paper:
        raise Refused(gettext("One side plays without the app, so enter the result instead."))
    fix_line_ups(game)
    seats = [Seat(user_id=one.user_id, computer=one.computer) for one in game.players]
    terms = terms_of(game, at_table=at_table)
    campaign, sides, url = game.campaign, side_rosters_of(game), game.get_absolute_url()
    game.battle = arranged.start(
        campaign.revision_id, seats, sides, terms, url, is_ranked=campaign.is_shared
    )
    game.save()
    return game.battle


def start_over(game: Game) -> None:
    """Its battle is deleted, and both warbands may trade again."""
    _require_open(game)
    if game.battle_id:
        arranged.cancel(game.battle_id)
    game.battle, game.revision, game.stored_line_ups = None, None, []
    _clear_scorecard(game)
    add_record(game.campaign, gettext_lazy("The game %(game)s starts over."), game=game)
    for player in game.players:
        finish_what_needs_nobody(player)


def scorecard_of(game: Game) -> Scorecard | None:
    """What is there to confirm: a form's scorecard, or else that of the finished battle."""
    if game.is_settled or game.is_typed:
        return game.scorecard
    battle = game.battle
    if not battle or not game.is_battle_over:
        return None
    state, events = state_of(lineup_of(battle), battle.state), events_in(standing_steps(battle))
    return reporting.scorecard_of(state, events, game.line_ups, game.campaign.tables)


def digest_of(scorecard: Scorecard | None) -> str:
    """A page sends it, so that nobody confirms or replaces what he has not seen."""
    return hashlib.sha256(repr(scorecard).encode()).hexdigest()[:16] if scorecard else ""


def reports_of(game: Game, scorecard: Scorecard) -> tuple[Report, Report]:
    is_challenge = game.campaign.system == System.CHALLENGES
    return reporting.reports(scorecard, game.line_ups, is_challenge=is_challenge)


def agreed_sides(game: Game, scorecard: Scorecard) -> set[int]:
    """A changed scorecard has to be confirmed anew.

    The computer agrees to the battle's own result. So does a player who is gone, and also to a
    form's that he could see and did not dispute.
    """
    is_undisputed = not (game.is_typed_unseen or game.replaced_scorecard or game.is_overruled)
    silent = {
        side
        for side, player in enumerate(game.players)
        if (player.computer and not game.is_typed) or (not player.is_active and is_undisputed)
    }
    return silent | set(game.confirmed_by if game.scorecard == scorecard else ())


def is_void(game: Game, scorecard: Scorecard) -> bool:
    """11.3: to concede before turn 1 is to forfeit."""
    return scorecard.conceded_early and not game.is_typed and game.is_void_if_forfeited


def report(
    game: Game, scorecard: Scorecard, sides: Collection[int], seen: str | None = None
) -> None:
    """The short form, which counts as confirmed by these sides. `seen` is its page's digest."""
    fix_line_ups(game)
    if scorecard == (known := scorecard_of(game)):
        _agree(game, scorecard, sides)
        return
    if seen not in (None, digest_of(known)):
        advice = gettext(
            "The result has changed since you opened this form. "
            "Save again to replace it with yours."
        )
        raise Refused(advice)
    if game.is_typed and set(game.confirmed_by) != set(sides):
        game.replaced_scorecard = game.stored_scorecard
        words = gettext_lazy("%(game)s: the result that was entered is replaced by another.")
        add_record(game.campaign, words, game=game)
    elif game.replaced_scorecard == storage.FORMAT.encode(scorecard):
        sides = SIDES  # He has come round to what his opponent entered.
    game.is_typed = True
    game.is_typed_unseen = not all(player.is_active for player in game.players)
    _agree(game, scorecard, sides)


def trust_the_battle(game: Game) -> None:
    """Set the short form aside. Both sides then confirm the battle's own result."""
    _require_open(game)
    if game.is_overruled:
        _clear_scorecard(game)
        words = gettext_lazy("%(game)s: the result that was entered gives way to the battle’s own.")
        add_record(game.campaign, words, game=game)


def confirm(game: Game, digest: str, sides: Collection[int]) -> None:
    if game.is_settled:
        return
    if game.battle_id:  # Locked, so that no undo slips in before the seal.
        game.battle = Battle.objects.select_for_update().get(pk=game.battle_id)
    scorecard = scorecard_of(game)
    if scorecard is None or digest != digest_of(scorecard):
        raise Refused(gettext("The result has changed. Look at it again before you confirm."))
    _agree(game, scorecard, sides)


def await_confirmation(game: Game) -> None:
    """Every result that one side has entered or confirmed, and the other has not, comes here."""
    game.save()
    notifying.after_confirmation(game)


def score(game: Game, scorecard: Scorecard, reports: Sequence[Report]) -> None:
    """Copy out what the standings read. The caller saves the game."""
    game.winner, game.victory_points = scorecard.winner, list(scorecard.victory_points)
    game.taken_out = [one.taken_out for one in reports]


def forfeit(game: Game, absent: Collection[int]) -> None:
    _require_open(game)
    if game.is_void_if_forfeited:
        _void(game, absent)
        return
    store_line_ups(game)  # for a correction, should the game turn out to have been played
    game.is_forfeit = True
    game.winner = next((side for side in SIDES if side not in absent), None)
    _settle(game)


def play_for_late(game: Game, late: int) -> None:
    arranged.rule_against(_open_battle(game), late, lateness.hand_to_the_computer)


def award_against_late(game: Game, late: int) -> None:
    """Unlike a forfeit, it leaves the battle's casualties and points standing."""
    arranged.rule_against(_open_battle(game), late, lateness.claim)
    words = gettext_lazy("%(warband)s: out of time, so an organiser has ended the game.")
    add_record(game.campaign, words, game.players[late])
    _clear_scorecard(game)
    game.refresh_from_db(fields=["battle"])
    confirm(game, digest_of(scorecard_of(game)), SIDES)


def settle_for_leaver(game: Game, side: int) -> None:
    """For a player who has left: a forfeit, unless the game has a result."""
    if scorecard := scorecard_of(game):
        _agree(game, scorecard, ())
    else:
        forfeit(game, [side])


def give_bye(game: Game) -> None:
    game.winner = 0
    _settle(game)


def end_campaign(campaign: Campaign) -> None:
    campaign.is_over = True
    campaign.save(update_fields=["is_over"])
    add_record(campaign, gettext_lazy("The last round is played."))


def _void(game: Game, absent: Collection[int] = ()) -> None:
    """11.3: the game is deleted. By 11.2, a warband with nobody fit still gets its laid-up back."""
    words = gettext_lazy("The challenge %(game)s is void: it was given up before turn 1.")
    add_record(game.campaign, words, game=game)
    if game.battle_id:
        arranged.cancel(game.battle_id)
    for player in (game.players[side] for side in absent):
        if player.warband.must_forfeit and not player.aftermath_due:
            queue_aftermath(player, Occasion.FORFEIT)
    game.delete()


def _settle(game: Game, reports: Sequence[Report] = ()) -> None:
    """A bye and a forfeit have no reports."""
    game.is_settled = True
    game.save()
    if game.battle_id:
        arranged.seal(game.battle_id)
    record_result(game)
    for player, own in zip_longest(game.players, reports):
        queue_for_result(player, game, own)
    campaign = game.campaign
    is_last = campaign.round >= campaign.rounds and campaign.system != System.CHALLENGES
    if is_last and not campaign.games.filter(is_settled=False).exists():
        end_campaign(campaign)


def _agree(game: Game, scorecard: Scorecard, sides: Collection[int]) -> None:
    reports = reports_of(game, scorecard)
    is_agreed = agreed_sides(game, scorecard).union(sides).issuperset(SIDES)
    confirmed = game.confirmed_by if game.scorecard == scorecard else ()
    game.confirmed_by = sorted({*confirmed, *sides})
    game.stored_scorecard = storage.FORMAT.encode(scorecard)
    if not is_agreed:
        await_confirmation(game)
    elif is_void(game, scorecard):
        _void(game)
    else:
        score(game, scorecard, reports)
        _settle(game, reports)


def _clear_scorecard(game: Game) -> None:
    game.stored_scorecard = game.replaced_scorecard = None
    game.is_typed, game.is_typed_unseen, game.confirmed_by = False, False, []
    game.save()


def _open_battle(game: Game) -> int:
    _require_open(game)
    if game.battle_id is None:
        raise Refused(gettext("Time has not run out."))
    return game.battle_id


def _require_open(game: Game) -> None:
    if game.is_settled:
        raise Refused(gettext("This game’s result is already confirmed."))
