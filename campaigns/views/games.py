"""One game: a challenge to it, starting it, entering its result, and confirming that."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from campaigns.access import Viewer, changing, require
from campaigns.board import remark_on
from campaigns.commands.games import (
    BOTH_FORFEIT,
    FORFEITS,
    AwardAgainstLate,
    GameCommand,
    PlayForLate,
)
from campaigns.forms.report import ReopenForm, ReportForm
from campaigns.models import Game, Player
from campaigns.pages.sides import claim_of, sides_of
from campaigns.services import corrections, results, rounds
from campaigns.services.chronicle import record_own_ruling
from campaigns.services.scenarios import terms_of
from campaigns.views.common import button, campaign_view, page
from combat.play.clock import late_side
from combat.terms import Terms
from rules.battle import SIDES
from rules.campaign import storage
from rules.campaign.reporting import Scorecard
from web.forms import form_page, number_in, posted, refusals_in


@button(back="players/{player}/")
def challenge(request: HttpRequest, viewer: Viewer, player: Player) -> str:
    require(viewer.commands(player))
    game = rounds.challenge(player, viewer.player(number_in(request.POST.get("rival", ""))))
    return game.get_absolute_url() if game.pk else _where_next(request, viewer, game)


@require_safe
@campaign_view
def game_page(request: HttpRequest, viewer: Viewer, game: Game) -> HttpResponse:
    scorecard, rights = results.scorecard_of(game), viewer.rights_in(game)
    agreed = results.agreed_sides(game, scorecard) if scorecard else set()
    winner = scorecard.winner if scorecard else game.winner
    replaced = None if game.is_settled else game.replaced_scorecard
    history = list(game.records.order_by("pk")) if game.is_settled else []
    return page(
        request,
        viewer,
        "game",
        game=game,
        rights=rights,
        remark=remark_on(game),
        terms=_terms_to_come(game),
        attacker=None if game.attacker is None else game.players[game.attacker],
        sides=sides_of(game, scorecard, agreed),
        scorecard=scorecard,
        digest=results.digest_of(scorecard),
        is_void=scorecard and results.is_void(game, scorecard),
        replaced=replaced and claim_of(game, storage.FORMAT.decode(Scorecard, replaced)),
        history=history if any(record.reason for record in history) else [],
        winner=None if winner is None else game.players[winner],
        may_confirm=rights.sides and (agreed == set(SIDES) or not agreed.issuperset(rights.sides)),
        forfeits=[(FORFEITS[side], game.players[side]) for side in rights.may_forfeit],
        lateness=_lateness(game),
        both_forfeit=BOTH_FORFEIT,
        may_reopen=rights.referees and not corrections.why_not_reopen(game),
        rolling=[game.players[side] for side in rights.sides if game.players[side].aftermath_due],
    )


def _lateness(game: Game) -> dict[str, object]:
    if not game.battle or (side := late_side(game.battle)) is None:
        return {}
    return {
        "player": game.players[side],
        "play": PlayForLate(side),
        "award": AwardAgainstLate(side),
    }


def _terms_to_come(game: Game) -> Terms | None:
    """Once there is a battle, that tells its own."""
    return None if game.is_settled or game.battle_id else terms_of(game)


@button(back="games/{game}/")
def move(request: HttpRequest, viewer: Viewer, game: Game) -> str:
    command, rights = GameCommand.parse(request.POST.get("do", "")), viewer.rights_in(game)
    require(command.is_allowed(rights))
    is_ruling = not game.is_settled and not command.is_allowed(replace(rights, is_organiser=False))
    target = command.carry_out(rights, request.POST)
    if is_ruling and rights.sides and viewer.campaign.is_shared:
        record_own_ruling(game, game.players[rights.sides[0]])
    return target or _where_next(request, viewer, game)


@form_page
@campaign_view
def report(request: HttpRequest, viewer: Viewer, game: Game) -> HttpResponse:
    """For a confirmed result, this is the organiser's correction."""
    rights, known = viewer.rights_in(game), results.scorecard_of(game)
    if game.is_settled and rights.sides and not rights.referees:
        if request.method == "POST":
            late = gettext("The result was confirmed meanwhile. An organiser can correct it.")
            messages.warning(request, late)
        return redirect(_where_next(request, viewer, game))
    require(rights.may_report)
    form, seen = ReportForm(posted(request), game, known), request.POST.get("digest", "")
    if form.is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            latest, scorecard, data = fresh.game(game.pk), form.scorecard, form.cleaned_data
            if data.get("is_forfeit"):
                corrections.correct_forfeit(latest, scorecard.winner, data["reason"])
            elif game.is_settled:
                corrections.correct_result(latest, scorecard, data["reason"])
            else:
                results.report(latest, scorecard, rights.reports_for, seen)
            if "desk" in request.GET and latest.is_settled and latest.pk and not rights.sides:
                return redirect(f"{viewer.url}desk/")
            return redirect(_where_next(request, viewer, latest))
    digest = results.digest_of(known)
    unseen = known and form.is_bound and digest != seen and claim_of(game, known)
    return page(request, viewer, "report", game=game, form=form, digest=digest, unseen=unseen)


@form_page
@campaign_view
def reopen(request: HttpRequest, viewer: Viewer, game: Game) -> HttpResponse:
    require(viewer.rights_in(game).referees)
    if (form := ReopenForm(posted(request))).is_valid():
        with refusals_in(form), changing(viewer) as fresh:
            corrections.reopen(fresh.game(game.pk), form.cleaned_data["reason"])
            return redirect(game)
    return page(request, viewer, "reopen", game=game, form=form)


def _where_next(request: HttpRequest, viewer: Viewer, game: Game) -> str:
    """Straight to the dice, if the result has given him some to roll."""
    if not game.pk:
        messages.info(request, gettext("A challenge that is given up before turn 1 is void."))
        return viewer.url
    for side in viewer.rights_in(game).sides:
        if game.players[side].aftermath_due:
            return f"{game.players[side].get_absolute_url()}after/"
    return game.get_absolute_url()
