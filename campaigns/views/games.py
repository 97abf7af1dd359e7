"""One game: a challenge to it, starting it, entering its result, and confirming that."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Viewer, require, view_campaign
from campaigns.forms.report import ReopenForm, ReportForm
from campaigns.pages.sides import claim_of, sides_of
from campaigns.pairings import remark_on
from campaigns.services import corrections, results, rounds
from campaigns.services.chronicle import record_own_ruling
from campaigns.views.common import act, number_in, page, saved
from rules import campaign as rules
from rules.battle import SIDES
from web.forms import form_page, posted
from web.refusals import Refused


@require_POST
def challenge(request: HttpRequest, key: str, number: int) -> HttpResponse:
    def change(viewer: Viewer) -> str:
        require(number in viewer.own)
        rival = viewer.player(number_in(request.POST.get("rival", "")))
        game = rounds.challenge(viewer.player(number), rival)
        return game.get_absolute_url() if game.pk else _where_next(request, viewer, 0)

    return act(request, view_campaign(request.user, key), change, f"players/{number}/")


@require_safe
def game_page(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    game = viewer.game(number)
    scorecard, rights = results.scorecard_of(game), viewer.rights_in(game)
    agreed = results.agreed_sides(game, scorecard) if scorecard else set()
    winner = scorecard.winner if scorecard else game.winner
    replaced = game.replaced_scorecard and not game.is_settled
    history = list(game.records.order_by("pk")) if game.is_settled else []
    return page(
        request,
        viewer,
        "game",
        game=game,
        rights=rights,
        remark=remark_on(game),
        sides=sides_of(game, scorecard, agreed),
        scorecard=scorecard,
        digest=results.digest_of(scorecard),
        is_void=scorecard and results.is_void(game, scorecard),
        replaced=replaced and claim_of(game, rules.read_scorecard(game.replaced_scorecard)),
        history=history if any(record.reason for record in history) else [],
        winner=None if winner is None else game.players[winner],
        may_confirm=rights.sides and (agreed == set(SIDES) or not agreed.issuperset(rights.sides)),
        may_forfeit=[(side, game.players[side]) for side in rights.may_forfeit],
        may_reopen=rights.referees and not corrections.why_not_reopen(game),
        rolling=[game.players[side] for side in rights.sides if game.players[side].aftermath_due],
    )


@require_POST
def move(request: HttpRequest, key: str, number: int) -> HttpResponse:
    def change(viewer: Viewer) -> str | None:
        game, command = viewer.game(number), request.POST.get("do", "")
        rights, digest = viewer.rights_in(game), request.POST.get("digest", "")
        as_player, is_ruling = replace(rights, is_organiser=False), False
        require(rights.sides or rights.referees)
        match command:
            case "battlefield" | "table":
                require(rights.sides)
                return results.start_battle(game, at_table=command == "table").get_absolute_url()
            case "confirm":
                results.confirm(game, digest, rights.sides)
            case "confirm_for_both":
                require(rights.referees)
                is_ruling = not game.is_settled and set(game.confirmed_by) <= set(rights.sides)
                results.confirm(game, digest, SIDES)
            case "forfeit:0" | "forfeit:1" | "forfeit:01":
                absent = {int(side) for side in command.partition(":")[2]}
                require(game.is_settled or absent.issubset(rights.may_forfeit))
                is_ruling = not absent.issubset(as_player.may_forfeit)
                results.forfeit(game, absent)
            case "trust_battle":
                results.trust_the_battle(game)
            case "start_over":
                require(rights.may_start_over)
                is_ruling = not as_player.may_start_over
                results.start_over(game)
            case "call_off":
                rounds.call_off(game)
                return viewer.url
            case _:
                raise Http404
        if is_ruling and rights.sides and game.campaign.is_shared:
            record_own_ruling(game, game.players[rights.sides[0]])
        return _where_next(request, viewer, number)

    return act(request, view_campaign(request.user, key), change, f"games/{number}/")


@form_page
def report(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """For a confirmed result, this is the organiser's correction."""
    viewer = view_campaign(request.user, key)
    game = viewer.game(number)
    rights, known = viewer.rights_in(game), results.scorecard_of(game)
    if game.is_settled and rights.sides and not rights.referees:
        if request.method == "POST":
            late = gettext("The result was confirmed meanwhile. An organiser can correct it.")
            messages.warning(request, late)
        return redirect(_where_next(request, viewer, number))
    require(rights.may_report)
    form, seen = ReportForm(posted(request), game, known), request.POST.get("digest", "")

    def change(fresh: Viewer) -> None:
        latest, scorecard, data = fresh.game(number), form.scorecard, form.cleaned_data
        if data.get("is_forfeit"):
            corrections.correct_forfeit(latest, scorecard.winner, data["reason"])
        elif game.is_settled:
            corrections.correct_result(latest, scorecard, data["reason"])
        elif (now := results.scorecard_of(latest)) != scorecard and results.digest_of(now) != seen:
            raise Refused(
                gettext(
                    "The result has changed since you opened this form. Save again "
                    "to replace it with yours."
                )
            )
        else:
            is_unopposed = latest.other and latest.other.computer
            results.report(latest, scorecard, SIDES if is_unopposed else rights.sides or SIDES)

    if saved(form, viewer, change):
        return redirect(_where_next(request, viewer, number))
    digest = results.digest_of(known)
    unseen = known and form.is_bound and digest != seen and claim_of(game, known)
    return page(request, viewer, "report", game=game, form=form, digest=digest, unseen=unseen)


@form_page
def reopen(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    game, form = viewer.game(number), ReopenForm(posted(request))
    require(viewer.rights_in(game).referees)

    def change(fresh: Viewer) -> None:
        corrections.reopen(fresh.game(number), form.cleaned_data["reason"])

    if saved(form, viewer, change):
        return redirect(_where_next(request, viewer, number))
    return page(request, viewer, "reopen", game=game, form=form)


def _where_next(request: HttpRequest, viewer: Viewer, number: int) -> str:
    """Straight to the dice, if the result has given him some to roll."""
    if not (game := viewer.campaign.games.filter(pk=number).first()):
        messages.info(request, gettext("A challenge that is given up before turn 1 is void."))
        return viewer.url
    for side in viewer.rights_in(game).sides:
        if game.players[side].aftermath_due:
            return reverse("campaigns:after", args=[viewer.key, game.players[side].pk])
    return game.get_absolute_url()
