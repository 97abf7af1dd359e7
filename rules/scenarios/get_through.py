"""Get through: each share of the side's own price that has left by the enemy's zone."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction

from rules.battlefield import Hex, steps_to
from rules.events import BrokeThrough
from rules.fighter import NOBODY, Fighter, Who
from rules.procedures.play import Play
from rules.purposes import Purpose
from rules.refusals import Objections, Refusal, unless
from rules.scenarios.scorer import Deed, Goal, Moment, Scorer
from rules.scenarios.shares import all_shares, each_share, full_shares, share_in_words, shares
from rules.state import BattleState
from rules.text import Text

NOT_IN_THEIR_ZONE = Refusal(
    "10.4", Text("He can leave only from the enemy’s zone.", "Уйти можно только из зоны врага.")
)


def _why_not_leave(battle: BattleState, fighter: Fighter) -> Objections:
    yield unless(battle.battlefield is None or _is_across(battle, fighter), NOT_IN_THEIR_ZONE)


def _leave(battle: BattleState, fighter: Fighter) -> BattleState:
    return battle.put(fighter._replace(body=fighter.body.with_wounds(0), has_left=True))


LEAVE = Deed(
    "get_through",
    Text("Leave by their zone", "Уйти через их зону"),
    Text("Move and leave", "Дойти и уйти с поля"),
    Text("gets through the enemy’s zone", "уходит с поля через зону врага"),
    Text("Through!", "Прорвался!"),
    _why_not_leave,
    _leave,
)


class GetThrough(Scorer):
    key = "get_through"
    name = Text("Get through", "Прорыв")
    parameters = ("parts", "stays")
    gains_by_holding_the_field = True
    all_deeds = (LEAVE,)
    sudden_status = Text("the first to score wins", "первые очки — победа")
    hint = Text(
        "Make for the enemy’s zone, which is outlined in your colour.",
        "Идите к зоне врага: она обведена вашим цветом.",
    )

    @property
    def rule(self) -> Text:
        if self.objective.stays:
            words = Text(
                "Score {points} for {share} of your own price that ends the battle in the enemy’s "
                "zone.",
                "Закончите бой в зоне врага: {points} за {share} вашего отряда.",
            )
        else:
            words = Text(
                "Score {points} for {share} of your own price that has left the battlefield by the "
                "enemy’s zone.",
                "Уводите бойцов с поля через зону врага: {points} за {share} вашего отряда.",
            )
        return words.format(points=self.points_in_words, share=each_share(self.objective.parts))

    @property
    def sudden_rule(self) -> Text:
        if (parts := self.objective.parts) is None:
            who = Text("any fighter who has a price", "любого бойца с ненулевой ценой")
        else:
            share = share_in_words(Fraction(1, parts))
            who = Text("{} of your price", "{} своего отряда по стоимости").format(share)
        if self.objective.stays:
            return Text(
                "Bring {} into the enemy’s zone, and you win.",
                "Приведите в зону врага {} — и победа ваша.",
            ).format(who)
        return Text(
            "Get {} through the enemy’s zone, and you win.",
            "Уведите через зону врага {} — и победа ваша.",
        ).format(who)

    @property
    def how(self) -> Text | None:
        words = Text(
            "A fighter in that zone leaves as his action, or straight after his move.",
            "Из этой зоны боец уходит своим действием или сразу после движения.",
        )
        return None if self.objective.stays else words

    def status(self, battle: BattleState, side: int, names: Sequence[str]) -> Text:
        parts, points = self.objective.parts, self.objective.points
        goal = (
            Text("End in their zone", "Закончить бой в их зоне")
            if self.objective.stays
            else Text("Leave by their zone", "Через их зону")
        )
        if parts is None:
            words = Text("{}: each scores his price{}", "{}: каждый приносит свою цену{}")
            return words.format(goal, "" if points == 1 else f" ×{points}")
        return Text("{}: +{} per 1/{}", "{}: +{} за 1/{}").format(goal, points, parts)

    def moment(self, battle: BattleState) -> Moment:
        return Moment.BATTLE if self._is_asked(battle) else Moment.ALWAYS

    @property
    def counts_hexes(self) -> bool:
        return self.objective.stays

    def count(self, battle: BattleState, side: int) -> int:
        return self._count_with(battle, side, ())

    def take_count(self, play: Play, battle: BattleState, sides: Sequence[int]) -> list[int]:
        return [self._count_more(play, battle, side, Purpose.BROKE_THROUGH, 0) for side in sides]

    def unopposed(self, play: Play, battle: BattleState, side: int, activations: int) -> int:
        """Those who could still walk there count as through."""
        if self._is_asked(battle) or not activations:
            return 0
        return self._count_more(play, battle, side, Purpose.COULD_GET_THROUGH, activations)

    def rests_on_players(self, battle: BattleState) -> bool:
        return battle.battlefield is None

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return () if self.objective.stays else self.all_deeds

    def destination(self, battle: BattleState, fighter: Fighter) -> tuple[Hex, ...]:
        return battle.ground.zone(1 - fighter.side)

    def stake(self, battle: BattleState) -> float:
        return max(self._most(battle, side) for side in self.sides(battle))

    def goals(self, battle: BattleState, fighter: Fighter) -> Iterator[Goal]:
        side = fighter.side
        if side in self.sides(battle):
            yield Goal(
                battle.ground.zone(1 - side),
                0,
                shares(battle, side)[fighter.id] * self._most(battle, side),
                Text("reaches their zone", "выходит в зону противника"),
                Text("nearer to their zone", "ближе к зоне противника"),
                is_for_one=False,
                deed=None if self.objective.stays else LEAVE,
            )

    def bounties(self, battle: BattleState) -> dict[int, float]:
        """One who still has the time to get there."""
        most = {side: self._most(battle, side) for side in self.sides(battle)}
        return {
            id_: share * most[side]
            for side in most
            for id_, share in shares(battle, side).items()
            if _could_arrive(battle, battle.fighters[id_], battle.activations_left(side))
        }

    def _is_asked(self, battle: BattleState) -> bool:
        return self.objective.stays and battle.battlefield is None

    def _most(self, battle: BattleState, side: int) -> int:
        return self.objective.points * all_shares(battle, side, self.objective.parts)

    def _count_with(self, battle: BattleState, side: int, more: Container[int]) -> int:
        stays = self.objective.stays and battle.battlefield is not None

        def is_through(one: Fighter) -> bool:
            return one.has_left or one.id in more or (stays and _is_across(battle, one))

        through = tuple([one.id for one in battle.side(side) if is_through(one)])
        return full_shares(battle.prices[side], self.objective.parts, through)

    def _count_more(
        self, play: Play, battle: BattleState, side: int, question: Purpose, moves: int
    ) -> int:
        """What the fighters within so many moves of the zone add to the count."""
        left = [one for one in battle.side(side) if not one.is_out]
        if battle.battlefield:
            more = tuple(one.id for one in left if _could_arrive(battle, one, moves))
        else:
            candidates = tuple(one.id for one in left)
            more = play.choose_fighters(question, Who(side, NOBODY), candidates, ())
        play.report(BrokeThrough, side, more)
        known = 0 if self._is_asked(battle) else self.count(battle, side)
        return self._count_with(battle, side, more) - known


def _is_across(battle: BattleState, fighter: Fighter) -> bool:
    return not fighter.is_out and fighter.hex in battle.ground.zone(1 - fighter.side)


def _could_arrive(battle: BattleState, fighter: Fighter, moves: int) -> bool:
    if fighter.is_out or fighter.hex is None:
        return False
    steps = steps_to(battle.ground, battle.ground.zone(1 - fighter.side), fighter.is_heavy).get(
        fighter.hex
    )
    return steps is not None and steps <= moves * fighter.move
