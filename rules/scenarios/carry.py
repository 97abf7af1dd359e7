"""Carry: each marker that a fighter has picked up and still has, or has brought to his zone."""

from collections.abc import Iterator, Sequence

from rules.battlefield import Hex, distance
from rules.events import MarkerDropped
from rules.fighter import SLOWED_BY_A_LOAD, Fighter
from rules.procedures.play import Play
from rules.refusals import Objections, Refusal, unless
from rules.scenarios.scorer import Deed, Goal, Scorer
from rules.state import BattleState
from rules.text import Text

REACH = 1
HANDS_FULL = Refusal("10.4", Text("He can carry only one.", "Больше одной он не унесёт."))
NONE_IN_REACH = Refusal(
    "10.4", Text("No marker lies within his reach.", "Рядом с ним не лежит ни одной метки.")
)
CARRIES_NONE = Refusal("10.4", Text("He carries no marker.", "Он не несёт метку."))
NOT_IN_HIS_ZONE = Refusal(
    "10.4",
    Text("He can deliver it only in his own zone.", "Сдать метку можно только в своей зоне."),
)


def _within_reach(battle: BattleState, fighter: Fighter) -> list[Hex | None]:
    """At a real table, all that lie loose: the players know which he is next to."""
    return [h for h in battle.lying if h is None or distance(h, fighter.place) <= REACH]


def _why_not_pick_up(battle: BattleState, fighter: Fighter) -> Objections:
    yield unless(not fighter.carries, HANDS_FULL)
    yield unless(bool(_within_reach(battle, fighter)), NONE_IN_REACH)


def _pick_up(battle: BattleState, fighter: Fighter) -> BattleState:
    loose = list(battle.lying)
    loose.remove(_within_reach(battle, fighter)[0])
    return battle.put(fighter._replace(carries=True)).changed(loose=tuple(loose))


def _why_not_deliver(battle: BattleState, fighter: Fighter) -> Objections:
    yield unless(fighter.carries, CARRIES_NONE)
    is_home = battle.battlefield is None or fighter.hex in battle.ground.zone(fighter.side)
    yield unless(is_home, NOT_IN_HIS_ZONE)


def _deliver(battle: BattleState, fighter: Fighter) -> BattleState:
    first, second = battle.delivered
    delivered = (first, second + 1) if fighter.side else (first + 1, second)
    return battle.put(fighter._replace(carries=False)).changed(delivered=delivered)


PICK_UP = Deed(
    "pick_up",
    Text("Pick up the marker", "Поднять метку"),
    Text("Move and pick it up", "Дойти и поднять"),
    Text("picks up a marker", "поднимает метку"),
    Text("Got it!", "Взял!"),
    _why_not_pick_up,
    _pick_up,
    lambda fighter: not fighter.carries,
)
DELIVER = Deed(
    "deliver",
    Text("Deliver the marker", "Сдать метку"),
    Text("Move and deliver it", "Дойти и сдать"),
    Text("brings a marker home", "доносит метку до своих"),
    Text("Delivered!", "Донёс!"),
    _why_not_deliver,
    _deliver,
    lambda fighter: fighter.carries,
)


class Carry(Scorer):
    key = "carry"
    name = Text("Carry", "Добыча")
    needs_markers = True
    gains_by_holding_the_field = True
    moves_markers = True
    all_deeds = (PICK_UP, DELIVER)
    sudden_status = Text("all of them win", "все — победа")
    hint = Text(
        "Pick up a keg from on or next to its hex, and carry it to your zone.",
        "Поднимите бочонок с его или соседней клетки и несите в свою зону.",
    )

    @property
    def rule(self) -> Text:
        return Text(
            "Score {} for each marker that your fighters carry, or have delivered to your zone.",
            "Вы получаете {} за каждую метку, которую ваши бойцы несут или уже сдали в своей зоне.",
        ).format(self.points_in_words)

    @property
    def how(self) -> Text:
        return Text(
            "A fighter picks one up from his hex or the next, or delivers it, as his action or "
            "straight after his move. He carries only one, moves {} steps fewer with it, and drops "
            "it when he is down or out.",
            "Поднять метку со своей или соседней клетки либо сдать её боец может своим действием "
            "или сразу после движения. Он несёт только одну, проходит с ней на {} шага меньше и "
            "роняет её, упав или выбыв.",
        ).format(SLOWED_BY_A_LOAD)

    @property
    def sudden_rule(self) -> Text:
        return Text("Gather every marker, and you win.", "Соберите все метки — и победа ваша.")

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        return Text("Markers +{}: {} carried, {} home", "Метки +{}: несут {}, сдано {}").format(
            self.objective.points, _carried(battle, side), battle.delivered[side]
        )

    def count(self, battle: BattleState, side: int) -> int:
        return _carried(battle, side) + battle.delivered[side]

    def unopposed(self, play: Play, battle: BattleState, side: int, activations: int) -> int:
        """It gathers what lies loose, one for each fighter who has his hands free."""
        free = sum(not (one.is_out or one.carries) for one in battle.side(side))
        return min(len(battle.lying), free) if activations else 0

    def enough(self, battle: BattleState) -> int:
        return battle.markers

    def rests_on_players(self, battle: BattleState) -> bool:
        return battle.battlefield is None

    def settle(self, play: Play, battle: BattleState) -> BattleState:
        for one in battle.fighters:
            if one.carries and not (one.body.is_standing or one.has_left):
                play.report(MarkerDropped, one.id)
                battle = battle.put(one._replace(carries=False))
                battle = battle.changed(loose=(*battle.lying, one.hex))
        return battle

    def destination(self, battle: BattleState, fighter: Fighter) -> tuple[Hex, ...]:
        return battle.ground.zone(fighter.side) if fighter.carries else ()

    def stake(self, battle: BattleState) -> float:
        return self.objective.points * battle.markers

    def goals(self, battle: BattleState, fighter: Fighter) -> Iterator[Goal]:
        points = self.objective.points
        if fighter.carries:
            yield Goal(
                battle.ground.zone(fighter.side),
                0,
                points / 2,  # It counts already, and is only safer there.
                Text("brings the marker home", "доносит метку до своих"),
                Text("nearer to his own zone", "ближе к своей зоне"),
                is_for_one=False,
                deed=DELIVER,
            )
            return
        deed = PICK_UP if fighter.side in self.sides(battle) else None
        reason = Text("reaches a marker", "добирается до метки")
        nearer = Text("nearer to a marker", "ближе к метке")
        for hex_ in filter(None, battle.lying):
            yield Goal((hex_,), REACH, points if deed else points / 2, reason, nearer, deed=deed)

    def bounties(self, battle: BattleState) -> dict[int, float]:
        carriers = (one.id for one in battle.fighters if one.carries and not one.is_out)
        return dict.fromkeys(carriers, self.objective.points * 1.5)


def _carried(battle: BattleState, side: int) -> int:
    return sum(one.carries for one in battle.side(side))
