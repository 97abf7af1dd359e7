"""The ready-made warbands of any ruleset that lists none, as in every one stored by 1.1.0.

Old revisions rely on these, so they are frozen. Other kit for new sites goes in tables.json.
"""

from rules.ready_made import ReadyFighter, ReadyMade
from rules.text import Text


def _fighter(en: str, ru: str, outfit: str, skills: str = "", figure: str = "") -> ReadyFighter:
    profile, *kit = outfit.split()
    return ReadyFighter(Text(en, ru), profile, tuple(kit), tuple(skills.split()), figure=figure)


SHIPPED_WARBANDS = (
    ReadyMade(
        slug="garrison",
        name=Text("The Brass Garrison", "Латунный гарнизон"),
        style=Text(
            "Shields, swords and a steady volley. Forgiving to learn with.",
            "Щиты, мечи и дружный залп. Прощает ошибки новичку.",
        ),
        picture="watchtower",
        colour="steel",
        fighters=(
            _fighter(
                "Captain Gromov",
                "Капитан Громов",
                "leader sword pistol medium-armour",
                "master-shooter hardy",
                figure="warlord-helmet",
            ),
            _fighter(
                "Sergeant Ilyin",
                "Сержант Ильин",
                "veteran sword shield dagger medium-armour",
                "hardy",
                figure="barbute",
            ),
            _fighter("Matvey Long-Eye", "Матвей Зоркий", "marksman rifle dagger"),
            _fighter("Stepan Thunder", "Степан Гром", "fighter musket axe"),
            _fighter("Grenadier Karp", "Гренадер Карп", "fighter mace grenade light-armour"),
            _fighter("Nikita the Wall", "Никита Стена", "fighter spear tower-shield light-armour"),
            _fighter("Gleb the Sentry", "Часовой Глеб", "fighter halberd light-armour"),
            _fighter(
                "Drummer Mishka",
                "Барабанщик Мишка",
                "recruit axe shield light-armour",
                figure="ushanka",
            ),
        ),
    ),
    ReadyMade(
        slug="raiders",
        name=Text("The Soot Raiders", "Чумазая ватага"),
        style=Text(
            "Pistols, grenades and a brute. They want to be close, and soon.",
            "Пистолеты, гранаты и громила. Им бы только подобраться поближе.",
        ),
        picture="crowned-skull",
        colour="rust",
        fighters=(
            _fighter(
                "Ataman Sych",
                "Атаман Сыч",
                "leader sword pistol pistol medium-armour",
                figure="eyepatch",
            ),
            _fighter(
                "Big Prov",
                "Большой Пров",
                "brute greataxe medium-armour",
                figure="executioner-hood",
            ),
            _fighter("Senka Stump", "Сенька Обрубок", "fighter sawn-off dagger light-armour"),
            _fighter("Foma Powder", "Фома Порох", "fighter axe grenade grenade light-armour"),
            _fighter("Yegor Buckshot", "Егор Картечь", "fighter blunderbuss dagger"),
            _fighter("Danila Two-Blades", "Данила Два Клинка", "fighter sword sword light-armour"),
            _fighter("Tishka Chain", "Тишка Кистень", "recruit flail shield dagger"),
            _fighter("Proshka Sparrow", "Прошка Воробей", "recruit spear javelin javelin"),
        ),
    ),
    ReadyMade(
        slug="hunters",
        name=Text("The Marsh Hunters", "Болотные охотники"),
        style=Text(
            "Long guns behind a thin screen of spears. They win from afar.",
            "Длинные стволы за редким заслоном копий. Побеждают издалека.",
        ),
        picture="raven",
        colour="moss",
        fighters=(
            _fighter(
                "Old Yermolay", "Дед Ермолай", "leader rifle sword medium-armour", figure="cowled"
            ),
            _fighter("Silent Anfisa", "Анфиса Тихая", "marksman sniper-rifle dagger"),
            _fighter("Trapper Lukyan", "Зверолов Лукьян", "marksman rifle dagger"),
            _fighter("Varvara Heron", "Варвара Цапля", "marksman musket dagger"),
            _fighter("Shepherd Vlas", "Пастух Влас", "fighter sling dagger light-armour"),
            _fighter(
                "Boatman Klim", "Лодочник Клим", "fighter spear shield throwing-axe light-armour"
            ),
            _fighter("Beater Yashka", "Загонщик Яшка", "recruit spear shield"),
            _fighter("Beater Grishka", "Загонщик Гришка", "recruit spear shield"),
        ),
    ),
    ReadyMade(
        slug="foundry",
        name=Text("The Foundry Guard", "Заводская стража"),
        style=Text(
            "Four heavy fighters, an exoskeleton and a flamer. Slow and hard to stop.",
            "Четверо тяжёлых бойцов, экзоскелет и огнемёт. Идут медленно, но их не остановить.",
        ),
        picture="anvil",
        colour="brass",
        fighters=(
            _fighter(
                "Master Demidov",
                "Мастер Демидов",
                "leader greatsword heavy-armour pistol",
                "master-shooter",
                figure="iron-mask",
            ),
            _fighter(
                "The Steam Hammer", "Паровой Молот", "brute maul exoskeleton", figure="battle-mech"
            ),
            _fighter("Stoker Panteley", "Кочегар Пантелей", "veteran flamer axe medium-armour"),
            _fighter(
                "Smith Vakula",
                "Кузнец Вакула",
                "veteran mace tower-shield heavy-armour javelin",
                "hardy",
            ),
        ),
    ),
)
