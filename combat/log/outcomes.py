"""Who did what to whom in an action. A name is never declined, so any name fits its sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from combat.log.hits import wounds_left
from combat.log.lines import Names, Phrase
from combat.log.shooting import misfire_outcome
from combat.log.wording import describe_event
from rules import events
from rules.events import Event
from rules.outcomes import Cause
from rules.purposes import Purpose


class Gravity(IntEnum):
    """The gravest outcome of an action leads its headline."""

    NO_HARM = 0
    WOUND = 1
    MISFIRE = 2
    FALL = 3


class Outcome(NamedTuple):
    gravity: Gravity
    phrase: Phrase
    note: str = ""
    victim: int | None = None


@dataclass
class _Harm:
    """All that one fighter did to another. Fire and a weapon that bursts are nobody's doing."""

    by: int | None
    target: int
    is_shot: bool
    is_dodged: bool = False
    is_hit: bool = False
    lost: int = 0
    left: int | None = None


def outcomes_of(happened: Sequence[Event], names: Names) -> Iterator[Outcome]:
    quicker = next((one.fighter for one in happened if isinstance(one, events.FiredFirst)), None)
    stopped = {one.fighter for one in happened if isinstance(one, events.Misfired)}
    for harm in _harms(happened):
        if harm.is_hit or harm.lost or harm.by not in stopped:
            yield _in_words(harm, names, is_first=harm.by == quicker is not None)
    for event in happened:
        match event:
            case events.Misfired(fighter, _weapon, result):
                phrase = Phrase(_("{who} misfires"), who=names.fighter(fighter))
                yield Outcome(Gravity.MISFIRE, phrase, misfire_outcome(result))
            case events.GrenadeShotDown():
                yield Outcome(Gravity.MISFIRE, describe_event(event, names).phrase)
            case events.RoundDecided(winner, 0):
                began = next(one for one in happened if isinstance(one, events.RoundBegan))
                one, other = names.fighter(began.fighter), names.fighter(began.opponent)
                tie = Phrase(_("{who} and {other} trade blows in vain"), who=one, other=other)
                phrase = tie if winner is None else describe_event(event, names).phrase
                yield Outcome(Gravity.NO_HARM, phrase)


def _harms(happened: Sequence[Event]) -> list[_Harm]:
    found: dict[tuple[int | None, int], _Harm] = {}
    is_shooting, shooter = False, None

    def between(by: int | None, target: int) -> _Harm:
        by = None if by == target else by
        return found.setdefault((by, target), _Harm(by, target, is_shooting))

    for event in happened:
        match event:
            case events.Aimed(purpose=Purpose.INTERCEPT):
                pass
            case events.Aimed() | events.FiredPointBlank():
                is_shooting, shooter = True, event.fighter
                between(shooter, event.target)
            case events.RoundDecided():
                is_shooting = False
            case events.Dodged(fighter, succeeded=True):
                between(shooter, fighter).is_dodged = True
            case events.Hit(fighter, by):
                harm = between(by, fighter)
                harm.is_hit, harm.is_shot = True, is_shooting
            case events.Wounded(fighter, by, cause):
                harm = between(None if cause in (Cause.FIRE, Cause.EXPLOSION) else by, fighter)
                harm.lost, harm.left = harm.lost + event.lost, event.left
    return [harm for harm in found.values() if harm.by is not None or harm.lost]


def _in_words(harm: _Harm, names: Names, *, is_first: bool) -> Outcome:
    target = names.fighter(harm.target)
    who = target if harm.by is None else names.fighter(harm.by)
    is_friend = harm.by is not None and who.side == target.side
    if is_friend and harm.left == 0:
        phrase = Phrase(_("{who} takes out a friend, {target}"), who=who, target=target)
        return Outcome(Gravity.FALL, phrase, victim=harm.target)
    notes = (
        _("firing first") if is_first else "",
        _("a friend") if is_friend else "",
        wounds_left(harm.left) if harm.left else "",
    )
    gravity = Gravity.FALL if harm.left == 0 else Gravity.WOUND if harm.lost else Gravity.NO_HARM
    phrase = Phrase(_sentence(harm), who=who, target=target, lost=harm.lost)
    return Outcome(gravity, phrase, ", ".join(filter(None, notes)), harm.target)


def _sentence(harm: _Harm) -> str:
    lost = harm.lost
    if harm.left == 0 and harm.by is None:
        return _("{who} is out of action")
    if harm.left == 0:
        return _("{who} brings down {target}") if harm.is_shot else _("{who} cuts down {target}")
    if harm.by is None:
        return ngettext("{who} loses {lost} wound", "{who} loses {lost} wounds", lost)
    if lost and harm.is_shot:
        return ngettext("{who} hits {target} for {lost}", "{who} hits {target} for {lost}", lost)
    if lost:
        return ngettext(
            "{who} strikes {target} for {lost}", "{who} strikes {target} for {lost}", lost
        )
    if harm.is_hit:
        return _("{who} hits {target}, but does no harm")
    return _("{who} attacks, but {target} dodges") if harm.is_dodged else _("{who} misses {target}")
