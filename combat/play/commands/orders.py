"""Commands that begin one of the engine's actions."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from django.http import QueryDict
from django.utils.translation import gettext

from combat.play import by_hand, consent
from combat.play.actions import fight_all
from combat.play.commands.base import BattleCommand, Side
from combat.play.loaded import LoadedBattle
from combat.play.pending import FollowUp
from rules.battle import Action, Phase, actions
from rules.battle.characteristics import testable
from rules.battlefield import Hex
from web.buttons import NotAChoice, Syntax
from web.refusals import Refused

_SYNTAXES: list[Syntax[Action]] = [
    Syntax("begin", actions.Begin),
    Syntax("place", actions.Place, "fighter", "hex"),
    Syntax("move", actions.Move, "fighter", "to"),
    Syntax("hands", actions.ChangeHands, "fighter", "main", "off"),
    Syntax("shoot", actions.Shoot, "fighter", "weapon", "target", "to"),
    Syntax("charge", actions.Charge, "fighter", "target", "to"),
    Syntax("reload", actions.Reload, "fighter", "weapon"),
    Syntax("stand", actions.Stand, "fighter"),
    Syntax("put_out", actions.PutOut, "fighter"),
    Syntax("use", actions.Use, "fighter", "item", "on"),
    Syntax("deed", actions.Do, "fighter", "deed", "to"),
    Syntax("leave", actions.Leave, "fighter", "to"),
    Syntax("fight", actions.Fight, "fighter", "opponent", "lunging"),
    Syntax("end", actions.EndActivation),
    Syntax("concede", actions.Concede, "side"),
    Syntax("settle", actions.Agree, "winner"),
    Syntax("record_shot", actions.RecordShot, "fighter", "weapon", "target"),
    Syntax("record_round", actions.RecordRound, "fighter", "opponent"),
]
SYNTAX_BY_VERB = {syntax.verb: syntax for syntax in _SYNTAXES}
_SYNTAX_BY_KIND = {syntax.kind: syntax for syntax in _SYNTAXES}


class Order(BattleCommand):
    """An action as far as a button can say it. Its form has the rest, such as a distance."""

    action: Action

    def __str__(self) -> str:
        return _SYNTAX_BY_KIND[type(self.action)].write(self.action)

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        consent.act(game, self.completed(game, form))

    def completed(self, game: LoadedBattle, form: QueryDict) -> Action:
        """The whole action, legal or not. Raises Refused."""
        match action := self.action:
            case actions.Place(fighter, hex_) if game.state.phase is not Phase.DEPLOYMENT:
                change = actions.Change(game.fighter(fighter).id, hex=hex_)
                return actions.Correct(changes=(change,))
            case actions.Shoot(to=None) if not game.state.battlefield:
                distance, cover = _distance(form), _number(form, "cover")
                return replace(action, distance=distance, cover=cover, moved="moved" in form)
            case actions.RecordShot():
                return by_hand.read_shot(game, form, action)
            case actions.RecordRound():
                return by_hand.read_round(game, form, action)
        return action


class Deploy(BattleCommand, verb="deploy"):
    """The side is ready, as it stands."""

    side: Side

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        if self.side != game.state.active:
            raise NotAChoice
        consent.act(game, actions.Deploy())


class AdvanceTogether(BattleCommand, verb="march"):
    ends_activation: bool
    numbers: tuple[int, ...] = ()  # for each move a fighter, a column and a row

    @classmethod
    def of(cls, moves: Iterable[tuple[int, Hex]], *, ends_activation: bool) -> Self:
        return cls(ends_activation, tuple(one for id_, to in moves for one in (id_, *to)))

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        numbers = self.numbers
        if len(numbers) % 3:
            raise NotAChoice
        hexes = map(Hex, numbers[1::3], numbers[2::3])
        march = actions.March(tuple(map(actions.Move, numbers[::3], hexes)))
        consent.act(game, march, *[actions.EndActivation()] * self.ends_activation)


class FallShort(BattleCommand, verb="fall_short"):
    fighter: int
    target: int

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        consent.act(game, actions.Charge(self.fighter, self.target, falls_short=True))


class MoveAndDo(BattleCommand, verb="move_and"):
    """At a real table, where a move names no hex."""

    fighter: int
    deed: str

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        consent.act(game, actions.Do(self.fighter, self.deed, moved=True))


class RollTest(BattleCommand, verb="test"):
    fighter: int
    place: int  # of the characteristic, among those that he can test

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        key = dict(enumerate(testable(game.fighter(self.fighter).body))).get(self.place, "")
        consent.act(game, actions.TakeTest(self.fighter, key, _number(form, "modifier")))


class FightAll(BattleCommand, verb="fight_all"):
    ends_activation: bool

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.require(game.state.active)
        consent.require_no_request(game)
        ends = self.ends_activation
        fight_all(game, FollowUp.OTHER_ROUNDS_AND_END if ends else FollowUp.OTHER_ROUNDS)


class Correction(BattleCommand, verb="correct"):
    fighter: int

    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        correction = by_hand.CorrectionForm(form, game, game.fighter(self.fighter))
        consent.act(game, by_hand.valid(correction).action)


class SaveScore(BattleCommand, verb="score"):
    def carry_out(self, game: LoadedBattle, form: QueryDict) -> None:
        game.may.require(game.may.enter_by_hand)
        consent.act(game, *by_hand.valid(by_hand.ScoreForm(form, game)).actions)


def _number(form: QueryDict, name: str) -> int:
    if not re.fullmatch("-?[0-9]{1,4}", text := form.get(name, "0")):
        raise NotAChoice
    return int(text)


def _distance(form: QueryDict) -> float:
    distance = form.get("distance", "")
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9])?", distance):
        raise Refused(gettext("Choose the distance."))
    return float(distance) if "." in distance else int(distance)
