"""One seeded battle, checked at every move."""

from collections import Counter
from dataclasses import dataclass, field, replace
from enum import StrEnum
from math import sqrt
from random import Random

from combat.lineup import SideRoster, fixed_side_roster
from combat.play import actions, consent
from combat.play.loaded import LoadedBattle
from combat.play.pending import ConsentKind
from combat.playtest.stores import Store
from combat.terms import Terms
from rules.battle import SIDES, Action, BattleState, why_not
from rules.battle.actions import Fight
from rules.playout import random_action, random_answer, random_faction, random_warband
from rules.scenario_tables import EarlyEnd
from rules.scenarios.offers import fixes_places, own_battlefields
from rules.tables import Tables
from rules.warband import Warrior
from warbands.roster import Roster

NAMES = ("Red", "Blue")
TURN_LIMIT = 8
MOST_MOVES = 20_000
UNDO_CHANCE = 0.02
REDO_EVERY = 3  # undos


class Fault(Exception):
    """Something that must hold did not."""


@dataclass
class Totals:
    battles: int = 0
    actions: int = 0
    questions: int = 0
    undos: int = 0
    on_battlefields: int = 0
    scenarios: Counter[str] = field(default_factory=Counter)
    items: set[str] = field(default_factory=set)
    variants: int = 0  # battles with a random mix of options
    odds: Counter[str] = field(default_factory=Counter)  # scenarios, by how their check went
    surplus: float = 0  # of the wounds left in sampled play, over what the odds expect
    variance: float = 0  # of that

    @property
    def deviations(self) -> float:
        return self.surplus / sqrt(self.variance) if self.variance > 1 else 0

    def add(self, other: "Totals") -> None:
        self.battles += other.battles
        self.actions += other.actions
        self.questions += other.questions
        self.undos += other.undos
        self.on_battlefields += other.on_battlefields
        self.scenarios += other.scenarios
        self.items |= other.items
        self.variants += other.variants
        self.odds += other.odds
        self.surplus += other.surplus
        self.variance += other.variance


class Where(StrEnum):
    TABLE = "table"
    SCREEN = "screen"
    BOTH = "both"


def play_random_battle(
    seed: int, tables: Tables, store: Store, where: Where = Where.BOTH
) -> Totals:
    """Play to the end, or raise. The same seed and tables give the same battle."""
    source = Random(seed)
    terms = _random_terms(tables, where, source)
    store.start([_side_roster(side, terms, tables, source) for side in SIDES], terms)
    player = _Player(source, store.load())
    for _ in range(MOST_MOVES):
        game = store.move(player.move)
        if game.state.result:
            player.check(store.load())
            return player.report
    raise Fault("the battle does not end")


def _random_terms(tables: Tables, where: Where, source: Random) -> Terms:
    """Retired scenarios too, since campaigns may still be playing them."""
    scenario = source.choice(tables.scenarios)
    early_end = source.choice([scenario.early_end] * len(EarlyEnd) + [*EarlyEnd])
    terms = Terms(scenario.turns or TURN_LIMIT, scenario=replace(scenario, early_end=early_end))
    if where is Where.SCREEN or (where is Where.BOTH and source.randrange(2)):
        own = own_battlefields(scenario, tables)
        named = source.choice(own if own and fixes_places(scenario) else [*own, None])
        terms = terms.on(named) if named else terms.on_random(source.getrandbits(24))
    return terms.with_attacker(source.choice(SIDES))


def _side_roster(side: int, terms: Terms, tables: Tables, source: Random) -> SideRoster:
    if fixed := fixed_side_roster(terms.scenario, side, tables):
        return fixed
    roster = _random_roster(NAMES[side], tables, source)
    room = len(terms.battlefield.zone(side)) if terms.battlefield else None
    return SideRoster(replace(roster, fighters=roster.fighters[:room]))


def _random_roster(name: str, tables: Tables, source: Random) -> Roster:
    faction = random_faction(tables, source)
    fighters = tuple(
        Warrior(number, f"{name} {number}", sheet)
        for number, sheet in enumerate(random_warband(tables, source, faction=faction), start=1)
    )
    return Roster(name, tables, fighters=fighters, faction=faction)


class _Player:
    """He remembers each state as the engine gave it, to hold the stored ones against."""

    def __init__(self, source: Random, game: LoadedBattle) -> None:
        self.source = source
        self.states: list[BattleState] = [game.state]
        self.question = game.question
        kit = {item.slug for sheet in game.lineup.sheets for item in sheet.items}
        self.report = Totals(battles=1, items=kit, scenarios=Counter([game.state.scenario.slug]))
        self.report.on_battlefields = int(game.state.battlefield is not None)
        self.undos_to_go = 0

    def move(self, game: LoadedBattle) -> None:
        self.check(game)
        if not self.undos_to_go and self.source.random() < UNDO_CHANCE:
            self.undos_to_go = self.source.randint(1, 3)
        if self.undos_to_go and (game.question or len(self.states) > 1):
            self._undo(game)
        else:
            self._play(game)
        self.question = game.question

    def check(self, game: LoadedBattle) -> None:
        if game.state != self.states[-1]:
            raise Fault("the stored state is not the one that was played or undone to")
        if game.question != self.question:
            raise Fault("the stored action stops at another question")
        if not all(0 <= one.wounds <= one.sheet.stats.wounds for one in game.state.fighters):
            raise Fault("wounds are out of range")
        hexes = [one.hex for one in game.state.fighters if one.hex and not one.is_out]
        if len(set(hexes)) < len(hexes):
            raise Fault("two fighters are on one hex")
        if any(game.state.ground.terrain(hex_).is_solid for hex_ in hexes):
            raise Fault("a fighter is in a wall")

    def _undo(self, game: LoadedBattle) -> None:
        before = game.state, game.question
        if not game.question:
            self.states.pop()
        consent.ask(game, ConsentKind.UNDO)
        self.undos_to_go -= 1
        self.report.undos += 1
        if self.report.undos % REDO_EVERY == 0:
            consent.ask(game, ConsentKind.REDO)
            if (game.state, game.question) != before:
                raise Fault("redo does not bring back what was undone")
            consent.ask(game, ConsentKind.UNDO)

    def _play(self, game: LoadedBattle) -> None:
        self.undos_to_go = 0
        if game.question:
            actions.answer(game, random_answer(game.question, self.source).value)
            self.report.questions += 1
        else:
            consent.act(game, self._action(game.state))
        if not game.question:
            self.states.append(game.state)
            self.report.actions += 1

    def _action(self, state: BattleState) -> Action:
        """An armed fighter is not asked about a lunge, so now and then one is declared."""
        action = random_action(state, self.source)
        if isinstance(action, Fight):
            lunger = self.source.choice((action.fighter, action.opponent))
            if not why_not(state, lunge := replace(action, lunging=(lunger,))):
                return lunge
        return action
