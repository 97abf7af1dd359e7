"""Random players finish whole battles through the services that real players use."""

from combat.playtest.players import Fault, Totals, Where, play_random_battle
from combat.playtest.stores import DatabaseStore, JsonStore
