"""What has just happened, for the top of the dock: a few lines, and the sums behind a tap."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from combat.lineup import Lineup
from combat.log.lines import Names, Phrase
from combat.log.markup import render_phrase
from combat.log.recap import breaks, recap
from combat.log.sounds import sound_of
from combat.models import Battle
from combat.play.loaded import LoadedBattle
from combat.screens.journal import Journal, JournalEntry, latest_actions
from rules.events import ActivationBegan, BattleEnded
from web.markup import joined

MOST_IN_FULL = 16  # of the actions behind a summary; the log has the earlier ones
MOST_SOUNDS = 6


class News(NamedTuple):
    lines: Sequence[SafeString]
    sums: SafeString = SafeString()
    title: SafeString = SafeString()  # Only a summary has one.
    is_brief: bool = False  # Several results share the room of one.
    sounds: str = ""  # At a real table. A battlefield's effects have their own.


def news_of(game: LoadedBattle, journal: Journal) -> News | None:
    """The last action; or all the rounds just fought; or the activation that has just ended."""
    if not (latest := journal.latest):
        return None
    if not _ends_an_activation(latest):
        rounds = list(takewhile(_is_round, journal.entries))
        if len(rounds) == len(journal.entries) and journal.older_than:
            rounds = list(takewhile(_is_round, _activation(game, journal)))
        return _results(game, rounds or [latest])
    activation = _activation(game, journal)
    rounds = list(takewhile(_is_round, activation[1:]))
    is_the_enemys = game.viewer.reader not in (None, latest.side)
    has_begun = any(map(_ends_an_activation, activation[1:]))
    if has_begun and latest.side is not None and (is_the_enemys or not rounds):
        title = Phrase(
            gettext("Last activation: {side}"), side=Names(game.lineup).side(latest.side)
        )
        return _summary(game, activation[:-1], render_phrase(title))
    return _results(game, [latest, *rounds])


def news_since(game: LoadedBattle, step: int, title: str) -> News:
    """One summary of all the actions after this step."""
    actions = list(latest_actions(game.battle, game.lineup, after=step))
    return _summary(game, actions, format_html("{}", title))


def _results(game: LoadedBattle, latest_first: Sequence[JournalEntry]) -> News:
    entries = latest_first[::-1]
    happened = [event for entry in entries for event in entry.events]
    lines = [entry.headline for entry in entries]
    lines += map(render_phrase, breaks(game.lineup, game.state, happened))
    sums = entries[0].lines if len(entries) == 1 and entries[0].has_dice else _sums(entries)
    return News(lines, sums, is_brief=len(entries) > 1, sounds=_sounds(game, entries[-1]))


def _summary(game: LoadedBattle, latest_first: Sequence[JournalEntry], title: SafeString) -> News:
    entries = latest_first[::-1]
    phrases = recap(game.lineup, game.state, [entry.events for entry in entries])
    return News([render_phrase(phrase) for phrase in phrases], _sums(entries), title)


def _sums(entries: Sequence[JournalEntry]) -> SafeString:
    items = [entry.item for entry in entries if entry.has_dice][-MOST_IN_FULL:]
    return format_html('<ol class="plain">{}</ol>', joined(items)) if items else SafeString()


def _sounds(game: LoadedBattle, entry: JournalEntry) -> str:
    heard = () if game.state.battlefield else entry.events
    return " ".join([*filter(None, (sound_of(one, game.lineup) for one in heard))][:MOST_SOUNDS])


def _activation(game: LoadedBattle, journal: Journal) -> list[JournalEntry]:
    """The latest action, and those before it, as far as one that ended an activation."""
    on_the_page = [entry for entry in journal.entries if entry.stands]
    if journal.older_than and not any(map(_ends_an_activation, on_the_page[1:])):
        return _long_activation(game.battle, game.battle.step, game.lineup)
    return _back_to_a_beginning(on_the_page)


@lru_cache(maxsize=128)
def _long_activation(battle: Battle, step: int, lineup: Lineup) -> list[JournalEntry]:
    most = 3 * len(lineup.fighters) + MOST_IN_FULL
    return _back_to_a_beginning(latest_actions(battle, lineup, most=most))


def _back_to_a_beginning(latest_first: Iterable[JournalEntry]) -> list[JournalEntry]:
    found: list[JournalEntry] = []
    for entry in latest_first:
        found.append(entry)
        if found[1:] and _ends_an_activation(entry):
            break
    return found


def _ends_an_activation(entry: JournalEntry) -> bool:
    is_an_end = any(isinstance(one, ActivationBegan | BattleEnded) for one in entry.events)
    return is_an_end and entry.side is not None


def _is_round(entry: JournalEntry) -> bool:
    return entry.is_round
