"""What the selected fighter could do, from his hex or the one chosen, as the engine has it."""

from dataclasses import dataclass
from functools import cached_property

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
        """The hex chosen, if he can move there."""
        chosen = self.selection.hex
        return chosen if chosen and chosen in self.moves else None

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
        """The weapon chosen comes first, and then on a battlefield the dearest."""

        def preference(index: int) -> tuple[bool, int]:
            price = self.fighter.item(index).price if self.state.battlefield else 0
            return index != self.selection.weapon, -price

        return sorted(self.weapons, key=preference)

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
        return [] if self.to or not self.state.battlefield else self.charges_from_here

    @cached_property
    def charges_from_here(self) -> list[int]:
        if not self.may(actions.Charge):
            return []
        reach = whereabouts.charge_reach(self.state, self.fighter.id)
        enemies = (one for one in self.state.side(1 - self.fighter.side) if not one.is_out)
        return sorted((one.id for one in enemies if reach.charges(one.place)), key=self.distance_to)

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
