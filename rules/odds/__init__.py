"""Exact odds, from the same procedures that play the battle."""

from rules.odds.limits import MAX_SCENARIOS, TooLarge
from rules.odds.live import bystander_odds, choice_odds, hit_chance, melee_odds, shot_odds
from rules.odds.results import DuelOdds, Fate, Odds, RoundOdds, ShotOdds
from rules.odds.scenario_json import InvalidScenarios, read_scenarios
from rules.odds.scenarios import Contender, Kind, OddsScenario, answer, objections
