"""Where a playtested battle is stored. Nothing else survives from one move to the next.

It is played on one device with real dice, so that it stops at every question.
"""

import json
from collections.abc import Sequence
from typing import Any

from accounts.models import User
from arsenal.models import Ruleset
from arsenal.revisions import newest_tables, publish
from combat.lineup import SideRoster, read_lineup, write_lineup
from combat.models import Battle, Seat, Step, StepKind
from combat.play.access import Viewer, view_battle
from combat.play.loaded import LoadedBattle
from combat.play.moves import Move, make_move
from combat.play.steps import History
from combat.starting.setup import Preferences, opening_state, start_battle
from combat.terms import Terms
from rules.battle import SIDES, write_battle
from rules.formats import Document
from warbands.services import create_warband

ASKED_EVERYTHING = Preferences(real_dice=True, decide_for_me=False)


class DatabaseStore:
    """The real thing: rows, locks and transactions."""

    def __init__(self, user: User, ruleset: Ruleset) -> None:
        self.user, self.ruleset = user, ruleset

    def start(self, side_rosters: Sequence[SideRoster], terms: Terms) -> None:
        tables = side_rosters[0].roster.tables
        if tables != newest_tables(self.ruleset):
            self.ruleset = Ruleset.objects.create(name="Playtest")
            publish(self.ruleset, tables, base=None, author=None)
        warbands = [create_warband(self.user, self.ruleset, side.roster) for side in side_rosters]
        self.battle = start_battle(self.user, warbands, terms, ASKED_EVERYTHING)

    def move(self, move: Move) -> LoadedBattle:
        game = make_move(self.user, self.battle.key, self.battle.step, move)
        self.battle = game.battle
        return game

    def load(self) -> LoadedBattle:
        return LoadedBattle(view_battle(self.user, self.battle.key))


class JsonStore:
    """The same JSON that the database would hold, without the database: many times quicker."""

    def start(self, side_rosters: Sequence[SideRoster], terms: Terms) -> None:
        state = write_battle(opening_state(side_rosters, terms))
        battle = Battle(shared_by=0, state=state, **terms.stored)
        stored, tables = _as_stored(write_lineup(side_rosters)), side_rosters[0].roster.tables
        self.lineup = read_lineup(stored, tables, battle.battlefield, terms.scenario)
        seats = tuple(Seat(side=side, user_id=side, **vars(ASKED_EVERYTHING)) for side in SIDES)
        self.viewer = Viewer(battle, seats, battle.key, user_id=0)
        self.history = _ListHistory(battle)

    def move(self, move: Move) -> LoadedBattle:
        game = self.load()
        move(game)
        return game

    def load(self) -> LoadedBattle:
        battle = self.viewer.battle
        battle.state, battle.paused = _as_stored((battle.state, battle.paused))
        game = LoadedBattle(self.viewer, self.history)
        game.lineup = self.lineup
        return game


class _ListHistory(History):
    def __init__(self, battle: Battle) -> None:
        self.steps = [Step(kind=StepKind.START, number=0, state=battle.state)]

    def append(self, step: Step) -> None:
        self.steps.append(step)

    def last_standing_action(self) -> Step | None:
        standing = (s for s in reversed(self.steps) if s.kind == StepKind.ACTION and not s.undone)
        return next(standing, None)

    def mark_undone(self, step: Step) -> Document:
        step.undone = True
        state: Document = _as_stored(self.steps[step.number - 1].state)
        return state

    def numbered(self, number: int) -> Step:
        return self.steps[number]

    def reinstate(self, step: Step) -> None:
        step.undone = False

    def remove(self, step: Step) -> None:
        """It stays struck out, so that a step's number is still its place."""


Store = DatabaseStore | JsonStore


def _as_stored(value: object) -> Any:
    return json.loads(json.dumps(value, sort_keys=True))  # Postgres reorders keys too.
