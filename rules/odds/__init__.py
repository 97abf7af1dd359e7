"""Exact odds, from the same procedures that play the battle."""

from rules.odds.limits import MAX_ATTACKS, MAX_DAMAGE, MAX_SCENARIOS, MAX_WOUNDS, TooLarge
from rules.odds.live import bystander_odds, choice_odds, hit_chance, melee_odds, shot_odds
from rules.odds.results import DuelOdds, Fate, Odds, RoundOdds, ShotOdds
from rules.odds.scenario_json import InvalidScenarios, ScenarioProblem, answer_all, read_scenarios
from rules.odds.scenarios import Contender, Kind, Scenario, answer, objections

__all__ = [
    "MAX_ATTACKS",
    "MAX_DAMAGE",
    "MAX_SCENARIOS",
    "MAX_WOUNDS",
    "Contender",
    "DuelOdds",
    "Fate",
    "InvalidScenarios",
    "Kind",
    "Odds",
    "RoundOdds",
    "Scenario",
    "ScenarioProblem",
    "ShotOdds",
    "TooLarge",
    "answer",
    "answer_all",
    "bystander_odds",
    "choice_odds",
    "hit_chance",
    "melee_odds",
    "objections",
    "read_scenarios",
    "shot_odds",
]
