"""The game on one page. Each line is wholly printed or wholly our ruling, so one mark will do."""

from dataclasses import dataclass

from rules.tables import ArmourRule, Options
from rules.text import Text


@dataclass(frozen=True)
class Line:
    rule: str
    lead: Text
    text: Text
    printed: bool


@dataclass(frozen=True)
class Section:
    title: Text
    lines: list[Line]


def _line(rule: str, english: str, russian: str, *, printed: bool) -> Line:
    """The words before a bar, if there is one, are set in bold."""
    (lead_en, _, en), (lead_ru, _, ru) = english.rpartition("|"), russian.rpartition("|")
    return Line(rule, Text(lead_en, lead_ru), Text(en, ru), printed)


def book(rule: str, english: str, russian: str) -> Line:
    return _line(rule, english, russian, printed=True)


def ours(rule: str, english: str, russian: str) -> Line:
    return _line(rule, english, russian, printed=False)


def reference(options: Options) -> list[Section]:
    """The sections of the page, as this ruleset's options have the game played."""
    return [
        Section(Text("The turn", "Ход"), _turn()),
        Section(Text("Shooting", "Стрельба"), _shooting(options)),
        Section(Text("Misfires", "Осечки"), _misfires(options)),
        Section(Text("Pre-emptive fire", "Стрельба на опережение"), _preemptive_fire()),
        Section(Text("Melee", "Рукопашная"), _melee()),
        Section(Text("A hit", "Попадание"), _hit(options)),
    ]


def _turn() -> list[Line]:
    return [
        ours(
            "1.3",
            "Test.|D6 + value + modifiers passes on 7 or more; a natural 1 fails, a 6 passes. "
            "Current Toughness is Toughness or wounds left, if lower.",
            "Тест.|D6 + значение + модификаторы, нужно 7 и больше; 1 — всегда провал, 6 — успех. "
            "Текущая Стойкость — меньшее из Стойкости и оставшихся ран.",
        ),
        ours(
            "3.1",
            "Order.|Start 24 steps apart and roll off. The sides activate in turn: burning, "
            "actions, then a round for each engaged pair.",
            "Порядок.|Между отрядами 24 шага, первый ход — по броску D6. Активация стороны: "
            "горение, действия, затем раунд в каждой схватке.",
        ),
        ours(
            "3.2",
            "One action each.|Move (Mobility + 2) and/or fire; charge (twice the move); reload; "
            "put out a fire; stand up. Change hands for free, out of melee.",
            "Одно действие на бойца.|Движение (Подвижность + 2) и/или выстрел; натиск (двойное "
            "движение); перезарядить; потушиться; встать. Вне схватки оружие меняют свободно.",
        ),
        ours(
            "3.3",
            "Leaving a melee|is an action and a Mobility test; if it fails, each standing "
            "opponent strikes one hit.",
            "Выход из схватки|— действие и тест на Подвижность; при провале каждый стоящий "
            "противник наносит удар.",
        ),
    ]


def _shooting(options: Options) -> list[Line]:
    dodged = ours(
        "4.4",
        "To hit,|roll D6: 1 misses, 6 is critical. On 2–5, D6 + Shooting + modifiers must equal "
        "or beat the target's dodge, D6 + Mobility.",
        "Бросок D6:|1 — промах, 6 — критическое. На 2–5 сумма D6 + Стрелковое умение + "
        "модификаторы должна быть не меньше уклонения цели: D6 + Подвижность.",
    )
    unopposed = ours(
        "4.4",
        "To hit,|roll D6: 1 misses, 6 is critical. On 2–5, D6 + Shooting + modifiers must be 7 or "
        "more.",
        "Бросок D6:|1 — промах, 6 — критическое. На 2–5 сумма D6 + Стрелковое умение + "
        "модификаторы должна быть не меньше 7.",
    )
    return [
        ours(
            "4.1",
            "Target|the nearest visible enemy in range who is not in melee. The shooter stands, "
            "unengaged; a weapon fires once a turn.",
            "Цель|— ближайший видимый враг в пределах дальности, не в схватке. Стрелок стоит и "
            "свободен; оружие стреляет раз за ход.",
        ),
        ours(
            "4.3",
            "Modifiers.|The weapon's short one up to half range, its long one beyond; moved −1; "
            "light cover −1, heavy −2. A throw reaches 2 × Toughness.",
            "Модификаторы.|До половины дальности — ближний, дальше — дальний; двигался −1; "
            "укрытие лёгкое −1, надёжное −2. Метают на 2 × Стойкость.",
        ),
        dodged if options.dodge else unopposed,
        ours(
            "4.5",
            "Teardrop.|Hits all under it. Roll D6: 6 is critical, 1 tests reliability.",
            "Капля.|Поражает всех под шаблоном. D6: 6 — критическое, 1 — проверка надёжности.",
        ),
        ours(
            "4.5",
            "Blast.|A Shooting test, critical on a 6. A failure scatters D6 steps toward D12 "
            "o'clock.",
            "Взрыв.|Тест на Стрелковое умение, на 6 — критическое. Провал: смещение на D6 шагов, "
            "направление — D12 по циферблату.",
        ),
    ]


