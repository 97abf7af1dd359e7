"""10.4: what an objective lets a fighter do, such as pick up a marker."""

from rules import refusals
from rules.events import DeedDone
from rules.fighter import Fighter
from rules.procedures.play import Play
from rules.refusals import Objections, unless
from rules.scenarios import DEEDS, Deed, scorers_for
from rules.state import BattleState


def deeds_of(battle: BattleState, side: int) -> list[Deed]:
    own = scorers_for(battle.scenario, side)
    return list(dict.fromkeys(deed for scorer in own for deed in scorer.deeds))


def deed_objections(battle: BattleState, fighter: Fighter, key: str) -> Objections:
    yield unless(DEEDS.get(key) in deeds_of(battle, fighter.side), refusals.NOT_IN_THIS_SCENARIO)
    yield from DEEDS[key].objections(battle, fighter)


def do(play: Play, battle: BattleState, fighter: Fighter, key: str) -> BattleState:
    play.report(DeedDone, fighter.id, key)
    done = fighter._replace(acted=True, may_fire=False)
    return DEEDS[key].carry_out(battle.put(done), done)
