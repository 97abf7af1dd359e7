"""A battle as one side weighs it: what each fighter is worth, and what an attack would gain."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from computer.attrition import Exchange
from computer.matchups import matchups_for
from computer.stakes import Stakes
from computer.survey import View, survey_of
from computer.weights import Weights
from rules.battle import SIDES, BattleState, Fighter
from rules.fighter import NOBODY, Body, Gear, Who
from rules.procedures.readiness import why_not_fire
from rules.scenario_tables import EarlyEnd
from rules.scenarios.shares import share_to_break, shares
from rules.sheet import Sheet

# However large the battle, a fighter minds only so many of each side: the nearest.
MOST_MINDED = 8


class Outlook:
    def __init__(self, battle: BattleState, side: int, weights: Weights, seed: int = 0) -> None:
        self.battle, self.side, self.weights, self.seed = battle, side, weights, seed
        self.survey = survey_of(battle.ground)
        self.matchups = matchups_for(battle.options, battle.unarmed)
        self.engaged = {fighter for pair in battle.pairs for fighter in pair.fighters}
        self.friends: list[Fighter] = []
        self.enemies: list[Fighter] = []
        for one in battle.fighters:
            if (body := one.body).wounds:
                (self.friends if body.who.side == side else self.enemies).append(one)
        self._weighed: dict[int, tuple[Fighter, int, float, float]] = {}
        # By identity, which is far cheaper than a fighter's hash. An entry keeps its two alive.
        self._charge_gains: dict[tuple[int, int], tuple[float, Fighter, Fighter]] = {}

    @property
    def lead(self) -> int:
        return self.battle.points[self.side] - self.battle.points[1 - self.side]

    def any_of(self, equals: Sequence[int], fighter: Fighter) -> int:
        """The same for one seed, turn and fighter, so that he does not change his mind."""
        return equals[hash((self.seed, self.battle.turn, fighter.id)) // 8 % len(equals)]

    def view(self, fighter: Fighter) -> View:
        return self.survey.view(fighter.place)

    def nearest(self, fighter: Fighter, others: list[Fighter]) -> list[Fighter]:
        if len(others) <= MOST_MINDED:
            return others
        away, place = self.view(fighter).away, self.survey.place
        return sorted(others, key=lambda one: away[place[one.place]])[:MOST_MINDED]

    def shot(
        self, shooter: Fighter, weapon: int, target: Fighter, away: int, cover: int, moved: bool
    ) -> tuple[float, float]:
        """What the shooter and his target stand to lose, in worth."""
        a, b = self._weigh(shooter), self._weigh(target)
        far = is_far(away, shooter.sheet.range_of(shooter.item(weapon)))
        wounds = shooter.body.wounds, target.body.wounds
        return _losses(self.matchups.shot(a[1], b[1], wounds, weapon, (far, cover, moved)), a, b)

    def melee(
        self, one: Fighter, other: Fighter, charging: bool, friends: int = 0
    ) -> tuple[float, float]:
        """The same, in a melee of the two."""
        a, b = self._weigh(one), self._weigh(other)
        wounds = one.body.wounds, other.body.wounds
        lost, dealt = _losses(self.matchups.melee(a[1], b[1], wounds, charging, friends), a, b)
        if charging and not friends and (errand := self.stakes.errands.get(other.id)):
            dealt += self.weights.tie_down * errand / self.stakes.scale
        return lost, dealt

    def charge_gain(self, charger: Fighter, target: Fighter) -> float:
        """For the charger's side."""
        key = id(charger), id(target)
        if key not in self._charge_gains:
            lost, dealt = self.melee(charger, target, charging=True)
            self._charge_gains[key] = dealt - lost, charger, target
        return self._charge_gains[key][0]

    def edge(self, charger: Fighter, target: Fighter) -> float:
        """The same without the objectives, whose worth changes with what anybody holds."""
        build, weights = self.matchups.build, self.weights
        wounds = charger.body.wounds, target.body.wounds
        exchange = self.matchups.melee(build(charger), build(target), wounds, True, 0)
        lost, dealt = (
            self._own_worth(one) * (weights.alive * out + (1 - weights.alive) * share)
            for one, (out, share) in zip((charger, target), exchange, strict=True)
        )
        return dealt - weights.own_losses * lost

    def worth(self, fighter: Fighter) -> float:
        """All that is left of him to lose."""
        _, _, for_out, for_wounds = self._weigh(fighter)
        return for_out + for_wounds * fighter.wounds / fighter.sheet.stats.wounds

    def price_share(self, fighter: Fighter) -> float:
        return (fighter.body.sheet.price + 1) / (self._average_price + 1)

    def _own_worth(self, fighter: Fighter) -> float:
        return 1 - self.weights.price + self.weights.price * self.price_share(fighter)

    @cached_property
    def _average_price(self) -> float:
        prices = [price for side in self.battle.prices for _, price in side]
        return sum(prices) / len(prices)

    @cached_property
    def _toward_an_early_end(self) -> dict[int, float]:
        """What each fighter's fall would add to his side's danger of routing or breaking."""
        battle, weights = self.battle, self.weights
        may_break = battle.scenario.early_end is EarlyEnd.BREAK and battle.turn != battle.turn_limit
        danger: dict[int, float] = {}
        for side in SIDES if weights.rout or weights.broken or weights.breaking else ():
            weight = weights.broken if side == self.side else weights.breaking
            if to_go := battle.losses_before_rout(side):
                danger |= {one.id: weights.rout / to_go for one in battle.side(side)}
            elif may_break and weight and (left := float(share_to_break(battle, side))) > 0:
                parts = shares(battle, side).items()
                danger |= {id_: weight * min(1, share / left) for id_, share in parts}
        return danger

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.battle, self.weights)

    def _weigh(self, fighter: Fighter) -> tuple[Fighter, int, float, float]:
        """His build, and the loss if he goes out and if he loses all his wounds."""
        side, id_ = fighter.body.who
        known = self._weighed.get(id_)
        if known is None or known[0] is not fighter:
            weights = self.weights
            worth = self._own_worth(fighter)
            worth = (worth + weights.bounty * self.stakes.bounty(id_)) / self.stakes.scale
            scale = weights.own_losses if side == self.side else 1
            for_out = scale * (worth * weights.alive + self._toward_an_early_end.get(id_, 0))
            for_wounds = scale * worth * (1 - weights.alive)
            known = self._weighed[id_] = fighter, self.matchups.build(fighter), for_out, for_wounds
        return known


def is_far(away: int, range_: int) -> bool:
    return away > range_ / 2


def ready_weapons(fighter: Fighter, moved: bool = False) -> list[int]:
    """One of each kind."""
    body = fighter.body
    return _ready_weapons(body.sheet, body.off, fighter.gear, fighter.used, moved)


@lru_cache(maxsize=1024)
def _ready_weapons(
    sheet: Sheet, off: int | None, gear: tuple[Gear, ...], used: frozenset[int], moved: bool
) -> list[int]:
    fighter = Fighter(Body(Who(0, NOBODY), sheet, 1, off=off), gear, used)
    ready: dict[object, int] = {}
    for weapon, item in enumerate(fighter.body.sheet.items):
        if (
            item.is_ranged
            and fighter.is_ready(weapon)
            and not why_not_fire(fighter, weapon, moved=moved)
        ):
            ready.setdefault(item, weapon)
    return list(ready.values())


def _losses(
    exchange: Exchange,
    one: tuple[Fighter, int, float, float],
    other: tuple[Fighter, int, float, float],
) -> tuple[float, float]:
    (one_out, one_share), (other_out, other_share) = exchange
    return one_out * one[2] + one_share * one[3], other_out * other[2] + other_share * other[3]
