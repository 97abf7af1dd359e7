"""What the last action did, as drawings in order. Styles animate them; some leave a trace."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from combat.lineup import Lineup
from combat.log.sounds import sound_of
from combat.screens.battlefield.plane import HEX_WIDTH, Point, centre, outline, polyline, track, xy
from combat.screens.battlefield.tokens import face_of
from combat.screens.board import side_class
from combat.screens.parts import part
from rules import events as happened
from rules.battle import BattleState, Fighter, Purpose
from rules.battle.landmarks import markers_on
from rules.battlefield import Hex
from rules.events import Event
from rules.outcomes import Aim, Misfire
from rules.scenarios import DEEDS, scorers
from rules.scenarios.shares import broken_by
from rules.text import signed
from web.wording import local

_LETTER = 21  # the width of one on a stamp


class Animation(NamedTuple):
    drawing: SafeString
    hexes: Sequence[Hex]  # where to look
    beat: int  # milliseconds until the next one starts
    moves: int | None = None  # the fighter whose token travels meanwhile


@lru_cache(maxsize=192)
def animations(
    lineup: Lineup, state: BattleState, events: tuple[Event, ...]
) -> tuple[Animation, ...]:
    """An animation's id is a digest of the events up to it. So it stays the same from a pause to
    the action's end, and is played once."""
    found: list[Animation] = []
    digest = 0
    for index, event in enumerate(events):
        digest = crc32(repr(event).encode(), digest)
        for number, one in enumerate(_effects(lineup, state, events, index)):
            sound = "" if number else sound_of(event, lineup)
            found.append(_in_a_group(one, f"{digest}-{number}", sound))
    for side in broken_by(state, events):
        falls = (one for one in events if isinstance(one, happened.Wounded | happened.WoundsSet))
        own = [one for one in falls if not one.left and state.fighters[one.fighter].side == side]
        words, place = pgettext("effect", "Warband broken!"), state.fighters[own[-1].fighter].place
        found.append(
            _in_a_group(_stamp(place, words, side_class(side)), f"{digest}-{side}b", "toll")
        )
    return tuple(found)


def _in_a_group(one: Animation, id_: str, sound: str) -> Animation:
    data = {
        "beat": str(one.beat),
        "moves": "" if one.moves is None else str(one.moves),
        "sound": sound,
    }
    attributes = flatatt({f"data-{name}": value for name, value in data.items() if value})
    return one._replace(
        drawing=format_html('<g id="effect-{}"{}>{}</g>', id_, attributes, one.drawing)
    )


