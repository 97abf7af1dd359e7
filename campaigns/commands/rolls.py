"""A player's replies to the questions after a game."""

from django.http import QueryDict

from campaigns.services.aftermath import Response, roll
from rules.battle import Answer, Purpose, Question
from web.buttons import ButtonCommand
from web.forms import number_in


class Reply(ButtonCommand):
    def respond(self, form: QueryDict, question: Question, so_far: tuple[Answer, ...]) -> Response:
        raise NotImplementedError


class Roll(Reply, verb="roll"):
    def respond(self, form: QueryDict, question: Question, so_far: tuple[Answer, ...]) -> Response:
        return roll(question), None


class RollAll(Reply, verb="roll_all"):
    def respond(self, form: QueryDict, question: Question, so_far: tuple[Answer, ...]) -> Response:
        return None, roll


class Faces(Reply, verb="faces"):
    def respond(self, form: QueryDict, question: Question, so_far: tuple[Answer, ...]) -> Response:
        faces = [number_in(form.get(name, "")) for name in form if name.startswith("die")]
        return question.answer(faces, typed=True), None


class Choose(Reply, verb="choose"):
    option: str

    def respond(self, form: QueryDict, question: Question, so_far: tuple[Answer, ...]) -> Response:
        """Whoever let the app roll for an advance needs no tap for the next roll."""
        goes_on = question.purpose is Purpose.KEEP_ADVANCE and not so_far[-1].typed
        return question.answer(self.option), roll if goes_on else None
