"""A whole campaign between computer warbands."""

from collections.abc import Sequence
from random import Random

from computer import campaigning
from computer.games import play_game
from computer.levels import Level
from computer.matches import OWN_SCENARIO_TURNS
from rules.battle import Forbidden, new_battle
from rules.campaign import aftermath, limits, pairings, reporting, updates
from rules.campaign.entries import Entry
from rules.campaign.pairings import Pairing
from rules.campaign.ranking import GameResult
from rules.campaign.reporting import Scorecard
from rules.campaign.updates import Update
from rules.campaign.warband import Company, LineUp
from rules.events import Event
from rules.scenarios.offers import own_battlefields, scenarios_for_a_series
from rules.tables import Tables


class Season:
    """A player is an index into `warbands`. One seed gives one season."""

    def __init__(
        self, tables: Tables, founded: Sequence[Update], seed: int, level: Level = Level.NORMAL
    ) -> None:
        self.tables, self.level = tables, level
        self.warbands: list[Company] = [update.warband for update in founded]
        self.chronicles: list[list[Entry]] = [[*update.entries] for update in founded]
        self.games: list[GameResult] = []
        self.rounds = 0
        self.scenarios = scenarios_for_a_series(tables)
        self._source = Random(seed)

    def play_round(self) -> None:
        """Swiss, with the scenarios in turn. Raises Forbidden if a warband cannot go on."""
        players = range(len(self.warbands))
        for pairing in pairings.swiss(players, self.games, self.tables.campaign):
            self.games.append(self._settle(pairing))
        for player in players:
            seed = self._source.getrandbits(32)
            self._apply(player, campaigning.refit(self.warbands[player], self.tables, seed))
        self.rounds += 1

    def _settle(self, pairing: Pairing) -> GameResult:
        one, other = pairing
        if other is None:
            self._rest(one)
            return GameResult(one)
        absent = [player for player in (one, other) if self.warbands[player].must_forfeit]
        if not absent:
            return self._fight((one, other))
        for player in absent:
            self._apply(
                player, updates.run(aftermath.after_forfeit, self.warbands[player], self.tables)
            )
        winner = next((player for player in (one, other) if player not in absent), None)
        if winner is not None:
            self._rest(winner)
        return GameResult(one, other, winner, is_forfeit=True)

    def _rest(self, player: int) -> None:
        warband = self.warbands[player]
        answerer = campaigning.answerer(warband, self.tables, self._source)
        self._apply(
            player, updates.run(aftermath.after_bye, warband, self.tables, answerer=answerer)
        )

    def _fight(self, players: tuple[int, int]) -> GameResult:
        for player in players:
            if refusal := limits.why_not_fight(self.warbands[player], self.tables):
                raise Forbidden(refusal)
        line_ups = [self.warbands[player].line_up for player in players]
        scorecard = self._play(line_ups)
        reports = reporting.reports(scorecard, line_ups)
        for player, report in zip(players, reports, strict=True):
            warband = self.warbands[player]
            answerer = campaigning.answerer(warband, self.tables, self._source)
            self._apply(
                player,
                updates.run(
                    aftermath.after_battle, warband, self.tables, report, answerer=answerer
                ),
            )
        winner = None if scorecard.winner is None else players[scorecard.winner]
        return GameResult(*players, winner, (reports[0].taken_out, reports[1].taken_out))

    def _play(self, line_ups: Sequence[LineUp]) -> Scorecard:
        scenario = self.scenarios[self.rounds % len(self.scenarios)]
        battlefield = self._source.choice(own_battlefields(scenario, self.tables)).battlefield
        if scenario.has_roles and self._source.randrange(2):  # Side 0 is the better placed.
            scenario, battlefield = scenario.with_roles_swapped(), battlefield.with_zones_swapped()
        sides, turns = [one.sheets for one in line_ups], scenario.turns or OWN_SCENARIO_TURNS
        battle = new_battle(self.tables, sides, turns, scenario=scenario, battlefield=battlefield)
        events: list[Event] = []
        for _, progress in play_game(battle, [self.level] * 2, self._source.getrandbits(64)):
            battle = progress.battle
            events += progress.events
        return reporting.scorecard_of(battle, events, line_ups, self.tables)

    def _apply(self, player: int, update: Update) -> None:
        self.warbands[player] = update.warband
        self.chronicles[player] += update.entries
