"""What every kind of objective answers: its count, its words, and what it makes worth doing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, NamedTuple

from rules.battlefield import Hex
from rules.fighter import Fighter
from rules.outcomes import Ending
from rules.procedures.play import Play
from rules.refusals import Objections
from rules.scenario_tables import Objective
from rules.state import SIDES, BattleState
from rules.text import Text, counted


class Moment(Enum):
    """When an objective is counted."""

    ALWAYS = auto()  # Its points follow how things stand, so a correction mends them too.
    OWN_ACTIVATION = auto()
    TURN = auto()
    BATTLE = auto()


@dataclass(frozen=True)
class Deed:
    """What an objective lets a fighter do: as his action, or after a move in place of a shot."""

    key: str  # stored
    label: Text
    with_a_move: Text  # its label, when he moves first
    told: Text  # what follows his name in the log
    cry: Text  # a word over his head
    objections: Callable[[BattleState, Fighter], Objections]
    carry_out: Callable[[BattleState, Fighter], BattleState]
    concerns: Callable[[Fighter], bool] = lambda _: True  # whether he would ask why he cannot


class Goal(NamedTuple):
    """Ground that is worth standing on, for one fighter."""

    hexes: tuple[Hex, ...]
    within: int  # steps of any of them
    points: float
    reason: Text  # for getting there, as advice gives it
    approach: Text  # for getting nearer
    is_for_one: bool = True  # a second fighter there adds nothing
    recurs_from: int | None = None  # the turn from which it scores again and again
    deed: Deed | None = None  # what he must still do there


class Scorer(ABC):
    key: ClassVar[str]  # stored
    name: ClassVar[Text]
    parameters: ClassVar[tuple[str, ...]] = ()  # the fields of an Objective that only some read
    needs_markers: ClassVar[bool] = False
    gains_by_holding_the_field: ClassVar[bool] = False
    moves_markers: ClassVar[bool] = False
    all_deeds: ClassVar[tuple[Deed, ...]] = ()
    sudden_ending: ClassVar[Ending] = Ending.OBJECTIVE
    asks_who_is_broken: ClassVar[bool] = False
    shares_its_count: ClassVar[bool] = False  # with others of its kind, whatever their parameters
    sudden_status: ClassVar[Text | None] = None  # unless its `status` says so itself
    hint: ClassVar[Text | None] = None  # how to read it on a battlefield

    def __init__(self, objective: Objective) -> None:
        self.objective = objective

    def sides(self, battle: BattleState) -> list[int]:
        if self.objective.role is None:
            return [*SIDES]
        return [side for side in SIDES if battle.scenario.is_for(self.objective, side)]

    # Its words

    @property
    @abstractmethod
    def rule(self) -> Text:
        """What scores, in a sentence."""

    @property
    @abstractmethod
    def sudden_rule(self) -> Text:
        """What wins whatever the points, if the objective is sudden. It is read without `rule`."""

    @property
    def how(self) -> Text | None:
        """How it is done, where the two rules leave that unsaid."""
        return None

    @abstractmethod
    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        """Its line in the score strip. `names` are the fighters', by id."""

    def further_status(self, battle: BattleState) -> Text | None:
        """Its line after one of its own kind, if `status` would repeat that."""
        return None

    @property
    def goes_without_saying(self) -> bool:
        """Whether the strip can do without its line."""
        return False

    @property
    def points_in_words(self) -> Text:
        return counted(self.objective.points, ("point", "points"), ("очко", "очка", "очков"))

    # Its points

    def moment(self, battle: BattleState) -> Moment:
        return Moment.ALWAYS

    @property
    def keeps_score(self) -> bool:
        return bool(self.objective.points)

    @property
    def counts_hexes(self) -> bool:
        """Whether a mere move can change its count at once."""
        return False

    @property
    def first_turn(self) -> int:
        """In which it can score."""
        return 1

    @abstractmethod
    def count(self, battle: BattleState, side: int) -> int:
        """How many times over the side has earned the objective's points, as far as is known."""

    def take_count(self, play: Play, battle: BattleState, sides: Sequence[int]) -> list[int]:
        """The count of each of these sides when its moment has come. It may ask the players."""
        return [self.count(battle, side) for side in sides]

    def unopposed(self, play: Play, battle: BattleState, side: int, activations: int) -> int:
        """10.3: what more a side that holds the field would earn in the activations left to it."""
        return 0

    def enough(self, battle: BattleState) -> int:
        """The count at which a sudden objective is met."""
        return 1

    def rests_on_players(self, battle: BattleState) -> bool:
        """Whether the count is their word, so that they may correct the points."""
        return False

    # What it adds to a battle

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return self.all_deeds

    def settle(self, play: Play, battle: BattleState) -> BattleState:
        """What follows from any action."""
        return battle

    def marked(self, battle: BattleState) -> dict[int, Text]:
        """The fighters whom it singles out, by id, each with a word for why."""
        return {}

    def holders(self, battle: BattleState) -> dict[Hex, int]:
        """The markers on a battlefield that are a side's just now."""
        return {}

    def destination(self, battle: BattleState, fighter: Fighter) -> tuple[Hex, ...]:
        """The zone of the battlefield that he has to reach, if there is one."""
        return ()

    # For the computer

    @abstractmethod
    def stake(self, battle: BattleState) -> float:
        """The most that one side could score by it."""

    def goals(self, battle: BattleState, fighter: Fighter) -> Iterable[Goal]:
        """They differ only in their hexes."""
        return ()

    def bounties(self, battle: BattleState) -> dict[int, float]:
        """By id: about how many points it would cost a fighter's side if he fell now."""
        return {}
