"""An action that waits for an answer."""

from functools import cached_property, partial
from typing import NamedTuple

from django.utils.translation import gettext, pgettext

from combat.log import render_events
from combat.play.actions import last_typed_dice, may_go_back
from combat.play.commands.answers import Choose
from combat.play.pending import Pause
from combat.play.preferences import offered_answers, usual_answer
from combat.screens.scenes.base import Dock, TurnScene
from combat.screens.scenes.orders import weapon_name
from combat.screens.under_way import concerned
from rules.battle import OBSTACLE, Fighter, Form, Purpose, Question
from rules.events import Hit, RoundBegan, RoundDecided
from rules.options import Options
from rules.procedures.play import Value
from rules.text import signed

# The striker answers these, for the fighter whom he has just hit.
_ABOUT_THE_VICTIM = (
    Purpose.DAMAGE,
    Purpose.FLIGHT,
    Purpose.IN_THE_WAY,
    Purpose.COLLISION,
    Purpose.BURN_TURNS,
    Purpose.DISARM,
)


class Option(NamedTuple):
    answer: Value
    command: Choose
    is_usual: bool  # by the standard policy
    label: str
    note: str = ""
    face: int | None = None
    fighter: Fighter | None = None


def cover_words(level: int, options: Options) -> tuple[str, str]:
    """Its name, and its modifier."""
    names = (gettext("No cover"), pgettext("cover", "Light"), pgettext("cover", "Heavy"))
    penalty = options.cover_penalty(level)
    return names[level], signed(-penalty) if penalty else ""


class QuestionScene(TurnScene):
    """As one sees it who is not asked."""

    dock_name = "waiting"

    def __post_init__(self) -> None:
        super().__post_init__()
        assert self.game.pause is not None
        assert self.game.question is not None
        self.pause: Pause = self.game.pause
        self.question: Question = self.game.question
        events = self.pause.progress.events
        # A round's title only repeats the name tags, and leaves room for the last one's result.
        is_only_a_title = all(isinstance(event, RoundBegan) for event in events)
        self._news = is_only_a_title and bool(self.pause.follow_up and self.state.fought)
        self._events = () if is_only_a_title else events

    @property
    def dock(self) -> Dock:
        return Dock(self.dock_name, self._news)

    @cached_property
    def so_far(self) -> str:
        return render_events(self._events, self.lineup) if self._events else ""

    @cached_property
    def concerned(self) -> list[Fighter]:
        return concerned(self.pause)

    @cached_property
    def hit_of_many(self) -> tuple[int, int] | None:
        """Which of a round's hits this is about, and how many it has."""
        number = total = 0
        for event in self.pause.progress.events:
            if isinstance(event, RoundDecided):
                number, total = 0, event.hits
            number += isinstance(event, Hit)
        return (number, total) if total > 1 and number else None

    def may_go_back(self) -> bool:
        return may_go_back(self.game)

    def may_retype(self) -> bool:
        return last_typed_dice(self.game) is not None

    def name(self, question: Question | None = None) -> str:
        """Of the one who is asked."""
        question, names = question or self.question, self.lineup.names
        if question.fighter is None:
            return self.lineup.side_names[question.side]
        if question.purpose in _ABOUT_THE_VICTIM:
            hits = [event for event in self.pause.progress.events if isinstance(event, Hit)]
            return f"{names[question.fighter]} → {names[hits[-1].fighter]}"
        return names[question.fighter]


class ChoiceScene(QuestionScene):
    dock_name = "question"

    @cached_property
    def has_odds(self) -> bool:
        """The odds cannot weigh a question about the real table."""
        is_weighed = self.question.form in (Form.YES_NO, Form.WEAPON, Form.DIE)
        return is_weighed and not self.game.battle.odds_hidden

    def is_costly(self) -> bool:
        return self.question.form in (Form.YES_NO, Form.WEAPON) and not self.question.routine

    @cached_property
    def options(self) -> list[Option]:
        state, question = self.state, self.question
        ticked = question.suggestion
        usual = ticked if isinstance(ticked, tuple) else (usual_answer(state, question),)
        return [self._option(one, one in usual) for one in offered_answers(state, question)]

    def _option(self, answer: Value, is_usual: bool) -> Option:
        question, fighters = self.question, self.state.fighters
        option = partial(Option, answer, Choose(question.options.index(answer)), is_usual)
        match question.form, answer:
            case Form.WEAPON, int(index) if question.fighter is not None:
                return option(gettext("Fire"), weapon_name(fighters[question.fighter], index))
            case Form.WEAPON, _:
                return option(gettext("Hold fire"))
            case Form.DIE, int(face):
                return option(gettext("Re-roll"), face=face)
            case Form.DIE, _:
                return option(gettext("Keep the dice"))
            case Form.COVER, int(level):
                return option(*cover_words(level, self.state.options))
            case Form.NUMBER, _:
                return option(str(answer))
            case Form.YES_NO, _:
                yes, no = _yes_and_no(question.purpose)
                return option(yes if answer else no)
            case _, int(fighter):
                return option(self.lineup.names[fighter], fighter=fighters[fighter])
        return option(gettext("An obstacle") if answer == OBSTACLE else gettext("Nobody"))


def _yes_and_no(purpose: Purpose) -> tuple[str, str]:
    return {
        Purpose.BLOCK: (gettext("Block"), gettext("Let it stand")),
        Purpose.LUNGE: (gettext("Drop all and draw the dagger"), gettext("Fight on")),
        Purpose.SHOOT_GRENADE: (gettext("At the grenade"), gettext("At the thrower")),
    }.get(purpose, (gettext("Yes"), gettext("No")))
