"""An activation, one order at a time: who acts next, and the best that he can do."""

from collections.abc import Callable

from computer.candidates import Candidate, candidates, may_be_given
from computer.deploying import deploy
from computer.hands import grips, holding
from computer.outlook import Outlook
from computer.weights import Weights
from rules.battle import Action, BattleState, Fighter, Phase, actions

# The work budget: one decision weighs the orders of at most so many fighters.
MOST_WEIGHED = 10

# Gives one fighter's order, or None. With True, it must give one if he has any.
Judge = Callable[[Outlook, Fighter, bool], Action | None]


def choose(battle: BattleState, weights: Weights, seed: int, judge: Judge | None = None) -> Action:
    if battle.phase is Phase.DEPLOYMENT:
        return deploy(battle, weights, seed)
    outlook = Outlook(battle, battle.active, weights, seed)
    waiting = _order_of_play(outlook) if battle.phase is Phase.ACTIONS else []
    for number, fighter in enumerate(waiting[:MOST_WEIGHED], start=1):
        # The last must do something, or those after him would never have their turn.
        must_act = number == MOST_WEIGHED and _has_yet_to_come(outlook, waiting[number:])
        if action := (judge or _by_score)(outlook, fighter, must_act):
            return action
    return _next_round(outlook) if battle.unfought else actions.EndActivation()


def best_order(outlook: Outlook, fighter: Fighter, must_act: bool = False) -> Candidate:
    """If it needs other hands, the order is to change them."""
    best = Candidate(float("-inf"), None)
    for grip in grips(outlook, fighter):
        one = holding(fighter, grip)
        seen = (
            outlook
            if one is fighter
            else Outlook(outlook.battle.put(one), outlook.side, outlook.weights, outlook.seed)
        )
        legal = (
            candidate
            for candidate in candidates(seen, one)
            if (may_be_given(seen.battle, candidate.action) if candidate.action else not must_act)
        )
        found = next(legal, best)
        is_first = best.score == float("-inf")
        if found.score > best.score and (is_first or isinstance(found.action, actions.Shoot)):
            best = (
                found
                if one is fighter
                else Candidate(found.score, actions.ChangeHands(one.id, *grip))
            )
    return best


def yet_to_come(battle: BattleState, actor: int) -> set[int]:
    """The active side's fighters whose turn follows this one's, and that of all who have acted."""
    ranks = {one.id: _rank(one) for one in battle.side(battle.active) if one.wounds or one.acted}
    last = max(rank for id_, rank in ranks.items() if id_ == actor or battle.fighters[id_].acted)
    return {id_ for id_, rank in ranks.items() if rank > last}


def _by_score(outlook: Outlook, fighter: Fighter, must_act: bool) -> Action | None:
    return best_order(outlook, fighter, must_act).action


def _order_of_play(outlook: Outlook) -> list[Fighter]:
    """Guns first, while their targets are not yet in melee; then the strongest pick their fights.

    It goes on from the last who acted, so one who chose to wait is asked again only at the end.
    """
    ranked = sorted(outlook.friends, key=_rank)
    last = max([i for i, one in enumerate(ranked) if one.acted], default=-1)
    return [
        one
        for one in (*ranked[last + 1 :], *ranked[: last + 1])
        if not one.acted or (one.may_fire and one is ranked[last])
    ]


def _rank(fighter: Fighter) -> tuple[bool, int, int]:
    body = fighter.body
    return not body.sheet.has_a_gun, -body.sheet.price, body.who.id


def _has_yet_to_come(outlook: Outlook, rest: list[Fighter]) -> bool:
    last = max((_rank(one) for one in outlook.friends if one.acted), default=None)
    return bool(rest) and (last is None or _rank(rest[0]) > last)


def _next_round(outlook: Outlook) -> Action:
    """The likeliest winner first: he may spare the others their round, and helps them if not."""
    fighters = outlook.battle.fighters

    def gain(pair: tuple[int, int]) -> float:
        lost, dealt = outlook.melee(fighters[pair[0]], fighters[pair[1]], charging=False)
        return dealt - lost

    pairs = [pair.fighters for pair in outlook.battle.unfought[:MOST_WEIGHED]]
    own_first = [(a, b) if fighters[a].side == outlook.side else (b, a) for a, b in pairs]
    return actions.Fight(*(max(own_first, key=gain) if own_first[1:] else own_first[0]))
