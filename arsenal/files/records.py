"""The stages of a file on its way in: sheets of cells, then records of fields."""

from dataclasses import dataclass, field

from arsenal.files.remarks import Spot


@dataclass(frozen=True)
class Cell:
    text: str
    flaw: str = ""  # why the text cannot be trusted, as when Excel made a date of it
    repeated: bool = False  # merged with the cell above
    thousands: bool = False  # the rest of the file shows that this 25,000 is not 25


@dataclass
class Line:
    """A row with something in it. Only its filled cells are kept, by column from 0."""

    number: int
    cells: dict[int, Cell]
    width: int | None = None  # in a text file: its cells, with the empty ones

    def text(self, column: int) -> str:
        return self.cells[column].text if column in self.cells else ""

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells.values()]

    @property
    def lone_text(self) -> str:
        """The text of a line that has a single cell, as a title does."""
        return self.texts[0] if len(self.cells) == 1 else ""


@dataclass
class Sheet:
    name: str
    lines: list[Line]


@dataclass(frozen=True)
class Given:
    """One field of a record: a Cell still to be read, or a value from JSON."""

    value: object
    spot: Spot

    @property
    def text(self) -> str:
        return self.value.text if isinstance(self.value, Cell) else str(self.value)


@dataclass
class Record:
    """What one row says about one item, profile or skill, or about the limits or options."""

    spot: Spot
    part: str | None  # a key of `vocabulary.PARTS`, if the file tells
    fields: dict[str, Given] = field(default_factory=dict)
    from_json: bool = False

    def spot_of(self, *fields: str) -> Spot:
        return next((self.fields[name].spot for name in fields if name in self.fields), self.spot)
