"""The odds beside a battle's buttons. They come from the table as it stands, never from a roll
that is still to be shown."""

from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext, pgettext

from combat.forms.commands import read_action
from combat.game import Game
from combat.page import asking
from combat.page.asking import Option
from combat.page.board import side_class
from rules.battle import actions
from rules.odds import DuelOdds, ShotOdds, choice_odds, melee_odds, shot_odds

WITH_ODDS = ("shoot", "charge", "fight")


class Contest(NamedTuple):
    """`names` and `side_classes` are a's and b's."""

    odds: DuelOdds
    names: list[str]
    side_classes: list[str]


class Alternatives(NamedTuple):
    headings: tuple[str, str]
    rows: list[tuple[Option, float, float]]


def before_action(game: Game, query: QueryDict) -> dict[str, ShotOdds | Contest]:
    """Raises Refused, Forbidden or TooLarge."""
    command = query.get("do", "")
    if not command.startswith(WITH_ODDS):
        return {}
    match action := read_action(game, query, command):
        case actions.Shoot():
            return {"shot": shot_odds(game.state, action)}
        case actions.Charge(one, other) | actions.Fight(one, other):
            odds = melee_odds(game.state, action)
            names = [game.lineup.names[id_] for id_ in (one, other)]
            sides = [side_class(game.state.fighters[id_].side) for id_ in (one, other)]
            return {"contest": Contest(odds, names, sides)}
    return {}


def at_question(game: Game) -> dict[str, Alternatives]:
    """Each option of the paused choice, as the one who chooses sees it. Raises TooLarge."""
    pause, question = game.pause, game.question
    if not (pause and question and isinstance(pause.action, actions.Shoot | actions.Fight)):
        return {}
    outcomes = choice_odds(game.state, pause.action, pause.progress.answers)
    if not outcomes:
        return {}
    is_a = game.state.fighters[pause.action.fighter].side == question.side
    rows = [
        (option, *_two_chances(outcomes[value], is_a))
        for option, value in zip(asking.options(game, question), question.options, strict=True)
    ]
    if isinstance(pause.action, actions.Shoot):
        headings = gettext("Is out himself"), pgettext("odds", "Enemy is out")
    else:
        headings = pgettext("odds", "Wins the round"), pgettext("odds", "Wins the duel")
    return {"alternatives": Alternatives(headings, rows)}


def _two_chances(odds: ShotOdds | DuelOdds, is_a: bool) -> tuple[float, float]:
    if isinstance(odds, ShotOdds):
        return (odds.a.out, odds.b.out) if is_a else (odds.b.out, odds.a.out)
    own = odds if is_a else odds.turned()
    return own.first_round.a_wins, own.a_wins
