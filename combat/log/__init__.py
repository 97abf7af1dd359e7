"""Puts a battle's stored events into words, in the reader's language."""

from combat.log.headlines import headline
from combat.log.markup import render_events
from combat.log.wording import describe
