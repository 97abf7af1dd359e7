"""Why a die is rolled or a choice is asked for."""

from enum import StrEnum

from rules.text import Text


class Form(StrEnum):
    """What an answer looks like."""

    DICE = "dice"  # a face for each die
    YES_NO = "yes_no"
    WEAPON = "weapon"  # an index into his items, or None to pass
    DIE = "die"  # the face to re-roll, or None to pass
    COVER = "cover"  # 0, 1 or 2
    FIGHTER = "fighter"  # an id, None for nobody, or OBSTACLE
    FIGHTERS = "fighters"  # any number of ids
    NUMBER = "number"
    KEY = "key"  # in a campaign: of a gain, or the slug of a weapon


OBSTACLE = "obstacle"


class Purpose(StrEnum):
    rule: str
    text: Text
    form: Form

    def __new__(cls, key: str, rule: str, en: str, ru: str, form: Form = Form.DICE) -> "Purpose":
        member = str.__new__(cls, key)
        member._value_, member.rule, member.text, member.form = key, rule, Text(en, ru), form
        return member

    ROLL_OFF = "roll_off", "3.1", "Roll-off", "Бросок за первый ход"
    TEST = "test", "1.8", "Test", "Тест"
    HEAL = "heal", "3.6", "‹Wounds› healed", "Сколько ‹Ран:gen› вылечено"
    LEAVE = (
        "leave",
        "3.3",
        "‹Mobility› test to leave",
        "Тест на ‹Подвижность:acc›: выход из схватки",
    )
    TO_HIT = "to_hit", "4.4", "Roll to hit", "Бросок на попадание"
    DODGE = "dodge", "4.4", "Dodge", "Уклонение"
    TEMPLATE = "template", "4.5", "Template roll", "Бросок за шаблон"
    THROW = "throw", "4.5", "‹Shooting› test to throw", "Тест на меткость броска"
    SCATTER_STEPS = "scatter_steps", "4.5", "Scatter distance", "Дальность отклонения"
    SCATTER_DIRECTION = "scatter_direction", "4.5", "Scatter direction", "Направление отклонения"
    RELIABILITY = "reliability", "4.6", "Reliability", "Надёжность"
    FIREARM_MISFIRE = "firearm_misfire", "4.7", "Firearm misfire", "Осечка огнестрельного оружия"
    EXPLOSION = "explosion", "4.7", "‹Wounds› from the explosion", "‹Раны› от взрыва оружия"
    FLAMER_MISFIRE = "flamer_misfire", "4.8", "Flamer misfire", "Осечка огнемёта"
    TEMPLATE_SHIFT = "template_shift", "4.8", "Template shift", "Смещение шаблона"
    REACTION = "reaction", "4.12", "Roll to fire first", "Бросок на опережение"
    INTERCEPT = "intercept", "4.13", "Shot at the grenade", "Выстрел по гранате"
    ATTACK = "attack", "5.3", "Attack dice", "Кубики атаки"
    BLOCKED_DIE = "blocked_die", "5.4", "Re-roll the blocked die", "Переброс блокированного кубика"
    LUNGE_DIE = "lunge_die", "5.2", "Re-roll in the lunge", "Переброс в отчаянном броске"
    SAVE = "save", "6.4", "Save", "Спасбросок"
    DAMAGE = "damage", "6.4", "Damage", "Урон"
    SURVIVE = "survive", "6.5", "Test to survive", "Тест на выживание"
    STUN = "stun", "6.6", "Test against stun", "Тест против оглушения"
    KNOCK_OUT = "knock_out", "6.7", "Test against knock-out", "Тест против вырубания"
    KNOCK_DOWN = "knock_down", "6.8", "Test to keep his feet", "Тест, чтобы устоять на ногах"
    FLIGHT = "flight", "6.8", "Steps thrown back", "На сколько шагов отброшен"
    COLLISION = "collision", "6.8", "Damage from the collision", "Урон от столкновения"
    BURN_TURNS = "burn_turns", "6.9", "Turns of burning", "Сколько ходов горит"
    BURN = "burn", "6.9", "Damage from the fire", "Урон от огня"
    DISARM = "disarm", "6.10", "Which weapon is lost", "Какое оружие выбито"
    ROUT = "rout", "10.3", "Rout test", "Тест на бегство"

    UNDER_TEMPLATE = (
        "under_template",
        "4.5",
        "Who else is under the template?",
        "Кто ещё под шаблоном?",
        Form.FIGHTERS,
    )
    UNDER_MOVED_TEMPLATE = (
        "under_moved_template",
        "4.5",
        "Who is under the template now?",
        "Кто теперь под шаблоном?",
        Form.FIGHTERS,
    )
    NEAR_SHOOTER = (
        "near_shooter",
        "4.8",
        "Who else is under the blast over the shooter?",
        "Кого ещё накрыл шаблон взрыва над стрелком?",
        Form.FIGHTERS,
    )
    PREEMPT = "preempt", "4.11", "Fire pre-emptively?", "Стрелять на опережение?", Form.WEAPON
    COVER = "cover", "4.12", "What cover has the shooter?", "В каком укрытии стрелок?", Form.COVER
    SHOOT_GRENADE = "shoot_grenade", "4.13", "Shoot the grenade?", "Сбить гранату?", Form.YES_NO
    PISTOL = "pistol", "5.1", "Fire point-blank?", "Выстрелить в упор?", Form.WEAPON
    LUNGE = "lunge", "5.2", "Make a desperate lunge?", "Пойти на отчаянный бросок?", Form.YES_NO
    LUNGE_REROLL = "lunge_reroll", "5.2", "Re-roll a die?", "Перебросить кубик?", Form.DIE
    BLOCK = "block", "5.4", "Block this die?", "Блокировать этот кубик?", Form.YES_NO
    IN_THE_WAY = (
        "in_the_way",
        "6.8",
        "What is he thrown into?",
        "Во что он врезается?",
        Form.FIGHTER,
    )
    BEHIND = "behind", "6.11", "Who is behind the target?", "Кто стоит за целью?", Form.FIGHTER
    MARKERS = (
        "markers",
        "10.4",
        "How many markers does the warband hold?",
        "Сколько меток удерживает отряд?",
        Form.NUMBER,
    )
    BROKE_THROUGH = (
        "broke_through",
        "10.4",
        "Who is in the enemy’s zone?",
        "Кто стоит в зоне противника?",
        Form.FIGHTERS,
    )
    COULD_GET_THROUGH = (
        "could_get_through",
        "10.3",
        "Who could walk to the enemy’s zone in the turns that were left?",
        "Кто успел бы дойти до зоны противника за оставшиеся ходы?",
        Form.FIGHTERS,
    )

    INJURY = "injury", "11.4", "Injury roll", "Бросок на травму"
    ROBBED = "robbed", "11.4", "Which weapon is taken?", "Какое оружие отняли?", Form.KEY
    ADVANCE = "advance", "11.5", "Advance roll", "Бросок на повышение"
    KEEP_ADVANCE = "keep_advance", "11.5", "Which advance?", "Какое повышение?", Form.KEY
    INCOME = "income", "11.6", "Income roll", "Бросок на доход"


# 1.3: the shooter's die and reliability are not among them.
TESTS = frozenset(
    {
        Purpose.TEST,
        Purpose.LEAVE,
        Purpose.SAVE,
        Purpose.SURVIVE,
        Purpose.STUN,
        Purpose.KNOCK_OUT,
        Purpose.KNOCK_DOWN,
        Purpose.ROUT,
    }
)
