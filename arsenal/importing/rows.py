"""What a row of a file says, before it is matched to a row of the ruleset."""

from dataclasses import dataclass, field

from arsenal.importing.formats.grid import SheetCell
from arsenal.importing.report import Location


@dataclass(frozen=True)
class FileValue:
    """One field of a row: a cell whose text is still to be read, unless JSON gave its value."""

    cell: SheetCell
    location: Location
    is_json: bool = False
    json: object = None

    @classmethod
    def of_json(cls, value: object, location: Location) -> "FileValue":
        return cls(SheetCell(str(value)), location, True, value)

    @property
    def text(self) -> str:
        return self.cell.text


@dataclass
class FileRow:
    """What one row says about one item, profile or skill, or about the limits or options."""

    location: Location
    part: str | None  # a key of `vocabulary.TABLES`, if the file tells
    fields: dict[str, FileValue] = field(default_factory=dict)
    from_json: bool = False
    title: str = ""  # what stands above the row, when that names no table

    def location_of(self, *fields: str) -> Location:
        return next(
            (self.fields[name].location for name in fields if name in self.fields), self.location
        )
