"""A ruleset's scenarios and battlefields (10.1), as data. `rules/scenarios/` scores them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rules.battlefield import Battlefield, Hex
from rules.described import Described
from rules.hashing import hash_once
from rules.text import Phrased, Text


class Role(Phrased):
    """Whom a one-sided objective or a fixed fighter is for. The attacker deploys in zone `a`."""

    ATTACKER = "attacker", "attacker", "атакующий"
    DEFENDER = "defender", "defender", "защитник"


class EarlyEnd(Phrased):
    """10.3. Whichever it is, a battle also ends when a side has nobody left."""

    BREAK = "break", "when a side is broken", "когда отряд сломлен"
    ROUT = "rout", "by a rout test", "по тесту на бегство"
    NONE = "none", "never", "никогда"


class TieBreak(Phrased):
    """10.2: who wins on equal points."""

    LOSSES = "losses", "the smaller losses win", "побеждает тот, чьи потери меньше"
    FIRST_MOVER = "first_mover", "the first mover wins", "побеждает тот, кто ходит первым"
    NONE = "none", "it is a draw", "ничья"


@dataclass(frozen=True)
class Objective:
    """10.4. Of the fields after `sudden`, a kind reads only those in its `parameters`."""

    kind: str  # a key of `rules.scenarios.KINDS`
    points: int = 1
    role: Role | None = None  # None is for both sides
    sudden: bool = False
    from_turn: int = 1
    at_turn_end: bool = False  # for both sides at once, and not after each one's activation
    parts: int | None = None  # how many shares a warband's price is; None scores the price itself
    stays: bool = False  # he stands in the enemy's zone at the end, and does not leave by it


@dataclass(frozen=True)
class FixedFighter:
    """One of a warband that the scenario fixes. `kit` is what he has beyond his starting kit."""

    role: Role
    name: Text
    profile: str
    kit: tuple[str, ...] = ()
    hex: Hex | None = None  # on the scenario's only battlefield: for all his side or none
    skills: tuple[str, ...] = ()


@hash_once
@dataclass(frozen=True, kw_only=True)
class Scenario(Described):
    briefing: Text = Text("", "")  # noqa: RUF009 - it is frozen
    turns: int | None = None
    objectives: tuple[Objective, ...] = ()
    early_end: EarlyEnd = EarlyEnd.BREAK
    breaks_at: Fraction = Fraction(2, 3)  # the share of its price whose loss breaks a side
    tie_break: TieBreak = TieBreak.LOSSES
    battlefields: tuple[str, ...] = ()  # the slugs of those that suit it; none means any
    markers: int = 4  # at a real table
    fighters: tuple[FixedFighter, ...] = ()
    attacker: int = 0  # the side with that role; it is 1 only in a battle's own copy

    @property
    def has_roles(self) -> bool:
        """Whether it matters which side is the attacker."""
        return bool(self.fighters) or any(objective.role for objective in self.objectives)

    def role_of(self, side: int) -> Role:
        return Role.ATTACKER if side == self.attacker else Role.DEFENDER

    def is_for(self, objective: Objective, side: int) -> bool:
        return objective.role in (None, self.role_of(side))

    def fixed(self, side: int) -> list[FixedFighter]:
        return [fighter for fighter in self.fighters if fighter.role is self.role_of(side)]

    def places(self, side: int) -> tuple[Hex, ...]:
        """Where the side's fixed fighters stand; nothing if their player deploys them."""
        return tuple(fighter.hex for fighter in self.fixed(side) if fighter.hex)

    def without_early_end(self) -> "Scenario":
        return replace(self, early_end=EarlyEnd.NONE)

    def with_roles_swapped(self) -> "Scenario":
        """Play it on `Battlefield.with_zones_swapped`, so that each role keeps its ground."""
        return replace(self, attacker=1 - self.attacker)


@dataclass(frozen=True, kw_only=True)
class NamedBattlefield(Described):
    character: Text = Text("", "")  # noqa: RUF009 - it is frozen
    battlefield: Battlefield
