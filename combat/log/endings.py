"""How a battle ended, in words that are right for whoever reads them."""

from collections.abc import Sequence

from django.utils.translation import pgettext

from rules.battle import SIDES, BattleState, Ending, Result, scoring
from rules.scenarios.shares import is_broken
from web.wording import local


def how_it_ended(result: Result, names: Sequence[str], reader: int | None = None) -> str:
    """As far as the result alone tells. `reader` is his side, if he plays just one."""
    winner, ending = result
    if winner is not None and (words := _of_one_side(ending)):
        return _about(winner if ending is Ending.OBJECTIVE else 1 - winner, words, names, reader)
    return {
        Ending.WIPE_OUT: pgettext("ending", "fought to the last"),
        Ending.AGREEMENT: pgettext("ending", "by agreement"),
        Ending.TURN_LIMIT: pgettext("ending", "on points, at the turn limit"),
        Ending.BROKEN: pgettext("ending", "on points, once a warband was broken"),
        Ending.ALL_GONE: pgettext("ending", "on points, once a warband had left the field"),
    }.get(ending) or pgettext("ending", "both sides met a deciding objective")


def ending_of(state: BattleState, names: Sequence[str], reader: int | None = None) -> str:
    """With what only the last state tells: a broken side may have won, and so may equal points."""
    if (result := state.result) is None:
        return ""
    is_tie = result.winner is not None and state.points[0] == state.points[1]
    is_full_time = result.ending is Ending.TURN_LIMIT
    if not scoring.ended_on_points(state) or (is_full_time and not is_tie):
        return how_it_ended(result, names, reader)
    tie = pgettext("ending", "equal points, so {}").format(local(state.scenario.tie_break.phrase))
    if is_full_time:
        return tie
    cause = _cut_short(state, result.ending, names, reader)
    if is_tie:
        return f"{cause}; {tie}"
    return pgettext("ending", "{}; points decide").format(cause)


def _cut_short(state: BattleState, ending: Ending, names: Sequence[str], reader: int | None) -> str:
    if ending is Ending.BROKEN:
        sides = [side for side in SIDES if is_broken(state, side)]
        both = pgettext("ending", "both warbands are broken")
        words = (
            pgettext("ending", "your warband is broken"),
            pgettext("ending", "the other side is broken"),
            pgettext("ending", "{side} is broken"),
        )
    else:
        sides = [side for side in SIDES if scoring.has_nobody_left(state, side)]
        both = pgettext("ending", "nobody is left on the field")
        words = (
            pgettext("ending", "you have nobody left on the field"),
            pgettext("ending", "the other side has nobody left on the field"),
            pgettext("ending", "{side} has nobody left on the field"),
        )
    return _about(sides[0], words, names, reader) if len(sides) == 1 else both


def _about(side: int, words: tuple[str, str, str], names: Sequence[str], reader: int | None) -> str:
    own, others, anybodys = words
    if reader is None:
        return anybodys.format(side=names[side])
    return own if reader == side else others


def _of_one_side(ending: Ending) -> tuple[str, str, str] | None:
    """For that side itself, for its opponent, and for anybody else."""
    return {
        Ending.CONCESSION: (
            pgettext("ending", "you conceded"),
            pgettext("ending", "the other side conceded"),
            pgettext("ending", "{side} conceded"),
        ),
        Ending.OUT_OF_TIME: (
            pgettext("ending", "your time ran out"),
            pgettext("ending", "the other side ran out of time"),
            pgettext("ending", "{side} ran out of time"),
        ),
        Ending.ROUT: (
            pgettext("ending", "your warband routed"),
            pgettext("ending", "the other side routed"),
            pgettext("ending", "{side} routed"),
        ),
        Ending.HEADHUNT: (
            pgettext("ending", "your dearest fighter has fallen"),
            pgettext("ending", "their dearest fighter has fallen"),
            pgettext("ending", "{side} lost its dearest fighter"),
        ),
        Ending.OBJECTIVE: (
            pgettext("ending", "you met a deciding objective"),
            pgettext("ending", "the other side met a deciding objective"),
            pgettext("ending", "{side} met a deciding objective"),
        ),
    }.get(ending)
