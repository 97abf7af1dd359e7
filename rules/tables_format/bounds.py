"""The stated limits of a ruleset. Within them the engine can play anything."""

PRICE = (0, 100_000)
RANGE = (1, 200)
RANGE_MODIFIER = (-6, 6)
PROFILE_COUNT = (0, 200)
STAT = {
    "mobility": (0, 20),
    "melee": (0, 20),
    "shooting": (0, 20),
    "toughness": (1, 20),
    "attacks": (1, 10),
    "wounds": (1, 100),
}
BONUS = (-10, 20)
LIMIT = {
    "budget": (0, 10_000_000),
    "min_fighters": (1, 200),
    "max_fighters": (1, 200),
    "melee_weapons": (0, 10),
    "daggers": (0, 10),
    "ranged_weapons": (0, 10),
    "single_use_stack": (1, 10),
}
SLUG_LENGTH = 60
ABBREVIATION_LENGTH = 4
NAME_LENGTH = 80
NOTE_LENGTH = 1000
ALIASES = 20
TEXT_LENGTH = 4000
CHAPTER_LENGTH = 16_000
CHAPTER_ORDER = (0, 99)
EFFECT = (-10, 10)
EFFECTS = 12
RATING = (0, 100)
PER_FIGHTER = (1, 20)
PER_WARBAND = (0, 200)
STARTING_KIT = 12
LINKS = 200
GROUPS = 20
EXPERIENCE = (0, 100)
THRESHOLD = (1, 1000)
PERCENT = (0, 100)
TURN = (1, 100)
POINTS = (0, 100)
ADDED_PRICE = (-PRICE[1], PRICE[1])
TIMES = (1, 20)
PROFILES = 200
OBJECTIVES = 8
PARTS = (1, 100)
MARKERS = (1, 20)
FIXED_FIGHTERS = 60
FIXED_KIT = 40
