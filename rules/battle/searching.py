"""For players who look ahead: every legal action, and a cheap step."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import cast

from rules.battle import actions, offers, whereabouts
from rules.battle.acting import carry_out
from rules.battle.actions import Action, FighterAction
from rules.battle.legality import fighter_objections, first, why_not
from rules.battle.questions import Question, choice_for
from rules.battlefield import Hex
from rules.dice import Dice, RandomSource
from rules.fighter import Who
from rules.procedures.play import Choice, Play, Value
from rules.purposes import Purpose
from rules.state import BattleState

ORDERS: tuple[type[FighterAction], ...] = (
    actions.Move,
    actions.Shoot,
    actions.Charge,
    actions.Do,
    actions.Reload,
    actions.Use,
    actions.Stand,
    actions.PutOut,
    actions.Leave,
    actions.ChangeHands,
    actions.Fight,
)


def legal_actions(battle: BattleState) -> Iterator[Action]:
    """All that moves the battle on. A referee's and the players' agreements are not among them.

    Of several weapons alike only one is listed, a side deploys as it stands, a march is listed as
    its moves, and at a real table a move and what follows it are two actions.
    """
    for action in (actions.Begin(), actions.Deploy(), actions.EndActivation()):
        if not why_not(battle, action):
            yield action
    for fighter in battle.side(battle.active):
        for kind in ORDERS:
            yield from legal_orders(battle, fighter.id, kind)


def legal_orders(
    battle: BattleState, fighter: int, kind: type[FighterAction]
) -> Iterator[FighterAction]:
    """One fighter's actions of one kind."""
    if first(fighter_objections(battle, battle.fighters[fighter], kind)):
        return
    match kind:
        case actions.Move:
            yield from (actions.Move(fighter, to) for to in _ends(battle, fighter))
        case actions.Leave:
            yield from (actions.Leave(fighter, to) for to in _ends(battle, fighter))
        case actions.Shoot:
            yield from _shots(battle, fighter)
        case actions.Charge:
            for target in _allowed(offers.charge_offers(battle, fighter)):
                yield from _charges(battle, fighter, target)
        case actions.Do:
            for to in dict.fromkeys((None, *_ends(battle, fighter))):
                yield from _allowed(offers.deed_offers(battle, fighter, to))
        case actions.Reload:
            weapons = _allowed(offers.reload_offers(battle, fighter))
            yield from (actions.Reload(fighter, weapon) for weapon in weapons)
        case actions.Use:
            yield from _allowed(offers.use_offers(battle, fighter))
        case actions.ChangeHands:
            grips = offers.hand_offers(battle, fighter)[1:]
            yield from (actions.ChangeHands(fighter, *grip) for grip in grips)
        case actions.Fight:
            fights = (actions.Fight(fighter, one) for one in battle.opponents(fighter))
            yield from (fight for fight in fights if not why_not(battle, fight))
        case _:
            yield kind(fighter)


def step(
    battle: BattleState,
    action: Action,
    source: RandomSource,
    chooser: Callable[[Question], Value] | None = None,
) -> BattleState:
    """As `perform`, for an action known to be legal, with no log. By default, standard choices."""
    return carry_out(_Unlogged(battle, source, chooser), battle, action)


def _shots(battle: BattleState, fighter: int) -> Iterator[actions.Shoot]:
    for to in dict.fromkeys((None, *_ends(battle, fighter))):
        for weapon in _allowed(offers.weapon_offers(battle, fighter, to=to)):
            for target in offers.legal_targets(battle, fighter, weapon, to):
                if battle.battlefield:
                    yield actions.Shoot(fighter, weapon, target, to=to)
                    continue
                bands = offers.distance_bands(battle, fighter, weapon, target)
                for band, cover in product(bands, range(3)):
                    yield actions.Shoot(fighter, weapon, target, band.up_to, cover)


def _charges(battle: BattleState, fighter: int, target: int) -> list[actions.Charge]:
    if battle.battlefield is None:
        return [actions.Charge(fighter, target, falls_short) for falls_short in (False, True)]
    ends = whereabouts.charge_ends(battle, fighter, target)
    return [actions.Charge(fighter, target, to=to) for to in ends]


def _ends(battle: BattleState, fighter: int) -> Sequence[Hex | None]:
    """Of a move. At a real table it has none."""
    if battle.battlefield is None:
        return [None]
    has_acted = battle.fighters[fighter].acted
    return [] if has_acted else [*whereabouts.move_reach(battle, fighter).moves()]


def _allowed(found: list[offers.Offer[offers.T]]) -> list[offers.T]:
    return [value for value, refusal in found if not refusal]


class _Unlogged(Play):
    def __init__(
        self, battle: BattleState, source: RandomSource, chooser: Callable[[Question], Value] | None
    ) -> None:
        super().__init__(battle.options, battle.unarmed, battle.battlefield)
        self._source, self._chooser = source, chooser

    def roll_each(self, purpose: Purpose, who: Who, dice: Dice) -> tuple[int, ...]:
        faces = [1 + self._source.randrange(dice.faces) for _ in range(dice.count)]
        return tuple(sorted(faces, reverse=True))

    def choose(
        self,
        purpose: Purpose,
        who: Who,
        options: Sequence[Choice],
        suggestion: Choice,
        showing: tuple[int, ...] = (),
    ) -> Choice:
        if self._chooser is None:
            return suggestion
        return cast(Choice, self._chooser(choice_for(purpose, who, options, suggestion, showing)))
