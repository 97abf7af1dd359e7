"""Writing the chronicle."""

from collections.abc import Sequence

from django.utils import translation
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.models import Campaign, Game, Player, Record
from rules.campaign import storage
from rules.campaign.entries import Entry


def add_record(
    campaign: Campaign,
    words: StrOrPromise,
    player: Player | None = None,
    entries: Sequence[Entry] = (),
    *,
    reason: str = "",
    is_routine: bool = False,
    of_round: int | None = None,
    result_of: Game | None = None,
    **names: object,
) -> Record:
    """`words` is a lazy message, with a place for each of `names` and for the `warband`."""

    def said_in(language: str) -> str:
        with translation.override(language):
            return str(words) % {"warband": player, "game": result_of, **names}

    if of_round is None:
        of_round = (result_of or campaign).round
    return campaign.records.create(
        player=player,
        game=result_of,
        round=of_round,
        en=said_in("en"),
        ru=said_in("ru"),
        reason=reason,
        is_routine=is_routine,
        stored_entries=storage.write_entries(entries) if entries else None,
    )


def record_result(game: Game) -> None:
    campaign = game.campaign
    if game.other is None:
        add_record(campaign, gettext_lazy("%(warband)s: a bye, which counts as a win."), game.one)
    elif game.is_forfeit:
        words = gettext_lazy("%(warband)s: a forfeit in the game %(game)s.")
        for side, player in enumerate(game.players):
            if side != game.winner:
                add_record(campaign, words, player, result_of=game)
    elif game.winner is None:
        add_record(campaign, gettext_lazy("%(game)s: a draw."), result_of=game)
    else:
        winner, loser = game.players[game.winner], game.players[1 - game.winner]
        words = gettext_lazy("Victory for %(winner)s over %(loser)s.")
        add_record(campaign, words, winner, result_of=game, winner=winner, loser=loser)


def record_correction(game: Game, words: StrOrPromise, reason: str) -> None:
    """The lines that gave its result so far stay, marked as corrected."""
    game.records.filter(reason="").update(is_corrected=True)
    add_record(game.campaign, words, reason=reason, result_of=game)


def record_own_ruling(game: Game, player: Player) -> None:
    words = gettext_lazy("%(warband)s: its player has ruled on his own game, as an organiser.")
    add_record(game.campaign, words, player)
