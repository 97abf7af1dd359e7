"""The rules on one page. Each line is wholly printed or wholly ours, and its lead is in `**`."""

from typing import NamedTuple

from rules.book.structure import NOT_ZERO, Paragraph, Sentence, ours, printed
from rules.text import Text


class ReferenceLine(NamedTuple):
    rule: str
    sentences: Paragraph


def _line(rule: str, *sentences: Sentence) -> ReferenceLine:
    return ReferenceLine(rule, sentences)


REFERENCE = {
    Text("The turn", "Ход"): (
        _line(
            "1.3",
            ours(
                "**Test.** D6 + value + modifiers passes on {test_target} or more.",
                "**Тест.** D6 + значение + модификаторы, нужно {test_target} и больше.",
                roll_under=False,
            ),
            ours(
                "**Test.** A D6 passes on no more than value + modifiers{under}.",
                "**Тест.** На D6 нужно не больше, чем значение + модификаторы{under}.",
                roll_under=True,
            ),
            ours(
                "A natural 1 fails, a 6 passes.",
                "1 — всегда провал, 6 — успех.",
                naturals=True,
                roll_under=False,
            ),
            ours(
                "A natural 1 passes, a 6 fails.",
                "1 — всегда успех, 6 — провал.",
                naturals=True,
                roll_under=True,
            ),
        ),
        _line(
            "1.2",
            ours(
                "**‹Current Toughness›** is ‹Toughness› or ‹wounds› left, if lower.",
                "**‹Текущая Стойкость›** — меньшее из ‹Стойкости:gen› и остатка ‹ран:gen›.",
                current_toughness="lower",
            ),
            ours(
                "**‹Current Toughness›** is ‹Toughness›, less 1 with half his ‹wounds› or less.",
                "**‹Текущая Стойкость›** — ‹Стойкость›, а при половине ‹ран:gen› и меньше — на 1 "
                "ниже.",
                current_toughness="wounded",
            ),
            ours(
                "**‹Current Toughness›** is his ‹wounds› left.",
                "**‹Текущая Стойкость›** — это остаток ‹ран:gen›.",
                current_toughness="wounds",
            ),
        ),
        _line(
            "3.1",
            ours(
                "**Order.** Start 24 steps apart and roll off with a D6.",
                "**Порядок.** Между отрядами 24 шага, первый ход — по броску D6.",
            ),
            ours(
                "Roll off again each turn.",
                "Бросок повторяют каждый ход.",
                initiative="each_turn",
            ),
            ours(
                "The sides activate in turn: burning, actions, then a round for each engaged pair.",
                "Активация стороны: горение, действия, затем раунд в каждой схватке.",
            ),
        ),
        _line(
            "3.2",
            ours(
                "**One action each.** Move ({move}) and/or fire; charge ({charge}); reload; put "
                "out a fire; stand up. Change hands for free, out of melee.",
                "**Одно действие на бойца.** Движение ({move}) и/или выстрел; натиск ({charge}); "
                "перезарядить; потушиться; встать. Вне схватки оружие меняют свободно.",
            ),
        ),
        _line(
            "3.3",
            ours(
                "**Leaving a melee** is an action and a ‹Mobility› test; if it fails, each "
                "standing opponent strikes one hit.",
                "**Выход из схватки** — действие и тест на ‹Подвижность:acc›; при провале каждый "
                "стоящий противник наносит удар.",
            ),
        ),
    ),
    Text("Shooting", "Стрельба"): (
        _line(
            "4.1",
            ours(
                "**Fire** at {target} in sight and range who is not in melee. The shooter stands, "
                "unengaged; a weapon fires once a turn.",
                "**Стреляют** в {target} из видимых, в пределах дальности и не в схватке. Стрелок "
                "стоит и свободен; оружие стреляет раз за ход.",
            ),
        ),
        _line(
            "4.2",
            ours(
                "**Range.** The short modifier up to half, the long one beyond. A throw reaches "
                "{throw}.",
                "**Дальность.** До половины — ближний модификатор, дальше — дальний. Бросок: "
                "{throw}.",
            ),
        ),
        _line(
            "4.3",
            ours(
                "**Modifiers.** Moved {moved_penalty}; light cover {light_cover}, heavy "
                "{heavy_cover}.",
                "**Модификаторы.** Двигался {moved_penalty}; укрытие лёгкое {light_cover}, "
                "надёжное {heavy_cover}.",
            ),
        ),
        _line(
            "4.4",
            ours(
                "**To hit,** roll D6: 1 misses, 6 is critical.",
                "**Бросок D6:** 1 — промах, 6 — критическое.",
                criticals="six",
            ),
            ours(
                "**To hit,** roll D6: 1 misses, 6 hits.",
                "**Бросок D6:** 1 — промах, 6 — попадание.",
                criticals=("margin", "never"),
            ),
            ours(
                "On 2–5, D6 + ‹Shooting› + modifiers must equal or beat the target’s dodge, D6 + "
                "‹Mobility›.",
                "На 2–5 сумма D6 + ‹Стрелковое умение› + модификаторы должна быть не меньше "
                "уклонения цели: D6 + ‹Подвижность›.",
                dodge=True,
            ),
            ours(
                "On 2–5, D6 + ‹Shooting› + modifiers must be {test_target} or more.",
                "На 2–5 сумма D6 + ‹Стрелковое умение› + модификаторы должна быть не меньше "
                "{test_target}.",
                dodge=False,
            ),
            ours(
                "A hit with {critical_margin} to spare is critical.",
                "Перевес от {critical_margin} — критическое.",
                criticals="margin",
            ),
        ),
        _line(
            "4.5",
            ours(
                "**Teardrop,** {teardrop_length} steps. Hits all under it. Roll D6: 1 tests "
                "reliability.",
                "**Капля,** {teardrop_length} шагов. Поражает всех под шаблоном. D6: 1 — проверка "
                "надёжности.",
            ),
            ours("A 6 is critical.", "6 — критическое.", criticals=("six", "margin")),
        ),
        _line(
            "4.5",
            ours(
                "**Blast,** {blast}. D6 + ‹Shooting› + modifiers must be {test_target} or more.",
                "**Взрыв,** {blast}. D6 + ‹Стрелковое умение› + модификаторы, нужно {test_target} "
                "и больше.",
            ),
            ours("A 6 is critical.", "6 — критическое.", criticals="six"),
            ours(
                "From {critical_total} it is critical.",
                "От {critical_total} — критическое.",
                criticals="margin",
            ),
            ours(
                "A failure scatters D6 steps toward D12 o’clock.",
                "Провал: смещение на D6 шагов, направление — D12 по циферблату.",
            ),
        ),
    ),
    Text("Misfires", "Осечки"): (
        _line(
            "4.6",
            ours(
                "**Reliability.** On a natural 1 to hit, D6 + Reliability under 7 is a misfire.",
                "**Надёжность.** Если на попадание выпала 1, а D6 + Надёжность меньше 7, это "
                "осечка.",
            ),
            ours(
                "With no table to roll on, the weapon is useless for the battle.",
                "Без таблицы осечек оружие бесполезно до конца боя.",
                misfire_tables=True,
            ),
            ours(
                "The weapon is unfired, and useless for the battle.",
                "Выстрела нет, и оружие бесполезно до конца боя.",
                misfire_tables=False,
            ),
        ),
        _line(
            "4.7",
            printed(
                "**Firearm 1.** Destroyed for good; D6 ‹wounds› to the shooter.",
                "**Огнестрел, 1.** Разрыв: оружия больше нет, стрелку D6 ‹ран:gen›.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.7",
            printed(
                "**2.** Jammed for the battle.",
                "**2.** Заело до конца боя.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.7",
            printed(
                "**3.** No shot, and an extra turn before the next.",
                "**3.** Выстрела нет, до следующего — лишний ход.",
                misfire_tables=True,
            ),
        ),
        _line("4.7", printed("**4–5.** No shot.", "**4–5.** Выстрела нет.", misfire_tables=True)),
        _line(
            "4.7",
            printed(
                "**6.** It fires: a critical hit.",
                "**6.** Выстрел и критическое попадание.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.7",
            ours(
                "No armour on a 1, two reloads on a 3, still loaded on 4–5, a sure hit on a 6.",
                "На 1 доспех не помогает, на 3 нужны две перезарядки, на 4–5 заряд цел, на 6 "
                "попадание верное.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.8",
            printed(
                "**Flamer 1–2.** A blast over the shooter: a critical hit on him, a normal one on "
                "others.",
                "**Огнемёт, 1–2.** Взрыв над стрелком: ему критическое попадание, соседям — "
                "обычное.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.8",
            printed(
                "**3–5.** Out of fuel for the battle.",
                "**3–5.** Топлива нет до конца боя.",
                misfire_tables=True,
            ),
        ),
        _line(
            "4.8",
            printed(
                "**6.** The template moves D3 steps on; all hits are critical.",
                "**6.** Шаблон уходит на D3 шага вперёд, все попадания критические.",
                misfire_tables=True,
            ),
        ),
    ),
    Text("Pre-emptive fire", "Стрельба на опережение"): (
        _line(
            "4.12",
            printed(
                "A target with a weapon not yet fired this turn may answer. Both roll D6 + "
                "‹Mobility›; a tie goes to the shooter. A target who wins fires first, at −1.",
                "Цель может ответить из оружия, не стрелявшего в этом ходу. Оба бросают D6 + "
                "‹Подвижность›; при равенстве первым стреляет нападающий. Победившая цель "
                "стреляет первой с −1.",
            ),
        ),
        _line(
            "4.12",
            ours(
                "The loser then fires, if he stands and both are in action.",
                "Затем стреляет проигравший, если он на ногах и оба в строю.",
            ),
        ),
        _line(
            "4.13",
            printed(
                "A master shooter with a fit weapon who loses to a grenade may shoot it down: a "
                "‹Shooting› test at −2.",
                "Проиграв бросок метателю, мастер-стрелок с подходящим оружием может сбить "
                "гранату: тест на ‹Стрелковое умение:acc› с −2.",
            ),
        ),
    ),
    Text("Melee", "Рукопашная"): (
        _line(
            "5.1",
            printed(
                "**Pistol.** A fighter who has not fired this turn opens a melee with a shot at "
                "−1.",
                "**Пистолет.** Кто не стрелял в этом ходу, открывает схватку выстрелом с −1.",
            ),
        ),
        _line(
            "5.2",
            printed(
                "**Desperate lunge.** Drop all that is held and draw a dagger; re-roll one attack "
                "die this round.",
                "**Отчаянный бросок.** Бросьте всё из рук и выхватите кинжал: в этом раунде можно "
                "перебросить один кубик атаки.",
            ),
        ),
        _line(
            "5.3",
            ours(
                "**Dice.** As many D6 as his ‹Attacks›.",
                "**Кубики.** Столько D6, сколько ‹Атак:gen›.",
            ),
            ours(
                "Two melee weapons add {second_weapon_dice}.",
                "Второе оружие даёт ещё {second_weapon_dice}.",
                second_weapon_dice=NOT_ZERO,
            ),
        ),
        _line(
            "5.4",
            printed(
                "**Blocks.** A shield re-rolls the opponent’s highest die; each parrying weapon "
                "blocks one more.",
                "**Блоки.** Щит заставляет противника перебросить старший кубик; каждое "
                "парирующее оружие блокирует ещё один.",
            ),
        ),
        _line(
            "5.5",
            ours(
                "**Combat result.** Highest die + ‹Melee›.",
                "**Результат боя.** Старший кубик + ‹Боевое умение›.",
            ),
            ours(
                "+{charge_bonus} in the first round for charging.",
                "+{charge_bonus} за натиск в первом раунде.",
                charge_bonus=NOT_ZERO,
            ),
            ours(
                "+{friend_bonus} for each standing friend who has fought this opponent in this "
                "activation.",
                "+{friend_bonus} за каждого стоящего союзника, уже бившегося с этим противником в "
                "эту активацию.",
                friend_bonus=NOT_ZERO,
            ),
            ours(
                "+1 for each 6 past the first.",
                "+1 за каждую шестёрку, кроме первой.",
                extra_sixes=True,
            ),
        ),
        _line(
            "5.5",
            printed(
                "+1 for each 1 of the opponent’s; +1 in the first round for keeping an attacker "
                "at bay. A stunned fighter halves the sum.",
                "+1 за каждую единицу противника; +1 в первом раунде, если оружие защитника не "
                "подпускает близко. Оглушённый делит сумму пополам.",
            ),
        ),
        _line(
            "5.6",
            ours(
                "**Hits.** The winner strikes the difference, weapons alternating.",
                "**Удары.** Победитель бьёт столько раз, какова разница, чередуя оружие.",
                melee_hits="margin",
            ),
            ours(
                "**Hits.** The winner strikes once, with his main hand.",
                "**Удары.** Победитель бьёт один раз, основной рукой.",
                melee_hits="one",
            ),
            ours(
                "If his highest die is a 6, {first_hit} is critical.",
                "Если его старший кубик — 6, {first_hit} критический.",
                criticals="six",
            ),
            ours(
                "If he won by {critical_margin} or more, {first_hit} is critical.",
                "При перевесе от {critical_margin} {first_hit} критический.",
                criticals="margin",
            ),
        ),
        _line(
            "5.7",
            printed(
                "**A tie** costs a hit if your weapon is heavy, or the opponent’s wins ties.",
                "**При ничьей** удар пропускает тот, чьё оружие тяжёлое или чей противник "
                "выигрывает ничью.",
            ),
        ),
        _line(
            "5.8",
            ours(
                "**Knocked down:** ‹Mobility› 0, no dice, blocks or hits; he stands after the "
                "round.",
                "**Сбитый с ног:** ‹Подвижность› 0, без кубиков, блоков и ударов; встаёт после "
                "раунда.",
            ),
        ),
    ),
    Text("A hit", "Попадание"): (
        _line(
            "6.1",
            ours(
                "**A critical hit** does the critical damage and adds the critical properties.",
                "**Критическое** наносит критический урон и добавляет критические свойства.",
            ),
        ),
        _line(
            "6.3",
            ours(
                "**Protection** is armour + held shield − armour piercing.",
                "**Защита** — это доспех + щит в руке − бронебойность.",
            ),
        ),
        _line(
            "6.4",
            ours(
                "**Save.** With Protection 1 or more, a passed test of it stops the damage. "
                "Otherwise the hit pierces: roll damage.",
                "**Спасбросок.** При Защите от 1 успешный тест на неё отменяет урон. Иначе защита "
                "пробита: бросайте урон.",
                armour="save",
            ),
            ours(
                "**Soak.** Roll damage and take Protection off it. The hit pierces if any is left.",
                "**Поглощение.** Бросьте урон и вычтите Защиту. Если что-то осталось, защита "
                "пробита.",
                armour="soak",
            ),
        ),
        _line(
            "6.5",
            ours(
                "Effects follow the damage: smash or deadly shot, stun, knock out, knock down or "
                "back, burning, disarm. At 0 ‹wounds› a fighter is out.",
                "После урона — эффекты: мгновенное выбывание, оглушение, падение, отбрасывание, "
                "горение, потеря оружия. При 0 ‹ран:gen› боец выведен из строя.",
            ),
        ),
        _line(
            "6.9",
            ours(
                "**Burning.** D3 damage, whatever the armour, at the start of his side’s "
                "activation, for D3 turns.",
                "**Горение.** D3 урона, невзирая на доспех, в начале своей активации, в течение "
                "D3 ходов.",
            ),
        ),
    ),
}
