"""The two sides of a game, as its page shows them."""

from collections.abc import Container
from typing import NamedTuple

from campaigns.models import Game, Player
from rules.campaign.reporting import Scorecard
from rules.campaign.warband import Veteran
from rules.tables import Item
from rules.text import Text


class Part(NamedTuple):
    """One fighter's part in it."""

    veteran: Veteran
    is_out: bool
    by: Text | None
    victims: list[Text]
    lost: list[Item]


class Side(NamedTuple):
    player: Player
    rating: int
    has_confirmed: bool
    parts: list[Part]


def sides_of(game: Game, scorecard: Scorecard | None, agreed: Container[int] = ()) -> list[Side]:
    """A bye and a forfeit have none."""
    if game.is_settled and not scorecard:
        return []
    line_ups = game.line_ups
    named = [{one.id: one.label for one in line_up.fighters} for line_up in line_ups]
    casualties, losses = (scorecard.casualties, scorecard.losses) if scorecard else ((), ())
    felled_by = {(side, id_): named[1 - side].get(by or 0) for side, id_, by in casualties}

    def part(side: int, one: Veteran) -> Part:
        victims = [named[of][id_] for of, id_, by in casualties if of != side and by == one.id]
        lost = [i for i in dict.fromkeys(one.sheet.items) if (side, one.id, i.slug) in losses]
        return Part(one, (side, one.id) in felled_by, felled_by.get((side, one.id)), victims, lost)

    return [
        Side(player, own.rating, side in agreed, [part(side, one) for one in own.fighters])
        for side, (player, own) in enumerate(zip(game.players, line_ups, strict=True))
    ]


class Claim(NamedTuple):
    """A scorecard in short, to show beside another."""

    winner: Player | None
    conceded_early: bool
    score: tuple[int, ...]
    sides: list[Side]


def claim_of(game: Game, scorecard: Scorecard) -> Claim:
    winner = None if scorecard.winner is None else game.players[scorecard.winner]
    return Claim(winner, scorecard.conceded_early, scorecard.score, sides_of(game, scorecard))
