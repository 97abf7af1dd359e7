"""What the public pages, the printed page and the editor all show of a scenario."""

from collections import Counter
from typing import NamedTuple

from django.http import Http404

from combat.log.hexes import hex_name
from rules.battle.opening import fixed_sheet
from rules.battlefield import Hex
from rules.scenario_tables import FixedFighter, Role, Scenario
from rules.sheet import Sheet
from rules.tables import Tables
from web.wording import local


class ShownFighter(NamedTuple):
    position: int  # among all the scenario's
    number: int  # within his side, as on his token
    fixed: FixedFighter
    sheet: Sheet

    @property
    def kit(self) -> str:
        """With his profile and skills."""
        rows = (self.sheet.profile, *self.sheet.items, *self.sheet.skills)
        counts = Counter(local(row.name) for row in rows)
        return ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in counts.items())

    @property
    def hex(self) -> Hex | None:
        return self.fixed.hex

    @property
    def hex_name(self) -> str:
        return hex_name(self.hex) if self.hex else ""


class ShownSide(NamedTuple):
    role: Role
    letter: str  # of its zone
    fighters: list[ShownFighter]

    @property
    def price(self) -> int:
        return sum(one.sheet.price for one in self.fighters)

    @property
    def placed(self) -> list[ShownFighter]:
        return [one for one in self.fighters if one.hex]


def fixed_sides(scenario: Scenario, tables: Tables) -> list[ShownSide]:
    """Both sides, each with its fixed fighters if it has any."""
    sides = [ShownSide(role, letter, []) for role, letter in zip(Role, "ab", strict=True)]
    for position, one in enumerate(scenario.fighters):
        own = next(side.fighters for side in sides if side.role is one.role)
        own.append(ShownFighter(position, len(own) + 1, one, fixed_sheet(one, tables)))
    return sides


def scenario_or_404(tables: Tables, slug: str) -> Scenario:
    if slug not in tables.scenarios_by_slug:
        raise Http404
    return tables.scenario(slug)
