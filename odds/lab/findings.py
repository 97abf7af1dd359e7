"""What a run stores: measurements by slug, and no prices. None is a fight past the limits."""

from pydantic import BaseModel

from rules.formats import Format

# Raise it when the stored form or the method changes: older findings are then measured again.
FORMAT = Format("the findings of the lab", 1)


class MeleeRow(BaseModel):
    kit: list[str]
    wins: list[float | None]  # Against each fighter of the panel.


class ShotCell(BaseModel):
    damage: float
    out: float


class RangedRow(BaseModel):
    weapon: str
    shots: list[ShotCell | None]  # Against each armour.


class Findings(BaseModel):
    bearers: list[str]
    panel: list[list[str]]  # A profile, then its kit.
    armours: list[str | None]
    melee: list[MeleeRow]
    ranged: list[RangedRow]
    worth: dict[str, float | None]
