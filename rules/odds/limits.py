"""How much the calculator will take on. No legal scenario of the default ruleset comes near."""

from functools import lru_cache

from rules.effects import Boost, When
from rules.naming import STAT_NAMES
from rules.sheet import Sheet
from rules.text import Text

MAX_SCENARIOS = 200
MAX_ATTACKS = 6
MAX_WOUNDS = 40
MAX_DAMAGE = 40  # the most that one hit's dice can show

# Work is counted in outcomes, not seconds, so the same scenario is refused on every machine or
# on none. Following a procedure to one outcome costs about as much as merging ten known ones.
WORK_BUDGET = 1_500_000
FOLLOWED_OUTCOME = 10

OVER_BUDGET = Text(
    "This fight has too many possible outcomes to work out exactly.",
    "У этой схватки слишком много исходов, чтобы рассчитать её точно.",
)
_EVERY_OCCASION = frozenset(When)


class TooLarge(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.say("en"))
        self.reason = reason


@lru_cache(maxsize=1024)
def size_problem(sheet: Sheet) -> Text | None:
    """Which stated limit this fighter is past, if any."""
    dice = [dice for item in sheet.items for dice in (item.damage, item.critical_damage) if dice]
    damage = max((one.maximum for one in dice), default=0) + sum(
        max(0, bonus.effect.amount) for bonus in sheet.bonuses.get(Boost.DAMAGE, ())
    )
    attacks = max(sheet.stats.attacks, sheet.attacks(_EVERY_OCCASION, sheet.items))
    for name, value, limit in (
        (STAT_NAMES["attacks"], attacks, MAX_ATTACKS),
        (STAT_NAMES["wounds"], sheet.stats.wounds, MAX_WOUNDS),
        (Text("Damage", "Урон"), damage, MAX_DAMAGE),
    ):
        if value > limit:
            return Text(
                "{}: {}, and odds are calculated up to {}.",
                "{}: {}, а шансы рассчитываются только до {}.",
            ).format(name, value, limit)
    return None
