"""Why the rules forbid something, in words for a disabled button."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.text import Text


@dataclass(frozen=True, slots=True)
class Refusal:
    rule: str
    text: Text

    def format(self, *values: object) -> "Refusal":
        return Refusal(self.rule, self.text.format(*values))


# A check yields its objections in order, and only the first is taken. So a line may rely on
# those before it: an id is looked up only after it was found to exist.
Objections = Iterator[Refusal | None]


class Forbidden(Exception):
    """The action is not allowed in this state of the battle."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.text.say("en"))
        self.refusal = refusal


def forbid(refusal: Refusal | None) -> None:
    if refusal:
        raise Forbidden(refusal)


def unless(allowed: bool, refusal: Refusal) -> Refusal | None:
    return None if allowed else refusal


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
HAS_LEFT = _refusal("10.4", "He has got through, and left.", "Боец прорвался и ушёл с поля.")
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

NO_SUCH_CHARACTERISTIC = _refusal(
    "1.8", "He has no such characteristic.", "Такой характеристики у него нет."
)
HAS_NO_USE = _refusal("3.6", "{} is not something to use.", "{}: это не применяют.")
NOT_A_FRIEND = _refusal("3.6", "That is not a friend.", "Это не свой боец.")
NOT_BESIDE_HIM = _refusal("3.6", "That friend is not beside him.", "Этот боец стоит не рядом.")
NO_NEED = _refusal("3.6", "{} would do him no good now.", "{}: сейчас это ему ничего не даст.")

NO_DAGGER = _refusal("5.2", "He has no dagger to draw.", "У него нет кинжала.")
DAGGER_IN_HAND = _refusal("5.2", "His dagger is already in hand.", "Кинжал уже у него в руке.")

NO_BATTLEFIELD = _refusal("9.1", "This battle has no battlefield.", "В этом бою нет поля.")
NO_HEX = _refusal("9.6", "Choose a hex to move to.", "Выберите клетку, куда идти.")
A_WALL = _refusal("9.2", "That is a wall.", "Там стена.")
TAKEN = _refusal("9.1", "That hex is taken.", "Эта клетка занята.")
TOO_HEAVY = _refusal(
    "9.2",
    "In that armour he cannot swim or climb.",
    "В таком доспехе нельзя ни плавать, ни лазать.",
)
BESIDE_AN_ENEMY = _refusal(
    "9.6",
    "Only a charge may end next to an enemy.",
    "Вплотную к врагу можно подойти только натиском.",
)
TOO_FAR_TO_MOVE = _refusal(
    "9.6", "There is no way there within his move of {}.", "Туда не дойти: его движение — {}."
)
NOWHERE_TO_GO = _refusal("9.6", "He has nowhere to go.", "Ему некуда идти.")
CHARGE_UNSEEN = _refusal(
    "9.7",
    "He cannot charge an enemy whom he does not see.",
    "Натиск возможен только на того, кого видно.",
)
TOO_FAR_TO_CHARGE = _refusal(
    "9.7", "There is no way there within his charge of {}.", "Не добежать: его натиск — {}."
)
NOT_A_CHARGE_END = _refusal(
    "9.7", "The charge cannot end on that hex.", "На этой клетке натиск закончить нельзя."
)
NEVER_FALLS_SHORT = _refusal(
    "9.7", "On a battlefield a charge never falls short.", "На поле натиск либо возможен, либо нет."
)
NOBODY_TO_CHARGE = _refusal(
    "9.7", "He can reach no enemy whom he sees.", "Он не добежит ни до кого из тех, кого видит."
)
NOT_SIDE_BY_SIDE = _refusal(
    "9.7", "These two are not next to each other.", "Эти двое стоят не рядом."
)
UNSEEN = _refusal("9.4", "A wall hides the target.", "Цель скрыта за стеной.")
NOT_THE_NEAREST = _refusal(
    "9.8", "Another enemy in sight is nearer.", "На виду есть противник поближе."
)
NOBODY_TO_SHOOT = _refusal("9.8", "He has no target from here.", "Отсюда ему не в кого стрелять.")
DEPLOYING = _refusal("9.13", "The warbands are still deploying.", "Отряды ещё расставляются.")
NOT_DEPLOYING = _refusal("9.13", "This is not the time to deploy.", "Сейчас не время расстановки.")
OUTSIDE_THE_ZONE = _refusal(
    "9.13", "That hex is outside his side’s zone.", "Эта клетка вне зоны его отряда."
)
A_HEX_EACH = _refusal(
    "9.13", "Each fighter needs a hex of his own.", "Каждому бойцу нужна своя клетка."
)
NO_ROOM = _refusal(
    "9.13",
    "This battlefield has room for {} a side.",
    "На этом поле помещается бойцов на сторону: {}.",
)
NO_MARKERS = _refusal(
    "9.13",
    "This scenario needs a battlefield with markers.",
    "Этому сценарию нужно поле с метками.",
)
PLACES_DO_NOT_FIT = _refusal(
    "10.1",
    "The places that this scenario fixes do not fit this battlefield.",
    "Места, заданные сценарием, не подходят к этому полю.",
)
SCENARIO_SCORES = _refusal("10.4", "The scenario counts the points.", "Очки считает сам сценарий.")
NOT_IN_THIS_SCENARIO = _refusal(
    "10.4", "That is no part of his side’s objectives.", "Это не входит в задачи его отряда."
)
