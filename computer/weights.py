"""How much each consideration counts. A fighter of the average price is worth 1.

They were found by self-play, with `python -m tools.tune` and by trying single changes.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    breadth: int = 1  # on how many hexes an order is proposed
    # What a fighter is worth
    price: float = 0.6  # the part that follows his price; the rest is for his head alone
    alive: float = 0.5  # the part that he keeps until his last wound
    rout: float = 0  # more for that part, as his side nears its rout test
    broken: float = 0  # the same, for the whole of what it may yet lose before it breaks
    breaking: float = 0  # and for that of the enemy
    own_losses: float = 1  # against the enemy's
    # Attacks
    shot: float = 1
    answer: float = 0.3  # the harm from pre-emptive fire
    reload: float = 0.4  # of an average shot
    reluctance: float = 0  # against any charge, since the fight would still be there later
    pin: float = 0  # of a shot that an enemy who is charged cannot take
    gang: float = 0.8  # the harm to an enemy who is fighting a friend already
    rescue: float = 0.5  # the harm that this spares the friend
    leave: float = 0.6  # of the loss in a melee that he gets out of
    # The objectives
    points: float = 8  # fighters that all the scenario's points are worth; 0 ignores them
    late_points: float = 0.5  # more by the last turn
    bounty: float = 0.5  # of the points that a fighter's fall would cost
    marker: float = 1  # of a turn's points, for standing where they come again and again
    marker_pull: float = 0.7  # what is left of that for each move that it is away
    step_short: float = 0.7  # and for not being there, once it scores
    prize: float = 1  # of points that come once
    last_chance: float = 3  # times that in his last activation, when little else can matter
    prize_pull: float = 0.8
    haste: float = 0.3  # the part of them that is in doubt if he has no move to spare
    held_up: float = 0.5  # what is left of them if he is in melee
    tie_down: float = 0.2  # of an enemy's, for charging him
    crowding: float = 0.7  # what is left of a goal to which a friend is nearer
    sent_ahead: float = 0  # the share of a warband that may deploy opposite a goal
    # Where he ends
    fidgeting: float = 0.02  # A move must gain more than this, or it only costs everybody time.
    indifference: float = 0.003  # Hexes that differ by less are chosen among by the seed.
    approach: float = 0.01  # for each step toward his prey
    impatience: float = 0.3  # more with each turn in which his side does not lead
    hunger: float = 0  # more for a fighter who would beat his prey
    line_of_fire: float = 0.3  # of a shot that he would have next turn
    together: float = 0  # for each step from his nearest friends
    # The enemy's reply
    charged: float = 0
    countercharged: float = 0  # the same, after a charge of his own
    bait: float = 0  # for a charge that the enemy would regret
    shot_at: float = 0
    shielded: float = 0  # how far a threat is discounted if a friend is as good a target
    set_up: float = 0  # for a charge that he would have next turn
    caution: float = 0  # more for all threats while his side leads

    @property
    def foresees_reply(self) -> bool:
        return bool(self.charged or self.shot_at)


NORMAL = Weights(shot=1, answer=0, marker=2.5, crowding=1, fidgeting=0.01)
HARD = Weights(
    price=0.72,
    alive=0.5,
    rout=1.1,
    broken=1,
    breaking=1,
    own_losses=1,
    shot=2.7,
    answer=0.35,
    reload=0.45,
    reluctance=0.03,
    pin=0.35,
    gang=0.5,
    rescue=0.7,
    leave=0.7,
    late_points=1,
    marker=3,
    marker_pull=0.8,
    step_short=0.75,
    prize=2.2,
    held_up=0.6,
    sent_ahead=0.4,
    approach=0.0055,
    impatience=0.38,
    hunger=1,
    line_of_fire=0.5,
    together=0.002,
    charged=0.4,
    countercharged=0.19,
    bait=0.06,
    shot_at=0.45,
    shielded=0.72,
    set_up=0.05,
    caution=0.46,
)
