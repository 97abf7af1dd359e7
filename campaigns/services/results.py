"""A game from its start to its confirmed result."""

import hashlib
from collections.abc import Collection

from django.utils.translation import gettext, gettext_lazy

from campaigns.models import Game, Occasion, System
from campaigns.rosters import roster_of
from campaigns.services.aftermath import queue_aftermath
from campaigns.services.warbands import add_record, require_idle
from combat.lineup import SideRoster, lineup_of
from combat.models import Battle, Status
from combat.play.pending import state_of
from combat.play.steps import events_in, standing_steps
from combat.starting import arranged
from combat.terms import Terms
from rules import campaign as rules
from rules.battle import SIDES, Mission
from rules.battlefield import STANDARD_BATTLEFIELDS
from web.refusals import Refused
from web.wording import local


def terms_of(game: Game, *, at_table: bool = False) -> Terms:
    """All the games of a round are on one battlefield."""
    standards = [one.battlefield for one in STANDARD_BATTLEFIELDS.values()]
    battlefield = None if at_table else standards[(game.round - 1) % len(standards)]
    return Terms(mission=Mission(game.mission), rout=True, battlefield=battlefield)


def fix_line_ups(game: Game) -> None:
    """11.2. The caller saves the game."""
    _require_open(game)
    if game.has_begun:
        return
    for player in game.players:
        require_idle(player)
        if refusal := rules.why_not_fight(player.warband, game.campaign.tables):
            raise Refused(f"{player}: {local(refusal.text)}")
    game.stored_line_ups = [rules.write_line_up(line_up) for line_up in game.line_ups]
    game.revision_id = game.campaign.revision_id


def side_rosters_of(game: Game) -> list[SideRoster]:
    sides = zip(game.players, game.line_ups, strict=True)
    return [SideRoster(roster_of(player, line_up.fighters)) for player, line_up in sides]


def start_battle(game: Game, *, at_table: bool) -> Battle:
    """If the opponent was quicker, this is the battle that he started."""
    if game.battle:
        return game.battle
    fix_line_ups(game)
    entrants = [
        arranged.Entrant(side_roster, one.user_id, one.computer)
        for one, side_roster in zip(game.players, side_rosters_of(game), strict=True)
    ]
    terms = terms_of(game, at_table=at_table)
    campaign = game.campaign
    game.battle = arranged.start(
        campaign.revision_id, entrants, terms, game.get_absolute_url(), is_ranked=campaign.is_shared
    )
    game.save()
    return game.battle


def start_over(game: Game) -> None:
    """Its battle is deleted, and both warbands may trade again."""
    _require_open(game)
    if game.battle_id:
        arranged.cancel(game.battle_id)
    game.battle, game.revision, game.stored_line_ups = None, None, []
    game.account, game.is_typed, game.confirmed_by = None, False, []
    game.save()
    add_record(game.campaign, gettext_lazy("The game %(game)s starts over."), game=game)


def scorecard_of(game: Game) -> rules.Scorecard | None:
    """What is there to confirm: a form's account, or else that of the finished battle."""
    if game.is_settled or game.is_typed:
        return rules.read_scorecard(game.account) if game.account else None
    battle = game.battle
    if not battle or battle.status != Status.OVER or battle.state is None:
        return None
    state, events = state_of(lineup_of(battle), battle.state), events_in(standing_steps(battle))
    return rules.scorecard_of(state, events, game.line_ups, game.campaign.tables)


def digest_of(account: rules.Scorecard) -> str:
    """A page sends it, so that nobody confirms what he has not seen."""
    return hashlib.sha256(repr(account).encode()).hexdigest()[:16]


def agreed_sides(game: Game, account: rules.Scorecard) -> set[int]:
    """A changed account has to be confirmed anew.

    The computer agrees to any result, and a player who is gone to that of the battle itself.
    """
    is_same = game.account and rules.read_scorecard(game.account) == account
    silent = {
        side
        for side, player in enumerate(game.players)
        if player.computer or not (player.is_active or game.is_typed)
    }
    return silent | set(game.confirmed_by if is_same else ())


def report(game: Game, account: rules.Scorecard, sides: Collection[int]) -> None:
    """The short form, which counts as confirmed by these sides."""
    fix_line_ups(game)
    game.is_typed = True
    _agree(game, account, sides)


