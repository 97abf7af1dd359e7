"""Chapter 4: taking a shot."""

from rules.book.structure import NOT_ZERO, Rule, ours, printed
from rules.text import Text

SHOOTING = (
    Rule(
        "4.1",
        Text("Who may shoot at whom", "Кто и в кого может стрелять"),
        (
            (
                ours(
                    "A weapon is ready when it is loaded, usable and has not fired this turn.",
                    "Оружие готово, если оно заряжено, исправно и в этом ходу ещё не стреляло.",
                ),
                ours(
                    "The shooter must be standing and not in melee.",
                    "Стрелок должен стоять на ногах и не быть связан схваткой.",
                ),
                ours(
                    "The target must be in range, in sight and not in melee, and must be the "
                    "nearest such enemy.",
                    "Целью служит ближайший из врагов, которые видны, находятся в пределах "
                    "дальности и не связаны схваткой.",
                    nearest_target=True,
                ),
                ours(
                    "The target is any enemy who is in range, in sight and not in melee.",
                    "Целью служит любой враг, который виден, находится в пределах дальности и не "
                    "связан схваткой.",
                    nearest_target=False,
                ),
                ours(
                    "At a real table the players see to this; on a battlefield the app enforces "
                    "it (§9.8).",
                    "За настоящим столом за выбором цели следят игроки, а на поле боя — "
                    "приложение (§9.8).",
                ),
            ),
            (
                printed(
                    "With a Sniper weapon, sight is the only thing that limits the choice of "
                    "target.",
                    "Со свойством «Снайперская стрельба» выбор цели ограничен только видимостью.",
                ),
                ours(
                    "The target must still be in range.",
                    "Цель при этом всё равно должна быть в пределах дальности.",
                ),
            ),
        ),
    ),
    Rule(
        "4.2",
        Text("Range", "Дальность"),
        (
            (
                ours(
                    "A throw, printed as Р in the Russian tables, reaches {throw} steps, and at "
                    "least 1; a template weapon reaches {teardrop_length}.",
                    "Дальность броска (в книге — «Р») в шагах — {throw}, но не меньше 1; "
                    "дальность шаблонного оружия — {teardrop_length} шагов.",
                ),
                ours(
                    "A weapon has two range modifiers: the first applies up to and including half "
                    "its range, and the second beyond that.",
                    "У оружия два модификатора дистанции: первый действует до половины дальности "
                    "включительно, второй — дальше.",
                ),
            ),
        ),
    ),
    Rule(
        "4.3",
        Text("Other modifiers", "Прочие модификаторы"),
        (
            (
                ours(
                    "A shooter who moved has {moved_penalty} to hit.",
                    "Если стрелок двигался, он получает {moved_penalty} к попаданию.",
                    moved_penalty=NOT_ZERO,
                ),
                ours(
                    "Moving takes nothing off a shot.",
                    "За движение стрелок штрафа не получает.",
                    moved_penalty=0,
                ),
                ours(
                    "Light cover gives {light_cover}, and heavy cover {heavy_cover}.",
                    "Лёгкое укрытие цели даёт {light_cover}, а надёжное даёт {heavy_cover}.",
                ),
                printed(
                    "Some weapons, such as the throwing knife, suffer no penalty for range or for "
                    "moving.",
                    "На некоторое оружие, например метательный нож, штрафы за дистанцию и "
                    "движение не действуют.",
                ),
                ours(
                    "A Move or fire weapon cannot be fired in the same action as a move.",
                    "Из оружия со свойством «Ходи или стреляй» нельзя выстрелить в одном действии "
                    "с движением.",
                ),
            ),
        ),
    ),
    Rule(
        "4.4",
        Text("The roll to hit", "Бросок на попадание"),
        (
            (
                ours("The shooter rolls a D6.", "Стрелок бросает D6."),
                ours(
                    "A 1 misses and calls for a reliability roll (§4.6).",
                    "Единица — промах и бросок на надёжность (§4.6).",
                ),
                ours(
                    "A 6 is a critical hit.",
                    "Шестёрка — критическое попадание.",
                    criticals="six",
                ),
                ours(
                    "A 6 always hits.",
                    "Шестёрка — всегда попадание.",
                    criticals=("margin", "never"),
                ),
            ),
            (
                ours(
                    "On 2–5 the target tries to dodge, rolling D6 + ‹Mobility›.",
                    "На 2–5 цель пытается уклониться и бросает D6 + ‹Подвижность›.",
                    dodge=True,
                    criticals=("six", "never"),
                ),
                ours(
                    "On 2–6 the target rolls his dodge, D6 + ‹Mobility›, though it cannot save "
                    "him from a 6.",
                    "На 2–6 цель бросает на уклонение D6 + ‹Подвижность›, хотя от шестёрки оно не "
                    "спасает.",
                    dodge=True,
                    criticals="margin",
                ),
                ours(
                    "He is hit if the shooter’s die + ‹Shooting› + modifiers equals or beats that.",
                    "Выстрел попадает, если кубик стрелка + ‹Стрелковое умение› + модификаторы "
                    "дают столько же или больше.",
                    dodge=True,
                ),
                ours(
                    "On 2–5 the shot hits if the die + ‹Shooting› + modifiers is {test_target} or "
                    "more.",
                    "На 2–5 выстрел попадает, если кубик + ‹Стрелковое умение› + модификаторы "
                    "дают {test_target} и больше.",
                    dodge=False,
                ),
                ours(
                    "A hit is critical if the shooter’s total beats the dodge by "
                    "{critical_margin} or more.",
                    "Попадание критическое, если сумма стрелка выше уклонения хотя бы на "
                    "{critical_margin}.",
                    dodge=True,
                    criticals="margin",
                ),
                ours(
                    "A hit is critical if that total is {critical_total} or more.",
                    "Попадание критическое, если эта сумма не меньше {critical_total}.",
                    dodge=False,
                    criticals="margin",
                ),
            ),
        ),
    ),
    Rule(
        "4.5",
        Text("Templates", "Шаблоны"),
        (
            (
                ours(
                    "A teardrop is {teardrop_length} steps long and 3 wide at its end.",
                    "Каплевидный шаблон имеет {teardrop_length} шагов в длину и 3 в ширину на "
                    "конце.",
                ),
                ours(
                    "Everyone under it is hit, friend or foe, whatever the modifiers.",
                    "Он поражает всех, кого накрыл, своих и чужих, невзирая на модификаторы.",
                ),
                ours("Nobody dodges it.", "Уклониться от него нельзя.", dodge=True),
                ours(
                    "One D6 is still rolled: a 1 calls for a reliability roll, and if that passes "
                    "the weapon fires as usual.",
                    "Один D6 всё же бросается: единица требует броска на надёжность — при успехе "
                    "оружие стреляет как обычно.",
                ),
                ours(
                    "On a 6 all the hits are critical.",
                    "На шестёрке все попадания критические.",
                    criticals=("six", "margin"),
                ),
            ),
            (
                ours("A blast is {blast} across.", "Шаблон взрыва — круг диаметром {blast}."),
                ours(
                    "The thrower takes a ‹Shooting› test with the modifiers of §4.2 and §4.3.",
                    "Метатель проходит тест на ‹Стрелковое умение:acc› с модификаторами из §4.2 и "
                    "§4.3.",
                ),
                ours(
                    "As with any shot, the die is added: the total must be {test_target} or more, "
                    "a 1 always fails, and a 6 always passes.",
                    "Как при любом выстреле, кубик прибавляют: нужна сумма {test_target} и "
                    "больше, единица — всегда провал, шестёрка — всегда успех.",
                ),
                ours(
                    "On a pass everyone under the template is hit, critically if the die shows 6.",
                    "При успехе попадание получают все под шаблоном, а если выпала шестёрка — "
                    "критическое.",
                    criticals="six",
                ),
                ours(
                    "On a pass everyone under the template is hit, critically if the total is "
                    "{critical_total} or more.",
                    "При успехе попадание получают все под шаблоном, а если сумма не меньше "
                    "{critical_total} — критическое.",
                    criticals="margin",
                ),
                ours(
                    "On a pass everyone under the template is hit.",
                    "При успехе попадание получают все под шаблоном.",
                    criticals="never",
                ),
                ours(
                    "On a failure the template scatters D6 steps in a direction given by a D12, "
                    "read as a clock, and whoever is under it takes a normal hit.",
                    "При провале шаблон смещается на D6 шагов в сторону, которую укажет D12 (как "
                    "на циферблате), и все, кто под ним оказался, получают обычное попадание.",
                ),
            ),
            (
                ours(
                    "Under either template, each fighter’s hit is resolved with rolls of its own.",
                    "При любом шаблоне попадание в каждого бойца разыгрывается отдельными "
                    "бросками.",
                ),
                ours(
                    "A blast can cover its own thrower, but a teardrop never covers the one who "
                    "fires it.",
                    "Взрыв может накрыть и самого метателя, а каплевидный шаблон стрелка не "
                    "задевает.",
                ),
            ),
        ),
    ),
)

