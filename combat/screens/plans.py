"""What the selected fighter could do, from his hex or the one chosen, as the engine has it."""

from dataclasses import dataclass
from functools import cached_property, partial

from combat.screens.selection import Selection
from rules import battle as engine
from rules.battle import BattleState, Fighter, actions, whereabouts
from rules.battle.deeds import deeds_of
from rules.battle.legality import fighter_objections
from rules.battlefield import Hex, distance
from rules.procedures.surroundings import Template
from rules.refusals import Refusal
from rules.scenarios import Deed

MOST_TARGETS_LISTED = 12


def next_to_act(state: BattleState, after: int | None) -> int | None:
    """The roster is gone through in a ring, so that a fighter who was passed over comes last."""
    idle = engine.yet_to_act(state)
    later = [one for one in idle if after is None or one > after]
    return next(iter(later or idle), None)


def _squared_gap(one: Hex, other: Hex) -> int:
    """As the eye measures it, in half hexes."""
    across = 2 * (one.column - other.column) + one.row % 2 - other.row % 2
    return across**2 + 3 * (one.row - other.row) ** 2


@dataclass(frozen=True)
class Plan:
    """At a real table he has no hexes, so only his weapons and his shot are asked for."""

    state: BattleState
    fighter: Fighter
    selection: Selection

    def may(self, kind: type[actions.FighterAction]) -> bool:
        return not any(fighter_objections(self.state, self.fighter, kind))

    @cached_property
    def is_leaving(self) -> bool:
        return self.may(actions.Leave)

    @cached_property
    def moves(self) -> dict[Hex, int]:
        """Where he can go, with the steps that it takes."""
        if not (self.is_leaving or self.may(actions.Move)):
            return {}
        return whereabouts.move_reach(self.state, self.fighter.id).moves()

    @cached_property
    def to(self) -> Hex | None:
        """The hex chosen or, if he cannot move there, the nearest one that he can."""
        chosen = self.selection.hex
        if chosen is None or chosen == self.fighter.hex or self._is_a_charge_to(chosen):
            return None
        if chosen in self.moves:
            return chosen
        return min(self.moves, key=partial(_squared_gap, chosen), default=None)

    @cached_property
    def why_not_there(self) -> Refusal | None:
        """Why he cannot go to the hex chosen."""
        id_, chosen, target = self.fighter.id, self.selection.hex, self.selection.target
        if chosen is None or chosen == self.fighter.hex:
            return None
        if target is not None and self._is_a_charge_to(chosen):
            return engine.why_not(self.state, actions.Charge(id_, target, to=chosen))
        kind = actions.Leave if self.is_leaving else actions.Move
        return engine.why_not(self.state, kind(id_, chosen))

    def _is_a_charge_to(self, hex_: Hex) -> bool:
        target = self.selection.target
        if target is None or target not in self.charges_from_here:
            return False
        return distance(hex_, self.state.fighters[target].place) == 1

    @property
    def origin(self) -> Hex:
        return self.to or self.fighter.place

    @cached_property
    def weapons(self) -> dict[int, Refusal | None]:
        """His ranged weapons, each with the reason that it cannot shoot the target, or anybody."""
        state, target = self.state, self.selection.target
        offers = dict(engine.weapon_offers(state, self.fighter.id, to=self.to))
        if target is None:
            return offers
        return {index: engine.why_not(state, self.shot_with(index, target)) for index in offers}

    @cached_property
    def weapon(self) -> int | None:
        """The one that would fire."""
        return next((index for index in self._preferred if not self.weapons[index]), None)

    @cached_property
    def _preferred(self) -> list[int]:
        return sorted(self.weapons, key=self.preference)

    def preference(self, weapon: int) -> tuple[bool, int, int, bool]:
        """The one chosen comes first, and then on a battlefield the dearest.

        Of two like pistols the spare does, since only the one in his hand can fire in a melee.
        """
        fighter, item = self.fighter, self.fighter.item(weapon)
        price, kind = item.price if self.state.battlefield else 0, fighter.sheet.items.index(item)
        return weapon != self.selection.weapon, -price, kind, weapon in fighter.body.held

    @cached_property
    def shots(self) -> dict[int, actions.Shoot]:
        """For each enemy whom he can shoot, the nearest first, the shot that he would take."""
        found: dict[int, actions.Shoot] = {}
        for weapon in self._preferred:
            for target in engine.legal_targets(self.state, self.fighter.id, weapon, self.to):
                found.setdefault(target, self.shot_with(weapon, target))
        return {target: found[target] for target in sorted(found, key=self.distance_to)}

    @cached_property
    def charges(self) -> list[int]:
        """Whom he can charge, the nearest first. Choosing a move gives that up."""
        if self.to or not self.state.battlefield:
            return []
        return sorted(self.charges_from_here, key=self.distance_to)

    @cached_property
    def charges_from_here(self) -> list[int]:
        if not self.may(actions.Charge):
            return []
        reach = whereabouts.charge_reach(self.state, self.fighter.id)
        enemies = (one for one in self.state.side(1 - self.fighter.side) if not one.is_out)
        return [one.id for one in enemies if reach.charges(one.place)]

    @cached_property
    def charge_ends(self) -> list[Hex]:
        """Where a charge at the chosen target can end, the shortest first."""
        target = self.selection.target
        if target is None or target not in self.charges:
            return []
        return whereabouts.charge_ends(self.state, self.fighter.id, target)

    @property
    def charge_end(self) -> Hex | None:
        chosen = self.selection.hex
        return chosen if chosen in self.charge_ends else next(iter(self.charge_ends), None)

    @cached_property
    def shot(self) -> actions.Shoot | None:
        """At the chosen target."""
        weapon, target = self.weapon, self.selection.target
        return None if weapon is None or target is None else self.shot_with(weapon, target)

    @cached_property
    def template(self) -> Template | None:
        if not (shot := self.shot):
            return None
        return whereabouts.template_on(self.state, shot.fighter, shot.weapon, shot.target, self.to)

    @cached_property
    def deeds(self) -> dict[Deed, Refusal | None]:
        """What the scenario asks of him, each with the reason that he cannot do it there."""
        own = (
            deed for deed in deeds_of(self.state, self.fighter.side) if deed.concerns(self.fighter)
        )
        return {deed: engine.why_not(self.state, self.doing(deed)) for deed in own}

    @cached_property
    def deed_hexes(self) -> dict[Deed, list[Hex]]:
        """The moves after which he could do each, the shortest first."""
        if not (self.deeds and self.state.battlefield) or self.is_leaving:
            return {}
        ways = [
            self.fighter._replace(hex=one) for one in sorted(self.moves, key=self.moves.__getitem__)
        ]
        return {
            deed: [there.place for there in ways if not any(deed.objections(self.state, there))]
            for deed in self.deeds
        }

    def doing(self, deed: Deed) -> actions.Do:
        return actions.Do(self.fighter.id, deed.key, self.to)

    @cached_property
    def threats(self) -> whereabouts.Threats:
        return whereabouts.threats(self.state, self.fighter.id, self.origin)

    def can_preempt(self, enemy: int) -> bool:
        """Whether that enemy could answer the shot at him."""
        return enemy in self.shots and bool(engine.answers_to(self.state, self.shots[enemy]))

    def aimed_at(self, enemy: int) -> Selection:
        """The move chosen is kept for a shot, but not where only a charge makes sense."""
        if not self.state.battlefield:
            return self.selection._replace(target=enemy)
        is_charge = self.to and enemy not in self.shots
        is_charge = is_charge and (not self.weapons or enemy in self.charges_from_here)
        return Selection(self.fighter.id, enemy, hex=None if is_charge else self.to)

    def shot_with(self, weapon: int, target: int) -> actions.Shoot:
        return actions.Shoot(self.fighter.id, weapon, target, to=self.to)

    def distance_to(self, other: int) -> int:
        return distance(self.origin, self.state.fighters[other].place)
