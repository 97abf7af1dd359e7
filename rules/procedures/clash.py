"""5.3–5.8: the attack dice of a round, and who strikes how many hits."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from rules.bonuses import IN_MELEE, NO_OCCASION, Occasion
from rules.dice import Dice
from rules.effects import Boost, When
from rules.events import Attacked, CombatResult, Rerolled, RoundDecided
from rules.fighter import Body, Who
from rules.modifiers import Modifiers, Reason, modifiers, total
from rules.options import CriticalRule, MeleeHitsRule
from rules.procedures import policy
from rules.procedures.hits import Blow, blow_of
from rules.procedures.play import Play, Step
from rules.procedures.ratings import rating_of
from rules.properties.melee import FUMBLE, HEAVY_WEAPON, KEEPS_AT_BAY, UNBLOCKABLE, WINS_TIES
from rules.purposes import Purpose
from rules.tables import Item

ACTIVE, PASSIVE = 0, 1

Faces = tuple[int, ...]  # highest first
Pool = tuple[Faces, Faces]  # the attack dice that can still be blocked, and those that cannot
_NO_DICE: Pool = (), ()


class Edge(NamedTuple):
    """What a fighter has going for him in one round."""

    charged: bool = False
    defends: bool = False  # he was charged, and was not already engaged (3.4)
    friends: int = 0
    lunging: bool = False
    first: bool = False  # round of the pair; `open_round` fills it in

    @property
    def occasion(self) -> Occasion:
        met = {When.CHARGING: self.charged, When.FIRST_ROUND: self.first}
        return IN_MELEE.union(filter(met.get, met))


class Stance(NamedTuple):
    """All that the dice of a round depend on. His wounds are not part of it."""

    who: Who
    blows: tuple[Blow, ...]  # that his hits alternate between
    guard: Occasion  # for his saves; left empty where it changes nothing
    dice: int  # 0 when he is down
    more_dice: Modifiers  # the effects that are counted in them
    blocks: int
    unblockable: bool
    lunging: bool
    bonuses: Modifiers
    bonus: int
    fumble: int  # what each of his 1s gives the opponent
    stunned: bool
    wins_ties: bool
    loses_ties: bool


class Verdict(NamedTuple):
    winner: int | None  # ACTIVE, PASSIVE, or None for a tie
    hits: tuple[int, int]  # that each of them strikes
    critical: tuple[bool, bool]  # whether his first hit is


def weapons_of(body: Body, unarmed: Item) -> tuple[Item, ...]:
    """2.4: his melee weapons, main hand first."""
    return tuple(body.hands.melee_weapons) or (unarmed,)


def stance_of(body: Body, edge: Edge, unarmed: Item) -> Stance:
    hands, sheet, standing = body.hands, body.sheet, not body.is_down
    weapons, occasion = weapons_of(body, unarmed), edge.occasion if sheet.bonuses else IN_MELEE
    bonuses = rating_of(sheet, Reason.MELEE, occasion, weapons) + modifiers(
        charge=edge.charged * sheet.options.charge_bonus,
        keeps_at_bay=int(edge.defends and hands.have(KEEPS_AT_BAY)),
        friends=edge.friends * sheet.options.friend_bonus,
    )
    bonuses += sheet.boost(Boost.COMBAT_RESULT, occasion, weapons)
    return Stance(
        who=body.who,
        blows=tuple([blow_of(body, weapon, occasion) for weapon in weapons]),
        guard=occasion - IN_MELEE if Boost.SAVE in sheet.bonuses else NO_OCCASION,
        dice=sheet.dice_with(weapons, occasion) if standing else 0,
        more_dice=sheet.boost(Boost.ATTACKS, occasion, weapons),
        blocks=hands.blocks if standing else 0,
        unblockable=hands.have(UNBLOCKABLE),
        lunging=edge.lunging,
        bonuses=bonuses,
        bonus=total(bonuses),
        fumble=max([1, *(item.properties.number(FUMBLE) for item in hands.held)]),
        stunned=body.stunned,
        wins_ties=hands.have(WINS_TIES),
        loses_ties=hands.have(HEAVY_WEAPON),
    )


def for_the_verdict(active: Stance, passive: Stance) -> tuple[Stance, Stance]:
    """Without what only the log and the hits need, so that many pairs share one clash's odds."""
    common = 0 if active.stunned or passive.stunned else passive.bonus

    def bare(one: Stance) -> Stance:
        dice = one.dice, (), one.blocks, one.unblockable, one.lunging
        return Stance(one.who, (), NO_OCCASION, *dice, (), one.bonus - common, *one[-4:])

    return bare(active), bare(passive)


def clash(play: Play, active: Stance, passive: Stance) -> Verdict:
    contest = partial(_contest, play, active, passive)
    lead = play.interleave(_NO_DICE, _attack_dice(active, passive), contest)
    return verdict(play, active, passive, *lead)


