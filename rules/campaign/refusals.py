"""Why chapter 11 forbids something."""

from rules.refusals import Refusal
from rules.text import Text

TOO_DEAR = Refusal(
    "11.7", Text("It costs {}, and the treasury has {}.", "Цена — {}, а в казне {}.")
)
IN_DEBT = Refusal(
    "11.7",
    Text(
        "The warband is in debt, and buys nothing until it has paid.",
        "Отряд в долгах и ничего не покупает, пока не расплатится.",
    ),
)
KEPT_FOR_HIRING = Refusal(
    "11.7",
    Text(
        "The treasury must keep {} to hire the fighters that the warband needs.",
        "В казне должно остаться {} на бойцов, без которых отряду нельзя.",
    ),
)
NOT_ON_SALE = Refusal("11.7", Text("{}: not on sale.", "{}: нет в продаже."))
NO_PLACE = Refusal(
    "11.7", Text("{}: the warband has no place for one more.", "{}: в отряде больше нет места.")
)
NOBODY_FIT = Refusal(
    "11.2",
    Text(
        "Nobody is fit to fight: hire somebody, or forfeit.",
        "В строю никого нет: наймите бойца или признайте неявку.",
    ),
)
FELL_TWICE = Refusal("", Text("A fighter falls only once.", "Боец выбывает только один раз."))
WINNER_CONCEDED = Refusal(
    "11.3", Text("A side that concedes loses.", "Сдавшаяся сторона проигрывает.")
)