def _effects(
    lineup: Lineup, state: BattleState, events: Sequence[Event], index: int
) -> Iterator[Animation]:
    def place(fighter: int) -> Hex:
        return state.fighters[fighter].place

    def word(fighter: int, text: str, tone: str = "") -> Animation:
        return _at(place(fighter), "word", 320, text=text, tone=tone)

    match event := events[index]:
        case happened.Moved(id_, path) | happened.Charged(id_, _, _, path) if path[1:]:
            side = side_class(state.fighters[id_].side)
            trail = part("battlefield/effects.html#trail", d=track(path), side=side)
            yield Animation(trail, path, min(520, 110 + 60 * len(path)), id_)
        case happened.ThrownBack(id_):
            yield _at(place(id_), "dust", 250)._replace(moves=id_)
        case happened.ShotDeclared(id_, _, target):
            ends = (place(id_), place(target))
            yield Animation(part("battlefield/effects.html#sights", d=track(ends)), ends, 0)
        case happened.PreemptDeclared(id_):
            yield word(id_, pgettext("effect", "Fires back!"))._replace(beat=600)
        case happened.FiredFirst(id_):
            yield _stamp(place(id_), pgettext("effect", "Fires first!"), "quicker")
        case happened.ShotLost(id_):
            yield word(id_, pgettext("effect", "Too late"))
        case happened.Aimed():
            yield from _shot(place(event.fighter), place(event.target), event)
            if event.result is Aim.MISS and event.purpose is not Purpose.THROW:
                yield word(event.target, pgettext("effect", "Miss"))
        case happened.Dodged(id_, succeeded=True):
            yield word(id_, pgettext("effect", "Dodged"))
        case happened.Tested(id_, Purpose.SAVE, passed=True):
            yield word(id_, pgettext("effect", "Clang!"))
        case happened.Misfired(id_, _, result):
            yield _at(place(id_), "misfire", 300)
            yield _stamp(place(id_), pgettext("effect", "Misfire!"), "misfired")
            if result is Misfire.EXPLODES:
                yield _at(place(id_), "blast", 400)
        case happened.Scattered(_, _, Hex() as lands):
            throw = next(e for e in reversed(events[:index]) if isinstance(e, happened.Aimed))
            yield _lob(place(throw.target), lands, "scatter")
        case happened.TemplateCovered(_, hexes, middle) if hexes:
            yield Animation(
                part("battlefield/effects.html#sweep", d=outline(hexes)),
                hexes,
                0 if middle else 400,
            )
            if middle:
                yield _at(middle, "blast", 500)
        case happened.GrenadeShotDown(_, thrower):
            yield _at(place(thrower), "dust", 250)
            yield _stamp(place(thrower), pgettext("effect", "Shot down!"), "quicker")
        case happened.RoundDecided(None, 0):
            began = next(one for one in events if isinstance(one, happened.RoundBegan))
            yield word(began.opponent, pgettext("effect", "Parried"))
        case happened.RoundBegan(one, other):
            between = xy((centre(place(one)) + centre(place(other))) / 2)
            yield Animation(
                part("battlefield/effects.html#clash", at=between), (place(one), place(other)), 350
            )
        case happened.Hit(id_):
            yield _at(place(id_), "hit", 120)
        case happened.Wounded(fighter=id_, damage=damage, left=left):
            earlier = sum(isinstance(one, happened.Wounded) for one in events[:index])
            aside = ("0", "-34", "34")[earlier % 3]  # or a flurry of them would be one blot
            yield _at(place(id_), "word", 320, text=f"−{damage}", tone="damage", aside=aside)
            if not left:
                yield _fall(lineup, state.fighters[id_])
        case happened.Healed(id_, gained):
            yield word(id_, f"+{gained}", "score")
        case happened.Reloaded(id_, _, True):
            yield word(id_, pgettext("effect", "Loaded"))
        case happened.DeedDone(id_, deed):
            yield word(id_, local(DEEDS[deed].cry), "score")
            if state.fighters[id_].has_left:
                yield _fall(lineup, state.fighters[id_], "leave")
        case happened.MarkerDropped(id_):
            yield word(id_, pgettext("effect", "Dropped!"))
        case happened.Scored(side, number, points=points):
            holders = scorers(state.scenario)[number].holders(state)
            held = [one for one in markers_on(state) if holders.get(one.hex) == side]
            for marker in held:
                each = signed(marker.heap * points // sum(one.heap for one in held))
                yield _at(marker.hex, "word", 150, text=each, tone="score")


def _at(hex_: Hex, name: str, beat: int, **details: str) -> Animation:
    return Animation(
        part(f"battlefield/effects.html#{name}", at=xy(centre(hex_)), **details), (hex_,), beat
    )


def _stamp(hex_: Hex, text: str, kind: str) -> Animation:
    """A moment that the player must not miss. The script neither hurries it nor leaves it out."""
    half = _LETTER * len(text) // 2 + 10
    stamp = _at(hex_, "stamp", 1300, text=text, kind=kind, half=str(half))
    across = half // HEX_WIDTH
    corners = [Hex(hex_.column + way * across, hex_.row - 2) for way in (-1, 1)]
    return stamp._replace(hexes=[hex_, *corners])


def _fall(lineup: Lineup, fighter: Fighter, how: str = "fall") -> Animation:
    face, side = face_of(lineup, fighter), side_class(fighter.side)
    return _at(fighter.place, how, 350, face=face, side=side)


def _shot(shooter: Hex, target: Hex, aimed: happened.Aimed) -> Iterator[Animation]:
    if aimed.purpose is Purpose.THROW:
        yield _lob(shooter, target, "throw")
    elif aimed.result is not Aim.FUMBLE:
        start, end = centre(shooter), centre(target)
        along = (end - start) / abs(end - start)
        if aimed.result is Aim.MISS:
            end += along * (50 + 30j)  # past his ear
        muzzle: Point = start + along * 27
        tracer = part("battlefield/effects.html#tracer", d=polyline((muzzle, end)), at=xy(muzzle))
        yield Animation(tracer, (shooter, target), 300)


def _lob(start: Hex, end: Hex, kind: str) -> Animation:
    one, other = centre(start), centre(end)
    top = (one + other) / 2 + complex(0.15, -0.3) * abs(other - one)
    d = f"M{xy(one)}Q{xy(top)} {xy(other)}"
    return Animation(part("battlefield/effects.html#lob", d=d, kind=kind), (start, end), 450)
