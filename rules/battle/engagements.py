"""3.2–3.4: charging, and what each fighter of a pair brings to its round."""

from rules.battle.whereabouts import charge_ends, charge_reach
from rules.battlefield import Hex
from rules.events import Charged, RoundBegan
from rules.procedures.clash import Edge
from rules.procedures.melee import Bout, start_rising
from rules.procedures.play import Play
from rules.state import BattleState, Pair, Phase


def charge(
    play: Play,
    battle: BattleState,
    fighter: int,
    target: int,
    falls_short: bool,
    to: Hex | None = None,
) -> BattleState:
    """3.2: a charge counts as moving, and one that falls short is a move."""
    path: tuple[Hex, ...] = ()
    if battle.battlefield:
        to = to or charge_ends(battle, fighter, target)[0]
        path = charge_reach(battle, fighter).path(to) if play.keeps_a_log else ()
    play.report(Charged, fighter, target, falls_short, path)
    battle = battle.put(battle.fighters[fighter]._replace(moved=True, acted=True, hex=to))
    if falls_short:
        return battle
    pair = Pair(fighter, target, charged=True, defends=not battle.opponents(target))
    return battle.changed(pairs=(*battle.pairs, pair))


def begin_round(
    play: Play, battle: BattleState, fighter: int, opponent: int, lunging: tuple[int, ...] = ()
) -> tuple[BattleState, Bout]:
    """Note that this pair fights now, and work out each one's edge."""
    pair = battle.pair(fighter, opponent)
    if pair is None:  # a quick fight
        battle = charge(play, battle, fighter, opponent, falls_short=False)
        pair = battle.pairs[-1]
    free = battle.phase is Phase.FREE
    leads = pair.charger if pair.charged else fighter
    if not free and battle.fighters[leads].side != battle.active:
        leads = opponent
    follows = fighter + opponent - leads
    play.report(RoundBegan, leads, follows, pair.charged)

    def edge(one: int, other: int) -> Edge:
        friends = [battle.fighters[friend].body for friend in battle.fought_by(other)]
        return Edge(
            charged=pair.charged and one == pair.charger,
            defends=pair.defends and one == pair.defender,
            friends=sum(friend.is_standing for friend in friends),
            lunging=one in lunging,
        )

    bout = Bout((leads, follows), (edge(leads, follows), edge(follows, leads)))
    fighters = battle.fighters
    for one in bout.fighters:
        if not battle.fought_by(one):
            fighters = fighters.put_body(start_rising(fighters[one].body))
    battle = battle.changed(
        fighters=fighters,
        phase=Phase.FREE if free else Phase.MELEE,
        pairs=tuple(Pair(*pair.fighters) if other == pair else other for other in battle.pairs),
        fought=(*battle.fought, bout.fighters),
    )
    return battle, bout
