"""What happens to a warband, as data and in words."""

from dataclasses import dataclass
from enum import StrEnum

from rules.events import Event
from rules.text import Text

_NOTHING = Text("", "")


class What(StrEnum):
    """The wording depends on no gender, and in Russian on no number either."""

    rule: str
    wording: Text

    def __new__(cls, key: str, rule: str, en: str, ru: str) -> "What":
        member = str.__new__(cls, key)
        member._value_, member.rule, member.wording = key, rule, Text(en, ru)
        return member

    JOINED = "joined", "11.1", "Left of the starting budget.", "Остаток начального бюджета."
    FORFEITED = "forfeited", "11.2", "The warband forfeits.", "Отряду засчитана неявка."
    CAME_BACK = "came_back", "11.2", "{who} is fit to fight again.", "{who} снова в строю."
    KIT_LOST = "kit_lost", "11.3", "{who} loses for good: {it}.", "{who} навсегда теряет: {it}."
    GAVE_UP = (
        "gave_up",
        "11.3",
        "Conceded early: no experience and no income.",
        "Ранняя сдача: ни опыта, ни дохода.",
    )
    RECOVERED = "recovered", "11.4", "{who} recovers fully.", "{who} полностью выздоравливает."
    INJURED = "injured", "11.4", "{who}: {it}.", "{who}: {it}."
    DIED = "died", "11.4", "{who} succumbs to wounds.", "{who} умирает от ран."
    LAID_UP = (
        "laid_up",
        "11.4",
        "{who} is laid up, and misses the next battle.",
        "{who} попадает в лазарет и пропустит следующий бой.",
    )
    ROBBED = "robbed", "11.4", "{who} is robbed: {it}.", "{who} лишается оружия: {it}."
    NOTHING_TO_ROB = (
        "nothing_to_rob",
        "11.4",
        "{who} is searched by looters, who find nothing.",
        "{who}: мародёрам нечем поживиться.",
    )
    EXPERIENCE = "experience", "11.5", "{who}: experience {number}.", "{who}: опыт {number}."
    ADVANCE_DUE = (
        "advance_due",
        "11.5",
        "{who} has earned an advance.",
        "{who} заслуживает повышение.",
    )
    ADVANCED = "advanced", "11.5", "{who} gains: {it}.", "{who} получает: {it}."
    NOTHING_TO_LEARN = (
        "nothing_to_learn",
        "11.5",
        "{who} has nothing left to learn.",
        "{who}: учиться больше нечему.",
    )
    INCOME = "income", "11.6", "Income.", "Доход."
    WIN_BONUS = "win_bonus", "11.6", "Bonus for the win.", "Премия за победу."
    UNDERDOG_BONUS = (
        "underdog_bonus",
        "11.6",
        "Bonus for the lower rating.",
        "Надбавка за меньший рейтинг.",
    )
    HIRED = "hired", "11.7", "Hired: {who}.", "В отряд вступает {who}."
    ON_CREDIT = "on_credit", "11.7", "Hired on credit: {who}.", "Наём в долг: {who}."
    DISMISSED = "dismissed", "11.7", "{who} leaves the warband.", "{who} покидает отряд."
    BOUGHT = "bought", "11.7", "Bought: {it}.", "Куплено: {it}."
    SOLD = "sold", "11.7", "Sold: {it}.", "Продано: {it}."
    RETURNED = "returned", "11.7", "Returned: {it}.", "Возврат: {it}."
    HANDED = "handed", "11.7", "{who} takes: {it}.", "{who} берёт: {it}."
    STASHED = "stashed", "11.7", "Into the stash: {it}.", "В схрон: {it}."
    BYE = "bye", "11.8", "A win with no battle.", "Победа без боя."
    MONEY_CORRECTED = "money_corrected", "", "The treasury is corrected.", "Поправка казны."
    REMOVED = "removed", "", "{who} no longer has: {it}.", "{who}: снято — {it}."
    REVIVED = "revived", "", "{who} is alive after all.", "{who} возвращается в отряд."
    KIT_GIVEN = "kit_given", "", "Given to the warband: {it}.", "Отряду выдано: {it}."
    KIT_TAKEN = "kit_taken", "", "Taken from the warband: {it}.", "У отряда изъято: {it}."


@dataclass(frozen=True)
class Entry(Event):
    """One line of a warband's chronicle. Those that move money are also its ledger.

    It holds the names of its time, so it reads the same whatever is renamed or lost later.

    >>> Entry(What.EXPERIENCE, 1, Text("Ivan", "Иван"), number=2).words.ru
    'Иван: опыт +2.'
    """

    what: What
    fighter: int | None = None
    who: Text = _NOTHING
    slug: str = ""  # of the item, profile, skill or trait
    it: Text = _NOTHING
    number: int = 0
    money: int = 0  # into the treasury, or below zero out of it

    @property
    def rule(self) -> str:
        return self.what.rule

    @property
    def words(self) -> Text:
        """Without the money, which has a column of its own."""
        number = f"{self.number:+}".replace("-", "−")
        return self.what.wording.format(who=self.who, it=self.it, number=number)
