"""Commands for an action that waits: the answers to its question, and the ways back."""

import re
from dataclasses import replace
from itertools import count, takewhile
from typing import cast

from django.http import QueryDict
from django.utils.translation import gettext

from combat.play import actions
from combat.play.commands.base import BattleCommand
from combat.play.loaded import LoadedBattle
from combat.play.preferences import own_second_roll
from rules.battle import Answer, Question, perform
from web.buttons import NotAChoice
from web.refusals import Refused

SECOND_ROLL = "next-"  # begins the names of its fields, where two rolls are entered together


class Choose(BattleCommand, verb="choose"):
    index: int  # among the question's options

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        if not game.question or self.index >= len(game.question.options):
            raise NotAChoice
        actions.answer(game, game.question.options[self.index])


class Covered(BattleCommand, verb="covered"):
    """The fighters who are ticked."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        actions.answer(game, _numbers(form.getlist("covered")))


class Face(BattleCommand, verb="face"):
    face: int

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        actions.answer(game, [self.face])


class Total(BattleCommand, verb="total"):
    """Real dice, entered as their sum."""

    total: int

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        actions.go_on(game, actions.own_question(game).answer_with_total(self.total))


class Faces(BattleCommand, verb="faces"):
    """The waiting roll, and the one that goes with it, if that is given and still needed."""

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        answers = [first := _roll(actions.own_question(game), form)]
        is_given = f"{SECOND_ROLL}die0" in form or f"{SECOND_ROLL}total" in form
        second = own_second_roll(game) if is_given else None
        if second and second.needless_after.isdisjoint(cast(tuple[int, ...], first.value)):
            answers.append(_roll(second.question, form, SECOND_ROLL))
        actions.go_on(game, *answers)


class ForMe(BattleCommand, verb="for_me"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        actions.answer_for_me(game)


class Back(BattleCommand, verb="back"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        if not actions.may_go_back(game):
            raise Refused(gettext("This action has gone too far to drop. Undo it instead."))
        game.drop_request()
        game.set_pause(None)


class Retype(BattleCommand, verb="retype"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        pause, place = game.pause, actions.last_typed_dice(game)
        if pause is None or place is None:
            raise Refused(gettext("There is no typed roll to take back. Undo the action instead."))
        earlier = perform(game.state, pause.action, pause.progress.answers[:place])
        game.drop_request()
        game.set_pause(replace(pause, progress=earlier))


class Restart(BattleCommand, verb="restart"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        actions.restart(game)


def _roll(question: Question, form: QueryDict, prefix: str = "") -> Answer:
    if f"{prefix}total" in form:
        return question.answer_with_total(*_numbers([form.get(f"{prefix}total", "")]))
    names = takewhile(form.__contains__, (f"{prefix}die{number}" for number in count()))
    return question.answer(_numbers([form.get(name, "") for name in names]), typed=True)


def _numbers(texts: list[str]) -> list[int]:
    if not all(re.fullmatch("[0-9]{1,4}", text) for text in texts):
        raise NotAChoice
    return [int(text) for text in texts]
