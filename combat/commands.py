"""What each tap does. A button sends one command, such as `charge:3:9`: a verb and its numbers.

On a battlefield a hex may come last, as its column and row: `move:3:12,7`.
"""

import re
from itertools import count, takewhile

from django.http import QueryDict
from django.utils.translation import gettext

from combat.play import actions as playing
from combat.play import by_hand, computer, consent
from combat.play.loaded import LoadedBattle
from combat.play.pending import FollowUp
from rules.battle import SIDES, Action, BattleState, Phase, actions
from rules.battle.characteristics import testable
from rules.battlefield import Hex
from web.refusals import Refused

_COMMAND = re.compile(r"([a-z_]+)((?::-?[0-9]{1,4}){0,4})(?::([0-9,]+))?")
_HEX = re.compile("([0-9]{1,2}),([0-9]{1,2})")
NONE = -1  # stands for an empty hand, or for no winner
SECOND_ROLL = "next-"  # begins the names of its fields, where two rolls are entered together


def command(verb: str, *parts: int | Hex | None) -> str:
    """A part that is None is left out."""
    words = (f"{p[0]},{p[1]}" if isinstance(p, Hex) else str(p) for p in parts if p is not None)
    return ":".join((verb, *words))


def carry_out(game: LoadedBattle, data: QueryDict) -> None:
    """Raises Refused."""
    sent = data.get("do", "")
    question = game.question
    verb, numbers, _ = _parse(sent)
    match verb, numbers:
        case "choose", [index] if question and 0 <= index < len(question.options):
            playing.answer(game, question.options[index])
        case "face", [face]:
            playing.answer(game, [face])
        case "faces", []:
            playing.enter_dice(game, _roll(data), _roll(data, SECOND_ROLL))
        case "total", [total]:
            playing.answer(game, playing.Total(total))
        case "covered", []:
            playing.answer(game, _numbers(data.getlist("covered")))
        case "for_me", []:
            playing.answer_for_me(game)
        case "back", []:
            playing.go_back(game)
        case "retype", []:
            playing.take_back_typed_dice(game)
        case "restart", []:
            playing.restart(game)
        case "real_dice", [side, (0 | 1 | 2) as which] if side in SIDES:  # none, all, or attacks
            playing.use_real_dice(game, side, bool(which), app_rolls_the_rest=which == 2)
        case "decide", [side, on] if side in SIDES:
            playing.decide_for_me(game, side, bool(on))
        case "fight_all", [then_end]:
            consent.fight_all(
                game, FollowUp.OTHER_ROUNDS_AND_END if then_end else FollowUp.OTHER_ROUNDS
            )
        case "score", []:
            consent.act(game, *by_hand.read_score(game, data))
        case "undo", []:
            consent.ask_to_undo(game)
        case "redo", []:
            consent.ask_to_redo(game)
        case "skip", []:
            computer.skip(game)
        case "delegate", [on]:
            computer.delegate(game, bool(on))
        case "agree", []:
            consent.agree(game)
        case "dismiss", []:
            consent.dismiss(game)
        case "withdraw_lunge", [fighter]:
            consent.withdraw_lunge(game, fighter)
        case "both_sides", []:
            consent.ask_for_both_sides(game)
        case "hand_over", []:
            consent.hand_over(game)
        case "take_back", []:
            consent.take_back(game)
        case "shut_out", []:
            consent.shut_out(game)
        case _:
            consent.act(game, read_action(game, data, sent))


