"""A fighter's story: round by round, whom he fought and what it did to him."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from campaigns.models import Game, Player
from campaigns.pages.sides import Part, sides_of
from rules.campaign.entries import Entry


class Fight(NamedTuple):
    game: Game
    rival: Player
    has_won: bool
    part: Part


@dataclass
class Chapter:
    fights: list[Fight] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


@lru_cache(maxsize=64)
def story_of(player: Player, fighter: int, version: str) -> list[tuple[int, Chapter]]:
    """This round has a chapter even while it is empty, for a trade to add to."""
    chapters = defaultdict(Chapter, {player.campaign.round: Chapter()})
    for game in player.games.filter(is_settled=True).select_related("one", "other"):
        if scorecard := game.scorecard:
            side = game.players.index(player)
            parts = sides_of(game, scorecard)[side].parts
            for part in (one for one in parts if one.veteran.id == fighter):
                fight = Fight(game, game.players[1 - side], game.winner == side, part)
                chapters[game.round].fights.append(fight)
    for record in player.records.order_by("pk"):
        for entry in (one for one in record.entries if one.fighter == fighter):
            chapters[record.round].entries.append(entry)
    return sorted(chapters.items())
