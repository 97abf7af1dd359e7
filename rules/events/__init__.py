"""What happened, as data. One event is one line of the log.

`fighter` is the one the line is about, and every fighter is named by id; `weapon` and `item` are
slugs. Events are stored, so a kind or a field is never renamed, and a new field needs a default.
"""

from rules.events.base import EVENTS, Event, Roll, Tested
from rules.events.gear import Benefited, GearUsed, Healed, TestCalled
from rules.events.hits import (
    Collided,
    ConditionChanged,
    DamageRolled,
    DeadlyShotEndured,
    GearChanged,
    Hit,
    PassedThrough,
    Soaked,
    ThrownBack,
    Unprotected,
    Wounded,
)
from rules.events.melee import (
    Attacked,
    CombatResult,
    FiredPointBlank,
    Lunged,
    Rerolled,
    RoundBegan,
    RoundDecided,
)
from rules.events.scenarios import (
    BrokeThrough,
    DeedDone,
    Deployed,
    FieldHeld,
    MarkerDropped,
    MarkersHeld,
    Placed,
    Scored,
)
from rules.events.shooting import (
    Aimed,
    Dodged,
    FiredFirst,
    GrenadeShotDown,
    Misfired,
    PreemptDeclared,
    Reacted,
    Scattered,
    ShotDeclared,
    ShotLost,
    TemplateCovered,
    TemplateShifted,
)
from rules.events.turn import (
    ActivationBegan,
    BattleEnded,
    Charged,
    Corrected,
    EngagementSet,
    HandsChanged,
    LeftMelee,
    Moved,
    OutcomeRecorded,
    PointsSet,
    Reloaded,
    RolledOff,
    TurnLimitSet,
    WentFirst,
    WoundsSet,
)
