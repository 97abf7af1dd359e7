"""Hold: markers with a standing fighter of the side on or next to them, and no standing enemy."""

from collections.abc import Sequence
from functools import lru_cache

from rules.battlefield import Hex, neighbours
from rules.events import MarkersHeld
from rules.fighter import NOBODY, Fighter, Who
from rules.procedures.play import Play
from rules.purposes import Purpose
from rules.scenarios.scorer import Goal, Moment, Scorer
from rules.state import BattleState
from rules.text import Text

REACH = 1
_BY_IT = Text("stands by a marker", "встаёт у метки")
_NEARER = Text("nearer to a marker", "ближе к метке")


class Hold(Scorer):
    key = "hold"
    name = Text("Hold", "Удержание")
    parameters = ("from_turn", "at_turn_end")
    needs_markers = True
    gains_by_holding_the_field = True
    shares_its_count = True
    sudden_status = Text("all at once win", "все разом — победа")
    hint = Text(
        "Make for the markers: a fighter on or next to one holds it.",
        "Идите к меткам: боец удерживает ту, на которой или рядом с которой стоит.",
    )

    @property
    def rule(self) -> Text:
        words = Text(
            "{}, score {} for each marker that you hold.",
            "{} вы получаете {} за каждую метку, которую удерживаете.",
        )
        return words.format(self._when, self.points_in_words)

    @property
    def sudden_rule(self) -> Text:
        return Text(
            "{}, you win if you hold every marker.",
            "{} вы побеждаете, если удерживаете все метки.",
        ).format(self._when)

    @property
    def how(self) -> Text:
        return Text(
            "You hold one if a fighter of yours is standing on or next to it, and no enemy is.",
            "Метка ваша, если на ней или рядом стоит на ногах ваш боец и не стоит ни один враг.",
        )

    @property
    def _when(self) -> Text:
        when = (
            Text("At the end of each turn", "В конце каждого хода")
            if self.objective.at_turn_end
            else Text("At the end of each of your activations", "В конце каждой своей активации")
        )
        later = Text("{} from turn {}", "{}, начиная с хода {},").format(when, self.first_turn)
        return later if self.first_turn > 1 else when

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        points = self.objective.points
        if self._counts_only_at_the_end(battle):
            return Text("At the end: +{} a marker", "В конце боя: +{} за метку").format(points)
        if self._is_yet_to_score(battle):
            words = Text("Markers: +{} each from turn {}", "Метки: по +{} с хода {}")
            return words.format(points, self.first_turn)
        if battle.battlefield is None or not battle.turn:
            return Text("Markers: +{} each", "Метки: по +{}").format(points)
        held = self.count(battle, side)
        return Text("Markers held: {}, for +{}", "Меток занято: {}, это +{}").format(
            held, held * points
        )

    def further_status(self, battle: BattleState) -> Text | None:
        if self._counts_only_at_the_end(battle):
            return None
        if self._is_yet_to_score(battle):
            when = Text("from turn {}", "с хода {}").format(self.first_turn)
        elif self.objective.at_turn_end:
            when = Text("at the turn's end", "в конце хода")
        else:
            when = Text("after your activation", "после активации")
        return Text("+{} more each {}", "ещё по +{} {}").format(self.objective.points, when)

    def _counts_only_at_the_end(self, battle: BattleState) -> bool:
        return self.objective.at_turn_end and self.first_turn == battle.turn_limit

    def _is_yet_to_score(self, battle: BattleState) -> bool:
        return max(1, battle.turn) < self.first_turn

    def moment(self, battle: BattleState) -> Moment:
        return Moment.TURN if self.objective.at_turn_end else Moment.OWN_ACTIVATION

    @property
    def first_turn(self) -> int:
        return self.objective.from_turn

    def count(self, battle: BattleState, side: int) -> int:
        holders = marker_holders(battle)
        return sum(holders[marker] == side for marker in battle.lying if marker)

    def take_count(self, play: Play, battle: BattleState, sides: Sequence[int]) -> list[int]:
        held: list[int] = []
        for side in sides:
            options = range(len(battle.lying) - sum(held) + 1)
            if battle.battlefield is None and options[1:]:
                held.append(play.choose(Purpose.MARKERS, Who(side, NOBODY), options, 0))
            else:
                held.append(self.count(battle, side))
            play.report(MarkersHeld, side, held[-1])
        return held

    def enough(self, battle: BattleState) -> int:
        return battle.markers

    def rests_on_players(self, battle: BattleState) -> bool:
        return battle.battlefield is None

    def holders(self, battle: BattleState) -> dict[Hex, int]:
        sides, held = self.sides(battle), marker_holders(battle).items()
        return {marker: side for marker, side in held if side is not None and side in sides}

    def stake(self, battle: BattleState) -> float:
        turns = (battle.turn_limit or battle.turn) - self.first_turn + 1
        return self.objective.points * battle.markers * max(1, turns)

    def goals(self, battle: BattleState, fighter: Fighter) -> Sequence[Goal]:
        """To stand by a marker scores it and denies it, whichever of the sides it is for."""
        points = self.objective.points * len(self.sides(battle)) / 2
        return _goals(battle.lying, points, self.first_turn)

    def bounties(self, battle: BattleState) -> dict[int, float]:
        """One who is his side's only man at a marker."""
        points = self.objective.points * len(self.sides(battle)) / 2
        return {ids[0]: points for ids in _standing_by(battle).values() if len(ids) == 1}


@lru_cache(maxsize=64)
def _goals(markers: tuple[Hex | None, ...], points: float, turn: int) -> Sequence[Goal]:
    return [
        Goal((one,), REACH, points, _BY_IT, _NEARER, recurs_from=turn) for one in markers if one
    ]


def marker_holders(battle: BattleState) -> dict[Hex, int | None]:
    """The side that holds each marker now."""
    present = _standing_by(battle)
    held = {marker: side for marker, side in present if (marker, 1 - side) not in present}
    return {marker: held.get(marker) for marker in battle.lying if marker}


def _standing_by(battle: BattleState) -> dict[tuple[Hex, int], list[int]]:
    """The ids of a side's fighters at a marker, where there are any."""
    standing: dict[tuple[Hex, int], list[int]] = {}
    near = _markers_near(battle.lying)
    for one in battle.fighters:
        if one.hex in near and one.body.is_standing:
            side, id_ = one.body.who
            for marker in near[one.hex]:
                standing.setdefault((marker, side), []).append(id_)
    return standing


@lru_cache(maxsize=64)
def _markers_near(markers: tuple[Hex | None, ...]) -> dict[Hex | None, set[Hex]]:
    near: dict[Hex | None, set[Hex]] = {}
    for marker in filter(None, markers):
        for hex_ in (marker, *neighbours(marker)):
            near.setdefault(hex_, set()).add(marker)
    return near
