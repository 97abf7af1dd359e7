"""A warband, in the builder and in a campaign."""

from rules.warband.force import Warrior

__all__ = ["Warrior"]
