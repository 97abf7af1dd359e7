"""Chapter 5: melee."""

from rules.book.structure import NOT_ZERO, Rule, ours, printed
from rules.text import Text

MELEE = (
    Rule(
        "5.1",
        Text("The pistol shot", "Выстрел в упор"),
        (
            (
                printed(
                    "A fighter with a Close combat weapon who has not fired this turn opens a "
                    "melee with a shot at −1.",
                    "Если у оружия есть свойство «Ближний бой», а боец в этом ходу ещё не "
                    "стрелял, он открывает схватку выстрелом с −1.",
                ),
                ours(
                    "The shot is optional and costs no attack die.",
                    "Выстрел необязателен и не отнимает кубика атаки.",
                ),
                ours(
                    "He must be standing and hold a ready pistol, and he gets only one shot.",
                    "Нужно стоять на ногах и держать готовый пистолет в руке; каждому бойцу "
                    "положен только один выстрел.",
                ),
                ours(
                    "Any shot this turn rules it out, even a throw, a pre-emptive shot or a "
                    "misfire.",
                    "Права на него лишает любой выстрел в этом ходу: и метание, и стрельба на "
                    "опережение, и осечка.",
                ),
                ours(
                    "The shots come before the first round’s dice, the charger’s first.",
                    "Стреляют до кубиков первого раунда, и первым — тот, кто шёл в натиск.",
                ),
                ours(
                    "They follow §4.4 with no other modifier, cannot be pre-empted, and count as "
                    "shooting for Protection (§6.3).",
                    "Выстрел разыгрывается по §4.4 без других модификаторов, опередить его "
                    "нельзя, а Защита против него считается как против стрельбы (§6.3).",
                ),
            ),
        ),
    ),
    Rule(
        "5.2",
        Text("The desperate lunge", "Отчаянный бросок"),
        (
            (
                printed(
                    "In melee a fighter can change weapons in one way only: he drops everything "
                    "that he holds and draws a dagger, if he owns one.",
                    "В схватке оружие меняют лишь одним способом: боец роняет всё, что держал, и "
                    "выхватывает кинжал, если он у него есть.",
                ),
                printed(
                    "In that round he may re-roll any one of his attack dice, and must keep the "
                    "new result.",
                    "В этом раунде ему разрешён переброс одного своего кубика атаки на выбор; "
                    "новый результат окончателен.",
                ),
            ),
            (
                ours(
                    "Only a standing fighter with no dagger in either hand may lunge.",
                    "Решиться на это может только стоящий на ногах боец, у которого в руках нет "
                    "ни одного кинжала.",
                ),
                ours(
                    "He declares it after the pistol shots and before the dice, the charger or "
                    "else the active side first.",
                    "Бросок объявляют после выстрелов в упор и до кубиков; первым объявляет "
                    "шедший в натиск, а если натиска не было — активная сторона.",
                ),
                ours(
                    "What he drops, his shield included, is gone for the battle.",
                    "Всё брошенное, включая щит, потеряно до конца боя.",
                ),
                ours(
                    "The re-roll applies only in the pair where he declared the lunge.",
                    "Переброс действует только в той паре, где бросок объявлен.",
                ),
            ),
        ),
    ),
    Rule(
        "5.3",
        Text("Attack dice", "Кубики атаки"),
        (
            (
                ours(
                    "Each fighter rolls as many D6 as his ‹Attacks›.",
                    "Каждый боец бросает столько D6, сколько у него ‹Атак:gen›.",
                ),
                ours(
                    "Holding two melee weapons adds {second_weapon_dice}.",
                    "Рукопашное оружие в обеих руках даёт ещё {second_weapon_dice}.",
                    second_weapon_dice=NOT_ZERO,
                ),
                ours(
                    "A second melee weapon adds no dice.",
                    "Второе рукопашное оружие кубиков не даёт.",
                    second_weapon_dice=0,
                ),
            ),
        ),
    ),
    Rule(
        "5.4",
        Text("Blocks", "Блоки"),
        (
            (
                printed(
                    "A shield’s Block makes the opponent re-roll his highest attack die.",
                    "Блок щитом вынуждает противника перебросить старший кубик атаки.",
                ),
                printed(
                    "Each held weapon with Parry blocks one more die.",
                    "Каждое оружие с «Парированием» в руках даёт ещё один блок.",
                ),
                ours(
                    "A parry works just as a shield does.",
                    "Парирование действует так же, как щит.",
                ),
                printed(
                    "An Unblockable weapon cannot be blocked.",
                    "Оружие со свойством «Не блокируется» заблокировать нельзя.",
                ),
                ours(
                    "This covers all the dice of the fighter who holds it.",
                    "Это относится ко всем кубикам его владельца.",
                ),
            ),
            (
                ours(
                    "Blocks are optional and are made one at a time, the active side’s first.",
                    "Блоки необязательны и делаются по одному; начинает активная сторона.",
                ),
                ours(
                    "Each takes the highest die that has not yet been blocked, and the new result "
                    "stands.",
                    "Каждый блок берёт старший из ещё не блокированных кубиков, и новый результат "
                    "остаётся в силе.",
                ),
                ours(
                    "The re-roll of a desperate lunge comes after all blocks, and may take any "
                    "die.",
                    "Переброс за отчаянный бросок делается после всех блоков, и выбрать для него "
                    "можно любой кубик.",
                ),
            ),
        ),
    ),
    Rule(
        "5.5",
        Text("The combat result", "Результат боя"),
        (
            (
                ours(
                    "A fighter’s combat result is his highest die + ‹Melee›, with these bonuses.",
                    "Результат боя — это старший кубик бойца + ‹Боевое умение›, а также следующие "
                    "бонусы.",
                ),
            ),
            (
                printed(
                    "+1 for each 1 among the opponent’s dice; if the opponent’s weapon is "
                    "Unforgiving, each gives that property’s number instead.",
                    "+1 за каждую единицу на кубиках противника; если его оружие «Не прощает "
                    "ошибок», каждая единица даёт указанное в свойстве число.",
                ),
                ours(
                    "The 1s are counted after all re-rolls.",
                    "Единицы считают после всех перебросов.",
                ),
                ours(
                    "Of two Unforgiving weapons, only the higher number counts.",
                    "Если такого оружия в руках два, действует большее число.",
                ),
            ),
            (
                ours(
                    "+{charge_bonus} in the first round if he charged.",
                    "+{charge_bonus} в первом раунде, если боец шёл в натиск.",
                    charge_bonus=NOT_ZERO,
                ),
            ),
            (
                printed(
                    "+1 in the first round if he defends with a weapon that Keeps at bay.",
                    "+1 в первом раунде, если он защищается оружием, которое «Не подпускает "
                    "близко».",
                ),
                ours(
                    "To defend means to have been charged.",
                    "Защищается тот, на кого шли в натиск.",
                ),
            ),
            (
                ours(
                    "+{friend_bonus} for each friend who has already fought this opponent in this "
                    "activation and is still standing.",
                    "+{friend_bonus} за каждого союзника, который в эту активацию уже дрался с "
                    "тем же противником и остался на ногах.",
                    friend_bonus=NOT_ZERO,
                ),
            ),
            (
                ours(
                    "+1 for each 6 past the first among his own dice, after all re-rolls.",
                    "+1 за каждую шестёрку на своих кубиках, кроме первой, после всех перебросов.",
                    extra_sixes=True,
                ),
            ),
            (
                printed(
                    "A stunned fighter’s result is halved.",
                    "У оглушённого бойца результат делится пополам.",
                ),
                ours("Round it down.", "Округляйте вниз."),
            ),
        ),
    ),
    Rule(
        "5.6",
        Text("Striking hits", "Удары"),
        (
            (
                ours(
                    "The fighter with the higher result strikes as many hits as the difference.",
                    "Тот, у кого результат выше, наносит столько ударов, какова разница.",
                    melee_hits="margin",
                ),
                ours(
                    "The fighter with the higher result strikes one hit, with his main hand, "
                    "whatever the difference.",
                    "Тот, у кого результат выше, наносит один удар основной рукой, какой бы ни "
                    "была разница.",
                    melee_hits="one",
                ),
                ours(
                    "If his highest die is a 6, {first_hit} is critical.",
                    "Если его старший кубик — шестёрка, {first_hit} критический.",
                    criticals="six",
                ),
                ours(
                    "If he won by {critical_margin} or more, {first_hit} is critical.",
                    "Если он выиграл с перевесом хотя бы в {critical_margin}, {first_hit} "
                    "критический.",
                    criticals="margin",
                ),
                ours(
                    "With two melee weapons the hits alternate, main hand first.",
                    "С оружием в обеих руках удары чередуются, начиная с основной.",
                    melee_hits="margin",
                ),
                ours(
                    "Hits are resolved one at a time.",
                    "Удары разыгрываются по одному.",
                    melee_hits="margin",
                ),
            ),
        ),
    ),
    Rule(
        "5.7",
        Text("Ties", "Ничья"),
        (
            (
                printed(
                    "On a tie, a fighter takes a hit if his own weapon is Heavy or his opponent’s "
                    "Wins ties.",
                    "При равных результатах боец пропускает удар, если его оружие «Тяжёлое» или "
                    "оружие противника «Выигрывает ничью».",
                ),
                ours(
                    "It is one hit even when both apply, and it can be critical as in §5.6.",
                    "Удар один, даже если верно и то и другое; он может быть критическим по §5.6.",
                    criticals="six",
                ),
                ours(
                    "It is one hit even when both apply, and it is never critical.",
                    "Удар один, даже если верно и то и другое, и критическим он не бывает.",
                    criticals=("margin", "never"),
                ),
                ours(
                    "Any other tie does nothing.",
                    "В остальных случаях ничья ничем не кончается.",
                ),
            ),
            (
                ours(
                    "Both fighters may be hit: the hits are simultaneous, so each lands with the "
                    "weapon held at the tie, even if its striker falls.",
                    "Пропустить удар могут оба: удары одновременны, так что каждый наносится "
                    "оружием, которое было в руках при ничьей, даже если его владелец упал.",
                ),
                ours(
                    "The halberd has both properties, so on a tie it deals a hit and takes one.",
                    "У алебарды есть оба свойства, поэтому при ничьей её владелец и бьёт, и "
                    "пропускает удар.",
                ),
            ),
        ),
    ),
    Rule(
        "5.8",
        Text("Fighting on the ground", "Схватка лёжа"),
        (
            (
                ours(
                    "A fighter who starts a round knocked down rolls no dice (his highest counts "
                    "as 0), makes no blocks and strikes no hits.",
                    "Боец, начавший раунд сбитым с ног, не бросает кубиков (его старший кубик "
                    "считается нулём), не блокирует и не наносит ударов.",
                ),
                ours(
                    "He stands once the last of his pairs has fought in that activation, unless "
                    "he was knocked down again in it.",
                    "Он встаёт, когда в этой активации отыграна последняя из его пар, если в ней "
                    "его не сбили снова.",
                ),
                ours(
                    "One who was felled by an earlier pair of the same activation stays down.",
                    "Тот, кого свалили в одной из предыдущих пар этой же активации, остаётся "
                    "лежать.",
                ),
            ),
        ),
    ),
)