def _misfires(options: Options) -> list[Line]:
    without_tables = ours(
        "4.6",
        "Reliability.|On a natural 1 to hit, D6 + Reliability under 7 leaves the weapon unfired "
        "and useless for the battle.",
        "Надёжность.|Если на попадание выпала 1, а D6 + Надёжность меньше 7, выстрела нет и "
        "оружие бесполезно до конца боя.",
    )
    if not options.misfire_tables:
        return [without_tables]
    return [
        ours(
            "4.6",
            "Reliability.|On a natural 1 to hit, D6 + Reliability under 7 is a misfire. With no "
            "table to roll on, the weapon is useless for the battle.",
            "Надёжность.|Если на попадание выпала 1, а D6 + Надёжность меньше 7, это осечка. Без "
            "таблицы осечек оружие бесполезно до конца боя.",
        ),
        book(
            "4.7",
            "Firearm 1.|Destroyed for good; D6 wounds to the shooter.",
            "Огнестрел, 1.|Разрыв: оружия больше нет, стрелку D6 ран.",
        ),
        book(
            "4.7",
            "2.|Jammed for the battle.",
            "2.|Заело до конца боя.",
        ),
        book(
            "4.7",
            "3.|No shot, and an extra turn before the next.",
            "3.|Выстрела нет, до следующего — лишний ход.",
        ),
        book(
            "4.7",
            "4–5.|No shot.",
            "4–5.|Выстрела нет.",
        ),
        book(
            "4.7",
            "6.|It fires: a critical hit.",
            "6.|Выстрел и критическое попадание.",
        ),
        ours(
            "4.7",
            "No save on a 1, two reloads on a 3, still loaded on 4–5, no dodge on a 6.",
            "На 1 нет спасброска, на 3 нужны две перезарядки, на 4–5 заряд цел, на 6 "
            "нет уклонения.",
        ),
        book(
            "4.8",
            "Flamer 1–2.|A blast over the shooter: a critical hit on him, a normal one on others.",
            "Огнемёт, 1–2.|Взрыв над стрелком: ему критическое попадание, соседям — обычное.",
        ),
        book(
            "4.8",
            "3–5.|Out of fuel for the battle.",
            "3–5.|Топлива нет до конца боя.",
        ),
        book(
            "4.8",
            "6.|The template moves D3 steps on; all hits are critical.",
            "6.|Шаблон уходит на D3 шага вперёд, все попадания критические.",
        ),
    ]


def _preemptive_fire() -> list[Line]:
    return [
        book(
            "4.12",
            "A target with a weapon not yet fired this turn may answer. Both roll D6 + Mobility; "
            "a tie goes to the shooter. A target who wins fires first, at\u00a0−1.",
            "Цель может ответить из оружия, не стрелявшего в этом ходу. Оба бросают D6 + "
            "Подвижность; при равенстве первым стреляет нападающий. Победившая цель стреляет "
            "первой с\u00a0−1.",
        ),
        ours(
            "4.12",
            "The loser then fires, if he stands and both are in action.",
            "Затем стреляет проигравший, если он на ногах и оба в строю.",
        ),
        book(
            "4.13",
            "A master shooter with a fit weapon who loses to a grenade may shoot it down: a "
            "Shooting test at\u00a0−2.",
            "Проиграв бросок метателю, мастер-стрелок с подходящим оружием может сбить гранату: "
            "тест на Стрелковое умение с\u00a0−2.",
        ),
    ]


