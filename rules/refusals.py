"""Why the rules forbid something, in words for a disabled button."""

from dataclasses import dataclass

from rules.text import Text


@dataclass(frozen=True, slots=True)
class Refusal:
    rule: str
    text: Text

    def format(self, *values: object) -> "Refusal":
        return Refusal(self.rule, self.text.format(*values))


class Forbidden(Exception):
    """The action is not allowed in this state of the battle."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.text.en)
        self.refusal = refusal


def _refusal(rule: str, english: str, russian: str) -> Refusal:
    return Refusal(rule, Text(english, russian))


NO_SUCH_FIGHTER = _refusal("", "There is no such fighter.", "Такого бойца нет.")
NO_SUCH_ITEM = _refusal("", "He has no such item.", "Такого снаряжения у него нет.")
NO_SUCH_SIDE = _refusal("", "There is no such side.", "Такой стороны нет.")
OUT_OF_BOUNDS = _refusal("", "{}: must be from {} to {}.", "{}: допустимо от {} до {}.")
BAD_NOTE = _refusal(
    "",
    "A note is at most {} characters, with no control characters.",
    "Заметка — не длиннее {} знаков и без управляющих символов.",
)
WRONG_GEAR_STATE = _refusal("", "{} cannot be “{}”.", "{}: состояние «{}» невозможно.")
NOTHING_CHANGED = _refusal("", "Nothing to change or note.", "Нет ни изменений, ни заметки.")

NOT_BEGUN = _refusal("3.1", "The battle has not begun.", "Бой ещё не начался.")
ALREADY_BEGUN = _refusal("3.1", "The battle has already begun.", "Бой уже начался.")
OVER = _refusal("3.5", "The battle is over.", "Бой окончен.")
NOT_HIS_ACTIVATION = _refusal("3.1", "It is the other side's go.", "Сейчас ходит другая сторона.")
MELEE_HAS_BEGUN = _refusal(
    "3.1", "Actions end when the melee begins.", "Рукопашная началась: время действий прошло."
)
PAIRS_LEFT = _refusal("3.3", "Some pairs have yet to fight.", "Ещё не все пары провели раунд.")
OUT = _refusal("1.1", "He is out of action.", "Боец выбыл.")
ACTED = _refusal("3.2", "He has already acted.", "Боец уже действовал.")
DOWN = _refusal("3.2", "He is knocked down.", "Боец сбит с ног.")
NOT_DOWN = _refusal("3.2", "He is on his feet.", "Боец и так на ногах.")
ENGAGED = _refusal("3.2", "He is in melee.", "Боец в рукопашной.")
NOT_ENGAGED = _refusal("3.3", "He is not in melee.", "Боец не в рукопашной.")
NOT_BURNING = _refusal("3.2", "He is not burning.", "Боец не горит.")
NOT_AN_ENEMY = _refusal("3.2", "That is not an enemy.", "Это не противник.")
TARGET_OUT = _refusal("1.1", "The target is out of action.", "Цель уже выбыла.")
NOT_A_PAIR = _refusal("3.3", "These two are not engaged.", "Эти двое не сошлись в рукопашной.")
ALREADY_FOUGHT = _refusal("3.3", "This pair has fought its round.", "Эта пара уже провела раунд.")
NO_OTHER_HANDS = _refusal("2.2", "He has nothing else to hold.", "Ему больше нечего взять в руки.")

NO_RANGED_WEAPON = _refusal("4.1", "He has no ranged weapon.", "Ему не из чего стрелять.")
NOT_RANGED = _refusal("4.1", "{} is not a ranged weapon.", "{} — не стрелковое оружие.")
NOT_READY = _refusal("4.1", "{}: {}.", "{}: {}.")
USED_THIS_TURN = _refusal(
    "4.1", "{} cannot fire again this turn.", "{}: в этом ходу стрелять уже нельзя."
)
BEHIND_A_SHIELD = _refusal(
    "2.2", "{} cannot be fired while he holds a shield.", "{}: нельзя стрелять со щитом в руке."
)
MOVED = _refusal("4.3", "{} cannot be fired after a move.", "{}: нельзя стрелять после движения.")
OUT_OF_RANGE = _refusal("4.1", "Out of range: {} reaches {}.", "Слишком далеко: {} бьёт на {}.")
TARGET_ENGAGED = _refusal("4.1", "The target is in melee.", "Цель в рукопашной.")
NO_TARGET = _refusal("4.1", "Every enemy is in melee.", "Все противники в рукопашной.")
NOTHING_TO_RELOAD = _refusal("4.9", "Nothing needs reloading.", "Перезаряжать нечего.")

NO_DAGGER = _refusal("5.2", "He has no dagger to draw.", "У него нет кинжала.")
DAGGER_IN_HAND = _refusal("5.2", "His dagger is already in hand.", "Кинжал уже у него в руке.")
