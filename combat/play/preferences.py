"""Which questions each player answers himself. The app answers the rest."""

from combat.play.loaded import LoadedBattle
from combat.play.pending import Pause
from combat.play.standing_orders import StandingOrder, order_for
from combat.play.weighing import weigh
from rules.battle import Action, Answer, BattleState, Form, Phase, Purpose, Question
from rules.battle.actions import Fight
from rules.battle.together import SecondRoll, second_roll
from rules.procedures.play import Value

_TO_HIT_AND_ATTACK = (
    Purpose.TO_HIT,
    Purpose.TEMPLATE,
    Purpose.THROW,
    Purpose.INTERCEPT,
    Purpose.ATTACK,
)


def is_asked(game: LoadedBattle, action: Action, question: Question) -> bool:
    """The computer is asked what takes thought, since it never thinks under the battle's lock."""
    seat, is_computer = game.seats[question.side], bool(game.computer_of(question.side))
    if question.dice:
        return _rolls_himself(game, question)
    if is_ordered(game, question):
        return False
    if order_for(game, question) and (question.routine or game.is_slow):
        return True  # He has said "ask me", and in a slow game he cannot declare a lunge in time.
    if is_computer and game.state.battlefield is None:
        return question.is_about_the_table  # It cannot see one, so his opponent answers.
    if question.purpose is Purpose.LUNGE:
        return _is_lunge_in_question(game, action, question, is_computer or not seat.decide_for_me)
    if is_computer:
        return question.purpose is Purpose.PREEMPT
    return not (question.routine and seat.decide_for_me)


def is_ordered(game: LoadedBattle, question: Question) -> bool:
    """Whether a standing order answers it."""
    return order_for(game, question) not in (None, StandingOrder.ASK)


def answer_for_him(game: LoadedBattle, pause: Pause) -> Answer | None:
    """By his standing order. With none, the usual answer if all differ by a hair."""
    question = pause.progress.question
    if question and is_ordered(game, question):
        return question.answer(_as_ordered(game, pause, question))
    if question is None or game.battle.odds_hidden or game.computer_of(question.side):
        return None
    weighing = game.seats[question.side].decide_for_me and not question.dice and weigh(pause)
    if not (weighing and weighing.is_close):
        return None
    return question.answer(usual_answer(game.state, question))


def offered_answers(state: BattleState, question: Question) -> list[Value]:
    """Of two like pistols only the spare answers a shot: the other is kept for a melee."""
    if question.purpose is not Purpose.PREEMPT or question.fighter is None:
        return list(question.options)
    fighter = state.fighters[question.fighter]
    weapons = [index for index in question.options if isinstance(index, int)]
    spare_last = sorted(weapons, key=lambda index: index not in fighter.body.held)
    return [*sorted({fighter.item(index): index for index in spare_last}.values()), None]


def usual_answer(state: BattleState, question: Question) -> Value:
    """The standard policy's, among those offered."""
    offered = offered_answers(state, question)
    return question.suggestion if question.suggestion in offered else offered[0]


def own_second_roll(game: LoadedBattle) -> SecondRoll | None:
    """The roll that goes with the waiting one, if the viewer is to enter that too."""
    second = game.pause and second_roll(game.pause.action, game.pause.progress)
    if not second or second.question.side not in game.viewer.sides:
        return None
    return second if _rolls_himself(game, second.question) else None


def _as_ordered(game: LoadedBattle, pause: Pause, question: Question) -> Value:
    is_yes_or_no, usual = question.form is Form.YES_NO, usual_answer(game.state, question)
    match order_for(game, question):
        case StandingOrder.ALWAYS:
            return True if is_yes_or_no else usual
        case StandingOrder.NEVER:
            return False if is_yes_or_no else None
    # The odds themselves assume the usual blocks and re-rolls.
    weighing = None if question.routine or game.battle.odds_hidden else weigh(pause)
    if not weighing or weighing.is_close:
        return usual
    return weighing.best if weighing.best in offered_answers(game.state, question) else usual


def _rolls_himself(game: LoadedBattle, question: Question) -> bool:
    if game.is_away(question.side) or (game.is_slow and game.state.phase is Phase.SETUP):
        return False
    seat = game.seats[question.side]
    is_his = question.purpose in _TO_HIT_AND_ATTACK or not seat.app_rolls_the_rest
    return seat.real_dice and is_his and game.may.roll_real_dice


def _is_lunge_in_question(
    game: LoadedBattle, action: Action, question: Question, remind: bool
) -> bool:
    """Few rounds see a lunge, so as a rule a player declares it and is not asked.

    He is asked when he had no chance to: his enemy lunges, or it is a quick fight's charge. With
    `remind`, also when he has no melee weapon to lose.
    """
    assert isinstance(action, Fight)
    assert question.fighter is not None
    is_armed = any(item.is_melee for item in game.state.fighters[question.fighter].hands.held)
    is_paired = game.state.pair(action.fighter, action.opponent) is not None
    return bool(action.lunging) or not is_paired or (remind and not is_armed)