def read_action(game: LoadedBattle, data: QueryDict, sent: str) -> Action:
    """The engine's action that a command stands for, legal or not. Raises Refused."""
    state = game.state
    ids = range(len(state.fighters))
    verb, numbers, to = _parse(sent)
    match verb, numbers:
        case "begin", []:
            return actions.Begin()
        case "deploy", [side] if side == state.active:
            return actions.Deploy(_deployment(state, data))
        case "place", [fighter] if to and state.phase is Phase.DEPLOYMENT:
            return actions.Place(fighter, to)
        case "place", [fighter] if to:
            return actions.Correct(changes=(actions.Change(fighter, hex=to),))
        case "move", [fighter]:
            return actions.Move(fighter, to)
        case "hands", [fighter, main, off]:
            return actions.ChangeHands(fighter, _optional(main), _optional(off))
        case "shoot", [fighter, weapon, target] if to or state.battlefield:
            return actions.Shoot(fighter, weapon, target, to=to)
        case "shoot", [fighter, weapon, target]:
            (cover,) = _numbers([data.get("cover", "0")])
            return actions.Shoot(fighter, weapon, target, _distance(data), cover, "moved" in data)
        case "charge", [fighter, target]:
            return actions.Charge(fighter, target, to=to)
        case "fall_short", [fighter, target]:
            return actions.Charge(fighter, target, falls_short=True)
        case "reload", [fighter, weapon]:
            return actions.Reload(fighter, weapon)
        case "stand", [fighter]:
            return actions.Stand(fighter)
        case "put_out", [fighter]:
            return actions.PutOut(fighter)
        case "use", [fighter, item, on]:
            return actions.Use(fighter, item, on)
        case "test", [fighter, place] if fighter in ids:
            return _test(state, fighter, place, data.get("modifier", "0"))
        case "leave", [fighter]:
            return actions.Leave(fighter, to)
        case "fight", [one, other, *lunging]:
            return actions.Fight(one, other, tuple(lunging))
        case "end", []:
            return actions.EndActivation()
        case "concede", [side]:
            return actions.Concede(side)
        case "settle", [winner]:
            return actions.Agree(_optional(winner))
        case "record_shot", [fighter, weapon, target] if fighter in ids and target in ids:
            return by_hand.read_shot(game, data, fighter, weapon, target)
        case "record_round", [one, other] if one in ids and other in ids:
            return by_hand.read_round(game, data, one, other)
        case "correct", [fighter] if fighter in ids:
            return by_hand.read_correction(game, data, fighter)
    raise _not_understood()


def _parse(sent: str) -> tuple[str, list[int], Hex | None]:
    if not (found := _COMMAND.fullmatch(sent)):
        raise _not_understood()
    numbers = [int(number) for number in found[2].split(":")[1:]]
    return found[1], numbers, _hex(found[3]) if found[3] else None


def _hex(text: str) -> Hex:
    if not (found := _HEX.fullmatch(text)):
        raise _not_understood()
    return Hex(int(found[1]), int(found[2]))


def _deployment(state: BattleState, data: QueryDict) -> tuple[Hex, ...]:
    """Each fighter is on the hex of his field `at-ID`, or with none stays where he stands."""
    own = state.side(state.active) if state.phase is Phase.DEPLOYMENT else []
    return tuple(_hex(at) if (at := data.get(f"at-{one.id}")) else one.place for one in own)


def _test(state: BattleState, fighter: int, place: int, modifier: str) -> actions.TakeTest:
    characteristics = list(testable(state.fighters[fighter].body))
    if place not in range(len(characteristics)) or not re.fullmatch("-?[0-9]{1,2}", modifier):
        raise _not_understood()
    return actions.TakeTest(fighter, characteristics[place], int(modifier))


def _not_understood() -> Refused:
    return Refused(gettext("That is not one of the choices."))


def _optional(number: int) -> int | None:
    return None if number == NONE else number


def _numbers(texts: list[str]) -> list[int]:
    if not all(re.fullmatch("[0-9]{1,4}", text) for text in texts):
        raise _not_understood()
    return [int(text) for text in texts]


def _roll(data: QueryDict, prefix: str = "") -> list[int] | playing.Total:
    if f"{prefix}total" in data:
        return playing.Total(*_numbers([data.get(f"{prefix}total", "")]))
    names = takewhile(data.__contains__, (f"{prefix}die{number}" for number in count()))
    return _numbers([data.get(name, "") for name in names])


def _distance(data: QueryDict) -> float:
    distance = data.get("distance", "")
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9])?", distance):
        raise Refused(gettext("Choose the distance."))
    return float(distance) if "." in distance else int(distance)