def _melee() -> list[Line]:
    return [
        book(
            "5.1",
            "Pistol.|A fighter who has not fired this turn opens a melee with a shot at\u00a0−1.",
            "Пистолет.|Кто не стрелял в этом ходу, открывает схватку выстрелом с\u00a0−1.",
        ),
        book(
            "5.2",
            "Desperate lunge.|Drop all that is held and draw a dagger; re-roll one attack die "
            "this round.",
            "Отчаянный бросок.|Бросьте всё из рук и выхватите кинжал: в этом раунде можно "
            "перебросить один кубик атаки.",
        ),
        ours(
            "5.3",
            "Dice.|A D6 for each Attack; one more with two melee weapons.",
            "Кубики.|По D6 за Атаку и ещё один за второе рукопашное оружие.",
        ),
        book(
            "5.4",
            "Blocks.|A shield re-rolls the opponent's highest die; each parrying weapon blocks "
            "one more.",
            "Блоки.|Щит заставляет противника перебросить старший кубик; каждое парирующее оружие "
            "блокирует ещё один.",
        ),
        ours(
            "5.5",
            "Combat result.|Highest die + Melee; +1 in the first round for charging; +1 for each "
            "standing friend who has fought this opponent in this activation.",
            "Результат боя.|Старший кубик + Боевое умение; +1 за натиск в первом раунде; +1 за "
            "каждого стоящего союзника, уже бившегося с этим противником в эту активацию.",
        ),
        book(
            "5.5",
            "+1 for each 1 of the opponent's; +1 in the first round for keeping an attacker at "
            "bay. A stunned fighter halves the sum.",
            "+1 за каждую единицу противника; +1 в первом раунде, если оружие защитника не "
            "подпускает близко. Оглушённый делит сумму пополам.",
        ),
        ours(
            "5.6",
            "Hits.|The winner strikes the difference, weapons alternating; the first is critical "
            "if his highest die is a 6.",
            "Удары.|Победитель бьёт столько раз, какова разница, чередуя оружие; если его старший "
            "кубик — 6, первый удар критический.",
        ),
        book(
            "5.7",
            "A tie|costs a hit if your weapon is heavy, or the opponent's wins ties.",
            "При ничьей|удар пропускает тот, чьё оружие тяжёлое или чей противник выигрывает "
            "ничью.",
        ),
        ours(
            "5.8",
            "Knocked down:|Mobility 0, no dice, blocks or hits; he stands after the round.",
            "Сбитый с ног:|Подвижность 0, без кубиков, блоков и ударов; встаёт после раунда.",
        ),
    ]


def _hit(options: Options) -> list[Line]:
    saved = ours(
        "6.4",
        "Save.|With Protection 1 or more, a passed test of it stops the damage. Otherwise the hit "
        "pierces: roll damage.",
        "Спасбросок.|При Защите от 1 успешный тест на неё отменяет урон. Иначе защита пробита: "
        "бросайте урон.",
    )
    soaked = ours(
        "6.4",
        "Soak.|Roll damage and take Protection off it. The hit pierces if any is left.",
        "Поглощение.|Бросьте урон и вычтите Защиту. Если что-то осталось, защита пробита.",
    )
    return [
        ours(
            "6.1",
            "A critical hit|does the critical damage and adds the critical properties.",
            "Критическое|наносит критический урон и добавляет критические свойства.",
        ),
        ours(
            "6.3",
            "Protection|is armour + held shield − armour piercing.",
            "Защита|— это доспех + щит в руке − бронебойность.",
        ),
        soaked if options.armour is ArmourRule.SOAK else saved,
        ours(
            "6.5",
            "Effects follow the damage: smash or deadly shot, stun, knock out, knock down or "
            "back, burning, disarm. At 0 wounds a fighter is out.",
            "После урона — эффекты: мгновенное выбывание, оглушение, падение, отбрасывание, "
            "горение, потеря оружия. При 0 ран боец выведен из строя.",
        ),
        ours(
            "6.9",
            "Burning.|D3 damage with no save at the start of his side's activation, for D3 turns.",
            "Горение.|D3 урона без спасброска в начале своей активации, в течение D3 ходов.",
        ),
    ]
