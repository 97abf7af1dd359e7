"""The engine's question, as buttons."""

from typing import NamedTuple

from django.utils.translation import gettext

from combat.page.board import side_class
from combat.page.orders import Choice, covers, weapon_name
from combat.play.loaded import LoadedBattle
from rules.battle import OBSTACLE, Form, Purpose, Question
from rules.events import Hit
from rules.procedures.play import Value
from rules.tables import Item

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
    choice: Choice
    face: int | None = None
    side_class: str = ""


def asked_name(game: LoadedBattle, question: Question) -> str:
    lineup = game.lineup
    if question.fighter is None:
        return lineup.side_names[question.side]
    name = lineup.names[question.fighter]
    if question.purpose in _ABOUT_THE_VICTIM and game.pause:
        hits = [event for event in game.pause.progress.events if isinstance(event, Hit)]
        return f"{name} → {lineup.names[hits[-1].fighter]}"
    return name


def dice_in_question(question: Question) -> tuple[int, ...]:
    return question.showing if question.routine else ()


def has_odds(game: LoadedBattle, question: Question) -> bool:
    """The odds cannot weigh a question about the real table."""
    return not game.battle.odds_hidden and question.form in (Form.YES_NO, Form.WEAPON, Form.DIE)


def options(game: LoadedBattle, question: Question) -> list[Option]:
    """The standard policy's suggestion is marked."""
    if question.form is Form.FIGHTERS:
        likely = question.suggestion if isinstance(question.suggestion, tuple) else ()
        return [
            _option(game, question, value, str(value), value in likely)
            for value in question.options
        ]
    values = offered(game, question)
    suggestion = question.suggestion if question.suggestion in values else values[0]
    commands = {value: f"choose:{index}" for index, value in enumerate(question.options)}
    return [_option(game, question, one, commands[one], one == suggestion) for one in values]


def offered(game: LoadedBattle, question: Question) -> list[Value]:
    """Of two like pistols only the spare answers a shot: the one in hand is kept for a melee."""
    if question.purpose is not Purpose.PREEMPT or question.fighter is None:
        return list(question.options)
    fighter = game.state.fighters[question.fighter]
    by_item: dict[Item, int] = {}
    for index in question.options:
        if isinstance(index, int):
            item = fighter.item(index)
            if item not in by_item or by_item[item] in fighter.body.held:
                by_item[item] = index
    return [*by_item.values(), None]


def _option(
    game: LoadedBattle, question: Question, value: object, command: str, is_on: bool
) -> Option:
    def worded(label: str, note: str = "") -> Choice:
        return Choice(label, command, note=note, is_on=is_on)

    match question.form, value:
        case Form.WEAPON, int(index) if question.fighter is not None:
            weapon = weapon_name(game.state.fighters[question.fighter], index)
            return Option(worded(gettext("Fire"), weapon))
        case Form.WEAPON, _:
            return Option(worded(gettext("Hold fire")))
        case Form.DIE, int(face):
            return Option(worded(gettext("Re-roll")), face)
        case Form.DIE, _:
            return Option(worded(gettext("Keep the dice")))
        case Form.COVER, int(level):
            return Option(worded(covers()[level].label, covers()[level].note))
        case Form.NUMBER, _:
            return Option(worded(str(value)))
        case Form.YES_NO, _:
            yes, no = _yes_and_no(question.purpose)
            return Option(worded(yes if value else no))
        case _, int(fighter):
            side = game.state.fighters[fighter].side
            return Option(worded(game.lineup.names[fighter]), side_class=side_class(side))
    return Option(worded(gettext("An obstacle") if value == OBSTACLE else gettext("Nobody")))


def _yes_and_no(purpose: Purpose) -> tuple[str, str]:
    return {
        Purpose.BLOCK: (gettext("Block"), gettext("Let it stand")),
        Purpose.LUNGE: (gettext("Drop all and draw the dagger"), gettext("Fight on")),
        Purpose.SHOOT_GRENADE: (gettext("At the grenade"), gettext("At the thrower")),
    }.get(purpose, (gettext("Yes"), gettext("No")))
