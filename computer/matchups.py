"""What one fighter is likely to do to another, from the exact odds of the rules' own procedures.

The odds are worked out once for two unhurt fighters, and then read off for any wounds left. So
the keys are narrow, and a whole game needs only a few hundred calculations.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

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
from rules.tables import Item

# A round that is further off counts for less, since others may join in or the battle may end.
LATER_ROUND = 0.8
_MOST_FRIENDS = 2
_MOST_BUILDS = 2000
_MOST_STATES = 50_000

Damage = tuple[tuple[int, float], ...]  # each number of wounds lost, bar none, and its chance
_GUESS: Damage = ((2, 0.4),)  # for a fight that is too large to work out


class Harm(NamedTuple):
    """What a fighter stands to lose."""

    out: float = 0  # the chance that he is taken out
    share: float = 0  # of all his wounds


Exchange = tuple[Harm, Harm]  # to the one who attacks, and to his opponent


class Matchups:
    """Fighters are named by their `build`: a number for all that matters of one, bar his wounds."""

    def __init__(self, options: Options, unarmed: Item) -> None:
        self._options, self._unarmed = options, unarmed
        self._calculator = Calculator(options, unarmed)
        self._numbers: dict[object, int] = {}
        self._builds: list[Fighter] = []
        self._damage: dict[object, tuple[Damage, Damage]] = {}
        self._exchanges: dict[object, Exchange] = {}

    @property
    def is_full(self) -> bool:
        return len(self._builds) > _MOST_BUILDS

    def build(self, fighter: Fighter) -> int:
        body = fighter.body
        loaded = tuple(
            [i for i in body.held if not fighter.has_fired and fighter.gear[i] is Gear.READY]
        )
        return self._build(body, loaded, body.is_down)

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
        if key not in self._exchanges:
            own, dealt = self._shot_damage(shooter, target, weapon, *aim)
            self._exchanges[key] = (
                self._harm(shooter, wounds[0], own),
                self._harm(target, wounds[1], dealt),
            )
        return self._exchanges[key]

    def melee(
        self,
        one: int,
        other: int,
        wounds: tuple[int, int],
        charging: bool = False,
        friends: int = 0,
    ) -> Exchange:
        """From the next round to the end. With friends there first, the other does not defend."""
        key = one, other, wounds, charging, min(friends, _MOST_FRIENDS)
        if key not in self._exchanges:
            self._exchanges[key] = self._fight(*key)
        return self._exchanges[key]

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

    def _settled(self, build: int) -> int:
        """As he is in a later round: on his feet, and with no pistol to fire."""
        return self._build(self._builds[build].body, (), False)

    def _fight(
        self, one: int, other: int, wounds: tuple[int, int], charging: bool, friends: int
    ) -> Exchange:
        a, b = wounds
        taken, dealt = self._round_damage(one, other, charging, friends)
        sums = [*self._harm(one, a, taken), *self._harm(other, b, dealt)]
        later = self._settled(one), self._settled(other)
        # As a rule only one of the two is hurt in a round.
        hurt = sum(chance for _, chance in (*taken, *dealt))
        ends = [((a - lost, b), p) for lost, p in taken if lost < a]
        ends += [((a, b - lost), p) for lost, p in dealt if lost < b]
        unhurt = max(0.0, 1 - hurt)
        repeats = later == (one, other) and not charging
        for left, chance in ends if repeats else [*ends, (wounds, unhurt)]:
            mine, his = self.melee(*later, left, False, friends)
            weight = LATER_ROUND * chance / max(1.0, hurt)
            sums = [
                so_far + weight * part for so_far, part in zip(sums, (*mine, *his), strict=True)
            ]
        if repeats:
            sums = [part / (1 - LATER_ROUND * unhurt) for part in sums]
        return Harm(*sums[:2]), Harm(*sums[2:])

    def _round_damage(
        self, one: int, other: int, charging: bool, friends: int
    ) -> tuple[Damage, Damage]:
        def fates(fighters: Fighters) -> tuple[Fate, Fate]:
            edges = Edge(charged=charging, friends=friends), Edge(defends=charging and not friends)
            odds = Duel(self._calculator, fighters, Bout((0, 1), edges)).first_round()
            return odds.a, odds.b

        return self._worked_out((one, other, charging, friends), one, other, fates)

    def _shot_damage(
        self, shooter: int, target: int, weapon: int, far: bool, cover: int, moved: bool
    ) -> tuple[Damage, Damage]:
        def fates(fighters: Fighters) -> tuple[Fate, Fate]:
            ends = self._calculator.chances(_fire_and_burn, fighters, shot).items()
            a, b = (Fate.of(fighters[i].body, ((end[i], p) for end, p in ends)) for i in (0, 1))
            return a, b

        sheet = self._builds[shooter].sheet
        item = sheet.items[weapon]
        shot = Shot(0, weapon, 1, sheet.range_of(item) if far else 0, cover, moved)
        aimed_at = self._builds[target].body
        key = (
            sheet,
            item,
            self._build(aimed_at, (), aimed_at.is_down),
            total(to_hit(sheet, item, shot)),
            moved,
        )
        return self._worked_out(key, shooter, target, fates)

    def _worked_out(
        self, key: object, one: int, other: int, fates: Callable[[Fighters], tuple[Fate, Fate]]
    ) -> tuple[Damage, Damage]:
        if key in self._damage:
            return self._damage[key]
        a, b = self._builds[one], self._builds[other]
        b = b._replace(body=b.body._replace(who=Who(1, 1)))
        found = _GUESS, _GUESS
        if not (size_problem(a.sheet) or size_problem(b.sheet)):
            if len(self._calculator.states) > _MOST_STATES:
                self._calculator = Calculator(self._options, self._unarmed)
            self._calculator.work = 0  # It is kept for what it remembers.
            with suppress(TooLarge):
                own, others = fates(Fighters((a, b)))
                found = _damage_of(own), _damage_of(others)
        self._damage[key] = found
        return found

    def _harm(self, build: int, wounds: int, damage: Damage) -> Harm:
        out = sum(chance for lost, chance in damage if lost >= wounds)
        lost = sum(min(lost, wounds) * chance for lost, chance in damage)
        return Harm(out, lost / self._builds[build].sheet.stats.wounds)


def _fire_and_burn(play: Play, fighters: Fighters, shot: Shot) -> tuple[Body, ...]:
    """One who is set alight burns once before he can put it out."""
    bodies = [one.body for one in play.resolve(fire, fighters, shot).fighters]
    return tuple([play.resolve(burn, body) if body.burning else body for body in bodies])


def _damage_of(fate: Fate) -> Damage:
    # Rounded, because the last digits depend on the order in which the calculator met its states.
    return tuple((lost, round(chance, 9)) for lost, chance in fate.damage.items() if lost)


_remembered = lru_cache(maxsize=8)(Matchups)


def matchups_for(options: Options, unarmed: Item) -> Matchups:
    if _remembered(options, unarmed).is_full:
        _remembered.cache_clear()
    return _remembered(options, unarmed)
