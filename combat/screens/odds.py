"""The odds beside a battle's buttons. They come from the table as it stands, never from a roll
that is still to be shown."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from django.http import QueryDict
from django.utils.translation import pgettext

from combat.play import commands
from combat.play.loaded import LoadedBattle
from combat.play.weighing import Worth, worth_of
from combat.screens.scenes.questions import ChoiceScene, Option
from rules.battle import Purpose, Question, actions, answers_to
from rules.odds import DuelOdds, ShotOdds, choice_odds, melee_odds, shot_odds
from rules.text import percent
from web.heavy import Calculate
from web.wording import decimal

Context = dict[str, Any]  # of odds.html


class Row(NamedTuple):
    """One choice, from the point of view of the player who has it."""

    label: str
    figures: dict[str, str]  # by their headings
    worth: Worth


def before_action(game: LoadedBattle, query: QueryDict, calculate: Calculate) -> Context:
    """Raises Refused, Forbidden or TooLarge."""
    command = commands.parse(query.get("do", ""))
    if not isinstance(command, commands.orders.Order):
        return {}
    state = game.state
    match action := command.completed(game, query):
        case actions.Shoot():
            [shot] = calculate([partial(shot_odds, state, action)])
            return {"shot": shot, "can_preempt": bool(answers_to(state, action))}
        case actions.Fight(one, other, (lunger,)):
            labels = pgettext("odds", "With a lunge"), pgettext("odds", "Without")
            fights = map(game.with_lunges, (action, actions.Fight(one, other)))
            outcomes = calculate(partial(melee_odds, state, fight) for fight in fights)
            rows = list(zip(labels, outcomes, strict=True))
            return _table(rows, is_a=lunger == one, usual=1)
        case actions.Charge(one, other) | actions.Fight(one, other):
            if isinstance(action, actions.Fight):
                action = game.with_lunges(action)
            [odds] = calculate([partial(melee_odds, state, action)])
            duellists = [state.fighters[one], state.fighters[other]]
            return {"duel": odds, "duellists": duellists, "lineup": game.lineup}
    return {}


def at_question(scene: ChoiceScene, calculate: Calculate) -> Context:
    """Each option of the paused choice, and the command of the best. Raises TooLarge."""
    pause, options = scene.pause, scene.options
    if not isinstance(action := pause.action, actions.Shoot | actions.Fight):
        return {}
    [outcomes] = calculate([partial(choice_odds, scene.state, action, pause.progress.answers)])
    if not outcomes:
        return {}
    rows = [(_label(scene.question, option), outcomes[option.answer]) for option in options]
    is_a = scene.state.fighters[action.fighter].side == scene.side
    table = _table(rows, is_a, usual=[option.is_usual for option in options].index(True))
    return table | {"better": options[table["best"]].command}


def _label(question: Question, option: Option) -> str:
    """Shorter than on the button: a row has a third of a phone's width for it."""
    if question.purpose is Purpose.LUNGE:
        return pgettext("odds", "With a lunge") if option.answer else pgettext("odds", "Without")
    label = option.note or option.label
    return f"{label} {option.face}" if option.face else label


def _table(outcomes: Sequence[tuple[str, ShotOdds | DuelOdds]], is_a: bool, usual: int) -> Context:
    """A row for each thing that a player could choose. Of equal ones, the usual is the best."""
    rows = [_row(label, odds, is_a) for label, odds in outcomes]
    best = max(range(len(rows)), key=lambda row: (rows[row].worth, row == usual))
    return {"rows": rows, "best": best}


def _row(label: str, odds: ShotOdds | DuelOdds, is_a: bool) -> Row:
    if isinstance(odds, DuelOdds):
        duel = odds if is_a else odds.turned()
        figures = {
            pgettext("odds", "Wins the round"): percent(duel.first_round.a_wins),
            pgettext("odds", "Wins the duel"): percent(duel.a_wins),
        }
    else:  # One shot seldom takes a fresh fighter out, so the damage tells the choices apart.
        own, enemy = (odds.a, odds.b) if is_a else (odds.b, odds.a)
        figures = {
            pgettext("odds", "suffers"): decimal(own.expected_damage),
            pgettext("odds", "is out"): percent(own.out),
            pgettext("odds", "deals"): decimal(enemy.expected_damage),
            pgettext("odds", "takes out"): percent(enemy.out),
        }
    return Row(label, figures, worth_of(odds, is_a))
