"""Chapter 6: what a hit does."""

from rules.book.structure import Rule, ours, printed
from rules.text import Text

HITS = (
    Rule(
        "6.1",
        Text("Critical hits", "Критическое попадание"),
        (
            (
                ours(
                    "A critical hit does the weapon’s critical damage instead of its usual "
                    "damage, and adds its critical properties to the usual ones.",
                    "Критическое попадание наносит критический урон оружия вместо обычного, а "
                    "критические свойства добавляются к обычным.",
                ),
                ours(
                    "Where a property is in both lists, the critical number replaces the usual "
                    "one.",
                    "Если свойство есть в обоих списках, его критическое значение заменяет "
                    "обычное.",
                ),
                ours(
                    "Only a misfire table can give a critical hit.",
                    "Критическое попадание может дать только таблица осечек.",
                    criticals="never",
                    misfire_tables=True,
                ),
                ours(
                    "In this ruleset no hit is ever critical.",
                    "В этом своде правил критических попаданий не бывает.",
                    criticals="never",
                    misfire_tables=False,
                ),
            ),
        ),
    ),
    Rule(
        "6.2",
        Text("Cleave", "Изрубить"),
        (
            (
                printed(
                    "A hit with Cleave destroys the target’s shield.",
                    "Попадание со свойством «Изрубить» уничтожает щит цели.",
                ),
                ours(
                    "The shield must be in hand; it breaks before Protection is counted, and is "
                    "lost for the battle.",
                    "Щит должен быть в руке; он ломается ещё до подсчёта Защиты и потерян до "
                    "конца боя.",
                ),
                printed(
                    "Against a target with no shield, the hit gets what the property names "
                    "instead: armour piercing, or ignoring armour.",
                    "Против цели без щита попадание получает то, что указано в свойстве: "
                    "бронебойность или игнорирование доспехов.",
                ),
                ours(
                    "That armour piercing replaces the weapon’s own only if it is higher.",
                    "Эта бронебойность заменяет собственную бронебойность оружия, только если она "
                    "выше.",
                ),
            ),
        ),
    ),
    Rule(
        "6.3",
        Text("Protection", "Защита"),
        (
            (
                ours(
                    "Add the Protection of the target’s armour to that of the shield in his hand.",
                    "Сложите Защиту доспеха цели и щита в её руке.",
                ),
                printed(
                    "A weapon that is Weak against armour adds 1 more.",
                    "Оружие со «Слабостью перед доспехами» добавляет ещё 1.",
                ),
                ours(
                    "It does so even if he wears none.",
                    "Эта прибавка есть, даже если доспеха нет.",
                ),
                ours(
                    "Then subtract the hit’s Armour piercing, down to 0 at the least.",
                    "Затем вычтите Бронебойность попадания, но не ниже нуля.",
                ),
                ours(
                    "A hit that Ignores armour makes Protection 0.",
                    "Если попадание игнорирует доспехи, Защита равна 0.",
                ),
            ),
            (
                printed(
                    "Against shooting a shield gives its Protection from shooting, and the tower "
                    "shield’s two bonuses do not add up.",
                    "Против выстрелов щит даёт свою Защиту от стрельбы, причём два бонуса "
                    "ростового щита не суммируются.",
                ),
                ours(
                    "So the tower shield gives 2 against shooting and 1 in melee, on top of "
                    "armour.",
                    "Значит, ростовой щит добавляет к доспеху 2 против стрельбы и 1 в рукопашной.",
                ),
                ours(
                    "A shield with no separate Protection from shooting gives its usual "
                    "Protection.",
                    "Щит без отдельной Защиты от стрельбы даёт против выстрелов свою обычную "
                    "Защиту.",
                ),
                ours(
                    "Templates and thrown weapons count as shooting.",
                    "Шаблоны и метательное оружие считаются стрельбой.",
                ),
            ),
        ),
    ),
    Rule(
        "6.4",
        Text("Armour and damage", "Доспех и урон"),
        (
            (
                ours(
                    "With Protection of 1 or more the target takes a test of it, the save, and a "
                    "pass stops the damage.",
                    "Если Защита не меньше 1, цель проходит тест на неё — спасбросок; при успехе "
                    "урона нет.",
                    armour="save",
                ),
                ours(
                    "Otherwise the hit pierces, and its damage is rolled.",
                    "Иначе защита пробита, и бросается урон.",
                    armour="save",
                ),
                ours(
                    "Roll the hit’s damage and take the target’s Protection off it: the hit "
                    "pierces if any is left.",
                    "Бросьте урон и вычтите из него Защиту цели: если что-то осталось, защита "
                    "пробита.",
                    armour="soak",
                ),
                ours(
                    "Damage that names a characteristic adds the striker’s, as it stands on his "
                    "card.",
                    "Если в уроне названа характеристика, прибавьте её значение с карточки "
                    "атакующего.",
                ),
                ours(
                    "The effects below come after the damage, in the order given.",
                    "Эффекты из следующих правил применяются после урона, по порядку.",
                ),
            ),
        ),
    ),
    Rule(
        "6.5",
        Text("Smash and Deadly shot", "Размазать и Смертельный выстрел"),
        (
            (
                printed(
                    "After a Smash that pierces, or a Deadly shot, the target must pass a "
                    "‹Current Toughness› test or be out, whatever his ‹wounds›.",
                    "Если удар со свойством «Размазать» пробил защиту или попал «Смертельный "
                    "выстрел», цели нужен тест на ‹Текущую Стойкость:acc›: провал выводит её из "
                    "строя при любом запасе ‹ран:gen›.",
                ),
                ours(
                    "A Deadly shot must pierce too.",
                    "«Смертельный выстрел» тоже должен пробить защиту.",
                ),
                printed(
                    "Against a Hardy target, a Deadly shot does the damage that it names.",
                    "Живучей цели он наносит урон, указанный в свойстве.",
                ),
                ours(
                    "That takes the place of both the weapon’s damage and the test.",
                    "Этот урон заменяет и урон оружия, и тест.",
                ),
            ),
        ),
    ),
    Rule(
        "6.6",
        Text("Stun", "Оглушение"),
        (
            (
                printed(
                    "A target hit by a weapon with Stun must pass a ‹Toughness› test, adding his "
                    "Sturdy helmet, or be stunned in the later rounds of this melee.",
                    "Пропустив удар с «Оглушением», цель проходит тест на ‹Стойкость:acc› с "
                    "бонусом за «Крепкий шлем»; при провале она оглушена во всех следующих "
                    "раундах этой схватки.",
                ),
                ours(
                    "The hit need not pierce.",
                    "Пробивать защиту для этого не нужно.",
                ),
                ours(
                    "A stun counts against every opponent, does not add up with another, and ends "
                    "when he is no longer engaged with anyone.",
                    "Оглушение действует против всех противников, не складывается с другим и "
                    "проходит, когда боец больше ни с кем не связан схваткой.",
                ),
            ),
        ),
    ),
    Rule(
        "6.7",
        Text("Knock out", "Вырубить"),
        (
            (
                printed(
                    "If a hit with Knock out pierces, the target must pass a ‹Toughness› test or "
                    "be knocked down.",
                    "Если попадание со свойством «Вырубить» пробило защиту, цель падает, не "
                    "пройдя тест на ‹Стойкость:acc›.",
                ),
                printed(
                    "He subtracts the property’s number and adds his Sturdy helmet.",
                    "Число в свойстве из теста вычитается, а бонус за «Крепкий шлем» прибавляется.",
                ),
            ),
        ),
    ),
    Rule(
        "6.8",
        Text("Knock down and Knock back", "Опрокинуть и Отбросить"),
        (
            (
                printed(
                    "Against either property the target must pass a ‹Current Toughness› test, "
                    "adding his Walking fortress, or be knocked down.",
                    "Оба свойства сбивают цель с ног, если она не пройдёт тест на ‹Текущую "
                    "Стойкость:acc› с бонусом за «Ходячую крепость».",
                ),
                ours(
                    "The hit need not pierce, and one with both properties calls for one test.",
                    "Пробивать защиту не нужно; если у попадания оба свойства, тест один.",
                ),
            ),
            (
                printed(
                    "If he fails against Knock back, he is also thrown D2 steps backwards.",
                    "«Отбросить» при провале ещё и швыряет цель на D2 шага назад.",
                ),
                printed(
                    "Meeting an obstacle does him D3 damage, and meeting a fighter does it to "
                    "both.",
                    "Удар о препятствие наносит ей D3 урона, а удар о другого бойца — им обоим.",
                ),
                ours(
                    "The D3 is rolled once, and armour does not help.",
                    "D3 бросается один раз, и доспех не помогает.",
                ),
                printed("A body can be thrown too.", "Отлететь может и убитый."),
                ours("A body takes no test.", "Тест для него не нужен."),
                ours(
                    "Only ranged weapons can knock back.",
                    "Отбрасывать может только стрелковое и метательное оружие.",
                ),
                ours(
                    "The flight comes after the hit’s other effects, and does not end a melee.",
                    "Полёт разыгрывается после остальных эффектов попадания и схватку не "
                    "прекращает.",
                ),
            ),
        ),
    ),
    Rule(
        "6.9",
        Text("Burning", "Горение"),
        (
            (
                printed(
                    "A hit with Burning sets the target alight for D3 turns, and the fire does D3 "
                    "damage.",
                    "«Огненные атаки» поджигают цель на D3 хода, и огонь наносит D3 урона.",
                ),
                ours("The hit need not pierce.", "Пробивать защиту не нужно."),
                ours(
                    "The damage comes in each of those turns, at the start of his side’s "
                    "activation, and armour does not help.",
                    "Урон наносится в каждом из этих ходов, в начале активации стороны горящего, "
                    "и доспех не помогает.",
                ),
                ours(
                    "Set alight again, he keeps the longer of the two times.",
                    "Если его подожгли снова, остаётся больший из двух сроков.",
                ),
                ours(
                    "The damage is credited to whoever set him alight last.",
                    "Урон от огня засчитывается тому, кто поджёг последним.",
                ),
            ),
        ),
    ),
    Rule(
        "6.10",
        Text("Disarm", "Выбито оружие"),
        (
            (
                printed(
                    "The target loses a held weapon for the battle; if he holds two, a die picks "
                    "it.",
                    "Цель до конца боя лишается оружия, которое держала; если их два, выбирает "
                    "кубик.",
                ),
                printed(
                    "He fights on with what is left, or unarmed.",
                    "Дальше она дерётся тем, что осталось, или голыми руками.",
                ),
                ours("The hit need not pierce.", "Пробивать защиту не нужно."),
                ours(
                    "On 1–3 it is the main hand, and on 4–6 the off hand.",
                    "На 1–3 выбито оружие из основной руки, на 4–6 — из второй.",
                ),
                ours(
                    "A pistol counts, unless it has exploded; a shield does not.",
                    "Выбить можно и пистолет, если он не взорвался, но не щит.",
                ),
            ),
        ),
    ),
    Rule(
        "6.11",
        Text("Pass through", "Навылет"),
        (
            (
                printed(
                    "A fighter behind the target is hit too.",
                    "Достаётся и бойцу, который стоит позади цели.",
                ),
                ours(
                    "The players name him; he takes the same critical hit with rolls of his own, "
                    "and it goes no further.",
                    "Его называют игроки; он получает такое же критическое попадание с отдельными "
                    "бросками, а дальше снаряд не летит.",
                ),
            ),
        ),
    ),
)
