"""How much the site stores. The game's own limits are softer: they only name a problem."""

from rules.tables_format import bounds

MAX_FIGHTERS = bounds.LIMIT["max_fighters"][1]
MAX_BUDGET = bounds.LIMIT["budget"][1]
MAX_KIT = 30  # besides starting kit
MAX_OWNED = MAX_KIT + bounds.STARTING_KIT
MAX_TRAITS = 50  # a campaign's advances and injuries, which only a file can bring
MAX_STASH = 200
MAX_WARBANDS = 500
MAX_DELETED = 500
NAME_LENGTH = 60
NOTES_LENGTH = 2000
FIGHTER_NOTES_LENGTH = 500
EDITS_KEPT = 100
DAYS_TO_RESTORE = 30
HIRED_AT_ONCE = range(1, 6)
