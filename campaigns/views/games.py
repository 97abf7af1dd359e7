"""One game: starting it, entering its result, and confirming that."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Viewer, require, view_campaign
from campaigns.forms.report import ReportForm
from campaigns.models import Game
from campaigns.pages.sides import sides_of
from campaigns.pairings import remark_on
from campaigns.services import results, rounds
from campaigns.views.common import act, page, saved
from rules.battle import SIDES
from web.forms import form_page, posted


@require_safe
def game_page(request: HttpRequest, key: str, number: int) -> HttpResponse:
    viewer = view_campaign(request.user, key)
    game = viewer.game(number)
    account, own = results.scorecard_of(game), viewer.sides_in(game)
    agreed = results.agreed_sides(game, account) if account else set()
    winner = account.winner if account else game.winner
    return page(
        request,
        viewer,
        "game",
        game=game,
        own=own,
        remark=remark_on(game),
        sides=sides_of(game, account, agreed),
        account=account,
        digest=account and results.digest_of(account),
        winner=None if winner is None else game.players[winner],
        may_confirm=account and not agreed.issuperset(own),
        may_start_over=viewer.may_start_over(game),
        may_report=viewer.may_report(game),
        may_forfeit=[(side, game.players[side]) for side in viewer.may_forfeit(game)],
        rolling=[game.players[side] for side in own if game.players[side].aftermath_due],
    )


@require_POST
def move(request: HttpRequest, key: str, number: int) -> HttpResponse:
    def change(viewer: Viewer) -> str | None:
        game, command = viewer.game(number), request.POST.get("do", "")
        own, digest = viewer.sides_in(game), request.POST.get("digest", "")
        require(own or viewer.is_organiser)
        match command:
            case "battlefield" | "table":
                require(own)
                return results.start_battle(game, at_table=command == "table").get_absolute_url()
            case "confirm":
                results.confirm(game, digest, own)
            case "confirm_for_both":
                require(viewer.is_organiser)
                results.confirm(game, digest, SIDES)
            case "forfeit:0" | "forfeit:1" | "forfeit:01":
                absent = [int(side) for side in command.partition(":")[2]]
                require(game.is_settled or set(absent) <= set(viewer.may_forfeit(game)))
                results.forfeit(game, absent)
            case "trust_battle":
                results.trust_the_battle(game)
            case "start_over":
                require(viewer.may_start_over(game))
                results.start_over(game)
            case "call_off":
                rounds.call_off(game)
                return viewer.url
            case _:
                raise Http404
        return _where_next(viewer, game)

    return act(request, view_campaign(request.user, key), change, f"games/{number}/")


@form_page
def report(request: HttpRequest, key: str, number: int) -> HttpResponse:
    """For a confirmed result, this is the organiser's correction."""
    viewer = view_campaign(request.user, key)
    game = viewer.game(number)
    if game.is_settled and viewer.sides_in(game) and not viewer.is_organiser:
        return redirect(_where_next(viewer, game))
    require(viewer.may_report(game))
    form = ReportForm(posted(request), game, results.scorecard_of(game))

    def change(fresh: Viewer) -> None:
        if game.is_settled:
            results.correct(fresh.game(number), form.account, form.cleaned_data["reason"])
        else:
            results.report(fresh.game(number), form.account, fresh.sides_in(game) or SIDES)

    if saved(form, viewer, change):
        return redirect(_where_next(viewer, game))
    return page(request, viewer, "report", game=game, form=form)


def _where_next(viewer: Viewer, game: Game) -> str:
    """Straight to the dice, if the result has given him some to roll."""
    for side in viewer.sides_in(game):
        if game.players[side].aftermath_due:
            return reverse("campaigns:after", args=[viewer.key, game.players[side].pk])
    return game.get_absolute_url()
