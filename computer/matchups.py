"""What one fighter is likely to do to another, from the exact odds of the rules' own procedures.

The odds are worked out once for two unhurt fighters, and then read off for any wounds left. So
the keys are narrow, and a whole game needs only a few hundred calculations.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import lru_cache

from computer.attrition import Exchange, Toll, Tolls, whole_melee
from rules.fighter import Body, Fighter, Fighters, Gear, Posture, Who
from rules.modifiers import total
from rules.odds import Fate, TooLarge
from rules.odds.calculator import Calculator
from rules.odds.duels import Duel
from rules.odds.limits import size_problem
from rules.options import Options
from rules.procedures.clash import Edge
from rules.procedures.hits import burn
from rules.procedures.melee import Bout
from rules.procedures.play import Play
from rules.procedures.shooting import Shot, fire, to_hit
from rules.properties.defence import HARDY
from rules.properties.ranged import RAPID_FIRE
from rules.sheet import Sheet
from rules.tables import Item, MisfireTable, Skill, Stats

_MOST_FRIENDS = 2
# Past these, what is remembered is dropped, so that memory stays flat.
_MOST_BUILDS, _MOST_EXCHANGES, _MOST_TOLLS = 4000, 30_000, 15_000
_MOST_REMEMBERED = 7000  # by the calculator
_GUESS = {2: 0.4}  # wounds lost and their chance, in a fight that is too large to work out
_NO_BONUSES = Stats()


class Matchups:
    """Fighters are named by their `build`: a number for all that matters of one, bar his wounds."""

    def __init__(self, calculator: Calculator) -> None:
        self._calculator = calculator
        self._numbers: dict[object, int] = {}
        self._builds: list[Fighter] = []
        self._in_melee: dict[int, tuple[int, int]] = {}
        self._aimed_at: dict[int, Body] = {}
        self._tolls: dict[object, Tolls] = {}
        self._own_tolls: dict[object, Toll] = {}
        self._dealt_tolls: dict[object, Toll] = {}
        self._exchanges: dict[object, Exchange] = {}

    @property
    def is_full(self) -> bool:
        return (
            len(self._builds) > _MOST_BUILDS
            or len(self._exchanges) > _MOST_EXCHANGES
            or len(self._tolls) > _MOST_TOLLS
            or len(self._own_tolls) + len(self._dealt_tolls) > _MOST_TOLLS
        )

    def emptied(self) -> "Matchups":
        """Without what has outgrown its bound. Hits, clashes and shots serve new builds too."""
        rest = copy(self)
        rest._exchanges = {}
        if len(self._builds) > _MOST_BUILDS or len(self._tolls) > _MOST_TOLLS:
            rest._numbers, rest._builds, rest._tolls = {}, [], {}
            rest._in_melee, rest._aimed_at = {}, {}
        if len(self._own_tolls) + len(self._dealt_tolls) > _MOST_TOLLS:
            rest._own_tolls, rest._dealt_tolls = {}, {}
        return rest

    def build(self, fighter: Fighter) -> int:
        body = fighter.body
        pistols = () if fighter.has_fired else body.sheet.pistols
        loaded = [i for i in pistols if i in body.held and fighter.gear[i] is Gear.READY]
        return self._build(body, tuple(loaded), body.is_down)

    def shot(
        self,
        shooter: int,
        target: int,
        wounds: tuple[int, int],
        weapon: int,
        aim: tuple[bool, int, bool],
    ) -> Exchange:
        """`aim` is whether the range is long, the cover, and whether the shooter has moved."""
        key = shooter, target, wounds, weapon, aim
        if (known := self._exchanges.get(key)) is None:
            own, dealt = self._shot_tolls(shooter, target, weapon, *aim)
            known = self._exchanges[key] = own.harm(wounds[0]), dealt.harm(wounds[1])
        return known

    def melee(
        self,
        one: int,
        other: int,
        wounds: tuple[int, int],
        charging: bool = False,
        friends: int = 0,
    ) -> Exchange:
        """From the next round to the end. With friends there first, the other does not defend."""
        friends = min(friends, _MOST_FRIENDS)
        (one, one_later), (other, other_later) = self._for_melee(one), self._for_melee(other)
        key = one, other, wounds, charging, friends
        if (known := self._exchanges.get(key)) is None:
            first = self._round_tolls(one, other, charging, friends)
            later = self._round_tolls(one_later, other_later, False, friends)
            known = self._exchanges[key] = whole_melee(wounds, first, later)
        return known

    def _build(self, body: Body, loaded: tuple[int, ...], is_down: bool) -> int:
        key = body.sheet, body.main, body.off, is_down, body.stunned, loaded
        number = self._numbers.setdefault(key, len(self._builds))
        if number == len(self._builds):
            sheet, posture = body.sheet, Posture.DOWN if is_down else Posture.STANDING
            fresh = Body(
                Who(0, 0), sheet, sheet.stats.wounds, body.main, body.off, posture, body.stunned
            )
            gear = (Gear.READY,) * len(sheet.items)
            self._builds.append(Fighter(fresh, gear, frozenset(body.held) - set(loaded)))
        return number

    def _for_melee(self, build: int) -> tuple[int, int]:
        """With only what he holds and wears: now, and later, on his feet with no pistol to fire."""
        if build not in self._in_melee:
            fighter = self._builds[build]
            held = fighter.body.held
            body = _stripped(fighter.body, tuple(held))
            loaded = [i for i, old in enumerate(held) if old not in fighter.used]
            now = self._build(body, tuple(loaded), body.is_down)
            self._in_melee[build] = now, self._build(body, (), False)
        return self._in_melee[build]

    def _round_tolls(self, one: int, other: int, charging: bool, friends: int) -> Tolls:
        def fates(calculator: Calculator, fighters: Fighters) -> tuple[Fate, Fate]:
            edges = Edge(charged=charging, friends=friends), Edge(defends=charging and not friends)
            odds = Duel(calculator, fighters, Bout((0, 1), edges)).first_round(self._as_target)
            return odds.a, odds.b

        if one > other and not (charging or friends):  # Such a round is the same from either side.
            return self._round_tolls(other, one, charging, friends)[::-1]
        key = one, other, charging, friends
        if key not in self._tolls:
            self._tolls[key] = self._worked_out(self._builds[one], self._builds[other], fates)
        return self._tolls[key]

    def _as_target(self, number: int) -> int:
        calculator = self._calculator
        known: dict[int, int] = calculator.notes["targets"]
        if number not in known:
            known[number] = calculator.number(_as_target(calculator.states[number]))
        return known[number]

    def _shot_tolls(
        self, shooter: int, target: int, weapon: int, far: bool, cover: int, moved: bool
    ) -> Tolls:
        def fates(calculator: Calculator, fighters: Fighters) -> tuple[Fate, Fate]:
            ends = calculator.once(_fire_and_burn, fighters, shot).items()
            a, b = (Fate.of(fighters[i].body, [(end[i], p) for end, p in ends]) for i in (0, 1))
            return a, b

        body = self._builds[shooter].body
        item = body.sheet.items[weapon]
        shot = Shot(0, 0, 1, body.sheet.range_of(item) if far else 0, cover, moved)
        # Only a flamer's blowback is a hit on its owner.
        own = _stripped(body, (weapon,), is_armoured=item.misfire_table is MisfireTable.FLAMER)
        if (aimed_at := self._aimed_at.get(target)) is None:
            aimed_at = self._aimed_at[target] = _as_target(self._builds[target].body)
        is_rapid = item.properties.has(RAPID_FIRE)
        how = aimed_at, total(to_hit(body.sheet, item, shot)), is_rapid and moved
        # A misfire is his own affair, unless the target's fall can end a burst before it.
        by_him = own.sheet, how if is_rapid or size_problem(aimed_at.sheet) else None
        at_him = item if _adds_nothing(own.sheet, item) else own.sheet, how
        if by_him not in self._own_tolls or at_him not in self._dealt_tolls:
            tolls = self._worked_out(_ready(own), _ready(aimed_at), fates)
            self._own_tolls[by_him], self._dealt_tolls[at_him] = tolls
        return self._own_tolls[by_him], self._dealt_tolls[at_him]

    def _worked_out(
        self, a: Fighter, b: Fighter, fates: Callable[[Calculator, Fighters], tuple[Fate, Fate]]
    ) -> Tolls:
        b = Fighter(Body(Who(1, 1), *b.body[1:]), b.gear, b.used)
        own, dealt = _GUESS, _GUESS
        if not (size_problem(a.sheet) or size_problem(b.sheet)):
            if self._calculator.size > _MOST_REMEMBERED:
                self._calculator = Calculator(self._calculator.options, self._calculator.unarmed)
            self._calculator.trim(_MOST_REMEMBERED)
            self._calculator.work = 0  # It is kept for what it remembers.
            with suppress(TooLarge):
                own, dealt = (fate.damage for fate in fates(self._calculator, Fighters((a, b))))
        return _toll(own, a.wounds), _toll(dealt, b.wounds)


def _ready(body: Body) -> Fighter:
    return Fighter(body, (Gear.READY,) * len(body.sheet.items))


def _adds_nothing(shooter: Sheet, weapon: Item) -> bool:
    """Whether the weapon does in his hands what it would in any, given the roll to hit."""
    return not (shooter.bonuses or weapon.adds_a_characteristic or size_problem(shooter))


def _as_target(body: Body) -> Body:
    return _stripped(body, tuple([i for i in body.held if body.sheet.items[i].is_shield]))


@lru_cache(maxsize=1024)
def _stripped(body: Body, kept: tuple[int, ...], is_armoured: bool = True) -> Body:
    """With these items first, and only armour and effects besides, so that builds share odds."""
    sheet = body.sheet
    rest = [item for item in sheet.items if item.effects or (item.is_armour and is_armoured)]
    items = (*[sheet.items[index] for index in kept], *rest)
    skills = tuple(filter(_counts_in_a_fight, sheet.skills))
    main, off = [kept.index(hand) if hand in kept else None for hand in (body.main, body.off)]
    plain = _sheet(
        sheet.profile, skills, items, None, None, sheet.traits, sheet.applied, sheet.exhausted
    )
    return Body(body.who, plain, body.wounds, main, off, *body[5:])


def _counts_in_a_fight(skill: Skill) -> bool:
    """The other skills only decide who fires first."""
    return bool(skill.effects) or skill.bonuses != _NO_BONUSES or skill.properties.has(HARDY)


_sheet = lru_cache(maxsize=4096)(Sheet)


def _fire_and_burn(play: Play, fighters: Fighters, shot: Shot) -> tuple[Body, ...]:
    """One who is set alight burns once before he can put it out."""
    bodies = [one.body for one in fire(play, fighters, shot).fighters]
    return tuple([play.resolve(burn, body) if body.burning else body for body in bodies])


def _toll(damage: dict[int, float], wounds: int) -> Toll:
    chances = [0.0] * wounds
    for lost, chance in damage.items():
        if lost:  # Rounded: the last digits depend on the order in which the states were met.
            chances[min(lost, wounds) - 1] = round(chance, 9)
    return Toll(chances)


@lru_cache(maxsize=4)
def _current(options: Options, unarmed: Item) -> list[Matchups]:
    return [Matchups(Calculator(options, unarmed))]


def matchups_for(options: Options, unarmed: Item) -> Matchups:
    """Whoever holds a full one can go on with it, since its numbers stay good."""
    held = _current(options, unarmed)
    if held[0].is_full:
        held[0] = held[0].emptied()
    return held[0]
