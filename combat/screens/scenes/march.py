"""One order for several fighters. Each has a hex proposed, and the player may give him another."""

from collections.abc import Iterator
from functools import cached_property

from combat.play.commands.orders import AdvanceTogether
from combat.screens.board import Tap
from combat.screens.marches import MarchPlan, able_to_march, can_attack
from combat.screens.scenes.base import Choice, Dock, FighterScene
from combat.screens.selection import Panel, Pick, Selection
from rules.battle import Fighter, whereabouts, yet_to_act
from rules.battlefield import Hex


def with_hex_taken(selection: Selection, able: list[int]) -> Selection:
    """A hex that was tapped is the selected fighter's, and then the next is selected."""
    fighter, panel, picks = selection.fighter, selection.panel, selection.picks
    if fighter is None or fighter not in able:
        return Selection(able[0], panel=panel, picks=picks)
    if selection.hex:
        picks = _with(picks, Pick(fighter, selection.hex))
        place = able.index(fighter) + 1
        ring = [*able[place:], *able[:place]]
        fighter = next((one for one in ring if one not in dict(picks)), fighter)
    return Selection(fighter, panel=panel, picks=picks)


def _with(picks: tuple[Pick, ...], new: Pick) -> tuple[Pick, ...]:
    """A fighter keeps his place among them, since the first may be leading the rest."""
    return tuple(({one.fighter: one for one in picks} | {new.fighter: new}).values())


class MarchScene(FighterScene):
    dock = Dock("field_march")

    @cached_property
    def plan(self) -> MarchPlan:
        return MarchPlan(self.state, self.selection.picks, self.selection.panel is Panel.FOLLOW)

    @cached_property
    def able(self) -> list[int]:
        return able_to_march(self.state)

    def lit_hexes(self) -> list[Hex]:
        """Where the selected fighter could go, once the picks before his own are made."""
        state, id_, picks = self.state, self.fighter.id, dict(self.selection.picks)
        for other, to in self.plan.moves:
            if other == id_ or other not in picks:
                break
            state = state.put(state.fighters[other]._replace(hex=to))
        taken = {to for other, to in self.plan.moves if other in picks and other != id_}
        return [one for one in whereabouts.move_reach(state, id_).moves() if one not in taken]

    def is_placing(self) -> bool:
        """Whether the player is going through them one by one, and has not finished."""
        picks = [pick for pick in self.selection.picks if pick.hex]
        has_begun = len(picks) > (self.selection.panel is Panel.FOLLOW)
        return has_begun and self.fighter.id not in dict(picks)

    def tap(self, fighter: Fighter) -> Tap:
        """Only one who can go is selected, so a stray tap loses nothing."""
        id_ = fighter.id if fighter.id in self.able else self.fighter.id
        mark = "selected" if fighter is self.fighter else ""
        return Tap(self.selection._replace(fighter=id_), mark)

    def members(self) -> Iterator[Choice]:
        """Each leaves him out, or takes him along."""
        for id_ in self.able:
            goes = id_ in self.plan.paths
            to = None if goes else self.plan.proposal(self.state.fighters[id_])
            toggled = self.selection._replace(picks=_with(self.selection.picks, Pick(id_, to)))
            # With nowhere to propose, he is selected, and the player can give him a hex.
            link = toggled if goes or to else self.selection._replace(fighter=id_)
            mark = "selected" if id_ == self.fighter.id else ""
            yield Choice(self.lineup.called(id_), link, note=mark, is_on=goes)

    @cached_property
    def gunmen(self) -> list[str]:
        """Those who could still fire after their move."""
        after = self.plan.after
        moved = (after.fighters[id_] for id_ in sorted(self.plan.paths))
        return [self.lineup.called(one.id) for one in moved if can_attack(after, one)]

    def command(self) -> AdvanceTogether:
        return AdvanceTogether.of(self.plan.moves, ends_activation=False)

    @cached_property
    def last_command(self) -> AdvanceTogether | None:
        """With the end of the activation, if no order or round would be lost by it."""
        if yet_to_act(self.plan.after) or self.state.unfought:
            return None
        return AdvanceTogether.of(self.plan.moves, ends_activation=True)
