"""Prices fitted from whole games, and the warbands that break them. docs/prices.md has the method.

study = Study(tables)
played = []
for number in range(study.rounds):
    played += [study.play(fixture) for fixture in study.plan(number, played)]
findings = findings_of(study, played)
"""

from computer.balance.findings import Challenger, PriceFindings, findings_of
from computer.balance.fixtures import Fixture, Played
from computer.balance.market import CannotStudy, Muster, Outfit, Priced, key_of
from computer.balance.pricing import Appraisal, Deal
from computer.balance.study import FEWEST_GAMES, FULL_GAMES, GAMES_FOR_ONE_ROW, Study

__all__ = [
    "FEWEST_GAMES",
    "FULL_GAMES",
    "GAMES_FOR_ONE_ROW",
    "Appraisal",
    "CannotStudy",
    "Challenger",
    "Deal",
    "Fixture",
    "Muster",
    "Outfit",
    "Played",
    "PriceFindings",
    "Priced",
    "Study",
    "findings_of",
    "key_of",
]
