"""What an import has to say about a file: errors that stop it, and notices that do not."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext

from rules.text import shown


@dataclass(frozen=True)
class Location:
    """A place in a file. In JSON the sheet is a section, and the row counts its entries."""

    sheet: str = ""
    row: int | None = None
    column: str = ""
    value: str = ""

    def at(self, column: object, value: object) -> "Location":
        return Location(self.sheet, self.row, shown(column), shown(value))

    @property
    def place(self) -> str:
        parts = [
            self.sheet,
            gettext("row %(row)d") % {"row": self.row} if self.row else "",
            gettext("column “%(column)s”") % {"column": self.column} if self.column else "",
        ]
        return ", ".join(filter(None, parts))

    def __str__(self) -> str:
        value = gettext("value “%(value)s”") % {"value": self.value} if self.value else ""
        return ", ".join(filter(None, [self.place, value]))


@dataclass(frozen=True)
class Message:
    location: Location
    cause: str

    def __str__(self) -> str:
        return ": ".join(filter(None, [str(self.location), self.cause]))


class FileRefused(Exception):
    """The file has errors, so none of it is imported."""

    def __init__(self, errors: Sequence[Message], notices: Sequence[Message] = ()) -> None:
        super().__init__("\n".join(map(str, errors)))
        self.errors, self.notices = list(errors), list(notices)

    @classmethod
    def because(cls, cause: str, row: int | None = None) -> "FileRefused":
        return cls([Message(Location(row=row), cause)])


@dataclass
class Report:
    errors: list[Message] = field(default_factory=list)
    hints: list[Message] = field(default_factory=list)  # shown only with errors
    _notices: dict[Message, None] = field(default_factory=dict)

    @property
    def notices(self) -> list[Message]:
        return list(self._notices)

    def error(self, location: Location, cause: str) -> None:
        self.errors.append(Message(location, cause))

    def notice(self, location: Location, cause: str) -> None:
        self._notices[Message(location, cause)] = None

    def refuse_if_wrong(self) -> None:
        if self.errors:
            in_order = sorted(self.errors, key=lambda e: (e.location.sheet, e.location.row or 0))
            raise FileRefused(list(dict.fromkeys(in_order)))
