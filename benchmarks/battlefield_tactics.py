"""A player who rushes the enemy by what a battlefield's page offers, with app dice."""

import re
from collections.abc import Callable
from html import unescape

from benchmarks.tactics import offered


def next_move(page: str, look: Callable[[str], str]) -> dict[str, str] | None:
    """The fields of his next POST, or None if it is not his move.

    `look(link)` taps a hex or an enemy, and returns the page that answers.
    """
    command = _command(page, look)
    return {"do": command, "step": step_of(page)} if command else None


def step_of(page: str) -> str:
    return re.search(r'name="step" value="(\d+)"', page)[1]


def selected(page: str) -> str | None:
    """The fighter who is waiting for an order."""
    found = "dock-field_orders" in page and re.search(r"\?fighter=(\d+)&amp;panel=card", page)
    return found[1] if found else None


def _command(page: str, look: Callable[[str], str]) -> str | None:
    if plain := offered(page, "begin", "choose", "deploy", "fight", "stand"):
        return plain[0]
    if not (fighter := selected(page)):
        return "end" if offered(page, "end") or 'id="end-early"' in page else None
    if not _targets(page):
        if reloads := offered(page, "reload"):
            return reloads[0]
        if not (hex_ := _hex_nearest_an_enemy(page)):
            return (
                _command(look(f"?fighter={fighter}&panel=melee"), look)
                if "panel=melee" in page
                else "end"
            )
        page = look(f"?fighter={fighter}&hex={hex_}")
    if targets := _targets(page):
        page = look(unescape(targets[0]))
    return offered(page, "shoot", "charge", "move")[-1]


def _targets(page: str) -> list[str]:
    return re.findall(r'class="btn small attack" href="([^"]+)"', page)


def _hex_nearest_an_enemy(page: str) -> str | None:
    own = re.findall(r'class="dock (side-.)', page)[0]
    tokens = re.findall(
        r'class="token (side-.)[^"]*" transform="translate\((\d+) (\d+)\)" role', page
    )
    enemies = [complex(int(x), int(y)) for side, x, y in tokens if side != own]
    found = re.findall(r'x="(\d+)" y="(\d+)" data-hex="([^"]+)"', page)
    hexes = {hex_: complex(int(x), int(y)) for x, y, hex_ in found}
    return min(hexes, key=lambda h: min(abs(hexes[h] - enemy) for enemy in enemies), default=None)
