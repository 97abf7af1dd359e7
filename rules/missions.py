"""10.1: the missions. How each is scored is in `rules/battle/scoring.py`."""

from enum import StrEnum

from rules.text import Text

FIRST_SCORING_TURN = 2  # in `hold`
MARKERS_AT_A_TABLE = 4  # as many as on a standard battlefield


class Mission(StrEnum):
    SKIRMISH = "skirmish"
    HOLD = "hold"
    BREAKTHROUGH = "breakthrough"
    HEADHUNT = "headhunt"
    OWN = "own"

    @property
    def turns(self) -> int | None:
        return _MISSIONS[self][0]

    @property
    def fewest_turns(self) -> int:
        """In a shorter battle nothing could score."""
        return FIRST_SCORING_TURN if self is Mission.HOLD else 1

    @property
    def label(self) -> Text:
        return _MISSIONS[self][1]

    @property
    def goal(self) -> Text:
        return _MISSIONS[self][2]


_MISSIONS: dict[Mission, tuple[int | None, Text, Text]] = {
    Mission.SKIRMISH: (
        10,
        Text("Skirmish", "Стычка"),
        Text(
            "Score the price of each enemy who is out of action.",
            "За каждого выбывшего противника — его цена.",
        ),
    ),
    Mission.HOLD: (
        6,
        Text("Hold", "Удержание"),
        Text(
            "From turn 2, score 1 a turn for each marker with your fighter by it, and no enemy.",
            "Со 2-го хода — по очку в ход за метку, у которой есть ваш боец и нет чужого.",
        ),
    ),
    Mission.BREAKTHROUGH: (
        10,
        Text("Breakthrough", "Прорыв"),
        Text(
            "Score the price of each of your fighters who ends the battle in the enemy’s zone.",
            "За каждого своего бойца, закончившего бой в зоне противника, — его цена.",
        ),
    ),
    Mission.HEADHUNT: (
        8,
        Text("Headhunt", "Охота за головой"),
        Text(
            "Take out the enemy’s dearest fighter to win at once; else score as in a skirmish.",
            "Выведите из строя самого дорогого бойца врага — и победа ваша. Иначе — как в стычке.",
        ),
    ),
    Mission.OWN: (
        None,
        Text("Our own scenario", "Свой сценарий"),
        Text(
            "Agree on the goal, and enter victory points by hand.",
            "Договоритесь о цели и вносите победные очки вручную.",
        ),
    ),
}
