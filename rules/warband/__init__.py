"""A warband's fighters and stash, and what it may buy.

The builder's `Roster` adds a budget to it, and a campaign's `Company` a ledger.
"""

from rules.warband.force import Force, Warrior
