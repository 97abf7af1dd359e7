"""A ruleset's ready-made warbands, as data. `rules/warband/ready_made.py` makes their sheets."""

from dataclasses import dataclass

from rules.described import Described
from rules.hashing import hash_once
from rules.text import Text


@dataclass(frozen=True)
class ReadyFighter:
    name: Text
    profile: str
    kit: tuple[str, ...] = ()  # He does not buy a piece that his profile gives him.
    skills: tuple[str, ...] = ()
    hands: tuple[str, ...] = ()  # the main one first; none leaves it to his kit
    figure: str = ""


@hash_once
@dataclass(frozen=True, kw_only=True)
class ReadyMade(Described):
    style: Text = Text("", "")  # noqa: RUF009 - it is frozen
    faction: str | None = None
    picture: str = ""  # its emblem
    colour: str = ""
    fighters: tuple[ReadyFighter, ...] = ()
