"""Running the engine's actions, with each side's dice and each side's answers."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext

from combat.models import StepKind
from combat.play.loaded import LoadedBattle
from combat.play.pending import FollowUp, Pause
from combat.play.preferences import answer_for_him, is_asked, is_ordered
from rules.battle import (
    Action,
    Answer,
    Forbidden,
    Form,
    Phase,
    Question,
    Unreadable,
    follow_policy,
    perform,
    read_action,
    roll_dice,
)
from rules.battle.actions import EndActivation, Fight
from web.refusals import Refused

APP_DICE = secrets.SystemRandom()


def begin(game: LoadedBattle, action: Action, side: int) -> None:
    """Run an action until it ends or needs a person. Who may do it is settled in `consent`."""
    _start_afresh(game)
    _run(game, game.with_lunges(action) if isinstance(action, Fight) else action, side, ())


def fight_all(game: LoadedBattle, follow_up: FollowUp) -> None:
    """Each round is an action of its own. One that needs a person waits, and the rest follow it."""
    _start_afresh(game)
    if game.state.phase not in (Phase.ACTIONS, Phase.MELEE) or not game.state.unfought:
        raise Refused(gettext("No pair is waiting to fight."))
    _fight_on(game, game.state.active, follow_up)


def answer(game: LoadedBattle, value: object) -> None:
    """Answer the waiting question: a choice, or the faces of real dice."""
    go_on(game, own_question(game).answer(value, typed=True))


def answer_for_me(game: LoadedBattle) -> None:
    """The app rolls these dice, or takes the standard policy's choice, this once."""
    go_on(game, _apps_answer(own_question(game)))


def answer_all_for(game: LoadedBattle, side: int) -> None:
    """The app answers until the battle waits for something else than an answer of this side's."""
    while (question := game.question) and game.to_play == side:
        go_on(game, _apps_answer(question))


def may_go_back(game: LoadedBattle) -> bool:
    """Until a die is rolled or the opponent answers, an action is only an intention."""
    pause = game.pause
    return bool(pause and pause.side in game.viewer.sides and not pause.progress.answers)


def last_typed_dice(game: LoadedBattle) -> int | None:
    """The place among the answers of the latest roll, if the viewer may enter it again.

    He may if he typed it, and neither the app's dice nor the opponent have answered since.
    """
    answers = game.pause.progress.answers if game.pause and game.may.roll_real_dice else ()
    for place, given in reversed(list(enumerate(answers))):
        if given.side not in game.viewer.sides:
            break
        if given.purpose.form is Form.DICE:
            return place if given.typed else None
    return None


def abandon(game: LoadedBattle) -> bool:
    """Strike out the action in progress, if there is one. Its dice stay in the log."""
    if pause := game.pause:
        game.log_action(pause, undone=True)
    game.set_pause(None)
    return pause is not None


def restart(game: LoadedBattle) -> None:
    """Start an action again that was paused under other rules, or drop it if today's forbid it."""
    stored = game.battle.paused
    if not (stored and game.is_pause_outdated):
        raise Refused(gettext("There is nothing to start again."))
    game.require(game.own_side)
    game.set_pause(None)
    game.log(StepKind.RESTART, stored["side"])
    with suppress(Forbidden, Unreadable):
        _run(game, read_action(stored["action"]), stored["side"], ())


def require_no_pause(game: LoadedBattle) -> None:
    if game.battle.paused:
        raise Refused(gettext("Finish the action in progress first, or undo it."))


def _start_afresh(game: LoadedBattle) -> None:
    require_no_pause(game)
    game.battle.redoable = []


def own_question(game: LoadedBattle) -> Question:
    if game.question is None or game.to_play is None:
        raise Refused(gettext("Nothing is waiting for an answer."))
    game.require(game.to_play)
    return game.question


def go_on(game: LoadedBattle, *answers: Answer) -> None:
    """Run the waiting action on from these answers."""
    game.may.require(game.may.roll_real_dice or not any(one.typed for one in answers))
    pause = game.pause
    assert pause is not None
    _run(game, pause.action, pause.side, (*pause.progress.answers, *answers), pause.follow_up)


def _next_round(game: LoadedBattle) -> Fight | None:
    """Those that begin with a decision, such as a pistol shot, wait until the rest are fought."""
    pairs = (sorted(pair.fighters) for pair in game.state.unfought)
    rounds = [game.with_lunges(Fight(one, other)) for one, other in pairs]
    plain = (one for one in rounds if not _begins_with_a_decision(game, one))
    return next(plain, rounds[0]) if rounds else None


def _begins_with_a_decision(game: LoadedBattle, round_: Fight) -> bool:
    def until_asked(question: Question) -> Answer | None:
        return None if is_asked(game, round_, question) else follow_policy(question)

    question = perform(game.state, round_, (), until_asked).question
    return bool(question and not question.dice)


def _fight_on(game: LoadedBattle, side: int, follow_up: FollowUp) -> None:
    if round_ := _next_round(game):
        _run(game, round_, side, (), follow_up)
    elif follow_up is FollowUp.OTHER_ROUNDS_AND_END:
        _run(game, EndActivation(), side, ())


def _run(
    game: LoadedBattle,
    action: Action,
    side: int,
    answers: Sequence[Answer],
    follow_up: FollowUp = FollowUp.NOTHING,
) -> None:
    # Dice are rolled only when the rules reach them, so no roll exists that could be seen early.
    def unless_asked(question: Question) -> Answer | None:
        stops = is_ordered(game, question) or is_asked(game, action, question)
        return None if stops else _apps_answer(question)

    run = Pause(side, action, perform(game.state, action, answers, unless_asked), follow_up)
    while given := answer_for_him(game, run):
        answers = (*run.progress.answers, given)
        run = replace(run, progress=perform(game.state, action, answers, unless_asked))
    game.drop_request()
    if run.progress.question:
        game.set_pause(run)
        return
    game.set_pause(None)
    game.set_state(run.progress.battle)
    game.log_action(run)
    if follow_up and not game.state.result:
        _fight_on(game, side, follow_up)


def _apps_answer(question: Question) -> Answer:
    return roll_dice(question, APP_DICE) or question.answer(question.suggestion)
