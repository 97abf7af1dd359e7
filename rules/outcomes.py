"""The small vocabularies in which procedures and events name a result."""

from enum import StrEnum


class Aim(StrEnum):
    """What came of the shooter's die."""

    FUMBLE = "fumble"  # a natural 1
    MISS = "miss"
    CONTESTED = "contested"  # the target's dodge decides
    HIT = "hit"
    CRITICAL = "critical"


class Misfire(StrEnum):
    USELESS = "useless"  # no table (4.6)
    EXPLODES = "explodes"  # firearms (4.7)
    JAMS = "jams"
    FIZZLES = "fizzles"
    CLICKS = "clicks"
    ROARS = "roars"
    ENGULFS = "engulfs"  # flamers (4.8)
    RUNS_DRY = "runs_dry"
    SURGES = "surges"

    @property
    def hits(self) -> bool:
        """The weapon goes off after all, and critically."""
        return self in (Misfire.ROARS, Misfire.SURGES)


class Cause(StrEnum):
    """What took a fighter's wounds."""

    HIT = "hit"
    EXPLOSION = "explosion"
    DEADLY = "deadly"  # a failed test of 6.5
    COLLISION = "collision"
    FIRE = "fire"


class Condition(StrEnum):
    DOWN = "down"
    STUNNED = "stunned"
    BURNING = "burning"


class Ending(StrEnum):
    WIPE_OUT = "wipe_out"
    CONCESSION = "concession"
    OUT_OF_TIME = "out_of_time"  # by the players' clock
    AGREEMENT = "agreement"
    TURN_LIMIT = "turn_limit"
    ROUT = "rout"
    HEADHUNT = "headhunt"  # its dearest fighter is out
    BROKEN = "broken"
    OBJECTIVE = "objective"  # any other sudden one was met
    ALL_GONE = "all_gone"  # a side has nobody left, and some of it got through