def verdict(
    play: Play, active: Stance, passive: Stance, lead: int, his_six: bool, their_six: bool
) -> Verdict:
    options = play.options
    if lead:  # 5.6
        count = 1 if options.melee_hits is MeleeHitsRule.ONE else abs(lead)
        winner, strikes, takes = (ACTIVE, count, 0) if lead > 0 else (PASSIVE, 0, count)
    else:  # 5.7
        winner = None
        strikes = int(active.wins_ties or passive.loses_ties)
        takes = int(passive.wins_ties or active.loses_ties)
    hits = (strikes if active.dice else 0, takes if passive.dice else 0)  # 5.8: no dice, no hits
    name = None if winner is None else (passive if winner else active).who.id
    play.report(RoundDecided, name, hits[0] + hits[1])
    if options.criticals is CriticalRule.SIX:
        return Verdict(winner, hits, (strikes > 0 and his_six, takes > 0 and their_six))
    is_critical = options.is_critical_margin(abs(lead))
    return Verdict(winner, hits, (is_critical and hits[0] > 0, is_critical and hits[1] > 0))


def blows(striker: Stance, target: Stance, hits: int, critical: bool) -> Iterator[Blow]:
    """5.6: the hits alternate between his weapons, and only the first can be critical."""
    for blow in islice(cycle(striker.blows), hits):
        is_plain = not (critical or target.guard)
        yield blow if is_plain else blow._replace(critical=critical, finds_him=target.guard)
        critical = False


def _contest(
    play: Play, active: Stance, passive: Stance, his_pool: Pool, their_pool: Pool
) -> tuple[int, bool, bool]:
    """By how much the active one leads, and whether each has a 6 that may yet count."""
    (_, his), (_, theirs) = his_pool, their_pool
    lead = combat_result(play, active, his, theirs.count(1) * passive.fumble)
    lead -= combat_result(play, passive, theirs, his.count(1) * active.fumble)
    return lead, lead >= 0 and 6 in his, lead <= 0 and 6 in theirs


def _attack_dice(active: Stance, passive: Stance) -> Iterator[Step[Pool]]:
    """5.3, 5.4: both roll; then the blocks, the active side's first; then a lunge's re-roll."""
    rolling = [
        (which, one, other, 0 if one.unblockable else other.blocks)
        for which, one, other in ((ACTIVE, active, passive), (PASSIVE, passive, active))
        if one.dice
    ]
    for which, one, _, blocks in rolling:
        within_reach = one.dice if one.lunging else blocks + 1
        yield which, _roll, (one.who, Dice(one.dice, 6), within_reach, one.more_dice)
    for which, one, other, blocks in reversed(rolling):
        yield from [(which, _block, (one.who, other.who))] * blocks
    for which, one, _, _ in rolling:
        if one.lunging:
            yield which, _reroll_in_lunge, one.who
        yield which, _settle, None


def _roll(play: Play, _: Pool, attack: tuple[Who, Dice, int, Modifiers]) -> Pool:
    who, pool, within_reach, effects = attack
    dice = play.roll_each(Purpose.ATTACK, who, pool)
    play.report(Attacked, who.id, dice, effects)
    return _what_counts(play, dice, within_reach), ()


def _block(play: Play, pool: Pool, fighters: tuple[Who, Who]) -> Pool:
    """5.4: a block takes the highest die not yet blocked, and the new result stands."""
    (unblocked, settled), (owner, blocker) = pool, fighters
    if not unblocked:
        return pool
    old = unblocked[0]
    if not play.choose(Purpose.BLOCK, blocker, (True, False), policy.blocks(old), (old,)):
        return (), unblocked + settled
    new = play.roll(Purpose.BLOCKED_DIE, owner)
    play.report(Rerolled, owner.id, blocker.id, old, new)
    return unblocked[1:], _ordered((*settled, new))


def _reroll_in_lunge(play: Play, pool: Pool, who: Who) -> Pool:
    """5.2: any one die, even a blocked one."""
    dice = _ordered(pool[0] + pool[1])
    options: tuple[int | None, ...] = (*dict.fromkeys(dice), None)
    old = play.choose(Purpose.LUNGE_REROLL, who, options, policy.lunge_reroll(dice), dice)
    if old is not None:
        new, place = play.roll(Purpose.LUNGE_DIE, who), dice.index(old)
        play.report(Rerolled, who.id, None, old, new)
        dice = _ordered((*dice[:place], new, *dice[place + 1 :]))
    return (), dice


def _settle(play: Play, pool: Pool, _: None) -> Pool:
    return (), _what_counts(play, _ordered(pool[0] + pool[1]), 1)


def _what_counts(play: Play, dice: Faces, highest: int) -> Faces:
    """The few highest dice, and the 1s. Forgetting the rest spares the odds most of their work."""
    if play.options.extra_sixes:
        highest = max(highest, dice.count(6))
    return dice[:highest] + (1,) * dice[highest:].count(1)


def combat_result(play: Play, stance: Stance, dice: Faces, fumbles: int) -> int:
    """5.5"""
    highest, bonuses = dice[0] if dice else 0, stance.bonuses
    result = highest + stance.bonus + fumbles
    if play.options.extra_sixes and (sixes := dice[1:].count(6)):
        result, bonuses = result + sixes, bonuses + modifiers(extra_sixes=sixes)
    if stance.stunned:
        result //= 2
    play.report(CombatResult, stance.who.id, highest, bonuses, fumbles, stance.stunned, result)
    return result


def _ordered(dice: Faces) -> Faces:
    return tuple(sorted(dice, reverse=True))
