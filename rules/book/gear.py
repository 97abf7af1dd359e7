"""Effects, extra characteristics and gear: what house rules can add. All of it is our ruling."""

from rules.book.structure import ruling
from rules.text import Text

EFFECTS = (
    ruling(
        "1.7",
        Text("Effects", "Эффекты"),
        Text(
            "In house rules, a profile, a skill or a piece of gear may have effects: bonuses and "
            "penalties, some of them under a condition. Effects from different sources add up. "
            "One that always holds for a characteristic is already counted on the fighter’s card.",
            "В домашних правилах у профиля, навыка или снаряжения бывают эффекты — бонусы и "
            "штрафы, иногда с условием. Эффекты из разных источников складываются. Постоянный "
            "эффект на характеристику уже учтён в карточке бойца.",
        ),
        Text(
            "“In shooting” holds when he fires or is fired at, even point-blank. “In melee” holds "
            "in any round, and for a hit on one who leaves (§3.3). “In the first round” holds for "
            "both fighters in the round after a charge, and “when charging” for the charger "
            "alone. “With a weapon” holds for that weapon’s shots and hits; for ‹Melee›, "
            "‹Attacks› and the combat result, it is enough that he fights with it.",
            "«При стрельбе» — когда стреляет он или стреляют в него, даже в упор. «В рукопашной» "
            "— в любом раунде и при ударе по выходящему из схватки (§3.3). «В первом раунде» — "
            "для обоих бойцов в раунде после натиска, «при натиске» — только для нападающего. «С "
            "оружием» — для выстрелов и попаданий этого оружия; для ‹Боевого умения:gen›, "
            "‹Атак:gen› и результата боя достаточно, чтобы боец им дрался.",
        ),
        Text(
            "A bonus to saves adds to Protection, even with no armour, and armour piercing takes "
            "from it; a hit that ignores armour ignores both. A bonus to damage counts for each "
            "hit, and damage never falls below 0. A teardrop template takes no bonus to hit, and "
            "a weapon with no Reliability none to that.",
            "Бонус к спасброску прибавляется к Защите, даже если доспеха нет, а бронебойность из "
            "неё вычитается; для попадания, которое игнорирует доспехи, не важно ни то, ни "
            "другое. Бонус к урону действует на каждое попадание, и ниже 0 урон не опускается. "
            "Каплевидный шаблон не получает бонусов к попаданию, а оружие без Надёжности — к "
            "надёжности.",
        ),
        Text(
            "Tests of ‹Current Toughness›, the rout test among them, are ‹Toughness› tests. "
            "Throwing a blast and shooting a grenade down are characteristic tests; a roll to "
            "hit, a dodge, a save and a reliability roll are not.",
            "Тесты на ‹Текущую Стойкость:acc›, в том числе на бегство, считаются тестами на "
            "‹Стойкость:acc›. Бросок гранаты и выстрел по ней — тесты характеристик; бросок на "
            "попадание, уклонение, спасбросок и бросок на надёжность — нет.",
        ),
    ),
    ruling(
        "1.8",
        Text("Extra characteristics and special rules", "Свои характеристики и особые правила"),
        Text(
            "House rules may add characteristics, and special rules in words. The players apply "
            "these themselves. When one calls for it, a fighter in action tests any "
            "characteristic (§1.3), at any time and for no action. For ‹Wounds› he counts what he "
            "has left.",
            "Домашние правила могут добавить характеристики и особые правила, записанные словами. "
            "Их игроки применяют сами. Когда нужно, невыбывший боец проходит тест на любую "
            "характеристику (§1.3) — в любой момент и не тратя действия. В тесте на ‹Раны:acc› "
            "берут остаток.",
        ),
    ),
)

GEAR = (
    ruling(
        "2.5",
        Text("Gear", "Снаряжение"),
        Text(
            "Gear needs no hand. Its effects hold while he has at least one piece of it, and "
            "further pieces add nothing. He keeps any ‹Wounds› that it gave him to the end of the "
            "battle.",
            "Снаряжение не занимает рук. Его эффекты действуют, пока у бойца есть хотя бы одна "
            "штука, а следующие ничего не добавляют. Данный им запас ‹Ран:gen› остаётся до конца "
            "боя.",
        ),
    ),
    ruling(
        "2.6",
        Text("Ammunition", "Боеприпасы"),
        Text(
            "The effects of ammunition hold for all his attacks with the weapons that it names. "
            "If it is of a kind that is used up, his first such attack uses one piece, which "
            "lasts him the whole battle.",
            "Эффекты боеприпаса действуют во всех атаках оружием, для которого он предназначен. "
            "Если боеприпас расходуемый, первая такая атака тратит одну штуку, и её хватает на "
            "весь бой.",
        ),
    ),
)

USING = (
    ruling(
        "3.6",
        Text("Using gear", "Применение снаряжения"),
        Text(
            "For his action, a fighter who is standing and not in melee may use a piece of gear "
            "on himself or on a friend beside him: on a battlefield, in the next hex. The friend "
            "may be knocked down or in melee, but not out of action.",
            "Боец, который стоит на ногах и не связан схваткой, может потратить действие и "
            "применить снаряжение к себе или к товарищу рядом (на поле — в соседней клетке). "
            "Товарищ может лежать или драться, но выбывшему уже не помочь.",
        ),
        Text(
            "Healing gives back lost ‹Wounds›, and no more. The effects of a use last to the end "
            "of the battle, and the same gear used on him twice counts once.",
            "Лечение возвращает ‹Раны:acc›, но не больше потерянного. Эффекты применения "
            "действуют до конца боя; одно и то же снаряжение, применённое к бойцу дважды, "
            "считается за одно.",
        ),
    ),
)

USED_UP = (
    ruling(
        "7.2",
        Text("Used-up gear", "Израсходованное снаряжение"),
        Text(
            "Gear that is used once a battle comes back for the next. Gear that is used only "
            "once is the exception to §7.1: a piece that was used is gone for good.",
            "Снаряжение, которое применяют раз за бой, к следующему бою возвращается. "
            "Одноразовое — исключение из §7.1: потраченная штука пропадает насовсем.",
        ),
    ),
)
