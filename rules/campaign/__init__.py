"""Chapter 11: warbands that live from one battle to the next, and who plays whom."""

from rules.campaign.advances import Gain, advances_due, gains_open_to, next_threshold, roll_advances
from rules.campaign.aftermath import (
    after_battle,
    after_bye,
    after_forfeit,
    experience_for,
    option_words,
)
from rules.campaign.entries import Entry, What
from rules.campaign.limits import cheapest_recruits, join, problems, spare_money, why_not_fight
from rules.campaign.pairings import Pairing, Schedule, round_robin, swiss
from rules.campaign.ranking import GameResult, Standing, standings
from rules.campaign.reporting import (
    Casualty,
    Deeds,
    Loss,
    Report,
    Scorecard,
    losable,
    reports,
    scorecard_of,
)
from rules.campaign.storage import (
    FORMAT,
    moved_to,
    read_entries,
    read_line_up,
    read_warband,
    write_entries,
    write_line_up,
    write_warband,
)
from rules.campaign.trade import (
    buy,
    dismiss,
    hand_over,
    hire,
    hold,
    sale_price,
    sell,
    why_not,
    why_not_buy,
)
from rules.campaign.updates import Update, run
from rules.campaign.warband import Company, LineUp, Veteran

__all__ = [
    "FORMAT",
    "Casualty",
    "Company",
    "Deeds",
    "Entry",
    "Gain",
    "GameResult",
    "LineUp",
    "Loss",
    "Pairing",
    "Report",
    "Schedule",
    "Scorecard",
    "Standing",
    "Update",
    "Veteran",
    "What",
    "advances_due",
    "after_battle",
    "after_bye",
    "after_forfeit",
    "buy",
    "cheapest_recruits",
    "dismiss",
    "experience_for",
    "gains_open_to",
    "hand_over",
    "hire",
    "hold",
    "join",
    "losable",
    "moved_to",
    "next_threshold",
    "option_words",
    "problems",
    "read_entries",
    "read_line_up",
    "read_warband",
    "reports",
    "roll_advances",
    "round_robin",
    "run",
    "sale_price",
    "scorecard_of",
    "sell",
    "spare_money",
    "standings",
    "swiss",
    "why_not",
    "why_not_buy",
    "why_not_fight",
    "write_entries",
    "write_line_up",
    "write_warband",
]
