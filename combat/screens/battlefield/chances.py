"""The chances on the tokens. They come after the picture, so that a selection never waits."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from combat.screens.battlefield.plane import centre, xy
from combat.screens.plans import MOST_TARGETS_LISTED, Plan
from rules.battle import actions
from rules.odds import Fate, bystander_odds, hit_chance
from rules.text import percent
from web.heavy import Calculate
from web.wording import decimal


class Chance(NamedTuple):
    fighter: str
    at: str
    percent: str
    damage: str = ""  # on average
    is_friend: bool = False
    can_preempt: bool = False


def has_chances(plan: Plan) -> bool:
    return bool(plan.shots if plan.selection.target is None else plan.template)


def chances(plan: Plan, calculate: Calculate) -> list[Chance]:
    """To hit each target; with one chosen, to wound each who is under the template."""
    if plan.shot and plan.template:
        return _under_the_template(plan, plan.shot, plan.template.covered, calculate)
    shots = list(islice(plan.shots.values(), MOST_TARGETS_LISTED))
    hits = calculate(partial(hit_chance, plan.state, shot) for shot in shots)
    return [
        Chance(
            str(shot.target),
            _at(plan, shot.target),
            percent(hit),
            can_preempt=plan.can_preempt(shot.target),
        )
        for shot, hit in zip(shots, hits, strict=True)
        if hit is not None
    ]


def _under_the_template(
    plan: Plan, shot: actions.Shoot, covered: tuple[int, ...], calculate: Calculate
) -> list[Chance]:
    fates: list[Fate] = calculate(partial(bystander_odds, plan.state, shot, one) for one in covered)
    return [
        Chance(
            str(one),
            _at(plan, one),
            percent(fate.wounded),
            decimal(fate.expected_damage),
            plan.state.fighters[one].side == plan.fighter.side,
            one == shot.target and plan.can_preempt(one),
        )
        for one, fate in zip(covered, fates, strict=True)
    ]


def _at(plan: Plan, fighter: int) -> str:
    is_shooter = fighter == plan.fighter.id
    return xy(centre(plan.origin if is_shooter else plan.state.fighters[fighter].place))