def trust_the_battle(game: Game) -> None:
    """Set the short form aside. Both sides then confirm the battle's own result."""
    _require_open(game)
    if game.is_overruled:
        game.account, game.is_typed, game.confirmed_by = None, False, []
        game.save()


def confirm(game: Game, digest: str, sides: Collection[int]) -> None:
    if game.is_settled:
        return
    if game.battle_id:  # Locked, so that no undo slips in before the seal.
        game.battle = Battle.objects.select_for_update().get(pk=game.battle_id)
    account = scorecard_of(game)
    if account is None or digest != digest_of(account):
        raise Refused(gettext("The result has changed. Look at it again before you confirm."))
    _agree(game, account, sides)


def forfeit(game: Game, absent: Collection[int]) -> None:
    _require_open(game)
    game.is_forfeit, game.account = True, None
    game.winner = next((side for side in SIDES if side not in absent), None)
    _close(game)
    for side, player in enumerate(game.players):
        if side in absent:
            words = gettext_lazy("%(warband)s: a forfeit in the game %(game)s.")
            add_record(game.campaign, words, player, game=game)
        queue_aftermath(player, Occasion.FORFEIT if side in absent else Occasion.BYE)
    end_if_played_out(game)


def walk_away(game: Game, side: int) -> None:
    """A forfeit, unless the battle is over: to leave then would rob its winner of experience."""
    account = scorecard_of(game)
    if account and (not game.is_typed or side in game.confirmed_by):
        _agree(game, account, [side])
    else:
        forfeit(game, [side])


def give_bye(game: Game) -> None:
    game.winner = 0
    _close(game)
    add_record(game.campaign, gettext_lazy("%(warband)s: a bye, which counts as a win."), game.one)
    queue_aftermath(game.one, Occasion.BYE)


def correct(game: Game, account: rules.Scorecard, reason: str) -> None:
    """It mends the standings, and leaves the warbands as they are."""
    if not game.is_settled or not game.other:
        raise Refused(gettext("Only a confirmed result can be corrected."))
    game.winner, game.is_forfeit = account.winner, game.is_forfeit and account.winner is not None
    if game.has_begun and not game.is_forfeit:
        game.taken_out = [one.taken_out for one in rules.reports(account, game.line_ups)]
        game.account = rules.write_scorecard(account)
    game.save()
    words = gettext_lazy(
        "The result of %(game)s is corrected, and the standings with it. "
        "Injuries, experience, income and later pairings are not undone."
    )
    add_record(game.campaign, words, reason=reason, game=game)
    _record_result(game)


def end_if_played_out(game: Game) -> None:
    campaign = game.campaign
    is_last = campaign.round >= campaign.rounds and campaign.system != System.CHALLENGES
    if is_last and not campaign.games.filter(is_settled=False).exists():
        campaign.is_over = True
        campaign.save(update_fields=["is_over"])
        add_record(campaign, gettext_lazy("The last round is played."))


def _agree(game: Game, account: rules.Scorecard, sides: Collection[int]) -> None:
    reports = rules.reports(account, game.line_ups)
    game.confirmed_by = sorted(agreed_sides(game, account) | set(sides))
    game.account = rules.write_scorecard(account)
    if len(game.confirmed_by) < len(SIDES):
        game.save()
        return
    game.winner, game.taken_out = account.winner, [one.taken_out for one in reports]
    _close(game)
    _record_result(game)
    for player, own in zip(game.players, reports, strict=True):
        queue_aftermath(player, Occasion.BATTLE, own)
    end_if_played_out(game)


def _close(game: Game) -> None:
    game.is_settled = True
    game.save()
    if game.battle_id:
        arranged.seal(game.battle_id)


def _record_result(game: Game) -> None:
    if game.winner is None:
        add_record(game.campaign, gettext_lazy("%(game)s: a draw."), game=game)
    else:
        winner, loser = game.players[game.winner], game.players[1 - game.winner]
        words = gettext_lazy("Victory for %(winner)s over %(loser)s.")
        add_record(game.campaign, words, winner, winner=winner, loser=loser)


def _require_open(game: Game) -> None:
    if game.is_settled:
        raise Refused(gettext("This game’s result is already confirmed."))