RATE_OF_FIRE = (
    Rule(
        "4.9",
        Text("Reloading", "Перезарядка"),
        (
            (
                printed(
                    "A weapon with Reload takes a turn of the fighter’s time before it can fire "
                    "again.",
                    "Оружие со свойством «Перезарядка» отнимает у бойца ход, прежде чем выстрелит "
                    "снова.",
                ),
                ours(
                    "Reloading is his action for that turn (§3.2), and the weapon cannot fire in "
                    "the turn in which it is reloaded.",
                    "Перезарядка — его действие в этом ходу (§3.2), и в тот же ход оружие "
                    "стрелять не может.",
                ),
                ours(
                    "All weapons start the battle loaded.",
                    "В начале боя всё оружие заряжено.",
                ),
            ),
        ),
    ),
    Rule(
        "4.10",
        Text("Rapid fire", "Скорострельность"),
        (
            (
                printed(
                    "A shooter who did not move fires as many shots as the weapon’s Rapid fire "
                    "number.",
                    "Стрелок, оставшийся на месте, делает столько выстрелов, какова "
                    "скорострельность оружия.",
                ),
                ours("If he moved, he fires one.", "После движения выстрел один."),
                ours(
                    "The shots go at one target, one after another, and stop when he is out or "
                    "the weapon fails its reliability roll.",
                    "Выстрелы идут по одной цели один за другим и прекращаются, когда она "
                    "выведена из строя или оружие провалило бросок на надёжность.",
                ),
            ),
        ),
    ),
)
