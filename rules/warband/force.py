"""A warband's fighters."""

from dataclasses import dataclass, field

from rules.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Warrior:
    id: str
    name: str
    sheet: Sheet
    notes: str = ""
    chosen_figure: str = field(init=False)  # His sheet's, which sheets do not compare.

    def __post_init__(self) -> None:
        object.__setattr__(self, "chosen_figure", self.sheet.figure)

    @property
    def price(self) -> int:
        return self.sheet.price
