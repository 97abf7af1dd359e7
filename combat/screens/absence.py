"""What a player has missed since his last move."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from combat.play.loaded import LoadedBattle
from combat.play.steps import standing_steps
from combat.screens.journal import notes_after
from combat.screens.news import News, news_since


class Absence(NamedTuple):
    since: int  # the step of his last move
    news: News | None  # None if one action at most was missed, which the usual news tells
    notes: list[SafeString]
    replay_url: str  # empty if there were only notes


def absence_of(game: LoadedBattle) -> Absence | None:
    battle, side = game.battle, game.viewer.reader
    since = battle.last_moves.get(str(side), battle.step)
    if side is None or not game.is_between_people or since == battle.step:
        return None
    numbers = list(standing_steps(battle).values_list("number", flat=True))
    missed = sum(number > since for number in numbers)
    notes = notes_after(battle, game.lineup, since, 1 - side)
    if missed < 2 and not notes:
        return None
    news = news_since(game, since, gettext("Since your last move")) if missed > 1 else None
    query = {"step": len(numbers) - missed - 1, "play": 1}
    url = reverse("combat:replay", args=[game.viewer.key], query=query) if missed else ""
    return Absence(since, news, notes, url)
